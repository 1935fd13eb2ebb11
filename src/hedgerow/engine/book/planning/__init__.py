"""Chooses the mazes that a book's spec does not list. A saved book lists all, so none is frozen.

growth   how hard each maze should be, from the ages
kinds    the kinds of maze, and the turns that they take
room     how large a maze of some kind can be on the page, by sums alone
bodies   the figures for those sums, of the shapes that portraits have
casting  the shapes and the pairs, such that none comes again soon
slots    from those, what each maze of a chapter should be like
search   carves mazes for a slot until one is as hard as that, and unlike all others
ordering puts new mazes in order of hardness
planner  fills the holes in each chapter's list
"""
