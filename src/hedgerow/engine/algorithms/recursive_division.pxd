cimport cython

from ..core.rng cimport Random

cdef int DOWN, RIGHT


@cython.locals(
    rooms="int[::1]", top=int, door=int, first=int, across=int, down=int, cut=int, other=int,
    other_across=int, other_down=int,
)
cpdef carve(int width, int height, Random random, int[::1] sides)

cdef int _push(int[::1] rooms, int top, int first, int across, int down) except -1
