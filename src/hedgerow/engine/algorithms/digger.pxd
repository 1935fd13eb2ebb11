cimport cython

from ..core.rng cimport Random

cdef unsigned char[::1] _LISTED


@cython.final
cdef class Digger:
    cdef int shift, cells, left, width
    cdef int[::1] twin, sides, offsets
    cdef unsigned char[::1] reached, regular
    cdef Random random

    @cython.locals(cell=int)
    cdef int begin(self) except -1

    @cython.locals(shift=int, first=int, unwanted=int, sides=int, k=int, other=int)
    cdef int sides_to(self, int cell, bint inside) except -1

    @cython.locals(count=int, place=int)
    cdef int choose(self, int cell, int sides) except -1

    @cython.locals(side=int)
    cdef int wander(self, int cell) except -1

    @cython.locals(cell=int)
    cdef int dig(self, int side) except -1

    @cython.locals(twin="int[::1]", width=Py_ssize_t, cell=Py_ssize_t)
    cdef _find_regular_cells(self)

    @cython.locals(right=int, up=int, left=int, down=int)
    cdef inline int _regular_sides_inside(self, Py_ssize_t cell) except -1
