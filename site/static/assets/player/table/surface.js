// The table itself: shares its room between the board and the shelf, so that all that matters now is in view.
"use strict";

/** From this width, in pixels, the shelf can lie beside the board. */
const ROOM_FOR_TWO = 620;
const ROOM_TO_PACK = 480;
const SHELF_WIDTHS = [250, 330, 410, 490, 570];
/** A small game is drawn larger, by the first of these at which all of it fits. */
const ENLARGEMENTS = [1.8, 1.5, 1.25, 1];
/** Shares of the room: what the shelf takes unasked, the most for one tall zone, and the least for a board that matters. */
const [RESTING_SHELF, MOST_RESTING_SHELF, LEAST_BOARD] = [0.28, 0.36, 0.4];
/** A board with less height than this, in pixels, is put away. */
const USELESS_BOARD = 100;
const [BOARD_PADDING, LEAST_SHELF] = [10, 44];
const MOST_FOLLOWED = 5;
const SPIN_MS = 500;
const NO_NEEDS = { width: 0, zoom: Infinity, packed: false, rotated: false };

class Surface {
  /** @type {Pick<Frame, "zones" | "pieces" | "seat">} */
  #frame = { zones: [], pieces: [], seat: "" };
  /** @type {Overlay} */
  #overlay = {};
  /** @type {Set<string>} The zones that have been brought together. */
  #front = new Set();
  /** @type {string | null} The seat that the viewer has asked to see, or "" for what all share. */
  #visiting = null;
  /** What has been needed so far. Each only moves one way, so that the table holds still. */
  #needed = { ...NO_NEEDS };
  #size = "";
  #stage;
  #shelf;
  board;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.board = stage.board && new BoardView(stage, stage.board);
    this.#shelf = new Shelf(stage);
    this.element = html(
      "div",
      { class: "rw-surface" },
      this.board && html("div", { class: "rw-board-box" }, this.board.element),
      this.#shelf.element,
    );
    new ResizeObserver(() => this.#resized()).observe(this.element);
  }

  /** The seats that have things of their own, in the order of play. */
  get seats() {
    return Object.keys(this.#stage.seats).filter((seat) =>
      this.#frame.zones.some((zone) => zone.seat === seat),
    );
  }

  /** Where the viewer can go: "" for what all share, and each seat that has things. */
  get places() {
    const shared = this.board || this.#frame.zones.some(({ seat }) => !seat);
    return [...(shared ? [""] : []), ...this.seats];
  }

  /** Whether some of the table is out of sight. */
  get overflows() {
    return this.#shelf.overflows || this.element.classList.contains("rw-no-board");
  }

  /**
   * Returns whether all that matters is in view.
   * @param {Pick<Frame, "zones" | "pieces" | "seat">} frame
   * @param {Overlay} overlay
   * @param {{ forward?: boolean, spin?: boolean }} how
   */
  show(frame, overlay, { forward = false, spin = false } = {}) {
    const moving = forward && !wantsStillness();
    const before = moving ? whereThingsLie(this.#shelf.element, this.#frame.zones) : [];
    const newSeat = frame.seat !== this.#frame.seat;
    [this.#frame, this.#overlay, this.#visiting] = [frame, overlay, null];
    const fits = this.#arrange(newSeat) || this.#zonesThatMatter().size === 0;
    this.board?.show(frame.pieces, overlay);
    if (moving) fly(before, whereThingsLie(this.#shelf.element, frame.zones), spin ? SPIN_MS : 0);
    return fits;
  }

  /** After the room has changed. What is drawn stays, with its marks and the keyboard's place, if it can. */
  refit() {
    this.#size = sizeOf(this.element);
    return this.#visiting !== null || this.#bringIntoView(false, true) || this.#zonesThatMatter().size === 0;
  }

  /** @param {string | null} seat A seat, "" for what all share, or null for what the step is about. */
  visit(seat) {
    this.#visiting = seat;
    if (seat === null) return void this.#bringIntoView(true, false);
    const areas = this.#shelf.find(seat ? `[data-seat="${seat}"]` : ".rw-area:not([data-seat])");
    for (const area of areas) area.classList.remove("rw-far");
    // Of an area that is in two parts, the later is the one that was out of sight.
    const shown = seat ? areas.slice(-1) : areas;
    this.#share(lengthOf(this.#shelf.spanOf(shown)), !seat);
    this.#shelf.panTo(shown, false);
  }

  /** @param {Element} node */
  reveal(node) {
    if (this.#shelf.element.contains(node)) this.#shelf.panTo([node], false);
    else this.board?.bringIntoView(node.getAttribute("data-space") ?? "");
  }

  /**
   * @param {Element} thing
   * @returns {Look[]}
   */
  looksAt(thing) {
    const { zones } = this.#frame;
    const id = thing.getAttribute("data-slot");
    if (id === null) return this.board?.looksAt(thing) ?? [];
    const zone = zones.find(({ slots }) => slots.some((slot) => slot.id === id));
    const slot = zone?.slots.find((each) => each.id === id);
    if (!zone || !slot) return [];
    const look = slot.token ?? slot.printed;
    const badges = zone.slots.flatMap(({ over, token }) => (over === id && token) || []);
    if (look?.face) return [look, ...badges];
    const own = { short: look ? undefined : "", ...look, label: describeSlot(slot) };
    return [{ ...own, text: look?.text ?? zone.title }, ...badges];
  }

  /** All that is in sight and has a name of its own. */
  get looks() {
    const held = this.#frame.zones.flatMap(({ slots }) =>
      slots.flatMap(({ token, printed, faceDown }) => (faceDown ? [] : (token ?? printed ?? []))),
    );
    return [
      ...held,
      ...this.#frame.pieces,
      ...(this.#stage.board?.spaces.filter(({ text, face }) => text || face) ?? []),
    ];
  }

  #resized() {
    if (sizeOf(this.element) === this.#size || !this.element.isConnected) return;
    // A change of height alone is the bar's doing, or that of a browser's own bars.
    if (!this.#size.startsWith(`${this.element.clientWidth} `)) {
      this.#needed = { ...NO_NEEDS };
      this.#arrange(true);
      this.board?.show(this.#frame.pieces, this.#overlay);
    }
    this.refit();
  }

  /** The slots that are marked, or may be tapped. `few` leaves out the targets that the lesson is not after. */
  #slotsThatMatter(few = false) {
    const { marked = new Set(), wanted = new Set(), slots = new Map() } = this.#overlay;
    const tappable = (/** @type {string} */ id) => slots.get(id)?.legal;
    return this.#frame.zones.flatMap((zone) =>
      zone.slots.flatMap(({ id }) => (marked.has(id) || wanted.has(id) || (!few && tappable(id)) ? id : [])),
    );
  }

  #zonesThatMatter(few = false) {
    const slots = new Set(this.#slotsThatMatter(few));
    const matters = (/** @type {Zone} */ zone) =>
      this.#overlay.marked?.has(zone.group) || zone.slots.some(({ id }) => slots.has(id));
    return new Set(this.#frame.zones.filter(matters).map(({ id }) => id));
  }

  /** None if there are so many that bringing them together would be a new table. */
  get #zonesThatChanged() {
    const changed = this.#frame.zones.filter(({ slots }) =>
      slots.some(({ id }) => this.#overlay.changed?.has(id)),
    );
    return new Set(changed.length > MOST_FOLLOWED ? [] : changed.map(({ id }) => id));
  }

  get #boardMatters() {
    const { marked = new Set(), spaces = new Map() } = this.#overlay;
    const beside = new Set(
      this.#frame.zones.flatMap(({ group, slots }) => [group, ...slots.map(({ id }) => id)]),
    );
    return spaces.size > 0 || [...marked].some((id) => !beside.has(id));
  }

  /**
   * Leave everything in its own place if that will do, and otherwise bring together what matters.
   * @param {boolean} afresh
   */
  #arrange(afresh) {
    this.#size = sizeOf(this.element);
    const near = this.#zonesThatMatter();
    const stays = this.#front.size > 0 && [...near].every((id) => this.#front.has(id));
    const gathered = near.size > 0 ? [near, this.#zonesThatMatter(true)] : [this.#zonesThatChanged];
    const fronts = [...(stays ? [this.#front] : []), new Set(), ...gathered];
    const before = this.#front;
    for (const front of fronts) {
      this.#front = front;
      this.#draw(near);
      if (
        this.#bringIntoView(
          afresh || before.size !== front.size,
          front !== before && before.size + front.size > 0,
        )
      )
        return true;
    }
    return false;
  }

  /** @param {Set<string>} near */
  #draw(near) {
    const { zones, seat } = this.#frame;
    const draw = () => {
      const first = this.#needed.rotated ? Math.max(0, this.seats.indexOf(seat)) : 0;
      const seats = [...this.seats.slice(first), ...this.seats.slice(0, first)];
      const all = new Set(zones.map(({ id }) => id));
      this.#shelf.draw(zones, this.#overlay, {
        seats,
        near: this.#needed.rotated ? near : all,
        front: this.#front,
      });
      this.#fitShelf();
    };
    this.#shelf.element.hidden = zones.length === 0;
    draw();
    // Players keep their places for as long as all are in sight. After that, yours is the nearest.
    if (this.#needed.rotated || !this.#shelf.overflows) return;
    this.#needed.rotated = true;
    draw();
  }

  get #sideBySide() {
    const { clientWidth, clientHeight } = this.element;
    return Boolean(this.board) && clientWidth >= ROOM_FOR_TWO && clientWidth > clientHeight;
  }

  /** Give the shelf the least width, and the most zoom, at which all of it is in sight. */
  #fitShelf() {
    const needed = this.#needed;
    this.element.classList.toggle("rw-side-by-side", this.#sideBySide);
    this.#shelf.zoom = 1;
    if (!this.board) {
      for (const zoom of ENLARGEMENTS.filter((each) => each <= needed.zoom)) {
        this.#shelf.zoom = needed.zoom = zoom;
        if (!this.#shelf.overflows) break;
      }
    } else if (this.#sideBySide) {
      const most = this.element.clientWidth * (1 - LEAST_BOARD);
      for (const width of SHELF_WIDTHS.filter((each) => each >= needed.width && each <= most)) {
        needed.width = width;
        this.element.style.setProperty("--shelf", `${width}px`);
        if (!this.#shelf.overflows) break;
      }
    } else this.#share(0, true);
    needed.packed ||= this.#shelf.overflows && this.#shelf.element.clientWidth >= ROOM_TO_PACK;
    if (needed.packed) this.#shelf.pack();
  }

  /**
   * Where the shelf lies under the board, give it the height that it needs, as far as the board can spare it.
   * @param {number} need
   * @param {boolean} keepBoard
   */
  #share(need, keepBoard) {
    this.element.classList.remove("rw-no-board");
    if (!this.board || this.#sideBySide) return;
    const { clientWidth: width, clientHeight: room } = this.element;
    // At rest it shows as many of the viewer's own zones as fit whole.
    const zones = this.#home.flatMap((area) => [...area.querySelectorAll("[data-zone]")]);
    const depths = zones.map((_, at) => lengthOf(this.#shelf.spanOf(zones.slice(0, at + 1))) + MAT_GAP);
    const own = Math.max(depths[0] ?? 0, ...depths.filter((depth) => depth <= room * RESTING_SHELF));
    const spare = room - width / this.board.shape;
    // A board with much to show takes what the shelf does not need, but for a strip by which to pull that out.
    const wanted = this.#visiting === null ? this.board.heightFor(this.#overlay) + BOARD_PADDING : 0;
    const left = Math.max(room - wanted, LEAST_SHELF);
    const resting = Math.max(spare, Math.min(own, room * MOST_RESTING_SHELF, left));
    const most = keepBoard ? Math.max(resting, room * (1 - LEAST_BOARD)) : room;
    const height = Math.min(this.#shelf.height, Math.max(resting, Math.min(need, most)));
    const alone = !keepBoard && room - height < USELESS_BOARD;
    this.element.classList.toggle("rw-no-board", alone);
    this.element.style.setProperty("--shelf", `${Math.ceil(alone ? room : height)}px`);
  }

  /** Where the shelf rests when nothing on it matters: on the viewer's own things. */
  get #home() {
    const own = this.#shelf.find(`[data-seat="${this.#frame.seat}"]`);
    return own.length > 0 ? own.slice(-1) : this.#shelf.find(".rw-area").slice(0, 1);
  }

  /**
   * Show what matters, with as much of what lies round it as fits. Returns whether it does fit.
   * @param {boolean} goHome If nothing matters.
   * @param {boolean} atOnce
   */
  #bringIntoView(goHome, atOnce) {
    const shelf = this.#shelf;
    const nodesOf = (/** @type {Iterable<string>} */ ids) => {
      const wanted = new Set(ids);
      return shelf.find("[data-slot]").filter((node) => wanted.has(node.getAttribute("data-slot") ?? ""));
    };
    const around = (/** @type {Element[]} */ nodes, /** @type {string} */ selector) =>
      nodes.map((node) => node.closest(selector) ?? node);
    const groups = shelf.find("[data-group].rw-marked");
    const [all, few] = [false, true].map((only) => [...nodesOf(this.#slotsThatMatter(only)), ...groups]);
    const changed = around(nodesOf(this.#overlay.changed ?? []), "[data-zone]");
    const zones = around(all, "[data-zone]");
    const followed = this.#zonesThatChanged.size > 0 ? changed : [];
    // What has changed is worth less of the board's room than what is marked.
    const need = Math.min(lengthOf(shelf.spanOf(followed)), this.element.clientHeight * MOST_RESTING_SHELF);
    this.#share(lengthOf(shelf.spanOf(zones)) || need, this.#boardMatters || all.length === 0);
    const fits = (/** @type {Element[]} */ nodes) =>
      lengthOf(shelf.spanOf(nodes)) <= shelf.element.clientHeight + SHELF_MARGIN;
    const home = goHome ? this.#home : [];
    const own = changed.filter((node) => this.#home.some((area) => area.contains(node)));
    const views =
      all.length > 0
        ? [
            around([...all, ...changed], ".rw-area"),
            [...zones, ...changed],
            around(all, ".rw-area"),
            zones,
            all,
            few,
          ]
        : [around(changed, ".rw-area"), changed, own, changed.slice(-1), home];
    const chosen = views.find((nodes) => nodes.length > 0 && fits(nodes));
    shelf.panTo(chosen ?? (all.length === 0 ? home : few.length > 0 ? few : all), atOnce);
    return fits(all.length > 0 ? all : followed);
  }
}

/** @param {Span | null} span */
function lengthOf(span) {
  return span ? span.bottom - span.top : 0;
}

/** @param {Element} element */
function sizeOf({ clientWidth, clientHeight }) {
  return `${clientWidth} ${clientHeight}`;
}
