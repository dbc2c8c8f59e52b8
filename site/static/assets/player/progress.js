// How far somebody has got in each lesson of a game.
"use strict";

class Progress {
  /** @type {Shelf<SavedProgress>} */
  #shelf;

  /** @param {string} game */
  constructor(game) {
    this.#shelf = new Shelf(game, "lessons");
  }

  /** @param {string} lesson */
  of(lesson) {
    const kept = this.#all()[lesson];
    return { step: Number.isInteger(kept?.step) ? Math.max(kept.step, 0) : 0, done: kept?.done === true };
  }

  /**
   * A lesson once done stays done, however often it is taken again.
   * @param {string} lesson
   * @param {number} step
   */
  note(lesson, step, done = false) {
    const lessons = { ...this.#all(), [lesson]: { step, done: done || this.of(lesson).done } };
    this.#shelf.write({ lessons });
  }

  /** Read afresh each time, since another tab may have got further. */
  #all() {
    const kept = this.#shelf.read();
    return (kept !== "unreadable" && kept?.lessons) || {};
  }
}
