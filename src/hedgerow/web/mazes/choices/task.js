// Joins the panel of tasks to the mazes page. It is fetched when a task is first wanted.

import { byId, element } from "../../shared/dom.js";
import { language, say } from "../../shared/language.js";
import * as panel from "../../tasks/panel.js";
import { engine } from "../engine.js";
import { drawForm } from "../sheet/shown.js";
import { followTask } from "./form.js";
import * as picker from "./picker.js";

/** @typedef {{problem: string, nearest: picker.Options}} Clash */

const levels = byId("task-level", HTMLSelectElement);
const USUAL_LEVEL = 3;
let isStarted = false;

/** Within a turn of the page's queue, so never twice at once. */
export async function start() {
  if (isStarted) return;
  await panel.startPanel(changed);
  isStarted = true;
  for (const level of [1, 2, 3, 4, 5]) {
    const isUsual = level === USUAL_LEVEL;
    levels.add(new Option("", isUsual ? "" : String(level), isUsual, isUsual));
    say(levels.options[level - 1], `task.level.${level}`);
  }
  levels.addEventListener("change", () => changed(false));
}

export async function openTasks() {
  await start();
  element("tasks").hidden = false;
  const tiles = element("task-kinds");
  const tile = tiles.querySelector("input:checked") ?? tiles.querySelector("input");
  /** @type {HTMLElement} */ (tile).focus({ preventScroll: true });
  element("tasks").scrollIntoView({ block: "nearest" });
}

/** @param {boolean} isTyping */
function changed(isTyping) {
  const hadTask = Boolean(picker.task);
  setTask();
  if (!picker.task) element("to-tasks").focus({ preventScroll: true });
  if (!hadTask && !picker.task) return;
  followTask(hadTask);
  if (isTyping) picker.startWaiting();
  else drawForm();
}

function setTask() {
  const choices = panel.read();
  picker.setTask(choices && { ...choices, challenge: levels.value });
  element("tasks").hidden = !choices;
  say(byId("ages", HTMLSelectElement).options[0], choices ? "task.ages" : "ages.none");
}

/**
 * Sets the controls to the task of a maze that was found, or to none.
 * @param {picker.Options} options of its recipe. The panel has been started
 */
export async function fillTask(options) {
  const [headings, typed] = [panel.headings(), panel.questions()];
  panel.write(await engine.call("bridge.tasks", "choices_of", options, headings, typed));
  const isOwn = options.task || options.questions;
  levels.value = isOwn && options.challenge !== String(USUAL_LEVEL) && options.challenge || "";
  setTask();
}

/**
 * @param {panel.Choices} choices
 * @returns {Promise<picker.Options | undefined>} nothing if one of the panel's fields tells why
 */
export async function fieldsOf({ challenge, ...choices }) {
  /** @type {{options: panel.Options} | panel.Refusal} */
  const answer = await engine.call("bridge.tasks", "options_of", choices);
  panel.tellOf("problem" in answer ? answer : undefined);
  if ("options" in answer) return { ...answer.options, ...challenge && { challenge }, language };
}

/**
 * Puts labels that would be too small down to the size, the scene or one text, in that order.
 * @param {import("./form.js").Wish} wish
 * @param {string} [text] the one that cannot fit, if the engine knows
 * @returns {Promise<Clash | undefined>} nothing if the box of questions tells why
 */
export async function explainLabels({ fields, task }, text) {
  if (fields.width) return { problem: "labels", nearest: { size: "medium" } };
  if (fields.scene) return { problem: "labels.scene", nearest: { scene: "" } };
  if (!(task?.questions && text)) return { problem: "labels.sheet", nearest: {} };
  panel.tellOf(await engine.call("bridge.tasks", "unfit", task.questions, text));
}

/**
 * A foot has no room for her questions, so they are taken from their box.
 * @param {string} caption
 * @returns {Promise<import("../sheet/finding.js").Found>}
 */
export async function findWithQuestions(caption) {
  await start();
  return engine.call("bridge.form", "find", caption, 0, `${panel.questions()}\n`);
}
