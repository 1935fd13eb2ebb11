// Says why a book cannot be made, at the field that can put it right.

import { bringIntoView, complain, element } from "../shared/dom.js";
import { say } from "../shared/language.js";
import { withValue } from "./edits.js";
import { controls } from "./form.js";
import { Refusal } from "./book-engine.js";
import { change, state } from "./state.js";

/** @typedef {import("../shared/language.js").Blanks} Blanks */

/** @type {Record<string, string>} The problems that have a text of their own, with their fields. */
const FIELDS = { short: "count", long: "count", length: "count", trim: "trim" };

const offer = element("nearest");
/** The id of the field that has the message. "notice" stands for none. */
let told = "notice";
let lastCause = "";

/**
 * @param {unknown} error anything but a refusal is taken for a lost connection
 * @param {boolean} [insists] whether to scroll to a message that is there already
 */
export function tell(error, insists = false) {
  if (!(error instanceof Refusal)) console.error(error);
  if (error instanceof Refusal && error.problem === "lacking") {
    // The field names the files already.
    put("notice", "");
    return bringIntoView(element(error.nearest.key), messageOf(error.nearest.key));
  }
  const [id, key, blanks] = error instanceof Refusal ? worded(error) : ["notice", "trouble", {}];
  const isNew = put(id, key, blanks);
  const nearest = error instanceof Refusal && id === FIELDS[error.problem] && error.nearest[id];
  if (nearest) {
    say(offer, `nearest.${id}`, blanks);
    offer.onclick = () => change(withValue(state, id, Number(nearest) || nearest), id);
    messageOf(id).after(offer);
    offer.hidden = false;
  }
  if (isNew || insists) bringIntoView(element(id), nearest ? offer : messageOf(id));
}

/**
 * For a book that can be made.
 * @param {string} [fault] why its printer would still reject it
 */
export function tellFault(fault) {
  if (!fault) return void put("notice", "");
  const id = FIELDS[fault];
  if (put(id, `note.${fault}`)) bringIntoView(element(id), messageOf(id));
}

/**
 * Shows a message in place of the last one.
 * @param {string} id
 * @param {string} key
 * @param {Blanks} [blanks]
 * @returns {boolean} whether it is new
 */
function put(id, key, blanks) {
  const isNew = messageOf(id).dataset.t !== key;
  if (told !== id && told !== "notice" && document.getElementById(told)) complain(told, "");
  say(element("notice"), id === "notice" ? key : "", blanks);
  if (id !== "notice") complain(id, key, blanks);
  told = id;
  offer.hidden = true;
  return isNew;
}

/** @param {string} id */
function messageOf(id) {
  return element(id === "notice" ? id : `${id}-error`);
}

/**
 * The id of a refusal's field, the key of its text, and that text's blanks.
 * @param {Refusal} refusal
 * @returns {[string, string, Blanks]}
 */
function worded({ problem, nearest, message: cause }) {
  if (problem === "letters") return ["notice", "refused.letters", nearest];
  const own = document.getElementById(`chapter-${nearest.chapter}-${nearest.field}`);
  if (own?.dataset.most && problem === "value") {
    const key = nearest.field === "count" ? "refused.count" : "refused.most";
    return [own.id, key, { most: own.dataset.most }];
  }
  if (nearest.chapter) return ["notice", "refused.other", { cause }];
  const visible = controls.filter((control) => !control.closest("[hidden]"));
  const shown = [...visible.map(({ id }) => id), "youngest", "oldest"];
  const holder = shown.find((id) => String(state.spec[id] ?? "").includes(nearest.text));
  // What no one value explains is put down to the edit after which it first came.
  const edited = cause === lastCause && document.getElementById(`${told}-error`)?.dataset.t
    ? told
    : state.edited;
  lastCause = cause;
  const suspects = [FIELDS[problem], nearest.field, nearest.text && holder, edited];
  const id = suspects.find((one) => one && shown.includes(one)) ?? "notice";
  const most = Number(element(id).dataset.most);
  const isLong = problem === "value" && [...String(state.spec[id])].length > most;
  return [id, isLong ? "refused.most" : keyOf(problem, nearest), { ...nearest, cause, most }];
}

/**
 * The key of a refusal's text. The engine's own English stands in where there is none.
 * @param {string} problem
 * @param {Record<string, string>} nearest
 */
export function keyOf(problem, { field }) {
  const name = problem === "value" ? field : problem;
  const known = problem === "value"
    ? ["count", "sheet", "isbn", "version"]
    : [...Object.keys(FIELDS), "text", "letter"];
  return `refused.${known.includes(name) ? name : "other"}`;
}
