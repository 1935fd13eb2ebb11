// The engine's drawings as a vector PDF. This adds pictures and compression to what the engine
// writes, as output/pictures/pdf.py does for the command. Operators and pixels stay out of the
// engine here, since MicroPython reads long strings very slowly.

import { Engine } from "../shared/engine.js";
import { loaded, newCanvas } from "./images.js";

/**
 * @typedef {{description: string, operators: string, labels: object[]}} Drawing as
 *   bridge/packing.py gives it. The rest is for the engine alone
 * @typedef {Record<string, string>} About as the engine's `Document.finish` takes it
 */

const CAN_DEFLATE = "CompressionStream" in globalThis; // Safari before 16.4 cannot.
const PICTURE = /<(data:[^>]*)>/g;

/**
 * @param {Drawing[]} pages
 * @param {About} [about]
 * @param {() => unknown} [afterPage] is waited for
 * @param {ArrayBuffer} [font] the user's own, for all text
 * @returns {Promise<Blob>}
 */
export async function toPdf(pages, about = { title: pages[0].description }, afterPage, font) {
  const file = new PdfFile();
  try {
    if (font) {
      file.engine.lend("own", font);
      await file.engine.call("bridge.text", "use_font", "own");
    }
    for (const page of pages) {
      await file.add(page);
      await afterPage?.();
    }
    return await file.finish(about);
  } finally {
    file.engine.stop();
  }
}

class PdfFile {
  engine = new Engine("paper");
  /** @type {Blob[]} */
  #streams = [];
  /** @type {Map<string, string>} The name of each picture, by its data. */
  #names = new Map();

  /** @param {Drawing} drawing */
  async add({ operators, ...page }) {
    for (const [, data] of operators.matchAll(PICTURE)) {
      if (!this.#names.has(data)) this.#names.set(data, await this.#addPicture(data));
    }
    const [before, after] = await this.engine.call("bridge.pdf", "add_page", page);
    const paths = operators.replace(PICTURE, (_, data) => String(this.#names.get(data)));
    await this.#keep(before + paths + after);
  }

  /** @param {About} about */
  async finish(about) {
    for (const hex of await this.engine.call("bridge.pdf", "add_fonts")) {
      await this.#keep(Uint8Array.from(hex.match(/../g), (pair) => parseInt(String(pair), 16)));
    }
    const lengths = this.#streams.map(({ size }) => size);
    /** @type {string[]} */
    const texts = await this.engine.call("bridge.pdf", "finish", about, lengths, CAN_DEFLATE);
    const parts = texts.flatMap((text, at) => [text, this.#streams[at] ?? ""]);
    return new Blob(parts, { type: "application/pdf" });
  }

  /** @param {BlobPart} content */
  async #keep(content) {
    const stream = new Blob([content]);
    const packed = CAN_DEFLATE && stream.stream().pipeThrough(new CompressionStream("deflate"));
    this.#streams.push(packed ? new Blob([await new Response(packed).arrayBuffer()]) : stream);
  }

  /**
   * A grey picture takes one ink, and only one with clear parts has a mask.
   * @param {string} data from a canvas, whose JPEG is always in RGB
   * @returns {Promise<string>} its name
   */
  async #addPicture(data) {
    const image = await loaded(data);
    const { width, height } = image;
    const context = newCanvas(width, height);
    context.drawImage(image, 0, 0);
    const pixels = context.getImageData(0, 0, width, height).data;
    const isGrey = pixels.every((level, at) => at % 4 === 3 || level === pixels[at - at % 4]);
    if (data.startsWith("data:image/jpeg") && !isGrey) {
      const file = Uint8Array.from(atob(data.split(",")[1]), (byte) => byte.charCodeAt(0));
      this.#streams.push(new Blob([file]));
      return this.engine.call("bridge.pdf", "add_picture", { width, height, is_jpeg: true });
    }
    const alpha = pixels.filter((_, at) => at % 4 === 3);
    const hasMask = alpha.some((level) => level < 255);
    if (hasMask) await this.#keep(alpha);
    await this.#keep(pixels.filter((_, at) => at % 4 < (isGrey ? 1 : 3)));
    const picture = { width, height, is_grey: isGrey, has_mask: hasMask };
    return this.engine.call("bridge.pdf", "add_picture", picture);
  }
}
