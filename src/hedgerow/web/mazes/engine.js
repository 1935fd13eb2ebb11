import { importFile } from "../shared/fetching.js";
import { Engine } from "../shared/engine.js";

/** The page's one engine, on the worker that start.js has started. */
export const engine = new Engine("mazes", Reflect.get(globalThis, "earlyWorker"));

/** @param {import("./outlines/words.js").Order} order */
engine.answers.word = async (order) => (await import("./outlines/words.js")).draw(order);

/** @param {{text: string}} question for the rows of a QR code, with a 1 for each dark module */
engine.answers.code = async ({ text }) => {
  const { encode } = await importFile("vendor/uqr.mjs");
  /** @type {{data: boolean[][]}} */
  const { data } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
  return data.map((row) => row.map(Number).join(""));
};
