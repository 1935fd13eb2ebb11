"""A book's cover: the back, the spine and the front, on one page with bleed.

wrap    where the three lie, the back and the spine, and the guides of a proof
fronts  the layouts of the front
jacket  what all of them share: the colours, the words and the pictures
"""
