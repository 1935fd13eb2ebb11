// The full-screen view in which a maze is walked, carved or searched, and its zoom.

import { byId, element } from "../../shared/dom.js";
import { say } from "../../shared/language.js";

/** @typedef {{svgs: string[], cell: number}} Layers */

// In pixels: a cell that a finger can follow, and the largest that is of use.
const EASY_CELL = 26;
const LARGEST_CELL = 64;

/**
 * Opens the view, with all of the maze in sight. Listeners that are given its signal end when it closes.
 * @param {"walk" | "replay" | "search"} kind
 * @param {Layers} picture
 */
export function openStage(kind, picture) {
  const dialog = byId("stage", HTMLDialogElement);
  const scene = element("scene");
  const life = new AbortController();
  const { signal } = life;
  scene.innerHTML = picture.svgs[0];
  const svg = /** @type {SVGSVGElement} */ (scene.firstElementChild);
  svg.setAttribute("aria-hidden", "true");
  const { width, height } = svg.viewBox.baseVal;
  say(element("stage-title"), kind);
  element("walking").hidden = kind !== "walk";
  element("replaying").hidden = kind === "walk";
  element("solvers").hidden = element("solver-text").hidden = kind !== "search";
  dialog.className = kind;
  dialog.showModal();
  scene.focus();
  // A phone's Back button closes this view, and does not leave the page.
  history.pushState("stage", "");
  addEventListener("popstate", () => dialog.close(), { signal });

  /** Pixels to a unit of the picture; 0 while all of it is in view. */
  let zoom = 0;
  let focus = [width / 2, height / 2];
  // The height has two borders, and either size may have been rounded up.
  const fit = () => Math.min((scene.offsetWidth - 1) / width, (scene.offsetHeight - 3) / height);

  /** @param {number} wanted */
  function zoomTo(wanted) {
    const limited = Math.min(wanted, LARGEST_CELL / picture.cell);
    zoom = limited > fit() * 1.05 ? limited : 0;
    const scale = zoom || fit();
    Object.assign(svg.style, { width: `${width * scale}px`, height: `${height * scale}px` });
    scene.scrollTo(
      focus[0] * scale - scene.clientWidth / 2,
      focus[1] * scale - scene.clientHeight / 2,
    );
  }

  /**
   * Scrolls just far enough to show a point of the picture, with so many cells around it.
   * @param {number[]} point
   * @param {number} cells
   */
  function reveal(point, cells) {
    focus = point;
    const [x, y] = point.map((value) => value * zoom);
    const room = Math.min(
      cells * picture.cell * zoom,
      scene.clientWidth / 3,
      scene.clientHeight / 3,
    );
    scene.scrollTo(
      Math.min(Math.max(scene.scrollLeft, x + room - scene.clientWidth), x - room),
      Math.min(Math.max(scene.scrollTop, y + room - scene.clientHeight), y - room),
    );
  }

  zoomTo(0);
  const watcher = new ResizeObserver(() => zoomTo(zoom));
  watcher.observe(scene, { box: "border-box" });
  const actions = {
    "zoom-in": () => zoomTo(Math.max((zoom || fit()) * 1.5, EASY_CELL / picture.cell)),
    "zoom-out": () => zoomTo(zoom / 1.5),
    "leave": () => dialog.close(),
  };
  for (const [id, action] of Object.entries(actions)) {
    element(id).addEventListener("click", ({ detail }) => {
      action();
      if (detail && dialog.open) scene.focus(); // Or Enter would press this button again.
    }, { signal });
  }
  dialog.addEventListener("close", () => {
    life.abort();
    if (history.state === "stage") history.back();
    watcher.disconnect();
    scene.replaceChildren();
  }, { signal });
  const cellPixels = () => (zoom || fit()) * picture.cell;
  return { dialog, svg, signal, reveal, cellPixels, isZoomed: () => zoom > 0 };
}
