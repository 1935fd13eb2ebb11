// Zoom and pan. During a gesture the board is only scaled; it is laid out afresh, and sharp, after.
// A wrapping board never comes to an end: it is scrolled as far as it is dragged.

import { AXES } from "./plan.js";

const LARGEST_FIT = 104;
const COMFORTABLE = 44;
const LARGEST = 2 * COMFORTABLE;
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

/** The part of one board that is seen in its frame. Each pair of numbers is across and down. */
export class Viewport {
  #view;
  #frame;
  #onScroll;
  #hasScrolled = false;
  /** A cell's size in pixels: with the whole board in view, now, and as last laid out. */
  #fit = 1;
  #cell = 1;
  #laid = 1;
  /** In pixels: where the board's corner lies in the frame, and the size of the frame. */
  #corner = [0, 0];
  #room = [0, 0];

  /**
   * @param {import("./board.js").BoardView} view
   * @param {HTMLElement} frame
   * @param {() => void} onScroll for a board that has come to rest with other cells at its edges
   */
  constructor(view, frame, onScroll) {
    this.#view = view;
    this.#frame = frame;
    this.#onScroll = onScroll;
  }

  get canPan() {
    return this.#cell > this.#fit;
  }

  /** @returns {Place | null} null while the whole board is in view */
  get place() {
    return this.canPan ? { cell: this.#cell, x: this.#corner[0], y: this.#corner[1] } : null;
  }

  /**
   * Shows the board as it was left, or else whole.
   * @param {Place | null} [place] a stored value
   * @param {number[]} [scroll] likewise
   */
  restore(place, scroll) {
    if (Array.isArray(scroll) && scroll.length === 2 && scroll.every(Number.isSafeInteger)) {
      this.scroll(scroll);
    }
    const isSound = place && [place.cell, place.x, place.y].every(Number.isFinite);
    if (isSound) [this.#cell, this.#corner] = [Math.min(place.cell, LARGEST), [place.x, place.y]];
    this.measure(!isSound);
  }

  /** Takes in the size of the frame. A board that was whole in it stays so. */
  measure(showsAll = !this.canPan) {
    this.#room = [this.#frame.clientWidth, this.#frame.clientHeight];
    this.#fit = clamp(this.#cellToFit(this.#view.plan.size), 4, LARGEST_FIT);
    this.#cell = showsAll ? this.#fit : Math.max(this.#cell, this.#fit);
    this.settle();
  }

  /** @param {number[]} by in pixels */
  pan(by) {
    this.#corner = this.#corner.map((at, axis) => at + by[axis]);
    if (this.#view.layout.wrap) this.#hideEdges();
    else this.#keepInView();
    this.#apply();
  }

  /**
   * Brings so many columns and rows of a wrapping board round from one edge to the other.
   * @param {number[]} by
   */
  scroll(by) {
    if (!this.#view.layout.wrap || !by.some(Boolean)) return;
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
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const pivot = point ? [point.x - left, point.y - top] : [width / 2, height / 2];
    const before = this.#cell;
    this.#cell = clamp(before * factor, this.#fit, Math.max(this.#fit, LARGEST));
    this.pan(this.#corner.map((at, axis) => (at - pivot[axis]) * (this.#cell / before - 1)));
  }

  /**
   * Shows all of these cells, large enough to study if they lie close enough together.
   * @param {number[]} cells the one that matters most first
   */
  study(cells) {
    const { plan } = this.#view;
    this.measure();
    // If they lie on both sides of the seam, the first is scrolled to the middle.
    this.scroll(plan.counts.map((count, axis) => {
      const [first, ...others] = cells.map((cell) => plan.position(cell)[axis]);
      const isSplit = others.some((other) => Math.abs(other - first) > count / 2);
      return isSplit ? Math.floor(count / 2) - first : 0;
    }));
    const largest = this.#cellToFit(AXES.map((axis) => plan.span(cells, axis).length));
    const wanted = this.#cell >= 24 ? this.#cell : 32;
    this.#cell = Math.max(Math.min(wanted, largest), this.#fit);
    this.reveal(cells);
  }

  /**
   * Pans just far enough to show some cells, and their neighbours if there is room.
   * @param {number[]} cells
   */
  reveal(cells) {
    this.#corner = this.#corner.map((at, axis) => {
      const { start, length } = this.#view.plan.span(cells, axis);
      const spare = this.#room[axis] - length * this.#cell;
      const margin = Math.min(this.#cell, spare / 2);
      return clamp(at + start * this.#cell, margin, spare - margin) - start * this.#cell;
    });
    this.settle();
  }

  /** Ends a gesture. Whole pixels leave no seams between cells. */
  settle() {
    this.#cell = this.#laid = Math.round(this.#cell);
    this.#corner = this.#corner.map(Math.round);
    this.#view.root.style.setProperty("--cell", `${this.#cell}px`);
    if (this.canPan && this.#view.layout.wrap) this.#hideEdges();
    this.#keepInView();
    this.#apply();
    if (this.#hasScrolled) this.#onScroll();
    this.#hasScrolled = false;
  }

  /** @param {number[]} size in cells, of what is to fit into the frame */
  #cellToFit(size) {
    return Math.floor(Math.min(...AXES.map((axis) => (this.#room[axis] - 2 * EDGE) / size[axis])));
  }

  /** @param {number} axis along which the frame is so much longer than the board */
  #spare(axis) {
    return this.#room[axis] - this.#view.plan.size[axis] * this.#cell;
  }

  /** Before a wrapping board's edge comes in from the frame's, scrolls it back to the middle. */
  #hideEdges() {
    const steps = this.#view.plan.step.map((step) => step * this.#cell);
    const by = this.#corner.map((at, axis) => {
      const offCentre = at - this.#spare(axis) / 2;
      const leeway = Math.max(steps[axis], -this.#spare(axis) - this.#cell) / 2;
      return Math.abs(offCentre) > leeway ? Math.round(offCentre / steps[axis]) : 0;
    });
    this.#corner = this.#corner.map((at, axis) => at - by[axis] * steps[axis]);
    this.scroll(by);
  }

  #keepInView() {
    this.#corner = this.#corner.map((at, axis) => {
      const spare = this.#spare(axis);
      return spare >= 2 * EDGE ? Math.round(spare / 2) : clamp(at, spare - EDGE, EDGE);
    });
  }

  #apply() {
    const { root, plan } = this.#view;
    const [x, y] = this.#corner;
    root.style.transform = `translate(${x}px, ${y}px) scale(${this.#cell / this.#laid})`;
    const isFine = this.#fit < COMFORTABLE - 4 || plan.size[0] >= LARGE;
    document.body.classList.toggle("zoomable", isFine || this.canPan);
  }
}
