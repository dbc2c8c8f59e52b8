// The fixed parts of a board: scenery, links, borders, posts and spaces, in board units.
"use strict";

/**
 * A rounded box about the origin; with equal sides, a circle.
 * @param {string} name
 * @param {number} rx
 * @param {number} ry
 */
function roundedBox(name, rx, ry) {
  return svg("rect", { class: name, x: -rx, y: -ry, width: 2 * rx, height: 2 * ry, rx: Math.min(rx, ry) });
}

/**
 * All that lies under the spaces.
 * @param {Stage} stage
 * @param {BoardPlan} plan
 */
function drawBackdrop(stage, { art, scenery, spaces }) {
  const outlines = spaces.flatMap(({ x, y, outline }) =>
    outline ? `${pathThrough(outline.map(([across, down]) => [x + across, y + down]))}Z` : [],
  );
  const picture = art && { href: stage.icons[art.icon], ...rectAbout(art, art.width / 2, art.height / 2) };
  return svg(
    "g",
    { "aria-hidden": true },
    picture && svg("image", { class: "rw-art", preserveAspectRatio: "none", ...picture }),
    svg("g", { class: "rw-scenery" }, ...scenery.map(drawScenery)),
    !art && outlines.length > 0 && svg("path", { class: "rw-coast", d: outlines.join("") }),
  );
}

/** @param {BoardPlan["scenery"][number]} scenery */
function drawScenery({ shape, x, y, width, height, colour }) {
  const node =
    shape === "ellipse"
      ? svg("ellipse", { cx: x, cy: y, rx: width / 2, ry: height / 2 })
      : svg("rect", { x: x - width / 2, y: y - height / 2, width, height, rx: 14 });
  return tint(node, colour);
}

/** @param {BoardPlan} plan */
function drawBorders({ borders = [], walls = [] }) {
  const lines = Object.entries({ "rw-border": borders, "rw-wall": walls }).map(
    ([name, sides]) => sides.length > 0 && svg("path", { class: name, d: sides.map(pathThrough).join("") }),
  );
  return svg("g", { class: "rw-borders" }, ...lines);
}

/**
 * The line of a link, and the point half way along it, with the direction there.
 * @param {BoardPlan["links"][number]} link
 * @param {Point} from
 * @param {Point} to
 */
function pathOf({ oneWay, via = [] }, from, to) {
  const points = [[from.x, from.y], ...via, [to.x, to.y]];
  const [[x, y], [toX, toY]] = points.slice(Math.floor(via.length / 2));
  const [dx, dy] = [toX - x, toY - y];
  // A one-way link bows out, to stay clear of any path that runs back between the same spaces.
  const bow = oneWay && !via.length ? 52 / (Math.hypot(dx, dy) || 1) : 0;
  const middle = { x: x + dx / 2 + dy * bow, y: y + dy / 2 - dx * bow };
  const d = bow
    ? `M${x} ${y}Q${middle.x + dy * bow} ${middle.y - dx * bow} ${toX} ${toY}`
    : pathThrough(points);
  return { d, middle, degrees: (Math.atan2(dy, dx) * 180) / Math.PI };
}

/**
 * The links of one colour are one path, since a large board has thousands.
 * @param {BoardPlan["links"]} links
 * @param {Space[]} spaces
 */
function drawLinks(links, spaces) {
  const at = new Map(spaces.map((space) => [space.id, space]));
  /** @type {Map<string | undefined, { lines: string[], arrows: Element[] }>} */
  const colours = new Map();
  for (const link of links) {
    const [from, to] = [at.get(link.from), at.get(link.to)];
    if (!from || !to) continue;
    const { d, middle, degrees } = pathOf(link, from, to);
    const drawn = colours.get(link.colour) ?? { lines: [], arrows: [] };
    colours.set(link.colour, drawn);
    drawn.lines.push(d);
    const transform = `translate(${middle.x} ${middle.y}) rotate(${degrees})`;
    if (link.oneWay)
      drawn.arrows.push(svg("path", { class: "rw-link-arrow", d: "M-8-9L8 0L-8 9Z", transform }));
  }
  const groups = [...colours].map(([colour, { lines, arrows }]) => {
    const paths = ["rw-link-edge", "rw-link-road"].map((name) =>
      svg("path", { class: name, d: lines.join("") }),
    );
    return tint(svg("g", { class: "rw-link" }, ...paths, ...arrows), colour);
  });
  return svg("g", { class: "rw-links" }, ...groups);
}

/** @param {Look & Point} post */
function drawPost(post) {
  const node = svg(
    "g",
    { class: "rw-post", transform: `translate(${post.x} ${post.y})` },
    svg("title", {}, post.label),
    svg("circle", { r: 14 }),
    svg("circle", { class: "rw-paper", r: 9.5 }),
  );
  return tint(node, post.colour);
}

/**
 * A beam of light from a post that ends in a pool round its space.
 * @param {Point} post
 * @param {Space} space
 */
function drawGaze(post, space) {
  const r = innerRadius(space) + 13;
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
 * Where a space's icon or number is, from its middle. A wide one has it at the left, and its pieces in a row.
 * @param {Space} space
 */
function emblemOffset(space) {
  const { rx, ry } = halfSize(space);
  return !space.outline && rx >= 2 * ry ? ry * 1.15 - rx : 0;
}

/**
 * Its words are not here, since they depend on the camera.
 * @param {Stage} stage
 * @param {Space} space
 */
function drawSpace(stage, space) {
  const { rx, ry } = halfSize(space);
  const href = iconOf(stage, space);
  const picture =
    href && rectAbout({ x: emblemOffset(space), y: 0 }, (space.outline ? 0.6 : 0.72) * innerRadius(space));
  const node = svg(
    "g",
    {
      class: space.outline ? "rw-space rw-outlined" : "rw-space",
      "data-space": space.id,
      transform: `translate(${space.x} ${space.y})`,
      role: "img",
      "aria-label": space.label,
    },
    space.outline
      ? svg("path", { class: "rw-ground", d: `${pathThrough(space.outline)}Z` })
      : roundedBox("rw-ground", rx, ry),
    picture && svg("image", { href, ...picture }),
  );
  return tint(node, space.colour);
}

/**
 * Give a space the ring and the badges that the style sheet shows when it is marked or can be tapped.
 * @param {SVGGElement} node
 * @param {Space} space
 * @param {{ least: number, most: number, unit: number }} sizes The ring's least and most radius, and one pixel.
 */
function ringSpace(node, space, { least, most, unit }) {
  const { rx, ry } = halfSize(space);
  const inner = innerRadius(space);
  const grown = (/** @type {number} */ radius) =>
    Math.max(least, radius + Math.max(2, Math.min(7, most - inner)));
  const ground = /** @type {Element} */ (node.querySelector(".rw-ground"));
  const size = Math.min(1.1, Math.max(0.75, 0.8 * unit));
  const corner = space.outline
    ? `${-0.6 * inner} ${-0.45 * inner}`
    : `${-grown(rx) + 5 * size} ${0.1 * grown(ry)}`;
  clearRing(node);
  if (space.outline) {
    const shrunk = Math.max(0.5, 1 - 4.5 / inner);
    const d = `${pathThrough(space.outline.map(([x, y]) => [x * shrunk, y * shrunk]))}Z`;
    ground.after(svg("path", { class: "rw-casing", d }), svg("path", { class: "rw-halo", d }));
    if (least > inner) ground.before(roundedBox("rw-reach", least, least));
  } else ground.before(roundedBox("rw-halo", grown(rx), grown(ry)));
  node.append(
    drawBadge("rw-badge-yes", "M-4.5 0L-1 3.5L4.5-3.5", `translate(${corner}) scale(${size * 0.85})`),
    drawBadge(
      "rw-badge-no",
      "M-3.5-3.5L3.5 3.5M3.5-3.5L-3.5 3.5",
      `translate(${corner}) scale(${size * 1.2})`,
    ),
  );
}

/** @param {SVGGElement} node */
function clearRing(node) {
  for (const part of node.querySelectorAll(".rw-halo, .rw-casing, .rw-reach, .rw-badge")) part.remove();
}

/**
 * A tick or a cross, so that colour is not the only sign.
 * @param {string} name
 * @param {string} d
 * @param {string} transform
 */
function drawBadge(name, d, transform) {
  return svg("g", { class: `rw-badge ${name}`, transform }, svg("circle", { r: 9.5 }), svg("path", { d }));
}
