"""Tells the terminal which maze was made."""

from ..engine.maze.digits import in_digits
from ..engine.maze.recipe import Recipe


def facts_of(recipe: Recipe) -> str:
    """One line that --recipe takes. A word and a mask are unreadable in a recipe's own text."""
    size = (
        f"Rings {recipe.rings}" if recipe.rings else f"Width {recipe.width}, Height {recipe.height}"
    )
    text = in_digits(recipe) if recipe.mask or recipe.word or recipe.questions else recipe.text
    return f"{size}, Sheet number {recipe.sheet}" + (f", Recipe {text}" if recipe.options else "")
