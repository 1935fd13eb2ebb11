// An engine that has a book open. The preview has one, and each download starts more of its own.

import { Engine } from "../shared/engine.js";

/**
 * @typedef {Record<string, unknown>} Spec as a TOML file has it
 * @typedef {Opened & {pages: number[][], title: string, is_pack: boolean, is_rtl: boolean,
 *   trim: string, bleed: boolean, is_counted: boolean,
 *   stock: string, spine: number, front: number[], faults: string[], notes: string[]}} Plan see `begin` in bridge/book.py
 * @typedef {{spec: Spec, version: number, swaps: number[], mazes: number}} Opened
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

export class Press {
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
    /** @type {Opened} */
    const opened = await this.ask("open_spec", spec);
    /** @type {Plan} */
    const plan = await this.ask("begin", {});
    return { ...opened, ...plan };
  }

  stop() {
    this.#engine.stop();
  }
}
