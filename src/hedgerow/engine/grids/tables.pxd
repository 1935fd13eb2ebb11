cimport cython

cdef int _BATCH


@cython.locals(row=int, side=Py_ssize_t, x=int, y=int)
cpdef fill_square(int[::1] twin, int width, int height)

@cython.locals(sides=int, side=int, x=int, y=int, kind=int, at=int, k=int, column=int, row=int)
cpdef fill_rows(
    int[::1] twin, int shift, int width, int height, int[::1] steps, int by_column, bint wraps=*
)

@cython.locals(degree=int, place=int, old_first=int, first=int, k=int, side=int, cell=int)
cpdef renumber(int[::1] old, int old_shift, int[::1] cells, int[::1] twin, int shift)

@cython.locals(low=int, side=Py_ssize_t)
cpdef list unpaired(int[::1] twin, int shift, int degree)

@cython.locals(low=int, twins="int[::1]", first=Py_ssize_t, index=Py_ssize_t, side=int)
cpdef open_sides(int[::1] twin, int shift, int[::1] sides, unsigned char[::1] opened)

@cython.locals(offsets="int[::1]", index=Py_ssize_t, cell=int, k=int)
cpdef open_square_sides(int width, int[::1] sides, unsigned char[::1] opened)

@cython.locals(count=Py_ssize_t, index=Py_ssize_t)
cdef int _look_up(int[::1] twin, int[::1] sides, Py_ssize_t first, int[::1] twins) except -1

@cython.locals(pairs=list, cell=int, k=int)
cpdef list passages_from(int[::1] twin, int shift, unsigned char[::1] opened, int first, int stop)

@cython.locals(found=list, begin=int, at=int)
cpdef list runs(unsigned char[::1] opened, int first, int step, int count, int bit)
