"""Writes mazes as tiles, for games and other programs."""
