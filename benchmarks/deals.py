"""How long a deal of hexagons takes, against one of as many squares."""

import time

from hedgerow import net

GRADES = ("any", "easy", "medium", "hard")


def ratio(side: int, count: int, wrap: bool, grade: str) -> float:
    """The two kinds take turns, so that a busy machine slows both alike."""
    spent = {"square": 0.0, "hex": 0.0}
    for number in range(1, count + 1):
        for grid in spent:
            start = time.process_time()
            net.deal(side, side, deal=number, wrap=wrap, grade=grade, grid=grid)
            spent[grid] += time.process_time() - start
    return spent["hex"] / spent["square"]


def main() -> None:
    print("| Board | " + " | ".join(GRADES) + " |\n|" + " --- |" * (len(GRADES) + 1))
    for side, count in ((4, 1000), (8, 1000), (24, 200), (200, 10)):
        for wrap in (False, True):
            ratios = [f"{ratio(side, count, wrap, grade):.1f}×" for grade in GRADES]
            print(f"| {side}×{side}{', wrapping' * wrap} | " + " | ".join(ratios) + " |")


if __name__ == "__main__":
    main()
