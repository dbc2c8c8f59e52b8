// Turns fingers, the mouse, the wheel and keys into pans and zooms, and tells a tap from a drag.
"use strict";

const ZOOM_STEP = 1.5;
/** A pointer that moves further than this, in pixels, is dragging and not tapping. */
const SLIP = 8;
const KEY_PAN = 80;

/**
 * @typedef {object} Gestures Lengths are in pixels, and points are in the window.
 * @property {(across: number, down: number) => void} pan What is shown moves by this much.
 * @property {(factor: number, about?: Point) => void} zoom
 * @property {() => void} whole
 * @property {(held: boolean) => void} hold A drag or a pinch has begun or ended.
 */

/**
 * @param {HTMLElement} box
 * @param {Gestures} gestures
 */
function followPointers(box, { pan, zoom, hold }) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let dragged = false;
  const grip = () => {
    const [one, other = one] = pointers.values();
    const span = Math.hypot(one.x - other.x, one.y - other.y);
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, span };
  };
  const letGo = (/** @type {PointerEvent} */ { pointerId }) => {
    if (pointers.delete(pointerId) && pointers.size === 0 && dragged) hold(false);
  };
  box.addEventListener("dragstart", (event) => event.preventDefault());
  box.addEventListener("pointerdown", ({ pointerId, clientX: x, clientY: y, button }) => {
    if (pointers.size === 0) dragged = false;
    if (button === 0) pointers.set(pointerId, { x, y });
  });
  box.addEventListener("pointermove", ({ pointerId, clientX: x, clientY: y }) => {
    const last = pointers.get(pointerId);
    if (!last || (!dragged && pointers.size === 1 && Math.hypot(x - last.x, y - last.y) <= SLIP)) return;
    if (!dragged) hold(true);
    dragged = true;
    box.setPointerCapture(pointerId);
    const before = grip();
    pointers.set(pointerId, { x, y });
    const now = grip();
    pan(now.x - before.x, now.y - before.y);
    if (before.span && now.span) zoom(now.span / before.span, now);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel", "pointerleave"])) {
    box.addEventListener(type, letGo);
  }
  // A click that comes from the keyboard has no count.
  const swallow = (/** @type {MouseEvent} */ event) => {
    if (!dragged || !event.detail) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  box.addEventListener("click", swallow, { capture: true });
}

/**
 * A pinch on a trackpad also comes as the wheel with Ctrl.
 * @param {HTMLElement} box
 * @param {Pick<Gestures, "zoom">} gestures
 * @param {boolean} inPage The wheel alone then scrolls the page.
 */
function followWheel(box, { zoom }, inPage) {
  const turned = (/** @type {WheelEvent} */ event) => {
    const pinched = event.ctrlKey || event.metaKey;
    if (inPage && !pinched) return;
    event.preventDefault();
    const factor = Math.exp(-event.deltaY / (pinched ? 100 : 400));
    zoom(Math.max(1 / ZOOM_STEP, Math.min(factor, ZOOM_STEP)), { x: event.clientX, y: event.clientY });
  };
  box.addEventListener("wheel", turned, { passive: false });
}

/**
 * @param {HTMLElement} box
 * @param {Omit<Gestures, "hold">} gestures
 */
function followKeys(box, { pan, zoom, whole }) {
  /** @type {Record<string, () => void>} */
  const keys = {
    "+": () => zoom(ZOOM_STEP),
    "=": () => zoom(ZOOM_STEP),
    "-": () => zoom(1 / ZOOM_STEP),
    0: whole,
    ArrowLeft: () => pan(KEY_PAN, 0),
    ArrowRight: () => pan(-KEY_PAN, 0),
    ArrowUp: () => pan(0, KEY_PAN),
    ArrowDown: () => pan(0, -KEY_PAN),
  };
  box.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, event.key)) return;
    event.preventDefault();
    keys[event.key]();
  });
}
