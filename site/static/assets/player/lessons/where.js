// "Where we are": the diagram of a turn, over the game, with the present phase pointed out.
"use strict";

class WhereWeAre {
  #diagrams = [...document.querySelectorAll(".rw-where")];
  /** @type {Element | undefined} */
  #here;
  tool = setAttributes(
    tool("where", "Where", () => this.#open()),
    { "aria-label": "Where we are", hidden: this.#diagrams.length === 0 },
  );

  /** @param {string} phase */
  mark(phase) {
    this.#here?.classList.remove("rw-here");
    this.#here = this.#diagrams.flatMap((each) => [...each.getElementsByClassName(`rw-phase-${phase}`)])[0];
    this.#here?.classList.add("rw-here");
    this.tool.disabled = !this.#here;
  }

  #open() {
    const diagram = this.#here?.closest(".rw-where");
    openSheet(`Where we are: ${diagram?.getAttribute("data-title")}`, diagram);
    this.#here?.scrollIntoView({ block: "center", inline: "center" });
  }
}
