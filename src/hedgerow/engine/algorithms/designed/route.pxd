cimport cython

from ...core.rng cimport Random

cdef int _TOURS, _PARTS


@cython.final
cdef class Survey:
    cdef readonly object grid
    cdef int shift, degree, pairs
    cdef int[::1] twin, xs, ys, cell_at, lows, highs
    cdef bytearray is_inner

    @cython.locals(
        is_flat=bint, drop=int, repeat=int, spots=list, cell=int, place=int, x=int, y=int,
        twin="int[::1]", shift=int, pairs=int, degree=int, is_inner=int, side=int, other=int,
    )
    cdef _look_at_cells(self)


@cython.locals(zones=_Zones, wanted=int, best=int, length=int, merit=int, at=int)
cpdef list lay_route(Survey survey, int start, int end, int share, Random random)


@cython.final
cdef class _Zones:
    cdef int[::1] of, tour, _ways, _far, _part_of, _neighbours, _first

    @cython.locals(wide=int, high=int, end=int, zone=int, seed=int, x=int, y=int)
    cdef _sow(self, Survey survey, list seeds)

    @cython.locals(
        lows="int[::1]", highs="int[::1]", zone_of="int[::1]", around=list, pair=int, a=int, b=int
    )
    cdef _find_neighbours(self, Survey survey)

    @cython.locals(
        neighbours="int[::1]", first="int[::1]", far="int[::1]", tour="int[::1]", ways="int[::1]",
        is_new=bytearray, had_choice=bytearray, zone=int, length=int, count=int, at=int, other=int,
    )
    cdef int wander(self, int wanted, Random random) except -1

    @cython.locals(at=int)
    cdef int count_parts(self, int length) except -1


@cython.locals(wide=int, high=int, seeds=list, x=int, y=int, column=int, place=int)
cdef list _seeds(Survey survey, Random random)

@cython.locals(
    twin="int[::1]", shift=int, is_inner=bytearray, zone_of="int[::1]", seen=bytearray,
    ways="int[::1]", route=list, cell=int, zone=int, following=int, best=int, count=int, side=int,
    other=int, rank=int,
)
cdef list _walk(Survey survey, _Zones zones, list tour, int start, int end, Random random)
