cimport cython

from ..core.rng cimport Random
from .digger cimport Digger


@cython.locals(digger=Digger, forks="int[::1]", top=int, cell=int, choices=int)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
