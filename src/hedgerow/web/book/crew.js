// The engines that choose and paint mazes side by side, so that the preview's own stays free.

import { BookEngine, Refusal } from "./book-engine.js";

/**
 * @typedef {object} Work
 * @property {string[]} jobs their names. An engine first takes those whose names it knows
 * @property {(engine: BookEngine) => Promise<unknown>} prepare
 * @property {(engine: BookEngine, at: number) => Promise<string | void>} run may give a further
 *   name to know
 * @property {() => boolean} yields while it does, one core is left to the preview
 */

const IS_PHONE = matchMedia("(pointer: coarse)").matches; // It has the cores, but not the memory.
export const CORES = Math.min(navigator.hardwareConcurrency || 1, IS_PHONE ? 2 : 4);
// In milliseconds: how long an engine is kept without work, and waited for when it is called off.
const [IDLE, GRACE] = [IS_PHONE ? 15_000 : 60_000, 3000];
const GLANCE = 50; // So often an engine that yields looks whether it still has to.

class Member {
  /** @type {BookEngine | undefined} */
  #engine;
  #turn = Promise.resolve();
  #timer = 0;
  /** @type {Set<string>} Its engine has kept the mazes of these jobs. */
  knows = new Set();

  /**
   * @param {(engine: BookEngine) => Promise<void>} use
   * @param {AbortSignal} signal
   */
  take(use, signal) {
    const result = this.#turn.then(async () => {
      if (signal.aborted) return;
      const callOff = () => this.#stopIn(GRACE);
      clearTimeout(this.#timer);
      signal.addEventListener("abort", callOff);
      try {
        await use(this.#engine ??= new BookEngine());
      } catch (error) {
        if (!(error instanceof Refusal)) this.#stop();
        throw error;
      } finally {
        signal.removeEventListener("abort", callOff);
        this.#stopIn(IDLE);
      }
    });
    this.#turn = result.catch(() => {});
    return result;
  }

  /** @param {number} delay */
  #stopIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#stop(), delay);
  }

  #stop() {
    this.#engine?.stop();
    this.#engine = undefined;
    this.knows.clear();
  }
}

const members = Array.from({ length: CORES }, () => new Member());

/**
 * @param {Work} work
 * @param {AbortSignal} signal
 * @returns {Promise<void>} once every job is done
 */
export function share({ jobs, prepare, run, yields }, signal) {
  const left = [...jobs.keys()];
  let unfinished = jobs.length;

  /** @param {Member} member its own jobs, then nobody's, and then the others' from their end */
  function next({ knows }) {
    const own = left.findIndex((at) => knows.has(jobs[at]));
    const isFree = (/** @type {number} */ at) => !members.some((one) => one.knows.has(jobs[at]));
    return left.splice(own < 0 ? left.findIndex(isFree) : own, 1)[0];
  }

  /** @param {number} number of a member */
  async function mayGoOn(number) {
    while (left.length && !signal.aborted) {
      if (number < CORES - 1 || !yields()) return true;
      await new Promise((resolve) => setTimeout(resolve, GLANCE));
    }
    return false;
  }

  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => reject(signal.reason));
    if (!unfinished) resolve();
    members.forEach(async (member, number) => {
      if (!await mayGoOn(number)) return;
      await member.take(async (engine) => {
        await prepare(engine);
        while (await mayGoOn(number) && left.length) {
          const at = next(member);
          const name = await run(engine, at);
          for (const one of members) one.knows.delete(jobs[at]);
          member.knows.add(jobs[at]).add(name ?? jobs[at]);
          if (!--unfinished) resolve();
        }
      }, signal).catch((error) => {
        left.length = 0;
        reject(error);
      });
    });
  });
}
