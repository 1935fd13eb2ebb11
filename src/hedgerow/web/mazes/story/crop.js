// Lets the user move and zoom a photo behind its circle, by dragging, pinching, a slider and keys.

import { byId, input } from "../../shared/dom.js";
import { drawCropped, RULES } from "../../paper/cutout.js";

const CIRCLE = 0.84; // Of the canvas's width. The rest shows what lies round it.
const STEP = 0.04; // Of the circle's width, for an arrow key.

/** @type {Record<string, [number, number, number]>} The photo's way across and down, and a zoom. */
const KEYS = {
  ArrowLeft: [-STEP, 0, 1],
  ArrowRight: [STEP, 0, 1],
  ArrowUp: [0, -STEP, 1],
  ArrowDown: [0, STEP, 1],
  "+": [0, 0, 1.1],
  "=": [0, 0, 1.1],
  "-": [0, 0, 1 / 1.1],
};

/**
 * Takes over a role's controls from any earlier photo.
 * @param {string} role
 * @param {HTMLCanvasElement} image
 * @param {import("../../paper/cutout.js").Crop} crop which it changes
 * @param {() => void} moved is called when a move has ended
 */
export function startCropping(role, image, crop, moved) {
  const [canvas, slider] = [byId(`${role}-crop`, HTMLCanvasElement), input(`${role}-zoom`)];
  const shorter = Math.min(image.width, image.height);
  const [least, most] = RULES.zooms;
  Object.assign(slider, { min: Math.log2(least), max: Math.log2(most) });

  /** @type {(across: number, down: number, zoom: number) => void} In widths of the circle. */
  const move = (across, down, zoom) => {
    crop.side = Math.min(Math.max(crop.side / zoom, shorter / most), shorter / least);
    crop.x = within(crop.x - across * crop.side, crop.side, image.width);
    crop.y = within(crop.y - down * crop.side, crop.side, image.height);
    slider.valueAsNumber = Math.log2(shorter / crop.side);
    draw(canvas, image, crop);
  };
  move(0, 0, 1);

  slider.oninput = () => move(0, 0, 2 ** slider.valueAsNumber * crop.side / shorter);
  slider.onchange = moved;
  canvas.onkeydown = (press) => {
    if (!KEYS[press.key] || press.ctrlKey || press.metaKey || press.altKey) return;
    press.preventDefault();
    move(...KEYS[press.key]);
    moved();
  };

  /** @type {Map<number, PointerEvent>} */
  const fingers = new Map();
  canvas.onpointerdown = (touch) => {
    if (touch.button) return;
    canvas.setPointerCapture(touch.pointerId);
    fingers.set(touch.pointerId, touch);
  };
  canvas.onpointermove = (now) => {
    const last = fingers.get(now.pointerId);
    if (!last) return;
    fingers.set(now.pointerId, now);
    const other = [...fingers.values()].find((one) => one !== now);
    const zoom = other ? apart(now, other) / apart(last, other) : 1;
    const width = CIRCLE * canvas.clientWidth * fingers.size;
    move((now.clientX - last.clientX) / width, (now.clientY - last.clientY) / width, zoom);
  };
  canvas.onpointerup = canvas.onpointercancel = ({ pointerId }) => {
    if (fingers.delete(pointerId) && !fingers.size) moved();
  };
}

/**
 * The middle of a crop that keeps within the photo, or the photo's own if the crop is the larger.
 * @param {number} middle
 * @param {number} side
 * @param {number} whole
 */
function within(middle, side, whole) {
  return side < whole ? Math.min(Math.max(middle, side / 2), whole - side / 2) : whole / 2;
}

/**
 * @param {PointerEvent} one
 * @param {PointerEvent} other
 */
function apart(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {HTMLCanvasElement} image
 * @param {import("../../paper/cutout.js").Crop} crop
 */
function draw(canvas, image, crop) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const { width } = canvas, outside = new Path2D();
  context.clearRect(0, 0, width, width);
  drawCropped(context, image, crop, CIRCLE * width);
  outside.arc(width / 2, width / 2, CIRCLE * width / 2, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: "#0008", strokeStyle: "#fff", lineWidth: width / 60 });
  context.stroke(outside);
  outside.rect(0, 0, width, width);
  context.fill(outside, "evenodd");
}
