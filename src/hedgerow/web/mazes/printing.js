// What the browser prints. It is kept ready, so that the browser's own Print command works too.

import { element } from "../shared/dom.js";

/** @type {string[]} */
let usual = [];

/** @param {string[]} pages one SVG each */
export function keepForPrinting(pages) {
  usual = pages;
  fill(pages);
}

export async function printMaze() {
  if (document.fonts.status === "loading") await document.fonts.ready;
  fill(usual);
  print();
}

/** @param {string[]} pages one SVG each */
export function printOnce(pages) {
  fill(pages);
  print();
  // On phones print() returns, and afterprint fires, while the dialog still reads the page. The
  // user's next touch or key is the first sure sign that it has closed.
  const watch = new AbortController();
  for (const type of ["pointerdown", "keydown"]) {
    addEventListener(type, () => {
      watch.abort();
      fill(usual);
    }, { signal: watch.signal });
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
    svg.setAttribute("width", `${height}pt`);
    svg.setAttribute("height", `${width}pt`);
  }
}
