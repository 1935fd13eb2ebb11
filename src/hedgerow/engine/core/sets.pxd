cimport cython


@cython.final
cdef class Sets:
    cdef readonly int[::1] parent, size

    @cython.locals(cell=int)
    cdef separate(self)

    cpdef int find(self, int cell) except -1

    cpdef int join(self, int a, int b) except -1

    cpdef bint link(self, int a, int b)

    cdef int _halve(self, int cell) except -1

    cpdef split(self, int child)
