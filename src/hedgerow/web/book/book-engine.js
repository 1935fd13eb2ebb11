// An engine that has a book open. The preview has one, as have a cover's download and the crew.

import { Engine } from "../shared/engine.js";
import { forEngine } from "./fitting.js";
import { kept } from "./kept.js";

/**
 * @typedef {import("./chapters.js").Spec} Spec
 * @typedef {object} Plan the answer of `begin` in bridge/book.py
 * @property {number} mazes
 * @property {number[][]} pages
 * @property {import("../paper/pdf.js").About} about
 * @property {boolean} is_pack
 * @property {boolean} is_rtl
 * @property {boolean} bleed
 * @property {string} trim
 * @property {string} stock
 * @property {number} spine
 * @property {number[]} front
 * @property {number[]} largest
 * @property {string[]} titles
 * @property {string[]} lines
 * @property {string[][]} scenes
 * @property {string[]} faults
 * @property {string[]} notes
 */

/** The engine's refusal of a book. Its message is in English. */
export class Refusal extends Error {
  /** @param {{problem: string, cause: string, nearest: Record<string, string>}} answer */
  constructor({ problem, cause, nearest }) {
    super(cause);
    this.problem = problem;
    this.nearest = nearest;
  }
}

export const newEngine = () => new Engine("book");

export class BookEngine {
  #engine = newEngine();
  #font = "";

  constructor() {
    /** @param {{id: string}} question */
    this.#engine.answers.rows = async ({ id }) => {
      const found = await kept(id);
      return (found?.subject ?? found?.cutout)?.rows;
    };
  }

  /**
   * @param {string} name a method of `OpenBook` in bridge/book.py
   * @param {...unknown} values
   */
  async ask(name, ...values) {
    const answer = await this.#engine.call("bridge.book", "ask", name, ...values);
    if (answer?.problem) throw new Refusal(answer);
    return answer;
  }

  /**
   * @param {Spec} spec
   * @param {import("./own-files.js").Given} files
   */
  async open(spec, files) {
    await this.#lendFont(files.font);
    return this.ask("open_spec", forEngine(spec), files);
  }

  /**
   * For the open book, with its mazes as they are.
   * @param {Spec} words the values that are to change. Null is none
   * @param {import("./own-files.js").Given} files
   */
  async reword(words, files) {
    await this.#lendFont(files.font);
    return this.ask("reword", words, files);
  }

  stop() {
    this.#engine.stop();
  }

  /** @param {string} id */
  async #lendFont(id) {
    const font = id !== this.#font && await kept(id);
    if (font) this.#engine.lend(this.#font = id, await font.file.arrayBuffer());
  }
}
