"""From a recipe to a maze."""
