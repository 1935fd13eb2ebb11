// What the browser prints. It is kept ready, so that the browser's own Print command works too.

import { element } from "../shared/dom.js";

/** @type {string[]} The pages of the maze on screen, one SVG each. */
let usual = [];
/** @type {Map<string, string[]>} Those for the numbers that were typed since. */
let typed = new Map();
/** Whether the pages that are ready were put there for the print that is under way. */
let isChosen = false;

/** @param {string[]} pages */
export function keepForPrinting(pages) {
  [usual, typed] = [pages, new Map()];
  isChosen = false;
  fill(pages);
}

/**
 * @param {string} numbers
 * @param {string[]} pages what the browser's Print is to give while the fields hold those
 */
export function printInstead(numbers, pages) {
  typed = new Map([[numbers, pages]]);
}

/**
 * The browser's Print gives the maze that is asked for. If that is not ready, the paper says so.
 * @param {() => string | undefined} asked the numbers that are typed and not yet drawn, "" for the
 *   maze on screen, or nothing for any other
 */
export function watchPrinting(asked) {
  addEventListener("beforeprint", () => {
    if (isChosen) return;
    const numbers = asked();
    fill(numbers === "" ? usual : typed.get(numbers ?? "") ?? []);
  });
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
