// What the browser keeps for a game. Where storage is refused or full, everything goes on without it.
"use strict";

const STORED_FORMAT = 1;

/** @param {string} key */
function storedText(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/**
 * Returns whether it was stored.
 * @param {string} key
 * @param {string} text
 */
function storeText(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Null if the text is missing or damaged.
 * @param {string | null} text
 */
function parseStored(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/**
 * One key of localStorage, which holds JSON.
 * @template {object} Value
 */
class StoredValue {
  #key;
  /** @type {string | null} The text that this tab last read or wrote. */
  #seen = null;

  /**
   * @param {string} game
   * @param {string} what
   */
  constructor(game, what) {
    this.#key = `rulewright:${game}:${what}`;
  }

  /** Whether another tab has written since this one last read or wrote. */
  get changedElsewhere() {
    return storedText(this.#key) !== this.#seen;
  }

  /** @returns {Value | "unreadable" | null} It is unreadable if it is damaged, or from a later version. */
  read() {
    this.#seen = storedText(this.#key);
    const value = parseStored(this.#seen);
    return this.#seen === null || value?.format === STORED_FORMAT ? value : "unreadable";
  }

  /**
   * A value from a later version is not overwritten.
   * @param {Value} value
   */
  write(value) {
    if (parseStored(storedText(this.#key))?.format > STORED_FORMAT) return;
    const text = JSON.stringify({ format: STORED_FORMAT, ...value });
    if (storeText(this.#key, text)) this.#seen = text;
  }
}
