cimport cython

from ..core.rng cimport Random

cdef int DOWN, RIGHT


@cython.final
cdef class Rows:
    cdef int width, join, down
    cdef Random random
    cdef int[::1] after, before

    @cython.locals(after="int[::1]", before="int[::1]", x=int)
    cpdef carve(self, unsigned char[::1] across, unsigned char[::1] below, bint last)

    @cython.locals(left=int, x=int)
    cpdef advance(
        self, unsigned char[::1] row, unsigned char[::1] across, unsigned char[::1] below, bint last
    )

    @cython.locals(x=int, size=int, opened=int, _=int)
    cdef descend(self, int first, unsigned char[::1] below)


@cython.locals(
    rows=Rows, done=int, x=int, y=int, across="unsigned char[::1]", below="unsigned char[::1]",
)
cpdef carve(int width, int height, Random random, int[::1] sides, int join, int down)
