"""What each theme is. `decor` paints it. Nothing here is imported for a sheet with the hedgehog.

theme   colours, a face for headings, motifs for the frame, and pairs
pair    who starts and what the goal is, with a line that says so
"""
