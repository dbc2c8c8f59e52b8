// A roll: dice, or a spinner with each wedge as wide as its chance.
"use strict";

/** @typedef {NonNullable<Frame["roll"]>} Roll */
/** @typedef {{ face: NonNullable<Roll["faces"]>[number], from: number, to: number }} Wedge In turns from the top. */

const DIAL_RADIUS = 56;
const PRINT_RADIUS = 44;
/** 11 px on a spinner that is 88 px across. */
const LETTER_SIZE = 15.2;
/** For each face, where its pips are on a grid of three by three, numbered by rows. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

class SpinnerView {
  #dial = svg("g");
  #needle = svg("path", { class: "rw-needle", d: "M0-21L8-7H3.5V11H-3.5V-7H-8Z" });
  #wheel = svg("svg", { viewBox: "-60 -60 120 120", "aria-hidden": true });
  #dice = html("div", { class: "rw-dice", "aria-hidden": true });
  #caption = html("span", { class: "rw-spinner-result" });
  #turns = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    fill(
      this.#wheel,
      svg("circle", { class: "rw-rim", r: DIAL_RADIUS + 3.5 }),
      this.#dial,
      this.#needle,
      svg("circle", { class: "rw-paper", r: 2 }),
    );
    this.element = html("div", { class: "rw-spinner" }, this.#wheel, this.#dice, this.#caption);
  }

  /**
   * @param {Frame["roll"]} roll
   * @param {boolean} spin Whether to go round first, or just point.
   */
  show(roll, spin) {
    this.element.hidden = !roll;
    if (!roll) return;
    setAttributes(this.#wheel, { display: roll.dice && "none" });
    fill(this.#dice, ...(roll.dice ?? []).map((die) => drawDie(this.#stage, die)));
    const wedges = wedgesOf(roll);
    const landed = wedges.find(({ face }) => face.answer === roll.result);
    // The wedge that came up is drawn last, so that its neighbours do not cover its outline.
    const others = wedges.filter((wedge) => wedge !== landed).map((wedge) => this.#drawWedge(wedge, false));
    fill(this.#dial, ...others, landed && this.#drawWedge(landed, true));
    const caption = roll.caption ?? landed?.face.label;
    fill(this.#caption, caption && nameOf({ label: caption }));
    this.#turns = Math.floor(this.#turns) + (spin ? 3 : 0) + (landed ? (landed.from + landed.to) / 2 : 0);
    this.#needle.style.transform = `rotate(${this.#turns}turn)`;
  }

  /**
   * @param {Wedge} wedge
   * @param {boolean} landed
   */
  #drawWedge({ face, from, to }, landed) {
    const middle = (from + to) / 2;
    // Two arcs, because one cannot draw the whole circle of a roll with a single face.
    const arcs = [middle, to].map(
      (turn) => `A${DIAL_RADIUS} ${DIAL_RADIUS} 0 0 1 ${polar(turn, DIAL_RADIUS)}`,
    );
    const width = (to - from) * 2 * Math.PI * PRINT_RADIUS;
    const short = iconOf(this.#stage, face) ? face.short : shortOf(face);
    // Letters are printed large enough to read, or not at all: the caption names what came up.
    const printed = short && [...short].length * LETTER_SIZE * 0.62 <= width;
    const at = (/** @type {number} */ radius) => ({ transform: `translate(${polar(middle, radius)})` });
    const [radius, most] = printed ? [27, 19] : [42, 24];
    const node = svg(
      "g",
      { class: `rw-wedge${landed ? " rw-landed" : ""}` },
      svg("title", {}, face.label),
      svg("path", { d: `M0 0L${polar(from, DIAL_RADIUS)}${arcs.join("")}Z` }),
      iconOf(this.#stage, face) &&
        svg("g", at(radius), svgEmblem(this.#stage, face, Math.min(most, (width * radius) / PRINT_RADIUS))),
      printed && svg("text", { class: "rw-print", "font-size": LETTER_SIZE, ...at(PRINT_RADIUS) }, short),
    );
    return tint(node, face.colour);
  }
}

/**
 * @param {Stage} stage
 * @param {Die} die
 */
function drawDie(stage, { pips, look, sides, colour }) {
  const pip = (/** @type {number} */ at) =>
    svg("circle", { cx: ((at % 3) - 1) * 22, cy: (Math.floor(at / 3) - 1) * 22, r: 8 });
  const body = sides
    ? svg("path", { class: "rw-die-body", d: "M0-45L41-22V22L0 45L-41 22V-22Z" })
    : svg("rect", { class: "rw-die-body", x: -42, y: -42, width: 84, height: 84, rx: 16 });
  const face = look ?? { label: "?" };
  const short = face.short ?? (face.label.length <= 3 ? face.label : undefined);
  const size = iconOf(stage, face) ? 62 : 88 - 12 * Math.max(shortOf({ ...face, short }).length - 1, 0);
  const marks =
    pips === undefined ? [svgEmblem(stage, { ...face, short }, size)] : (PIPS[pips - 1] ?? []).map(pip);
  // Up to three pips leave a corner free.
  const [x, y, signSize] = (pips ?? 0) <= 3 ? [-22, -22, 34] : [0, -27, 24];
  const sign =
    pips !== undefined &&
    look &&
    svg("g", { transform: `translate(${x} ${y})` }, svgEmblem(stage, look, signSize));
  const drawing = svg(
    "svg",
    { viewBox: "-48 -48 96 96" },
    svg("g", { class: "rw-die" }, body, ...marks, sign),
  );
  return tint(drawing, colour ?? look?.colour);
}

/**
 * @param {Roll} roll
 * @returns {Wedge[]}
 */
function wedgesOf({ faces = [] }) {
  const total = faces.reduce((sum, face) => sum + face.weight, 0);
  let to = 0;
  return faces.map((face) => {
    const from = to;
    to += face.weight / total;
    return { face, from, to };
  });
}

/**
 * @param {number} turn Clockwise from the top.
 * @param {number} radius
 */
function polar(turn, radius) {
  const angle = 2 * Math.PI * turn;
  return `${(radius * Math.sin(angle)).toFixed(2)} ${(-radius * Math.cos(angle)).toFixed(2)}`;
}
