cimport cython


@cython.locals(
    twin="int[::1]", shift=int, degree=int, table="int[::1]", paid="int[::1]", cell=int,
    waiting=dict, price=int, cells=list, side=int, other=int, more=int,
)
cpdef list cheapest(grid, list sources, goals, prices, lent=*)

@cython.locals(side=int, s=int)
cdef list _way_to(int cell, int[::1] twin, int shift, int[::1] paid)
