// The engine's drawings as a vector PDF. This module, jsPDF and the font load on first use.

/**
 * @typedef {{data: string, x: number, y: number, scale: number, stroke: string, width: number,
 *   fill: string, butt: boolean}} Path
 * @typedef {{text: string, x: number, y: number, size: number, colour: string,
 *   align: "left" | "centre" | "right", rtl: boolean}} Label
 * @typedef {{width: number, height: number, description: string, paths: Path[],
 *   labels: Label[]}} Drawing
 * @typedef {import("jspdf").jsPDF} Pdf
 */

const FONT = "DejaVuSans";
const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 };

/**
 * @param {Drawing[]} pages
 * @returns {Promise<Blob>}
 */
export async function toPdf(pages) {
  const [jsPDF, font] = await Promise.all([loadWriter(), loadFont()]);
  const pdf = new jsPDF({ unit: "pt", compress: true, putOnlyUsedFonts: true });
  pdf.deletePage(1);
  pdf.addFileToVFS(`${FONT}.ttf`, font);
  pdf.addFont(`${FONT}.ttf`, FONT, "normal");
  pdf.setFont(FONT);
  pdf.setProperties({ title: pages[0].description, creator: "Hedgerow" });
  for (const page of pages) {
    pdf.addPage([page.width, page.height], page.width > page.height ? "landscape" : "portrait");
    pdf.setLineJoin("round");
    for (const path of page.paths) drawPath(pdf, path);
    for (const label of page.labels) (canSet(pdf, label.text) ? setLabel : paintLabel)(pdf, label);
  }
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

/** The font in base 64. */
async function loadFont() {
  const response = await fetch(new URL(`../vendor/${FONT}.ttf`, import.meta.url));
  if (!response.ok) throw new Error("The font did not load.");
  const reader = new FileReader();
  reader.readAsDataURL(await response.blob());
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }));
  return String(reader.result).split(",")[1];
}

/**
 * @param {Pdf} pdf
 * @param {Path} path
 */
function drawPath(pdf, { data, x, y, scale, stroke, width, fill, butt }) {
  if (stroke) {
    pdf.setDrawColor(stroke).setLineWidth(width * scale).setLineCap(butt ? "butt" : "round");
  }
  if (fill) pdf.setFillColor(fill);
  const steps = [...data.matchAll(/([MLCZ])([^MLCZ]*)/g)].map(([, verb, numbers]) => ({
    op: verb === "Z" ? "h" : verb.toLowerCase(),
    c: numbers.split(" ").map((number, index) => (index % 2 ? y : x) + Number(number) * scale),
  }));
  pdf.path(steps);
  if (stroke && fill) pdf.fillStroke();
  else if (stroke) pdf.stroke();
  else pdf.fill();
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
 * @param {Pdf} pdf
 * @param {Label} label
 */
function paintLabel(pdf, { text, x, y, size, colour, align, rtl }) {
  const zoom = 600 / 72;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d");
  if (!context) throw new Error("The browser gave no canvas.");
  const font = context.font = `${size * zoom}px sans-serif`;
  const width = context.measureText(text).width / zoom + 2;
  Object.assign(canvas, { width: width * zoom, height: 1.6 * size * zoom });
  const direction = rtl ? "rtl" : "ltr";
  Object.assign(context, { font, direction, textAlign: "left", fillStyle: colour });
  context.fillText(text, zoom, 1.15 * size * zoom);
  pdf.addImage(canvas, "PNG", x - width * SHARE_BEFORE[align], y - 1.15 * size, width, 1.6 * size);
}
