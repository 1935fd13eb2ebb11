// The engine's drawings as a vector PDF. The engine gives its structure, its text and its fonts.
// This adds the paths and the pictures, as output/pictures/pdf.py does for the command.

import { Engine } from "../shared/engine.js";
import { newCanvas } from "./images.js";

/**
 * These are what bridge/packing.py makes of the classes in the engine's draw/drawing.py.
 * @typedef {{kind: "path", data: string, x: number, y: number, scale: number, stroke: string,
 *   width: number, fill: string, butt: number, even_odd: number}} Path
 * @typedef {{kind: "picture", data: string, x: number, y: number, width: number,
 *   height: number}} Picture
 * @typedef {{kind: "clipped", outline: Path, parts: (Path | Picture)[]}} Clipped
 * @typedef {{width: number, height: number, bleed: number, background: string,
 *   description: string, paths: (Path | Picture | Clipped)[], labels: object[]}} Drawing
 */

const HEADER = "%PDF-1.5\n%\u00e2\u00e3\n";
/** @type {Record<string, string>} */
const VERBS = { M: "m", L: "l", C: "c", Z: "h" };
const STEP = /([MLCZ])([^MLCZ]*)/g;

/**
 * @param {Drawing[]} pages
 * @param {"L2R" | "R2L"} [binding] for a book, whose pages a reader then shows side by side
 * @param {() => unknown} [afterPage] is waited for
 * @param {{author?: string, language?: string}} [about]
 * @returns {Promise<Blob>}
 */
export async function toPdf(pages, binding, afterPage, about = {}) {
  const engine = new Engine(new URL("worker.js", import.meta.url));
  try {
    const file = new PdfFile();
    const added = [];
    for (const { paths, ...page } of pages) {
      const [text, boxes] = await engine.call("bridge.pdf", "page_text", page);
      const steps = [backdrop(page)];
      for (const part of paths) steps.push(await operators(part, page.height, file));
      added.push([boxes, await file.add("", new Blob([`q\n${steps.join("\n")}\nQ\n`, text]))]);
      await afterPage?.();
    }
    const facts = { ...about, title: pages[0].description, binding };
    const made = [file.next, added, [...file.pictures.values()], facts];
    for (const [entries, hex] of await engine.call("bridge.pdf", "objects", ...made)) {
      const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(String(pair), 16));
      await file.add(entries, new Blob([bytes]));
    }
    return file.finish();
  } finally {
    engine.stop();
  }
}

class PdfFile {
  /** @type {Blob[]} */
  #objects = [];
  /** @type {Map<string, number>} The number of each picture, by its data. */
  pictures = new Map();

  get next() {
    return this.#objects.length + 1;
  }

  /**
   * Gives the object's number. Safari before 16.4 cannot compress.
   * @param {string} entries
   * @param {Blob} stream
   */
  async add(entries, stream) {
    if (stream.size && !entries.includes("/Filter") && "CompressionStream" in globalThis) {
      const packed = stream.stream().pipeThrough(new CompressionStream("deflate"));
      stream = new Blob([await new Response(packed).arrayBuffer()]);
      entries += " /Filter /FlateDecode";
    }
    const body = stream.size
      ? [`<<${entries} /Length ${stream.size}>>\nstream\n`, stream, "\nendstream"]
      : [`<<${entries}>>`];
    return this.#objects.push(new Blob([`${this.next} 0 obj\n`, ...body, "\nendobj\n"]));
  }

  /** @param {string} data */
  async picture(data) {
    if (!this.pictures.has(data)) this.pictures.set(data, await this.#addPicture(data));
    return this.pictures.get(data);
  }

  finish() {
    const count = this.#objects.length;
    let [table, offset] = ["", new Blob([HEADER]).size];
    for (const { size } of this.#objects) {
      table += `${String(offset).padStart(10, "0")} 00000 n \n`;
      offset += size;
    }
    const tail = `xref\n0 ${count + 1}\n0000000000 65535 f \n${table}trailer\n` +
      `<</Size ${count + 1} /Info ${count - 1} 0 R /Root ${count} 0 R>>\n` +
      `startxref\n${offset}\n%%EOF\n`;
    return new Blob([HEADER, ...this.#objects, tail], { type: "application/pdf" });
  }

  /**
   * A grey picture takes one ink, and only one with clear parts has a mask.
   * @param {string} data
   */
  async #addPicture(data) {
    const image = Object.assign(new Image(), { src: data });
    await new Promise((onload, onerror) => Object.assign(image, { onload, onerror }));
    const { width, height } = image;
    let kind = `/Subtype /Image /Width ${width} /Height ${height} /BitsPerComponent 8`;
    if (data.startsWith("data:image/jpeg")) {
      const file = Uint8Array.from(atob(data.split(",")[1]), (byte) => byte.charCodeAt(0));
      const space = inksOf(file) === 1 ? "Gray" : "RGB";
      return this.add(`${kind} /ColorSpace /Device${space} /Filter /DCTDecode`, new Blob([file]));
    }
    const context = newCanvas(width, height);
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, width, height).data;
    const alpha = pixels.filter((_, at) => at % 4 === 3);
    if (alpha.some((level) => level < 255)) {
      kind += ` /SMask ${await this.add(`${kind} /ColorSpace /DeviceGray`, new Blob([alpha]))} 0 R`;
    }
    const isGrey = pixels.every((level, at) => at % 4 === 3 || level === pixels[at - at % 4]);
    const levels = new Blob([pixels.filter((_, at) => at % 4 < (isGrey ? 1 : 3))]);
    return this.add(`${kind} /ColorSpace /Device${isGrey ? "Gray" : "RGB"}`, levels);
  }
}

/**
 * A JPEG's number of components, from the first of its segments that starts a frame.
 * @param {Uint8Array} file
 */
function inksOf(file) {
  let at = 2;
  while (at < file.length && ![0xc0, 0xc1, 0xc2].includes(file[at + 1])) {
    at += 2 + 256 * file[at + 2] + file[at + 3];
  }
  return file[at + 9];
}

/**
 * Paints the background, and moves the origin to the foot of the trimmed sheet.
 * @param {Omit<Drawing, "paths">} page
 */
function backdrop({ width, height, bleed, background }) {
  const size = numbers(width + 2 * bleed, height + 2 * bleed);
  const fill = background === "#ffffff" ? "" : `q ${colour(background, "rg")} 0 0 ${size} re f Q\n`;
  return `${fill}1 0 0 1 ${numbers(bleed, bleed)} cm`;
}

/**
 * @param {Path | Picture | Clipped} part
 * @param {number} top the page's height
 * @param {PdfFile} file
 * @returns {Promise<string>}
 */
async function operators(part, top, file) {
  if (part.kind === "path") return painted(part, top);
  if (part.kind === "picture") {
    const { x, y, width, height, data } = part;
    const place = numbers(width, 0, 0, height, x, top - y - height);
    return `q ${place} cm /P${await file.picture(data)} Do Q`;
  }
  const { data, x, y, scale, even_odd: isEvenOdd } = part.outline;
  if (!data) return "";
  // A transform cannot end before a clip does, so the outline is in the page's own units.
  const outline = data.replace(STEP, (_, verb, /** @type {string} */ text) => {
    const lengths = text ? text.split(" ").map((number) => Number(number) * scale) : [];
    const points = lengths.map((length, at) => at % 2 ? top - y - length : x + length);
    return `${numbers(...points)} ${VERBS[verb]}\n`;
  });
  const steps = [`q ${outline}W${isEvenOdd ? "*" : ""} n`];
  for (const inner of part.parts) steps.push(await operators(inner, top, file));
  return `${steps.join("\n")}\nQ`;
}

/**
 * @param {Path} path
 * @param {number} top
 */
function painted({ data, x, y, scale, stroke, width, fill, butt, even_odd: isEvenOdd }, top) {
  if (!data || !(stroke || fill)) return "";
  let paint = `${scale.toFixed(6)} 0 0 ${(-scale).toFixed(6)} ${numbers(x, top - y)} cm `;
  if (stroke) paint += `${colour(stroke, "RG")} ${numbers(width)} w ${butt ? 0 : 1} J 1 j `;
  if (fill) paint += colour(fill, "rg");
  const steps = data.replace(STEP, (_, verb, text) => `${text} ${VERBS[verb]}\n`);
  return `q ${paint}\n${steps}${fill ? (stroke ? "B" : "f") + (isEvenOdd ? "*" : "") : "S"} Q`;
}

/**
 * A grey is given as such, to take one ink.
 * @param {string} code
 * @param {"rg" | "RG"} operator to fill or to stroke
 */
function colour(code, operator) {
  const parts = [1, 3, 5].map((at) => parseInt(code.slice(at, at + 2), 16) / 255);
  if (new Set(parts).size === 1) return `${numbers(parts[0])} ${operator[1]}`;
  return `${numbers(...parts)} ${operator}`;
}

/** @param {...number} values */
function numbers(...values) {
  return values.map((value) => value.toFixed(3)).join(" ");
}
