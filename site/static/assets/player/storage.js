// What the browser keeps for a game. Where storage is refused or full, everything goes on without it.
"use strict";

const STORED_FORMAT = 1;

/** @template {object} Kept */
class Shelf {
  #key;

  /**
   * @param {string} game
   * @param {string} what
   */
  constructor(game, what) {
    this.#key = `rulewright:${game}:${what}`;
  }

  /** @returns {Kept | "unreadable" | null} It is unreadable if it is damaged, or from a later version. */
  read() {
    try {
      const text = localStorage.getItem(this.#key);
      const kept = text === null ? null : JSON.parse(text);
      return text === null || kept?.format === STORED_FORMAT ? kept : "unreadable";
    } catch (error) {
      return error instanceof SyntaxError ? "unreadable" : null;
    }
  }

  /** @param {Kept} kept */
  write(kept) {
    try {
      localStorage.setItem(this.#key, JSON.stringify({ format: STORED_FORMAT, ...kept }));
    } catch {
      // Only the reload is lost.
    }
  }
}
