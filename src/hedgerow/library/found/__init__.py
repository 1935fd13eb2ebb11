"""Reads a maze that was found in a file, and solves it.

tile     a character of a drawing or a number of a table: either wall or floor
plan     a rectangle of tiles, with the marks that the file has. Each reader of text makes one
mark     a tile that the file names as the start or as a goal
outline  the tiles that lie within the outer wall. A route never leaves them
gap      a stretch of floor along the edge of the outline

`reading` picks a reader, `routing` finds the ends and the route, and `solving` is the public face.

A picture makes no plan, and only it needs OpenCV. `pixels` decodes it, `ink` tells ink from paper,
`walls` finds the maze, `ends` its ends and `tracing` the route. `picture` leads it through those.
"""
