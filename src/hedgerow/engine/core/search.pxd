cimport cython

cdef int _SOURCE


@cython.final
cdef class Search:
    cdef int shift, count, sources
    cdef int[::1] twin, queue
    cdef unsigned char[::1] back

    @cython.locals(
        twin="int[::1]", shift=int, back="unsigned char[::1]", queue="int[::1]", degree=int,
        head=int, tail=int, cell=int, sides=int, first=int, k=int, side=int,
    )
    cdef spread(self, unsigned char[::1] opened, int goal)

    cdef int parent(self, int cell) except -1

    cpdef bint reached(self, int cell)

    cpdef list way_back(self, int cell)

    @cython.locals(
        twin="int[::1]", shift=int, back="unsigned char[::1]", queue="int[::1]", index=int, cell=int
    )
    cpdef hand_down(self, int[::1] values, int step)

    @cython.locals(index=int, cell=int, parent=int)
    cpdef hand_up(self, int[::1] beyond)

    @cython.locals(depths=list, index=int, cell=int)
    cpdef list depths(self, int[::1] beyond)
