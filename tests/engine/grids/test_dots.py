"""Sets of dots, against SciPy's account of the same pictures."""

import numpy as np
import pytest
from PIL import Image
from scipy import ndimage

from hedgerow.library.decoding import dots_where, mask_of


@pytest.fixture(params=[0.05, 0.45, 0.6])
def array(request):
    return np.random.default_rng(1).random((23, 37)) < request.param


def dots_of(array):
    return dots_where(Image.fromarray(array.astype("uint8")), bool)


def array_of(dots):
    return np.asarray(mask_of(dots)) > 0


@pytest.mark.parametrize("at_corners", [False, True])
def test_pieces(array, at_corners):
    labels, count = ndimage.label(array, np.ones((3, 3)) if at_corners else None)
    dots = dots_of(array)
    pieces = dots.pieces(at_corners)
    assert len(pieces) == count
    for label, (piece, box) in enumerate(zip(pieces, ndimage.find_objects(labels), strict=True), 1):
        assert (array_of(dots.of([piece])) == (labels == label)).all()
        assert (slice(piece.top, piece.bottom), slice(piece.left, piece.right)) == box
        assert piece.area == (labels == label).sum()


def test_growing_by_sides(array):
    grown = dots_of(array).grown(3, diagonally=False)
    assert (array_of(grown) == ndimage.binary_dilation(array, iterations=3)).all()


def test_a_crop_may_reach_outside(array):
    assert (array_of(dots_of(array).cropped((-2, 3, 30, 25))) == np.pad(array, 2)[5:, :32]).all()
