"""A task as it is drawn: its instruction, its labels or things, its first step and its key.

board    what a question stands on. It points at each of its answers
stone    what any other label lies on, where it must stand out from a road or from the route
example  the route's first step, which the puzzle shows
"""
