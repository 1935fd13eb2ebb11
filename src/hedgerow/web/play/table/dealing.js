// New boards for the table: deals, links, levels and the daily puzzle.

import { randomBetween } from "../../shared/dom.js";
import { PythonError } from "../../shared/engine.js";
import { language } from "../../shared/language.js";
import { dailyDate, dailyName, localDate } from "../state/daily.js";
import { LEVELS } from "../state/journey.js";
import { choiceOf, shapeOf } from "../state/names.js";
import { records } from "../state/records.js";
import { freshGame, isUnderWay } from "../state/saved.js";
import { settings } from "../state/settings.js";
import { all, forget, inTurn, replaceWith } from "./games.js";
import { otherDay } from "./message.js";
import * as table from "./table.js";

/** @typedef {{problem: string, details?: Record<string, string | number>}} Problem */

/** What another shape may well not have. */
const OF_THE_SHAPE = ["shape.small", "grade.shape", "shape.offline"];

/**
 * A deal with the player's usual settings, unless others are given. A blank number is a new one.
 * @param {import("../state/names.js").Choice} [choice]
 * @param {string} [number]
 * @returns {Promise<Problem | undefined>}
 */
export async function deal(choice = settings(), number = "") {
  const { width, height, wrap, grade, grid } = choice;
  const chosen = number.trim() || String(randomBetween(100_000, 999_999));
  let problem;
  for (const shape of choice.shape === "any" ? await surprises() : [choice.shape]) {
    problem = await start("deal", width, height, wrap, grade, chosen, grid, shape);
    if (!problem || !OF_THE_SHAPE.includes(problem.problem)) break;
  }
  return problem;
}

/**
 * A few shapes at random, in case the first is too thin. The first group has no art. The last is
 * one of the journey's, which are there without a connection.
 */
async function surprises() {
  const names = (await shapes()).slice(1).flatMap(([, group]) => group.map(([name]) => name));
  const atHand = LEVELS.map(shapeOf).filter(Boolean);
  return [names, names, names, atHand].map((some) => some[randomBetween(0, some.length - 1)]);
}

/**
 * Each group's title and its shapes: their names, and what the page's language calls them.
 * @returns {Promise<[string, [string, string][]][]>}
 */
export function shapes() {
  return table.engine.call("bridge.game_pictures", "shapes", language);
}

/** As `deal`, but a shape that cannot be had is left out, and damaged settings give way. */
export async function newGame() {
  if (!await deal()) return;
  if (settings().shape && !await deal({ ...settings(), shape: "" })) table.tell("shape.missing");
  else await deal(choiceOf("7x7/1"));
}

/** @param {string} text a deal's name, a game ID or a link to either */
export function openText(text) {
  return start("read", text);
}

export function openDaily() {
  return openText(dailyName(localDate()));
}

/** @param {{name: string}} level */
export async function openLevel({ name }) {
  const problem = await openText(name);
  if (problem) table.tell(`bad.${problem.problem}`);
}

/** An earlier day's finished puzzle gives way to today's. */
export async function catchUp() {
  const { puzzle, won } = table.game.saved;
  const daily = dailyDate(puzzle);
  if (daily && won && daily < localDate()) await openDaily();
  else if (otherDay(puzzle)) table.remark(otherDay(puzzle));
}

/** The next number with the same settings. */
export async function nextDeal() {
  const { puzzle } = table.game.saved;
  const isSurprise = shapeOf(puzzle) && settings().shape === "any";
  const name = dailyDate(puzzle) || isSurprise ? null : puzzle.name;
  const next = name?.replace(/\/(\d+)/, (_, number) => `/${Number(number) + 1}`);
  if (!next || await openText(next)) await newGame();
}

/**
 * Forgets a game. If it is on the table, a new one takes its place.
 * @param {import("../state/saved.js").Saved} saved
 */
export async function discard({ key }) {
  if (key === table.game.saved.key) await newGame();
  forget(key);
}

/**
 * A shape's picture is all that a deal has to fetch, so that has failed if the engine still answers.
 * @param {unknown} error
 */
async function offline(error) {
  if (error instanceof PythonError) throw error;
  await shapes();
  return { problem: "shape.offline" };
}

/**
 * @param {"deal" | "read"} request
 * @param {...unknown} values
 * @returns {Promise<Problem | undefined>}
 */
function start(request, ...values) {
  return inTurn(async () => {
    /** @type {import("../state/saved.js").Puzzle | Problem} */
    const answer = await table.engine.call("bridge.game", request, ...values).catch(offline);
    if ("problem" in answer) return answer;
    const { dailies, solved } = records();
    const isDayDone = (dailyDate(answer) ?? "") in dailies;
    const replay = solved.includes(answer.name ?? "");
    const found = all().filter(({ puzzle, won }) => puzzle.id === answer.id && (!won || isDayDone));
    const begun = found.find((saved) => saved.won || isUnderWay(saved)) ?? found[0];
    if (begun && answer.name && !begun.puzzle.name) {
      // It was begun from its game ID, which does not tell what deal it is.
      Object.assign(begun, { puzzle: answer, replay });
    } else if (begun && begun === table.game?.saved) return;
    await replaceWith(begun ?? freshGame(answer, { replay }));
  });
}
