// The words on the board. They keep a legible size on screen, and are left out where there is no room for them.
"use strict";

const MOST_NAME = 15;
/** A space that is narrower than this on screen, in pixels, has no words unless the step is about it. */
const LEAST_NAMED = 15;
/** With more than this many marked or open, none of them stands out, and each is named only if it has room. */
const MOST_URGENT = 40;
/** In board units: how much of a ring is kept clear, beyond its space. */
const RING_WIDTH = 3;
const LINE_HEIGHT = 1.08;
const textRuler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @typedef {object} Lettering What is to be labelled, from where.
 * @property {Map<string, Space>} spaces
 * @property {string[]} urgent The spaces that are named first, even if that covers part of a plain space.
 * @property {string[]} named Those that come next, and are named on any side that is clear.
 * @property {Set<string>} ringed The targets and marked spaces, which no other's name may touch.
 * @property {Map<string, Piece[]>} pieces
 * @property {Rect[]} covered
 * @property {(Point & { label: string })[]} signs
 * @property {Rect} seen
 * @property {number} scale
 */

/** @typedef {{ id: string, core: Rect, radius: number }} Obstacle All that is within `radius` of `core`. */

class LabelLayer {
  element = svg("g", { class: "rw-labels", "aria-hidden": true });
  /** @type {Rect[]} */
  #taken = [];
  /** @type {{ rings: Obstacle[], plain: Obstacle[], pieces: Rect[] }} */
  #obstacles = { rings: [], plain: [], pieces: [] };
  /** @type {Element[]} */
  #drawn = [];
  /** One pixel, in board units. */
  #unit = 1;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
  }

  /** @param {Lettering} lettering */
  show({ spaces, urgent, named, ringed, pieces, covered, signs, seen, scale }) {
    textRuler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;
    [this.#taken, this.#drawn, this.#unit] = [[], [], 1 / scale];
    // What a short drag brings into view has its words already.
    const near = widened(seen, seen.width / 4, seen.height / 4);
    const first = new Set(urgent.length > MOST_URGENT ? [] : urgent);
    const large = (/** @type {Space} */ space) => 2 * innerRadius(space) * scale >= LEAST_NAMED;
    const inView = [...spaces.values()].filter((space) => overlaps(near, rectAbout(space, SPACE_RADIUS)));
    const onArt = Boolean(this.#stage.board?.art);
    // The designer's picture has its own lettering.
    const spoken = new Set(named);
    const shown = inView.filter(
      (space) => first.has(space.id) || (large(space) && (!onArt || spoken.has(space.id))),
    );
    const posts = inView.flatMap(({ id, post }) =>
      post ? { id: `${id}:post`, core: rectAbout(post, 0), radius: 14 } : [],
    );
    const plain = inView.filter(({ id, outline }) => !outline && !ringed.has(id));
    this.#obstacles = {
      rings: inView.filter(({ id }) => ringed.has(id)).map((space) => obstacleOf(space, RING_WIDTH)),
      plain: [...plain.map((space) => obstacleOf(space, -this.#unit)), ...posts],
      pieces: covered,
    };

    const within = (/** @type {Space} */ space) =>
      this.#inside(space, pieces.get(space.id) ?? [], onArt, first.has(space.id));
    const unnamed = new Set(shown.filter((space) => !within(space)));
    for (const { post } of shown) if (post) this.#post(post, covered);
    const take = (/** @type {Iterable<string>} */ ids) =>
      [...ids].flatMap((id) => spaces.get(id) ?? []).filter((space) => unnamed.delete(space));
    for (const space of take(first)) this.#beside(space, seen, "must");
    for (const space of take(named)) if (!space.outline) this.#beside(space, seen, "any side");
    for (const sign of signs) {
      const size = this.#sized(14);
      if (this.#cost(this.#rectOf([sign.label], sign, size)) === 0)
        this.#put([sign.label], sign, size, { name: "rw-label rw-region" });
    }
    if (scale >= PLAN_SCALE)
      for (const space of unnamed) if (!space.outline) this.#beside(space, near, "under");
    fill(this.element, ...this.#drawn);
  }

  /**
   * A size in board units that is neither too small nor too large on screen.
   * @param {number} size
   */
  #sized(size, most = MOST_NAME) {
    return Math.max(LEAST_TEXT * this.#unit, Math.min(size, most * this.#unit));
  }

  /**
   * @param {Look & Point} post
   * @param {Rect[]} covered
   */
  #post(post, covered) {
    const size = this.#sized(12, 30);
    if (size <= 18) this.#put([shortOf(post)], post, size, { name: "rw-print", avoiding: covered });
  }

  /**
   * Write a space's number or name inside it, if that fits.
   * @param {Space} space
   * @param {Piece[]} pieces
   * @param {boolean} onArt
   * @param {boolean} urgent
   * @returns {boolean} Whether it needs no name beside it.
   */
  #inside(space, pieces, onArt, urgent) {
    const radius = innerRadius(space);
    if (space.cell) {
      const plain = pieces.find(({ tile, icon }) => tile && !tile.edges && !icon);
      const low = { x: space.x, y: space.y + (pieces.length > 1 ? 0.65 * radius : 0) };
      if (plain) this.#fitted([nameOf(plain), shortOf(plain)], low, 1.9 * radius);
      return true;
    }
    if (onArt && !space.outline) return false;
    const pictured = Boolean(iconOf(this.#stage, space));
    if (space.outline) {
      const foot = { x: space.x, y: space.y + (pictured || pieces.length > 0 ? 0.7 * radius : 0) };
      // In a field of small cells, names that filled them would hide their shapes.
      const room = Math.max(2 * radius, 1.2 * halfSize(space).rx) - 12 * this.#unit;
      return this.#fitted([nameOf(space), space.short ?? ""], foot, room);
    }
    if (pictured && /^\d+$/.test(space.short ?? "")) {
      // Pawns stand at the upper right.
      const corner = { x: space.x + emblemOffset(space) - 0.62 * radius, y: space.y - 0.62 * radius };
      return this.#put([shortOf(space)], corner, this.#sized(16, 30), {}) && space.short === nameOf(space);
    }
    if (pictured || pieces.some(({ shape, mark }) => shape && !mark)) return false;
    const middle = { x: space.x + emblemOffset(space), y: space.y };
    const hidden =
      urgent && this.#obstacles.pieces.some((rect) => overlaps(rect, rectAbout(middle, radius / 2)));
    if (!space.short) return !hidden && this.#fitted([nameOf(space)], space, 2.3 * halfSize(space).rx);
    const size = this.#sized(0.75 * radius, 40);
    const isName = space.short === nameOf(space);
    const fits = textWidth(space.short, size) <= 2.1 * radius && !(hidden && isName);
    if (fits) this.#put([space.short], middle, size, { name: "rw-print" });
    return isName && (fits || !urgent);
  }

  /**
   * The first of some texts that is narrow enough, on one line or two.
   * @param {string[]} texts
   * @param {Point} middle
   * @param {number} room
   */
  #fitted(texts, middle, room) {
    const size = this.#sized(12);
    const fits = (/** @type {string[]} */ rows) =>
      rows.length * size <= room && rows.every((row) => row && textWidth(row, size) <= room);
    const rows = texts.flatMap((text) => [[text], brokenInTwo(text)]).find(fits);
    return rows !== undefined && this.#put(rows, middle, size, { name: "rw-label rw-within" });
  }

  /**
   * Write a space's name beside it. A name is read as belonging to the space above it, so underneath is tried first.
   * @param {Space} space
   * @param {Rect} within
   * @param {"under" | "any side" | "must"} how With "must", it goes where it hides least if nowhere is clear.
   */
  #beside(space, within, how) {
    const size = this.#sized(12);
    const name = nameOf(space);
    const { rx, ry } = space.outline ? { rx: 12, ry: 12 } : halfSize(space);
    const isLong = textWidth(name, size) > 2 * rx + 24 * this.#unit;
    const places = (isLong ? [brokenInTwo(name), [name]] : [[name]]).flatMap((rows) => {
      const across = Math.max(...rows.map((row) => textWidth(row, size))) / 2 + 2 * this.#unit;
      const down = 0.8 * ry + (rows.length * size * LINE_HEIGHT) / 2;
      // At the edge of the view it slides inwards.
      const [least, most] = [within.x + across, within.x + within.width - across];
      const slid = Math.max(-across, Math.min(Math.max(least, Math.min(space.x, most)) - space.x, across));
      const [aside, corner] = [rx + across, 0.5 * rx + across];
      const others = [
        ...[1, -1].map((side) => [side * 0.5 * across, down + 0.2 * ry]),
        ...[1, -1].map((side) => [side * aside, 0]),
        [slid, -down],
        ...[down, -down].flatMap((y) => [1, -1].map((side) => [side * corner, y])),
      ];
      return [[slid, down], ...(how === "under" ? [] : others)].map(([x, y], rank) => {
        const middle = { x: space.x + x, y: space.y + y };
        const rect = this.#rectOf(rows, middle, size);
        const union = rectRound([within, rect]);
        const isCut = union.width + union.height > within.width + within.height + 0.01;
        // One row that hugs the foot of its space is plainly its own. Any other must stand off the neighbours.
        const gap = (y < 0 ? 16 : y === 0 ? 9 : rank > 0 ? 4 : rows.length > 1 ? 3 : 0) * this.#unit;
        return { rows, middle, rank, cost: isCut ? Infinity : this.#cost(rect, space.id, gap) };
      });
    });
    const [{ rows, middle, cost }] = places.sort((a, b) => a.cost - b.cost || a.rank - b.rank);
    if (cost === 0 || (how === "must" && cost < Infinity)) this.#put(rows, middle, size, {});
  }

  /**
   * How much a label here would hide, or be hidden: 0 where it is clear, and Infinity where it may never go.
   * @param {Rect} rect
   * @param {string} own The space that it names.
   * @param {number} gap What should be left clear round it.
   */
  #cost(rect, own = "", gap = 0) {
    const { rings, plain, pieces } = this.#obstacles;
    if (this.#taken.some((other) => overlaps(rect, other))) return Infinity;
    let cost = pieces.filter((other) => overlaps(rect, other)).length * SPACE_RADIUS;
    for (const obstacles of [rings, plain]) {
      for (const { id, core, radius } of obstacles) {
        const depth = id === own ? -Infinity : radius - distanceBetween(rect, core);
        if (depth > 0 && obstacles === rings) return Infinity;
        cost += Math.max(0, depth + gap);
      }
    }
    return cost;
  }

  /**
   * @param {string[]} rows
   * @param {Point} middle
   * @param {number} size
   */
  #rectOf(rows, middle, size) {
    const across = Math.max(...rows.map((row) => textWidth(row, size))) / 2 + this.#unit;
    return rectAbout(middle, across, (rows.length * size * LINE_HEIGHT) / 2 - this.#unit);
  }

  /**
   * @param {string[]} rows
   * @param {Point} middle
   * @param {number} size
   * @param {{ name?: string, avoiding?: Rect[] }} options
   * @returns {boolean} Whether there was room.
   */
  #put(rows, middle, size, { name = "rw-label", avoiding = [] }) {
    const rect = this.#rectOf(rows, middle, size);
    if (this.#taken.some((other) => overlaps(rect, other)) || avoiding.some((other) => overlaps(rect, other)))
      return false;
    this.#taken.push(widened(rect, 3 * this.#unit, 0));
    for (const [at, row] of rows.entries()) {
      const y = middle.y + (at - (rows.length - 1) / 2) * size * LINE_HEIGHT;
      this.#drawn.push(svg("text", { class: name, x: middle.x, y, "font-size": size }, row));
    }
    return true;
  }
}

/**
 * Outlined spaces leave no gaps for names, so only their middles are kept clear.
 * @param {Space} space
 * @param {number} margin
 * @returns {Obstacle}
 */
function obstacleOf(space, margin) {
  const radius = innerRadius(space);
  if (space.outline) return { id: space.id, core: rectAbout(space, 0), radius: radius / 2 };
  return { id: space.id, core: widened(rectOfSpace(space), -radius), radius: radius + margin };
}

/**
 * @param {string} text
 * @param {number} size
 */
function textWidth(text, size) {
  return (textRuler.measureText(text).width * size) / 100;
}

/**
 * SVG does not wrap text, so a long name is broken at the gap that is nearest its middle.
 * @param {string} name
 */
function brokenInTwo(name) {
  const offCentre = (/** @type {number} */ at) => Math.abs(at - name.length * 0.55);
  const [gap] = [...name.matchAll(/ /g)]
    .map(({ index }) => index)
    .sort((a, b) => offCentre(a) - offCentre(b));
  return gap ? [name.slice(0, gap), name.slice(gap + 1)] : [name];
}
