// A board on screen. It shows what it is told, and knows no rule of the game.

import { t } from "../shared/language.js";

/**
 * @typedef {{width: number, height: number, wrap: boolean, home: number, shapes: number[],
 *   turns: number[], barriers: [number, number][]}} Layout
 * @typedef {{tiles: number[], steps: number[], loops: number[], sealed: number[],
 *   arrivals: [number, number, number][], whole: boolean}} Survey
 */

const SIDES = ["right", "up", "left", "down"];
const TO_SIDE = ["H100", "V0", "H0", "V100"];

/** @param {number} bits */
const sidesOf = (bits) => [0, 1, 2, 3].filter((side) => bits >> side & 1);

/** @param {number} tile */
export function sideNames(tile) {
  return sidesOf(tile).map((side) => t(`side.${SIDES[side]}`)).join(t("comma"));
}

/**
 * @param {string} kind
 * @param {string} content
 */
const picture = (kind, content) =>
  `<svg class="${kind}" viewBox="0 0 100 100" aria-hidden="true">${content}</svg>`;

export class BoardView {
  /** @type {Survey | undefined} */
  survey;
  /** @type {boolean[]} */
  #locked = [];
  /** @type {number[]} */
  #turns = [];
  /** @type {string[]} What each cell last showed, so that only changes touch the DOM. */
  #shown = [];

  /**
   * @param {HTMLElement} root
   * @param {Layout} layout
   */
  constructor(root, layout) {
    this.root = root;
    this.layout = layout;
    const { width, height, shapes, home } = layout;
    const cells = shapes.map((shape, cell) => {
      const prop = cell === home ? "cottage" : shape === 1 ? "lantern" : "";
      return `<div role="gridcell" class="cell" tabindex="-1" data-cell="${cell}">${
        picture("tile", shape ? `<use href="#shape-${shape}"/>` : "")
      }${prop && picture(prop, `<use href="#${prop}"/>`)}</div>`;
    });
    root.innerHTML = Array.from(
      { length: height },
      (_, y) => `<div role="row">${cells.slice(y * width, (y + 1) * width).join("")}</div>`,
    ).join("");
    root.style.setProperty("--columns", String(width));
    root.classList.toggle("wraps", layout.wrap);
    root.classList.remove("won");
    this.cells = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".cell")]);
    for (const [cell, side] of layout.barriers) this.#add(cell, `barrier ${SIDES[side]}`);
    this.cursor = home;
    this.cells[home].tabIndex = 0;
  }

  /**
   * Starts the turning at once. The lighting follows when the engine has answered.
   * @param {number[]} turns
   * @param {boolean[]} locked
   */
  place(turns, locked) {
    this.cells.forEach((element, cell) => {
      if (turns[cell] !== this.#turns[cell]) {
        const tile = /** @type {SVGElement} */ (element.firstElementChild);
        tile.style.transform = `rotate(${90 * (this.layout.turns[cell] + turns[cell])}deg)`;
      }
      if (locked[cell] !== this.#locked[cell]) element.classList.toggle("locked", locked[cell]);
    });
    this.#turns = [...turns];
    this.#locked = [...locked];
  }

  /** @param {Survey} survey */
  light(survey) {
    const before = this.survey;
    this.survey = survey;
    const sealed = new Set(survey.sealed);
    const dark = this.dark();
    const stragglers = new Set(dark.length <= Math.min(5, this.cells.length / 12) ? dark : []);
    this.cells.forEach((element, cell) => {
      const states = { lit: survey.steps[cell] >= 0, sealed: sealed.has(cell) };
      const loops = survey.loops[cell];
      const shown = [survey.tiles[cell], loops, states.lit, states.sealed, this.#locked[cell]]
        .join() + stragglers.has(cell);
      if (shown === this.#shown[cell]) return;
      this.#shown[cell] = shown;
      element.classList.toggle("lit", states.lit);
      element.classList.toggle("sealed", states.sealed);
      element.classList.toggle("straggler", stragglers.has(cell));
      element.setAttribute("aria-label", this.describe(cell));
      if (loops === (before?.loops[cell] ?? 0)) return;
      element.querySelector(".loop")?.remove();
      if (loops) this.#trace(cell, "loop", loops);
    });
    if (!this.layout.wrap) return;
    for (const old of this.root.querySelectorAll(".arrival")) old.remove();
    for (const [cell, side, from] of survey.arrivals) {
      this.#add(cell, `arrival ${SIDES[side]}${survey.steps[from] >= 0 ? " glowing" : ""}`);
    }
  }

  /** Names every cell again, after a switch of language. */
  relabel() {
    this.#shown = [];
    if (this.survey) this.light(this.survey);
  }

  /** The cells that the light has not reached. */
  dark() {
    const { steps = [], tiles = [] } = this.survey ?? {};
    return [...steps.keys()].filter((cell) => tiles[cell] && steps[cell] < 0);
  }

  /** @param {number} cell */
  where(cell) {
    const { width } = this.layout;
    return t("cell.place", { row: Math.floor(cell / width) + 1, column: cell % width + 1 });
  }

  /**
   * A cell in words, for a screen reader.
   * @param {number} cell
   */
  describe(cell) {
    if (!this.survey) return this.where(cell);
    const { tiles, steps, loops, sealed } = this.survey;
    const { shapes, home, barriers } = this.layout;
    const sides = sideNames(tiles[cell]);
    const facts = [
      cell === home && t("cell.home"),
      t(`shape.${shapes[cell]}`),
      sides && t("cell.open", { sides }),
      sides && t(steps[cell] >= 0 ? "cell.lit" : "cell.dark"),
      this.#locked[cell] && t("cell.locked"),
      loops[cell] && t("cell.loop"),
      sealed.includes(cell) && t("cell.sealed"),
      ...barriers.map(([at, side]) => at === cell && t(`barrier.${SIDES[side]}`)),
    ];
    return `${this.where(cell)}: ${facts.filter(Boolean).join(t("comma"))}`;
  }

  /**
   * Moves the keyboard's place. Focus follows if it is on the board already, or if asked.
   * @param {number} cell
   * @param {boolean} [focus]
   */
  moveTo(cell, focus = this.root.contains(document.activeElement)) {
    this.cells[this.cursor].tabIndex = -1;
    this.cells[this.cursor = cell].tabIndex = 0;
    if (focus) this.cells[cell].focus({ preventScroll: true });
  }

  /**
   * The cell at a point of the screen, or -1.
   * @param {number} x
   * @param {number} y
   */
  cellAt(x, y) {
    const box = this.root.getBoundingClientRect();
    const [across, down] = [(x - box.left) / box.width, (y - box.top) / box.height];
    const { width, height } = this.layout;
    if (!(across >= 0 && across < 1 && down >= 0 && down < 1)) return -1;
    return Math.floor(down * height) * width + Math.floor(across * width);
  }

  /**
   * Gives a class to these cells alone.
   * @param {string} name
   * @param {number[]} cells
   */
  mark(name, cells) {
    this.cells.forEach((element, cell) => element.classList.toggle(name, cells.includes(cell)));
  }

  /**
   * Frames a cell, draws the way it should lie, and tints the cells that say so.
   * @param {{cell: number, tile: number, because: number[]} | null} hint
   */
  showHint(hint) {
    this.mark("hinted", hint ? [hint.cell] : []);
    this.mark("because", hint?.because ?? []);
    this.root.querySelector(".goal")?.remove();
    if (hint) this.#trace(hint.cell, "goal", hint.tile);
  }

  /**
   * Draws a line with an edge from the middle of a cell to some of its sides.
   * @param {number} cell
   * @param {string} kind
   * @param {number} sides
   */
  #trace(cell, kind, sides) {
    const line = `<path d="${sidesOf(sides).map((side) => `M50 50${TO_SIDE[side]}`).join("")}"/>`;
    this.cells[cell].insertAdjacentHTML("beforeend", picture(kind, line + line));
  }

  /**
   * Marks a cell afresh, so that the mark's animation runs again.
   * @param {string} name
   * @param {number} cell
   */
  flash(name, cell) {
    this.mark(name, []);
    void this.root.offsetWidth;
    this.mark(name, [cell]);
  }

  /** A wave of light runs out from the cottage. */
  celebrate() {
    const steps = this.survey?.steps ?? [];
    const farthest = Math.max(...steps, 1);
    this.cells.forEach((element, cell) => {
      element.style.setProperty("--delay", `${(0.9 * steps[cell] / farthest).toFixed(2)}s`);
    });
    this.root.classList.add("won");
  }

  /**
   * @param {number} cell
   * @param {string} classes
   */
  #add(cell, classes) {
    this.cells[cell].insertAdjacentHTML("beforeend", `<i class="${classes}"></i>`);
  }
}
