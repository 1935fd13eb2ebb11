cimport cython

from ...core.rng cimport Random

cdef int _TRAIL


@cython.final
cdef class Swelling:
    cdef readonly object grid
    cdef readonly int root
    cdef readonly Random random
    cdef readonly int[::1] entered_by
    cdef readonly bytearray free
    cdef int _shift, _degree, _size, _longest
    cdef int[::1] _twin, _sides, _before, _arrivals, _door, _trail
    cdef bytearray _onward

    @cython.locals(side=int)
    cpdef list add(self, list sides)

    @cython.locals(waiting="int[::1]", count=int, at=int, cell=int, found=int, first=int, step=int)
    cpdef swell(self, list cells, bytearray allowed, int most=*)

    cpdef list sides_to(self, int cell)

    @cython.locals(shift=int, has_room=bint, side=int, other=int, before=int, count=int)
    cdef int _search(self, int cell, bytearray allowed) except -1

    @cython.locals(
        shift=int, count=int, first=int, steps=int, length=int, stop=int,
        step=int, back=int, cell=int, side=int, other=int,
    )
    cdef int _ways(self, int start, int end, bytearray allowed, int least, int most) except -1

    @cython.locals(step=int, at=int)
    cdef int _trace(self, int number) except -1

    @cython.locals(start=int, before=int)
    cdef _close(self, int first, int end)

    @cython.locals(cell=int)
    cdef int _enter(self, int side) except -1
