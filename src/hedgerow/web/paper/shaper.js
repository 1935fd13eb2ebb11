// Lends HarfBuzz to the engine, as its module `shaper`. A worker imports this when text is first set.

/** @type {typeof import("harfbuzzjs")} The query tells one try from the next: see worker.js. */
const harfbuzz = await import(`../vendor/harfbuzz.mjs${new URL(import.meta.url).search}`);

/**
 * These are as `Font` in the engine's text/fonts.py.
 * @typedef {[string, number[]]} Step
 * @typedef {{units: number, has(code: number): boolean, outline(glyph: number): Step[],
 *   shape(codes: number[], begin: number, end: number, rtl: boolean): number[][]}} Font
 */

/** @type {Map<string, Font>} */
const fonts = new Map();

/**
 * Makes a font ready, and gives its units to the em.
 * @param {string} name
 * @param {{registerJsModule(name: string, module: object): void}} python
 */
export async function load(name, python) {
  python.registerJsModule("shaper", { call });
  const font = name.endsWith(".ttf") ? await fontFile(name) : deviceFont(name.endsWith("Bold"));
  fonts.set(name, font);
  return font.units;
}

/** @param {string} request a method of a font with that font's name and its arguments, as JSON */
function call(request) {
  const [method, subject, ...values] = JSON.parse(request);
  if (method !== "composed") {
    return JSON.stringify(Reflect.get(Object(fonts.get(subject)), method)(...values));
  }
  const text = String.fromCodePoint(...subject).normalize();
  return JSON.stringify([...text].map((character) => character.codePointAt(0)));
}

/**
 * @param {string} name
 * @returns {Promise<Font>}
 */
async function fontFile(name) {
  const response = await fetch(new URL(`../vendor/${name}`, import.meta.url));
  if (!response.ok) throw new Error(`${name} could not be fetched: ${response.status}`);
  const face = new harfbuzz.Face(new harfbuzz.Blob(await response.arrayBuffer()));
  const [font, buffer] = [new harfbuzz.Font(face), new harfbuzz.Buffer()];
  if (!face.collectUnicodes().length) throw new Error(`${name} came as something else.`);
  return {
    units: face.upem,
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
