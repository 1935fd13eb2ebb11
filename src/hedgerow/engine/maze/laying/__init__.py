"""Lays the mazes that choose their own cells, in place of the stages of `making`: scenes and tasks.

clearing  a disc that no road crosses: the hero's, the goal's, a landmark's, or a small glade
road      the cells and passages of a scene. The hexagons that no road reaches are not cells

The recipe alone decides all this, so a scene keeps its roads in every theme. All of it is frozen.
"""
