// Lends HarfBuzz to the engine, as its module `shaper`. A worker imports this when a call first needs it.

/** @type {typeof import("harfbuzzjs")} */
let harfbuzz;

const RESTRICTED = 2; // A font's fsType field has this value if it may not be embedded.

/**
 * These are as `Font` in the engine's text/fonts.py.
 * @typedef {[string, number[]]} Step
 * @typedef {{units: number, about?(): [string, boolean], has(code: number): boolean, outline(glyph: number): Step[],
 *   shape(codes: number[], begin: number, end: number, rtl: boolean): number[][]}} Font
 */

/**
 * Gives the function that the engine calls. A request is JSON: a member of a font, that font's name
 * and any arguments.
 * @param {typeof harfbuzz} library once it has started
 * @param {(name: string, open: (bytes: ArrayBuffer) => Font) => Font} openAsset
 * @returns {(request: string) => string}
 */
export function shaper(library, openAsset) {
  harfbuzz = library;
  /** @type {Record<string, Font>} */
  const fonts = { "Device": deviceFont(false), "Device-Bold": deviceFont(true) };
  return (request) => {
    const [member, subject, ...values] = JSON.parse(request);
    if (member === "composed") {
      const text = String.fromCodePoint(...subject).normalize();
      return JSON.stringify([...text].map((character) => character.codePointAt(0)));
    }
    const font = fonts[subject] ??= openAsset(subject, fontFile);
    return JSON.stringify(member === "units" ? font.units : Reflect.get(font, member)(...values));
  };
}

/**
 * @param {ArrayBuffer} bytes
 * @returns {Font}
 */
function fontFile(bytes) {
  const face = new harfbuzz.Face(new harfbuzz.Blob(bytes));
  const [font, buffer] = [new harfbuzz.Font(face), new harfbuzz.Buffer()];
  if (!face.collectUnicodes().length) throw new Error("A font came as something else.");
  const name = (/** @type {number} */ id) => face.getName(id, "en");
  /** @param {string} tag */
  const table = (tag) => {
    const found = face.referenceTable(tag);
    return found?.length ? new DataView(found.slice().buffer) : undefined;
  };
  const axes = table("fvar");
  if (axes) font.setVariations(regular(axes, name));
  return {
    units: face.upem,
    about: () => [name(16) || name(1), ((table("OS/2")?.getUint16(8) ?? 0) & 0xf) !== RESTRICTED],
    has: (code) => Boolean(font.nominalGlyph(code)),
    outline: (glyph) => font.glyphToJson(glyph).map(({ type, values }) => [type, values]),
    shape(codes, begin, end, rtl) {
      buffer.reset();
      buffer.addCodePoints(codes, begin, end - begin);
      buffer.setDirection(rtl ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
      buffer.setLanguage("und");
      buffer.guessSegmentProperties();
      harfbuzz.shape(font, buffer);
      const places = buffer.getGlyphPositions();
      return buffer.getGlyphInfos().map(({ codepoint, cluster }, at) => {
        const { xAdvance, xOffset, yOffset } = places[at];
        return [codepoint, cluster, xAdvance, xOffset, yOffset];
      });
    },
  };
}

/**
 * The place of a variable font's regular weight, as output/pictures/own_font.py finds it.
 * @param {DataView} table its fvar
 * @param {(id: number) => string} name
 */
function regular(table, name) {
  const [first, , axes, axisSize, count, size] = [4, 6, 8, 10, 12, 14].map((at) =>
    table.getUint16(at)
  );
  const starts = Array.from({ length: count }, (_, at) => first + axes * axisSize + at * size);
  const start = starts.find((at) => name(table.getUint16(at)) === "Regular");
  return Array.from({ length: axes }, (_, axis) => {
    const tag = String.fromCharCode(...new Uint8Array(table.buffer, first + axis * axisSize, 4));
    const at = start ? start + 4 + 4 * axis : first + axis * axisSize + 8; // Or its default.
    const usual = start ? undefined : { wght: 400, wdth: 100, ital: 0, slnt: 0 }[tag];
    return new harfbuzz.Variation(tag, usual ?? table.getInt32(at) / 0x10000);
  });
}

/**
 * For what Hedgerow's fonts lack. A page cannot read the device's font files, so the browser draws
 * the run. It is cut into a slice for each character, whose dark pixels make a glyph.
 * @param {boolean} bold
 * @returns {Font}
 */
function deviceFont(bold) {
  const [units, baseline, height] = [250, 350, 500];
  /** @type {Step[][]} */
  const glyphs = [];
  return {
    units,
    has: () => true,
    outline: (glyph) => glyphs[glyph],
    shape(codes, begin, end, rtl) {
      const text = String.fromCodePoint(...codes.slice(begin, end));
      const canvas = new OffscreenCanvas(1, height);
      const context = canvas.getContext("2d", { willReadFrequently: true });
      if (!context) throw new Error("The browser gave no canvas.");
      const font = context.font = `${bold ? "bold " : ""}${units}px sans-serif`;
      const count = end - begin;
      const width = Math.ceil(context.measureText(text).width / count);
      canvas.width = width + 1; // Neighbours overlap by a pixel, so that no seam shows.
      Object.assign(context, { font, direction: rtl ? "rtl" : "ltr", textAlign: "left" });
      return Array.from({ length: count }, (_, slice) => {
        context.fillStyle = "#fff";
        context.fillRect(0, 0, canvas.width, height);
        context.fillStyle = "#000";
        context.fillText(text, -slice * width, baseline);
        glyphs.push(boxesOf(context.getImageData(0, 0, canvas.width, height), baseline));
        return [glyphs.length - 1, rtl ? end - 1 - slice : begin + slice, width, 0, 0];
      });
    },
  };
}

/**
 * Each stretch of dark pixels in a row, as one box with the same stretch in the rows below it.
 * @param {ImageData} image
 * @param {number} baseline
 * @returns {Step[]}
 */
function boxesOf({ data, width, height }, baseline) {
  /** @type {number[][]} */
  const boxes = [];
  /** @type {Map<number, number[]>} The latest box of each stretch. */
  const latest = new Map();
  for (let row = 0; row < height; row++) {
    for (let right = 0, left = 0; right <= width; right++) {
      if (right < width && data[4 * (row * width + right) + 1] < 140) continue;
      const [y, above] = [baseline - row, latest.get(left * width + right)];
      if (above?.[3] === y) above[3]--;
      else if (left < right) {
        boxes.push([left, y, right, y - 1]);
        latest.set(left * width + right, boxes[boxes.length - 1]);
      }
      left = right + 1;
    }
  }
  return boxes.flatMap(([left, top, right, bottom]) => /** @type {Step[]} */ ([
    ["M", [left, top]],
    ["L", [right, top]],
    ["L", [right, bottom]],
    ["L", [left, bottom]],
    ["Z", []],
  ]));
}
