// Zoom and pan. During a gesture the board is only scaled; it is laid out afresh, and sharp, after.

const LARGEST_FIT = 104;
const COMFORTABLE = 44;
const EDGE = 12;

/**
 * @param {number} value
 * @param {number} low
 * @param {number} high
 */
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export class Viewport {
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
    this.frame = frame;
    this.board = board;
    new ResizeObserver(() => this.#measure(!this.canPan)).observe(frame);
  }

  get canPan() {
    return this.#cell > this.#fit;
  }

  /**
   * Shows a whole new board.
   * @param {number} columns
   * @param {number} rows
   */
  reset(columns, rows) {
    [this.#columns, this.#rows] = [columns, rows];
    this.#measure(true);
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
    this.#apply();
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
    this.#apply();
  }

  /** Zooms in if the cells are too small to study. */
  enlarge() {
    if (this.#cell >= 24) return;
    this.zoom(32 / this.#cell);
    this.settle();
  }

  /** Ends a gesture. Whole pixels leave no seams between cells. */
  settle() {
    this.#cell = this.#laid = Math.round(this.#cell);
    [this.#x, this.#y] = [Math.round(this.#x), Math.round(this.#y)];
    this.board.style.setProperty("--cell", `${this.#cell}px`);
    this.#apply();
  }

  /**
   * Pans just far enough to show a cell and its neighbours.
   * @param {number} cell
   */
  reveal(cell) {
    const size = this.#cell;
    const [left, top] = [cell % this.#columns * size, Math.floor(cell / this.#columns) * size];
    this.#x = clamp(this.#x, size - left, this.#width - left - 2 * size);
    this.#y = clamp(this.#y, size - top, this.#height - top - 2 * size);
    this.#apply();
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

  #apply() {
    /**
     * @param {number} at
     * @param {number} spare
     */
    const keepInView = (at, spare) =>
      spare >= 2 * EDGE ? Math.round(spare / 2) : clamp(at, spare - EDGE, EDGE);
    this.#x = keepInView(this.#x, this.#width - this.#columns * this.#cell);
    this.#y = keepInView(this.#y, this.#height - this.#rows * this.#cell);
    const scale = this.#cell / this.#laid;
    this.board.style.transform = `translate(${this.#x}px, ${this.#y}px) scale(${scale})`;
    document.body.classList.toggle("zoomable", this.#fit < COMFORTABLE - 4 || this.canPan);
  }
}
