// The list of chapters. Each has a copy of one template, whose controls are named as its keys are.

import { byId, element, onClick } from "../shared/dom.js";
import { say, t, translate } from "../shared/language.js";
import { chaptersOf, countOf, merged, withChapters, without } from "./chapters.js";
import { withChapterValue, withSpec } from "./edits.js";
import { agesIn, continues, show, showAges, valueOf } from "./form.js";
import { withBook } from "./planning.js";
import { change, follow, state } from "./state.js";

/** @typedef {import("./chapters.js").Chapter} Chapter */

const KEYS = ["title", "count", "theme", "task"];
const NEW_COUNT = 10;

const list = element("chapter-list");

export function startChapters() {
  onClick("add-chapter", () =>
    rearrange("chapter.added", (chapters) => {
      chapters.push({ title: t("chapter.new", { number: chapters.length + 1 }), count: NEW_COUNT });
      return chapters.length;
    }, "title"));
  follow(showChapters);
  showChapters();
}

/** @param {string[]} titles as the book has them, so with those of our own stages */
export function showTitles(titles) {
  for (const [at, field] of [...list.querySelectorAll("[name=title]")].entries()) {
    field.setAttribute("placeholder", titles[at] ?? "");
  }
}

function showChapters() {
  const chapters = Array.isArray(state.spec.chapter) ? state.spec.chapter : [];
  while (list.children.length > chapters.length) list.lastElementChild?.remove();
  while (list.children.length < chapters.length) list.append(newCard(list.children.length));
  for (const [at, chapter] of chapters.entries()) {
    /** @type {Chapter} */
    const values = { ...chapter, count: countOf(chapter ?? {}) };
    if (values.questions) values.task = "questions";
    for (const key of KEYS) show(control(at, key), values[key]);
    showAges(agesOf(at), values.ages);
    control(at, "up").toggleAttribute("disabled", at === 0);
    control(at, "down").toggleAttribute("disabled", at === chapters.length - 1);
  }
}

/** @param {number} at */
function newCard(at) {
  const card = document.createElement("div");
  const { innerHTML } = byId("chapter", HTMLTemplateElement);
  card.innerHTML = innerHTML.replaceAll("chapter-0", `chapter-${at + 1}`);
  say(/** @type {HTMLElement} */ (card.querySelector("legend")), "chapter.new", { number: at + 1 });
  translate(card);
  card.addEventListener("input", (event) => {
    const field = /** @type {HTMLSelectElement} */ (event.target);
    const key = KEYS.includes(field.name) ? field.name : "ages";
    const value = key === "ages" ? agesIn(agesOf(at), field) : valueOf(field);
    const old = chaptersOf(state.spec)[at][key] ?? "";
    if (value === old) return;
    change(withChapterValue(state, at, key, value), "chapter.edited", continues(event, old, value));
  });
  card.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLButtonElement)) return;
    const to = at + ({ up: -1, down: 1 }[target.name] ?? 0);
    rearrange(to === at ? "chapter.removed" : "chapter.moved", (chapters) => {
      const [taken] = chapters.splice(at, 1);
      if (to !== at) chapters.splice(to, 0, taken);
      // Without its last chapter, a book keeps that one's mazes.
      else if (!chapters.length) chapters.push(without(taken, ["title", "stage"]));
      return to + 1;
    }, target.name);
  });
  return card;
}

/**
 * @param {string} edited
 * @param {(chapters: Chapter[]) => number} edit changes the list, and gives the chapter's number
 * @param {string} focused the name of the control that she goes on with
 */
async function rearrange(edited, edit, focused) {
  // Planning gives each chapter its length. A book that is refused can still be mended here.
  await withBook(() => {}).catch(() => {});
  const { spec } = state;
  const chapters = [...spec.chapter ?? [merged({ mazes: spec.mazes, count: spec.count })]];
  const number = edit(chapters);
  const isUndivided = edited === "chapter.removed" && spec.chapter?.length === 1;
  const next = isUndivided
    ? { ...without(spec, ["chapter"]), ...chapters[0] }
    : withChapters(spec, chapters);
  change(withSpec(state, next, number), edited);
  const card = list.children[Math.min(number, list.children.length) - 1];
  const wanted = card?.querySelector(`[name=${focused}]:enabled`) ?? card?.querySelector("input");
  (wanted instanceof HTMLElement ? wanted : element("add-chapter")).focus();
}

/**
 * @param {number} at
 * @param {string} name
 */
const control = (at, name) => element(`chapter-${at + 1}-${name}`);

/** @param {number} at */
function agesOf(at) {
  return ["youngest", "oldest"].map((name) => byId(`chapter-${at + 1}-${name}`, HTMLSelectElement));
}
