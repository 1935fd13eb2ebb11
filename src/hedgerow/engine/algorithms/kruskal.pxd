cimport cython

from ..core.rng cimport Random
from ..core.sets cimport Sets


cdef int _HANDFUL


@cython.locals(
    walls="int[::1]", count=int, side=int, sets=Sets, others="int[::1]", done=int, handful=int,
    _=int, index=int,
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
