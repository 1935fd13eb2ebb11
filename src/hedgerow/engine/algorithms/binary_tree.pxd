cimport cython

from ..core.rng cimport Random

cdef int RIGHT, UP


@cython.locals(done=int, x=int, y=int, k=int)
cpdef carve(int width, int height, Random random, int[::1] sides)
