"""Time and peak memory of `hedgerow book` at several lengths."""

from harness import run_hedgerow


def median_run(*options: str) -> tuple[float, float]:
    return sorted(run_hedgerow("book", "--sheet", "1", *options) for _ in range(3))[1]


first = median_run("--count", "100")
print(f"100 mazes: {first[0]:.1f} s, {first[1]:.0f} MB")
for options in (["--count", "200"], ["--count", "400"], ["--count", "100", "--ages", "adult"]):
    seconds, megabytes = median_run(*options)
    ratios = f"{seconds / first[0]:.1f}x the time, {megabytes / first[1]:.1f}x the memory"
    print(f"{' '.join(options)}: {seconds:.1f} s, {megabytes:.0f} MB; {ratios}")
