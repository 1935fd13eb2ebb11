"""The page's state, as `words` calls it."""

from .state import page

maze_of, letter = page.maze_of, page.letter
