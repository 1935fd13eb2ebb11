import assert from "node:assert/strict";
import { test } from "node:test";
import { Game } from "../../../src/hedgerow/web/play/state/game.js";
import * as shelf from "../../../src/hedgerow/web/play/state/shelf.js";
import { attempt, freshDevice, played, turn } from "./setting.js";

const { merge, shelve, trailFrom, wayBack } = shelf;

test("of two copies the further stays, whichever comes first", () => {
  const early = played("5x5/1", 2, { elapsed: 90_000 });
  const late = played("5x5/1", 3, { key: early.key, elapsed: 5000 });
  const won = played("5x5/1", 1, { key: early.key, won: true });
  for (const [lesser, further] of [[early, late], [late, won]]) {
    assert.deepEqual(merge([lesser, further]), [further]);
    assert.deepEqual(merge([further, lesser]), [further]);
  }
});

test("a copy that was played on is the further, though Undo has left it fewer moves", () => {
  const early = played("5x5/1", 6, { elapsed: 90_000 });
  const game = new Game({ ...structuredClone(early), elapsed: 5000 }, 25);
  game.goTo(1);
  game.play(turn(20));
  const late = JSON.parse(JSON.stringify(game.saved));
  assert.equal(late.moves.length, 2);
  assert.deepEqual(merge([early, late]), [late]);
  assert.deepEqual(merge([late, early]), [late]);
});

test("two games on one board are two games", () => {
  assert.equal(merge([played("5x5/1", 2), played("5x5/1", 3)]).length, 2);
});

test("a game that was won does not come back unfinished", () => {
  const [one, other] = [played("5x5/1", 2), played("5x5/2", 2)];
  assert.deepEqual(merge([one, other], [one.key]), [other]);
});

/**
 * A copy of a game, played on.
 * @param {import("./setting.js").Saved} saved
 * @param {...number} cells
 */
function playedOn(saved, ...cells) {
  const game = new Game(structuredClone(saved), 25);
  for (const cell of cells) game.play(turn(cell));
  return game.saved;
}

test("copies that were played on apart both stay, and are not doubled on the way back", () => {
  const start = played("5x5/1", 2);
  const [here, there] = [playedOn(start, 7), playedOn(start, 8, 9)];
  const both = merge([here, there]);
  assert.deepEqual(both.map(({ at }) => at), [3, 4]);
  assert.deepEqual(both.map(({ key }) => key === start.key), [true, false]);
  assert.deepEqual(merge([...both, there, start]), both);
  const back = merge([playedOn(there, 10), ...both]);
  assert.deepEqual(back.map(({ at }) => at), [5, 3]);
  assert.notEqual(back[0].key, back[1].key);
});

test("a ranked attempt stays one game", () => {
  const start = played("5x5/1", 2, { ranked: attempt() });
  assert.deepEqual(merge([playedOn(start, 7), playedOn(start, 8, 9)]).map(({ at }) => at), [4]);
});

test("the shelf keeps every begun game, the day's puzzle and an unsent win, and no more", () => {
  freshDevice();
  const current = played("5x5/1", 1);
  const kept = [
    ...Array.from({ length: 40 }, (_, number) => played(`7x7/${number}`, 1)),
    played("5x5/2", 0, { hints: 1 }),
    played("5x5/3", 0, { ranked: attempt() }),
    played("5x5/4", 5, { ranked: attempt(), won: true }),
    played("7x7/20270301/medium", 5, { won: true }),
  ];
  const dropped = [
    played("5x5/5"),
    played("5x5/6", 5, { won: true }),
    played("5x5/7", 5, { ranked: attempt("ranked"), won: true }),
    played("7x7/20270228/medium", 5, { won: true }),
  ];
  assert.deepEqual(shelve([current, ...dropped, ...kept], current), kept);
});

test("Undo leads past blank boards to the begun game, but not past a win or a move", () => {
  const begun = played("5x5/1", 1);
  const blank = played("5x5/2", 0, { cameFrom: trailFrom(begun) });
  const won = played("5x5/2", 5, { cameFrom: begun.key, won: true });
  const after = (/** @type {typeof begun} */ left, turns = 0) => {
    const current = played("5x5/3", turns, { cameFrom: trailFrom(left) });
    return wayBack({ current, shelf: [begun] });
  };
  assert.equal(after(blank), begun);
  assert.equal(after(won), undefined);
  assert.equal(after(begun, 1), undefined);
});
