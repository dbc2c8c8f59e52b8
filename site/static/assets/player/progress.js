// How far somebody has got in each lesson of a game.
"use strict";

class Progress {
  /** @type {StoredValue<SavedProgress>} */
  #stored;

  /** @param {string} game */
  constructor(game) {
    this.#stored = new StoredValue(game, "lessons");
  }

  /** @param {string} lesson */
  of(lesson) {
    const kept = this.#all()[lesson];
    return { step: Number.isInteger(kept?.step) ? Math.max(kept.step, 0) : 0, done: kept?.done === true };
  }

  /**
   * The furthest step is kept, since another tab may have got further.
   * @param {string} lesson
   * @param {number} step
   */
  reach(lesson, step, done = false) {
    const kept = this.of(lesson);
    this.#write(lesson, { step: Math.max(step, kept.step), done: done || kept.done });
  }

  /**
   * The lesson starts afresh next time, and stays done however often it is taken again.
   * @param {string} lesson
   */
  finish(lesson) {
    this.#write(lesson, { step: 0, done: true });
  }

  /**
   * @param {string} lesson
   * @param {SavedProgress["lessons"][string]} state
   */
  #write(lesson, state) {
    this.#stored.write({ lessons: { ...this.#all(), [lesson]: state } });
  }

  /** Read afresh each time, since another tab may have got further. */
  #all() {
    const kept = this.#stored.read();
    return (kept !== "unreadable" && kept?.lessons) || {};
  }
}
