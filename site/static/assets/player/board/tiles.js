// Tiles, and the maps that they are laid on. A tile's face is an image, so that a hand or a tray can show it too.
"use strict";

/** From the middle of one cell of a map to that of the next, in board units. */
const CELL_WIDTH = 72;
/** @type {Map<string, string>} */
const tileFaces = new Map();

/**
 * Clockwise, so that side n runs from corner n to the next. A square's first side is its top, and a hex's its upper right.
 * @param {number} sides
 * @returns {[number, number][]}
 */
function cornersOf(sides) {
  const radius = CELL_WIDTH / 2 / Math.cos(Math.PI / sides);
  return Array.from({ length: sides }, (_, at) => {
    const angle = (2 * Math.PI * at) / sides - (sides === 4 ? Math.PI / 4 : 0);
    return [radius * Math.sin(angle), -radius * Math.cos(angle)];
  });
}

/**
 * A tile's face as a data URL.
 * @param {Stage} stage
 * @param {Look} look
 * @param {TileFace} tile
 */
function tileImage(stage, look, tile) {
  const key = JSON.stringify([look.icon, look.colour, tile]);
  const known = tileFaces.get(key);
  if (known) return known;
  const corners = cornersOf(tile.sides);
  const [rx, ry] = [CELL_WIDTH / 2, -corners[0][1]];
  const d = `${pathThrough(corners)}Z`;
  const href = look.icon && stage.icons[look.icon];
  const whole = {
    preserveAspectRatio: "xMidYMid slice",
    transform: `rotate(${((tile.turn ?? 0) * 360) / tile.sides})`,
  };
  const picture = tile.art
    ? { ...rectAbout({ x: 0, y: 0 }, rx, ry), ...whole }
    : rectAbout({ x: 0, y: 0 }, tile.edges ? 17 : 25);
  const face = svg(
    "svg",
    { viewBox: `${-ry} ${-ry} ${2 * ry} ${2 * ry}`, "stroke-linejoin": "round" },
    svg("clipPath", { id: "face" }, svg("path", { d })),
    svg(
      "g",
      { "clip-path": "url(#face)" },
      svg("path", { d, fill: look.colour ?? "#efe3c2" }),
      ...drawTerrains(stage, tile.edges ?? [], corners),
      href && svg("image", { href, ...picture }),
      svg("path", { d, fill: "none", stroke: "#fff", "stroke-opacity": 0.3, "stroke-width": 4.5 }),
      svg("path", { d, fill: "none", stroke: "#2b2118", "stroke-opacity": 0.7, "stroke-width": 1.6 }),
    ),
  );
  const image = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(face))}`;
  tileFaces.set(key, image);
  return image;
}

/**
 * The ground first, then roads, then areas. The sides that have the same terrain are joined across the tile.
 * @param {Stage} stage
 * @param {string[]} edges
 * @param {[number, number][]} corners
 */
function drawTerrains(stage, edges, corners) {
  const terrains = stage.board?.terrains ?? {};
  const corner = (/** @type {number} */ at) => corners[at % corners.length];
  const middle = (/** @type {number} */ side, share = 1) =>
    [0, 1].map((axis) => ((corner(side)[axis] + corner(side + 1)[axis]) / 2) * share);
  const grounds = Object.values(terrains).filter(({ form }) => form === "ground");
  const ground = edges.map((name) => terrains[name]).find((own) => grounds.includes(own)) ?? grounds[0];
  const shade = { fill: "none", stroke: "#2b2118", "stroke-opacity": 0.55 };
  /** @type {Record<string, Element[]>} */
  const layers = { ground: [], road: [], area: [], sign: [] };
  if (ground && edges.length > 0)
    layers.ground.push(svg("path", { d: pathThrough(corners), fill: ground.colour }));
  for (const name of new Set(edges)) {
    const { form = "area", colour = "#b8b2a4", icon } = Object.hasOwn(terrains, name) ? terrains[name] : {};
    const sides = edges.flatMap((edge, side) => (edge === name ? side : []));
    if (form === "road") {
      const ends = sides.map((side) => middle(side, 1.05).join(" "));
      const d = ends.length === 2 ? `M${ends[0]}Q0 0 ${ends[1]}` : ends.map((end) => `M${end}L0 0`).join("");
      const line = { d, "stroke-linecap": "round" };
      layers.road.push(svg("path", { ...line, ...shade, "stroke-width": 13 }));
      layers.road.push(svg("path", { ...line, fill: "none", stroke: colour, "stroke-width": 10 }));
    } else if (terrains[name] !== ground || !ground) {
      const steps = sides.map((side, at) => {
        const next = sides[(at + 1) % sides.length];
        // A lone side bulges further in, or it would be a sliver.
        const bend = sides.length === 1 ? middle(side, -0.25) : [0, 0];
        return `L${corner(side + 1)}${next === (side + 1) % edges.length ? "" : `Q${bend} ${corner(next)}`}`;
      });
      const d = `M${corner(sides[0])}${steps.join("")}Z`;
      layers.area.push(svg("path", { d, ...shade, fill: colour, "stroke-width": 2.2 }));
    }
    const href = icon && form !== "road" && stage.icons[icon];
    for (const [x, y] of href ? sides.map((side) => middle(side, 0.72)) : []) {
      layers.sign.push(svg("image", { href, ...rectAbout({ x, y }, 8) }));
    }
  }
  return Object.values(layers).flat();
}

/**
 * A tile that is laid, or a ghost of one, about the origin.
 * @param {Stage} stage
 * @param {Look} look
 */
function drawTile(stage, look) {
  return svgEmblem(stage, look, -2 * cornersOf(look.tile?.sides ?? 4)[0][1]);
}

/**
 * The cells of the maps that these ids name, as spaces. Each map is put clear of the board and of the others.
 * @param {MapPlan[]} maps
 * @param {string[]} ids
 * @param {Set<string>} laid The ids on which something lies. There is room kept for one more cell all round them.
 * @param {Rect | null} board
 */
function layOutMaps(maps, ids, laid, board) {
  const columns = Math.ceil(Math.sqrt(maps.length));
  const left = board ? board.x + board.width + CELL_WIDTH / 4 : 0;
  const next = { x: left, y: board?.y ?? 0, bottom: -Infinity };
  return maps.map((map, at) => {
    const cells = cellsOf(map, ids);
    const covered = cells.filter(({ id }) => laid.has(id) && !map.places).map(rectOfSpace);
    const room = covered.map((rect) => widened(rect, CELL_WIDTH));
    const own = widened(
      rectRound([
        ...cells.map(rectOfSpace),
        ...room,
        ...(cells.length ? [] : [rectAbout({ x: 0, y: 0 }, CELL_WIDTH)]),
      ]),
      8,
    );
    const heading = map.label ? 26 : 0;
    // A lone map stays where it is as it grows.
    const [across, down] = board || maps.length > 1 ? [next.x - own.x, next.y + heading - own.y] : [0, 0];
    const rect = {
      x: own.x + across,
      y: own.y + down - heading,
      width: own.width,
      height: own.height + heading,
    };
    next.bottom = Math.max(next.bottom, rect.y + rect.height + CELL_WIDTH / 4);
    next.x += rect.width + CELL_WIDTH / 4;
    if ((at + 1) % columns === 0) Object.assign(next, { x: left, y: next.bottom });
    return { map, rect, spaces: cells.map((cell) => ({ ...cell, x: cell.x + across, y: cell.y + down })) };
  });
}

/**
 * @param {MapPlan} map
 * @param {string[]} ids
 * @returns {Space[]}
 */
function cellsOf({ path, sides, places }, ids) {
  const every = (places ?? []).map(([x, y]) => `${path}.${x}.${y}`);
  const outline = cornersOf(sides);
  return [...new Set([...every, ...ids])].flatMap((id) => {
    const place = id.startsWith(`${path}.`) && /^(-?\d+)\.(-?\d+)$/.exec(id.slice(path.length + 1));
    if (!place) return [];
    const [column, row] = [Number(place[1]), Number(place[2])];
    const [x, y] = sides === 6 ? [column + row / 2, (row * Math.sqrt(3)) / 2] : [column, row];
    const cell = places ? "fixed" : "growing";
    return { id, label: `place ${column}, ${row}`, x: x * CELL_WIDTH, y: y * CELL_WIDTH, outline, cell };
  });
}
