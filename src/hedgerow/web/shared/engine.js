import { startWorker } from "./site.js";

/** An exception in the engine's own code, unlike a failure to fetch or to run that code. */
export class PythonError extends Error {}

/** The page's end of a worker that runs the Python engine. Calls are answered in order. */
export class Engine {
  /** @type {Map<number, {resolve: (answer: unknown) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #calls = 0;
  /** @type {Worker | undefined} */
  #worker;
  /**
   * What answers each question that a call may ask on its way. None may call the engine.
   * @type {Record<string, (question: never) => unknown>}
   */
  answers = {};

  /**
   * @param {string} name of the folder that has its modules
   * @param {Worker} [started] one that runs already
   */
  constructor(name, started) {
    try {
      this.#worker = started ?? startWorker(name);
    } catch {
      return;
    }
    this.#worker.onerror = () => this.stop();
    this.#worker.onmessage = ({ data: { id, question, answer, error, isPython } }) => {
      if (question) return this.#answer(question.ask, /** @type {never} */ (question));
      const call = this.#waiting.get(id);
      this.#waiting.delete(id);
      if (error) call?.reject(isPython ? new PythonError(error) : new Error(error));
      else call?.resolve(answer);
    };
  }

  /**
   * @template T
   * @param {string} module a module of hedgerow.engine
   * @param {string} name one of its functions
   * @param {...unknown} values
   * @returns {Promise<T>}
   */
  call(module, name, ...values) {
    return new Promise((resolve, reject) => {
      if (!this.#worker) throw new Error("The engine is not running.");
      const id = ++this.#calls;
      this.#waiting.set(id, { resolve: (answer) => resolve(/** @type {T} */ (answer)), reject });
      this.#worker.postMessage({ id, request: JSON.stringify([module, name, values]) });
    });
  }

  /**
   * @param {string} name
   * @param {never} question
   */
  async #answer(name, question) {
    try {
      const answer = JSON.stringify(await this.answers[name](question));
      this.#worker?.postMessage({ answer });
    } catch (error) {
      console.error(error);
      this.#worker?.postMessage({ answer: "" });
    }
  }

  /**
   * Gives later calls a file of the user's, as an asset of this name.
   * @param {string} asset
   * @param {ArrayBuffer} bytes
   */
  lend(asset, bytes) {
    this.#worker?.postMessage({ asset, bytes });
  }

  /** Fetches the modules that were left out of the first load, before a call has to wait for them. */
  fetchRest() {
    this.#worker?.postMessage({});
  }

  /** Ends the worker, and fails every call that is still waiting. */
  stop() {
    this.#worker?.terminate();
    this.#worker = undefined;
    for (const call of this.#waiting.values()) call.reject(new Error("The engine stopped."));
    this.#waiting.clear();
  }
}
