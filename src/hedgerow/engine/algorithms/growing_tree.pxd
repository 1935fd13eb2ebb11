cimport cython

from ..core.rng cimport Random
from .digger cimport Digger

cdef int MIXED, NEWEST, RANDOM, MIDDLE


@cython.locals(
    pick=int, digger=Digger, active="int[::1]", head=int, tail=int, index=int, choices=int,
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides, str name)
