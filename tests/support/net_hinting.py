"""Plays by the engine's hints, as the game page asks for them."""

from net_checks import Puzzle, turn

from hedgerow.engine.bridge import game


def follow(game_id, lock=False, marks=()):
    """Give each hint with the tiles as they lay, and see that the last one wins."""
    puzzle = Puzzle(game_id)
    tiles, turns, locked, near = puzzle.tiles.copy(), [0] * len(puzzle.tiles), [], 0
    for _ in range(len(tiles) + 1):
        hint = game.hint(game_id, turns, locked, near, list(marks))
        if hint is None:
            break
        yield hint, tiles.copy()
        near = hint["cell"]
        turns[near] += hint["turns"]
        tiles[near] = turn(tiles[near], hint["turns"], puzzle.sides)
        locked += [near] * lock
    assert puzzle.is_solution(tiles)
