// Shares the table's room between the board and the shelf.
"use strict";

/** Widths in pixels: from which the shelf can lie beside the board, and from which its mats are worth packing. */
const [ROOM_FOR_TWO, ROOM_TO_PACK] = [620, 480];
const SHELF_WIDTHS = [250, 330, 410, 490, 570];
/** A small game is drawn larger, by the first of these at which all of it fits. */
const ENLARGEMENTS = [1.8, 1.5, 1.25, 1];
/** Shares of the room: what the shelf takes unasked, the most for one tall zone, and the least for a board that matters. */
const [RESTING_SHELF, MOST_RESTING_SHELF, LEAST_BOARD] = [0.28, 0.36, 0.4];
const AMPLE_SHELF = 0.43;
/** Heights in pixels: below which a board that does not matter is put away, and which one that matters should keep. */
const [USELESS_BOARD, USEFUL_BOARD] = [170, 212];
const [BOARD_PADDING, LEAST_SHELF] = [10, 44];

/** What the shelf has once needed it keeps, so that the table holds still. A window of a new width gets a new Room. */
class Room {
  #width = 0;
  #zoom = Infinity;
  #packed = false;
  #triedLowBar = false;
  #element;
  #shelf;
  #board;

  /**
   * @param {HTMLElement} element
   * @param {Shelf} shelf
   * @param {BoardView | null} board
   */
  constructor(element, shelf, board) {
    this.#element = element;
    this.#shelf = shelf;
    this.#board = board;
    element.classList.remove("rw-wide");
  }

  get packed() {
    return this.#packed;
  }

  get boardPutAway() {
    return this.#element.classList.contains("rw-no-board");
  }

  /** The board is in sight, but too low to be of use. */
  get cramped() {
    if (!this.#board || this.#sideBySide || this.boardPutAway) return false;
    const useful = Math.min(USEFUL_BOARD, this.#element.clientWidth / this.#board.shape);
    return this.#element.clientHeight - this.#shelf.element.offsetHeight < useful - 1;
  }

  get #sideBySide() {
    const { clientWidth, clientHeight } = this.#element;
    return Boolean(this.#board) && clientWidth >= ROOM_FOR_TWO && clientWidth > clientHeight;
  }

  /**
   * Give the shelf the least width, and the most zoom, at which all of it is in sight.
   * @param {Element[]} home
   */
  fitShelf(home) {
    const shelf = this.#shelf;
    this.#element.classList.toggle("rw-side-by-side", this.#sideBySide);
    shelf.zoom = 1;
    if (!this.#board) {
      for (const zoom of ENLARGEMENTS.filter((each) => each <= this.#zoom)) {
        shelf.zoom = this.#zoom = zoom;
        if (!shelf.overflows) break;
      }
    } else if (this.#sideBySide) {
      const most = this.#element.clientWidth * (1 - LEAST_BOARD);
      for (const width of SHELF_WIDTHS.filter((each) => each >= this.#width && each <= most)) {
        this.#width = width;
        this.#element.style.setProperty("--shelf", `${width}px`);
        if (!shelf.overflows) break;
      }
    }
    if (this.#board && !this.#sideBySide) return this.shareHeight({ home });
    this.#packed ||= shelf.overflows && shelf.element.clientWidth >= ROOM_TO_PACK;
    if (this.#packed) shelf.pack();
  }

  /** On a desktop, a table that is too large beside the bar may just fit above it. It stays there only if it does. */
  widen() {
    if (this.#triedLowBar || this.#board || !this.#packed || !this.#shelf.overflows) return;
    this.#triedLowBar = true;
    for (const wide of [true, false]) {
      this.#element.classList.toggle("rw-wide", wide);
      this.#shelf.pack();
      if (!this.#shelf.overflows) return;
    }
  }

  /**
   * Where the shelf lies under the board, give it the height that it needs, as far as the board can spare it.
   * @param {{ home: Element[], need?: number, least?: number, wish?: number, boardNeeds?: number, keepBoard?: boolean }}
   *   claims `home` is what the shelf shows at rest. A `wish` is granted only up to a resting shelf's height, and only
   *   the `least` may cramp the board.
   */
  shareHeight({ home, need = 0, least = need, wish = 0, boardNeeds = 0, keepBoard = true }) {
    this.#element.classList.remove("rw-no-board");
    if (!this.#board || this.#sideBySide) return;
    const { clientWidth: width, clientHeight: room } = this.#element;
    // At rest it shows as many of the viewer's own zones as fit whole.
    const zones = home.flatMap((area) => [...area.querySelectorAll("[data-zone]")]);
    const depths = zones.map((_, at) => this.#shelf.heightOf(zones.slice(0, at + 1)) + MAT_GAP);
    const own = Math.max(wish, depths[0] ?? 0, ...depths.filter((depth) => depth <= room * RESTING_SHELF));
    // A board with much to show takes what the shelf does not need, but for a strip by which to pull that out.
    const left = Math.max(room - boardNeeds - BOARD_PADDING, LEAST_SHELF);
    const spare = room - width / this.#board.shape;
    // If what all share is little, that is shown too.
    const withShared = this.#shelf.heightOf([...this.#shelf.find(".rw-area:not([data-seat])"), ...home]);
    const ample = withShared <= Math.min(left, room * AMPLE_SHELF) ? withShared : 0;
    const resting = Math.max(spare, ample, Math.min(own, room * MOST_RESTING_SHELF, left));
    const most = keepBoard ? Math.max(resting, room * (1 - LEAST_BOARD)) : room;
    const spared =
      keepBoard || least < room - USEFUL_BOARD
        ? Math.max(room - USEFUL_BOARD, spare, least, LEAST_SHELF)
        : room;
    const height = Math.min(this.#shelf.height, spared, Math.max(resting, Math.min(need, most)));
    const alone = !keepBoard && room - height < USELESS_BOARD;
    this.#element.classList.toggle("rw-no-board", alone);
    this.#element.style.setProperty("--shelf", `${Math.ceil(alone ? room : height)}px`);
  }
}
