// The player's nickname: taking one, moving it to another device, changing it and deleting it.

import { complain, element, input, onClick, onSubmit } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { account, Refused, request, setAccount } from "./api.js";
import { sendResults } from "./ranked.js";
import * as store from "./store.js";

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
  onClick("sign-out", () => attempt(signOut));
  onClick("noted", () => {
    element("welcome").hidden = true;
    element("ranked-size").focus();
  });
  onClick("delete", () => confirmed("delete") && attempt(() => leave("DELETE", "me")));
}

export function showAccount() {
  const me = account();
  element("stranger").hidden = me !== null;
  element("member").hidden = element("profile").hidden = me === null;
  element("my-name").textContent = input("new-name").value = me?.name ?? "";
  const code = me && !me.renewing ? me.code : "";
  input("my-code").value = element("first-code").textContent = code;
  say(element("code-about"), me?.renewing ? "code.waiting" : "code.about");
  if (!code) element("welcome").hidden = true;
}

/** @param {string} action */
function confirmed(action) {
  return confirm(t(`${action}.sure`, { code: account()?.code ?? "" }));
}

/** With this, the service answers a repeated request as it did the first. */
function retryKey() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** A name's key is kept until it is answered, so that a lost reply does not lose the name. */
async function join() {
  const name = input("nickname").value;
  const entry = `name ${name.normalize("NFKC").toLowerCase().replace(/\s+/g, " ").trim()}`;
  /** @returns {Record<string, string | undefined>} */
  const unanswered = () => store.read("joining") ?? {};
  /** @param {string} [key] */
  const keep = (key) => store.write("joining", { ...unanswered(), [entry]: key });
  const key = String(unanswered()[entry]).match(/^[0-9a-f]{32}$/)?.[0] ?? retryKey();
  keep(key);
  /** @type {{name: string, token: string, recovery_code: string}} */
  const made = await request("POST", "players", { name, retry_key: key });
  setAccount({ name: made.name, token: made.token, code: made.recovery_code });
  keep(undefined);
  input("nickname").value = "";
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

function renew() {
  amend({ renewing: account()?.renewing ?? retryKey() });
  return settleCode();
}

/** Fetches a new code that has been asked for. Until then, the old one may or may not be good. */
export async function settleCode() {
  const key = account()?.renewing;
  if (!key) return;
  /** @type {{recovery_code: string}} */
  const { recovery_code: code } = await request("POST", "me/recovery-code", { retry_key: key });
  if (account()?.renewing === key) amend({ code, renewing: undefined });
}

async function signOut() {
  await settleCode();
  if (confirmed("sign-out")) await leave("POST", "me/sign-out");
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
