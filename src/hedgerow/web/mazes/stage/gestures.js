// Tells a tap from a drag and from a pan, for one finger or the mouse. A finger that is only put
// down does nothing, and nor does a pinch.

const SLOP_PIXELS = 8;
const LONGEST_TAP_MS = 500;

/**
 * @param {SVGSVGElement} svg
 * @param {{tap: (at: PointerEvent) => void, drag: (at: PointerEvent) => void,
 *   pan: (dx: number, dy: number) => void, dropped: () => void,
 *   isGrip: (at: PointerEvent) => boolean}} act a drag begins at a grip, and a pan anywhere else
 */
export function watchGestures(svg, act) {
  /** @type {{down: PointerEvent, last: PointerEvent, kind: "tap" | "drag" | "pan"} | undefined} */
  let gesture;
  svg.addEventListener("pointerdown", (event) => {
    gesture = undefined;
    if (!event.isPrimary || event.button !== 0) return;
    svg.setPointerCapture(event.pointerId);
    gesture = { down: event, last: event, kind: "tap" };
  });
  svg.addEventListener("pointermove", (event) => {
    if (!gesture || !event.isPrimary) return;
    const { down, last } = gesture;
    if (gesture.kind === "tap") {
      const far = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
      if (far < SLOP_PIXELS) return;
      gesture.kind = act.isGrip(down) ? "drag" : "pan";
    }
    if (gesture.kind === "drag") act.drag(event);
    else act.pan(last.clientX - event.clientX, last.clientY - event.clientY);
    gesture.last = event;
  });
  svg.addEventListener("pointerup", (event) => {
    const isBrief = gesture && event.timeStamp - gesture.down.timeStamp < LONGEST_TAP_MS;
    if (gesture?.kind === "tap" && isBrief) act.tap(gesture.down);
    if (gesture?.kind === "drag") act.dropped();
    gesture = undefined;
  });
  svg.addEventListener("pointercancel", () => gesture = undefined);
}
