"""Makes a scene: a maze of roads through a landscape. `draw.scene` draws it.

clearing  a disc that no road crosses: the hero's, the goal's, a landmark's, or a small glade
road      the cells and passages of a scene. The hexagons that no road reaches are not cells

The recipe alone decides all this, so a scene keeps its roads in every theme.
"""
