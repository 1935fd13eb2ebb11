cimport cython

from ...core.rng cimport Random

cdef int _TOURS, _PARTS


@cython.final
cdef class Survey:
    cdef readonly object grid
    cdef int shift, degree
    cdef int[::1] twin, xs, ys, cell_at
    cdef bytearray is_inner

    @cython.locals(
        is_flat=bint, drop=int, repeat=int, spots=list, cell=int, place=int, x=int, y=int,
        side=int, stop=int,
    )
    cdef _look_at_cells(self)


@cython.locals(zones=_Zones, wanted=int)
cpdef list lay_route(Survey survey, int start, int end, int share, Random random)


@cython.final
cdef class _Zones:
    cdef int[::1] of, _ways
    cdef list _far, _parts, _neighbours

    @cython.locals(wide=int, high=int, end=int, zone=int, seed=int, x=int, y=int)
    cdef _sow(self, Survey survey, list seeds)

    @cython.locals(
        twin="int[::1]", shift=int, zone_of="int[::1]", neighbours=list, side=Py_ssize_t, a=int,
        b=int,
    )
    cdef _find_neighbours(self, Survey survey)

    @cython.locals(
        neighbours=list, far=list, ways="int[::1]", seen=bytearray, tour=list, zone=int,
        count=int, other=int,
    )
    cdef list tour(self, int wanted, Random random)

    @cython.locals(parts=int, zone=int)
    cdef int merit(self, list tour, int wanted) except? -1


@cython.locals(wide=int, high=int, seeds=list, x=int, y=int, column=int, place=int)
cdef list _seeds(Survey survey, Random random)

@cython.locals(
    twin="int[::1]", shift=int, is_inner=bytearray, zone_of="int[::1]", seen=bytearray,
    ways="int[::1]", route=list, cell=int, zone=int, following=int, best=int, count=int, side=int,
    other=int, rank=int,
)
cdef list _walk(Survey survey, _Zones zones, list tour, int start, int end, Random random)
