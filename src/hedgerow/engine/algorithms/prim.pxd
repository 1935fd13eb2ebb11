cimport cython

from ..core.rng cimport Random
from .digger cimport Digger


@cython.locals(
    digger=Digger, cell=int, frontier="int[::1]", listed="unsigned char[::1]", count=int, k=int,
    side=int, index=int,
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
