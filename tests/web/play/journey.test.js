import assert from "node:assert/strict";
import { test } from "node:test";
import {
  addStars,
  LEVELS,
  nextLevel,
  recordStars,
  stars,
} from "../../../src/hedgerow/web/play/state/journey.js";
import { choiceOf } from "../../../src/hedgerow/web/play/state/names.js";
import { turnsOf } from "../../../src/hedgerow/web/play/rankings/outbox.js";
import { bestKey } from "../../../src/hedgerow/web/play/state/records.js";
import { freshDevice, played, turn } from "./setting.js";

test("a level keeps its most stars, and par counts only without hints", () => {
  freshDevice();
  recordStars(played(LEVELS[0].name, 9, { hints: 1 }));
  recordStars(played(LEVELS[1].name, 10));
  recordStars(played(LEVELS[2].name, 9));
  recordStars(played(LEVELS[2].name, 12, { hints: 2 }));
  recordStars(played("3x3/1", 9));
  assert.deepEqual(stars(), { 1: 1, 2: 2, 3: 3 });
});

test("the journey goes on from the furthest level, and then back to what was skipped", () => {
  freshDevice();
  assert.equal(nextLevel()?.number, 1);
  addStars(JSON.parse('{"1": 2, "20": 1, "21": 7, "x": 1, "22": "3"}'));
  assert.equal(nextLevel()?.number, 21);
  addStars({ 60: 1 });
  assert.equal(nextLevel()?.number, 2);
  addStars(Object.fromEntries(Array.from({ length: 60 }, (_, index) => [index + 1, 1])));
  assert.deepEqual([nextLevel()?.number, stars()[1]], [undefined, 2]);
});

test("hexagons have bests of their own, and shapes and levels have none", () => {
  const names = ["8x8whex/3", "9x9/3/owl", "9x9hex/3/easy/t-rex", LEVELS[2].name];
  assert.deepEqual(names.map((name) => bestKey(played(name))), ["8x8whex/easy", null, null, null]);
  assert.deepEqual(choiceOf(names[2]), {
    width: "9",
    height: "9",
    wrap: false,
    grid: "hex",
    grade: "easy",
    shape: "t-rex",
  });
});

test("a swipe is sent as single steps, and too many are boiled down by sixths", () => {
  const saved = played("3x3hex/1", 0, { moves: [turn(0, -2), turn(1, 3), turn(1, 3)], at: 3 });
  saved.puzzle.id = "3x3hex:";
  assert.deepEqual(turnsOf(saved, 8), [[0, -1], [0, -1], ...Array(6).fill([1, 1])]);
  assert.deepEqual(turnsOf(saved, 7), Array(4).fill([0, 1]));
});
