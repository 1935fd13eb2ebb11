// Who is signed in on this device, and who was until the service stopped knowing them.

import * as store from "../state/store.js";

/**
 * @typedef {{token: string, name: string, code: string, renewing?: string, unknown?: boolean}}
 *   Account `code` is its recovery code. `renewing` is the retry key of a new one that has been
 *   asked for but not heard. `unknown` marks a lapsed account whose code was refused too.
 */

/** Fires "change" when the player signs in or out, or an account changes. */
export const events = new EventTarget();

/** @returns {Account | null} */
export function account() {
  /** @type {Account | null} */
  const stored = store.read("account");
  return isSound(stored) ? stored : null;
}

/** @param {Account | null} value */
export function setAccount(value) {
  store.write("account", value);
  events.dispatchEvent(new Event("change"));
}

/** @param {Partial<Account>} changes */
export function amend(changes) {
  const me = account();
  if (me) setAccount({ ...me, ...changes });
}

/**
 * Accounts whose token was refused, the latest first. The fault may be the server's, such as a
 * start on the wrong database, so only the player may throw one away.
 * @returns {Account[]}
 */
export function lapsed() {
  const stored = store.read("lapsed");
  return Array.isArray(stored) ? stored.filter(isSound) : [];
}

/**
 * Signs out, but keeps the account among the lapsed.
 * @param {Account} old
 */
export function lapse(old) {
  store.write("lapsed", [old, ...lapsed().filter(({ code }) => code !== old.code)]);
  setAccount(account()?.token === old.token ? null : account());
}

/** @param {(old: Account) => boolean} isUnwanted */
export function forgetLapsed(isUnwanted) {
  store.write("lapsed", lapsed().filter((old) => !isUnwanted(old)));
  events.dispatchEvent(new Event("change"));
}

/** @param {Account | null} stored */
function isSound(stored) {
  const isWhole = [stored?.token, stored?.name, stored?.code].every((v) => typeof v === "string");
  return isWhole && /^[\w-]+$/.test(stored?.token ?? "");
}
