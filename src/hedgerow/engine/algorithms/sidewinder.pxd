cimport cython

from ..core.rng cimport Random

cdef int RIGHT, UP


@cython.locals(done=int, y=int, run=int, last=int, cell=int)
cpdef carve(int width, int height, Random random, int[::1] sides)
