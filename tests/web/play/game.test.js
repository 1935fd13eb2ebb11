import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../../src/hedgerow/web/play/state/game.js";
import { turnCount } from "../../../src/hedgerow/web/play/state/saved.js";
import { attempt, freshDevice, HOUR, played, turn } from "./setting.js";

const BEND = {
  cell: 4,
  tile: 3,
  turns: 2,
  period: 4,
  reason: "neighbours",
  because: [1],
  side: null,
};

test("the position and the count follow undo, restart and a move after undo", () => {
  const game = new Game(played("3x3/1"), 9);
  for (const move of [turn(0), turn(1, -1), turn(0)]) game.play(move);
  game.play({ kind: "restart", cells: [] });
  assert.deepEqual([game.position.turns[0], turnCount(game.saved)], [0, 0]);
  game.goTo(2);
  assert.deepEqual([game.position.turns.slice(0, 2), turnCount(game.saved)], [[1, -1], 2]);
  game.play({ kind: "lock", cells: [2, 3] });
  assert.deepEqual([game.saved.moves.length, game.position.locked.indexOf(true)], [3, 2]);
});

test("turns in a row on one cell count as the shorter way round", () => {
  /** @type {[string, ReturnType<typeof turn>[], number][]} */
  const cases = [
    ["3x3:", [turn(0), turn(0)], 2],
    ["3x3:", [turn(0), turn(0), turn(0)], 1],
    ["3x3:", [turn(0), turn(0), turn(0), turn(0)], 0],
    ["3x3:", [turn(0), turn(0), turn(1), turn(0)], 4],
    ["3x3:", [turn(0), turn(0), { kind: "lock", cells: [1] }, turn(0)], 1],
    ["3x3hex:", [turn(0), turn(0), turn(0)], 3],
    ["3x3hex:", [turn(0, 3), turn(0), turn(0), turn(1, -2)], 3],
  ];
  for (const [id, moves, count] of cases) {
    const saved = played("", 0, { moves, at: moves.length });
    saved.puzzle.id = id;
    assert.equal(turnCount(saved), count, JSON.stringify(moves));
  }
});

test("a hint outlasts locks, undo and storage, and follows its cell", () => {
  const game = new Game(played("3x3/1"), 9);
  game.takeHint(BEND);
  game.play({ kind: "lock", cells: [4] });
  game.play({ kind: "unlock", cells: [4] });
  game.play(turn(4, -1));
  assert.equal(game.saved.hint?.turns, -1);
  game.goTo(2);
  const reloaded = new Game(JSON.parse(JSON.stringify(game.saved)), 9);
  assert.deepEqual(reloaded.saved.hint, BEND);
  reloaded.play(turn(4));
  reloaded.play(turn(4));
  assert.equal(reloaded.saved.hint, null);
});

test("a straight is right whichever way it is turned", () => {
  const game = new Game(played("3x3/1"), 9);
  game.takeHint({ ...BEND, tile: 10, turns: 1, period: 2 });
  game.play(turn(4, -1));
  assert.equal(game.saved.hint, null);
});

test("a hexagon's hint follows it the shorter way round", () => {
  const game = new Game(played("3x3hex/1"), 9);
  game.takeHint({ ...BEND, turns: 3, period: 6 });
  game.play(turn(4, -1));
  assert.equal(game.saved.hint?.turns, -2);
  game.play(turn(4, -2));
  assert.equal(game.saved.hint, null);
});

test("marks replace each other, leave locks alone, and end the hint about them", () => {
  const game = new Game(played("3x3/1"), 9);
  game.play({ kind: "lock", cells: [4] });
  game.play({ kind: "mark", cells: [4], side: 1, isOpen: true });
  game.takeHint({ ...BEND, reason: "wrong-mark", side: 1 });
  game.play(turn(0));
  assert.equal(game.saved.hint?.side, 1);
  game.play({ kind: "mark", cells: [4], side: 1, isOpen: false });
  assert.deepEqual([game.position.marks, game.position.locked[4]], [[{
    edge: [4, 1],
    isOpen: false,
  }], true]);
  assert.equal(game.saved.hint, null);
  game.takeHint(BEND);
  assert.equal(game.saved.hints, 2);
  game.play({ kind: "mark", cells: [4], side: 1, isOpen: null });
  assert.deepEqual([game.position.marks, game.saved.hint], [[], BEND]);
  game.play({ kind: "mark", cells: [8], side: 5, isOpen: true });
  assert.throws(() => new Game(game.saved, 9), RangeError);
});

test("a checkpoint stands until it is kept, undone or restarted", () => {
  const game = new Game(played("3x3/1"), 9);
  game.play(turn(0));
  game.play({ kind: "restart", cells: [] });
  game.play(turn(1));
  game.play({ kind: "checkpoint", cells: [] });
  game.play(turn(2));
  assert.deepEqual([game.position.checkpoint, game.position.tried], [4, [2]]);
  for (const kind of /** @type {const} */ (["keep", "restart"])) {
    game.goTo(5);
    game.play({ kind, cells: [] });
    assert.deepEqual([game.position.checkpoint, game.position.tried], [null, []]);
  }
  game.goTo(3);
  assert.equal(game.position.checkpoint, null);
});

test("a cell's hint is counted once", () => {
  const game = new Game(played("3x3/1"), 9);
  game.takeHint(BEND);
  game.play(turn(1));
  assert.equal(game.saved.hint, null);
  game.takeHint(BEND);
  assert.equal(game.saved.hints, 1);
  game.takeHint({ ...BEND, cell: 5 });
  assert.equal(game.saved.hints, 2);
});

test("a damaged hint costs only the hint", () => {
  for (const hint of [{ ...BEND, cell: 9 }, { ...BEND, because: [-1] }, JSON.parse("7")]) {
    const game = new Game(played("3x3/1", 2, { hint }), 9);
    assert.deepEqual([game.saved.hint, game.position.turns[1]], [null, 1]);
  }
});

test("a ranked clock runs unseen only while the game is open", () => {
  const device = freshDevice();
  const game = new Game(played("3x3/1", 0, { ranked: attempt() }), 9);
  device.now += HOUR;
  assert.equal(game.time(), HOUR);
  game.saved.ranked = attempt("closed");
  device.now += HOUR;
  assert.equal(game.time(), HOUR);
});
