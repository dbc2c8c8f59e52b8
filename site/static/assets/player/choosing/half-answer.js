// An answer while it is being made: what has been tapped, and what each further tap would do.
"use strict";

/**
 * @typedef {object} Move A tap that can be made now.
 * @property {string} id The part's.
 * @property {Part} part
 * @property {string} [slot] Which of the part's slots.
 * @property {Target} target
 * @property {boolean} listed
 */

class HalfAnswer {
  /** @type {{ id: string, slot?: string }[]} */
  picks = [];
  /** @type {Way | undefined} The answer that a hint leads to. */
  hinted;
  /** @type {string | undefined} Which way the tile is turned, once it has been turned. */
  #turned;
  #ways;
  #several;
  #give;
  #onChange;

  /**
   * @param {Ways} ways
   * @param {boolean} several The parts are picked in any order, and then confirmed.
   * @param {(way: Way) => void} give Takes a whole answer, legal or not.
   * @param {() => void} onChange
   */
  constructor(ways, several, give, onChange) {
    this.#ways = ways;
    this.#several = several;
    this.#give = give;
    this.#onChange = onChange;
  }

  get #ids() {
    return this.picks.map(({ id }) => id);
  }

  /** @param {{ id: string, slot?: string }[]} picks */
  set(picks) {
    this.picks = picks;
    this.#turned = undefined;
    this.#onChange();
  }

  /** @returns {Move[]} */
  moves() {
    if (this.#several) return this.#pickingMoves();
    const last = this.picks.at(-1);
    if (!last) return this.#stepMoves([]);
    const earlier = this.picks.slice(0, -1);
    const part = this.#ways.part(last.id);
    const turning = this.turning();
    // While a tile is turned, a tap on another place moves it there.
    const onward = turning
      ? this.#stepMoves(earlier).filter(({ id }) => id !== last.id)
      : this.#stepMoves(this.picks);
    const taken = (/** @type {Move} */ move) =>
      move.slot === last.slot && move.part.space === part.space && (move.slot ?? part.space);
    if (onward.some(taken) || !(last.slot ?? part.space)) return onward;
    const target = { ...this.#partTarget(last.id, turning?.turn ?? (() => this.set(earlier))), picked: true };
    return [...onward, { id: last.id, part, slot: last.slot, target, listed: false }];
  }

  /** The answer that a confirming button would give. */
  whole() {
    const turning = this.turning();
    if (turning) return turning.way;
    const exact = this.#ways.all.find((way) => tapsLeft(way, this.#ids, this.#several)?.length === 0);
    return exact ?? this.#ways.otherPicks(this.#ids, false);
  }

  /** Where all that is left is to turn a tile: how it lies now, and how to turn it once more. */
  turning() {
    const next = [...this.#next(this.#ids)].map(([id, [way]]) => ({ id, way, part: this.#ways.part(id) }));
    if (!this.picks.length || !next.length || !next.every(({ part }) => part.turns)) return null;
    next.sort((a, b) => a.id.localeCompare(b.id));
    const now = next.find(({ id, way }) => (this.#turned ? id === this.#turned : way.legal)) ?? next[0];
    const turn = () => {
      this.#turned = next[(next.indexOf(now) + 1) % next.length].id;
      this.#onChange();
    };
    return { ...now, turn, canTurn: next.length > 1 };
  }

  /**
   * The next thing to do towards an answer.
   * @param {Way} way
   * @returns {{ id: string } | "back" | "turn" | "confirm"}
   */
  towards(way) {
    const left = tapsLeft(way, this.#ids, this.#several);
    if (!left) return "back";
    const turning = this.turning();
    if (turning) return turning.way === way ? "confirm" : "turn";
    return left.length ? { id: left[0] } : "confirm";
  }

  /**
   * By the id of each part that can come next, the answers that have it.
   * @param {string[]} picked
   */
  #next(picked) {
    /** @type {Map<string, Way[]>} */
    const next = new Map();
    for (const way of this.#ways.all) {
      const left = tapsLeft(way, picked, this.#several) ?? [];
      for (const id of new Set(this.#several ? left : left.slice(0, 1))) {
        if (!next.get(id)?.push(way)) next.set(id, [way]);
      }
    }
    return next;
  }

  /** @param {{ id: string, slot?: string }[]} picks */
  #stepMoves(picks) {
    return [...this.#next(picks.map(({ id }) => id))].flatMap(([id, ways]) => {
      const part = this.#ways.part(id);
      // A word keeps its button even if it can be tapped on the table too.
      const slots = part.word || !part.slots ? [undefined, ...(part.slots ?? [])] : part.slots;
      return slots.map((slot) => this.#move(picks, { id, slot }, ways));
    });
  }

  #pickingMoves() {
    const next = this.#next(this.#ids);
    return [...new Set([...this.#ways.things, ...next.keys()])].flatMap((id) => {
      const part = this.#ways.part(id);
      const slots = part.slots ?? [undefined];
      return slots.flatMap((slot) => {
        const others = this.picks.filter((pick) => pick.id !== id || pick.slot !== slot);
        const times = this.picks.length - others.length;
        const ways = next.get(id) ?? [this.#ways.otherPicks([...this.#ids, id], true) ?? []].flat();
        // A lone slot may be a stack, of which each tap takes one more.
        const takesMore = !times || (slots.length === 1 && ways.some((way) => way.legal));
        if (takesMore && !ways.length) return [];
        const move = takesMore
          ? this.#move(this.picks, { id, slot }, ways)
          : { id, part, slot, listed: true, target: this.#partTarget(id, () => this.set(others)) };
        if (!part.word) Object.assign(move.target, { picked: times > 0, times, takesBack: !takesMore });
        return [move];
      });
    });
  }

  /**
   * @param {{ id: string, slot?: string }[]} picks
   * @param {{ id: string, slot?: string }} pick
   * @param {Way[]} ways Those that the pick leads to.
   * @returns {Move}
   */
  #move(picks, pick, ways) {
    const part = this.#ways.part(pick.id);
    const legal = ways.filter((way) => way.legal);
    const featured = ways.some((way) => way.featured);
    const move = { ...pick, part, listed: featured || ways.some((way) => way.listed) };
    const isWhole = (/** @type {Way} */ way) =>
      way.taps.length === picks.length + 1 && (!this.#several || part.word);
    if (legal.length && !legal.every(isWhole)) {
      const target = this.#partTarget(pick.id, () => this.set([...picks, pick]));
      return { ...move, target: { ...target, featured } };
    }
    const way = legal[0] ?? bestRefusal(ways);
    // What is wrong is this tap, and not the rest of some answer that begins with it.
    const candidate =
      way.taps.length > picks.length + 1 ? { ...way.candidate, label: part.label } : way.candidate;
    const tap = () => this.#give({ ...way, candidate });
    return { ...move, target: { candidate, legal: way.legal, featured, tap } };
  }

  /**
   * @param {string} id
   * @param {() => void} tap
   * @returns {Target}
   */
  #partTarget(id, tap) {
    return { candidate: { answer: id, label: this.#ways.part(id).label }, legal: true, pick: id, tap };
  }
}
