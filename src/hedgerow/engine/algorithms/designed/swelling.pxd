cimport cython

from ...core.rng cimport Random


@cython.final
cdef class Swelling:
    cdef readonly object grid
    cdef readonly int root
    cdef readonly Random random
    cdef readonly int[::1] entered_by
    cdef readonly bytearray free
    cdef int _shift, _degree, _size, _longest
    cdef int[::1] _twin, _sides, _before, _arrivals, _beside
    cdef bytearray _onward

    @cython.locals(cells=list, side=int, cell=int)
    cpdef list add(self, list sides)

    @cython.locals(waiting="int[::1]", count=int, at=int, cell=int, found=int)
    cpdef swell(self, list cells, bytearray allowed, int most=*)

    @cython.locals(shift=int, first=int, last=int, before=int)
    cpdef list take(self, list detour)

    cpdef list sides_to(self, int cell)

    @cython.locals(shift=int, has_room=bint, side=int, other=int, before=int, count=int)
    cdef int _search(self, int cell, bytearray allowed) except -1

    @cython.locals(
        shift=int, free=bytearray, count=int, first=int, steps=int, length=int, stop=int,
        step=int, back=int, cell=int, side=int, other=int,
    )
    cdef int _ways(self, int start, int end, bytearray allowed, int least, int most) except -1

    @cython.locals(sides=list, step=int)
    cdef list _detour(self, int number)
