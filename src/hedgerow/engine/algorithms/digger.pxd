cimport cython

from ..rng cimport Random


@cython.final
cdef class Digger:
    cdef int shift, cells, left
    cdef int[::1] twin, sides
    cdef unsigned char[::1] reached
    cdef bint had_choice
    cdef Random random

    @cython.locals(cell=int)
    cdef int begin(self) except -1

    @cython.locals(shift=int, first=int, choices=int, count=int, k=int, side=int, fits=int)
    cdef int choose(self, int cell, bint inside) except -2

    @cython.locals(side=int)
    cdef int wander(self, int cell) except -1

    @cython.locals(cell=int)
    cdef int dig(self, int side) except -1

    cdef int beyond(self, int side) except -2
