// An engine that has a book open. The preview has one, and each download starts more of its own.

import { Engine } from "../shared/engine.js";

/**
 * @typedef {Record<string, unknown>} Spec as a TOML file has it
 * @typedef {object} Plan the answers of `open_spec` and `begin` in bridge/book.py
 * @property {Spec} spec
 * @property {number} mazes
 * @property {number[][]} pages
 * @property {import("../paper/pdf.js").About} about
 * @property {boolean} is_pack
 * @property {boolean} is_rtl
 * @property {boolean} is_counted
 * @property {boolean} bleed
 * @property {string} trim
 * @property {string} stock
 * @property {number} spine
 * @property {number[]} front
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

export class BookEngine {
  #engine = new Engine(new URL("worker.js", import.meta.url));

  /**
   * @param {string} name a method of `OpenBook` in bridge/book.py
   * @param {...unknown} values
   */
  async ask(name, ...values) {
    const answer = await this.#engine.call("bridge.book", "ask", name, ...values);
    if (answer.problem) throw new Refusal(answer);
    return answer;
  }

  /**
   * @param {Spec} spec
   * @returns {Promise<Plan>}
   */
  async open(spec) {
    return { ...await this.ask("open_spec", spec), ...await this.ask("begin") };
  }

  stop() {
    this.#engine.stop();
  }
}
