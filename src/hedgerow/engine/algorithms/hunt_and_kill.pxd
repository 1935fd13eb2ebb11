cimport cython

from ..core.rng cimport Random
from .digger cimport Digger


@cython.locals(digger=Digger, cell=int, first=int, k=int, other=int, choices=int)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
