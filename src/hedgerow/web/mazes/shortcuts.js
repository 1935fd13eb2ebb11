// The buttons beside the maze, which lead to the choices that most people look for.

import { element, input, onClick } from "../shared/dom.js";
import { drawForm, inTurn } from "./desk.js";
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
  onClick("to-picture", () => {
    picker.setOutline("picture");
    unfold(input("picture"));
    if (input("picture").files?.length) drawForm();
    else picker.startWaiting();
    input("picture").click();
  });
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
