"""The eight directions on paper. Each is the opposite of the one four further on."""

COMPASS = ("top", "top-right", "right", "bottom-right", "bottom", "bottom-left", "left", "top-left")
WAYS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))  # Across and down.
