"""Draws a scene, whose words are in `maze.laying`.

pitch  the distance between the centres of two cells that touch
space  a disc of ground on which no road lies
world  what a pair travels through: its ground, its kind of road, and its props
prop   a picture that stands in a space

`roads` says where the roads lie, and `scenery` where the props stand. `plate` paints it all.
"""
