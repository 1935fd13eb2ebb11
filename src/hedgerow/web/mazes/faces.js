// The faces of headings on a canvas. faces.css names their fonts.

/**
 * A canvas's font, once it has come. If it cannot be fetched, the device's own stand in.
 * @param {string} face
 * @param {number} size in pixels
 * @param {string} text
 */
export async function fontFor(face, size, text, isBold = false) {
  const families = getComputedStyle(document.body).getPropertyValue(`--${face}`);
  const font = `${isBold ? "bold " : ""}${size}px ${families}`;
  await document.fonts.load(font, text).catch(() => {});
  return font;
}
