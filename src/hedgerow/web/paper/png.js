// An SVG from `outlined_svg` in bridge/text.py, which needs no font, as a print-quality PNG.

import { loaded, whiteCanvas } from "./images.js";

// deno-fmt-ignore
const AT_300_DPI = new Uint8Array([
  0, 0, 0, 9, 0x70, 0x48, 0x59, 0x73, // A chunk of 9 bytes, "pHYs":
  0, 0, 0x2e, 0x23, 0, 0, 0x2e, 0x23, 1, // 11,811 pixels a metre each way,
  0x78, 0xa5, 0x3f, 0x76, // and its checksum.
]);
const AFTER_HEADER = 33;

/**
 * @param {string} svg
 * @param {[number, number]} pixels
 * @returns {Promise<Blob>}
 */
export async function toPng(svg, [width, height]) {
  const image = await loaded(new Blob([svg], { type: "image/svg+xml" }));
  const context = whiteCanvas(width, height);
  const { canvas } = context;
  context.drawImage(image, 0, 0, width, height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  canvas.width = 0; // Safari frees a canvas late, and allows few of this size.
  if (!png) throw new Error("The browser made no PNG.");
  return withResolution(await png.arrayBuffer());
}

/** @param {ArrayBuffer} png */
function withResolution(png) {
  const parts = [png.slice(0, AFTER_HEADER), AT_300_DPI];
  const bytes = new DataView(png);
  for (let at = AFTER_HEADER, end; at < png.byteLength; at = end) {
    end = at + 12 + bytes.getUint32(at);
    // A browser may have recorded its screen's resolution, in either of these chunks.
    const type = new TextDecoder().decode(png.slice(at + 4, at + 8));
    if (type !== "pHYs" && type !== "eXIf") parts.push(png.slice(at, end));
  }
  return new Blob(parts, { type: "image/png" });
}
