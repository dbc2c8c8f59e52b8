// What stands and lies on the spaces. A piece keeps its element from frame to frame, which is what lets it glide.
"use strict";

/** In pixels, with a little over for rounding. */
const LEAST_TEXT = 11.2;
/** A shape's width and height, in board units, before it is packed. */
const PIECE_SIZE = 30;
const PAWN_OUTLINE = "M-12 17Q-12 7-7 3A12 12 0 1 1 7 3Q12 7 12 17Q0 21-12 17Z";

/** @type {Record<string, [string, number]>} Each shape's outline, and how far below its middle its number goes. */
const PIECE_SHAPES = {
  disc: ["M-14 0A14 14 0 1 1 14 0A14 14 0 1 1-14 0Z", 0],
  cube: ["M-9-12H9Q12-12 12-9V9Q12 12 9 12H-9Q-12 12-12 9V-9Q-12-12-9-12Z", 0],
  triangle: ["M0-14L15 12H-15Z", 3.5],
  diamond: ["M0-15L14 0L0 15L-14 0Z", 0],
  house: ["M0-14L14-2H11V13H-11V-2H-14Z", 3],
  ship: ["M-15 4H-2V-15L11 1H1V4H15L9 13H-9Z", 6],
  tower: ["M-11-14H-6V-10H-2.5V-14H2.5V-10H6V-14H11V-5L8-2L11 14H-11L-8-2L-11-5Z", 3],
  crown: ["M-14-10L-7-3L0-14L7-3L14-10L11 13H-11Z", 4],
  star: ["M0-15L5-6L15-4L8 4L9 14L0 10L-9 14L-8 4L-15-4L-5-6Z", 1],
  meeple: [
    "M0-15Q6-15 5-6Q15-4 14 0Q13 3 7 2L13 14H4L0 8L-4 14H-13L-7 2Q-13 3-14 0Q-15-4-5-6Q-6-15 0-15Z",
    0,
  ],
  flag: ["M-9 15V-14H14L8-6L14 2H-6V15Z", -6],
};

/** @typedef {Point & { size: number }} Stand Where a piece is drawn, and how many times its own size. */

class PieceLayer {
  tiles = svg("g", { class: "rw-pieces" });
  gazes = svg("g");
  element = svg("g", { class: "rw-pieces" });
  /** @type {Map<string, Piece[]>} */
  bySpace = new Map();
  /** @type {Rect[]} What the pieces cover, which labels keep off. */
  covered = [];
  /** @type {Map<string, { piece: Piece, node: SVGGElement, drawn: string }>} */
  #pieces = new Map();
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {string} id */
  find(id) {
    return this.#pieces.get(id)?.piece;
  }

  /**
   * @param {Piece[]} pieces
   * @param {Map<string, Space>} spaces
   * @param {Set<string>} marked
   * @returns {string[]} The spaces that something has left or come to.
   */
  show(pieces, spaces, marked) {
    const before = this.#pieces;
    const changed = [];
    this.#pieces = new Map();
    this.bySpace = new Map();
    for (const piece of pieces) {
      const space = spaces.get(piece.space);
      if (!space) continue;
      const old = before.get(piece.id);
      before.delete(piece.id);
      const node = old?.node ?? (piece.tile ? this.tiles : this.element).appendChild(svg("g"));
      const post = piece.facing ? space.post : undefined;
      const drawn = JSON.stringify([{ ...piece, space: "" }, post?.colour]);
      if (drawn !== old?.drawn) fill(node, ...drawPiece(this.#stage, piece, post));
      if (!piece.mark && (old?.piece.space !== piece.space || old.piece.count !== piece.count)) {
        changed.push(piece.space, old?.piece.space ?? piece.space);
      }
      setAttributes(tint(node, piece.colour), {
        class: `rw-piece${piece.active ? " rw-active" : ""}${marked.has(piece.id) ? " rw-marked" : ""}`,
        "data-piece": piece.id,
        role: "img",
        "aria-label": `${namePiece(piece)}, ${piece.facing ? "facing" : "on"} ${space.label}`,
      });
      this.#pieces.set(piece.id, { piece, node, drawn });
      this.bySpace.set(piece.space, [...(this.bySpace.get(piece.space) ?? []), piece]);
    }
    for (const { piece, node } of before.values()) {
      node.remove();
      if (!piece.mark) changed.push(piece.space);
    }
    return changed;
  }

  /**
   * Stand each piece on its space, at a size that can be seen from this far.
   * @param {Map<string, Space>} spaces
   * @param {number} scale
   */
  arrange(spaces, scale) {
    fill(this.gazes);
    this.covered = [];
    for (const [id, here] of this.bySpace) {
      const space = /** @type {Space} */ (spaces.get(id));
      for (const [piece, { x, y, size }] of standsOn(space, here, scale)) {
        const { node } = /** @type {{ node: SVGGElement }} */ (this.#pieces.get(piece.id));
        node.style.transform = `translate(${x}px, ${y}px) scale(${size})`;
        if (piece.facing && space.post) this.gazes.append(drawGaze({ x, y }, space));
        if (!piece.tile) this.covered.push(rectAbout({ x, y }, (piece.facing ? 22 : 12) * size));
        for (const text of node.querySelectorAll("text")) keepLegible(text, size * scale);
      }
    }
  }
}

/** @param {Piece} piece */
function namePiece(piece) {
  return `${nameOf(piece)}${piece.count === undefined ? "" : `: ${piece.count}`}`;
}

/**
 * Letters grow a little to stay legible as their piece shrinks, and are then left out.
 * @param {SVGTextElement} text
 * @param {number} scale
 */
function keepLegible(text, scale) {
  const own = Number(text.dataset.size);
  const size = Math.max(own, LEAST_TEXT / scale);
  setAttributes(text, { "font-size": size, display: size > 1.5 * own && "none" });
}

/**
 * @param {Space} space
 * @param {Piece[]} pieces
 * @param {number} scale
 * @returns {[Piece, Stand][]}
 */
function standsOn(space, pieces, scale) {
  const { rx, ry } = halfSize(space);
  const size = Math.min(Math.max(1, 0.72 / scale), 4);
  const facing = pieces.filter(({ facing }) => facing && space.post);
  const marks = pieces.filter(({ mark }) => mark);
  const rest = pieces.filter((piece) => !piece.tile && !piece.mark && !facing.includes(piece));
  const packed = space.outline || rest.some(({ shape, count }) => shape || count !== undefined);
  /** @type {(crowd: Piece[], stand: (rank: number, at: number) => Stand) => [Piece, Stand][]} */
  const each = (crowd, stand) => crowd.map((piece, at) => [piece, stand(at - (crowd.length - 1) / 2, at)]);
  return [
    ...each(
      pieces.filter(({ tile }) => tile),
      () => ({ x: space.x, y: space.y, size: 1 }),
    ),
    ...each(marks, (_, at) => ({
      x: space.x - 0.62 * rx + at * 8,
      y: space.y - 0.6 * ry - 7 * size,
      size: 0.8 * size,
    })),
    ...each(facing, (rank) => ({ ...behindPost(/** @type {Point} */ (space.post), space, rank), size: 1 })),
    ...each(rest, (rank, at) =>
      packed
        ? packedOn(space, at, rest.length, scale)
        : { ...roundRim(space, rank, rest.length, size), size },
    ),
  ];
}

/**
 * In rows, as large as they can be. The foot of an outlined space is left for its name.
 * @param {Space} space
 * @param {number} at
 * @param {number} crowd
 * @param {number} scale
 * @returns {Stand}
 */
function packedOn(space, at, crowd, scale) {
  const radius = innerRadius(space);
  const named = space.outline && !space.cell;
  const width = space.outline ? 1.8 * radius : Math.max(2.1 * halfSize(space).rx, 44);
  const height = space.outline ? (named ? 1.36 : 1.7) * radius : Math.max(2 * radius, 40);
  const rows = Math.max(1, Math.round(Math.sqrt((crowd * height) / width)));
  const columns = Math.ceil(crowd / rows);
  // A lone piece on a board that is seen from afar would be lost.
  const least = crowd === 1 ? Math.min(9 / scale, 3 * PIECE_SIZE) : 0;
  const step = Math.max(
    least,
    Math.min(width / columns, height / rows, space.cell === "fixed" ? 54 : PIECE_SIZE + 2),
  );
  // They fill from the bottom, since a short row fits best under a hex's point.
  const row = Math.floor(at / columns);
  const across = (at % columns) - (Math.min(columns, crowd - row * columns) - 1) / 2;
  const down = (Math.ceil(crowd / columns) - 1) / 2 - row;
  return {
    x: space.x + across * step,
    y: space.y + down * step - (named ? 0.2 * radius : 0),
    size: step / PIECE_SIZE,
  };
}

/**
 * Where one of a crowd of pawns stands: in a row on a wide space, else round the rim, so that the icon shows.
 * @param {Space} space
 * @param {number} rank Places from the middle of the crowd.
 * @param {number} crowd
 * @param {number} size
 * @returns {Point}
 */
function roundRim(space, rank, crowd, size) {
  const { rx, ry } = halfSize(space);
  if (rx >= 2 * ry) {
    const step = Math.min(31 * size, (2 * rx - 2 * ry) / crowd);
    return { x: space.x + ry * 0.7 + rank * step, y: space.y - 4 };
  }
  const angle = (crowd === 1 ? 1 : 0) + rank * Math.min(1.25, 4.6 / crowd);
  const reach = Math.max(0.8 * rx, crowd > 1 ? 19 * size : 0);
  return { x: space.x + reach * Math.sin(angle), y: space.y - 0.65 * ry * Math.cos(angle) - 3 };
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
 * @param {Stage} stage
 * @param {Look & Partial<Piece>} piece
 * @param {Look} [post] The post that it hides, whose colour then goes on its base.
 * @returns {Child[]}
 */
function drawPiece(stage, piece, post) {
  const words = (
    /** @type {string} */ name,
    /** @type {string} */ text,
    /** @type {number[]} */ [x, y, size],
  ) => text && svg("text", { class: name, x, y, "data-size": size, "font-size": size }, text);
  const count = piece.count === undefined ? "" : String(piece.count);
  const countAside = words("rw-tally", count, [10, 10, 14]);
  const pointer = piece.active && !piece.shape && svg("path", { class: "rw-pointer", d: "M-6-29H6L0-21Z" });
  if (piece.tile) return [drawTile(stage, piece)];
  if (iconOf(stage, piece) && !piece.shape) {
    const size = post ? 50 : 38;
    return [
      svg("circle", { class: "rw-halo", r: size / 2 + 7 }),
      post && tint(svg("circle", { class: "rw-pawn", r: 27 }), post.colour),
      svgEmblem(stage, piece, size),
      pointer,
      countAside,
    ];
  }
  if (!piece.shape || piece.shape === "pawn") {
    const parts = [
      svg("circle", { class: "rw-halo", cy: 1, r: 23 }),
      svg("path", { class: "rw-pawn", d: PAWN_OUTLINE }),
      svg("circle", { class: "rw-paper", cy: -6.5, r: 9 }),
      iconOf(stage, piece)
        ? svg("g", { transform: "translate(0 -6.5)" }, svgEmblem(stage, piece, 16))
        : words("rw-print", shortOf(piece), [0, -6.5, shortOf(piece).length > 1 ? 10.5 : 13]),
    ];
    return [...parts, pointer, countAside];
  }
  const [d, low] = PIECE_SHAPES[piece.shape];
  const pictured = iconOf(stage, piece);
  return [
    svg("circle", { class: "rw-halo", r: 20 }),
    svg("path", { class: "rw-rim-light", d }),
    svg("path", { class: "rw-pawn", d }),
    pictured && svg("circle", { class: "rw-paper", r: 10.5 }),
    pictured && svgEmblem(stage, piece, 18),
    pictured
      ? countAside
      : words("rw-tally", count || (piece.short ?? ""), [0, low, count.length > 2 ? 12 : 16]),
  ];
}

/**
 * What the board's colours and shapes stand for.
 * @param {Stage} stage
 * @param {KeyEntry[]} entries
 */
function drawKey(stage, entries) {
  const items = entries.map((entry) => {
    const parts = entry.swatch
      ? [svg("rect", { class: "rw-swatch", x: -19, y: -10, width: 38, height: 20 })]
      : drawPiece(stage, { ...entry, short: "" });
    const sign = svg("svg", { viewBox: "-19 -19 38 38", "aria-hidden": true }, ...parts);
    const letter = !entry.swatch && !entry.icon && entry.short && `${entry.short}: `;
    return html("li", {}, tint(sign, entry.colour ?? "#8d8779"), letter, nameOf(entry));
  });
  return html("ul", { class: "rw-board-key", "aria-label": "Key to the board" }, ...items);
}
