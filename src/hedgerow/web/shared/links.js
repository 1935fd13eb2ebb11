// A link to the mazes page has a maze and its looks after the #: 18x26/4821&title=Friday&name-line=1

import { IS_FILE } from "./site.js";

/** This page's address, to pass on. The one file's would be a path on her disk, so it has none. */
export const ownAddress = () => IS_FILE ? "" : location.origin + location.pathname;

/** @param {string} text a link, or only what follows its # */
export const readPasted = (text) => readLink(text.slice(text.indexOf("#") + 1).trim());

/**
 * @param {string} fragment
 * @returns {{text: string, parameters: URLSearchParams}}
 */
export function readLink(fragment) {
  const [text, ...rest] = fragment.split("&");
  return {
    // A plus sign joins exits, and is no space here.
    text: new URLSearchParams(`text=${text.replaceAll("+", "%2B")}`).get("text") ?? "",
    parameters: new URLSearchParams(rest.join("&")),
  };
}
