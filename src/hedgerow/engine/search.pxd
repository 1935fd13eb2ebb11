cimport cython


@cython.locals(
    degree=int, head=int, tail=int, cell=int, sides=int, k=int, side=int,
    back="unsigned char[::1]", queue="int[::1]", cells=list,
)
cpdef list route(int[::1] twin, int shift, unsigned char[::1] opened, int start, int end)
