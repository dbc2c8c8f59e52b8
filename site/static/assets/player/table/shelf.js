// The part of the table that lies beside the board: what all share, and then each player's things, yours first.
//
// It pans as any scrolling box does, and a pinch lays it out again larger or smaller.
"use strict";

const SHELF_ZOOMS = { least: 0.4, most: 2.5 };
/** Kept clear round what is brought into view, in pixels. */
const SHELF_MARGIN = 8;

/** @typedef {{ top: number, bottom: number }} Span From the top of the shelf's content, in pixels. */

class Shelf {
  #plane = html("div", { class: "rw-plane" });
  element = html(
    "div",
    { class: "rw-shelf", tabindex: 0, role: "group", "aria-label": "Cards and pieces" },
    this.#plane,
  );
  #zoom = 1;
  #packing = { share: MAT_SHARES[0], order: 0 };
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#followPinch();
    this.#followMouse();
    this.element.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      const factor = { "+": 1.25, "=": 1.25, "-": 0.8 }[key];
      if (factor && !ctrlKey && !metaKey) this.#zoomBy(factor, this.element.getBoundingClientRect().top);
    });
    this.element.addEventListener("scrollend", () => this.element.removeAttribute("data-moving"));
  }

  /**
   * @param {Zone[]} zones
   * @param {Overlay} overlay
   * @param {{ seats: string[], near: Set<string>, front: Set<string> }} order The seats, nearest first; the zones
   *   that matter now; and those that are taken from their places and put together, before all others.
   */
  draw(zones, overlay, { seats, near, front }) {
    const areas = (/** @type {Zone[]} */ some) =>
      ["", ...seats].flatMap((seat) => {
        const own = some.filter((zone) => (zone.seat ?? "") === seat);
        const far = seat !== seats[0] && !own.some(({ id }) => near.has(id));
        return own.length === 0
          ? []
          : seat
            ? this.#drawSeat(seat, own, overlay, far)
            : this.#drawShared(own, overlay);
      });
    const [first, rest] = [true, false].map((wanted) => zones.filter(({ id }) => front.has(id) === wanted));
    fill(this.#plane, ...areas(first), ...areas(rest));
    setAttributes(this.#plane, { class: "rw-plane", style: false });
    this.zoom = this.#zoom;
  }

  /** Lay what has been drawn closer together, at its own size. */
  pack() {
    this.zoom = 1;
    const { clientWidth, clientHeight } = this.element;
    const room = { width: clientWidth - 2 * MAT_GAP, height: clientHeight - 2 * MAT_GAP };
    this.#packing = packPlane(this.#plane, room, this.#packing);
  }

  /**
   * @param {Zone[]} zones
   * @param {Overlay} overlay
   */
  #drawShared(zones, overlay) {
    return drawZones(this.#stage, zones, overlay).map((group) =>
      html("div", { class: "rw-area rw-zones" }, group),
    );
  }

  /**
   * @param {string} seat
   * @param {Zone[]} zones
   * @param {Overlay} overlay
   * @param {boolean} far
   */
  #drawSeat(seat, zones, overlay, far) {
    const look = seatLook(this.#stage, seat);
    const area = html(
      "div",
      { class: "rw-area rw-zones", "data-seat": seat, role: "group", "aria-label": nameOf(look) },
      html("p", { class: "rw-area-name", dir: "auto" }, nameOf(look)),
      ...drawZones(this.#stage, zones, overlay, { owned: true }),
    );
    area.classList.toggle("rw-far", far);
    return [tint(area, look.colour)];
  }

  /** @param {string} selector */
  find(selector) {
    return [...this.#plane.querySelectorAll(selector)];
  }

  /** @param {Set<string>} ids */
  slots(ids) {
    return this.find("[data-slot]").filter((node) => ids.has(node.getAttribute("data-slot") ?? ""));
  }

  /** @param {Element[]} nodes */
  heightOf(nodes) {
    const span = this.#spanOf(nodes);
    return span ? span.bottom - span.top : 0;
  }

  /**
   * Whether these can be in view together. Half of their margin will do.
   * @param {Element[]} nodes
   */
  fits(nodes) {
    return this.heightOf(nodes) <= this.element.clientHeight + SHELF_MARGIN;
  }

  /** How tall all of it is, at its present width and zoom. */
  get height() {
    return Math.ceil(this.#plane.getBoundingClientRect().height);
  }

  get overflows() {
    const { scrollWidth, clientWidth, scrollHeight, clientHeight } = this.element;
    return scrollWidth > clientWidth || scrollHeight > clientHeight;
  }

  /** @param {number} zoom */
  set zoom(zoom) {
    this.#zoom = zoom;
    this.#plane.style.zoom = String(zoom);
  }

  /**
   * @param {Element[]} nodes
   * @returns {Span | null}
   */
  #spanOf(nodes) {
    const boxes = nodes.map((node) => node.getBoundingClientRect()).filter(({ height }) => height > 0);
    if (boxes.length === 0) return null;
    const origin = this.element.getBoundingClientRect().top - this.element.scrollTop;
    return {
      top: Math.min(...boxes.map(({ top }) => top)) - origin - SHELF_MARGIN,
      bottom: Math.max(...boxes.map(({ bottom }) => bottom)) - origin + SHELF_MARGIN,
    };
  }

  /**
   * Pan as little as brings these into view. Of what is too tall, the top is shown.
   * @param {Element[]} nodes
   * @param {boolean} atOnce
   */
  panTo(nodes, atOnce) {
    const span = this.#spanOf(nodes);
    if (!span) return;
    const { scrollTop, scrollLeft, scrollHeight, clientHeight, clientWidth } = this.element;
    const least = Math.min(span.top, Math.max(scrollTop, span.bottom - clientHeight));
    const top = Math.max(0, Math.min(least, scrollHeight - clientHeight));
    const right =
      nodes[0].getBoundingClientRect().right - this.element.getBoundingClientRect().left + scrollLeft;
    const left = Math.max(0, right - clientWidth);
    const glides = !atOnce && !wantsStillness() && Math.abs(top - scrollTop) > 1;
    this.element.toggleAttribute("data-moving", glides && "onscrollend" in window);
    this.element.scrollTo({ top, left, behavior: glides ? "smooth" : "instant" });
  }

  /**
   * @param {number} factor
   * @param {number} y The height in the window that stays put.
   */
  #zoomBy(factor, y) {
    const from = y - this.element.getBoundingClientRect().top;
    const share = (this.element.scrollTop + from) / this.height;
    this.zoom = Math.max(SHELF_ZOOMS.least, Math.min(SHELF_ZOOMS.most, this.#zoom * factor));
    this.element.scrollTop = share * this.height - from;
  }

  #followPinch() {
    let apart = 0;
    /** @param {TouchEvent} event */
    const follow = (event) => {
      const [first, second] = event.touches;
      const before = apart;
      apart = second ? Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) : 0;
      if (!apart || !before) return;
      if (event.cancelable) event.preventDefault();
      this.#zoomBy(apart / before, (first.clientY + second.clientY) / 2);
    };
    for (const name of /** @type {const} */ (["touchstart", "touchmove", "touchend"]))
      this.element.addEventListener(name, follow, { passive: false });
    // A pinch on a touchpad comes as the wheel with Ctrl.
    this.element.addEventListener(
      "wheel",
      (event) => {
        if (!event.ctrlKey) return;
        event.preventDefault();
        this.#zoomBy(Math.exp(-Math.max(-30, Math.min(30, event.deltaY)) / 120), event.y);
      },
      { passive: false },
    );
  }

  #followMouse() {
    this.element.addEventListener("pointermove", (event) => {
      const { pointerType, buttons, movementX, movementY, target } = event;
      const onThing = target instanceof Element && target.closest("button");
      if (pointerType === "mouse" && buttons === 1 && !onThing) this.element.scrollBy(-movementX, -movementY);
    });
  }
}

/**
 * @param {Stage} stage
 * @param {string} seat
 * @returns {Look}
 */
function seatLook(stage, seat) {
  return stage.seats[seat] ?? { label: seat };
}
