// The table that people play at: it shows one frame, explains refusals, and reports the answer picked.
"use strict";

/** The second half of a double tap lands within this time, and must not answer the next question. */
const DOUBLE_TAP_MS = 350;
/** More zones than this in the panel would push the board off a phone's screen. */
const MOST_CLOSE_UPS = 2;

/**
 * @typedef {object} ShowOptions How a page presents a frame.
 * @property {{ text: string, rules?: string[], right?: boolean }} [say] A sentence of the page's own. With
 *   `right`, it is the verdict on what the learner did.
 * @property {string} [aside] A second, smaller sentence.
 * @property {Line[]} [notes] Rules that have come up for the first time.
 * @property {string[]} [featured] Refusals that the learner is asked to try, which must be easy to find.
 * @property {boolean} [byHand] The position was set out, and not reached by playing.
 * @property {HTMLElement[]} [actions] Shown in place of the frame's question.
 * @property {string[]} [marked] Spaces, pieces, slots and zone groups to point at.
 * @property {boolean} [forward] The frame follows from the last one, so its roll is worth watching.
 */

class TableView {
  /** @type {(refusal: Refusal) => void} Called when something forbidden has been tried, and explained. */
  onRefusal = () => {};
  /** @type {Map<string, string>} What each slot held in the last frame. */
  #held = new Map();
  /** @type {Map<string, number>} How many tokens each zone showed in the last frame. */
  #tokens = new Map();
  #notes = html("div", { class: "rw-notes" });
  #byHand = html("p", { class: "rw-by-hand", hidden: true }, "This position was set out for the lesson.");
  #turn = html("p", { class: "rw-turn" });
  #lines = html("div", { class: "rw-lines" });
  #prompt = html("div", { class: "rw-words" });
  #refusal = html("div", { class: "rw-refusal", role: "alert" });
  #actions = html("div", { class: "rw-actions" });
  #closeUp = html("div", { class: "rw-zones rw-close-up", "aria-hidden": true, inert: true });
  #list = html("div", { class: "rw-list" });
  /** With no board, the leading zones take its place. */
  #lead = html("div", { class: "rw-zones rw-lead-zones" });
  #zones = html("div", { class: "rw-zones" });
  #debounceTimer = 0;
  #waiting = false;
  #stage;
  #onAnswer;
  #board;
  #spinner;
  #panel;

  /**
   * @param {Stage} stage
   * @param {(answer: string | null) => void} onAnswer
   * @param {HTMLElement[]} tools The page's own buttons, which stay beside whose turn it is.
   */
  constructor(stage, onAnswer, tools) {
    this.#stage = stage;
    this.#onAnswer = onAnswer;
    this.#board = stage.board && new BoardView(stage, stage.board);
    this.#spinner = new SpinnerView(stage);
    // Children tap the spinner itself. The keyboard has the button.
    this.#spinner.element.addEventListener("click", () => {
      if (this.#actions.querySelector("[data-roll]")) this.#answer(null);
    });
    this.#panel = html(
      "div",
      { class: "rw-panel", tabindex: -1 },
      html("div", { class: "rw-bar" }, this.#turn, ...tools),
      html(
        "div",
        { class: "rw-story" },
        this.#spinner.element,
        html("div", { class: "rw-telling", "aria-live": "polite" }, this.#lines, this.#prompt),
      ),
      this.#closeUp,
      this.#refusal,
      this.#actions,
      this.#notes,
    );
    this.element = html(
      "div",
      { class: "rw-table" },
      this.#board?.element ?? this.#lead,
      this.#panel,
      html("div", { class: "rw-side" }, this.#list, this.#zones, this.#byHand),
    );
  }

  /**
   * @param {Frame} frame
   * @param {ShowOptions} options
   */
  show(
    frame,
    { say, aside, notes = [], actions, marked = [], featured = [], forward = false, byHand = false } = {},
  ) {
    const focused = document.activeElement;
    const hadFocus = this.element.contains(focused);
    const ask = actions ? null : frame.ask;
    const targets = this.#targetsOf(ask, featured);
    const multiSelect = ask?.picks && new MultiSelect(ask.picks, targets);
    const overlay = {
      multiSelect,
      marked: new Set(marked),
      steady: say?.right !== undefined,
      changed: this.#changedSlots(frame, forward),
      spaces: byPlace(this.#board ? targets : [], "space"),
      slots: byPlace(targets, "slot"),
    };
    const spin = forward && Boolean(frame.roll?.fresh);

    this.element.classList.toggle("rw-spun", spin);
    this.#clearNotes();
    this.#board?.show(frame.pieces, overlay);
    this.#spinner.show(frame.roll, spin);
    const leading = this.#board ? [] : leadingZones(frame);
    const others = frame.zones.filter((zone) => !leading.includes(zone));
    fill(this.#lead, ...drawZones(this.#stage, leading, overlay));
    fill(this.#zones, ...drawZones(this.#stage, others, overlay));
    this.#showCloseUp(others, frame.lines.length > 0 ? overlay : { ...overlay, changed: new Set() });
    fill(this.#notes, ...notes.map((note) => drawNote(this.#stage, note)));
    this.#byHand.hidden = !byHand;
    fill(this.#turn, emblem(this.#stage, frame.turn), nameOf(frame.turn));
    fill(this.#lines, ...drawLines(this.#stage, frame.lines));
    this.#showWords({ say, aside }, ask, frame.ending);
    this.#showActions(actions ?? (multiSelect ? [multiSelect.confirm] : []), ask, targets, overlay.spaces);
    this.#showBusy();

    // The control that was used has usually gone. Focus must not fall back to the top of the page.
    if (hadFocus && !focused?.matches(".rw-bar :enabled")) this.focus();
    if (hadFocus) this.scrollIntoView();
  }

  /** Remove all that the last frame drew. */
  clear() {
    const words = [this.#turn, this.#lines, this.#prompt, this.#refusal, this.#notes];
    for (const part of [...words, this.#lead, this.#zones, this.#closeUp, this.#actions]) fill(part);
    for (const choices of this.#list.querySelectorAll(".rw-actions")) fill(choices);
    this.#board?.show([], {});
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

  /** Move the keyboard's focus to the next thing to do. */
  focus() {
    const next =
      this.#actions.querySelector(".rw-primary:not([hidden]), [data-answer], [data-quiz]") ??
      this.element.querySelector("[data-answer]");
    /** @type {HTMLElement} */ (next ?? this.#panel).focus({ preventScroll: true });
  }

  /** Bring the board and the question on screen together. `gently` only moves the panel off the board. */
  scrollIntoView({ gently = false } = {}) {
    const panel = this.#panel.getBoundingClientRect();
    const board = (this.#board?.element ?? this.#lead).getBoundingClientRect();
    const covered = board.right > panel.left && board.bottom > panel.top;
    const cut = panel.top < 0 || board.top < 0 || Math.max(board.bottom, panel.bottom) > window.innerHeight;
    if (covered || (cut && !gently)) this.element.scrollIntoView({ block: "start" });
  }

  /**
   * Mark an answer as the suggested one.
   * @param {Candidate} candidate
   */
  suggest({ answer, label }, words = "") {
    this.#clearNotes();
    this.#board?.bringIntoView(answer);
    for (const node of this.element.querySelectorAll("[data-answer], [data-refused]")) {
      const its = node.getAttribute("data-answer") ?? node.getAttribute("data-refused");
      node.classList.toggle("rw-suggested", its === answer);
    }
    this.#prompt.append(
      html("p", { class: "rw-hint" }, words ? `${words} Tap “${label}”.` : `Hint: ${label}`),
    );
  }

  /**
   * For a move that is legal, but not the one that a lesson is after.
   * @param {string} words
   */
  nudge(words) {
    this.#clearNotes();
    this.#prompt.append(html("p", { class: "rw-hint" }, words));
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  /**
   * Say what went wrong, in the place where refusals go.
   * @param {string} heading
   * @param {Line[]} reasons
   */
  refuse(heading, reasons) {
    const explained = reasons.map((reason) =>
      html("p", {}, reason.text, " ", ruleLink(this.#stage, reason, { titled: true })),
    );
    fill(this.#refusal, html("p", { class: "rw-refusal-title" }, heading), ...explained);
    this.#panel.scrollIntoView({ block: "nearest" });
  }

  /**
   * Ignore answers for as long as the page is waiting for the next frame.
   * @param {boolean} waiting
   */
  setWaiting(waiting) {
    this.#waiting = waiting;
    this.#showBusy();
  }

  /** Ignore answers for the length of a double tap. */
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

  #showBusy() {
    setAttributes(this.element, { "data-busy": this.busy });
    for (const node of this.element.querySelectorAll("[data-answer], [data-refused], [data-roll]")) {
      setAttributes(node, { "aria-disabled": this.busy });
    }
  }

  /** @param {string | null} answer */
  #answer(answer) {
    if (this.busy) return;
    this.debounce();
    this.#onAnswer(answer);
  }

  /** @param {Refusal} refusal */
  #explain(refusal) {
    const { answer, label, reasons } = refusal;
    if (this.busy) return;
    for (const node of this.element.querySelectorAll("[data-refused]")) {
      node.classList.toggle("rw-denied", node.getAttribute("data-refused") === answer);
    }
    this.refuse(`Not allowed: ${label}`, reasons);
    this.onRefusal(refusal);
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

  /**
   * On a phone the zones are off screen, so those that are pointed at, or have just gained something, are repeated.
   * @param {Zone[]} zones
   * @param {{ marked: Set<string>, changed: Set<string> }} overlay
   */
  #showCloseUp(zones, { marked, changed }) {
    const pointedAt = zones.filter(
      ({ group, slots }) => marked.has(group) || slots.some(({ id }) => marked.has(id)),
    );
    const gained = zones.filter(
      (zone) => changed.size > 0 && tokensIn(zone) > (this.#tokens.get(zone.id) ?? Infinity),
    );
    // A hand that is face down gains nothing by being turned over.
    const faceUp = zones.filter(({ slots }) =>
      slots.some(({ count, faceDown }) => count === undefined && !faceDown),
    );
    this.#tokens = new Map(faceUp.map((zone) => [zone.id, tokensIn(zone)]));
    const shown = pointedAt.length || gained.length > MOST_CLOSE_UPS ? pointedAt : gained;
    const slots = new Set(
      zones.flatMap((zone) => zone.slots.map(({ id }) => id)).filter((id) => marked.has(id)),
    );
    fill(this.#closeUp, ...drawZones(this.#stage, shown, { marked: slots, changed }));
    this.#closeUp.classList.toggle("rw-pointed", pointedAt.length > 0);
  }

  #clearNotes() {
    fill(this.#refusal);
    this.#prompt.querySelector(".rw-hint")?.remove();
    for (const node of this.element.querySelectorAll(".rw-denied, .rw-suggested")) {
      node.classList.remove("rw-denied", "rw-suggested");
    }
  }

  /**
   * @param {Ask | null} ask
   * @param {string[]} featured
   * @returns {Target[]}
   */
  #targetsOf(ask, featured) {
    if (!ask) return [];
    const refused = ask.refusals.map((candidate) => ({
      candidate,
      legal: false,
      featured: featured.includes(candidate.answer),
      tap: () => this.#explain(candidate),
    }));
    return [
      ...refused.filter((target) => target.featured),
      ...ask.options.map((candidate) => ({
        candidate,
        legal: true,
        tap: () => this.#answer(candidate.answer),
      })),
      ...refused.filter((target) => !target.featured),
    ];
  }

  /**
   * @param {ShowOptions} options
   * @param {Ask | null} ask
   * @param {Frame["ending"]} ending
   */
  #showWords({ say, aside }, ask, ending) {
    const cited = (say?.rules ?? []).flatMap((rule, at) => [
      " ",
      ruleLink(this.#stage, { text: "", rule }, { bare: at > 0 }),
    ]);
    const lead = { class: "rw-say", "data-right": say?.right?.toString() };
    fill(
      this.#prompt,
      say?.text && html("p", lead, say.text, ...cited),
      aside && html("p", { class: "rw-aside" }, aside),
      ask && html("p", { class: "rw-prompt" }, ask.text),
      ending && html("p", { class: "rw-ending", "data-outcome": ending.outcome }, ending.text),
    );
  }

  /**
   * What can be tapped on the board goes in a folded list, to leave a phone's screen to the board.
   * @param {HTMLElement[]} actions
   * @param {Ask | null} ask
   * @param {Target[]} targets
   * @param {Map<string, Target>} spaces
   */
  #showActions(actions, ask, targets, spaces) {
    const onBoard = new Set(spaces.values());
    const listed = targets.filter(
      (target) => onBoard.has(target) || (!target.legal && !target.featured && target.candidate.slot),
    );
    // What is forbidden always comes last, also where a lesson asks for it to be tried.
    const shown = targets.filter((target) => !listed.includes(target)).sort((a, b) => +b.legal - +a.legal);
    /** @param {Target} target */
    const choice = (target) => {
      const { candidate } = target;
      const picture = iconOf(this.#stage, candidate) && emblem(this.#stage, candidate);
      return button(targetAttributes(target), target.tap, picture, nameOf(candidate));
    };
    const roll = { class: "rw-button rw-primary", "data-roll": true };
    fill(
      this.#actions,
      ...actions,
      ask?.kind === "roll" && button(roll, () => this.#answer(null), ask.button ?? "Roll"),
      ...shown.map(choice),
    );
    const list = fold("Choose from a list", html("div", { class: "rw-actions" }, ...listed.map(choice)));
    list.open = this.#list.querySelector("details")?.open ?? false;
    fill(this.#list, listed.length > 0 && list);
  }
}

/**
 * The first group. But if that is one player's, the first that all share and then the viewer's own.
 * @param {Frame} frame
 */
function leadingZones({ zones, seat }) {
  const groups = [...new Set(zones.map(({ group }) => group))].map((name) =>
    zones.filter(({ group }) => group === name),
  );
  const owners = groups.map(
    (group) => (group.every((zone) => zone.seat === group[0].seat) && group[0].seat) || "",
  );
  if (!owners[0]) return groups[0] ?? [];
  return ["", seat].flatMap((owner) => groups[owners.indexOf(owner)] ?? []);
}

/** @param {Zone} zone */
function tokensIn({ slots }) {
  return slots.filter(({ token, faceDown }) => token && !faceDown).length;
}

/**
 * @param {Stage} stage
 * @param {Line} note
 */
function drawNote(stage, note) {
  const title = stage.rules[note.rule ?? ""].title;
  return setAttributes(fold(`New rule: ${title}`, ...drawLines(stage, [note])), { class: "rw-fold rw-note" });
}

/**
 * What a tap on each space or slot means. An option wins over a refusal; between two options a tap
 * would be a guess, so those are left to their buttons.
 * @param {Target[]} targets
 * @param {"space" | "slot"} kind
 */
function byPlace(targets, kind) {
  /** @type {Map<string, Target>} */
  const places = new Map();
  for (const place of new Set(targets.flatMap(({ candidate }) => candidate[kind] ?? []))) {
    const here = targets.filter(({ candidate }) => candidate[kind] === place);
    const legal = here.filter((target) => target.legal);
    if (legal.length <= 1) places.set(place, legal[0] ?? here[0]);
  }
  return places;
}
