cimport cython

from ..core.rng cimport Random
from .digger cimport Digger


@cython.locals(
    digger=Digger, left_by="unsigned char[::1]", walk="int[::1]", steps=int, start=int, cell=int,
    side=int, length=int,
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
