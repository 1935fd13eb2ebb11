// The rankings service. Only `hedgerow serve` tells the page where one is.

import * as store from "./store.js";

/** @typedef {{token: string, name: string, code: string}} Account `code` is its recovery code. */

const BASE = document.body.dataset.api ?? "";

/** Fires "change" when the service comes or goes, or the player signs in or out. */
export const events = new EventTarget();
export let isReachable = false;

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
  } catch {
    throw new Refused("unreachable");
  }
  if (response.ok) return answer;
  // An answer with no code is a proxy's, not the service's.
  const refusal = new Refused(typeof answer?.code === "string" ? answer.code : "unreachable");
  if (refusal.code === "signed-out" && token === account()?.token) setAccount(null);
  throw refusal;
}

/** Keeps `isReachable` true to life, so that the page offers nothing that cannot work. */
export function watchService() {
  if (!BASE) return;
  const check = async () => {
    const answers = navigator.onLine && await request("GET", "health", undefined, "").then(
      () => true,
      (refusal) => refusal.code === "too-often",
    );
    if (answers === isReachable) return;
    isReachable = answers;
    events.dispatchEvent(new Event("change"));
  };
  for (const type of ["online", "offline"]) addEventListener(type, check);
  document.addEventListener("visibilitychange", () => document.hidden || check());
  setInterval(() => isReachable || document.hidden || check(), 30_000);
  check();
}
