cimport cython

from ..core.rng cimport Random


@cython.final
cdef class Network:
    cdef readonly list around, ways, route
    cdef object _grid
    cdef Random _random
    cdef set _on_route, _crowded
    cdef int _spacing, _spare_forks

    @cython.locals(
        around=list, away=list, is_inner=list, random=Random, walk=list, seen=bytearray,
        length=int, last=int, here=int, left=int, chosen=int, total=int, there=int, weight=int,
    )
    cdef list _walk(self, site, int least, int most)

    @cython.locals(
        length=int, waiting=list, seen=bytearray, shortest=int, best=list, spare=int, walk=list,
        last=int, cells=list, may_end=bint,
    )
    cdef list _detour(self, int origin, int first, int reach)

    @cython.locals(ways=list)
    cdef bint _may_fork(self, cell, int spare_forks) except -1

    cdef int _is_new_fork(self, cell) except -1

    @cython.locals(cells=set, last=list, before=list, _=int)
    cdef set _near(self, cell, int steps, tuple behind=*)

    cdef _join(self, list cells)
