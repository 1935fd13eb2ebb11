"""Paints what a theme adds to a sheet. Nothing here is imported for a sheet with the hedgehog.

frame   a pale band around the sheet
motif   a small ornament on the frame, such as a paw print
"""
