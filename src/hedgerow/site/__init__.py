"""Puts the pages together as a set of files."""
