// Joins the panel of tasks to the book page. It is fetched when a task is first wanted.

import { goToComplaint } from "../shared/dom.js";
import * as panel from "../tasks/panel.js";
import { newEngine } from "./book-engine.js";
import { withValue } from "./edits.js";
import { change, follow, state } from "./state.js";

/** One of its own, since the preview's may be busy with a book. */
const engine = newEngine();
/** The task of the spec that the panel last showed or gave. */
let shown = JSON.stringify([undefined, undefined]);
/** Whether the panel holds a choice that the spec lacks: one that is being typed, or is refused. */
let isAhead = false;

export async function startTask() {
  await panel.startPanel((isTyping) => {
    isAhead = true;
    if (!isTyping) edit();
  });
  follow(show);
  await show();
}

/** Puts the panel's choice into the spec now. If it cannot, it moves to the field that tells why. */
export async function takeChoice() {
  if (isAhead) await edit();
  if (isAhead) goToComplaint("#tasks");
  return !isAhead;
}

function taskOfSpec() {
  return JSON.stringify([state.spec.task, state.spec.questions]);
}

async function edit() {
  const choices = panel.read();
  /** @type {{options: panel.Options, rows?: string[][]} | panel.Refusal} */
  const answer = choices
    ? await engine.call("bridge.tasks", "options_of", choices)
    : { options: {} };
  if (JSON.stringify(choices) !== JSON.stringify(panel.read())) return; // She has gone on.
  panel.tellOf("problem" in answer ? answer : undefined);
  if ("problem" in answer) return;
  isAhead = false;
  const questions = answer.rows && [panel.headings(), ...answer.rows];
  shown = JSON.stringify([answer.options.task, questions]);
  if (shown !== taskOfSpec()) {
    change(withValue(state, "task", answer.options.task, { questions }), "task");
  }
}

/** Follows an undo, a link or a file. */
async function show() {
  if (shown === taskOfSpec()) return;
  [shown, isAhead] = [taskOfSpec(), false];
  const { task, questions, language } = state.spec;
  const options = { task, questions, language: language ?? "en" };
  // The page itself tells of a spec whose task cannot be read.
  const choices = engine.call(
    "bridge.tasks",
    "choices_of",
    options,
    panel.headings(),
    panel.questions(),
  );
  panel.write(await choices.catch(() => ({ kind: "" })));
}
