cimport cython

from .rng cimport Random


@cython.locals(
    degree=int, cells=int, cell=int, done=int, first=int, count=int, k=int, side=int,
    back="unsigned char[::1]", choices="unsigned char[::1]",
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
