"""Time and peak memory of the command on large mazes."""

from harness import run_hedgerow

JOBS = [("5000x5000", "txt"), ("5000x5000", "json")]
JOBS += [("2000x2000", ending) for ending in ("svg", "pdf", "png")]

for size, ending in JOBS:
    seconds, megabytes = run_hedgerow("maze", "--size", size, "--sheet", "1", "-o", f"m.{ending}")
    print(f"{size} {ending}: {seconds:.0f} s, {megabytes:.0f} MB")
