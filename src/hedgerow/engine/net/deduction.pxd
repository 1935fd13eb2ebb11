cimport cython

from ..core.sets cimport Sets

cdef int[::1] _ALL_WAYS, _OPENING, _AVOIDING, _DEGREE


@cython.final
cdef class Deduction:
    cdef readonly unsigned char[::1] tiles, decided
    cdef readonly int[::1] twin, ways
    cdef int[::1] loose
    cdef Sets sets
    cdef int count
    cdef readonly bint failed
    cdef readonly int grade
    cdef public long long work
    cdef public bint remember
    cdef readonly list strikes, decisions
    cdef list _queue

    @cython.locals(cell=int, tile=int, openings=int)
    cdef _begin(self, unsigned char[::1] blocked)

    @cython.locals(cell=int)
    cpdef list unsettled(self)

    @cython.locals(ways=int)
    cpdef keep(self, int cell, int allowed, int rule, int cause)

    @cython.locals(cell=int, ways=int, k=int, opening=int)
    cpdef spread(self)

    @cython.locals(cell=int, ways=int, side=int, child=int)
    cpdef undo(self, tuple mark)

    @cython.locals(cell=int, other=int, back=int, child=int)
    cdef _decide(self, int side, bint is_open)

    @cython.locals(sets=Sets, a=int, b=int, child=int, root=int)
    cdef int _join(self, int cell, int other) except -2

    @cython.locals(cell=int, k=int, other=int)
    cdef _part_dead_ends(self, list unsettled)

    @cython.locals(before=cython.longlong, cell=int)
    cdef _avoid_loops_and_islands(self, list unsettled)

    @cython.locals(
        sets=Sets, undecided=int, own=int, beyond=list, k=int, way=int, roots=list, loose=int,
        size=int, root=int,
    )
    cdef _test_ways(self, int cell)
