// Shows the silhouette that was found in the user's picture.

import { byId } from "../../shared/dom.js";
import { drawnRows } from "./dots.js";

/** @param {string[]} rows of # and dots. With none, the preview is hidden */
export function preview(rows) {
  const image = byId("silhouette", HTMLImageElement);
  const used = rows.flatMap((row, y) => row.includes("#") ? [y] : []);
  image.hidden = used.length === 0;
  if (image.hidden) return;
  const left = Math.min(...used.map((y) => rows[y].indexOf("#")));
  const cropped = rows.slice(used[0], used[used.length - 1] + 1).map((row) => row.slice(left));
  image.src = drawnRows(cropped).canvas.toDataURL();
}
