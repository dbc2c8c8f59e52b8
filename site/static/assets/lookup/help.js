// The help page: it shows the lines that are for this table's choices, and keeps those and the ticks.
"use strict";

class TableHelp {
  /** @type {StoredValue<SavedTable>} */
  #stored = new StoredValue(lookupData.name, "help");
  #choices = [...document.querySelectorAll("input")].filter((input) => input.closest("#rw-choices"));
  #ticks = [...document.querySelectorAll("input")].filter((input) => input.closest("#rw-checklist"));
  #checklist = document.querySelector("details#rw-checklist");

  constructor() {
    this.#restore();
    // People who come back in the middle of a game want the turn, and not the set-up.
    if (this.#show()) this.#checklist?.removeAttribute("open");
    for (const input of [...this.#choices, ...this.#ticks])
      input.addEventListener("change", () => this.#set([input], input.checked));
    this.#checklist?.querySelector("button")?.addEventListener("click", () => this.#set(this.#ticks, false));
  }

  get #chosen() {
    const picked = this.#choices.filter(({ checked }) => checked);
    const valuesOf = (/** @type {string} */ name) =>
      picked.flatMap((each) => (each.name === name ? each.value : []));
    return new Map(picked.map(({ name }) => [name, valuesOf(name)]));
  }

  /** Returns whether the set-up is all done. */
  #show() {
    const chosen = this.#chosen;
    keepToChoices(chosen);
    for (const holder of document.querySelectorAll("[data-holder]")) {
      holder.toggleAttribute("hidden", !holder.querySelector("li:not([hidden])"));
    }
    for (const note of document.querySelectorAll("[data-choice]")) {
      fill(
        note,
        oneEachNote(chosen.get(note.getAttribute("data-choice") ?? "")?.length ?? 0, chosen.get("players")),
      );
    }
    const wanted = this.#ticks.filter((tick) => !tick.closest("[hidden]"));
    const done = wanted.filter(({ checked }) => checked).length;
    const status = this.#checklist?.querySelector("[role=status]");
    if (status)
      fill(
        status,
        done === wanted.length ? "✓ All set. Enjoy the game!" : `${done} of ${wanted.length} done`,
      );
    return done === wanted.length;
  }

  /**
   * Make one change, on top of whatever another tab has saved.
   * @param {HTMLInputElement[]} inputs
   * @param {boolean} checked
   */
  #set(inputs, checked) {
    if (this.#stored.changedElsewhere) this.#restore();
    for (const input of inputs) input.checked = checked;
    this.#show();
    const ticked = this.#ticks.filter(({ checked }) => checked).map(({ value }) => value);
    this.#stored.write({ chosen: Object.fromEntries(this.#chosen), ticked });
  }

  /** Whatever is damaged, or from another release, is passed over. */
  #restore() {
    const saved = this.#stored.read();
    if (!saved || saved === "unreadable") return;
    const has = (/** @type {unknown} */ list, /** @type {string} */ value) =>
      Array.isArray(list) && list.includes(value);
    for (const input of this.#choices) input.checked = input.defaultChecked;
    for (const input of this.#choices) input.checked ||= has(saved.chosen?.[input.name], input.value);
    for (const tick of this.#ticks) tick.checked = has(saved.ticked, tick.value);
  }
}

/**
 * @param {number} picked
 * @param {string[] | undefined} players
 */
function oneEachNote(picked, players) {
  const missing = Number(players?.[0] ?? picked) - picked;
  if (picked === 0) return "Pick one for each player, and this page keeps to those.";
  if (missing === 0) return "✓ One each.";
  return missing > 0 ? `Pick ${missing} more.` : `That is ${-missing} too many for ${players?.[0]} players.`;
}

new TableHelp();
