// The publisher's own picture for the cover. The engine is told only its size, and leaves a mark.

const MARK = String(document.body.dataset.front_picture);
const LONGEST = 4000; // In pixels. An iPhone allows no much larger canvas.

/** @type {{data: string, pixels: number[]} | undefined} */
let held;

/**
 * @param {File | undefined} file
 * @returns {Promise<boolean>} false if it is no picture
 */
export async function take(file) {
  held = undefined;
  if (!file) return true;
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await new Promise((resolve) => image.onload = image.onerror = resolve);
  const sides = [image.naturalWidth, image.naturalHeight];
  const zoom = Math.min(LONGEST / Math.max(...sides), 1);
  const [width, height] = sides.map((side) => Math.round(side * zoom));
  const context = Object.assign(document.createElement("canvas"), { width, height }).getContext(
    "2d",
  );
  if (context && width && height) {
    Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
    context.fillRect(0, 0, width, height);
    context.drawImage(image, 0, 0, width, height);
    held = { data: context.canvas.toDataURL("image/jpeg", 0.93), pixels: [width, height] };
  }
  URL.revokeObjectURL(image.src);
  return Boolean(held);
}

export function pixels() {
  return held?.pixels ?? [];
}

/** @param {string} text an SVG, or the JSON of a drawing */
export function putInto(text) {
  return held ? text.replace(`"${MARK}"`, `"${held.data}"`) : text;
}
