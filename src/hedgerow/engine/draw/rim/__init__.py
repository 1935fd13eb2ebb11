"""Draws a smooth rim round the cells of an outline. No cell moves, and every wall stays straight.

coast   the sides that have a cell on one hand only. Unlike the rim, it is a staircase
core    the lines between the centres of cells that touch, with some width: what a pencil needs
strait  an inlet of the coast, or a hole, that is one place wide
rim     the edge of a region: the outline, grown a little, less the straits, with the core
run     a wall beyond the coast, by which a wall that ends there goes on to the rim

`contour` finds the outline's curves and corners, and `coast` the core and the straits. `region`
makes the rim of them, and `index` finds where a line meets it. `gap` opens it, `border` ends the
walls at it, and `floors` shares out its ground among the cells. `rim` puts these together for a
figure. All work in the units of a `fine` tiling.
"""
