// The questions of one lesson: how each was answered, which must come back, and the score.
"use strict";

class Quiz {
  /** @type {StoredValue<SavedQuizzes>} */
  #stored;
  /** @type {SavedQuizzes["lessons"][string]} This page's own copy, which lasts where storage is refused. */
  #attempt;
  #lesson;
  #steps;

  /**
   * An attempt lasts until every question has been answered rightly, however often the page is reloaded or left.
   * @param {string} game
   * @param {string} lesson
   * @param {LessonStep[]} steps
   * @param {boolean} resumed The page has come back to the very place where it was, so even a finished one is kept.
   */
  constructor(game, lesson, steps, resumed) {
    this.#stored = new StoredValue(game, "quizzes");
    this.#lesson = lesson;
    this.#steps = steps;
    this.#attempt = { ...this.#all()[lesson] };
    if (!resumed && this.#open.length === 0) this.#attempt = {};
  }

  /**
   * A question that comes back has its answers in other places, so that the place cannot be learnt instead.
   * @param {number} step
   */
  answersTo(step) {
    const answers = this.#steps[step].quiz?.answers ?? [];
    const by = this.#result(step).misses % answers.length;
    return [...answers.slice(by), ...answers.slice(0, by)];
  }

  /** @param {number} step */
  wasMissed(step) {
    const { misses, right } = this.#result(step);
    return misses > 0 && !right;
  }

  /**
   * Note an answer, and give the verdict with its reasons.
   * @param {number} step
   * @param {QuizAnswer} given
   */
  answer(step, given) {
    const before = this.#result(step);
    if (!before.right) {
      this.#attempt[this.#key(step)] = { misses: before.misses + Number(!given.right), right: given.right };
      this.#stored.write({ lessons: { ...this.#all(), [this.#lesson]: this.#attempt } });
    }
    const told = (/** @type {Line[]} */ lines) => lines.map(({ text }) => text).join(" ");
    const rules = given.why.flatMap(({ rule }) => rule ?? []);
    if (given.right) return { text: `Right! ${told(given.why)}`, more: "", rules };
    const right = this.answersTo(step).find((each) => each.right) ?? given;
    const news = right.why.filter(({ text }) => !given.why.some((said) => text.endsWith(said.text)));
    return { text: `Not quite. ${told(given.why)}`, more: `Answer: “${right.label}”. ${told(news)}`, rules };
  }

  /**
   * The step after this one, or null at the end. After the last come the questions that are not yet right.
   * @param {number} step
   * @param {boolean} allSeen Whether the last step has been reached.
   */
  following(step, allSeen) {
    if (!allSeen) return step + 1;
    return this.#open.find((each) => each > step) ?? this.#open[0] ?? null;
  }

  /** Only first answers count. It is empty where there is too little to count. */
  get score() {
    const { length } = this.#questions;
    const firsts = this.#questions.filter((step) => this.#result(step).misses === 0).length;
    return length > 1 ? `You got ${firsts} of ${length} at the first try.` : "";
  }

  get #questions() {
    return this.#steps.flatMap(({ quiz }, step) => (quiz ? step : []));
  }

  get #open() {
    return this.#questions.filter((step) => !this.#result(step).right);
  }

  /** @param {number} step */
  #result(step) {
    const kept = this.#attempt[this.#key(step)];
    return {
      misses: Number.isInteger(kept?.misses) ? Math.max(kept.misses, 0) : 0,
      right: kept?.right === true,
    };
  }

  /**
   * It has the question's words, so that an answer never counts for another question after the game is rebuilt.
   * @param {number} step
   */
  #key(step) {
    return `${step} ${this.#steps[step].say}`;
  }

  #all() {
    const kept = this.#stored.read();
    return (kept !== "unreadable" && kept?.lessons) || {};
  }
}
