// Where a board's cells lie on the screen, measured in widths of a cell from the board's corner.
// The figures are the engine's tiling's. Blanks round the board are cropped, unless it wraps. Then it
// can be scrolled, which brings the cells of one edge round to the other.

/**
 * @typedef {[number, number]} Point
 * @typedef {object} Layout
 * @property {"square" | "hex"} grid
 * @property {number} width
 * @property {number} height
 * @property {boolean} wrap
 * @property {number} home
 * @property {number[]} shapes For each cell, the lowest way of its tile. A blank has 0.
 * @property {number[]} turns For each cell, the turns from that way to the one that was dealt.
 * @property {Side[]} barriers
 * @property {Point} step From one column, and from one row, to the next.
 * @property {Point[]} corners From a cell's centre.
 * @property {Point[]} rows The centre of each row's first cell.
 * @property {number} stride A side's number is its cell's times this, plus its own on the cell.
 * @property {string} twins The engine's table: for each side's number, its twin's or -1.
 * @typedef {[cell: number, side: number]} Side
 */

/**
 * @param {number} value
 * @param {number} size
 */
const wrapped = (value, size) => (value % size + size) % size;

/** Across and down. */
export const AXES = [0, 1];

export class Plan {
  /** By how many columns and rows it is scrolled. */
  scroll = [0, 0];
  /** The corner of the cropped board on the whole one. */
  #origin = [0, 0];
  /** The first column and row that are not blank. */
  #first = [0, 0];
  #twins;

  /** @param {Layout} layout */
  constructor(layout) {
    this.layout = layout;
    const [unit, down] = layout.step;
    this.step = [1, down / unit];
    /** How many columns and rows there are. */
    this.counts = [layout.width, layout.height];
    this.sides = layout.corners.length;
    this.corners = layout.corners.map(([x, y]) => [x / unit, y / unit]);
    /** The middle of each side, from a cell's centre. */
    this.doors = this.corners.map(([x, y], side) => {
      const [nextX, nextY] = this.corners[(side + 1) % this.sides];
      return [(x + nextX) / 2, (y + nextY) / 2];
    });
    /** The direction of each side, in degrees clockwise from the right. */
    this.angles = this.doors.map(([x, y]) =>
      wrapped(Math.round(Math.atan2(y, x) * 180 / Math.PI), 360)
    );
    this.#twins = layout.twins.split(" ").map(Number);
    /** Those that are not blank. */
    this.cells = [...layout.shapes.keys()].filter((cell) => layout.shapes[cell]);
    const framed = layout.wrap ? [...layout.shapes.keys()] : this.cells;
    const spans = AXES.map((axis) => this.span(framed, axis));
    this.#origin = spans.map(({ start }) => start);
    this.size = spans.map(({ length }) => length);
    this.#first = AXES.map((axis) => Math.min(...framed.map((cell) => this.position(cell)[axis])));
  }

  /** @param {number} sides as bits */
  anglesOf(sides) {
    return this.angles.filter((_, side) => sides >> side & 1);
  }

  /** @param {number[]} by columns and rows */
  scrollBy(by) {
    this.scroll = AXES.map((axis) => wrapped(this.scroll[axis] + by[axis], this.counts[axis]));
  }

  /**
   * A cell's column and row as they are seen.
   * @param {number} cell
   */
  position(cell) {
    const { width, height } = this.layout;
    const [column, row] = [cell + this.scroll[0], Math.floor(cell / width) + this.scroll[1]];
    return [column % width - this.#first[0], row % height - this.#first[1]];
  }

  /** @param {number} cell */
  centre(cell) {
    const { width, rows, step: [unit] } = this.layout;
    const [column, row] = this.position(cell);
    const x = rows[Math.floor(cell / width)][0] / unit + column + this.#first[0];
    return [x - this.#origin[0], rows[row + this.#first[1]][1] / unit - this.#origin[1]];
  }

  /**
   * What some cells take up along one axis.
   * @param {number[]} cells
   * @param {number} axis
   */
  span(cells, axis) {
    const centres = cells.map((cell) => this.centre(cell)[axis]);
    const half = Math.max(...this.corners.map((corner) => corner[axis]));
    const start = Math.min(...centres) - half;
    return { start, length: Math.max(...centres) + half - start };
  }

  /**
   * The cell at a point with its nearest side, or -1 for both.
   * @param {number} x
   * @param {number} y
   * @param {number} slack how far outside the board the point may lie
   * @returns {Side}
   */
  sideAt(x, y, slack) {
    /** @type {Side} */
    let nearest = [-1, -1];
    let least = 1.001 + 2 * slack;
    for (const cell of this.cells) {
      const [middleX, middleY] = this.centre(cell);
      const [across, down] = [x - middleX, y - middleY];
      if (Math.abs(across) > 1 || Math.abs(down) > 1) continue;
      // How far the point lies towards each side, where 1 is on it.
      const shares = this.doors.map(([a, b]) => (across * a + down * b) / (a * a + b * b));
      const share = Math.max(...shares);
      if (share < least) [least, nearest] = [share, [cell, shares.indexOf(share)]];
    }
    return nearest;
  }

  /**
   * The same edge as the neighbour sees it, or null at a border or a barrier.
   * @param {Side} side
   * @returns {Side | null}
   */
  twin([cell, side]) {
    const { stride } = this.layout;
    const twin = this.#twins[cell * stride + side];
    return twin >= 0 ? [Math.floor(twin / stride), twin % stride] : null;
  }

  /**
   * Whether no neighbour is seen beyond a side: there is none, or it lies at the opposite edge.
   * @param {Side} side
   */
  isOnRim(side) {
    const twin = this.twin(side);
    if (!twin) return true;
    const [[x, y], [otherX, otherY]] = [this.door(side), this.door(twin)];
    return Math.hypot(x - otherX, y - otherY) > 0.1;
  }

  /** @returns {Side[]} */
  rim() {
    return this.cells
      .flatMap((cell) => this.doors.map((_, side) => /** @type {Side} */ ([cell, side])))
      .filter((side) => this.isOnRim(side));
  }

  /**
   * The middle of a side.
   * @param {Side} side
   */
  door([cell, side]) {
    return this.centre(cell).map((value, axis) => value + this.doors[side][axis]);
  }

  /**
   * The next cell along a row or a column. A limb may stick out askew, so failing that it is the
   * nearest that lies further that way at all. At the end, it is the same one.
   * @param {number} cell
   * @param {number[]} step one column or one row, either way
   */
  next(cell, step) {
    const [axis, from] = [step.findIndex(Boolean), this.position(cell)];
    const ahead = this.cells.flatMap((other) => {
      const to = this.position(other);
      const [offset, aside] = [(to[axis] - from[axis]) * step[axis], to[1 - axis] - from[1 - axis]];
      const along = this.layout.wrap ? wrapped(offset, this.counts[axis]) : offset;
      return along > 0 ? [{ other, aside, distance: Math.hypot(along, aside) }] : [];
    }).sort((a, b) => a.distance - b.distance);
    return (ahead.find(({ aside }) => !aside) ?? ahead[0])?.other ?? cell;
  }
}
