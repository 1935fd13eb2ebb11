"""Finds the subject of a picture. The host only decodes the picture and scales it.

pixels      red, green, blue and opacity, a byte each, row by row
dots        some of a picture's pixels
background  what the border shows, followed inwards
ink         the dots that are opaque, or else unlike the background
subject     the ink with its outlines filled and its specks dropped

`finder` leads through `background` and `tidying`.
"""

MAX_PHOTO_PIXELS = 120_000_000
