// Brings a maze back from a caption, a link or a file, and sets every choice to match.

import * as dom from "../../shared/dom.js";
import { PythonError } from "../../shared/engine.js";
import { say } from "../../shared/language.js";
import { readPasted } from "../../shared/links.js";
import { engine } from "../engine.js";
import * as address from "./address.js";
import { change, fragment, settle, show, view } from "./shown.js";
import * as form from "../choices/form.js";
import { fromParameters } from "../choices/looks.js";
import * as picker from "../choices/picker.js";

/**
 * @typedef {{recipe: string, number: number}} Maze with the number of its outline, if any
 * @typedef {Maze | {problem: string, word?: string, option?: string,
 *   lines?: number, blanks?: Record<string, string>}} Found
 * @typedef {ReturnType<typeof form.laterFill>} Fill
 */

const { element, input } = dom;

export function startFinding() {
  const findSheet = () => bringBack("caption", findCaption);
  dom.onSubmit("find", findSheet);
  input("caption").addEventListener("input", () => {
    element("lost-outline").hidden = true;
    input("lost-word").value = input("lost-picture").value = "";
  });
  input("lost-word").addEventListener("input", () => input("lost-picture").value = "");
  input("lost-picture").addEventListener("change", findSheet);
  input("saved").addEventListener("change", () => {
    const file = input("saved").files?.[0];
    if (file) bringBack("saved", () => openFile(file).finally(() => input("saved").value = ""));
  });
  addEventListener("hashchange", ({ newURL }) => {
    // A maze that was being drawn may have written its own address since.
    const [fill, link] = [form.laterFill(), address.read(new URL(newURL))];
    change(() => followLink(link, fill, () => address.write(fragment())));
  });
}

/**
 * @param {{text: string, parameters: URLSearchParams}} link
 * @param {Fill} fill
 * @param {() => unknown} otherwise what to do if the address names no maze
 */
export async function followLink({ text, parameters }, fill, otherwise) {
  /** @type {Found} */
  const answer = text ? await engine.call("bridge.form", "find", text) : { problem: "" };
  if ("problem" in answer) {
    await otherwise();
    const key = { size: "size", cut: "cut", lost: "cut" }[answer.problem] ?? "unreadable";
    if (text) say(element("notice"), `link.${key}`);
  } else {
    // At the start, a title may be typed already.
    if (view || String(parameters)) await fromParameters(parameters);
    if (await adopt(answer, fill, false, parameters.get("ages"))) return;
    await otherwise();
    say(element("notice"), "link.labels");
  }
}

/**
 * @param {Maze} maze
 * @param {Fill} fill
 * @param {boolean} isSought whether the user asked for this very sheet
 * @param {string | null} ages those of its link
 * @returns {Promise<boolean>} false if the sheet has no room for its task
 */
async function adopt({ recipe, number }, fill, isSought, ages = null) {
  const hasTask = /\/(task|questions)=/.test(recipe);
  const tasks = (hasTask || !element("tasks").hidden) && await import("../choices/task.js");
  if (tasks) await tasks.start();
  if (!await show(recipe)) return false;
  settle();
  if (tasks) await tasks.fillTask(view.options);
  picker.fill(hasTask ? { scene: view.options.scene ?? "" } : view.options, view.word);
  if (view.options.mask || view.word) {
    (await import("../outlines/outline.js")).borrow(number, view.word);
  }
  fill(view, true);
  if (form.resumeAge(ages)) {
    picker.resumeAge(await engine.call("bridge.form", "without_age", view.recipe, ages));
  }
  form.noteFound(view.recipe, isSought);
  address.write(fragment());
  return true;
}

/**
 * @param {string} id of the field that the user asked in
 * @param {() => Promise<Found>} ask
 */
function bringBack(id, ask) {
  const fill = form.laterFill();
  change(async () => {
    const answer = await ask();
    if ("problem" in answer) {
      const { problem, blanks } = answer;
      dom.complain(id, problem.includes(".") ? problem : `${id}.${problem}`, blanks);
      return dom.bringIntoView(element(`${id}-error`));
    }
    dom.complain(id, "");
    const looks = id === "caption" ? pastedLooks() : undefined;
    if (looks) await fromParameters(looks);
    if (!await adopt(answer, fill, true, looks?.get("ages"))) {
      return dom.complain(id, "found.labels");
    }
    dom.bringIntoView(element("art"), element("paper"));
  });
}

/** What a copied link or recipe has beside its maze. A caption has no looks, and changes none. */
function pastedLooks() {
  const text = input("caption").value;
  return /&[a-z-]+=[^#]*$/.test(text) ? readPasted(text).parameters : undefined;
}

/**
 * Paper has no room for the cells of a word or a picture. They are made again from the caption's
 * word, or from what the user gives when asked, and the engine checks them against its digits.
 * @returns {Promise<Found>}
 */
async function findCaption() {
  const text = input("caption").value;
  /** @type {Found} */
  let answer = await engine.call("bridge.form", "find", text);
  if ("problem" in answer && answer.problem === "questions") {
    return (await import("../choices/task.js")).findWithQuestions(text);
  }
  if (!("word" in answer)) return answer;
  const source = input("lost-picture").files?.[0] ?? (input("lost-word").value || answer.word);
  if (source) {
    const { readOutline } = await import("../outlines/outline.js");
    // A caption does not tell in which way its picture was read, or its word was drawn.
    let isRead = false;
    /** @type {form.Fields} */
    const fields = answer.lines ? { lines: String(answer.lines) } : {};
    const isMask = answer.option === "mask" && source instanceof File;
    for (const isOtherWay of isMask ? [true] : [false, true]) {
      const read = await readOutline(source, isOtherWay, fields);
      if ("number" in read) answer = await engine.call("bridge.form", "find", text, read.number);
      else if (!isRead) answer = read;
      isRead ||= "number" in read;
      if ("recipe" in answer) break;
    }
    if (typeof source === "string") input("lost-word").value = source;
  }
  element("lost-outline").hidden = !("problem" in answer);
  return answer;
}

/**
 * @param {File} file
 * @returns {Promise<Found>}
 */
async function openFile(file) {
  const data = await dom.readText(file).then(JSON.parse).catch(() => null);
  try {
    return await engine.call("bridge.form", "open_file", { ...data });
  } catch (error) {
    // A RangeError comes from data that is nested too deeply to be sent.
    if (error instanceof PythonError || error instanceof RangeError) {
      return { problem: "unreadable" };
    }
    throw error;
  }
}
