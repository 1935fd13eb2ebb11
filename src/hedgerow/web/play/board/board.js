// A board on screen. It shows what it is told, and knows no rule of the game.

import { language } from "../../shared/language.js";
import { Plan } from "./plan.js";
import { describe } from "./spoken.js";
import { tileId } from "./tile-art.js";
import { ground, painted, sign, spokes } from "./trim.js";

/**
 * @typedef {{tiles: number[], steps: number[], loops: number[], sealed: number[], whole: boolean}}
 *   Survey What the engine sees in a position.
 * @typedef {import("../state/game.js").Position & {survey: Survey,
 *   hint: Pick<import("../state/saved.js").Hint, "cell" | "tile" | "side" | "because"> | null}} State
 */

/**
 * @param {string} kind
 * @param {string} content
 * @param {number[]} [size]
 */
const svg = (kind, content, size = [100, 100]) =>
  `<svg class="${kind}" viewBox="0 0 ${size.join(" ")}" aria-hidden="true">${content}</svg>`;

export class BoardView {
  /** @type {{open: number, closed: number}[]} For each cell, its marked sides as bits. */
  marked = [];
  /** @type {import("./plan.js").Side[]} The sides at which a path may come round the edge. */
  #seam = [];
  /** @type {Record<string, string>} What each cell and layer shows: only changes touch the DOM. */
  #shown = {};

  /**
   * @param {HTMLElement} root
   * @param {import("./plan.js").Layout} layout
   * @param {State} state
   */
  constructor(root, layout, state) {
    this.root = root;
    this.layout = layout;
    this.state = state;
    const plan = this.plan = new Plan(layout);
    const { grid, width, height, shapes, home } = layout;
    const cells = shapes.map((shape, cell) => {
      const tile = svg("tile", shape ? `<use href="#${tileId(plan, shape)}"/>` : "");
      const prop = cell === home ? "cottage" : shape === 1 ? "lantern" : "";
      return `<div role="gridcell" class="cell ${shape ? "" : "blank"}" tabindex="-1"
        data-cell="${cell}">${tile}${prop && svg(prop, `<use href="#${prop}"/>`)}</div>`;
    });
    const rows = Array.from(
      { length: height },
      (_, y) => `<div role="row">${cells.slice(y * width, (y + 1) * width).join("")}</div>`,
    );
    const [hedge, ...above] = ["hedge", "signs", "portrait"].map((kind) =>
      svg(`layer ${kind}`, "", plan.size.map((length) => 100 * length))
    );
    root.innerHTML = [hedge, ...rows, ...above].join("");
    root.style.setProperty("--across", String(plan.size[0]));
    root.style.setProperty("--down", String(plan.size[1]));
    root.dataset.grid = grid;
    root.classList.remove("won", "revealed");
    this.cells = /** @type {HTMLElement[]} */ ([...root.querySelectorAll(".cell")]);
    this.cursor = home;
    this.cells[home].tabIndex = 0;
    this.seat();
    this.show();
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

  /** @param {Partial<State>} [changes] none after a scroll or a switch of language */
  show(changes) {
    const { plan, layout } = this;
    const { turns, locked, marks, tried, hint, survey } = Object.assign(this.state, changes);
    const dark = this.dark();
    const stragglers = dark.length <= Math.min(5, plan.cells.length / 12) ? dark : [];
    const naming = `${language} ${plan.scroll}`;
    this.marked = this.cells.map(() => ({ open: 0, closed: 0 }));
    for (const { edge, isOpen } of marks) {
      for (const [cell, side] of [edge, plan.twin(edge) ?? edge]) {
        this.marked[cell][isOpen ? "open" : "closed"] |= 1 << side;
      }
    }
    this.cells.forEach((element, cell) => {
      const isHinted = hint?.cell === cell && hint.side === null;
      const lines = { loop: survey.loops[cell], goal: isHinted ? hint.tile : 0 };
      const classes = {
        lit: survey.steps[cell] >= 0,
        sealed: survey.sealed.includes(cell),
        straggler: stragglers.includes(cell),
        locked: locked[cell],
        tried: tried.includes(cell),
        hinted: isHinted,
        because: Boolean(hint?.because.includes(cell)),
      };
      const { open, closed } = this.marked[cell];
      const facts = `${turns[cell]} ${survey.tiles[cell]} ${open} ${closed} ${naming}
        ${Object.values(lines)} ${Object.values(classes)}`;
      if (!this.#isNew(cell, facts)) return;
      const tile = /** @type {SVGElement} */ (element.firstElementChild);
      tile.style.transform = `rotate(${360 / plan.sides * (layout.turns[cell] + turns[cell])}deg)`;
      for (const [name, isOn] of Object.entries(classes)) element.classList.toggle(name, isOn);
      element.setAttribute("aria-label", describe(this, cell));
      for (const [kind, sides] of Object.entries(lines)) {
        element.querySelector(`.${kind}`)?.remove();
        if (sides) element.insertAdjacentHTML("beforeend", svg(kind, spokes(plan, sides)));
      }
    });
    this.#showSigns();
  }

  /** The cells that the light has not reached. */
  dark() {
    return this.plan.cells.filter((cell) => this.state.survey.steps[cell] < 0);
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
    return this.root.getBoundingClientRect().width / this.plan.size[0];
  }

  /**
   * Gives a class to one cell alone, or to none. It is given afresh, so its animation runs again.
   * @param {"found" | "refused"} name
   * @param {number} [cell]
   */
  flash(name, cell) {
    this.root.querySelector(`.${name}`)?.classList.remove(name);
    if (cell === undefined) return;
    void this.root.offsetWidth;
    this.cells[cell].classList.add(name);
  }

  /** A wave of light runs out from the cottage. */
  celebrate() {
    const { steps } = this.state.survey;
    const farthest = Math.max(...steps, 1);
    this.cells.forEach((element, cell) => {
      element.style.setProperty("--delay", `${(0.9 * steps[cell] / farthest).toFixed(2)}s`);
    });
    this.root.classList.add("won");
  }

  /** @param {import("./trim.js").ShapeArt} portrait */
  reveal(portrait) {
    this.#draw("portrait", painted(portrait));
    this.root.classList.add("revealed");
  }

  #showSigns() {
    const { plan, state: { survey, marks, hint } } = this;
    /** @param {import("./plan.js").Side} edge At the seam, an edge is seen in two places. */
    const ends = (edge) => plan.isOnRim(edge) ? [edge, plan.twin(edge) ?? edge] : [edge];
    const arrivals = this.#seam.map((side) => {
      const [from, back] = plan.twin(side) ?? side;
      if (from === side[0] || !(survey.tiles[from] >> back & 1)) return "";
      return sign(plan, side, "arrival", survey.steps[from] >= 0 ? "glowing" : "");
    });
    const marked = marks.flatMap(({ edge, isOpen }) =>
      ends(edge).map((side) => sign(plan, side, isOpen ? "open" : "closed", "mark"))
    );
    const barriers = this.layout.barriers.map((side) => sign(plan, side, "barrier"));
    const { cell = 0, side = null } = hint ?? {};
    const wrong = side === null ? [] : ends([cell, side]).map((end) => sign(plan, end, "wrong"));
    this.#draw("signs", [...arrivals, ...barriers, ...marked, ...wrong].join(""));
  }

  /**
   * @param {string} kind
   * @param {string} content
   */
  #draw(kind, content) {
    const layer = this.root.querySelector(`.layer.${kind}`);
    if (layer && this.#isNew(kind, content)) layer.innerHTML = content;
  }

  /**
   * @param {number | string} part a cell or a layer
   * @param {string} content what it is about to show
   */
  #isNew(part, content) {
    const before = this.#shown[part];
    this.#shown[part] = content;
    return content !== before;
  }
}
