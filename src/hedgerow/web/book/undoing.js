// Undo and redo, by their buttons and by the keyboard.

import { byId, element, onClick } from "../shared/dom.js";
import { say, t } from "../shared/language.js";
import { canRedo, canUndo, follow, redo, undo } from "./state.js";

export function startUndoing() {
  onClick("undo", undo);
  onClick("redo", redo);
  addEventListener("keydown", (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey || event.isComposing) return;
    // An Arabic or a Russian keyboard has other letters on these keys.
    const letter = /^[a-z]$/i.test(event.key) ? `Key${event.key.toUpperCase()}` : event.code;
    const isY = letter === "KeyY" && event.ctrlKey;
    if (letter !== "KeyZ" && !isY) return;
    event.preventDefault(); // A field's own undo knows nothing of the other fields.
    (isY || event.shiftKey ? redo : undo)();
  });
  follow((step, way) => {
    enable();
    if (way === "amend") return;
    // What was undone may lie out of sight, so it is named.
    const what = t(step.edited ?? "", { number: step.number ?? 0 });
    say(element("said"), way === "edit" ? "" : `${way}.done`, { what });
  });
  enable();
}

function enable() {
  byId("undo", HTMLButtonElement).disabled = !canUndo();
  byId("redo", HTMLButtonElement).disabled = !canRedo();
}
