// The player's nickname: taking one, moving it to another device, changing it and deleting it.

import {
  bringIntoView,
  byId,
  complain,
  element,
  input,
  onClick,
  onSubmit,
} from "../../shared/dom.js";
import { say, t, translate } from "../../shared/language.js";
import { request } from "./api.js";
import { account, amend, forgetLapsed, lapse, lapsed, setAccount } from "./credentials.js";
import { clearAway, isRacing, sendResults } from "./ranked.js";
import { Refused } from "./refused.js";
import * as store from "../state/store.js";

/** @typedef {import("./credentials.js").Account} Account */

const FIELDS = ["nickname", "recovery", "new-name"];

let working = false;

/**
 * Does one thing with the service at a time, and tells of a refusal.
 * @param {() => Promise<unknown>} work
 * @param {string} [field] the one that a refusal is about
 */
export async function askService(work, field) {
  if (working) return;
  working = true;
  clearRefusals();
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    // The offer of the kept code says it better.
    if (error.code === "signed-out" && lapsed().length) return;
    const key = t(`refused.${error.code}`) ? `refused.${error.code}` : "trouble";
    if (!field || error.code === "signed-out") {
      say(element("rankings-error"), key);
      return bringIntoView(element("rankings-error"));
    }
    complain(field, error.code === "invalid" ? `refused.${element(field).dataset.bad}` : key);
    element(field).focus();
  } finally {
    working = false;
  }
}

export function clearRefusals() {
  for (const name of FIELDS) complain(name, "");
  say(element("rankings-error"), "");
}

export function startAccount() {
  onSubmit("joining", () => askService(join, "nickname"));
  onSubmit("recovering", () => askService(recover, "recovery"));
  onSubmit("renaming", () => askService(rename, "new-name"));
  onClick("renew", () => confirmed("renew") && askService(renew));
  onClick("sign-out", () => askService(signOut));
  onClick("noted", () => {
    element("welcome").hidden = true;
    element("ranked-size").focus();
  });
  onClick("delete", () => confirmed("delete") && askService(() => leave(true)));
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
  element("lapsed").replaceChildren(...lapsed().map(offer));
}

/**
 * The way back into a lapsed account.
 * @param {Account} old
 */
function offer(old) {
  const box = document.importNode(byId("lapsed-account", HTMLTemplateElement).content, true);
  const [name, about, code, again, forget] = /** @type {NodeListOf<HTMLElement>} */ (
    box.querySelectorAll("bdi, [role=status], code, button")
  );
  translate(box);
  name.textContent = old.name;
  code.textContent = old.code;
  say(about, old.unknown ? "lapsed.unknown" : "lapsed.about");
  again.onclick = () => askService(() => comeBack(old));
  forget.onclick = () => {
    if (confirm(t("lapsed.forget.sure"))) forgetLapsed((other) => other.code === old.code);
  };
  return box;
}

/**
 * The old token is tried first: if the fault was the server's it is good again, whatever has
 * become of the code.
 * @param {Account} old
 */
async function comeBack({ unknown: _, ...old }) {
  try {
    await request("GET", "me", undefined, old.token);
    forgetLapsed(({ code }) => code === old.code);
    return setAccount(old);
  } catch (error) {
    if (!(error instanceof Refused && error.code === "signed-out")) throw error;
  }
  try {
    await signIn(old.code);
  } catch (error) {
    if (!(error instanceof Refused && error.code === "bad-code")) throw error;
    lapse({ ...old, unknown: true });
  }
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
  await signIn(input("recovery").value.trim());
  input("recovery").value = "";
}

/** @param {string} code */
async function signIn(code) {
  /** @type {{name: string, token: string}} */
  const device = await request("POST", "devices", { recovery_code: code });
  forgetLapsed((old) => old.code === code || old.name === device.name);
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
  if (confirmed(isRacing() ? "sign-out.racing" : "sign-out")) await leave(false);
}

/** @param {boolean} forGood whether to delete the player, and not only to sign out */
async function leave(forGood) {
  await sendResults();
  await (forGood ? request("DELETE", "me") : request("POST", "me/sign-out"));
  setAccount(null);
  await clearAway(forGood);
  element("nickname").focus();
}
