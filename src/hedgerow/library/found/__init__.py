"""Reads a maze that was found in a file, and solves it.

tile     a character of a drawing or a number of a table: either wall or floor
plan     a rectangle of tiles, with the marks that the file has. Each reader of text makes one
layout   a plan, or the maze in a picture: what `routing` finds the ends and the route of
mark     what the file names as the start or as a goal
outline  all that lies within the outer wall. A route never leaves it
mouth    a stretch of floor along the edge of the outline. It is a gap if it leads far in

`reading` picks a reader, and `solving` is the public face.

Only a picture needs OpenCV. `pixels` decodes it, `ink` tells ink from paper, `walls` finds the
maze, `ends` its marks and `tracing` the route. `picture` leads it through those.
"""
