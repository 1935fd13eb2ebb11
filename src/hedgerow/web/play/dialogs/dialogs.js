// Dialogs stop the clock, and close by their cross, by Escape or by a tap outside.

import { byId } from "../../shared/dom.js";
import * as table from "../table/table.js";

export function startDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.addEventListener("close", table.refresh);
    let pressedOutside = false;
    dialog.addEventListener("pointerdown", ({ target }) => pressedOutside = target === dialog);
    dialog.addEventListener("click", ({ target }) => {
      const isCloser = target instanceof Element && target.closest("[data-close]");
      if (isCloser || (target === dialog && pressedOutside)) dialog.close();
    });
  }
}

/** @param {string} id */
export function openDialog(id) {
  closeDialogs();
  byId(id, HTMLDialogElement).showModal();
  byId(id, HTMLDialogElement).scrollTop = 0;
  table.refresh();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}
