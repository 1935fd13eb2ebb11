cimport cython

from ..core.rng cimport Random


@cython.locals(
    rooms="int[::1]", top=int, done=int, first=int, across=int, down=int, cut=int, near=int, far=int,
)
cpdef carve(int width, int height, Random random, int[::1] sides)

cdef void _put(int[::1] rooms, int at, int first, int across, int down)
