// Where a ranked game stands. Everything that the page says or offers about one follows from this.
//
//   open     being played, on the service's clock
//   unsent   won, and its result has yet to be answered
//   sent     the service has its result
//   refused  the service would not take its result
//   void     it can no longer count

/**
 * @typedef {{state: string, place: number, rating: number, at?: number}} Outcome
 *   `state` is the service's word for a result or a refusal, or "closed" for an attempt that was
 *   found to be open no more. `at` is when the service got the result.
 * @typedef {{attempt: number, kind: string, started: number, outcome: Outcome | null}} Ranked
 *   `started` is when the service started its clock, by this device's own.
 * @typedef {"open" | "unsent" | "sent" | "refused" | "void"} Standing
 * @typedef {"" | "unreachable" | "unavailable" | "signed-out"} Delay Why a result has not gone.
 */

/** In milliseconds. An attempt stays open for this long. */
const DAY = 86_400_000;

/** @type {Record<string, Standing>} */
const BY_OUTCOME = {
  "ranked": "sent",
  "too-fast": "sent",
  "removed": "sent",
  "abandoned": "void",
  "closed": "void",
};

/**
 * @param {{ranked?: Ranked | null, won: boolean}} game
 * @returns {Standing | null} null for an ordinary game
 */
export function standingOf({ ranked, won }) {
  if (!ranked) return null;
  const heard = ranked.outcome;
  if (heard) return BY_OUTCOME[heard.state] ?? "refused";
  // A result is worth sending for longer, since only its answer may have been lost.
  if (Date.now() - ranked.started > (won ? 2 * DAY : DAY)) return "void";
  return won ? "unsent" : "open";
}

/**
 * What to tell the player about a ranked game, as the key of a text and its blanks.
 * @param {{ranked: Ranked, won: boolean}} game
 * @param {Delay} [delay]
 * @returns {[string, Record<string, number>]}
 */
export function newsOf(game, delay = "") {
  const standing = standingOf(game);
  const heard = game.ranked.outcome;
  if (standing === "open") return ["standing.open", {}];
  if (standing === "unsent") return [`standing.unsent.${delay || "sending"}`, {}];
  if (!heard) return [game.won ? "standing.void.unheard" : "standing.void.expired", {}];
  if (standing === "refused" && heard.state !== "already-finished") return ["standing.refused", {}];
  if (heard.state !== "ranked") return [`standing.${standing}.${heard.state}`, {}];
  const { place, rating, at = game.ranked.started } = heard;
  const isToday = Math.floor(at / DAY) === Math.floor(Date.now() / DAY);
  const table = game.ranked.kind === "race" ? "race" : isToday ? "today" : "earlier";
  return [`standing.sent.${table}`, { place, rating }];
}
