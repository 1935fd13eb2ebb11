"""Dungeons: rooms that are opened in a carved maze, and dead ends that are filled in.

corner    a point where cells meet
room      all the cells around some corners, with no wall between them
corridor  any other cell. Corridor runs all round each room, so a room meets no other and no rim
door      a passage between a room and a corridor
rock      the cells that were filled in
"""
