// A board on screen. It shows what it is told, and knows no rule of the game.

import { Plan } from "./plan.js";
import { describe } from "./spoken.js";
import { ground, painted, sign, spokes } from "./trim.js";

/**
 * @typedef {{tiles: number[], steps: number[], loops: number[], sealed: number[], whole: boolean}}
 *   Survey
 */

/**
 * @param {string} kind
 * @param {string} content
 * @param {number[]} [size]
 */
const picture = (kind, content, size = [100, 100]) =>
  `<svg class="${kind}" viewBox="0 0 ${size.join(" ")}" aria-hidden="true">${content}</svg>`;

export class BoardView {
  /** @type {Survey | undefined} */
  survey;
  /** @type {boolean[]} */
  locked = [];
  /** @type {import("../state/game.js").Mark[]} */
  marks = [];
  /** @type {import("../state/game.js").Hint | null} */
  #hint = null;
  /** @type {number[]} */
  #turns = [];
  /** @type {string[]} What each cell last showed, so that only changes touch the DOM. */
  #shown = [];
  /** @type {import("./plan.js").Side[]} The sides at which a path may come round the edge. */
  #seam = [];
  /** @type {Record<string, string>} What each layer last showed. */
  #layers = {};

  /**
   * @param {HTMLElement} root
   * @param {import("./plan.js").Layout} layout
   */
  constructor(root, layout) {
    this.root = root;
    this.layout = layout;
    this.plan = new Plan(layout);
    const { grid, width, height, shapes, home } = layout;
    const cells = shapes.map((shape, cell) => {
      const prop = cell === home ? "cottage" : shape === 1 ? "lantern" : "";
      return `<div role="gridcell" class="cell${
        shape ? "" : " blank"
      }" tabindex="-1" data-cell="${cell}">${
        picture("tile", shape ? `<use href="#${grid}-${shape}"/>` : "")
      }${prop && picture(prop, `<use href="#${prop}"/>`)}</div>`;
    });
    const rows = Array.from(
      { length: height },
      (_, y) => `<div role="row">${cells.slice(y * width, (y + 1) * width).join("")}</div>`,
    );
    const [hedge, ...above] = ["hedge", "signs", "portrait"].map((kind) =>
      picture(`layer ${kind}`, "", [100 * this.plan.width, 100 * this.plan.height])
    );
    root.innerHTML = [hedge, ...rows, ...above].join("");
    root.style.setProperty("--across", String(this.plan.width));
    root.style.setProperty("--down", String(this.plan.height));
    root.dataset.grid = grid;
    root.classList.remove("won", "revealed");
    this.cells = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".cell")]);
    this.cursor = home;
    this.cells[home].tabIndex = 0;
    this.seat();
  }

  /** Puts everything where the plan has it. */
  seat() {
    const { plan } = this;
    for (const cell of plan.cells) {
      const [x, y] = plan.centre(cell).map((value) => `calc(${value - 0.5} * var(--cell))`);
      Object.assign(this.cells[cell].style, { left: x, top: y });
    }
    this.#seam = this.layout.wrap ? plan.rim() : [];
    this.#draw("hedge", ground(plan));
    this.#showSigns();
  }

  /**
   * Starts the turning at once. The lighting follows when the engine has answered.
   * @param {number[]} turns
   * @param {boolean[]} locked
   */
  place(turns, locked) {
    const degrees = 360 / this.plan.sides;
    this.cells.forEach((element, cell) => {
      if (turns[cell] !== this.#turns[cell]) {
        const tile = /** @type {SVGElement} */ (element.firstElementChild);
        tile.style.transform = `rotate(${degrees * (this.layout.turns[cell] + turns[cell])}deg)`;
      }
      if (locked[cell] !== this.locked[cell]) element.classList.toggle("locked", locked[cell]);
    });
    this.#turns = [...turns];
    this.locked = [...locked];
  }

  /** @param {import("../state/game.js").Mark[]} marks */
  showMarks(marks) {
    for (const { edge } of [...this.marks, ...marks]) {
      for (const side of [edge, this.plan.twin(edge) ?? edge]) this.#shown[side[0]] = "";
    }
    this.marks = marks;
    this.#showSigns();
  }

  /** @param {Survey} survey */
  light(survey) {
    const before = this.survey;
    this.survey = survey;
    const sealed = new Set(survey.sealed);
    const dark = this.dark();
    const stragglers = new Set(dark.length <= Math.min(5, this.plan.cells.length / 12) ? dark : []);
    this.cells.forEach((element, cell) => {
      const states = { lit: survey.steps[cell] >= 0, sealed: sealed.has(cell) };
      const loops = survey.loops[cell];
      const shown = [survey.tiles[cell], loops, states.lit, states.sealed, this.locked[cell]]
        .join() + stragglers.has(cell);
      if (shown === this.#shown[cell]) return;
      this.#shown[cell] = shown;
      element.classList.toggle("lit", states.lit);
      element.classList.toggle("sealed", states.sealed);
      element.classList.toggle("straggler", stragglers.has(cell));
      element.setAttribute("aria-label", describe(this, cell));
      if (loops === (before?.loops[cell] ?? 0)) return;
      element.querySelector(".loop")?.remove();
      if (loops) this.#trace(cell, "loop", loops);
    });
    this.#showSigns();
  }

  /** Names every cell again, after a switch of language or a scroll. */
  relabel() {
    this.#shown = [];
    if (this.survey) this.light(this.survey);
  }

  /** The cells that the light has not reached. */
  dark() {
    return this.plan.cells.filter((cell) => this.survey && this.survey.steps[cell] < 0);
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
   * The cell at a point of the screen with its nearest side, or -1 for both.
   * @param {{x: number, y: number}} point
   * @param {number} [slack] how far outside the board it may lie, in cells
   */
  sideAt({ x, y }, slack = 0) {
    const [box, cell] = [this.root.getBoundingClientRect(), this.cellSize()];
    return cell ? this.plan.sideAt((x - box.left) / cell, (y - box.top) / cell, slack) : [-1, -1];
  }

  /** In pixels, as it is shown. */
  cellSize() {
    return this.root.getBoundingClientRect().width / this.plan.width;
  }

  /**
   * Gives a class to these cells alone.
   * @param {string} name
   * @param {number[]} cells
   */
  tag(name, cells) {
    const tagged = new Set(cells);
    this.cells.forEach((element, cell) => element.classList.toggle(name, tagged.has(cell)));
  }

  /**
   * Frames a cell, draws the way it should lie, and shades the cells that say so. Or rings a mark.
   * @param {import("../state/game.js").Hint | null} hint
   */
  showHint(hint) {
    this.#hint = hint;
    const isOfCell = hint && hint.side === null;
    this.tag("hinted", isOfCell ? [hint.cell] : []);
    this.tag("because", hint?.because ?? []);
    this.root.querySelector(".goal")?.remove();
    if (isOfCell) this.#trace(hint.cell, "goal", hint.tile);
    this.#showSigns();
  }

  /**
   * Tags a cell afresh, so that the tag's animation runs again.
   * @param {string} name
   * @param {number} cell
   */
  flash(name, cell) {
    this.tag(name, []);
    void this.root.offsetWidth;
    this.tag(name, [cell]);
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

  /** @param {import("./trim.js").Picture} portrait */
  reveal(portrait) {
    this.#draw("portrait", painted(portrait));
    this.root.classList.add("revealed");
  }

  #showSigns() {
    const { plan, survey } = this;
    /** @param {import("./plan.js").Side} edge At the seam, an edge is seen in two places. */
    const ends = (edge) => plan.isOnRim(edge) ? [edge, plan.twin(edge) ?? edge] : [edge];
    const arrivals = this.#seam.map((side) => {
      const [from, back] = plan.twin(side) ?? side;
      if (from === side[0] || !survey || !(survey.tiles[from] >> back & 1)) return "";
      return sign(plan, side, "arrival", survey.steps[from] >= 0 ? "glowing" : "");
    });
    const marks = this.marks.flatMap(({ edge, isOpen }) =>
      ends(edge).map((side) => sign(plan, side, isOpen ? "open" : "closed", "mark"))
    );
    const barriers = this.layout.barriers.map((side) => sign(plan, side, "barrier"));
    const { cell = 0, side = null } = this.#hint ?? {};
    const wrong = side === null ? [] : ends([cell, side]).map((end) => sign(plan, end, "wrong"));
    this.#draw("signs", [...arrivals, ...barriers, ...marks, ...wrong].join(""));
  }

  /**
   * @param {string} kind
   * @param {string} content
   */
  #draw(kind, content) {
    const layer = this.root.querySelector(`.layer.${kind}`);
    if (layer && content !== this.#layers[kind]) layer.innerHTML = this.#layers[kind] = content;
  }

  /**
   * Draws a line with an edge from the middle of a cell to some of its sides.
   * @param {number} cell
   * @param {string} kind
   * @param {number} sides
   */
  #trace(cell, kind, sides) {
    const line = `<path d="${spokes(this.plan, sides)}"/>`;
    this.cells[cell].insertAdjacentHTML("beforeend", picture(kind, line + line));
  }
}
