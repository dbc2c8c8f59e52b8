// The words on the board. They keep a legible size on screen, and are left out where there is no room for them.
"use strict";

const MOST_NAME = 15;
/** A space that is narrower than this on screen, in pixels, has no words unless the step is about it. */
const LEAST_NAMED = 15;
/** With more than this many marked or open, none of them stands out, and each is named only if it has room. */
const MOST_URGENT = 40;
const LINE_HEIGHT = 1.08;
const textRuler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));

/**
 * @typedef {object} Lettering What is to be labelled, from where.
 * @property {Map<string, Space>} spaces
 * @property {string[]} urgent The spaces that are named first, and wherever it can be done.
 * @property {string[]} named Those that come next, and are named underneath or not at all.
 * @property {Map<string, Piece[]>} pieces
 * @property {Rect[]} covered
 * @property {(Point & { label: string })[]} signs
 * @property {Rect} seen
 * @property {number} scale
 */

class LabelLayer {
  element = svg("g", { class: "rw-labels", "aria-hidden": true });
  /** @type {Rect[]} */
  #taken = [];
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
  show({ spaces, urgent, named, pieces, covered, signs, seen, scale }) {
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
    const round = shown
      .filter(({ outline }) => !outline)
      .map((space) => widened(rectOfSpace(space), -0.22 * innerRadius(space)));

    const unnamed = new Set(shown.filter((space) => !this.#inside(space, pieces.get(space.id) ?? [], onArt)));
    for (const { post } of shown) if (post) this.#post(post, covered);
    for (const id of first) {
      const space = spaces.get(id);
      if (!space || !unnamed.delete(space)) continue;
      // A name is read as belonging to the space above it, so it goes elsewhere only if it must.
      const anywhere = (/** @type {Rect[]} */ avoiding) => this.#beside(space, seen, avoiding);
      if (this.#beside(space, seen, [...covered, ...round], false) || this.#beside(space, seen, round, false))
        continue;
      [[...covered, ...round], covered, []].some(anywhere);
    }
    for (const space of named.flatMap((id) => spaces.get(id) ?? [])) {
      if (unnamed.delete(space) && !space.outline) this.#beside(space, seen, round, false);
    }
    for (const sign of signs) this.#put([sign.label], sign, this.#sized(14), { name: "rw-label rw-region" });
    for (const space of unnamed) if (!space.outline) this.#beside(space, near, [...covered, ...round], false);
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
   * @returns {boolean} Whether it needs no name beside it.
   */
  #inside(space, pieces, onArt) {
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
    if (pictured || pieces.some(({ shape, mark }) => shape && !mark)) return false;
    if (!space.short) return this.#fitted([nameOf(space)], space, 2.3 * halfSize(space).rx);
    const size = this.#sized(0.75 * radius, 40);
    const middle = { x: space.x + emblemOffset(space), y: space.y };
    if (textWidth(space.short, size) <= 2.1 * radius)
      this.#put([space.short], middle, size, { name: "rw-print" });
    return space.short === nameOf(space);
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
   * Write a space's name under it, or else, if it may go `anywhere`, on another side.
   * @param {Space} space
   * @param {Rect} within
   * @param {Rect[]} avoiding
   */
  #beside(space, within, avoiding, anywhere = true) {
    const size = this.#sized(12);
    const name = nameOf(space);
    const { rx, ry } = space.outline ? { rx: 12, ry: 12 } : halfSize(space);
    const isLong = textWidth(name, size) > 2 * rx + 24 * this.#unit;
    return (isLong ? [brokenInTwo(name), [name]] : [[name]]).some((rows) => {
      const across = Math.max(...rows.map((row) => textWidth(row, size))) / 2;
      const down = 0.8 * ry + (rows.length * size * LINE_HEIGHT) / 2;
      const aside = rx + across + 2 * this.#unit;
      // At the edge of the view it slides inwards.
      const [least, most] = [
        within.x + across + 2 * this.#unit,
        within.x + within.width - across - 2 * this.#unit,
      ];
      const slid = Math.max(-across, Math.min(Math.max(least, Math.min(space.x, most)) - space.x, across));
      const sides = [
        [slid, down],
        ...(anywhere
          ? [
              [aside, 0],
              [-aside, 0],
              [slid, -down],
            ]
          : []),
      ];
      return sides.some(([x, y]) =>
        this.#put(rows, { x: space.x + x, y: space.y + y }, size, { within, avoiding }),
      );
    });
  }

  /**
   * @param {string[]} rows
   * @param {Point} middle
   * @param {number} size
   * @param {{ name?: string, within?: Rect, avoiding?: Rect[] }} options
   * @returns {boolean} Whether there was room.
   */
  #put(rows, middle, size, { name = "rw-label", within, avoiding = [] }) {
    const across = Math.max(...rows.map((row) => textWidth(row, size))) / 2 + this.#unit;
    const rect = rectAbout(middle, across, (rows.length * size * LINE_HEIGHT) / 2 - this.#unit);
    const union = within && rectRound([within, rect]);
    if (union && union.width + union.height > within.width + within.height + 0.01) return false;
    if (this.#taken.some((other) => overlaps(rect, other)) || avoiding.some((other) => overlaps(rect, other)))
      return false;
    this.#taken.push(rect);
    for (const [at, row] of rows.entries()) {
      const y = middle.y + (at - (rows.length - 1) / 2) * size * LINE_HEIGHT;
      this.#drawn.push(svg("text", { class: name, x: middle.x, y, "font-size": size }, row));
    }
    return true;
  }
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
