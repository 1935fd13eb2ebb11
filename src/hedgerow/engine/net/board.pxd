cimport cython


@cython.locals(side=int, low=int)
cdef _mark_blocked(int[::1] twin, int shift, int full, unsigned char[::1] blocked)
