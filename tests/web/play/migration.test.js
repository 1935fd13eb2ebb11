import assert from "node:assert/strict";
import { test } from "node:test";
import { merge, soundGames } from "../../../src/hedgerow/web/play/state/shelf.js";
import { standingOf } from "../../../src/hedgerow/web/play/state/standing.js";
import * as store from "../../../src/hedgerow/web/play/state/store.js";
import keyless from "../../released/progress.json" with { type: "json" };
import journey from "../../released/progress-journey.json" with { type: "json" };
import keyed from "../../released/progress-keys.json" with { type: "json" };
import { attempt, freshDevice, turn } from "./setting.js";

/** @param {unknown} value */
const opened = (value) => soundGames(Object(store.upgraded("games", { version: 1, value })));

/**
 * A game as release 1.0.0 saved it.
 * @param {number[]} cells those that were turned
 * @param {object} [more]
 */
function old(cells, more = {}) {
  const moves = cells.map((cell) => turn(cell));
  return opened({ current: { ...keyless.games.current, moves, at: moves.length, ...more } })[0];
}

test("every game of every released file opens with all that it had", () => {
  for (const { games } of [keyless, keyed, journey]) {
    const [before, after] = [[games.current, ...games.shelf], opened(games)];
    assert.equal(after.length, before.length);
    before.forEach((game, index) => {
      const { daily: _, replaced: __, hint, ...kept } = Object(game);
      assert.deepEqual({ ...after[index], ...kept }, after[index]);
      assert.deepEqual(after[index].hint, hint && { ...hint, period: 4, side: null });
    });
  }
});

test("old games that were begun apart on one deal stay two, and copies of one become one", () => {
  const named = { key: keyless.games.current.puzzle.name };
  const turnsLeft = (/** @type {ReturnType<typeof old>[]} */ ...games) =>
    merge(games, [named.key]).map(({ at }) => at);
  assert.deepEqual(turnsLeft(old([0]), old([1, 2])), [1, 2]);
  assert.deepEqual(turnsLeft(old([0, 1]), old([0, 2, 3])), [2, 3]);
  assert.deepEqual(turnsLeft(old([0], named), old([1, 2], named)), [1, 2]);
  assert.deepEqual(turnsLeft(old([0, 1]), old([0, 2, 3], { won: true })), [2, 3]);
  assert.deepEqual(turnsLeft(old([0]), old([0, 1, 2], named), old([0, 1])), [3]);
});

test("a result that waited for its player is still to be sent", () => {
  freshDevice();
  const ranked = attempt("signed-out");
  assert.equal(standingOf(old([0], { ranked, won: true })), "unsent");
  assert.deepEqual(store.upgraded("outbox", { version: 1, value: [ranked] }), [attempt()]);
});

test("a damaged old game costs only itself", () => {
  const { current } = keyless.games;
  const shelf = [7, null, { ...current, moves: [null] }, { ...current, puzzle: null }, current];
  assert.deepEqual(opened({ current: "x", shelf }), opened({ current }));
  for (const value of [null, 7, { shelf: 7 }]) assert.deepEqual(opened(value), []);
});
