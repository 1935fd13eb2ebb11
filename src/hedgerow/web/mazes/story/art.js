// The pictures of the art that the page offers, drawn from the very files that the engine reads.

import { fetchFile } from "../../shared/fetching.js";
import { capitalised, groups } from "../choices/catalogue.js";
import { openGallery } from "../choices/gallery.js";

/** @param {string} name */
export async function isOffered(name) {
  return (await groups("pictures")).some(({ shapes }) => shapes.some((one) => one.name === name));
}

/** @param {(name: string) => void} choose */
export function choosePicture(choose) {
  const watcher = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) {
      if (!isIntersecting || !(target instanceof HTMLCanvasElement)) continue;
      watcher.unobserve(target);
      drawArt(target, String(target.dataset.name)).catch(console.error);
    }
  }, { root: document.getElementById("gallery"), rootMargin: "300px" });
  return openGallery(choose, "pictures", ({ name, words }) => {
    const face = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
    face.dataset.name = name;
    face.setAttribute("role", "img");
    face.title = capitalised(words[0]);
    watcher.observe(face);
    return [face];
  });
}

/**
 * @param {HTMLCanvasElement} canvas a square one
 * @param {string} name
 */
export async function drawArt(canvas, name) {
  const response = await fetchFile(`vendor/art/${name}.json`);
  /** @type {{box: number[], parts: [string, string, boolean][]}} */
  const { box: [left, top, right, bottom], parts } = await response.json();
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const [middle, zoom] = [
    canvas.width / 2,
    0.9 * canvas.width / Math.max(right - left, bottom - top),
  ];
  context.setTransform(zoom, 0, 0, zoom, middle, middle);
  context.translate(-(left + right) / 2, -(top + bottom) / 2);
  for (const [data, colour, isEvenOdd] of parts) {
    context.fillStyle = colour;
    context.fill(new Path2D(data), isEvenOdd ? "evenodd" : "nonzero");
  }
  context.resetTransform();
}
