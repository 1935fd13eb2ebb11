// The page's address holds the maze and its looks, so that a reload, Back or a link brings them.
// They stand after the #, which a browser does not send.

import { readLink } from "../../shared/links.js";

let retry = 0;

/** @param {{hash: string}} [url] */
export const read = (url = location) => readLink(url.hash.slice(1));

/** @param {string} wanted a fragment */
export function write(wanted) {
  clearTimeout(retry);
  try {
    if (location.hash !== wanted) history.replaceState(history.state, "", wanted);
  } catch { // Safari refuses more than 100 changes in 10 seconds.
    retry = setTimeout(() => write(wanted), 1000);
  }
}
