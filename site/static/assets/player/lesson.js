// One lesson, from frames that were computed at build time. The walkthrough of the first turn is one too.
"use strict";

/** @typedef {[step: number, moment: number]} Place */

class LessonView {
  /** @type {Place[]} The places visited so far, for undo. */
  #trail;
  /** @type {Map<number, boolean>} For each question of a quiz, whether the first answer was right. */
  #quizResults = new Map();
  #undo = button({}, () => this.#goBack(), "Back");
  #hint = button({}, () => this.#giveHint(), "Hint");
  #meter = html("progress", { class: "rw-meter", "aria-label": "How far you are through this lesson" });
  #data;
  #progress;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {LessonData} data
   */
  constructor(root, data) {
    this.#data = data;
    this.#progress = new Progress(data.stage.name);
    this.#table = new TableView(data.stage, (answer) => this.#answer(answer ?? ""), [this.#undo, this.#hint]);
    this.#table.onRefusal = (refusal) => this.#refused(refusal);
    this.#meter.max = data.steps.length;
    fill(root, this.#meter, this.#table.element);
    this.#trail = this.#restoredTrail();
    this.#show(false);
    this.#table.scrollIntoView({ gently: true });
  }

  get #place() {
    return this.#trail[this.#trail.length - 1];
  }

  get #step() {
    return this.#data.steps[this.#place[0]];
  }

  get #moment() {
    return this.#step.moments[this.#place[1]];
  }

  /**
   * Somebody who follows a link to a rule comes back to the same move. A later visit resumes at the same step.
   * @returns {Place[]}
   */
  #restoredTrail() {
    const { steps, id } = this.#data;
    const trail = history.state?.trail;
    if (Array.isArray(trail) && trail.every(([step, moment]) => steps[step]?.moments[moment])) return trail;
    const reached = Math.min(this.#progress.of(id).step, steps.length - 1);
    return steps.slice(0, reached + 1).map((_, step) => [step, 0]);
  }

  /** @param {Place} place */
  #goTo(place) {
    this.#trail.push(place);
    this.#show(true);
  }

  #goBack() {
    this.#trail.pop();
    this.#show(false);
  }

  /** @param {string} answer */
  #answer(answer) {
    const next = new Map(this.#moment.next).get(answer);
    if (next !== undefined) return this.#goTo([this.#place[0], next]);
    this.#table.nudge(`That is allowed, but try something else. ${this.#step.hint}`);
  }

  /** @param {Refusal} refusal */
  #refused({ answer, reasons }) {
    if (this.#moment.refused.includes(answer)) this.#finish(this.#step.done || "Well spotted!", { reasons });
  }

  #giveHint() {
    const { frame, next, refused } = this.#moment;
    const wanted = next[0]?.[0] ?? refused.find((name) => this.#step.show.includes(name)) ?? refused[0];
    const candidates = [...(frame.ask?.options ?? []), ...(frame.ask?.refusals ?? [])];
    const candidate = candidates.find(({ answer }) => answer === wanted);
    if (candidate) this.#table.suggest(candidate, this.#step.hint);
  }

  /** @returns {Frame} */
  #frame() {
    const { frame } = this.#moment;
    return { ...frame, zones: frame.zones.map((number) => this.#data.zones[number]) };
  }

  /** @param {boolean} forward */
  #show(forward) {
    const [step, moment, frame] = [this.#step, this.#moment, this.#frame()];
    const say = { text: step.say, rules: step.rules };
    const options = { say, marked: step.show, forward, byHand: step.byHand };
    this.#meter.value = this.#place[0];
    this.#progress.reach(this.#data.id, this.#place[0]);
    history.replaceState({ trail: this.#trail }, "");
    this.#table.enableTool(this.#hint, frame.ask?.kind === "choose");
    if (step.quiz) this.#table.show(frame, { ...options, ...this.#question(step.quiz) });
    else if (frame.ask) this.#table.show(frame, { ...options, aside: moment.say, featured: moment.refused });
    else if (this.#place[1] === 0) this.#table.show(frame, { ...options, actions: this.#onward() });
    else this.#finish(step.done || "Well done!", { forward });
    this.#table.enableTool(this.#undo, this.#trail.length > 1);
    // After a move, mark the phase in which it was made.
    const before = this.#trail.at(-2)?.[1] ?? 0;
    markPhase(this.#place[1] && !frame.ask ? step.moments[before].frame.phase : frame.phase);
  }

  /** @param {NonNullable<LessonStep["quiz"]>} quiz */
  #question({ label, allowed, reasons }) {
    const reply = (/** @type {boolean} */ yes) => {
      const right = yes === allowed;
      if (!this.#quizResults.has(this.#place[0])) this.#quizResults.set(this.#place[0], right);
      const score = [...this.#quizResults.values()].filter(Boolean).length;
      const total = this.#isLast ? ` You got ${score} of ${this.#quizResults.size}.` : "";
      const verdict = `${right ? "Right!" : "Not quite."} ${allowed ? "That is allowed." : "That is not allowed."}`;
      this.#table.debounce();
      this.#finish(verdict + total, { reasons, right });
    };
    const choice = (/** @type {string} */ name) =>
      button({ "data-quiz": name }, () => this.#table.busy || reply(name === "Yes"), name);
    return {
      say: { text: `${this.#step.say} Is “${label}” allowed?` },
      actions: ["Yes", "No"].map(choice),
    };
  }

  /**
   * @param {string} praise
   * @param {{ reasons?: Line[], forward?: boolean, right?: boolean }} how
   */
  #finish(praise, { reasons, forward = false, right = true }) {
    const frame = { ...this.#frame(), ask: null };
    const jumps = this.#moment.otherWay && !this.#isLast;
    this.#table.enableTool(this.#hint, false);
    this.#table.show(reasons ? { ...frame, lines: reasons } : frame, {
      say: { text: praise, right },
      aside: jumps ? "That works too. The lesson goes on from another way to do it." : "",
      marked: this.#step.quiz || !this.#data.stage.board ? this.#step.show : [],
      byHand: this.#step.byHand,
      actions: this.#onward(),
      forward,
    });
  }

  get #isLast() {
    return this.#place[0] === this.#data.steps.length - 1;
  }

  /** The buttons that lead on. Showing those of the last step marks the lesson as done. */
  #onward() {
    const primary = { class: "rw-button rw-primary" };
    if (this.#isLast) {
      this.#meter.value = this.#data.steps.length;
      this.#progress.finish(this.#data.id);
      return this.#data.onward.map(({ href, label }, index) =>
        html("a", { class: "rw-button", href, "data-onward": true, ...(index ? {} : primary) }, label),
      );
    }
    const next = () => {
      this.#table.debounce();
      this.#goTo([this.#place[0] + 1, 0]);
    };
    return [button(primary, next, "Next")];
  }
}

/**
 * Show the diagram that has this phase, if the page has any, and point the phase out.
 * @param {string} phase
 */
function markPhase(phase) {
  for (const node of document.querySelectorAll(".rw-here")) node.classList.remove("rw-here");
  for (const where of document.querySelectorAll(".rw-where")) {
    const node = where.getElementsByClassName(`rw-phase-${phase}`)[0];
    where.toggleAttribute("hidden", !node);
    const scroller = node?.closest(".rw-diagram");
    if (!node || !scroller) continue;
    node.classList.add("rw-here");
    const [inner, outer] = [node.getBoundingClientRect(), scroller.getBoundingClientRect()];
    scroller.scrollBy(
      inner.x - outer.x - (outer.width - inner.width) / 2,
      inner.y - outer.y - outer.height / 2,
    );
  }
}

dropSiteSearch();
mount("rw-app", (root) => {
  const lesson = /** @type {Omit<LessonData, "stage">} */ (window.rulewrightData);
  new LessonView(root, { ...lesson, stage: window.rulewrightStage });
});
