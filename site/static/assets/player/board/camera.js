// A view of something larger than its box. It holds only numbers: its owner draws each view.
"use strict";

const GLIDE_MS = 450;
/** The wheel has no end, so it has stopped after this long. */
const WHEEL_REST_MS = 120;
/** In pixels: what is left clear round the whole, and how far its edge can be pulled into the box. */
const WHOLE_MARGIN = 4;
const OVERHANG = 28;

/**
 * @typedef {object} CameraOwner
 * @property {(view: View) => void} draw
 * @property {() => void} [settled] A move has ended.
 * @property {() => void} [resized] Without this, the camera stays on the same middle.
 * @property {boolean} [inPage] The wheel, and a finger that moves up or down, scroll the page.
 * @property {boolean} [still] It takes no gestures.
 */

class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** Where it will come to rest. */
  goal = this.view;
  /** Whether the user moved it last. */
  byHand = false;
  /** Until the box is on the page, it is taken to be a phone's. */
  size = { width: 360, height: 360 };
  /** Pixels at the box's edges that the owner covers, as with the buttons. */
  inset = { right: 0, bottom: 0 };
  /** The largest scales at which the whole is shown, and to which the user can zoom. */
  limits = { whole: 2, zoom: 3.5 };
  /** @type {Rect} */
  #bounds = { x: 0, y: 0, width: 1, height: 1 };
  #frame = 0;
  #rest = 0;
  #held = false;
  #box;
  #owner;
  #buttons;

  /**
   * @param {HTMLElement} box
   * @param {CameraOwner} owner
   */
  constructor(box, owner) {
    this.#box = box;
    this.#owner = owner;
    const whole = () => this.#glide(this.whole, true);
    const step = (/** @type {number} */ factor) => this.#glide(this.#zoomed(this.goal, factor), true);
    this.#buttons = {
      in: cameraButton("Zoom in", "M5 12H19M12 5V19", () => step(ZOOM_STEP)),
      out: cameraButton("Zoom out", "M5 12H19", () => step(1 / ZOOM_STEP)),
      whole: cameraButton("See it all", "M4 9V4H9M15 4H20V9M20 15V20H15M9 20H4V15", whole),
    };
    const group = { class: "rw-camera-buttons", role: "group", "aria-label": "Zoom" };
    this.controls = html("div", group, ...Object.values(this.#buttons));
    new ResizeObserver(() => this.measure() && this.#resized()).observe(box);
    if (owner.still) return;

    /** @type {Gestures} */
    const gestures = {
      pan: (across, down) => {
        const { x, y, scale } = this.view;
        this.#drag({ x: x - across / scale, y: y - down / scale, scale });
      },
      zoom: (factor, about) => this.#drag(this.#zoomed(this.view, factor, about)),
      whole,
      hold: (held) => {
        this.#held = held;
        if (!held) this.#settle();
      },
    };
    box.style.touchAction = owner.inPage ? "pan-y" : "none";
    followPointers(box, gestures);
    followWheel(box, gestures, owner.inPage ?? false);
    followKeys(box, gestures);
  }

  /** Read the box's size, and say whether it has changed. */
  measure() {
    const { clientWidth: width, clientHeight: height } = this.#box;
    if (!width || !height || (width === this.size.width && height === this.size.height)) return false;
    const { x, y, scale } = this.view;
    const [across, down] = [this.size.width - width, this.size.height - height];
    this.size = { width, height };
    this.view = { x: x + across / 2 / scale, y: y + down / 2 / scale, scale };
    if (!this.#frame) this.goal = this.view;
    return true;
  }

  /** @param {Rect} bounds All that there is to see. */
  setBounds(bounds) {
    this.#bounds = bounds;
  }

  /** The view of all of it. */
  get whole() {
    return this.#centredOn(
      this.#bounds,
      Math.min(this.scaleFor(this.#bounds, WHOLE_MARGIN), this.limits.whole),
    );
  }

  /**
   * The largest scale at which a rectangle fits, with a margin in pixels.
   * @param {Rect} rect
   */
  scaleFor({ width, height }, margin = 0) {
    const room = this.#room(margin);
    return Math.min(room.width / width, room.height / height);
  }

  /**
   * The view of a rectangle. One that does not fit at the `least` scale is cut.
   * @param {Rect} rect
   */
  viewOf(rect, { least = 0, most = this.limits.zoom, margin = 0 } = {}) {
    const scale = Math.max(least, Math.min(this.scaleFor(rect, margin), most));
    return this.#within(this.#centredOn(rect, Math.max(scale, this.whole.scale)));
  }

  /**
   * Whether a view shows all of a rectangle, uncovered.
   * @param {View} view
   * @param {Rect} rect
   */
  shows({ x, y, scale }, rect, margin = 0) {
    const room = this.#room(margin - 0.5);
    const [left, top] = [(rect.x - x) * scale - room.x, (rect.y - y) * scale - room.y];
    const spare = [room.width - left - rect.width * scale, room.height - top - rect.height * scale];
    return Math.min(left, top, ...spare) >= 0;
  }

  /**
   * @param {Rect} rect
   * @param {{ least?: number, most?: number, margin?: number, atOnce?: boolean }} options
   */
  goTo(rect, options = {}) {
    this.moveTo(this.viewOf(rect, options), options);
  }

  showWhole({ atOnce = false } = {}) {
    this.moveTo(this.whole, { atOnce });
  }

  /** @param {View} view */
  moveTo(view, { atOnce = false, byHand = false } = {}) {
    this.#glide(this.#within(view), byHand, atOnce);
  }

  /**
   * What lies under a point of the window.
   * @param {Point} point
   * @returns {Point}
   */
  pointAt({ x, y }, view = this.view) {
    const box = this.#box.getBoundingClientRect();
    return { x: view.x + (x - box.x) / view.scale, y: view.y + (y - box.y) / view.scale };
  }

  #resized() {
    if (this.#owner.resized) this.#owner.resized();
    else this.moveTo(this.goal, { atOnce: true, byHand: this.byHand });
  }

  /** @param {number} margin */
  #room(margin) {
    const { right, bottom } = this.inset;
    const width = Math.max(1, this.size.width - right - 2 * margin);
    return {
      x: margin,
      y: margin,
      width,
      height: Math.max(1, this.size.height - bottom - 2 * margin),
    };
  }

  /**
   * @param {Rect} rect
   * @param {number} scale
   * @returns {View}
   */
  #centredOn({ x, y, width, height }, scale) {
    const room = this.#room(0);
    const [across, down] = [room.x + room.width / 2, room.y + room.height / 2];
    return { x: x + width / 2 - across / scale, y: y + height / 2 - down / scale, scale };
  }

  /**
   * The nearest view that has not left the bounds behind. Where they are smaller than the box, they are centred.
   * @param {View} view
   * @returns {View}
   */
  #within({ x, y, scale }) {
    const middle = this.#centredOn(this.#bounds, scale);
    const room = this.#room(0);
    const near = (/** @type {number[]} */ [at, centred, length, shown]) => {
      const spare = length * scale - shown;
      const play = spare > 0 ? (spare / 2 + OVERHANG) / scale : 0;
      return Math.max(centred - play, Math.min(at, centred + play));
    };
    return {
      x: near([x, middle.x, this.#bounds.width, room.width]),
      y: near([y, middle.y, this.#bounds.height, room.height]),
      scale,
    };
  }

  /**
   * @param {View} view
   * @param {number} factor
   * @param {Point} [about] The point of the window that stays still. By default, the box's middle.
   */
  #zoomed(view, factor, about) {
    const box = this.#box.getBoundingClientRect();
    const still = this.pointAt(about ?? { x: box.x + box.width / 2, y: box.y + box.height / 2 }, view);
    const scale = Math.max(this.whole.scale, Math.min(view.scale * factor, this.limits.zoom));
    const kept = view.scale / scale;
    return this.#within({
      x: still.x - (still.x - view.x) * kept,
      y: still.y - (still.y - view.y) * kept,
      scale,
    });
  }

  /** @param {View} view */
  #drag(view) {
    this.#start(this.#within(view), true);
    this.#draw(this.goal);
    if (!this.#held) this.#rest = setTimeout(() => this.#settle(), WHEEL_REST_MS);
  }

  /**
   * @param {View} to
   * @param {boolean} byHand
   */
  #glide(to, byHand, atOnce = false) {
    const from = this.view;
    this.#start(to, byHand);
    const far =
      Math.hypot(to.x - from.x, to.y - from.y) * to.scale + Math.abs(to.scale / from.scale - 1) * 100;
    const jumps = atOnce || far < 1 || matchMedia("(prefers-reduced-motion: reduce)").matches;
    const began = performance.now();
    const step = () => {
      const share = jumps ? 1 : Math.min(1, (performance.now() - began) / GLIDE_MS);
      const eased = share * share * (3 - 2 * share);
      const between = (/** @type {number} */ a, /** @type {number} */ b) => a + (b - a) * eased;
      // The view's edges move evenly, so that what is in both views stays in sight on the way.
      const scale = 1 / between(1 / from.scale, 1 / to.scale);
      this.#draw(share < 1 ? { x: between(from.x, to.x), y: between(from.y, to.y), scale } : to);
      this.#frame = share < 1 ? requestAnimationFrame(step) : 0;
      if (share === 1) this.#settle();
    };
    step();
  }

  /**
   * @param {View} goal
   * @param {boolean} byHand
   */
  #start(goal, byHand) {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#rest);
    this.#frame = 0;
    this.goal = goal;
    this.byHand = byHand;
    this.#box.toggleAttribute("data-moving", true);
  }

  /** @param {View} view */
  #draw(view) {
    this.view = view;
    this.#owner.draw(view);
  }

  #settle() {
    const smallest = String(this.view.scale <= this.whole.scale * 1.001);
    // Not `disabled`, which would drop the keyboard's focus.
    this.#buttons.out.ariaDisabled = this.#buttons.whole.ariaDisabled = smallest;
    this.#buttons.in.ariaDisabled = String(this.view.scale >= this.limits.zoom);
    this.#owner.settled?.();
    this.#box.removeAttribute("data-moving");
  }
}

/**
 * @param {string} name
 * @param {string} d
 * @param {() => void} act
 */
function cameraButton(name, d, act) {
  const sign = svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d }));
  return button({ class: "rw-camera-button", "aria-label": name, title: name }, act, sign);
}
