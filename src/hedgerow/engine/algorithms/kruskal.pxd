cimport cython

from ..core.rng cimport Random
from ..core.sets cimport Sets


cdef int _HANDFUL


@cython.final
cdef class Walls:
    cdef int shift, count
    cdef int[::1] twin, waiting, drawn, beyond
    cdef Random random

    @cython.locals(twin="int[::1]", waiting="int[::1]", count=int, side=int)
    cdef int _list_all(self) except -1

    @cython.locals(
        waiting="int[::1]", drawn="int[::1]", count=int, random=Random, shift=int, handful=int,
        index=int, chosen=int,
    )
    cdef int draw(self, int most) except -1


@cython.locals(
    walls=Walls, drawn="int[::1]", beyond="int[::1]", sets=Sets, done=int, index=int, side=int,
)
cpdef carve(int[::1] twin, int shift, Random random, int[::1] sides)
