cimport cython

from ...core.rng cimport Random
from ...core.search cimport Search
from .route cimport Survey

cdef int _MOST_TRIED, _NEAR, _PRICE_BESIDE, _TRIED


@cython.final
cdef class Decoys:
    cdef readonly list sides
    cdef Survey _survey
    cdef Random _random
    cdef int _shift
    cdef int[::1] _twin, _route, _behind, _ways
    cdef bytearray _free
    cdef list _tips

    @cython.locals(old="int[::1]", at=int, cell=int, side=int)
    cpdef follow(self, list route)

    @cython.locals(
        route="int[::1]", last=int, sides="int[::1]", ranks="int[::1]", first=int, count=int, at=int,
        way=int, temptation=int, best=int, is_tied=bint, _=int,
    )
    cpdef start_all(self, int spacing, int depth)

    @cython.locals(
        free=bytearray, leavable=bytearray, search=Search, cell=int, roughness=int, way=int,
        at=int, other=int,
    )
    cdef _set_prices(self, int[::1] prices, list goals)

    @cython.locals(at=int)
    cpdef lure(self, bint is_to_goal)

    @cython.locals(tips=list, has_pocket=bytearray, route="int[::1]", at=int, tip=int)
    cpdef grow(self)

    @cython.locals(shift=int, is_beside=bytearray, cell=int, side=int)
    cdef bytearray _beside_free_cells(self)

    @cython.locals(count=int)
    cdef int _dig_on(self, int tip) except -2

    @cython.locals(temptation=int)
    cdef int _temptation(self, int at, int cell) except -1

    @cython.locals(survey=Survey, x="long long", y="long long", u="long long", v="long long")
    cdef int _is_nearer(self, int cell, int other, int target) except -1

    @cython.locals(before=Py_ssize_t, tip=int, length=int, count=int)
    cdef bint _start(self, int side, int depth) except -1

    @cython.locals(cell=int)
    cdef int _dig(self, int side, int behind) except -1

    @cython.locals(shift=int, count=int, side=int, other=int)
    cdef int _find_ways(self, int cell) except -1
