// The faces of text on a canvas. faces.css names their fonts.

/**
 * A canvas's fonts, once they have come. If one cannot be fetched, the device's own stand in.
 * @param {string[]} names each a face, with " bold" or without
 * @param {number} size in pixels
 * @param {string} text
 */
export function fontsFor(names, size, text) {
  return Promise.all(names.map(async (name) => {
    const [face, weight = ""] = name.split(" ");
    const font = `${weight} ${size}px ${
      getComputedStyle(document.body).getPropertyValue(`--${face}`)
    }`;
    await document.fonts.load(font, text).catch(() => {});
    return font;
  }));
}
