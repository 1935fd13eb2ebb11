cimport cython

from ..core.rng cimport Random
from .deduction cimport Deduction


@cython.locals(cell=Py_ssize_t)
cdef _scramble(unsigned char[::1] tiles, Random random)

@cython.locals(known=Deduction, stuck=list, front=list, cell=int, walls=list, first=int)
cdef str _make_deducible(board, int hardest, Random random)

@cython.locals(
    twin="int[::1]", tiles="unsigned char[::1]", loop=list, passages=list, a=int, b=int, k=int,
    passage=int, side=int,
)
cdef _move_passage(board, int wall, Deduction known, Random random)
