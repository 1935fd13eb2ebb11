"""Bends the cells near an outline's rim, so that the rim is a flowing curve and not a staircase.

corner  a point where the sides of cells meet. Bending moves corners, and changes no passage
rim     the corners around the outside, or around a hole, in order with the inside on their right
pitch   the side of a square that is as large as a cell. Most distances are given in pitches

`mesh` lists the corners, `fitting` moves them, and `widths` keeps every corridor wide enough.
`bent` presents the result as a tiling, so that all that draws a maze follows it unawares.
Only sums, products and square roots are used, which are the same on every runtime.
"""
