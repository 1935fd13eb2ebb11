// Small helpers for the DOM that both pages use.

import { say } from "./language.js";

/**
 * The element with this id, which must be of this kind.
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function byId(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`#${id} is not a ${kind.name}`);
  return found;
}

/** @param {string} id */
export const element = (id) => byId(id, HTMLElement);

/** @param {string} id */
export const input = (id) => byId(id, HTMLInputElement);

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onClick(id, action) {
  element(id).addEventListener("click", action);
}

/**
 * @param {string} id
 * @param {() => unknown} action
 */
export function onSubmit(id, action) {
  element(id).addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Puts a message into #<id>-error beside a field, or with an empty key takes it away.
 * A new message is brought into view, and the focus stays where it is.
 * @param {string} id
 * @param {string} key
 * @param {import("./language.js").Blanks} [blanks]
 */
export function complain(id, key, blanks) {
  const message = element(`${id}-error`);
  const isNew = key !== "" && key !== message.dataset.t;
  say(message, key, blanks);
  element(id).setAttribute("aria-invalid", String(key !== ""));
  if (isNew) bringIntoView(element(id), message);
}

/**
 * Moves to the first field that has a complaint, for a button that can do nothing meanwhile.
 * @param {string} [within] a selector for the parts of the page whose fields count
 * @returns {boolean} false if there is none
 */
export function goToComplaint(within = "body") {
  const fields = document.querySelectorAll(`:is(${within}) [aria-invalid=true]`);
  const field = [...fields].find((one) => !one.closest("[hidden]"));
  if (!field) return false;
  bringIntoView(field, element(`${field.id}-error`));
  element(field.id).focus({ preventScroll: true });
  return true;
}

/**
 * Unfolds these elements, and scrolls no further than it must. If not all fit, the last one shows.
 * @param {...Element} parts
 */
export function bringIntoView(...parts) {
  for (const part of parts) {
    for (
      let fold = part.closest("details");
      fold;
      fold = fold.parentElement?.closest("details") ?? null
    ) {
      fold.open = true;
    }
    part.scrollIntoView({ block: "nearest" });
  }
}

/**
 * Puts files into a field, as if the user had chosen them there, or empties it. No event follows.
 * @param {string} id
 * @param {...File} files
 */
export function setFile(id, ...files) {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  input(id).files = transfer.files;
}

/**
 * Says that the page could not start.
 * @param {unknown} error
 */
export function showFailure(error) {
  console.error(error);
  element("starting").hidden = true;
  element("failure").classList.remove("pending");
}

/**
 * Fills a table's body with text, and hides the table if there is none.
 * @param {string} id
 * @param {(string | number)[][]} rows
 */
export function fillTable(id, rows) {
  const table = byId(id, HTMLTableElement);
  table.hidden = rows.length === 0;
  table.tBodies[0].replaceChildren();
  return rows.map((values) => {
    const row = table.tBodies[0].insertRow();
    for (const value of values) row.insertCell().textContent = String(value);
    return row;
  });
}

/**
 * @param {Blob} blob
 * @param {string} name
 */
export function download(blob, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * Text as editors save it: UTF-8, or whatever a byte order mark says. Fails on anything else.
 * @param {Blob} file
 */
export async function readText(file) {
  if (file.size > 5_000_000) throw new RangeError("No file of ours is that large.");
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 0xff: "utf-16le", 0xfe: "utf-16be" }[bytes[0]] ?? "utf-8";
  return new TextDecoder(encoding, { fatal: true }).decode(bytes);
}

/**
 * Copies the text of a visible field. If that fails, the text stays selected for the user to copy.
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 * @returns {Promise<boolean>}
 */
export async function copyFrom(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // A page served over plain HTTP has no navigator.clipboard.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/**
 * A number from low to high, both included.
 * @param {number} low
 * @param {number} high
 */
export function randomBetween(low, high) {
  return low + Math.floor(Math.random() * (high - low + 1));
}

/** What follows the # in the page's address. */
export function fragment() {
  try {
    return decodeURIComponent(location.hash.slice(1));
  } catch {
    return location.hash.slice(1);
  }
}

export function dropFragment() {
  if (location.hash) history.replaceState(null, "", location.pathname + location.search);
}
