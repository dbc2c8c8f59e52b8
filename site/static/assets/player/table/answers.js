// From a question to its answer: which spaces and slots can be tapped, and the buttons for the rest.
"use strict";

class Chooser {
  controls = html("div", { class: "rw-actions" });
  list = fold("Choose from a list");
  /** @type {Overlay} */
  overlay = {};
  /** @type {Target[]} */
  #targets;
  #onChange;

  /**
   * @param {Stage} stage
   * @param {Ask} ask
   * @param {{ featured: string[], isBusy(): boolean, onAnswer(answer: string | null): void,
   *   onRefusal(refusal: Refusal): void, onChange(): void }} page
   */
  constructor(stage, ask, { featured, onAnswer, onRefusal, onChange }) {
    this.#onChange = onChange;
    const targets = [
      ...ask.options.map((candidate) => ({ candidate, legal: true, tap: () => onAnswer(candidate.answer) })),
      ...ask.refusals.map((candidate) => ({
        candidate,
        legal: false,
        featured: featured.includes(candidate.answer),
        tap: () => onRefusal(candidate),
      })),
    ];
    this.#targets = targets;
    const multiSelect = ask.picks && new MultiSelect(ask.picks, targets);
    const [spaces, slots] = [byPlace(stage.board ? targets : [], "space"), byPlace(targets, "slot")];
    this.overlay = { spaces, slots, multiSelect };
    const onTable = new Set([...spaces.values(), ...slots.values()]);
    /** @param {Target} target */
    const choice = (target) => {
      const picture = iconOf(stage, target.candidate) && emblem(stage, target.candidate);
      return button(targetAttributes(target), target.tap, picture, nameOf(target.candidate));
    };
    const roll = { class: "rw-button rw-primary", "data-roll": true };
    fill(
      this.controls,
      multiSelect?.confirm,
      ask.kind === "roll" && button(roll, () => onAnswer(null), ask.button ?? "Roll"),
      ...targets.filter((target) => !onTable.has(target)).map(choice),
    );
    const listed = html("div", { class: "rw-actions" }, ...[...onTable].map(choice));
    this.list.append(listed);
    this.list.hidden = onTable.size === 0;
  }

  /** @param {string} answer */
  suggest(answer) {
    this.#onChange();
    for (const node of document.querySelectorAll("[data-answer], [data-refused]")) {
      const its = (node.getAttribute("data-answer") ?? node.getAttribute("data-refused")) === answer;
      node.classList.toggle("rw-suggested", its);
      node.toggleAttribute("data-suggested", its);
    }
    return this.#targets.find(({ candidate }) => candidate.answer === answer)?.candidate.label;
  }
}

/**
 * What a tap on each space or slot means. An option wins over a refusal; between two options a tap
 * would be a guess, so those are left to their buttons.
 * @param {Target[]} targets
 * @param {"space" | "slot"} kind
 */
function byPlace(targets, kind) {
  /** @type {Map<string, Target>} */
  const places = new Map();
  for (const place of new Set(targets.flatMap(({ candidate }) => candidate[kind] ?? []))) {
    const here = targets.filter(({ candidate }) => candidate[kind] === place);
    const legal = here.filter((target) => target.legal);
    if (legal.length <= 1) places.set(place, legal[0] ?? here[0]);
  }
  return places;
}
