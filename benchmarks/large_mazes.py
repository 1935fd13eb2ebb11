"""Time and peak memory of the command on large mazes, a long stream and a large data set.

First comes the CPU time of `designed`, against the backtracker's. Words given to the script choose
among the rest: `large_mazes.py pdf` runs only the commands that hold that word.
"""

import sys
from time import process_time

from contenders import Work, race
from harness import run_hedgerow

import hedgerow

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


def designed(challenge: int) -> Work:
    return lambda sheet: hedgerow.generate(
        300, 300, sheet=sheet, algorithm="designed", challenge=challenge or None
    )


works: list[Work] = [lambda sheet: hedgerow.generate(300, 300, sheet=sheet)]
backtracker, *others = race(
    works + [designed(challenge) for challenge in range(6)], 15, process_time
)
for challenge, taken in enumerate(others):
    ratio = f"{taken / backtracker:.0f} times the backtracker's"
    print(f"designed, 300x300, challenge {challenge or 'none'}: {taken:.0f} ms, {ratio}")

for command in COMMANDS:
    if not all(word in command for word in sys.argv[1:]):
        continue
    seconds, megabytes = run_hedgerow(*command.split(), "--sheet", "1")
    print(f"{command}: {seconds:.0f} s, {megabytes:.0f} MB")
