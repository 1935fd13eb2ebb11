// The engine's drawings as a vector PDF. This module, jsPDF and the fonts load on first use.

import { fontsFor } from "./faces.js";

/**
 * These are what bridge/packing.py makes of the classes in the engine's draw/drawing.py.
 * @typedef {{kind: "path", data: string, x: number, y: number, scale: number, stroke: string,
 *   width: number, fill: string, butt: number, even_odd: number}} Path
 * @typedef {{kind: "picture", data: string, x: number, y: number, width: number,
 *   height: number}} Picture
 * @typedef {{kind: "clipped", outline: Path, parts: (Path | Picture)[]}} Clipped
 * @typedef {{text: string, x: number, y: number, size: number, colour: string,
 *   align: "left" | "centre" | "right", rtl: boolean, bold: boolean, angle: number,
 *   face: "plain" | "friendly" | "elegant"}} Label
 * @typedef {{width: number, height: number, bleed: number, background: string,
 *   description: string, paths: (Path | Picture | Clipped)[], labels: Label[]}} Drawing
 * @typedef {import("jspdf").jsPDF} Pdf
 */

const FONTS = {
  plain: ["DejaVuSans", "DejaVuSans-Bold"],
  friendly: ["Rubik_500Medium", "Rubik_700Bold"],
  elegant: ["Lora_500Medium", "Lora_700Bold"],
};
const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 };

/**
 * @param {Drawing[]} pages
 * @param {"L2R" | "R2L"} [binding] for a book, whose pages a reader then shows side by side
 * @param {() => unknown} [afterPage] is waited for
 * @returns {Promise<Blob>}
 */
export async function toPdf(pages, binding, afterPage) {
  const used = [...new Set(pages.flatMap((page) => page.labels.map(fontOf)))];
  const [jsPDF, fonts] = await Promise.all([
    loadWriter(),
    Promise.all(used.map((name) => loadFont(`${name}.ttf`))),
  ]);
  const pdf = new jsPDF({ unit: "pt", compress: true, putOnlyUsedFonts: true });
  pdf.deletePage(1);
  used.forEach((name, index) => {
    pdf.addFileToVFS(name, fonts[index]);
    pdf.addFont(name, name, "normal");
  });
  pdf.setProperties({ title: pages[0].description, creator: "Hedgerow" });
  /** @type {Map<string, string>} */
  const names = new Map();
  for (const page of pages) {
    startPage(pdf, page);
    for (const part of page.paths) drawPart(pdf, part, names);
    for (const label of page.labels) await drawLabel(pdf, label, names);
    await afterPage?.();
  }
  if (binding) pdf.setDisplayMode("fullpage", "tworight").viewerPreferences({ Direction: binding });
  return pdf.output("blob");
}

/** @returns {Promise<typeof import("jspdf").jsPDF>} */
async function loadWriter() {
  // A script element, since a failed import() is remembered and could not be tried again.
  if (!("jspdf" in globalThis)) {
    const script = document.createElement("script");
    script.src = new URL("../vendor/jspdf.umd.min.js", import.meta.url).href;
    await new Promise((onload, onerror) => {
      document.head.append(Object.assign(script, { onload, onerror }));
    });
  }
  return Reflect.get(globalThis, "jspdf").jsPDF;
}

/**
 * A font in base 64.
 * @param {string} file
 */
async function loadFont(file) {
  const response = await fetch(new URL(`../vendor/${file}`, import.meta.url));
  if (!response.ok) throw new Error("The font did not load.");
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  return String(reader.result).split(",")[1];
}

/**
 * Adds a page with its background, and moves the origin to the corner of the trimmed sheet.
 * @param {Pdf} pdf
 * @param {Drawing} page
 */
function startPage(pdf, page) {
  const { bleed, background } = page;
  const [width, height] = [page.width + 2 * bleed, page.height + 2 * bleed];
  pdf.addPage([width, height], width > height ? "landscape" : "portrait");
  pdf.setLineJoin("round").setLineWidth(1); // Each page states a width, which a checker may read.
  if (background !== "#ffffff") pdf.setFillColor(background).rect(0, 0, width, height, "F");
  if (!bleed) return;
  /** @param {number} inset */
  const box = (inset) => ({
    bottomLeftX: inset,
    bottomLeftY: inset,
    topRightX: width - inset,
    topRightY: height - inset,
  });
  Object.assign(pdf.getCurrentPageInfo().pageContext, { bleedBox: box(0), trimBox: box(bleed) });
  pdf.setCurrentTransformationMatrix(pdf.Matrix(1, 0, 0, 1, bleed, -bleed));
}

/**
 * @param {Pdf} pdf
 * @param {Path | Picture | Clipped} part
 * @param {Map<string, string>} names see `drawPicture`
 */
function drawPart(pdf, part, names) {
  if (part.kind === "path") drawPath(pdf, part);
  else if (part.kind === "picture") drawPicture(pdf, part, names);
  else if (part.outline.data) {
    pdf.saveGraphicsState();
    trace(pdf, part.outline);
    pdf.clip(part.outline.even_odd ? "evenodd" : undefined).discardPath();
    for (const inner of part.parts) drawPart(pdf, inner, names);
    pdf.restoreGraphicsState();
  }
}

/**
 * @param {Pdf} pdf
 * @param {Path} path
 */
function drawPath(pdf, path) {
  const { data, scale, stroke, width, fill, butt, even_odd: isEvenOdd } = path;
  if (!data || !(stroke || fill)) return;
  if (stroke) {
    pdf.setDrawColor(stroke).setLineWidth(width * scale).setLineCap(butt ? "butt" : "round");
  }
  if (fill) pdf.setFillColor(fill);
  trace(pdf, path);
  if (!fill) pdf.stroke();
  else if (stroke) pdf[isEvenOdd ? "fillStrokeEvenOdd" : "fillStroke"]();
  else pdf[isEvenOdd ? "fillEvenOdd" : "fill"]();
}

/**
 * @param {Pdf} pdf
 * @param {Path} path
 */
function trace(pdf, { data, x, y, scale }) {
  const steps = [...data.matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, verb, numbers]) => ({
    op: verb === "Z" ? "h" : verb.toLowerCase(),
    c: numbers.split(" ").map((number, index) => (index % 2 ? y : x) + Number(number) * scale),
  }));
  pdf.path(steps);
}

/**
 * jsPDF embeds one picture for each name. Its own names are short hashes, which may collide.
 * @param {Pdf} pdf
 * @param {Omit<Picture, "kind">} picture
 * @param {Map<string, string>} names of the pictures so far, by their data
 */
function drawPicture(pdf, { data, x, y, width, height }, names) {
  if (!names.has(data)) names.set(data, `picture-${names.size}`);
  const format = data.startsWith("data:image/png") ? "PNG" : "JPEG";
  pdf.addImage(data, format, x, y, width, height, names.get(data));
}

/**
 * jsPDF joins Arabic by its presentation forms, which only the plain font has.
 * @param {Label} label
 */
function fontOf({ face, bold, text }) {
  return FONTS[/\p{Script=Arabic}/u.test(text) ? "plain" : face][Number(bold)];
}

/**
 * @param {Pdf} pdf
 * @param {Label} label
 * @param {Map<string, string>} names see `drawPicture`
 */
async function drawLabel(pdf, label, names) {
  pdf.setFont(fontOf(label), "normal").saveGraphicsState();
  if (label.angle) turn(pdf, label);
  if (canSet(pdf, label.text)) setLabel(pdf, label);
  else drawPicture(pdf, await pictureOf(label), names);
  pdf.restoreGraphicsState();
}

/**
 * Turns what follows about a label's anchor. A matrix is in the PDF's own space, with y upwards.
 * @param {Pdf} pdf
 * @param {Label} label
 */
function turn(pdf, { x, y, angle }) {
  const up = pdf.internal.pageSize.getHeight() - y;
  const [cos, sin] = [Math.cos(angle * Math.PI / 180), Math.sin(angle * Math.PI / 180)];
  pdf.setCurrentTransformationMatrix(pdf.Matrix(cos, -sin, sin, cos, x, up));
  pdf.setCurrentTransformationMatrix(pdf.Matrix(1, 0, 0, 1, -x, -up));
}

/**
 * jsPDF cannot place vowel marks, nor take a character from another font.
 * @param {Pdf} pdf
 * @param {string} text
 */
function canSet(pdf, text) {
  const font = pdf.getFont().metadata;
  return !/\p{M}/u.test(text) &&
    [...text].every((letter) => letter.length === 1 && font.characterToGlyph(letter.charCodeAt(0)));
}

/**
 * @param {Pdf} pdf
 * @param {Label} label
 */
function setLabel(pdf, { text, x, y, size, colour, align, rtl }) {
  pdf.setFontSize(size).setTextColor(colour);
  const width = pdf.getTextWidth(pdf.processArabic(text));
  pdf.text(text, x - width * SHARE_BEFORE[align], y, {
    isInputVisual: false,
    isOutputVisual: true,
    isInputRtl: rtl,
    isOutputRtl: false,
    isSymmetricSwapping: true,
  });
}

/**
 * Lets the browser set the text in its own fonts, as a picture at 600 dpi.
 * @param {Label} label
 */
async function pictureOf(label) {
  const { text, x, y, size, colour, align, rtl } = label;
  const zoom = 600 / 72;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  const font = context.font =
    (await fontsFor([label.face + (label.bold ? " bold" : "")], size * zoom, text))[0];
  const width = context.measureText(text).width / zoom + 2;
  Object.assign(canvas, { width: width * zoom, height: 1.6 * size * zoom });
  const direction = rtl ? "rtl" : "ltr";
  Object.assign(context, { font, direction, textAlign: "left", fillStyle: colour });
  context.fillText(text, zoom, 1.15 * size * zoom);
  const left = x - width * SHARE_BEFORE[align];
  return { data: canvas.toDataURL(), x: left, y: y - 1.15 * size, width, height: 1.6 * size };
}
