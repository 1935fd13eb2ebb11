// The rankings service. Only `hedgerow serve` tells the page where one is.

import * as store from "./store.js";

/**
 * @typedef {{token: string, name: string, code: string, renewing?: string}} Account `code` is its
 *   recovery code. `renewing` is the retry key of a new one that has been asked for but not heard.
 */

const BASE = document.body.dataset.api ?? "";

/** Fires "change" when the service comes or goes, or the player signs in or out. */
export const events = new EventTarget();
export let isReachable = false;
/** Why the service cannot be used, as the code of a refusal, or else "". */
export let trouble = "";

let nextCheck = 0;
/** Counts checks, so that a slow answer cannot replace a later one. */
let checks = 0;

export class Refused extends Error {
  /** @param {string} code the service's, or "unreachable" */
  constructor(code) {
    super(code);
    this.code = code;
    /** Whether the same request may well succeed later. */
    this.isPassing = ["unreachable", "unavailable", "too-often"].includes(code);
  }
}

/** @returns {Account | null} */
export function account() {
  /** @type {Account | null} */
  const stored = store.read("account");
  const isSound = [stored?.token, stored?.name, stored?.code].every((v) => typeof v === "string");
  return isSound && /^[\w-]+$/.test(stored?.token ?? "") ? stored : null;
}

/** @param {Account | null} value */
export function setAccount(value) {
  store.write("account", value);
  events.dispatchEvent(new Event("change"));
}

/**
 * @template T
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {string} [token]
 * @returns {Promise<T>}
 */
export async function request(method, path, body, token = account()?.token) {
  try {
    const answer = await exchange(method, path, body, token);
    if (trouble) checkService();
    return answer;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    if (error.code === "signed-out" && token === account()?.token) setAccount(null);
    if (error.isPassing && isReachable) checkService();
    throw error;
  }
}

/**
 * @param {string} method
 * @param {string} path
 * @param {unknown} [body]
 * @param {string} [token]
 */
async function exchange(method, path, body, token) {
  let response, answer;
  try {
    response = await fetch(BASE + path, {
      method,
      headers: {
        ...(token && { Authorization: `Bearer ${token}` }),
        ...(body !== undefined && { "Content-Type": "application/json" }),
      },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout?.(15_000),
    });
    answer = response.status === 204 ? null : await response.json();
    if (response.ok) return answer;
  } catch {
    // There is no answer, or none that can be read.
  }
  if (typeof answer?.code === "string") throw new Refused(answer.code);
  // An answer with no code is a proxy's, not the service's.
  throw new Refused(response && response.status >= 500 ? "unavailable" : "unreachable");
}

/** Keeps `isReachable` true to life, so that the page offers nothing that cannot work. */
export function watchService() {
  if (!BASE) return;
  for (const type of ["online", "offline"]) addEventListener(type, checkService);
  document.addEventListener("visibilitychange", () => document.hidden || checkService());
  checkService();
}

async function checkService() {
  const mine = ++checks;
  clearTimeout(nextCheck);
  const found = !navigator.onLine ? "unreachable" : await exchange("GET", "health").then(
    () => "",
    (refusal) => refusal.code === "too-often" ? "" : refusal.code,
  );
  if (mine !== checks) return;
  nextCheck = setTimeout(() => document.hidden || checkService(), found ? 10_000 : 30_000);
  if (found === trouble && isReachable === !found) return;
  [trouble, isReachable] = [found, !found];
  events.dispatchEvent(new Event("change"));
}
