// The board, drawn once. Each frame then moves the same pieces, which is what lets them glide.
"use strict";

/** A space that is drawn smaller than this, in pixels, is hard to tap, so the board zooms in on the move. */
const SMALLEST_TARGET = 30;
const MOST_ZOOM = 2.2;
/** Above a zoomed view, in board units, so that its button covers no target. */
const BUTTON_ROOM = 30;

class BoardView {
  /** @type {Space[]} What a zoomed view must include. */
  #zoomSpaces = [];
  #zoomButton = button({ class: "rw-button rw-zoom", hidden: true }, () => this.#setZoom(!this.#zoomed), "");
  #zoomed = false;
  #drawing;
  #whole;
  /** @type {Map<string, { space: Space, node: SVGGElement }>} */
  #spaces = new Map();
  /** @type {Map<string, SVGGElement>} */
  #pieces = new Map();
  /** @type {Map<string, Target>} */
  #targets = new Map();
  #gazeLayer = svg("g");
  #pieceLayer = svg("g", { class: "rw-pieces" });
  #stage;

  /**
   * @param {Stage} stage
   * @param {BoardPlan} plan
   */
  constructor(stage, plan) {
    this.#stage = stage;
    for (const space of plan.spaces) this.#addSpace(space);
    const links = plan.links.map((link) => {
      const [from, to] = [this.#spaces.get(link.from), this.#spaces.get(link.to)];
      return from && to && drawLink(link, from.space, to.space);
    });
    this.#whole = boundsOf(plan);
    this.shape = this.#whole[2] / this.#whole[3];
    this.#drawing = svg(
      "svg",
      { viewBox: this.#whole.join(" "), role: "group", "aria-label": "The board" },
      svg("g", { class: "rw-scenery" }, ...plan.scenery.map(drawScenery)),
      svg("g", {}, ...links, ...plan.scenery.map(drawSceneryLabel)),
      this.#gazeLayer,
      svg("g", { "aria-hidden": true }, ...plan.spaces.map(({ post }) => post && drawPost(post))),
      ...[...this.#spaces.values()].map(({ node }) => node),
      this.#pieceLayer,
    );
    this.element = html(
      "div",
      { class: "rw-board" },
      this.#drawing,
      this.#zoomButton,
      plan.standIn && standInBadge(),
    );
  }

  /**
   * @param {Piece[]} pieces
   * @param {Overlay} overlay
   */
  show(pieces, { marked = new Set(), spaces = new Map(), steady = false } = {}) {
    this.#targets = spaces;
    for (const [id, { space, node }] of this.#spaces) {
      const target = spaces.get(id);
      setAttributes(node, targetAttributes(target));
      setAttributes(node, { role: target ? "button" : "img", tabindex: target && 0 });
      if (!target) setAttributes(node, { "aria-label": space.label, "aria-disabled": false });
      node.classList.toggle("rw-marked", marked.has(id));
    }
    const placed = pieces.filter((piece) => this.#spaces.has(piece.space));
    for (const [id, node] of this.#pieces) {
      if (placed.some((piece) => piece.id === id)) continue;
      node.remove();
      this.#pieces.delete(id);
    }
    fill(this.#gazeLayer);
    for (const piece of placed) this.#place(piece, placed, marked.has(piece.id));

    const legal = [...spaces].flatMap(([id, target]) => (target.legal ? id : []));
    const movers = placed.filter(({ id, active }) => active || marked.has(id)).map(({ space }) => space);
    const before = steady ? this.#zoomSpaces.map(({ id }) => id) : [];
    const places = [...legal, ...before, ...[...marked].filter((id) => this.#spaces.has(id))];
    const subject = places.length > 0 ? [...places, ...movers] : [];
    this.#zoomSpaces = subject.flatMap((id) => this.#spaces.get(id)?.space ?? []);
    this.#setZoom(true);
  }

  /** @param {string} id */
  bringIntoView(id) {
    if (this.#spaces.has(id) && !this.#zoomSpaces.some((space) => space.id === id)) this.#setZoom(false);
  }

  /** @param {boolean} zoomIn */
  #setZoom(zoomIn) {
    const near = this.#zoomedView();
    this.#zoomed = zoomIn && near !== null;
    this.#zoomButton.hidden = near === null;
    fill(this.#zoomButton, this.#zoomed ? "Whole board" : "Closer");
    this.element.classList.toggle("rw-close", this.#zoomed);
    setAttributes(this.#drawing, { viewBox: (near && zoomIn ? near : this.#whole).join(" ") });
  }

  /** A part of the board, of the same shape as the whole. Null if that would not help. */
  #zoomedView() {
    if (this.#zoomSpaces.length === 0) return null;
    const [left, top, width, height] = this.#whole;
    const drawn = this.#drawing.getBoundingClientRect();
    const scale = Math.min(drawn.width / width, drawn.height / height);
    const smallest =
      Math.min(...this.#zoomSpaces.map(({ size }) => Math.min(...size))) * 2 * SPACE_RADIUS * scale;
    const [x, y, across, down] = boundsOf({ spaces: this.#zoomSpaces, scenery: [], links: [] });
    // A board of hundreds of spaces needs more zoom than usual, before any of them can be tapped.
    const most = Math.max(MOST_ZOOM, SMALLEST_TARGET / smallest);
    const zoom = Math.min(most, width / across, height / (down + BUTTON_ROOM));
    if (!scale || smallest >= SMALLEST_TARGET || zoom < 1.2) return null;
    const within = (/** @type {number[]} */ [middle, from, length]) =>
      Math.max(from, Math.min(middle - length / zoom / 2, from + length - length / zoom));
    return [
      within([x + across / 2, left, width]),
      within([y + (down - BUTTON_ROOM) / 2, top, height]),
      width / zoom,
      height / zoom,
    ];
  }

  /**
   * Show whether a space may be picked, on a board that is only to be looked at.
   * @param {string} id
   * @param {boolean} allowed
   */
  stamp(id, allowed) {
    const found = this.#spaces.get(id);
    if (!found) return;
    const label = `${found.space.label}: ${allowed ? "allowed" : "not allowed"}`;
    setAttributes(found.node, { "data-stamp": allowed ? "yes" : "no", "aria-label": label });
  }

  /** @param {Space} space */
  #addSpace(space) {
    const node = drawSpace(this.#stage, space);
    const tap = () => this.#targets.get(space.id)?.tap();
    node.addEventListener("click", tap);
    node.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap();
    });
    this.#spaces.set(space.id, { space, node });
  }

  /**
   * @param {Piece} piece
   * @param {Piece[]} everyone
   * @param {boolean} marked
   */
  #place(piece, everyone, marked) {
    const space = /** @type {Space} */ (this.#spaces.get(piece.space)?.space);
    const post = piece.facing ? space.post : undefined;
    const crowd = everyone.filter((other) => other.space === piece.space && other.facing === piece.facing);
    const rank = crowd.indexOf(piece) - (crowd.length - 1) / 2;
    const { x, y } = post ? behindPost(post, space, rank) : positionOnSpace(space, rank, crowd.length);
    if (post) this.#gazeLayer.append(drawGaze({ x, y }, space));

    const node = this.#pieces.get(piece.id) ?? this.#pieceLayer.appendChild(svg("g"));
    this.#pieces.set(piece.id, node);
    fill(tint(node, piece.colour), ...drawPiece(this.#stage, piece, post));
    setAttributes(node, {
      class: `rw-piece${piece.active ? " rw-active" : ""}${marked ? " rw-marked" : ""}`,
      "data-piece": piece.id,
      role: "img",
      "aria-label": `${nameOf(piece)}, ${piece.facing ? "facing" : "on"} ${space.label}`,
    });
    node.style.transform = `translate(${x}px, ${y}px)`;
  }
}

/**
 * Where one of a crowd stands: in a row on a wide space, else round the rim, so that the icon shows.
 * @param {Space} space
 * @param {number} rank Places from the middle of the crowd.
 * @param {number} crowd
 * @returns {Point}
 */
function positionOnSpace(space, rank, crowd) {
  const { rx, ry } = halfSize(space);
  if (rx >= 2 * ry) {
    const step = Math.min(29, (2 * rx - 2 * ry) / crowd);
    return { x: space.x + ry * 0.7 + rank * step, y: space.y - 4 };
  }
  const angle = (crowd === 1 ? 1 : 0) + rank * Math.min(1.05, 4.2 / crowd);
  return { x: space.x + 0.75 * rx * Math.sin(angle), y: space.y - 0.6 * ry * Math.cos(angle) };
}

/**
 * A step back from the post leaves room for the gaze to be seen.
 * @param {Point} post
 * @param {Point} space
 * @param {number} rank
 * @returns {Point}
 */
function behindPost(post, space, rank) {
  const [dx, dy] = [post.x - space.x, post.y - space.y];
  const step = 8 / (Math.hypot(dx, dy) || 1);
  return { x: post.x + dx * step + rank * 24, y: post.y + dy * step };
}

/**
 * Left, top, width and height.
 * @param {Omit<BoardPlan, "standIn">} plan
 */
function boundsOf({ scenery, spaces, links }) {
  // The margins leave room for labels, pawns and whoever stands on a post.
  const boxes = [
    ...scenery.map(({ x, y, width, height }) => ({ x, y, rx: width / 2 + 4, ry: height / 2 + 4 })),
    ...spaces.map((space) => ({ ...space, rx: halfSize(space).rx + 20, ry: halfSize(space).ry + 16 })),
    ...links.flatMap(({ via }) => via.map(([x, y]) => ({ x, y, rx: 10, ry: 10 }))),
    ...spaces.flatMap(({ post }) => (post ? { ...post, rx: 36, ry: 36 } : [])),
  ];
  const left = Math.min(...boxes.map(({ x, rx }) => x - rx));
  const top = Math.min(...boxes.map(({ y, ry }) => y - ry));
  const right = Math.max(...boxes.map(({ x, rx }) => x + rx));
  const bottom = Math.max(...boxes.map(({ y, ry }) => y + ry));
  return [left, top, right - left, bottom - top];
}
