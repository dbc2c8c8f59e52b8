// One lesson, from frames that were computed at build time. The walkthrough of the first turn is one too.
"use strict";

/** @typedef {[step: number, moment: number]} Place */

class LessonView {
  /** @type {Place[]} The places visited so far, for undo. */
  #trail;
  /** A refusal or a verdict has ended the step with no move made, so Back returns to this same place. */
  #endedHere = false;
  #undo = tool("undo", "Back", () => this.#goBack());
  #hint = tool("hint", "Hint", () => this.#giveHint());
  #where = new WhereWeAre();
  #byHand = [
    html("p", {}, "This position was set out for the lesson."),
    html("span", { class: "rw-by-hand" }, "Example position"),
  ];
  #data;
  #progress;
  #quiz;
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
    const game = document.querySelector(".rw-names p");
    if (game) fill(game, this.#byHand[1], html("span", {}, game.textContent));
    fill(root, this.#table.element);
    this.#trail = this.#restoredTrail();
    this.#quiz = new Quiz(data.stage.name, data.id, data.steps, Boolean(history.state?.trail));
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
  #frame({ frame } = this.#moment) {
    return { ...frame, zones: unpackZones(this.#data, frame.zones) };
  }

  /** @param {boolean} forward */
  #show(forward) {
    const [step, moment, frame] = [this.#step, this.#moment, this.#frame()];
    const options = { say: { text: step.say, rules: step.rules }, marked: step.show, forward };
    const task = { aside: moment.say, featured: moment.refused, wanted: this.#wanted };
    this.#endedHere = false;
    for (const note of this.#byHand) note.hidden = !step.byHand;
    showProgress(Math.max(...this.#trail.map(([at]) => at)), this.#data.steps.length);
    this.#progress.reach(this.#data.id, this.#place[0]);
    history.replaceState({ trail: this.#trail }, "");
    this.#table.enableTool(this.#hint, frame.ask?.kind === "choose");
    if (step.quiz) this.#table.show(frame, { ...options, ...this.#question() });
    else if (frame.ask) this.#table.show(frame, { ...options, ...task });
    else if (this.#place[1] === 0) {
      const { actions, aside } = this.#onward();
      // Nobody is asked anything, and the words may be for another player than the one whose turn it is.
      const heading = `Step ${this.#place[0] + 1} of ${this.#data.steps.length}`;
      this.#table.show(frame, { ...options, heading, actions, aside: moment.say || aside });
    } else this.#finish(step.done || "Well done!", { forward });
    this.#table.enableTool(this.#undo, this.#trail.length > 1);
    // After a move, mark the phase in which it was made.
    const before = this.#trail.at(-2)?.[1] ?? 0;
    this.#where.mark(this.#place[1] && !frame.ask ? step.moments[before].frame.phase : frame.phase);
  }

  #question() {
    const [at] = this.#place;
    const answers = this.#quiz.answersTo(at);
    const labels = answers.map(({ label }) => label);
    return {
      aside: this.#quiz.wasMissed(at) ? "Here is another go at this one." : "",
      actions: answerButtons(labels, (index) => this.#judge(answers[index])),
    };
  }

  /**
   * The table goes on to what the question was about, if it was about what comes next.
   * @param {QuizAnswer} answer
   */
  #judge(answer) {
    const { moments, rules, show } = this.#step;
    const verdict = this.#quiz.answer(this.#place[0], answer);
    const { actions, aside } = this.#onward();
    this.#endedHere = true;
    this.#table.show(
      { ...this.#frame(moments.at(-1)), lines: [] },
      {
        say: { text: verdict.text, rules: [...verdict.rules, ...rules], right: answer.right },
        heading: "The answer",
        aside: verdict.more || aside,
        marked: show,
        steady: true,
        forward: moments.length > 1,
        actions,
      },
    );
    this.#table.debounce();
    this.#table.enableTool(this.#undo, true);
  }

  /**
   * @param {string} verdict
   * @param {Line[]} reasons
   */
  #endHere(verdict, reasons) {
    this.#endedHere = true;
    this.#finish(verdict, { reasons });
    this.#table.debounce();
    this.#table.enableTool(this.#undo, true);
  }

  /**
   * @param {string} words
   * @param {{ reasons?: Line[], forward?: boolean }} how
   */
  #finish(words, { reasons, forward = false }) {
    const frame = { ...this.#frame(), ask: null };
    const jumps = this.#moment.otherWay && !this.#isLast;
    const { actions, aside } = this.#onward();
    this.#table.enableTool(this.#hint, false);
    this.#table.show(reasons ? { ...frame, lines: reasons } : frame, {
      say: { text: words, rules: this.#step.rules },
      // By now it may be somebody else's turn, and the words may speak of either.
      heading: reasons ? undefined : "What happened",
      aside: jumps ? `That works too. ${this.#ownWay}` : aside,
      kept: this.#step.show,
      marked: reasons ? this.#step.show : [],
      steady: true,
      actions,
      forward,
    });
  }

  /** Names the first of the lesson's own answers in this step that the learner did not give. */
  get #ownWay() {
    const { moments } = this.#step;
    const visited = new Set(this.#trail.flatMap(([step, moment]) => (step === this.#place[0] ? moment : [])));
    const fork = moments.find(({ next }, at) => visited.has(at) && next[0] && !visited.has(next[0][1]));
    const own = fork?.frame.ask?.options.find(({ answer }) => answer === fork.next[0][0]);
    return own
      ? `We go on as if you had picked ${own.label}.`
      : "We go on from a slightly different position.";
  }

  get #isLast() {
    return this.#place[0] === this.#data.steps.length - 1;
  }

  /** The buttons that lead on, with the score at the end. Showing the last of them marks the lesson as done. */
  #onward() {
    const primary = { class: "rw-button rw-primary" };
    const allSeen = this.#trail.some(([step]) => step === this.#data.steps.length - 1);
    const next = this.#quiz.following(this.#place[0], allSeen);
    if (next !== null) return { actions: [button(primary, () => this.#goTo([next, 0]), "Next")], aside: "" };
    showProgress(1, 1);
    this.#progress.finish(this.#data.id);
    const actions = this.#data.onward.map(({ href, label }, index) =>
      html("a", { class: "rw-button", href, "data-onward": true, ...(index ? {} : primary) }, label),
    );
    const closing = this.#data.last ? "That is the end of the course!" : "";
    return { actions, aside: `${this.#quiz.score} ${closing}`.trim() };
  }
}

mount("rw-app", (root) => {
  const lesson = /** @type {Omit<LessonData, "stage">} */ (window.rulewrightData);
  new LessonView(root, { ...lesson, stage: window.rulewrightStage });
});
