"""Cells and their neighbours: the table of twins, the tilings and the outlines."""
