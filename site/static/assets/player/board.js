// The board, drawn once. Each frame then moves the same pieces, which is what lets them glide.
"use strict";

const SPACE_RADIUS = 30;
const PAWN_OUTLINE = "M-12 17Q-12 7-7 3A11.5 11.5 0 1 1 7 3Q12 7 12 17Q0 21-12 17Z";

/** @typedef {{ x: number, y: number }} Point */

class BoardView {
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
    const drawing = svg(
      "svg",
      { viewBox: viewBoxOf(plan), role: "group", "aria-label": "The board" },
      svg("g", { class: "rw-scenery" }, ...plan.scenery.map(drawScenery)),
      svg("g", {}, ...links),
      this.#gazeLayer,
      svg("g", { "aria-hidden": true }, ...plan.spaces.map(({ post }) => post && drawPost(post))),
      ...[...this.#spaces.values()].map(({ node }) => node),
      this.#pieceLayer,
    );
    this.element = html("div", { class: "rw-board" }, drawing, plan.standIn && standInBadge());
  }

  /**
   * @param {Piece[]} pieces
   * @param {Overlay} overlay
   */
  show(pieces, { marked = new Set(), spaces = new Map() } = {}) {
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
    const { x, y } = post ? { x: post.x + rank * 24, y: post.y } : standingRoom(space, rank, crowd.length);
    if (post) this.#gazeLayer.append(drawGaze(post, space));

    const node = this.#pieces.get(piece.id) ?? this.#pieceLayer.appendChild(svg("g"));
    this.#pieces.set(piece.id, node);
    fill(tint(node, piece.colour), ...drawPiece(this.#stage, piece));
    setAttributes(node, {
      class: `rw-piece${piece.active ? " rw-active" : ""}${marked ? " rw-marked" : ""}`,
      "data-piece": piece.id,
      role: "img",
      "aria-label": `${piece.label}, ${piece.facing ? "facing" : "on"} ${space.label}`,
    });
    node.style.transform = `translate(${x}px, ${y}px)`;
  }
}

/** @param {Space} space */
function halfSize({ size }) {
  return { rx: size[0] * SPACE_RADIUS, ry: size[1] * SPACE_RADIUS };
}

/**
 * Where one of a crowd stands: in a row on a wide space, else round the rim, so that the icon shows.
 * @param {Space} space
 * @param {number} rank Places from the middle of the crowd.
 * @param {number} crowd
 * @returns {Point}
 */
function standingRoom(space, rank, crowd) {
  const { rx, ry } = halfSize(space);
  if (rx >= 2 * ry) {
    const step = Math.min(29, (2 * rx - 2 * ry) / crowd);
    return { x: space.x + ry * 0.7 + rank * step, y: space.y - 4 };
  }
  const angle = (crowd === 1 ? 1 : 0) + rank * Math.min(1.05, 4.2 / crowd);
  return { x: space.x + 0.75 * rx * Math.sin(angle), y: space.y - 0.6 * ry * Math.cos(angle) };
}

/** @param {BoardPlan} plan */
function viewBoxOf({ scenery, spaces }) {
  // The margins leave room for labels, pawns and whoever stands on a post.
  const boxes = [
    ...scenery.map(({ x, y, width, height }) => ({ x, y, rx: width / 2 + 4, ry: height / 2 + 4 })),
    ...spaces.map((space) => ({ ...space, rx: halfSize(space).rx + 20, ry: halfSize(space).ry + 16 })),
    ...spaces.flatMap(({ post }) => (post ? { ...post, rx: 34, ry: 34 } : [])),
  ];
  const left = Math.min(0, ...boxes.map(({ x, rx }) => x - rx));
  const top = Math.min(0, ...boxes.map(({ y, ry }) => y - ry));
  const right = Math.max(1, ...boxes.map(({ x, rx }) => x + rx));
  const bottom = Math.max(1, ...boxes.map(({ y, ry }) => y + ry));
  return `${left} ${top} ${right - left} ${bottom - top}`;
}

/**
 * A rounded box about the origin; with equal sides, a circle.
 * @param {string} name
 * @param {number} rx
 * @param {number} ry
 */
function lozenge(name, rx, ry) {
  return svg("rect", { class: name, x: -rx, y: -ry, width: 2 * rx, height: 2 * ry, rx: Math.min(rx, ry) });
}

/** @param {BoardPlan["scenery"][number]} scenery */
function drawScenery({ shape, x, y, width, height, colour }) {
  const node =
    shape === "ellipse"
      ? svg("ellipse", { cx: x, cy: y, rx: width / 2, ry: height / 2 })
      : svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 14 });
  return tint(node, colour);
}

/**
 * @param {BoardPlan["links"][number]} link
 * @param {Point} from
 * @param {Point} to
 */
function drawLink(link, from, to) {
  // A one-way link bows out, to stay clear of any path that runs back between the same spaces.
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const length = Math.hypot(dx, dy) || 1;
  const bow = link.oneWay ? 48 / length : 0;
  const middle = { x: from.x + dx / 2 + dy * bow, y: from.y + dy / 2 - dx * bow };
  const d = `M${from.x} ${from.y}Q${middle.x + dy * bow} ${middle.y - dx * bow} ${to.x} ${to.y}`;
  const transform = `translate(${middle.x} ${middle.y}) rotate(${(Math.atan2(dy, dx) * 180) / Math.PI})`;
  const node = svg(
    "g",
    { class: "rw-link" },
    svg("path", { class: "rw-link-edge", d }),
    svg("path", { class: "rw-link-road", d }),
    link.oneWay && svg("path", { class: "rw-link-arrow", d: "M-8-9L8 0L-8 9Z", transform }),
  );
  return tint(node, link.colour);
}

/** @param {Look & Point} post */
function drawPost(post) {
  const node = svg(
    "g",
    { class: "rw-post", transform: `translate(${post.x} ${post.y})` },
    svg("title", {}, post.label),
    svg("circle", { r: 14 }),
    svg("circle", { class: "rw-paper", r: 8.5 }),
    svg("text", { class: "rw-print", "font-size": 12 }, shortOf(post)),
  );
  return tint(node, post.colour);
}

/**
 * A beam of light from a post that ends in a pool round its space.
 * @param {Point} post
 * @param {Space} space
 */
function drawGaze(post, space) {
  const r = Math.min(halfSize(space).rx, halfSize(space).ry) + 13;
  const reach = Math.max(r + 1, Math.hypot(post.x - space.x, post.y - space.y));
  const x = (r * r) / reach;
  const y = Math.sqrt(r * r - x * x);
  const degrees = (Math.atan2(post.y - space.y, post.x - space.x) * 180) / Math.PI;
  return svg("path", {
    class: "rw-gaze",
    d: `M${reach} 0L${x} ${y}A${r} ${r} 0 1 1 ${x} ${-y}Z`,
    transform: `translate(${space.x} ${space.y}) rotate(${degrees})`,
  });
}

/**
 * @param {Stage} stage
 * @param {Space} space
 */
function drawSpace(stage, space) {
  const { rx, ry } = halfSize(space);
  const pictured = iconOf(stage, space) || space.short;
  const aside = rx >= 2 * ry ? ry * 1.15 - rx : 0;
  /** @type {(name: string, d: string) => SVGGElement} */
  const badge = (name, d) =>
    svg(
      "g",
      { class: `rw-badge ${name}`, transform: `translate(${5 - rx} ${9 - ry})` },
      svg("circle", { r: 9.5 }),
      svg("path", { d }),
    );
  const node = svg(
    "g",
    { class: "rw-space", "data-space": space.id, transform: `translate(${space.x} ${space.y})` },
    lozenge("rw-halo", rx + 7, ry + 7),
    lozenge("rw-ground", rx, ry),
    pictured &&
      svg("g", { transform: `translate(${aside} -3)` }, drawnEmblem(stage, space, 1.45 * Math.min(rx, ry))),
    svg("text", { class: "rw-label", y: pictured ? ry - 1 : 0 }, space.label),
    badge("rw-badge-yes", "M-4.5 0L-1 3.5L4.5-3.5"),
    badge("rw-badge-no", "M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5"),
  );
  return tint(node, space.colour);
}

/**
 * @param {Stage} stage
 * @param {Piece} piece
 */
function drawPiece(stage, piece) {
  if (iconOf(stage, piece)) {
    const size = piece.facing ? 62 : 36;
    return [svg("circle", { class: "rw-halo", r: size / 2 + 3 }), drawnEmblem(stage, piece, size)];
  }
  const letters = shortOf(piece);
  return [
    svg("circle", { class: "rw-halo", cy: 1, r: 23 }),
    svg("path", { class: "rw-pawn", d: PAWN_OUTLINE }),
    svg("circle", { class: "rw-paper", cy: -6, r: 8.5 }),
    svg("text", { class: "rw-print", y: -6, "font-size": letters.length > 1 ? 9.5 : 12 }, letters),
    piece.active && svg("path", { class: "rw-pointer", d: "M-6-29H6L0-21Z" }),
  ];
}
