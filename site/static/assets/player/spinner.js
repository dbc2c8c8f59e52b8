// Any roll, drawn as a spinner: a wedge for each face, as wide as its chance, and a needle that turns.
"use strict";

/** @typedef {NonNullable<Frame["roll"]>} Roll */
/** @typedef {{ face: Roll["faces"][number], from: number, to: number }} Wedge In turns from the top. */

const DIAL_RADIUS = 56;

class SpinnerView {
  #dial = svg("g");
  #needle = svg("path", { class: "rw-needle", d: "M0-21L8-7H3.5V11H-3.5V-7H-8Z" });
  #caption = html("span", { class: "rw-spinner-result" });
  #turns = 0;
  #stage;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    const drawing = svg(
      "svg",
      { viewBox: "-60 -60 120 120", "aria-hidden": true },
      svg("circle", { class: "rw-rim", r: DIAL_RADIUS + 3.5 }),
      this.#dial,
      this.#needle,
      svg("circle", { class: "rw-paper", r: 2 }),
    );
    this.element = html("div", { class: "rw-spinner" }, drawing, this.#caption);
  }

  /**
   * @param {Frame["roll"]} roll
   * @param {boolean} spin Whether to go round first, or just point.
   */
  show(roll, spin) {
    this.element.hidden = !roll;
    if (!roll) return;
    const wedges = wedgesOf(roll);
    const landed = wedges.find(({ face }) => face.answer === roll.result);
    // The wedge that came up is drawn last, so that its neighbours do not cover its outline.
    const others = wedges.filter((wedge) => wedge !== landed).map((wedge) => this.#drawWedge(wedge, false));
    fill(this.#dial, ...others, landed && this.#drawWedge(landed, true));
    fill(this.#caption, landed && nameOf(landed.face));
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
    const size = Math.min(23, (to - from) * 205);
    const pictured = iconOf(this.#stage, face);
    const node = svg(
      "g",
      { class: `rw-wedge${landed ? " rw-landed" : ""}` },
      svg("title", {}, face.label),
      svg("path", { d: `M0 0L${polar(from, DIAL_RADIUS)}${arcs.join("")}Z` }),
      svg(
        "g",
        { transform: `translate(${polar(middle, 43)})` },
        drawnEmblem(this.#stage, face, pictured ? size : size * 1.3),
      ),
      pictured &&
        face.short &&
        svg(
          "text",
          { class: "rw-print", "font-size": size / 2.2, transform: `translate(${polar(middle, 26.5)})` },
          face.short,
        ),
    );
    return tint(node, face.colour);
  }
}

/**
 * @param {Roll} roll
 * @returns {Wedge[]}
 */
function wedgesOf({ faces }) {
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
