"""What all of the engine stands on: errors, the random source, kinds of option, sets and search."""
