// An answer that can be several things: each is tapped on the table, and then one button gives them all.
"use strict";

class MultiSelect {
  /** @type {Set<string>} */
  #slots = new Set();
  #things;
  #targets;
  /** There once something is picked. */
  confirm = button({ class: "rw-button rw-primary", "data-picked": true, hidden: true }, () =>
    this.#target?.tap(),
  );

  /**
   * @param {Record<string, string>} things By slot, the name of what can be picked there.
   * @param {Target[]} targets
   */
  constructor(things, targets) {
    this.#things = new Map(Object.entries(things));
    this.#targets = targets;
  }

  /** @param {string} slot */
  has(slot) {
    return this.#things.has(slot);
  }

  /**
   * @param {string} slot
   * @param {HTMLElement} node
   */
  toggle(slot, node) {
    if (!this.#slots.delete(slot)) this.#slots.add(slot);
    node.setAttribute("aria-pressed", String(this.#slots.has(slot)));
    const target = this.#target;
    this.confirm.hidden = this.#slots.size === 0;
    this.confirm.toggleAttribute("disabled", !target);
    fill(this.confirm, target ? `Choose ${nameOf(target.candidate)}` : "Pick more, or fewer");
  }

  /** The answer that has just the things that are picked. */
  get #target() {
    const picked = [...this.#slots].map((slot) => this.#things.get(slot)).sort();
    return this.#targets.find(({ candidate }) => candidate.answer.split(",").sort().join() === picked.join());
  }
}
