"""Themed books. Their mazes are planned outright, with no search, and each is carved once.

growth   how many cells each maze has, and how wide its corridors are, from the ages
casting  each page's kind of maze, its subject, and its pair
fitting  from those to a recipe that fills the page
looks    how such a maze is painted
pages    the design of the pages

A spec and its sheet number keep their mazes, so the first three are frozen.
"""
