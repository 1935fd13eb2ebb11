// Zoom and pan. During a gesture the board is only scaled; it is laid out afresh, and sharp, after.
// A wrapping board never comes to an end: it is scrolled as far as it is dragged.

const LARGEST_FIT = 104;
const COMFORTABLE = 44;
const EDGE = 12;
/** A board of so many columns can be zoomed on any screen. */
export const LARGE = 10;

/** @typedef {{cell: number, x: number, y: number}} Place A cell's size and the board's corner. */

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

/**
 * Along one axis, the offset of the board nearest to `at` that shows a stretch of it.
 * @param {number} at
 * @param {number} start
 * @param {number} length
 * @param {number} frame the length of the frame
 * @param {number} margin to show on either side, if there is room
 */
function bringIn(at, start, length, frame, margin) {
  const spare = Math.min(margin, (frame - length) / 2);
  return clamp(at, spare - start, frame - start - length - spare);
}

/** Fires "scroll" when a board has come to rest with other cells at its edges. */
export class Viewport extends EventTarget {
  /** @type {import("./board.js").BoardView | undefined} */
  #view;
  #hasScrolled = false;
  /** The board's size in cells. */
  #columns = 1;
  #rows = 1;
  /** A cell's size in pixels: with the whole board in view, now, and as last laid out. */
  #fit = 1;
  #cell = 1;
  #laid = 1;
  #x = 0;
  #y = 0;
  #width = 0;
  #height = 0;

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} board
   */
  constructor(frame, board) {
    super();
    this.frame = frame;
    this.board = board;
    new ResizeObserver(() => this.#measure(!this.canPan)).observe(frame);
  }

  get canPan() {
    return this.#cell > this.#fit;
  }

  /** @returns {Place | null} null while the whole board is in view */
  get place() {
    return this.canPan ? { cell: this.#cell, x: this.#x, y: this.#y } : null;
  }

  /**
   * Shows another board: whole, or as it was left.
   * @param {import("./board.js").BoardView} view
   * @param {Place | null} [place] a stored value
   * @param {number[]} [scroll] likewise
   */
  reset(view, place, scroll) {
    [this.#view, this.#columns, this.#rows] = [view, view.plan.width, view.plan.height];
    if (Array.isArray(scroll) && scroll.length === 2 && scroll.every(Number.isSafeInteger)) {
      this.scroll(scroll);
    }
    const isSound = place && [place.cell, place.x, place.y].every(Number.isFinite);
    if (isSound) {
      [this.#cell, this.#x, this.#y] = [Math.min(place.cell, 2 * COMFORTABLE), place.x, place.y];
    }
    this.#measure(!isSound);
  }

  showAll() {
    this.#measure(true);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  pan(dx, dy) {
    this.#x += dx;
    this.#y += dy;
    this.#follow();
  }

  /**
   * Brings so many columns and rows of a wrapping board round from one edge to the other.
   * @param {number[]} by
   */
  scroll(by) {
    if (!this.#view?.layout.wrap || !by.some(Boolean)) return;
    this.#view.plan.scrollBy(by);
    this.#view.seat();
    this.#hasScrolled = true;
  }

  /**
   * Zooms about a point of the screen, or about the middle.
   * @param {number} factor
   * @param {{x: number, y: number}} [point]
   */
  zoom(factor, point) {
    const box = this.frame.getBoundingClientRect();
    const x = point ? point.x - box.left : box.width / 2;
    const y = point ? point.y - box.top : box.height / 2;
    const cell = clamp(this.#cell * factor, this.#fit, Math.max(this.#fit, 2 * COMFORTABLE));
    this.#x = x - (x - this.#x) * cell / this.#cell;
    this.#y = y - (y - this.#y) * cell / this.#cell;
    this.#cell = cell;
    this.#follow();
  }

  /**
   * Shows all of these cells, large enough to study if they lie close enough together.
   * @param {number[]} cells the one that matters most first
   */
  study(cells) {
    this.#measure(!this.canPan);
    if (!this.#view) return;
    this.#gather(this.#view.plan, cells);
    const [left, top, across, down] = this.#view.plan.boxOf(cells);
    const room = Math.min((this.#width - 2 * EDGE) / across, (this.#height - 2 * EDGE) / down);
    const wanted = this.#cell >= 24 ? this.#cell : 32;
    const size = this.#cell = Math.max(Math.floor(Math.min(wanted, room)), this.#fit);
    this.#x = bringIn(this.#x, left * size, across * size, this.#width, size);
    this.#y = bringIn(this.#y, top * size, down * size, this.#height, size);
    this.settle();
  }

  /** Ends a gesture. Whole pixels leave no seams between cells. */
  settle() {
    this.#cell = this.#laid = Math.round(this.#cell);
    [this.#x, this.#y] = [Math.round(this.#x), Math.round(this.#y)];
    this.board.style.setProperty("--cell", `${this.#cell}px`);
    if (this.canPan) this.#hideEdges();
    this.#keepInView();
    this.#apply();
    if (this.#hasScrolled) this.dispatchEvent(new Event("scroll"));
    this.#hasScrolled = false;
  }

  /**
   * Pans just far enough to show a cell and its neighbours.
   * @param {number} cell
   */
  reveal(cell) {
    const size = this.#cell;
    const [left, top, across, down] = this.#view?.plan.boxOf([cell]) ?? [];
    this.#x = bringIn(this.#x, left * size, across * size, this.#width, size);
    this.#y = bringIn(this.#y, top * size, down * size, this.#height, size);
    this.settle();
  }

  /**
   * If some cells lie on both sides of the seam, scrolls the first of them to the middle.
   * @param {import("./plan.js").Plan} plan
   * @param {number[]} cells
   */
  #gather(plan, cells) {
    const { width, height } = plan.layout;
    this.scroll([width, height].map((size, axis) => {
      const [first, ...others] = cells.map((cell) => plan.position(cell)[axis]);
      const isSplit = others.some((other) => Math.abs(other - first) > size / 2);
      return isSplit ? Math.floor(size / 2) - first : 0;
    }));
  }

  /** @param {boolean} zoomOut */
  #measure(zoomOut) {
    [this.#width, this.#height] = [this.frame.clientWidth, this.frame.clientHeight];
    const across = (this.#width - 2 * EDGE) / this.#columns;
    const down = (this.#height - 2 * EDGE) / this.#rows;
    this.#fit = clamp(Math.floor(Math.min(across, down)), 4, LARGEST_FIT);
    this.#cell = zoomOut ? this.#fit : Math.max(this.#cell, this.#fit);
    this.settle();
  }

  /** Shows where a gesture has taken the board. */
  #follow() {
    if (this.#view?.layout.wrap) this.#hideEdges();
    else this.#keepInView();
    this.#apply();
  }

  /** Before a wrapping board's edge comes in from the frame's, scrolls it back to the middle. */
  #hideEdges() {
    if (!this.#view?.layout.wrap) return;
    /**
     * @param {number} at
     * @param {number} spare
     * @param {number} step
     */
    const stepsOff = (at, spare, step) =>
      Math.abs(at - spare / 2) > Math.max(step, -spare - this.#cell) / 2
        ? Math.round((at - spare / 2) / step)
        : 0;
    const rowStep = this.#view.plan.rowStep * this.#cell;
    const across = stepsOff(this.#x, this.#width - this.#columns * this.#cell, this.#cell);
    const down = stepsOff(this.#y, this.#height - this.#rows * this.#cell, rowStep);
    this.#x -= across * this.#cell;
    this.#y -= down * rowStep;
    this.scroll([across, down]);
  }

  #keepInView() {
    /**
     * @param {number} at
     * @param {number} spare
     */
    const kept = (at, spare) =>
      spare >= 2 * EDGE ? Math.round(spare / 2) : clamp(at, spare - EDGE, EDGE);
    this.#x = kept(this.#x, this.#width - this.#columns * this.#cell);
    this.#y = kept(this.#y, this.#height - this.#rows * this.#cell);
  }

  #apply() {
    const scale = this.#cell / this.#laid;
    this.board.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${scale})`;
    const isFine = this.#fit < COMFORTABLE - 4 || this.#columns >= LARGE;
    document.body.classList.toggle("zoomable", isFine || this.canPan);
  }
}
