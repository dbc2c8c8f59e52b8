// What a board is drawn with: scenery, links, posts, spaces and pieces, in board units.
"use strict";

const SPACE_RADIUS = 30;
const LETTER_WIDTH = 6.2;
const PAWN_OUTLINE = "M-12 17Q-12 7-7 3A11.5 11.5 0 1 1 7 3Q12 7 12 17Q0 21-12 17Z";

/** @typedef {{ x: number, y: number }} Point */

/** @param {Space} space */
function halfSize({ size }) {
  return { rx: size[0] * SPACE_RADIUS, ry: size[1] * SPACE_RADIUS };
}

/**
 * A rounded box about the origin; with equal sides, a circle.
 * @param {string} name
 * @param {number} rx
 * @param {number} ry
 */
function roundedBox(name, rx, ry) {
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

/** @param {BoardPlan["scenery"][number]} scenery */
function drawSceneryLabel({ x, y, height, label }) {
  return label && svg("text", { class: "rw-label rw-region", x, y: y - height / 2 + 14 }, label);
}

/**
 * The line of a link, and the point half way along it, with the direction there.
 * @param {BoardPlan["links"][number]} link
 * @param {Point} from
 * @param {Point} to
 */
function pathOf({ oneWay, via }, from, to) {
  const points = [from, ...via.map(([x, y]) => ({ x, y })), to];
  const [a, b] = points.slice(Math.floor(via.length / 2));
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  // A one-way link bows out, to stay clear of any path that runs back between the same spaces.
  const bow = oneWay && !via.length ? 52 / (Math.hypot(dx, dy) || 1) : 0;
  const middle = { x: a.x + dx / 2 + dy * bow, y: a.y + dy / 2 - dx * bow };
  const d = via.length
    ? `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`
    : `M${from.x} ${from.y}Q${middle.x + dy * bow} ${middle.y - dx * bow} ${to.x} ${to.y}`;
  return { d, middle, degrees: (Math.atan2(dy, dx) * 180) / Math.PI };
}

/**
 * @param {BoardPlan["links"][number]} link
 * @param {Point} from
 * @param {Point} to
 */
function drawLink(link, from, to) {
  const { d, middle, degrees } = pathOf(link, from, to);
  const transform = `translate(${middle.x} ${middle.y}) rotate(${degrees})`;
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
  const node = svg(
    "g",
    { class: "rw-space", "data-space": space.id, transform: `translate(${space.x} ${space.y})` },
    roundedBox("rw-halo", rx + 7, ry + 7),
    roundedBox("rw-ground", rx, ry),
    pictured &&
      svg("g", { transform: `translate(${aside} -5)` }, svgEmblem(stage, space, 1.4 * Math.min(rx, ry))),
    ...drawLabel(nameOf(space), 2 * rx + 20, pictured ? ry : 0),
    drawBadge("rw-badge-yes", "M-4.5 0L-1 3.5L4.5-3.5", `translate(${-1 - rx} 3) scale(0.9)`),
    drawBadge("rw-badge-no", "M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5", `translate(${aside} 0) scale(1.4)`),
  );
  return tint(node, space.colour);
}

/**
 * SVG does not wrap text, so a long name is broken in two. The lower row, with less room, is the shorter.
 * @param {string} name
 * @param {number} room
 * @param {number} y
 */
function drawLabel(name, room, y) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - name.length * 0.6);
  const [gap] = [...name.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  const fits = name.length * LETTER_WIDTH <= room;
  const rows = fits || !gap ? [name] : [name.slice(0, gap + 1), name.slice(gap + 1)];
  return rows.map((row, at) =>
    svg("text", { class: "rw-label", y: y + (at - (rows.length - 1) / 2) * 12 }, row),
  );
}

/**
 * A tick or a cross, so that colour is not the only sign. The style sheet decides when it shows.
 * @param {string} name
 * @param {string} d
 * @param {string} transform
 */
function drawBadge(name, d, transform) {
  return svg("g", { class: `rw-badge ${name}`, transform }, svg("circle", { r: 9.5 }), svg("path", { d }));
}

/**
 * @param {Stage} stage
 * @param {Piece} piece
 * @param {Look | undefined} post The post that it hides, whose colour then goes on its base.
 */
function drawPiece(stage, piece, post) {
  if (iconOf(stage, piece)) {
    const size = post ? 50 : 36;
    return [
      svg("circle", { class: "rw-halo", r: size / 2 + 9 }),
      post && tint(svg("circle", { class: "rw-pawn", r: 27 }), post.colour),
      svgEmblem(stage, piece, size),
    ];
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
