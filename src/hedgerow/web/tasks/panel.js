// The choice of a task, which a page puts into its #tasks when it is first wanted. The markup, the
// styles and the texts come only then.

import { fetchFile } from "../shared/fetching.js";
import { addressOf } from "../shared/site.js";
import { complain, element, input, onClick, readText } from "../shared/dom.js";
import { addWords, language, t, translate } from "../shared/language.js";

/**
 * @typedef {Record<string, string>} Choices the values of one task's controls, by their names
 * @typedef {{task?: string, questions?: string}} Options as a recipe has them
 * @typedef {{problem: string, field: string, blanks: Record<string, string>}} Refusal
 */

const PAUSE = 400; // In milliseconds, after the last key.
const FIELDS = ["first", "last", "words", "questions"];
/** The chip that stands for all the usual tables. */
const MIXED = "mixed";

/**
 * @param {(isTyping: boolean) => void} changed told of each key at once, and again after a pause
 */
export async function startPanel(changed) {
  const response = await fetchFile("tasks/panel.json");
  const { markup, texts } = await response.json();
  const styles = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: addressOf("tasks/panel.css"),
  });
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(styles, { onload, onerror }));
  });
  addWords(texts);
  element("tasks").innerHTML = markup;
  translate(element("tasks"));
  write({ kind: "", top: "20", tables: MIXED, letters: language });
  listen(changed);
}

/** @param {(isTyping: boolean) => void} changed */
function listen(changed) {
  let typing = 0;
  const tell = (isTyping = false) => {
    clearTimeout(typing);
    if (isTyping) typing = setTimeout(tell, PAUSE);
    refresh();
    changed(isTyping);
  };
  element("tasks").addEventListener("input", ({ target }) => {
    const { name, value, type } = /** @type {HTMLInputElement} */ (target);
    if (name === "tables") {
      const own = valueOf(name).split(",").filter((table) => table !== MIXED);
      write({ tables: value !== MIXED && own.join(",") || MIXED });
    }
    if (name) tell(type.startsWith("text"));
  });
  onClick("no-task", () => {
    write({ kind: "" });
    tell();
  });
  onClick("task-choose", () => input("task-file").click());
  input("task-file").addEventListener("change", async () => {
    const file = input("task-file").files?.[0];
    if (!file) return;
    const text = await readText(file).catch(() => "");
    input("task-file").value = ""; // Choosing the same file again would go unnoticed.
    if (!text.trim() || text.includes("\0")) return complain("task-questions", "task.bad.file");
    write({ questions: text });
    tell();
  });
  new MutationObserver(() => {
    const before = JSON.stringify(read());
    refresh();
    if (JSON.stringify(read()) !== before) tell(); // An example is in the page's language.
  }).observe(document.documentElement, { attributeFilter: ["lang"] });
}

/** @returns {Choices | undefined} nothing if no task is chosen. An empty text is its example */
export function read() {
  if (!valueOf("kind")) return;
  const names = controls().filter((one) => !one.closest("[data-for-task][hidden]"));
  const choices = Object.fromEntries(names.map(({ name }) => [name, plain(valueOf(name))]));
  for (const name of ["words", "questions"].filter((name) => choices[name]?.trim() === "")) {
    choices[name] = controls(name)[0].placeholder;
  }
  return choices;
}

/** @param {Choices} choices only these change */
export function write(choices) {
  for (const [name, value] of Object.entries(choices)) {
    const [first] = controls(name);
    if (!isChip(first)) {
      if (first instanceof HTMLSelectElement) offer(name, value);
      first.value = value;
      continue;
    }
    const values = value.split(",").filter(Boolean);
    for (const one of values) offer(name, one);
    for (const chip of controls(name)) chip.checked = values.includes(chip.value);
  }
  if ("kind" in choices) tellOf();
  refresh();
}

/**
 * Shows why the engine refused the choices, beside the field that can put it right.
 * @param {Refusal} [refusal] none takes the message away
 */
export function tellOf(refusal) {
  for (const field of FIELDS.filter((field) => field !== refusal?.field)) {
    complain(`task-${field}`, "");
  }
  if (!refusal) return;
  const { problem, field, blanks } = refusal;
  // Her text may run in the other direction than the message.
  const text = `\u2068${[...blanks.text ?? ""].slice(0, 60).join("")}\u2069`;
  complain(`task-${field}`, `task.bad.${problem}`, { ...blanks, text });
}

/** Those of a table of questions, which keep its first row from being taken for a header. */
export function headings() {
  return [t("task.question"), t("task.answer")];
}

/** All that stands in the box of questions, whichever task is chosen. */
export function questions() {
  return plain(valueOf("questions"));
}

/**
 * The engine knows only ASCII's spaces in a browser, and cannot join an accent to its letter.
 * @param {string} text
 */
function plain(text) {
  return text.normalize().replace(/[^\S\t\n\ufeff]/g, " ").replace(/\p{Cs}/gu, "\ufffd");
}

function refresh() {
  for (const part of element("tasks").querySelectorAll("[data-for-task]")) {
    const kinds = part.getAttribute("data-for-task")?.split(" ");
    part.toggleAttribute("hidden", !kinds?.includes(valueOf("kind")));
  }
  for (const field of controls().filter(({ dataset }) => dataset.example)) {
    field.placeholder = t(field.dataset.example ?? "");
  }
}

/**
 * A link may have any number that the engine takes, and the list or the chips gain it.
 * @param {string} name
 * @param {string} value
 */
function offer(name, value) {
  const model = /** @type {HTMLElement} */ (controls(name).at(-1));
  if (model instanceof HTMLSelectElement) {
    if (![...model.options].some((one) => one.value === value)) model.add(new Option(value));
  } else if (!controls(name).some((chip) => chip.value === value)) {
    const chip = /** @type {Element} */ (model.parentElement?.cloneNode(true));
    const [box, label] = /** @type {HTMLInputElement[]} */ ([...chip.children]);
    box.value = label.textContent = value;
    model.parentElement?.after(chip);
  }
}

/** @param {string} name that of several chips is the values of those that are on */
function valueOf(name) {
  const given = controls(name).filter((one) => one.checked || !isChip(one));
  return given.map(({ value }) => value).join(",");
}

/** @param {HTMLInputElement} control */
function isChip(control) {
  return ["radio", "checkbox"].includes(control.type);
}

/** @param {string} [name] */
function controls(name) {
  const found = element("tasks").querySelectorAll(name ? `[name=${name}]` : "[name]");
  return /** @type {HTMLInputElement[]} */ ([...found]);
}
