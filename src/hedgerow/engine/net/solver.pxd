cimport cython

from .deduction cimport Deduction


@cython.locals(
    cells=list, solutions=list, guesses=list, suspects=list, done=int, cell=int, way=int, full=int,
)
cdef list _search(Deduction known, long long limit)
