// From a prompt to an answer, by touching the things. It gives the table its targets, and the bar its controls.
"use strict";

/** With more, the bar would be a wall of words, so they go in the tray as things. */
const MOST_BUTTONS = 6;
/** A tray with more things than this shows only the refusals that are worth trying. */
const MOST_REFUSED_IN_TRAY = 12;

/**
 * @typedef {object} ChooserOptions
 * @property {string[]} [featured] Refusals that the learner is asked to try, which must be easy to find.
 * @property {() => boolean} isBusy While it is true, taps are ignored.
 * @property {(answer: string | null) => void} onAnswer Null rolls.
 * @property {(refusal: Refusal) => void} onRefusal
 * @property {() => void} onChange The overlay has changed.
 */

class Chooser {
  controls = Object.assign(html("div", { class: "rw-chooser" }), { chooser: this });
  #listed = html("div", { class: "rw-actions" });
  list = fold("Choose from a list", this.#listed);
  /** @type {Required<Pick<Overlay, "spaces" | "slots">> & Pick<Overlay, "ghost">} */
  overlay = { spaces: new Map(), slots: new Map() };
  /** @type {Move[]} */
  #moves = [];
  #stage;
  #ask;
  #options;
  #ways;
  #half;

  /**
   * @param {Stage} stage
   * @param {Ask} ask
   * @param {ChooserOptions} options
   */
  constructor(stage, ask, options) {
    this.#stage = stage;
    this.#ask = ask;
    this.#options = options;
    this.#ways = new Ways(stage, ask, options.featured ?? []);
    const changed = () => {
      this.#draw();
      options.onChange();
    };
    this.#half = new HalfAnswer(this.#ways, ask.how === "several", (way) => this.#give(way), changed);
    const lies = (/** @type {Part} */ part) => part.slots ?? part.space;
    this.list.hidden = !this.#ways.all.some(({ taps }) => taps.some((id) => lies(this.#ways.part(id))));
    this.#draw();
  }

  /**
   * Start again, and mark each tap on the way to an answer.
   * @param {string} answer
   * @returns {string | undefined} Its label, if there is such an answer.
   */
  suggest(answer) {
    this.#half.hinted = this.#ways.named(answer);
    this.#half.set([]);
    return this.#half.hinted?.candidate.label;
  }

  /**
   * Where to tap next on the way to an answer, for whatever plays by real taps.
   * @param {string} answer
   * @returns {{ selector: string, type?: string, last: boolean } | null} `type` goes in the number picker first.
   */
  tapFor(answer) {
    const way = this.#ways.named(answer);
    const next = way && this.#half.towards(way);
    if (!next) return null;
    if (typeof next === "string") return { selector: `.rw-chooser [data-${next}]`, last: next === "confirm" };
    const move = this.#moveTo(next.id);
    if (!move) return null;
    const last = move.target.pick === undefined;
    if (move.part.number !== undefined && this.controls.querySelector("[data-number]")) {
      return { selector: ".rw-chooser [data-confirm]", type: String(move.part.number), last };
    }
    const place = move.slot ?? move.part.space;
    if (place === undefined) return { selector: `.rw-chooser [data-part="${CSS.escape(move.id)}"]`, last };
    return { selector: `[data-${move.slot ? "slot" : "space"}="${CSS.escape(place)}"]`, last };
  }

  /** @param {string} id */
  #moveTo(id) {
    return this.#moves.find((move) => move.id === id && !move.target.takesBack);
  }

  /** @param {Way} way */
  #give({ candidate }) {
    if ("reasons" in candidate) this.#options.onRefusal(candidate);
    else this.#options.onAnswer(candidate.answer);
  }

  /** @param {() => void} tap */
  #whenFree(tap) {
    return () => {
      if (!this.#options.isBusy()) tap();
    };
  }

  #draw() {
    const focused = document.activeElement;
    const home = [this.controls, this.list].find((each) => each.contains(focused));
    const hint = this.#half.hinted && this.#half.towards(this.#half.hinted);
    this.#moves = this.#half.moves();
    for (const { target } of this.#moves) target.tap = this.#whenFree(target.tap);
    const hinted = typeof hint === "object" ? this.#moveTo(hint.id) : undefined;
    if (hinted) hinted.target.suggested = true;
    this.#drawOverlay();
    if (!this.list.hidden) this.#drawList();
    this.#drawControls(this.#moves.filter((move) => !isOnTable(move)));
    if (typeof hint === "string")
      this.controls.querySelector(`[data-${hint}]`)?.toggleAttribute("data-suggested");
    if (home && focused) this.#refocus(home, focused);
  }

  /**
   * The control that was used has been drawn again, or has gone.
   * @param {HTMLElement} home
   * @param {Element} used
   */
  #refocus(home, used) {
    const key = ["data-part", "data-turn"].find((name) => used.hasAttribute(name));
    const same = key && home.querySelector(`[${key}="${CSS.escape(used.getAttribute(key) ?? "")}"]`);
    const usable = "[data-answer], [data-pick], button:enabled";
    const next = same || home.querySelector(usable) || this.controls.querySelector(usable);
    /** @type {HTMLElement | null} */ (next)?.focus({ preventScroll: true });
  }

  #drawOverlay() {
    const spaces = this.#half.picks.flatMap(({ id }) => this.#ways.part(id).space ?? []);
    this.overlay = { spaces: new Map(), slots: new Map() };
    for (const { slot, part, target } of this.#moves) {
      if (slot) this.overlay.slots.set(slot, target);
      else if (part.space) this.overlay.spaces.set(part.space, target);
    }
    const turning = this.#half.turning();
    if (turning)
      this.overlay.ghost = { space: spaces[spaces.length - 1], look: turning.part, legal: turning.way.legal };
  }

  /** It opens over the bar, so it has all that an answer needs. */
  #drawList() {
    const seen = new Set();
    const isNew = (/** @type {Move} */ { id }) =>
      this.#ask.how === "several" || seen.size < seen.add(id).size;
    const listed = legalFirst(this.#moves.filter((move) => move.listed && isNew(move)));
    fill(this.#listed, ...listed.map((move) => this.#button(move)), ...this.#ownButtons());
  }

  /** @param {Move[]} moves Those that lie nowhere on the table. */
  #drawControls(moves) {
    const own = this.#ownButtons();
    const numbers = moves.filter(({ part }) => part.number !== undefined);
    const isWord = (/** @type {Move} */ { part }) => part.word || part.number !== undefined;
    const tooMany = (/** @type {Move[]} */ some) => own.length + some.filter(isWord).length > MOST_BUTTONS;
    const picker = numbers.length > 1 && tooMany(moves) ? this.#picker(numbers) : null;
    if (picker) own.push(picker.confirm);
    const rest = legalFirst(picker ? moves.filter(({ part }) => part.number === undefined) : moves);
    const words = rest.filter(tooMany(rest) ? ({ id }) => id === "none" : isWord);
    const things = rest.filter((move) => !words.includes(move));
    // Beside things to tap, a button is the way out, and must not look like the thing to do.
    const isAside = this.#moves.some(
      ({ id, target }) => target.legal && !words.some((word) => word.id === id),
    );
    this.controls.classList.toggle("rw-aside-words", isAside);
    const step = this.#ask.steps?.[this.#half.picks.length] ?? this.#usualStep();
    fill(
      this.controls,
      this.#tileInHand(),
      step && html("p", { class: "rw-step-words", "aria-live": "polite" }, step),
      things.length > 0 && this.#tray(things),
      picker?.element,
      html("div", { class: "rw-actions" }, ...own, ...words.map((move) => this.#button(move))),
    );
  }

  /** Where the one tile to be laid is not picked by a tap, nothing else shows it until a place is. */
  #tileInHand() {
    const turned = this.#ways.all.map(({ taps }) => (taps.length === 2 ? this.#ways.part(taps[1]) : null));
    if (this.#half.picks.length > 0 || !turned[0] || !turned.every((part) => part?.turns)) return null;
    return html("p", { class: "rw-in-hand" }, emblem(this.#stage, turned[0]), "Tap a place for this tile.");
  }

  #usualStep() {
    const last = this.#half.picks.at(-1);
    if (this.#ask.how === "several") {
      const again = this.#moves.some(
        ({ id, target }) => id === last?.id && target.picked && target.legal && !target.takesBack,
      );
      return again ? "Tap it again to pick it once more." : last ? "" : "Tap each one that you pick.";
    }
    if (this.#half.turning()) return "";
    if (!last) return "";
    const part = this.#ways.part(last.id);
    const toSpace = this.#moves.some((move) => move.part.space && !move.target.picked);
    if (toSpace) return part.space ? `From ${nameOf(part)} to where?` : `${nameOf(part)}: where?`;
    return `${nameOf(part)}, and then?`;
  }

  /** The buttons that roll, take a tap back, turn a tile and confirm. */
  #ownButtons() {
    const [half, primary] = [this.#half, "rw-button rw-primary"];
    if (this.#ask.kind === "roll") {
      const roll = this.#whenFree(() => this.#options.onAnswer(null));
      return [button({ class: primary, "data-roll": true }, roll, this.#ask.button ?? "Roll")];
    }
    const [way, turning, count] = [half.whole(), half.turning(), half.picks.length];
    const back = this.#whenFree(() => half.set(half.picks.slice(0, -1)));
    const target = way && { ...way, tap: this.#whenFree(() => this.#give(way)) };
    let words = count > 1 ? `Choose these ${count}` : `Choose ${way?.candidate.label}`;
    if (turning) words = "Lay it here";
    /** @type {(HTMLElement | false | undefined)[]} */
    const buttons = [
      count > 0 && button({ "data-back": true }, back, "Take back"),
      turning?.canTurn && button({ "data-turn": true }, this.#whenFree(turning.turn), "Turn it"),
      count === 0 && way && this.#confirm(target, "Pick none"),
      count > 0 &&
        (target || this.#ask.how === "several") &&
        this.#confirm(target, this.#worded(target) ?? words),
    ];
    return buttons.flatMap((each) => each || []);
  }

  /** @param {Target | undefined} target */
  #worded(target) {
    return this.#ask.button?.replace("{answer}", () => target?.candidate.label ?? "");
  }

  /**
   * @param {Target | undefined} target With none, it cannot be pressed yet.
   * @param {string} words
   */
  #confirm(target, words) {
    const attributes = { class: "rw-button rw-primary", "data-confirm": true };
    if (!target)
      return html(
        "button",
        { ...attributes, disabled: true },
        this.#ask.how === "several" ? "Pick more" : "Choose",
      );
    return button({ ...attributes, ...targetAttributes(target), "aria-label": null }, target.tap, words);
  }

  /** @param {Move[]} moves */
  #picker(moves) {
    const draw = (/** @type {Move | undefined} */ move) =>
      this.#confirm(move?.target, this.#worded(move?.target) ?? move?.part.label ?? "");
    return new NumberPicker(moves, draw, moves.find(({ target }) => target.suggested)?.part.number);
  }

  /** @param {Move} move */
  #button({ id, part, target }) {
    const picture = iconOf(this.#stage, part) && emblem(this.#stage, part);
    return button({ ...targetAttributes(target), "data-part": id }, target.tap, picture, nameOf(part));
  }

  /** @param {Move[]} moves */
  #tray(moves) {
    const shown = moves.filter((move) => move.listed || moves.length <= MOST_REFUSED_IN_TRAY);
    const things = shown.map(({ id, part, target }) => {
      const slot = { id: `tray:${id}`, token: part };
      const drawn = drawSlot(this.#stage, slot, { slots: new Map([[slot.id, target]]) }, "hand");
      return setAttributes(drawn, { "data-part": id });
    });
    const tray = html(
      "div",
      { class: "rw-tray", role: "group", "aria-label": "Things to choose from" },
      ...things,
    );
    // The second half of a double tap must not pick from the tray that the first half brought.
    const guard = (/** @type {MouseEvent} */ event) => {
      if (event.detail > 1 && this.#ask.how !== "several") event.stopPropagation();
    };
    tray.addEventListener("click", guard, { capture: true });
    return tray;
  }
}

/** @param {Move} move */
function isOnTable({ slot, part }) {
  return (slot ?? part.space) !== undefined;
}

/**
 * What is forbidden comes last, also where a lesson asks for it to be tried.
 * @param {Move[]} moves
 */
function legalFirst(moves) {
  return [...moves].sort((a, b) => +b.target.legal - +a.target.legal);
}
