// The daily puzzle. Its name holds its date, so no game has to remember that it is one.

/**
 * A day of the player's own calendar, such as 2027-03-01.
 * @param {number} [daysAgo]
 */
export function localDate(daysAgo = 0) {
  const now = new Date(Date.now());
  const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - daysAgo);
  return new Date(day).toISOString().slice(0, 10);
}

/**
 * The name of the deal that is a day's puzzle.
 * @param {string} date
 */
export function dailyName(date) {
  return `7x7/${date.replaceAll("-", "")}/medium`;
}

/**
 * The day whose puzzle a deal is, or null. Tomorrow counts, since it has begun further east.
 * @param {{name: string | null}} puzzle
 */
export function dailyDate({ name }) {
  const date = name?.match(/^7x7\/(20\d\d)(\d\d)(\d\d)\/medium$/)?.slice(1).join("-");
  const isReal = date && new Date(date).toJSON()?.startsWith(date);
  return isReal && date <= localDate(-1) ? date : null;
}

/**
 * @param {string} date a daily puzzle's
 * @returns {"today" | "tomorrow" | "yesterday" | "earlier"}
 */
export function dayWord(date) {
  if (date >= localDate()) return date === localDate() ? "today" : "tomorrow";
  return date === localDate(1) ? "yesterday" : "earlier";
}
