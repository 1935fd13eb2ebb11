// The engine's drawings as a vector PDF. This adds pictures and compression to what the engine
// writes, as output/pictures/pdf.py does for the command.

import { Engine } from "../shared/engine.js";
import { loaded, newCanvas } from "./images.js";

/**
 * @typedef {{description: string, operators: string, labels: object[]}} Drawing as
 *   bridge/packing.py gives it. The rest is for the engine alone
 * @typedef {Record<string, string>} About as the engine's `Document.objects` takes it
 */

const HEADER = new Blob(["%PDF-1.5\n%\u00e2\u00e3\n"]);
const PICTURE = /<(data:[^>]*)>/g;

/**
 * @param {Drawing[]} pages
 * @param {About} [about]
 * @param {() => unknown} [afterPage] is waited for
 * @returns {Promise<Blob>}
 */
export async function toPdf(pages, about = { title: pages[0].description }, afterPage) {
  const engine = new Engine(new URL("worker.js", import.meta.url));
  try {
    const file = new PdfFile();
    for (const { operators, ...page } of pages) {
      const paths = await file.withPictures(operators);
      const [before, after] = await engine.call("bridge.pdf", "add_page", page, file.next);
      await file.add("", new Blob([before, paths, after]));
      await afterPage?.();
    }
    const made = [file.next, [...file.pictures.values()], about];
    for (const [entries, hex] of await engine.call("bridge.pdf", "objects", ...made)) {
      const bytes = Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(String(pair), 16));
      await file.add(entries, new Blob([bytes]));
    }
    const parts = [HEADER, ...file.objects];
    const ending = await engine.call("bridge.pdf", "ending", parts.map(({ size }) => size));
    return new Blob([...parts, ending], { type: "application/pdf" });
  } finally {
    engine.stop();
  }
}

class PdfFile {
  /** @type {Blob[]} */
  objects = [];
  /** @type {Map<string, number>} The number of each picture, by its data. */
  pictures = new Map();

  get next() {
    return this.objects.length + 1;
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
    return this.objects.push(new Blob([`${this.next} 0 obj\n`, ...body, "\nendobj\n"]));
  }

  /**
   * Embeds the pictures that some operators hold, and puts their names in their places.
   * @param {string} operators
   */
  async withPictures(operators) {
    for (const [, data] of operators.matchAll(PICTURE)) {
      if (!this.pictures.has(data)) this.pictures.set(data, await this.#addPicture(data));
    }
    return operators.replace(PICTURE, (_, data) => `/P${this.pictures.get(data)}`);
  }

  /**
   * A grey picture takes one ink, and only one with clear parts has a mask.
   * @param {string} data
   */
  async #addPicture(data) {
    const image = await loaded(data);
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
