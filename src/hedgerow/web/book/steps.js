// The steps of undo as text. They share most of their mazes, so each is written once, and a list
// is the runs of its mazes' numbers. The same goes for the rows of her questions.

/** @typedef {import("./edits.js").State} State */

const SHARED = ["mazes", "questions"];

/**
 * @param {State[]} steps
 * @returns {{steps: string, lists: number[][], items: unknown[]}}
 */
export function packSteps(steps) {
  /** @type {Map<unknown, number>} */
  const items = new Map();
  /** @type {Map<unknown[], number>} */
  const lists = new Map();
  const text = JSON.stringify(steps, (key, value) => {
    if (!SHARED.includes(key) || !Array.isArray(value)) return value;
    return [numberIn(lists, value)];
  });
  const runs = [...lists.keys()].map((list) => runsOf(list.map((one) => numberIn(items, one))));
  return { steps: text, lists: runs.map((list) => list.flat()), items: [...items.keys()] };
}

/**
 * @param {ReturnType<typeof packSteps>} packed
 * @returns {State[]}
 */
export function unpackSteps({ steps, lists, items }) {
  const whole = lists.map((ends) =>
    ends.flatMap((first, at) => at % 2 ? [] : items.slice(first, ends[at + 1] + 1))
  );
  return JSON.parse(
    steps,
    (key, value) => SHARED.includes(key) && Array.isArray(value) ? whole[value[0]] : value,
  );
}

/**
 * The first and the last of each run of numbers that rise by one.
 * @param {number[]} numbers
 */
export function runsOf(numbers) {
  /** @type {number[][]} */
  const runs = [];
  for (const number of numbers) {
    const run = runs.at(-1);
    if (run?.[1] === number - 1) run[1] = number;
    else runs.push([number, number]);
  }
  return runs;
}

/**
 * @template T
 * @param {Map<T, number>} numbers
 * @param {T} item
 */
function numberIn(numbers, item) {
  return numbers.get(item) ?? numbers.set(item, numbers.size).size - 1;
}
