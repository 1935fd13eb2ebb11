"""Ways to search a maze for its exit, one module each."""

NAMES = ("breadth-first", "depth-first", "a-star", "wall-follower", "dead-end-filling")
OTHER_NAMES = {"bfs": "breadth-first", "dfs": "depth-first", "a*": "a-star", "astar": "a-star"}
