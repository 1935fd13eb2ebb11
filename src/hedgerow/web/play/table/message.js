// The line under the board, and the warnings on the board that it explains.

import { t } from "../../shared/language.js";
import { dailyDate, dayWord } from "../state/daily.js";
import { runsOf, sidesOf } from "../state/saved.js";
import { levelOf, LEVELS } from "../state/journey.js";
import { where } from "../board/spoken.js";
import { newsOf, standingOf } from "../state/standing.js";
import { LARGE } from "../board/viewport.js";

/** @typedef {import("../board/board.js").BoardView} BoardView */

/**
 * A survey without the warnings that nothing would explain. A board has none as it is dealt, and
 * a level has only those that a lesson has taught by then.
 * @param {import("../board/board.js").Survey} survey
 * @param {import("../state/saved.js").Saved} saved
 */
export function withWarnings(survey, { puzzle, moves }) {
  const taught = LEVELS.slice(0, levelOf(puzzle)?.number).map(({ lesson }) => lesson);
  /** @param {string} lesson */
  const shows = (lesson) => moves.length > 0 && taught.includes(lesson);
  const loops = shows("loop") ? survey.loops : survey.loops.map(() => 0);
  return { ...survey, loops, sealed: shows("dead-ends") ? survey.sealed : [] };
}

/**
 * What to say of a game that is being played, when nothing has just happened.
 * @param {import("../state/game.js").Game} game
 * @param {BoardView} view
 */
export function messageOn(game, view) {
  const { hint, moves, ranked, won, puzzle } = game.saved;
  if (hint) {
    const isUnlocked = hint.reason === "wrong-lock" && !game.position.locked[hint.cell];
    const side = hint.side === null ? "" : hint.tile >> hint.side & 1 ? ".open" : ".closed";
    const why = isUnlocked ? "why.unlocked" : `why.${hint.reason}${side}`;
    return `${where(view.plan, hint.cell)}. ${t(why)}`;
  }
  const flag = flagged(view);
  if (!flag && !ranked && needsTurnBack(game.saved)) return t("tip.back");
  const lesson = levelOf(puzzle)?.lesson;
  if (lesson && flag !== "flag.last") return t(`teach.${lesson}`);
  if (flag) return t(flag);
  if (ranked) {
    const isNews = moves.length === 0 || standingOf(game.saved) !== "open";
    return isNews ? t(...newsOf({ ranked, won })) : "";
  }
  if (otherDay(puzzle)) return t(otherDay(puzzle));
  return moves.length ? "" : t(tip(view));
}

/**
 * Whether a cell has just been tapped the long way round, for the first time in a game in which
 * nothing was turned back. The count of turns has then gone down, which wants a word.
 * @param {import("../state/saved.js").Saved} saved
 */
function needsTurnBack(saved) {
  const runs = runsOf(saved);
  const first = runs.find(({ steps }) =>
    steps.length > sidesOf(saved.puzzle) / 2 || steps.some((by) => by < 0)
  );
  return first !== undefined && first === runs.at(-1) && first.steps.every((by) => by === 1) &&
    saved.moves[saved.at - 1].kind === "turn";
}

/**
 * If a puzzle is another day's daily one, the key of a text that says so.
 * @param {import("../state/saved.js").Puzzle} puzzle
 */
export function otherDay(puzzle) {
  const daily = dailyDate(puzzle);
  return daily && dayWord(daily) !== "today" ? `daily.${dayWord(daily)}.about` : "";
}

/** @param {BoardView} view */
function tip({ layout: { wrap, grid }, plan }) {
  if (wrap) return "tip.wrap";
  return plan.size[0] >= LARGE ? "tip.zoom" : grid === "hex" ? "tip.hex" : "tip.start";
}

/**
 * The key of what the board's warnings mean, if it has any.
 * @param {BoardView} view
 */
function flagged({ state: { survey }, root }) {
  const [hasLoop, isSealed] = [survey.loops.some(Boolean), survey.sealed.length];
  if (hasLoop || isSealed) return !isSealed ? "flag.loop" : hasLoop ? "flag.both" : "flag.sealed";
  return root.querySelector(".straggler") ? "flag.last" : "";
}
