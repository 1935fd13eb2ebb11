"""Time and peak memory of the command on large mazes, a long stream and a large data set."""

from harness import run_hedgerow

COMMANDS = [
    "maze --size 5000x5000 -o maze.txt",
    "maze --size 5000x5000 -o maze.json",
    "maze --size 2000x2000 -o maze.svg",
    "maze --size 2000x2000 -o maze.pdf",
    "maze --size 2000x2000 -o maze.png",
    "maze --size 7x7 --count 1000000 -o mazes.jsonl",
    "maze --size 7x7 --count 1000000 -o mazes.npz",
    "stream --size 20000x50000 --format png",
    "stream --size 20000x50000 --format text",
]

for command in COMMANDS:
    seconds, megabytes = run_hedgerow(*command.split(), "--sheet", "1")
    print(f"{command}: {seconds:.0f} s, {megabytes:.0f} MB")
