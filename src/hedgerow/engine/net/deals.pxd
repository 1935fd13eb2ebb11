cimport cython

from ..core.rng cimport Random
from ..core.sets cimport Sets
from .deduction cimport Deduction
from .tiles cimport Tiles


@cython.locals(cell=Py_ssize_t, others=int)
cdef _scramble(Tiles kind, unsigned char[::1] tiles, Random random)

@cython.locals(
    twin="int[::1]", shift=int, cells=int, wanted=list, first=int, joined=Sets, done=int, side=int,
)
cdef _add_stars(board, int count, Random random, int[::1] sides)

@cython.locals(
    known=Deduction, stuck=list, front=list, cell=int, walls=list, first=int, full=int, shift=int,
)
cdef str _make_deducible(board, int hardest, Random random)

@cython.locals(
    twin="int[::1]", tiles="unsigned char[::1]", loop=list, passages=list, a=int, b=int, k=int,
    passage=int, side=int, shift=int, full=int,
)
cdef _move_passage(board, int wall, Deduction known, Random random)

@cython.locals(side=int, near=int, onward=int)
cdef _mark_around(int[::1] twin, int shift, int cell, unsigned char[::1] changed)
