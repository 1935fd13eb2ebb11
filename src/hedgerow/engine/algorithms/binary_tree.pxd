cimport cython

from ..core.rng cimport Random


@cython.locals(done=int, x=int, y=int, up=int)
cpdef carve(int width, int height, Random random, int[::1] sides)
