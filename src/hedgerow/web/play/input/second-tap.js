// A tap often changes what lies under the finger: a card goes, a dialog opens, a button gets another
// meaning. The second tap of a double tap was not meant for that, so it is dropped.

/** The whole board is one control, and so is the backdrop of a dialog. */
const CONTROLS = "button, a, label, input, select, textarea, summary, .board, dialog";
/** A second tap lies within so many pixels of the first. */
const NEAR = 32;
/** In milliseconds: how long a player takes to see a change, and a server to bring one about. */
const [REACTION, LONGEST_WAIT] = [500, 15_000];

/**
 * @typedef {{x: number, y: number, time: number, control: Element | null, meaning: string,
 *   scrolled?: number, changed?: number}} Tap `scrolled` is how far its dialog was scrolled.
 *   `changed` is when its place was first seen to hold something else.
 * @type {Tap | undefined}
 */
let first;
/** What has just happened to the control under the latest press, if that is a second tap. */
let change = "";

export function dropSecondTaps() {
  addEventListener("pointerdown", press, { capture: true });
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, (event) => {
      if (!isUnmeant(event)) return;
      event.preventDefault();
      event.stopPropagation();
    }, { capture: true });
  }
  // Whoever scrolls or types knows what they are doing.
  for (const type of ["pointercancel", "wheel", "keydown"]) {
    addEventListener(type, () => first = undefined, { capture: true, passive: true });
  }
}

/**
 * A key's click, or a screen reader's, counts no presses. A mouse counts its double clicks, so
 * with one a button that has only got another meaning may be pressed again at once.
 * @param {MouseEvent} event
 */
function isUnmeant({ type, detail }) {
  if (type === "click" && detail === 0) return false;
  return change === "replaced" || (change === "renamed" && detail > 1);
}

/** @param {PointerEvent} event */
function press({ clientX: x, clientY: y, pointerType }) {
  const [control, time] = [controlAt({ x, y }), performance.now()];
  const scrolled = first?.control?.closest("dialog[open]")?.scrollTop;
  if (scrolled !== undefined && scrolled !== first?.scrolled) first = undefined;
  const isSecond = first !== undefined && Math.hypot(x - first.x, y - first.y) < NEAR &&
    hasChanged(first) && time - (first.changed ?? time) < REACTION;
  const isRenamed = pointerType === "mouse" && control === first?.control;
  change = !isSecond ? "" : isRenamed ? "renamed" : "replaced";
  if (change === "replaced") return;
  first = { x, y, time, control, meaning: meaningOf(control) };
  first.scrolled = control?.closest("dialog")?.scrollTop;
  watch(first);
}

/** @param {Tap} tap */
function watch(tap) {
  if (tap !== first || hasChanged(tap)) return;
  if (performance.now() - tap.time > LONGEST_WAIT) first = undefined;
  else setTimeout(watch, 50, tap);
}

/** @param {Tap} tap */
function hasChanged(tap) {
  const control = controlAt(tap);
  if (control !== tap.control || meaningOf(control) !== tap.meaning) {
    tap.changed ??= performance.now();
  }
  return tap.changed !== undefined;
}

/** @param {{x: number, y: number}} point */
function controlAt({ x, y }) {
  const target = document.elementFromPoint(x, y);
  return target?.closest("#frame") ?? target?.closest(CONTROLS) ?? null;
}

/** @param {Element | null} control */
function meaningOf(control) {
  return control instanceof HTMLButtonElement ? control.textContent : "";
}
