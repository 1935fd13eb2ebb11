"""Outlines: the built-in shapes, words and pictures, and the masks that they give."""

# The simple shapes. The `catalogue` has all the others too, and is imported only for them.
SHAPE_NAMES = (
    "heart", "star", "circle", "diamond", "ring", "moon",
    "house", "tree", "fish", "cat", "butterfly", "rocket",
)  # fmt: skip
LEAST_SHAPE_SIDE = 6
MAX_MASK_SIDE = 1000
MAX_TEXT = 24
MAX_LINES = 6
