// The answers to a prompt, legal and not, each as the parts that are tapped to give it.
"use strict";

/**
 * @typedef {object} Way
 * @property {Candidate | Refusal} candidate
 * @property {string[]} taps The ids of its parts.
 * @property {boolean} legal
 * @property {boolean} listed It is worth a button even if it is refused.
 * @property {boolean} featured
 */

class Ways {
  /** @type {Way[]} */
  all;
  #ask;
  #parts;
  #taps;
  #spaces;

  /**
   * @param {Stage} stage
   * @param {Ask} ask
   * @param {string[]} featured
   */
  constructor(stage, ask, featured) {
    this.#ask = ask;
    this.#parts = new Map(Object.entries(ask.parts ?? {}));
    this.#taps = new Map(Object.entries(ask.taps ?? {}));
    this.#spaces = new Map(stage.board?.spaces.map((space) => [space.id, space]));
    this.all = [...ask.options, ...ask.refusals].map((candidate) => this.#way(candidate, true));
    for (const { reasons, answers, spans = [] } of ask.moreRefusals ?? []) {
      const numbers = spans.flatMap(([from, to]) =>
        Array.from({ length: to - from + 1 }, (_, at) => from + at),
      );
      for (const answer of [...answers, ...numbers.map(String)])
        this.all.push(this.#refused(answer, reasons));
    }
    const named = new Set(this.all.map(({ candidate }) => candidate.answer));
    const elsewhere = ask.moreRefusals?.find((group) => group.otherSpaces);
    for (const space of elsewhere ? this.#spaces.keys() : []) {
      if (!named.has(space)) this.all.push(this.#refused(space, elsewhere?.reasons ?? []));
    }
    const wanted = new Set(featured);
    for (const way of this.all) way.featured = wanted.has(way.candidate.answer);
  }

  /**
   * @param {string} id
   * @returns {Part}
   */
  part(id) {
    const given = this.#parts.get(id);
    if (given) return given;
    if (this.#ask.how === "number") return { label: id, number: Number(id) };
    return { label: this.#spaces.get(id)?.label ?? id, space: id };
  }

  /** The ids of all that can be picked, where several are. */
  get things() {
    return [...this.#parts].filter(([, part]) => !part.word).map(([id]) => id);
  }

  /** @param {string} answer */
  named(answer) {
    return this.all.find(({ candidate }) => candidate.answer === answer);
  }

  /**
   * The refusal of some picks that the frame has no room to name.
   * @param {string[]} ids
   * @param {boolean} orMore Also where they are too few to be an answer.
   */
  otherPicks(ids, orMore) {
    const fits = (/** @type {number} */ size) => size === ids.length || (orMore && size > ids.length);
    const group = this.#ask.moreRefusals?.find(({ otherPicks }) => otherPicks?.some(fits));
    return group && this.#refused([...ids].sort().join(), group.reasons);
  }

  /**
   * @param {string} answer
   * @param {Line[]} reasons
   */
  #refused(answer, reasons) {
    const way = this.#way({ answer, label: "", reasons }, false);
    way.candidate.label = way.taps.map((id) => nameOf(this.part(id))).join(", ");
    return way;
  }

  /**
   * @param {Candidate | Refusal} candidate
   * @param {boolean} listed
   * @returns {Way}
   */
  #way(candidate, listed) {
    const taps = this.#taps.get(candidate.answer) ?? candidate.answer.split(",");
    return { candidate, taps, legal: !("reasons" in candidate), listed, featured: false };
  }
}

/**
 * Of the refusals that a tap could lead to, the one to explain: the lesson's, or else the nearest to being allowed.
 * @param {Way[]} ways
 */
function bestRefusal(ways) {
  const faults = (/** @type {Way} */ { candidate, featured }) =>
    featured ? 0 : /** @type {Refusal} */ (candidate).reasons.length;
  return ways.reduce((best, way) => (faults(way) < faults(best) ? way : best));
}

/**
 * What is still to be tapped for an answer, or null if the picks are no part of it.
 * @param {Way} way
 * @param {string[]} picked
 * @param {boolean} inAnyOrder
 */
function tapsLeft({ taps }, picked, inAnyOrder) {
  const left = [...taps];
  for (const id of picked) {
    const at = left.indexOf(id);
    if (at < 0 || (at > 0 && !inAnyOrder)) return null;
    left.splice(at, 1);
  }
  return left;
}
