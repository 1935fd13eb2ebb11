import assert from "node:assert/strict";
import { test } from "node:test";
import {
  account,
  lapse,
  lapsed,
  setAccount,
} from "../../../src/hedgerow/web/play/rankings/credentials.js";
import { keyOf, Outbox, turnsOf } from "../../../src/hedgerow/web/play/rankings/outbox.js";
import { Refused } from "../../../src/hedgerow/web/play/rankings/refused.js";
import { newsOf, standingOf } from "../../../src/hedgerow/web/play/state/standing.js";
import english from "../../../src/hedgerow/web/play/text/en.json" with { type: "json" };
import { attempt, freshDevice, HOUR, NOON, played, turn } from "./setting.js";

const ANN = { name: "Ann", token: "ann", code: "A" };
const LETTER = { ...attempt(), board: "5x5:1", turns: [[0, 1]] };

/** An outbox with an entry of Ann's, and a service that refuses with these codes in turn. */
function posting(/** @type {string[]} */ ...refusals) {
  const device = freshDevice();
  setAccount(ANN);
  const outbox = new Outbox(() => {
    const code = refusals.shift();
    if (code) return Promise.reject(new Refused(code));
    return Promise.resolve({ state: "ranked", time_ms: 9000, rating: 40, place: 3 });
  });
  outbox.add(LETTER);
  outbox.add(LETTER);
  const send = async () => {
    /** @type {string[]} */
    const states = [];
    await outbox.send(({ outcome }) => states.push(outcome.state));
    return states;
  };
  return { device, outbox, send };
}

test("each standing has its own words", () => {
  /** @type {[string, boolean, number, string, string][]} Outcome, won, hours, standing, words. */
  const cases = [
    ["", false, 23, "open", "clock is running"],
    ["", false, 25, "void", "over a day"],
    ["closed", false, 0, "void", "ended elsewhere"],
    ["", true, 25, "unsent", "Sending"],
    ["", true, 49, "void", "no longer being sent"],
    ["abandoned", true, 0, "void", "given up"],
    ["ranked", true, 0, "sent", "place today"],
    ["ranked", true, 49, "sent", "place that day"],
    ["too-fast", true, 0, "sent", "faster than a hand"],
    ["removed", true, 0, "sent", "struck out"],
    ["already-finished", true, 0, "refused", "another device"],
    ["not-solved", true, 0, "refused", "did not take"],
  ];
  const device = freshDevice();
  for (const [state, won, hours, standing, words] of cases) {
    device.now = NOON + hours * HOUR;
    const game = { ranked: attempt(state), won };
    assert.equal(standingOf(game), standing);
    assert.match(Reflect.get(english, newsOf(game)[0]), new RegExp(words));
  }
});

test("a result waits out every passing fault, and is answered once", async () => {
  const { outbox, send } = posting("unreachable", "too-often");
  for (const delay of ["unreachable", "unavailable"]) {
    assert.deepEqual([await send(), outbox.delayOf(keyOf(LETTER))], [[], delay]);
  }
  assert.deepEqual([await send(), await send(), outbox.obstacle], [["ranked"], [], ""]);
});

test("a refusal is final", async () => {
  const { outbox, send } = posting("abandoned");
  assert.deepEqual([await send(), outbox.entries()], [["abandoned"], []]);
});

test("a result waits for its own player", async () => {
  const { outbox, send } = posting("not-found");
  for (const player of [null, { ...ANN, token: "bob" }]) {
    setAccount(player);
    assert.deepEqual([await send(), outbox.sendable()], [[], []]);
    assert.equal(outbox.delayOf(keyOf(LETTER)), "signed-out");
  }
  setAccount(ANN);
  assert.deepEqual(await send(), ["ranked"]);
});

test("a token that was refused once may be good again", async () => {
  const { send } = posting("signed-out");
  assert.deepEqual([await send(), await send()], [[], ["ranked"]]);
});

test("a result is given up after two days", async () => {
  const { device, send } = posting();
  device.now += 49 * HOUR;
  assert.deepEqual(await send(), []);
});

test("too many turns are boiled down to their effect", () => {
  const moves = [turn(2, -1), turn(0), turn(0), turn(0), turn(0), turn(0)];
  const saved = played("5x5/1", 0, { moves, at: 6 });
  assert.equal(turnsOf(saved, 6).length, 6);
  assert.deepEqual(turnsOf(saved, 5), [[0, 1], [2, 1], [2, 1], [2, 1]]);
});

test("a nickname taken again on an empty server does not push out the first one's code", () => {
  freshDevice();
  for (const player of [ANN, { ...ANN, token: "again", code: "B" }]) {
    setAccount(player);
    lapse(player);
  }
  assert.deepEqual([account(), lapsed().map(({ code }) => code)], [null, ["B", "A"]]);
});
