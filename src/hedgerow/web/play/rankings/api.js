// The rankings service. Only `hedgerow serve` tells the page where one is.

import { account, events as credentials, lapse } from "./credentials.js";
import { Refused } from "./refused.js";

const BASE = document.body.dataset.api ?? "";
/** In milliseconds. A request that takes longer is worth a word to the player. */
const PATIENCE = 600;

/**
 * Fires "change" when the service comes or goes, or the player signs in or out, and "slow" when
 * `isSlow` may have changed.
 */
export const events = new EventTarget();
export let isReachable = false;
/** Why the service cannot be used, as the code of a refusal, or else "". */
export let trouble = "";

let nextCheck = 0;
/** Counts checks, so that a slow answer cannot replace a later one. */
let checks = 0;
/** The requests that have outlasted the player's patience, by their timers. */
const overdue = new Set();

export function isSlow() {
  return overdue.size > 0;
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
  const patience = setTimeout(() => {
    overdue.add(patience);
    events.dispatchEvent(new Event("slow"));
  }, PATIENCE);
  try {
    const answer = await exchange(method, path, body, token);
    if (trouble) checkService();
    return answer;
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const me = account();
    if (error.code === "signed-out" && me && token === me.token) lapse(me);
    if (error.isPassing && isReachable) checkService();
    throw error;
  } finally {
    clearTimeout(patience);
    if (overdue.delete(patience)) events.dispatchEvent(new Event("slow"));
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
      signal: AbortSignal.timeout(15_000),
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
  credentials.addEventListener("change", () => events.dispatchEvent(new Event("change")));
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
