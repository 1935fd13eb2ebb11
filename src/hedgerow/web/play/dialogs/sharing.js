// Links to a deal, and a result to show to others.

import { byId, copyFrom, element } from "../../shared/dom.js";
import { say } from "../../shared/language.js";
import { ownAddress } from "../../shared/links.js";
import { openDialog } from "./dialogs.js";

/** @param {import("../state/saved.js").Puzzle} puzzle */
export function linkTo({ name, id }) {
  return `${ownAddress()}#${name ?? id}`;
}

/**
 * Through the phone's own share sheet if there is one, and otherwise by the clipboard.
 * @param {string} text
 */
export async function share(text) {
  if (matchMedia("(pointer: coarse)").matches && navigator.canShare?.({ text })) {
    try {
      return await navigator.share({ text });
    } catch (error) {
      if (error instanceof DOMException && error.name === "AbortError") return;
    }
  }
  const field = byId("shared-text", HTMLTextAreaElement);
  field.value = text;
  openDialog("sharing");
  say(element("shared"), await copyFrom(field) ? "copied" : "copy.yourself");
}
