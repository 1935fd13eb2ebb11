"""Writes mazes in characters."""
