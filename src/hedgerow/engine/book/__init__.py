"""Books of mazes.

    spec -> pagination -> choosing -> plates -> pages -> PDF

The first three can refuse a book. By the time that drawing starts, it is known to keep the rules.
"""
