cimport cython

from ..core.sets cimport Sets
from .tiles cimport Tiles

cdef list _SIDES
cdef int[::1] _DEGREE


@cython.final
cdef class Deduction:
    cdef readonly unsigned char[::1] tiles, decided
    cdef readonly int[::1] twin, ways
    cdef int[::1] loose, opening
    cdef readonly Tiles kind
    cdef readonly int full
    cdef int shift, low
    cdef Sets sets
    cdef int count
    cdef readonly bint failed
    cdef readonly int grade
    cdef public long long work
    cdef public bint remember
    cdef readonly list strikes, decisions
    cdef list _queue
    cdef int[::1] _beyond, _met
    cdef int _tests

    @cython.locals(cell=int, tile=int, openings=int, period="int[::1]", struck=int, k=int)
    cdef _begin(self, unsigned char[::1] blocked)

    @cython.locals(cell=int)
    cpdef list unsettled(self)

    @cython.locals(cell=int, ways_of=list, solution=bytearray)
    cpdef solution(self)

    @cython.locals(tile=int)
    cpdef lock(self, int cell)

    @cython.locals(end=int, opening=int)
    cpdef mark_edge(self, int side, bint is_open)

    @cython.locals(ways=int)
    cpdef keep(self, int cell, int allowed, int rule, int cause)

    @cython.locals(cell=int, ways=int, k=int, opening=int, first=int)
    cpdef spread(self)

    @cython.locals(cell=int, ways=int, side=int, child=int, end=int)
    cpdef undo(self, tuple mark)

    @cython.locals(shift=int, twin=int, other=int, back=int, child=int, opening=int)
    cdef _decide(self, int cell, int k, bint is_open)

    @cython.locals(sets=Sets, a=int, b=int, child=int, root=int)
    cdef int _join(self, int cell, int other) except -2

    @cython.locals(cell=int, k=int, other=int)
    cdef _part_dead_ends(self, list unsettled)

    @cython.locals(before=cython.longlong, cell=int)
    cdef _avoid_loops_and_islands(self, list unsettled)

    @cython.locals(
        sets=Sets, undecided=int, own=int, k=int, way=int,
        loose=int, size=int, root=int, ways=list, index=int, test=int,
    )
    cdef _test_ways(self, int cell)
