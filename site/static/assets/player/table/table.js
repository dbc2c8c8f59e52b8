// The table that people play at: it shows one frame, explains refusals, and reports the answer picked.
"use strict";

/** The second half of a double tap lands within this time, and must not act on what the first half brought up. */
const DOUBLE_TAP_MS = 350;
/** Where more refusals than this would meet a lesson's goal, only its own is kept in view. */
const MOST_FEATURED = 3;
const CONTROLS = "[data-answer], [data-refused], [data-pick], .rw-actions :is(button, a)";

/**
 * @typedef {object} ShowOptions How a page presents a frame.
 * @property {{ text: string, rules?: string[], right?: boolean }} [say] A sentence of the page's own. With
 *   `right`, it is the verdict on what the learner did.
 * @property {string} [aside] A second, smaller sentence.
 * @property {string} [heading] In place of the name of whoever is asked.
 * @property {Line[]} [notes] Rules that have come up for the first time.
 * @property {Line[]} [log] Everything that has happened, oldest first.
 * @property {string[]} [featured] Refusals that the learner is asked to try, which must be easy to find.
 * @property {string} [wanted] The answer that a lesson is after, which is kept in view if not all can be.
 * @property {HTMLElement[]} [actions] Shown in place of the frame's question.
 * @property {string[]} [marked] Spaces, pieces, slots and zone groups to point at.
 * @property {string[]} [kept] Slots and zone groups that were marked, and stay in view if there is room.
 * @property {boolean} [steady] It is the outcome of the last frame, so the camera stays if it can.
 * @property {boolean} [forward] The frame follows from the last one, so what moved is worth watching.
 */

class TableView {
  /** @type {(refusal: Refusal) => void} Called when something forbidden has been tried, and explained. */
  onRefusal = () => {};
  /** @type {Map<string, string>} What each slot held in the last frame. */
  #held = new Map();
  /** @type {Chooser | null} */
  #chooser = null;
  /** @type {(how?: { forward?: boolean, spin?: boolean }) => void} Draws the frame with the half-made answer. */
  #draw = () => {};
  /** @type {Line[]} */
  #log = [];
  #story = tool("story", "Story", () => openStory(this.#stage, this.#log));
  #debounceTimer = 0;
  #waiting = false;
  #stage;
  #onAnswer;
  #surface;
  #panel;
  #about;

  /**
   * @param {Stage} stage
   * @param {(answer: string | null) => void} onAnswer
   * @param {HTMLElement[]} tools The page's own buttons, for the strip.
   */
  constructor(stage, onAnswer, tools) {
    this.#stage = stage;
    this.#onAnswer = onAnswer;
    const surface = new Surface(stage, (needed) => this.element.classList.toggle("rw-tight", needed));
    this.#surface = surface;
    this.#panel = new Panel(stage);
    this.#panel.onVisit = (seat) => surface.visit(seat);
    this.element = html("div", { class: "rw-table" }, surface.element, this.#panel.element);
    this.#ignoreDoubleTaps();
    this.#about = new About(stage, surface.element, (thing) => surface.looksAt(thing));
    surface.element.append(this.#about.element);
    // Children tap the die itself. The keyboard has the button.
    this.#panel.spinner.element.addEventListener("click", () => {
      if (this.element.querySelector("[data-roll]")) this.#answer(null);
    });
    this.#story.classList.add("rw-of-table");
    fill(screenPart("rw-tools"), ...tools).before(this.#story);
    addToMenu(
      button(
        { class: "rw-button rw-of-table" },
        () => openThings(stage, surface.looks),
        "What is on the table",
      ),
    );
    openRulesInPlace(stage);
  }

  /**
   * @param {Frame} frame
   * @param {ShowOptions} options
   */
  show(frame, options = {}) {
    const { actions, marked = [], featured = [], wanted, forward = false, steady = false } = options;
    const hadFocus = this.element.contains(document.activeElement);
    const ask = actions ? null : frame.ask;
    const chooser = ask && this.#chooserFor(ask, featured);
    const spin = forward && Boolean(frame.roll?.fresh);
    const changed = this.#changedSlots(frame, forward);
    this.#chooser = chooser;
    this.#log = options.log ?? [];
    this.#story.hidden = !options.log;
    this.#about.close();
    // The cross stays only for the verdict on that very refusal.
    if (!steady) this.#markDenied(null);
    this.#about.notNow = ask?.kind === "choose" ? "That is not one of the choices now." : "";
    this.element.classList.toggle("rw-spun", spin);
    this.#panel.show(frame, ask, options);
    this.#panel.spinner.show(frame.roll, spin);
    fill(this.#panel.actions, ...(actions ?? []), chooser?.controls);
    this.#draw = (how) => {
      const targets = chooser?.overlay ?? {};
      const pointed = { marked: new Set(marked), wanted: wantedPlaces(targets, partsOf(ask, wanted)) };
      this.#panel.offerList(chooser?.list);
      this.#surface.show(
        frame,
        {
          ...targets,
          ...pointed,
          see: ask?.see,
          pieces: ask?.pieces,
          kept: options.kept,
          steady,
          changed: how ? changed : new Set(),
        },
        how,
      );
      this.#panel.showSeats(this.#surface.places);
      this.#panel.settle();
      this.#showBusy();
    };
    this.#draw({ forward, spin });
    if (hadFocus || forward) this.debounce();
    // The control that was used has usually gone. Focus must not fall back to the top of the page.
    if (hadFocus) this.focus();
  }

  /** Remove all that the last frame drew. */
  clear() {
    this.#chooser = null;
    this.#log = [];
    this.#story.hidden = true;
    this.#draw = () => {};
    this.#about.close();
    this.#panel.clear();
    this.#surface.show(BARE_TABLE, {});
    closeSheet();
  }

  /**
   * Turn one of the page's tools on or off, without losing the keyboard's place.
   * @param {HTMLButtonElement} tool
   * @param {boolean} enabled
   */
  enableTool(tool, enabled) {
    if (!enabled && document.activeElement === tool) this.focus();
    tool.disabled = !enabled;
  }

  /** Move the keyboard's focus to the next thing to do. No answer to a question may look chosen. */
  focus() {
    const next = [...this.#panel.actions.querySelectorAll(".rw-primary")].find((each) =>
      each.checkVisibility(),
    );
    /** @type {HTMLElement} */ (next ?? this.#panel.element).focus({ preventScroll: true });
  }

  /**
   * Mark an answer as the suggested one.
   * @param {string} answer
   */
  suggest(answer, words = "") {
    const label = this.#chooser?.suggest(answer);
    if (!label) return;
    this.nudge(words || `Hint: ${label}`);
    const next = this.#surface.element.querySelector("[data-suggested]");
    if (next) this.#surface.reveal(next);
  }

  /**
   * For a move that is legal, but not the one that a lesson is after.
   * @param {string} words
   */
  nudge(words) {
    this.#markDenied(null);
    this.#panel.hint(words);
    this.#surface.refit();
  }

  /**
   * Say what went wrong, under the instruction.
   * @param {string} heading
   * @param {Line[]} reasons
   */
  refuse(heading, reasons) {
    this.#panel.refuse(heading, reasons);
    this.#surface.refit();
  }

  /**
   * Ignore answers for as long as the page is waiting for the next frame.
   * @param {boolean} waiting
   */
  setWaiting(waiting) {
    this.#waiting = waiting;
    this.#showBusy();
  }

  /** Ignore taps for the length of a double tap. */
  debounce() {
    clearTimeout(this.#debounceTimer);
    this.#debounceTimer = setTimeout(() => {
      this.#debounceTimer = 0;
      this.#showBusy();
    }, DOUBLE_TAP_MS);
    this.#showBusy();
  }

  get busy() {
    return this.#waiting || this.#debounceTimer !== 0;
  }

  /**
   * @param {Ask} ask
   * @param {string[]} featured
   */
  #chooserFor(ask, featured) {
    return new Chooser(this.#stage, ask, {
      featured,
      isBusy: () => this.busy,
      onAnswer: (answer) => this.#answer(answer),
      onRefusal: (refusal) => {
        closeSheet();
        this.refuse(`Not allowed: ${refusal.label}`, refusal.reasons);
        this.#markDenied(refusal.answer);
        this.onRefusal(refusal);
      },
      onChange: () => this.#redraw(),
    });
  }

  #redraw() {
    const hadFocus = this.element.contains(document.activeElement);
    this.#markDenied(null);
    this.#panel.clearReply();
    this.#draw();
    if (hadFocus && !this.element.contains(document.activeElement)) this.focus();
  }

  #ignoreDoubleTaps() {
    let redrew = false;
    this.element.addEventListener(
      "click",
      (event) => {
        // A system's own double click can be slower than ours.
        if (this.busy || (event.detail === 2 && redrew)) {
          if (event.target instanceof Element && event.target.closest("[data-tool], [data-visit]")) return;
          event.preventDefault();
          event.stopPropagation();
        }
        redrew = false;
      },
      true,
    );
    this.element.addEventListener("click", () => {
      redrew = this.busy;
    });
  }

  #showBusy() {
    setAttributes(this.element, { "data-busy": this.busy });
    for (const node of this.element.querySelectorAll(CONTROLS))
      setAttributes(node, { "aria-disabled": this.busy });
  }

  /** @param {string | null} answer */
  #answer(answer) {
    if (this.busy) return;
    closeSheet();
    this.#markDenied(null);
    this.debounce();
    this.#onAnswer(answer);
  }

  /** @param {string | null} answer */
  #markDenied(answer) {
    for (const node of this.element.querySelectorAll("[data-refused], .rw-denied"))
      node.classList.toggle("rw-denied", answer !== null && node.getAttribute("data-refused") === answer);
  }

  /**
   * @param {Frame} frame
   * @param {boolean} forward
   */
  #changedSlots(frame, forward) {
    const before = this.#held;
    this.#held = slotsOf(frame);
    const ids = forward && before.size ? [...this.#held.keys()] : [];
    return new Set(ids.filter((id) => before.get(id) !== this.#held.get(id)));
  }
}

/**
 * An answer, and each of the parts that are tapped to give it.
 * @param {Ask | null} ask
 * @param {string | undefined} answer
 */
function partsOf(ask, answer) {
  if (answer === undefined) return [];
  return [answer, ...(new Map(Object.entries(ask?.taps ?? {})).get(answer) ?? answer.split(","))];
}

/**
 * The spaces and slots that give an answer, or that are otherwise singled out.
 * @param {Overlay} overlay
 * @param {string[]} parts
 */
function wantedPlaces({ spaces = new Map(), slots = new Map() }, parts) {
  const targets = [...spaces, ...slots];
  const few = targets.filter(([, { featured }]) => featured).length <= MOST_FEATURED;
  const singled = (/** @type {Target} */ { candidate, featured, suggested }) =>
    (featured && few) || suggested || parts.includes(candidate.answer);
  return new Set(targets.flatMap(([id, target]) => (singled(target) ? id : [])));
}
