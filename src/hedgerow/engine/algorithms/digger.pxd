cimport cython

from ..core.rng cimport Random


@cython.final
cdef class Digger:
    cdef int shift, cells, left
    cdef int[::1] twin, sides, steps
    cdef unsigned char[::1] reached, regular
    cdef bint had_choice
    cdef Random random

    @cython.locals(twin="int[::1]", is_known=bint, cell=int, inner=bint, same=bint, k=int)
    cdef _find_regular(self)

    @cython.locals(cell=int)
    cdef int begin(self) except -1

    @cython.locals(shift=int, first=int, choices=int, count=int, k=int, other=int, fits=int, is_regular=bint)
    cdef int choose(self, int cell, bint inside) except -2

    @cython.locals(side=int)
    cdef int wander(self, int cell) except -1

    @cython.locals(cell=int)
    cdef int dig(self, int side) except -1

    cdef int beyond(self, int side) except -2
