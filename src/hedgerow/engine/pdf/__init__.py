"""A PDF's structure, text and fonts, for the command and the pages alike.

The host adds what must be quick or needs a library: paths, pictures and compression.
"""
