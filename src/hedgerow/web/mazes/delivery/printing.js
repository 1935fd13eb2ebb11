// What the browser prints. It is kept ready, so that the browser's own Print command works too.

import { element } from "../../shared/dom.js";

/** @type {string[]} The pages of the maze on screen, one SVG each. */
let usual = [];
/** Whether the pages that are ready were put there for the print that is under way. */
let isChosen = false;

/** @param {string[]} pages */
export function keepForPrinting(pages) {
  [usual, isChosen] = [pages, false];
  fill(pages);
}

/** @param {() => string[]} asked the pages for the browser's Print. With none, the paper says why */
export function watchPrinting(asked) {
  addEventListener("beforeprint", () => isChosen || fill(asked()));
}

export async function printMaze() {
  if (document.fonts.status === "loading") await document.fonts.ready;
  printOnce(usual);
}

/** @param {string[]} pages */
export function printOnce(pages) {
  isChosen = true;
  fill(pages);
  print();
  // On phones print() returns, and afterprint fires, while the dialog still reads the page. The
  // user's next touch, key or edit is the first sure sign that it has closed.
  const watch = new AbortController();
  for (const type of ["pointerdown", "keydown", "input", "hashchange"]) {
    addEventListener(type, () => {
      watch.abort();
      isChosen = false;
      fill(usual);
    }, { signal: watch.signal, capture: true });
  }
}

/** @param {string[]} pages */
function fill(pages) {
  element("printout").innerHTML = pages.map((svg) => `<div>${svg}</div>`).join("");
  // Not every browser lets a page choose landscape paper, so a wide sheet is turned instead.
  for (const svg of element("printout").querySelectorAll("svg")) {
    const { width, height } = svg.viewBox.baseVal;
    if (width <= height) continue;
    svg.innerHTML = `<g transform="translate(0 ${width}) rotate(-90)">${svg.innerHTML}</g>`;
    svg.setAttribute("viewBox", `0 0 ${height} ${width}`);
  }
}
