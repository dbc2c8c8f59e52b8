// Zoom and pan for each diagram on a page. Without this script, a wide one still scrolls sideways.
//
// A diagram is as tall as its picture, so the wheel and one finger always scroll the page.
"use strict";

{
  const STEP = 1.4;
  // Times the picture's own size.
  const MOST_ZOOM = 3;
  // A mouse that moves further than this, in pixels, is dragging and not clicking.
  const SLIP = 4;

  /** @typedef {{ x: number, y: number }} Point A place in the window. */

  class Zoom {
    #frame = document.createElement("div");
    #bar = document.createElement("div");
    #box;
    #picture;
    #firstStyle;
    #leastWidth;
    #buttons;

    /**
     * @param {HTMLElement} box
     * @param {SVGSVGElement} picture
     */
    constructor(box, picture) {
      this.#box = box;
      this.#picture = picture;
      this.#firstStyle = picture.style.cssText;
      this.#leastWidth = Number.parseFloat(picture.style.minWidth);
      this.#buttons = {
        out: this.#button("−", "Zoom out", () => this.#zoomBy(1 / STEP)),
        in: this.#button("+", "Zoom in", () => this.#zoomBy(STEP)),
        whole: this.#button("", "", () => this.#toggleWhole()),
        left: this.#button("←", "Pan left", () => box.scrollBy(-box.clientWidth / 2, 0)),
        right: this.#button("→", "Pan right", () => box.scrollBy(box.clientWidth / 2, 0)),
      };
      this.#frame.className = "rw-zoom";
      this.#bar.className = "rw-zoom-buttons";
      this.#bar.setAttribute("role", "group");
      this.#bar.ariaLabel = `Zoom: ${box.ariaLabel}`;
      box.replaceWith(this.#frame);
      this.#frame.append(this.#bar, box);

      this.#followKeys();
      this.#followWheel();
      this.#followFingers();
      this.#followMouse();
      box.addEventListener("scroll", () => this.#showState());
      new ResizeObserver(() => this.#showState()).observe(box);
    }

    /** Open on a chart's first box, or on the middle of a map. */
    centre() {
      const first = (this.#picture.querySelector("[id$=_first]") ?? this.#picture).getBoundingClientRect();
      const { x, width } = this.#box.getBoundingClientRect();
      this.#box.scrollBy(first.x + first.width / 2 - x - width / 2, 0);
    }

    /**
     * @param {string} sign
     * @param {string} name
     * @param {() => void} act
     */
    #button(sign, name, act) {
      const button = this.#bar.appendChild(document.createElement("button"));
      button.type = "button";
      button.textContent = sign;
      if (name) button.ariaLabel = button.title = name;
      button.addEventListener("click", () => button.ariaDisabled === "true" || act());
      return button;
    }

    get #width() {
      return this.#picture.getBoundingClientRect().width;
    }

    get #ownWidth() {
      return Number(this.#picture.getAttribute("width"));
    }

    /** The width at which all of it is on the screen, under the buttons. */
    get #wholeWidth() {
      const { width, height } = this.#picture.viewBox.baseVal;
      const limit = Number.parseFloat(getComputedStyle(this.#box).maxHeight) || Infinity;
      const room = Math.min(limit - 2 * this.#box.clientTop, innerHeight - 3 * this.#bar.offsetHeight);
      return Math.min(this.#ownWidth, this.#box.clientWidth, (room * width) / height);
    }

    /** Just under the buttons. Zooming about it keeps them under the finger that presses them. */
    get #top() {
      const { x, width, bottom } = this.#bar.getBoundingClientRect();
      return { x: x + width / 2, y: bottom };
    }

    /**
     * Resize the picture, and scroll so that the part at `from` comes to be at `to`.
     * @param {number | null} width Null is the size at which it was first shown.
     * @param {Point} from
     * @param {Point} to
     */
    #resize(width, from, to = from) {
      const before = this.#picture.getBoundingClientRect();
      const { style } = this.#picture;
      if (width === null) style.cssText = this.#firstStyle;
      else {
        const within = Math.max(this.#wholeWidth, Math.min(width, this.#ownWidth * MOST_ZOOM));
        style.minWidth = style.maxWidth = `${within}px`;
      }
      const after = this.#picture.getBoundingClientRect();
      const grown = after.width / before.width;
      this.#pan(after.x + (from.x - before.x) * grown - to.x, after.y + (from.y - before.y) * grown - to.y);
      this.#showState();
    }

    /**
     * The box scrolls down only where a page limits its height. The page takes the rest.
     * @param {number} across
     * @param {number} down
     */
    #pan(across, down) {
      const before = this.#box.scrollTop;
      this.#box.scrollBy(across, down);
      window.scrollBy({ top: down - (this.#box.scrollTop - before), behavior: "instant" });
    }

    /** @param {number} factor */
    #zoomBy(factor) {
      this.#resize(this.#width * factor, this.#top);
    }

    #toggleWhole() {
      if (this.#width <= this.#wholeWidth + 1) return this.#resize(null, this.#top);
      this.#resize(this.#wholeWidth, this.#top);
      const { top, bottom } = this.#box.getBoundingClientRect();
      this.#pan(0, top < this.#top.y - 1 ? top - this.#top.y : Math.max(0, bottom - innerHeight));
    }

    #showState() {
      const { scrollLeft, scrollWidth, clientWidth } = this.#box;
      const smallest = this.#width <= this.#wholeWidth + 1;
      // Whether it has been shrunk past the size at which it can be read.
      const overview = smallest && this.#width < this.#leastWidth - 1;
      this.#frame.toggleAttribute("data-whole", overview);
      this.#frame.toggleAttribute("data-wide", scrollWidth > clientWidth);
      this.#buttons.whole.textContent = overview ? "Read it" : "See it all";
      // Not `disabled`, which would drop the keyboard's focus.
      this.#buttons.whole.ariaDisabled = String(smallest && !overview);
      this.#buttons.out.ariaDisabled = String(smallest);
      this.#buttons.in.ariaDisabled = String(this.#width >= this.#ownWidth * MOST_ZOOM - 1);
      this.#buttons.left.ariaDisabled = String(scrollLeft < 1);
      this.#buttons.right.ariaDisabled = String(scrollLeft > scrollWidth - clientWidth - 1);
    }

    /** The arrow keys pan already. */
    #followKeys() {
      this.#frame.addEventListener("keydown", (event) => {
        if (event.ctrlKey || event.metaKey || event.altKey) return;
        if (event.key === "+" || event.key === "=") this.#zoomBy(STEP);
        else if (event.key === "-") this.#zoomBy(1 / STEP);
        else if (event.key === "0") this.#toggleWhole();
        else return;
        event.preventDefault();
      });
    }

    /** A pinch on a trackpad also comes as the wheel with Ctrl. */
    #followWheel() {
      const zoom = (/** @type {WheelEvent} */ event) => {
        if (!event.ctrlKey && !event.metaKey) return;
        event.preventDefault();
        const factor = Math.max(1 / STEP, Math.min(Math.exp(-event.deltaY / 100), STEP));
        this.#resize(this.#width * factor, { x: event.clientX, y: event.clientY });
      };
      this.#box.addEventListener("wheel", zoom, { passive: false });
    }

    #followFingers() {
      /** @type {(Point & { span: number }) | null} */
      let last = null;
      const follow = (/** @type {TouchEvent} */ event) => {
        const [one, other] = event.touches;
        const now = other && {
          x: (one.clientX + other.clientX) / 2,
          y: (one.clientY + other.clientY) / 2,
          span: Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1,
        };
        if (now && last && event.type === "touchmove") {
          if (event.cancelable) event.preventDefault();
          this.#resize((this.#width * now.span) / last.span, last, now);
        }
        last = now;
      };
      for (const type of /** @type {const} */ (["touchstart", "touchmove", "touchend"])) {
        this.#box.addEventListener(type, follow, { passive: false });
      }
    }

    /** Dragging pans. A click or a tap on the overview goes in to read that part. */
    #followMouse() {
      /** @type {Point | null} */
      let last = null;
      let dragged = false;
      this.#box.addEventListener("dragstart", (event) => event.preventDefault());
      this.#box.addEventListener("pointerdown", (event) => {
        // Not on the box itself, since that includes its scroll bar.
        const grabs = event.pointerType === "mouse" && event.button === 0 && event.target !== this.#box;
        last = grabs ? { x: event.clientX, y: event.clientY } : null;
        dragged = false;
      });
      this.#box.addEventListener("pointermove", ({ clientX: x, clientY: y, buttons, pointerId }) => {
        if (buttons !== 1) last = null;
        if (!last || (!dragged && Math.hypot(x - last.x, y - last.y) <= SLIP)) return;
        // This also keeps the click that ends a drag from following a link.
        this.#box.setPointerCapture(pointerId);
        this.#pan(last.x - x, last.y - y);
        [last, dragged] = [{ x, y }, true];
      });
      this.#box.addEventListener("click", (event) => {
        // A link that is followed from the keyboard has no count of clicks.
        if (dragged || !event.detail || !this.#frame.hasAttribute("data-whole")) return;
        event.preventDefault();
        this.#resize(null, { x: event.clientX, y: event.clientY });
      });
    }
  }

  const zooms = [...document.querySelectorAll("div.rw-diagram")].flatMap((box) => {
    const picture = box.querySelector("svg");
    return picture && box instanceof HTMLElement ? new Zoom(box, picture) : [];
  });
  // Apart from the loop above, so that the page is laid out once.
  for (const zoom of zooms) zoom.centre();
  document.querySelector(".rw-zoom-help")?.removeAttribute("hidden");
}
