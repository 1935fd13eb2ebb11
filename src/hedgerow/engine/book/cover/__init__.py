"""A book's cover: the back, the spine and the front, on one page with bleed.

wrap       where the three lie, the spine, and the guides of a proof
jacket     what all of them share: the colours, the scene, the words and the pictures
fronts     the layouts of the front. The usual one is a `landscape` or one of the `abstracts`
lettering  the front's title, badges and author
back       the back, whose text `blurb` gives
grounds    patterns that lie behind the rest
"""
