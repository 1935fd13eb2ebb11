import assert from "node:assert/strict";
import { test } from "node:test";
import { dailyDate } from "../../../src/hedgerow/web/play/state/daily.js";
import {
  clockText,
  records,
  recordWin,
  streak,
} from "../../../src/hedgerow/web/play/state/records.js";
import * as store from "../../../src/hedgerow/web/play/state/store.js";
import { freshDevice, HOUR, played } from "./setting.js";

test("a daily puzzle is known by its name and the date", () => {
  freshDevice();
  const dates = {
    "7x7/20270301/medium": "2027-03-01",
    "7x7/20270302/medium": "2027-03-02",
    "7x7/20261231/medium": "2026-12-31",
    "7x7/20270303/medium": null,
    "7x7/20270229/medium": null,
    "7x7/20261301/medium": null,
    "7x7/20270301": null,
    "7x7w/20270301/medium": null,
  };
  for (const [name, date] of Object.entries(dates)) assert.equal(dailyDate({ name }), date, name);
});

test("a puzzle opened days early counts for its day, and a missed day ends the streak", () => {
  const device = freshDevice();
  const early = played("7x7/20270303/medium", 5);
  recordWin(played("7x7/20270302/medium", 5));
  assert.equal(streak(), 1);
  recordWin(played("7x7/20270301/medium", 5));
  assert.equal(streak(), 2);
  device.now += 48 * HOUR;
  assert.equal(streak(), 2);
  recordWin(early);
  assert.equal(streak(), 3);
  device.now += 48 * HOUR;
  assert.equal(streak(), 0);
});

test("tomorrow's puzzle does not cut short a streak that today's may yet join", () => {
  freshDevice();
  for (const day of ["0227", "0228", "0302"]) recordWin(played(`7x7/2027${day}/medium`, 5));
  assert.equal(streak(), 2);
  recordWin(played("7x7/20270301/medium", 5));
  assert.equal(streak(), 4);
});

test("the fastest first win without hints is the best", () => {
  freshDevice();
  recordWin(played("5x5/1", 5, { elapsed: 50 }));
  recordWin(played("5x5/2", 5, { elapsed: 60 }));
  recordWin(played("5x5/3", 5, { elapsed: 10, hints: 1 }));
  recordWin(played("5x5/1", 5, { elapsed: 10, replay: true }));
  recordWin(played("5x5/2", 5, { elapsed: 10 })); // It was begun before the other was won.
  assert.deepEqual(records().bests, { "5x5/easy": { time: 50, turns: 5, par: 9, hints: 0 } });
});

test("a win that storage would not take is written once there is room", () => {
  const device = freshDevice();
  device.isFull = true;
  recordWin(played("7x7/20270301/medium", 5));
  assert.deepEqual([store.isSaving(), streak()], [false, 1]);
  device.isFull = false;
  store.write("games", null);
  assert.ok(store.isSaving());
  assert.match(device.stored.get("hedgerow.records"), /2027-03-01/);
});

test("a clock shows hours only when there are some", () => {
  assert.deepEqual([59_999, HOUR - 1, 23 * HOUR].map(clockText), ["0:59", "59:59", "23:00:00"]);
});
