// The buttons beside the maze, which lead to the choices that most people look for.

import { element, input, onClick } from "../../shared/dom.js";
import { drawForm, inTurn } from "../sheet/shown.js";
import * as picker from "./picker.js";

export function startShortcuts() {
  onClick("to-shapes", showShapes);
  onClick("more-shapes", showShapes);
  onClick("to-word", () => {
    picker.setOutline("word");
    unfold(input("word"));
    if (input("word").value) drawForm();
    else picker.startWaiting();
  });
  // Nothing changes until a file is chosen, so the choice can be cancelled.
  onClick("to-picture", () => {
    input("picture").click();
    if (!input("picture").files?.length || picker.outline() === "picture") return;
    picker.setOutline("picture"); // Choosing the same file again would go unnoticed.
    drawForm();
  });
  onClick("art-choose", () => input("picture").click());
  onClick("to-tasks", () => inTurn(async () => (await import("./task.js")).openTasks()));
  onClick("to-themes", () => {
    unfold(/** @type {HTMLElement} */ (element("themes").querySelector("[name=theme]:checked")));
  });
}

function showShapes() {
  inTurn(async () => {
    const { openGallery } = await import("./gallery.js");
    await openGallery((name) => {
      picker.setOutline(name);
      drawForm();
    });
  });
}

/** @param {HTMLElement} control */
function unfold(control) {
  control.closest("details")?.setAttribute("open", "");
  control.focus({ preventScroll: true });
  control.closest(".field, fieldset")?.scrollIntoView({ block: "center" });
}
