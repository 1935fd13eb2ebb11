cimport cython

from ..core.rng cimport Random

cdef int _SIDES, _SHIFT, _SPACING, _STRAIGHT_ON
cdef list _EXITS


@cython.final
cdef class RoadTree:
    cdef readonly bytearray opened
    cdef readonly list sides, route, choices
    cdef readonly set crossings
    cdef int[::1] _twin
    cdef int _weave, _start, _end
    cdef Random _random
    cdef set _near_crossings
    cdef dict _decoy_of

    @cython.locals(k=int)
    cdef int _side_to(self, int cell, int other) except -2

    @cython.locals(side=int, cell=int)
    cdef list _gentle(self, list sides)

    @cython.locals(last=int, at=int)
    cdef list _first_decoys(self)

    @cython.locals(stack=list)
    cdef _grow(self, list stacks)

    @cython.locals(cell=int, opened=int, is_tip=bint, ways=int, k=int, decoy=int, new=int)
    cdef bint _dig(self, list stack) except -1

    @cython.locals(back=int, ahead=int, before=int, bends=int)
    cdef int _flowing(self, int tip, int ways) except -1

    @cython.locals(k=int, side=int)
    cdef list _around(self, int cell)

    @cython.locals(new=int, turn=int, beyond=int)
    cdef bint _leads_on(self, int cell, int k) except -1

    @cython.locals(other=int)
    cdef bint _takes(self, int cell, int k) except -1

    @cython.locals(other=int)
    cdef int _open(self, int cell, int k) except -1
