cimport cython


cpdef int turned(int tile, int turns) noexcept

cpdef int turns_between(int tile, int goal) noexcept

@cython.locals(total=int, cell=Py_ssize_t)
cpdef int par(unsigned char[::1] tiles, unsigned char[::1] solution) except -1

@cython.locals(side=int)
cdef _mark_blocked(int[::1] twin, unsigned char[::1] blocked)
