"""Many mazes of one recipe: their sheet numbers, and the files that hold them all."""
