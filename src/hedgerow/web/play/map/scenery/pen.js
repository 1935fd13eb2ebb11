// The strokes that the journey's scenery is drawn with. Each gives a piece of SVG.

/** @typedef {number[]} Point */

/**
 * A colour under the light that journey.css sets, so one drawing serves for day, dusk and night.
 * @param {string} colour as #rrggbb or #rrggbbaa
 */
function paint(colour) {
  const parts = ["red", "green", "blue"].map((name, index) =>
    `calc(${parseInt(colour.slice(1 + 2 * index, 3 + 2 * index), 16)}*var(--light-${name}))`
  );
  return `rgb(${parts.join(" ")}/${parseInt(colour.slice(7) || "ff", 16) / 255})`;
}

/** @typedef {(colour: string, path: string) => string} Brush */

/** @type {Brush} A shape with a line round it. */
export const ink = (colour, path) => `<path fill="${paint(colour)}" d="${path}"/>`;

/** @type {Brush} A shape with no line round it. */
export const wash = (colour, path) => `<g stroke="none">${ink(colour, path)}</g>`;

/** @type {(path: string) => string} A light, which is as bright at night as by day. */
export const glow = (path) => `<path fill="#ffd95e" d="${path}"/>`;

/** @type {(path: string) => string} */
export const pen = (path) => `<path stroke-width="1" d="${path}"/>`;

/** @type {(colour: string, width: number, path: string, dashes?: string) => string} */
export const line = (colour, width, path, dashes = "none") =>
  `<path stroke="${paint(colour)}" stroke-width="${width}" stroke-dasharray="${dashes}"
    d="${path}"/>`;

/** @type {(x: number, y: number, across: number, down?: number) => string} */
export const oval = (x, y, across, down = across) =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 0-.01z`;

/**
 * An uneven oval of scallops, for a treetop, a fleece or a flower.
 * @type {(x: number, y: number, across: number, down: number, count: number) => string}
 */
export function puff(x, y, across, down, count) {
  const radius = 1.75 * (across + down) / count;
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const angle = (index + 0.12 * Math.sin(index % count * 2.4)) / count * 2 * Math.PI;
    return [x + across * Math.sin(angle), y - down * Math.cos(angle)];
  });
  return `M${points.join(`A${radius} ${radius} 0 0 1 `)}z`;
}

/**
 * Places drawings by their feet, from a list such as "tree 40 90, fox 70 95 -1.2". The third
 * number is a scale, and a negative one turns the drawing to face the other way.
 * @param {string} list
 */
export const put = (list) =>
  list.split(",").map((entry) => {
    const [name, x, y, scale = "1"] = entry.trim().split(" ");
    return `<use href="#map-${name}"
      transform="translate(${x} ${y}) scale(${scale} ${Math.abs(+scale)})"/>`;
  }).join("");

/**
 * A smooth curve through the points, as the four control points of each stretch.
 * @param {Point[]} points
 * @returns {Point[][]}
 */
export const stretches = (points) =>
  points.slice(1).map((to, index) => {
    const from = points[index];
    const [before, after] = [points[index - 1] ?? from, points[index + 2] ?? to];
    return [
      from,
      [0, 1].map((axis) => from[axis] + (to[axis] - before[axis]) / 5.4),
      [0, 1].map((axis) => to[axis] - (after[axis] - from[axis]) / 5.4),
      to.slice(0, 2),
    ];
  });

/** @param {Point[][]} parts stretches that follow one another */
export const curve = (parts) =>
  `M${parts[0][0].slice(0, 2)}${parts.map((part) => `C${part.slice(1).join(" ")}`).join("")}`;
