// The table itself: the board and the shelf, arranged so that all that matters now is in view.
"use strict";

const SPIN_MS = 500;

/** @typedef {Pick<Frame, "zones" | "pieces" | "seat" | "ending">} Scene */

/** @type {Scene} */
const BARE_TABLE = { zones: [], pieces: [], seat: "", ending: null };

class Surface {
  #frame = BARE_TABLE;
  /** @type {Overlay} */
  #overlay = {};
  #attention = attentionOf(BARE_TABLE, {});
  /** @type {Set<string>} The zones that have been brought together. */
  #front = new Set();
  /** @type {string | null} The seat that the viewer has asked to see, or "" for what all share. */
  #visiting = null;
  /** Once it has overflowed, others' mats are drawn small and, on a narrow table, the viewer's comes first. */
  #crowded = false;
  /** False once nothing else has made room for what matters on the shelf. */
  #sparesBoard = true;
  #size = { width: 0, height: 0 };
  #stage;
  #askForRoom;
  #shelf;
  #room;
  #board;

  /**
   * @param {Stage} stage
   * @param {(needed: boolean) => void} askForRoom Has the bar give up all the room that it can, or take it back.
   */
  constructor(stage, askForRoom) {
    this.#stage = stage;
    this.#askForRoom = askForRoom;
    this.#board = stage.board && new BoardView(stage, stage.board);
    this.#shelf = new Shelf(stage);
    this.element = html(
      "div",
      { class: "rw-surface" },
      this.#board && html("div", { class: "rw-board-box" }, this.#board.element),
      this.#shelf.element,
    );
    this.#room = new Room(this.element, this.#shelf, this.#board);
    new ResizeObserver(() => this.#resized()).observe(this.element);
  }

  /** The seats that have things of their own, in the order of play. */
  get #seats() {
    return Object.keys(this.#stage.seats).filter((seat) =>
      this.#frame.zones.some((zone) => zone.seat === seat),
    );
  }

  /** Where the viewer can go if some of the table is out of sight: "" for what all share, and each seat. */
  get places() {
    if (!this.#shelf.overflows && !this.#room.boardPutAway) return [];
    const shared = this.#board || this.#frame.zones.some(({ seat }) => !seat);
    return [...(shared ? [""] : []), ...this.#seats];
  }

  /**
   * @param {Scene} frame
   * @param {Overlay} overlay
   * @param {{ forward?: boolean, spin?: boolean }} how
   */
  show(frame, overlay, { forward = false, spin = false } = {}) {
    const moving = forward && !wantsStillness();
    const before = moving ? whereThingsLie(this.#shelf.element, this.#frame.zones) : [];
    // Whoever chooses on the board wants to see what they hold.
    const goHome = frame.seat !== this.#frame.seat || Boolean(overlay.spaces?.size);
    [this.#frame, this.#overlay, this.#visiting] = [frame, overlay, null];
    this.#attention = attentionOf(frame, overlay);
    this.#askForRoom(false);
    this.#arrangeAtAnyCost(goHome);
    this.#board?.show(frame.pieces, overlay);
    if (moving) fly(before, whereThingsLie(this.#shelf.element, frame.zones), spin ? SPIN_MS : 0);
  }

  /** After the bar has changed its height. What is drawn stays where it is, if it can. */
  refit() {
    const fits = this.#visiting !== null || this.#bringIntoView(false, true);
    if (!fits && this.#needsRoom) this.#arrangeAtAnyCost(false);
    this.#noteSize();
  }

  /** @param {string | null} seat A seat, "" for what all share, or null for what the step is about. */
  visit(seat) {
    this.#visiting = seat;
    if (seat === null) return void this.#bringIntoView(true, false);
    const areas = this.#shelf.find(seat ? `[data-seat="${seat}"]` : ".rw-area:not([data-seat])");
    // Packed mats have no room to grow.
    for (const area of areas) if (!area.closest(".rw-packed")) area.classList.remove("rw-far");
    // Of an area that is in two parts, the later is the one that was out of sight.
    const shown = seat ? areas.slice(-1) : areas;
    this.#room.shareHeight({ home: this.#home, need: this.#shelf.heightOf(shown), keepBoard: !seat });
    this.#shelf.panTo(shown, false);
  }

  /** @param {Element} node */
  reveal(node) {
    if (this.#shelf.element.contains(node)) this.#shelf.panTo([node], false);
    else this.#board?.bringIntoView(node.getAttribute("data-space") ?? "");
  }

  /**
   * @param {Element} thing
   * @returns {Look[]}
   */
  looksAt(thing) {
    const { zones } = this.#frame;
    const id = thing.getAttribute("data-slot");
    if (id === null) return this.#board?.looksAt(thing) ?? [];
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

  #noteSize() {
    this.#size = { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  #resized() {
    const { clientWidth, clientHeight } = this.element;
    if (!clientWidth) return;
    // A change of height alone is the bar's doing, or that of a browser's own bars.
    if (clientWidth === this.#size.width) return clientHeight === this.#size.height || this.refit();
    [this.#room, this.#crowded] = [new Room(this.element, this.#shelf, this.#board), false];
    this.#askForRoom(false);
    this.#arrangeAtAnyCost(true);
  }

  /**
   * The keyboard stays on the same slot, though its element is new.
   * @param {boolean} goHome
   */
  #arrangeAtAnyCost(goHome) {
    const focused = this.#shelf.find("[data-slot]:focus")[0]?.getAttribute("data-slot");
    this.#sparesBoard = true;
    const fits = this.#arrangeWithMore(goHome) || this.#arrangeWithChanges(goHome) || this.#arrange(goHome);
    if (!fits && this.#needsRoom) {
      // The bar gives way before the board does.
      this.#askForRoom(true);
      if (!this.#arrange(goHome) && this.#board) {
        this.#sparesBoard = false;
        this.#arrange(goHome);
      }
    }
    this.#noteSize();
    const [again] = focused ? this.#shelf.slots(new Set([focused])) : [];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /**
   * Try to show what the decision needs as well as what is tapped. Returns whether it all fits.
   * @param {boolean} goHome
   */
  #arrangeWithMore(goHome) {
    const { see } = this.#overlay;
    if (!see) return false;
    this.#attention = attentionOf(this.#frame, this.#overlay, see);
    if (this.#arrange(goHome)) return true;
    this.#attention = attentionOf(this.#frame, this.#overlay);
    return false;
  }

  /**
   * With nothing to tap, try to show what has just changed and what was marked, with the board. Returns whether any fits.
   * @param {boolean} goHome
   */
  #arrangeWithChanges(goHome) {
    const plain = attentionOf(this.#frame, this.#overlay);
    const { slots, spaces, kept } = this.#overlay;
    const before = attentionOf(this.#frame, { marked: new Set(kept) }).all.zones;
    const both = before.size > 0 && plain.changed.size > 0 ? [[...before, ...plain.changed]] : [];
    const wishes = slots?.size || spaces?.size ? [] : [...both, [...plain.changed], [...before]];
    for (const see of wishes.filter((each) => each.length > 0)) {
      this.#attention = { ...attentionOf(this.#frame, this.#overlay, see), board: true };
      for (const tight of [false, true]) {
        this.#askForRoom(tight);
        if (this.#arrange(goHome)) return true;
      }
    }
    this.#askForRoom(false);
    this.#attention = plain;
    return false;
  }

  get #needsRoom() {
    return this.#attention.all.zones.size > 0 || this.#room.cramped;
  }

  /**
   * Leave everything where it is if that will do, and otherwise bring together what matters. Returns whether it fits.
   * @param {boolean} goHome
   */
  #arrange(goHome) {
    const { all, few, changed } = this.#attention;
    const before = this.#front;
    const stays = before.size > 0 && [...all.zones].every((id) => before.has(id));
    const gathered = all.zones.size > 0 ? [all.zones, few.zones] : [changed];
    return [...(stays ? [before] : []), new Set(), ...gathered].some((front) => {
      const rearranged = front !== before && before.size + front.size > 0;
      this.#front = front;
      this.#draw();
      if (!this.#crowded && this.#shelf.overflows) {
        this.#crowded = true;
        this.#draw();
      }
      this.#room.widen();
      return this.#bringIntoView(goHome || rearranged, rearranged);
    });
  }

  #draw() {
    const [{ zones, seat }, inOrder] = [this.#frame, this.#seats];
    const first = this.#crowded && !this.#room.packed ? Math.max(0, inOrder.indexOf(seat)) : 0;
    const seats = [...inOrder.slice(first), ...inOrder.slice(0, first)];
    const near = this.#crowded ? this.#attention.all.zones : new Set(zones.map(({ id }) => id));
    this.#shelf.element.hidden = zones.length === 0;
    this.#shelf.draw(zones, this.#overlay, { seats, near, front: this.#front });
    this.#room.fitShelf(this.#home);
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
    const [shelf, attention, home] = [this.#shelf, this.#attention, this.#home];
    const groups = shelf.find("[data-group].rw-marked");
    const [all, few] = [attention.all, attention.few].map(({ slots }) => [...shelf.slots(slots), ...groups]);
    const zonesOf = (/** @type {Element[]} */ nodes) => nodes.map((node) => node.closest(".rw-zone") ?? node);
    const matsOf = (/** @type {Element[]} */ nodes) => nodes.map((node) => node.closest(".rw-area") ?? node);
    const changed = zonesOf(shelf.slots(this.#overlay.changed ?? new Set()));
    const followed = attention.changed.size > 0 ? changed : [];
    this.#room.shareHeight({
      home,
      need: shelf.heightOf(zonesOf(all)),
      least: shelf.heightOf(all),
      wish: shelf.heightOf(followed),
      boardNeeds: this.#board?.heightFor(this.#overlay),
      keepBoard: attention.board || all.length === 0,
    });
    const own = changed.filter((node) => home.some((area) => area.contains(node)));
    const both = [...all, ...changed];
    const views =
      all.length > 0
        ? [matsOf(both), zonesOf(both), matsOf(all), zonesOf(all), all, few]
        : [matsOf(changed), changed, own, changed.slice(-1)];
    const otherwise = [few, all, goHome ? home : []].find((nodes) => nodes.length > 0) ?? [];
    shelf.panTo(views.find((nodes) => nodes.length > 0 && shelf.fits(nodes)) ?? otherwise, atOnce);
    const costsBoard = this.#sparesBoard && (this.#room.cramped || this.#room.boardPutAway);
    return shelf.fits(all.length > 0 ? all : followed) && !costsBoard;
  }
}
