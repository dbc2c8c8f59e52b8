// One lesson, from frames that were computed at build time. The walkthrough of the first turn is one too.
"use strict";

/** @typedef {[step: number, moment: number]} Place */

class LessonView {
  /** @type {Place[]} The places visited so far, for undo. */
  #trail;
  /** A refusal or a verdict has ended the step with no move made, so Back returns to this same place. */
  #endedHere = false;
  /** @type {Map<number, boolean>} For each question of a quiz, whether the first answer was right. */
  #quizResults = new Map();
  #undo = tool("undo", "Back", () => this.#goBack());
  #hint = tool("hint", "Hint", () => this.#giveHint());
  #where = new WhereWeAre();
  #byHand = [html("p", {}, "This position was set out for the lesson."), html("span", {}, " · set position")];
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
    const tools = [this.#where.tool, this.#undo, this.#hint];
    this.#table = new TableView(data.stage, (answer) => this.#answer(answer ?? ""), tools);
    this.#table.onRefusal = (refusal) => this.#refused(refusal);
    addToMenu(this.#byHand[0]);
    document.querySelector(".rw-names p")?.append(this.#byHand[1]);
    fill(root, this.#table.element);
    this.#trail = this.#restoredTrail();
    this.#show(false);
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
   * Somebody who reloads, or follows a link, comes back to the same move. A later visit resumes at the same step.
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
    if (!this.#endedHere) this.#trail.pop();
    this.#show(false);
  }

  /** @param {string} answer */
  #answer(answer) {
    const next = new Map(this.#moment.next).get(answer);
    if (next !== undefined) return this.#goTo([this.#place[0], next]);
    // Start the answer afresh, in case it was made of several taps.
    this.#show(false);
    this.#table.nudge(`That is allowed, but try something else. ${this.#step.hint}`);
  }

  /** @param {Refusal} refusal */
  #refused({ answer, reasons }) {
    if (this.#moment.refused.includes(answer)) this.#endHere(this.#step.done || "Well spotted!", reasons);
  }

  /** The lesson's own answer. */
  get #wanted() {
    const { next, refused } = this.#moment;
    return next[0]?.[0] ?? refused.find((name) => this.#step.show.includes(name)) ?? refused[0];
  }

  #giveHint() {
    this.#table.suggest(this.#wanted, this.#step.hint);
  }

  /** @returns {Frame} */
  #frame() {
    const { frame } = this.#moment;
    return { ...frame, zones: frame.zones.map((number) => this.#data.zones[number]) };
  }

  /** @param {boolean} forward */
  #show(forward) {
    const [step, moment, frame] = [this.#step, this.#moment, this.#frame()];
    const options = { say: { text: step.say, rules: step.rules }, marked: step.show, forward };
    const task = { aside: moment.say, featured: moment.refused, wanted: this.#wanted };
    this.#endedHere = false;
    for (const note of this.#byHand) note.hidden = !step.byHand;
    showProgress(this.#place[0], this.#data.steps.length);
    this.#progress.reach(this.#data.id, this.#place[0]);
    history.replaceState({ trail: this.#trail }, "");
    this.#table.enableTool(this.#hint, frame.ask?.kind === "choose");
    if (step.quiz) this.#table.show(frame, { ...options, ...this.#question(step.quiz) });
    else if (frame.ask) this.#table.show(frame, { ...options, ...task });
    else if (this.#place[1] === 0) this.#table.show(frame, { ...options, actions: this.#onward() });
    else this.#finish(step.done || "Well done!", { forward });
    this.#table.enableTool(this.#undo, this.#trail.length > 1);
    // After a move, mark the phase in which it was made.
    const before = this.#trail.at(-2)?.[1] ?? 0;
    this.#where.mark(this.#place[1] && !frame.ask ? step.moments[before].frame.phase : frame.phase);
  }

  /** @param {NonNullable<LessonStep["quiz"]>} quiz */
  #question({ label, allowed, reasons }) {
    const reply = (/** @type {boolean} */ yes) => {
      const right = yes === allowed;
      if (!this.#quizResults.has(this.#place[0])) this.#quizResults.set(this.#place[0], right);
      const score = [...this.#quizResults.values()].filter(Boolean).length;
      const total = this.#isLast ? ` You got ${score} of ${this.#quizResults.size}.` : "";
      const verdict = `${right ? "Right!" : "Not quite."} ${allowed ? "That is allowed." : "That is not allowed."}`;
      this.#endHere(verdict + total, reasons, right);
    };
    return {
      say: { text: `${this.#step.say} Is “${label}” allowed?` },
      actions: answerButtons(["Yes", "No"], (index) => reply(index === 0)),
    };
  }

  /**
   * @param {string} verdict
   * @param {Line[]} reasons
   * @param {boolean} [right]
   */
  #endHere(verdict, reasons, right) {
    this.#endedHere = true;
    this.#finish(verdict, { reasons, right });
    this.#table.debounce();
    this.#table.enableTool(this.#undo, true);
  }

  /**
   * @param {string} words
   * @param {{ reasons?: Line[], forward?: boolean, right?: boolean }} how
   */
  #finish(words, { reasons, forward = false, right }) {
    const frame = { ...this.#frame(), ask: null };
    const jumps = this.#moment.otherWay && !this.#isLast;
    this.#table.enableTool(this.#hint, false);
    this.#table.show(reasons ? { ...frame, lines: reasons } : frame, {
      say: { text: words, rules: this.#step.rules, right },
      // By now it may be somebody else's turn, and the words may speak of either.
      heading: reasons ? undefined : "What happened",
      aside: jumps ? "That works too. The lesson goes on from another way to do it." : "",
      marked: reasons ? this.#step.show : [],
      actions: this.#onward(),
      steady: true,
      forward,
    });
  }

  get #isLast() {
    return this.#place[0] === this.#data.steps.length - 1;
  }

  /** The buttons that lead on. Showing those of the last step marks the lesson as done. */
  #onward() {
    const primary = { class: "rw-button rw-primary" };
    if (!this.#isLast) return [button(primary, () => this.#goTo([this.#place[0] + 1, 0]), "Next")];
    showProgress(1, 1);
    this.#progress.finish(this.#data.id);
    return this.#data.onward.map(({ href, label }, index) =>
      html("a", { class: "rw-button", href, "data-onward": true, ...(index ? {} : primary) }, label),
    );
  }
}

mount("rw-app", (root) => {
  const lesson = /** @type {Omit<LessonData, "stage">} */ (window.rulewrightData);
  new LessonView(root, { ...lesson, stage: window.rulewrightStage });
});
