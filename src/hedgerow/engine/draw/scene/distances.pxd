cimport cython


@cython.locals(best=double, first=int, last=int, row=int, square=int, a=double, b=double, squared=double)
cpdef double to_points(dict near, int side, double x, double y, double most)

@cython.locals(a=double, b=double, radius=double)
cpdef double to_discs(list discs, double x, double y, double most)

@cython.locals(left=double, top=double, right=double, bottom=double, across=double, down=double)
cpdef double to_boxes(list boxes, double berth, double x, double y, double most)
