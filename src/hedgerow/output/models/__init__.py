"""Things to hold: a solid for a 3D printer, and outlines for a cutter."""
