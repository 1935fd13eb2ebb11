"""The sorts of puzzle. `usual.Genre` lists the traits, and each other module changes some.

A recipe has its genre from `recipe.genre_of`, which imports only the one that is asked for.
"""
