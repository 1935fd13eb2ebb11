import { Engine } from "../shared/engine.js";

/** The page's one engine, on the worker that start.js has started. */
export const engine = new Engine(
  new URL("worker.js", import.meta.url),
  Reflect.get(globalThis, "earlyWorker"),
);

/** @param {import("./outlines/words.js").Order} order */
engine.answers.word = async (order) => (await import("./outlines/words.js")).draw(order);

/** @param {{text: string}} question for the rows of a QR code, with a 1 for each dark module */
engine.answers.code = async ({ text }) => {
  const { encode } = await import(new URL("../vendor/uqr.mjs", import.meta.url).href);
  /** @type {{data: boolean[][]}} */
  const { data } = encode(text, { ecc: "L", boostEcc: true, border: 0 });
  return data.map((row) => row.map(Number).join(""));
};
