// The page's language. Elements name their text in data-t, and their label in data-t-label.

import { pageAt } from "./site.js";

/** @typedef {Record<string, string | number>} Blanks */

/** @type {Record<string, Record<string, string>>} */
let words = {};

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE|CR|GT|PA|DO|PR|SV|NI)\b/i;

export let language = "en";

/**
 * Chooses the language, puts its texts into the page, and wires up the switch.
 * @param {() => void} onSwitch
 * @param {string} [usual] the user's earlier choice, which only ?lang= overrides
 */
export function startLanguage(onSwitch, usual) {
  const select = switcher();
  const tags = [...select.options].map((option) => option.value);
  language = [new URLSearchParams(location.search).get("lang"), usual, ...navigator.languages]
    .map((tag) => tag?.toLowerCase().split(/[-_]/)[0] ?? "")
    .find((tag) => tags.includes(tag)) ?? "en";
  words = JSON.parse(document.getElementById("words")?.textContent ?? "{}");
  select.value = language;
  select.addEventListener("change", () => {
    language = select.value;
    const address = new URL(location.href);
    address.searchParams.set("lang", language);
    history.replaceState(null, "", address);
    translatePage();
    onSwitch();
  });
  translatePage();
}

/** @param {typeof words} more those of a part of the page that comes later */
export function addWords(more) {
  for (const tag in words) Object.assign(words[tag], more[tag]);
}

/**
 * The text for a key. A {blank} that is not given is a data attribute of the body.
 * @param {string} key
 * @param {Blanks} [blanks]
 */
export function t(key, blanks = {}) {
  return (words[language]?.[key] ?? "").replace(
    /\{(\w+)\}/g,
    (_, name) => String(blanks[name] ?? document.body.dataset[name]),
  );
}

/**
 * Sets an element's text so that it follows a later switch of language. An empty key clears it.
 * @param {HTMLElement} target
 * @param {string} key
 * @param {Blanks} [blanks]
 */
export function say(target, key, blanks = {}) {
  target.dataset.t = key;
  target.dataset.blanks = JSON.stringify(blanks);
  target.textContent = t(key, blanks);
}

/** Keeps a size or a file's name from being turned round in an Arabic sentence. */
export function isolated(/** @type {string} */ text) {
  return `\u2066${text}\u2069`;
}

/** @param {string[]} names */
export function listed(names) {
  return names.map(isolated).join(t("comma"));
}

/**
 * The address of another page. A language that was chosen here goes along.
 * @param {string} path
 */
export function withLanguage(path) {
  const page = pageAt(path);
  if (!location.search.includes("lang=")) return page;
  return `${page}${page.includes("?") ? "&" : "?"}lang=${language}`;
}

/** Whether the user's country prints on Letter paper, and not on A4. */
export function usesLetter() {
  return LETTER_COUNTRIES.test(navigator.language);
}

/** The list of the engine's languages. Each entry tells its direction. */
function switcher() {
  return /** @type {HTMLSelectElement} */ (document.querySelector("[data-switcher], #language"));
}

function translatePage() {
  document.documentElement.lang = language;
  document.documentElement.dir = switcher().selectedOptions[0].dataset.dir ?? "";
  translate(document);
}

/** @param {ParentNode} part */
export function translate(part) {
  for (const target of part.querySelectorAll("[data-t]")) {
    const blanks = JSON.parse(target.getAttribute("data-blanks") ?? "{}");
    const text = t(target.getAttribute("data-t") ?? "", blanks);
    if (target.textContent !== text) target.textContent = text; // Or it would be laid out again.
  }
  for (const target of part.querySelectorAll("[data-t-label]")) {
    target.setAttribute("aria-label", t(target.getAttribute("data-t-label") ?? ""));
  }
}
