// The player's nickname: taking one, moving it to another device, changing it and deleting it.

import { complain, element, input, onClick, onSubmit } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { account, Refused, request, setAccount } from "./api.js";
import { sendResults } from "./ranked.js";

const FIELDS = ["nickname", "recovery", "new-name"];

let working = false;

/**
 * Does one thing with the service at a time, and tells of a refusal.
 * @param {() => Promise<unknown>} work
 * @param {string} [field] the one that a refusal is about
 */
export async function attempt(work, field) {
  if (working) return;
  working = true;
  for (const name of FIELDS) complain(name, "");
  say(element("rankings-error"), "");
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const key = t(`refused.${error.code}`) ? `refused.${error.code}` : "trouble";
    if (!field || error.code === "signed-out") return tellRefusal(key);
    complain(field, error.code === "invalid" ? `refused.${element(field).dataset.bad}` : key);
    element(field).focus();
  } finally {
    working = false;
  }
}

/** @param {string} key */
export function tellRefusal(key) {
  say(element("rankings-error"), key);
  element("rankings-error").scrollIntoView({ block: "nearest" });
}

export function startAccount() {
  onSubmit("joining", () => attempt(join, "nickname"));
  onSubmit("recovering", () => attempt(recover, "recovery"));
  onSubmit("renaming", () => attempt(rename, "new-name"));
  onClick("renew", () => confirmed("renew") && attempt(renew));
  onClick("sign-out", () => confirmed("sign-out") && attempt(() => leave("POST", "me/sign-out")));
  onClick("delete", () => confirmed("delete") && attempt(() => leave("DELETE", "me")));
}

export function showAccount() {
  const me = account();
  element("stranger").hidden = me !== null;
  element("member").hidden = element("profile").hidden = me === null;
  element("my-name").textContent = input("new-name").value = me?.name ?? "";
  input("my-code").value = element("first-code").textContent = me?.code ?? "";
  if (!me) element("welcome").hidden = true;
}

/** @param {string} action */
function confirmed(action) {
  return confirm(t(`${action}.sure`, { code: account()?.code ?? "" }));
}

async function join() {
  /** @type {{name: string, token: string, recovery_code: string}} */
  const made = await request("POST", "players", { name: input("nickname").value });
  setAccount({ name: made.name, token: made.token, code: made.recovery_code });
  element("welcome").hidden = false;
  element("ranked-size").focus();
}

async function recover() {
  const code = input("recovery").value.trim();
  /** @type {{name: string, token: string}} */
  const device = await request("POST", "devices", { recovery_code: code });
  input("recovery").value = "";
  setAccount({ ...device, code });
  element("ranked-size").focus();
}

async function rename() {
  /** @type {{name: string}} */
  const { name } = await request("PATCH", "me", { name: input("new-name").value });
  amend({ name });
}

async function renew() {
  /** @type {{recovery_code: string}} */
  const { recovery_code: code } = await request("POST", "me/recovery-code");
  amend({ code });
}

/** @param {Partial<import("./api.js").Account>} changes */
export function amend(changes) {
  const me = account();
  if (me) setAccount({ ...me, ...changes });
}

/**
 * @param {string} method
 * @param {string} path
 */
async function leave(method, path) {
  await sendResults();
  await request(method, path);
  setAccount(null);
  element("nickname").focus();
}
