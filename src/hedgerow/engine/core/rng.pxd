cimport cython


@cython.final
cdef class Random:
    cdef int a, b, c, counter

    @cython.locals(b=int, c=int, result=int)
    cpdef int word(self) noexcept

    @cython.locals(product=int, mask=int, high=int, value=int)
    cpdef int below(self, int count) noexcept

    cpdef bint chance(self, int thousandths) noexcept

    @cython.locals(index=int, other=int)
    cpdef shuffle(self, list items)
