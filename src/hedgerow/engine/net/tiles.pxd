cimport cython


@cython.final
cdef class Tiles:
    cdef readonly str name, suffix
    cdef readonly object flat, wrapped
    cdef readonly int sides, full, digits
    cdef readonly list texts, ways_of
    cdef readonly int[::1] period, phase, opening

    cpdef int turned(self, int tile, int turns) noexcept

    @cython.locals(period=int, turns=int)
    cpdef int turns_between(self, int tile, int goal) except -9

    @cython.locals(total=int, cell=Py_ssize_t)
    cpdef int par(self, unsigned char[::1] tiles, unsigned char[::1] solution) except -1

    @cython.locals(texts=list)
    cpdef str written(self, bytearray tiles)
