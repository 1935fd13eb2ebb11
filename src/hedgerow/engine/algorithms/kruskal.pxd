cimport cython

from ..rng cimport Random
from ..sets cimport Sets


@cython.locals(walls="int[::1]", count=int, side=int, sets=Sets, done=int, index=int)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
