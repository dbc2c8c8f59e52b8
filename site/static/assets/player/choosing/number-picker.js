// Picks one of many numbers, and says which are allowed and why the others are not.
"use strict";

class NumberPicker {
  #input = html("input", {
    type: "number",
    inputmode: "numeric",
    "aria-label": "Number",
    "data-number": true,
  });
  #slider = html("input", { type: "range", min: 0, "aria-label": "Number, by sliding" });
  #note = html("p", { class: "rw-range", "aria-live": "polite" });
  /** Holds the button that confirms. */
  confirm = html("span", { class: "rw-confirm" });
  /** @type {Map<number, Move>} In rising order. */
  #moves;
  #numbers;
  #drawButton;

  /**
   * @param {Move[]} moves
   * @param {(move: Move | undefined) => HTMLElement} drawButton
   * @param {number} [start]
   */
  constructor(moves, drawButton, start) {
    const numbered = moves.map((move) => /** @type {const} */ ([move.part.number ?? 0, move]));
    this.#moves = new Map(numbered.sort(([a], [b]) => a - b));
    this.#numbers = [...this.#moves.keys()];
    this.#drawButton = drawButton;
    this.#slider.max = String(this.#numbers.length - 1);
    this.#slider.addEventListener("input", () => this.#set(this.#numbers[this.#slider.valueAsNumber]));
    this.#input.addEventListener("input", () => this.#show());
    this.#input.addEventListener("keydown", ({ key }) => {
      if (key === "Enter") this.confirm.querySelector("button")?.click();
    });
    /** @type {(sign: string, label: string, by: number) => HTMLElement} */
    const step = (sign, label, by) =>
      button({ class: "rw-button rw-step", "aria-label": label }, () => this.#step(by), sign);
    const row = html("div", {}, step("−", "Less", -1), this.#input, step("+", "More", 1), this.#slider);
    this.element = html("div", { class: "rw-number-picker" }, row, this.#note);
    this.#set(start ?? this.#allowed[0] ?? this.#numbers[0]);
  }

  get #allowed() {
    return this.#numbers.filter((number) => this.#moves.get(number)?.target.legal);
  }

  /** @param {number} by */
  #step(by) {
    const at = Math.min(Math.max(this.#slider.valueAsNumber + by, 0), this.#numbers.length - 1);
    this.#set(this.#numbers[at]);
  }

  /** @param {number} number */
  #set(number) {
    this.#input.valueAsNumber = number;
    this.#show();
  }

  #show() {
    const number = this.#input.valueAsNumber;
    const move = this.#moves.get(number);
    if (move) this.#slider.valueAsNumber = this.#numbers.indexOf(number);
    this.#slider.setAttribute("aria-valuetext", this.#input.value);
    const refused = move && !move.target.legal && /** @type {Refusal} */ (move.target.candidate);
    fill(this.#note, this.#range(), refused && ` ${refused.reasons.map(({ text }) => text).join(" ")}`);
    this.#note.classList.toggle("rw-out-of-range", !move?.target.legal);
    fill(this.confirm, this.#drawButton(move));
  }

  #range() {
    const allowed = this.#allowed;
    if (allowed.length < 2)
      return allowed.length ? `Only ${allowed[0]} is allowed.` : "No number is allowed.";
    const [least, most] = [allowed[0], allowed[allowed.length - 1]];
    return `${most - least < allowed.length ? "From" : "Some numbers from"} ${least} to ${most}.`;
  }
}
