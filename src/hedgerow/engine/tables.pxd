cimport cython


@cython.locals(row=int, side=int, x=int, y=int)
cpdef fill_square(int[::1] twin, int width, int height)

@cython.locals(low=int, index=Py_ssize_t, side=int)
cpdef open_sides(int[::1] twin, int shift, int[::1] sides, unsigned char[::1] opened)
