// Shows a glossary term's definition when it is tapped in the text of a rule.
"use strict";

class GlossaryNotes {
  #note = html("div", { class: "rw-definition", role: "status" });
  /** @type {HTMLElement | null} */
  #openButton = null;
  #terms;
  #pattern;

  /** @param {GlossaryTerm[]} terms */
  constructor(terms) {
    // Longest first, so that "Lock Box mat" wins over "mat".
    this.#terms = [...terms].sort((one, other) => other.term.length - one.term.length);
    const forms = this.#terms.map(({ term }) => {
      const literal = term.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replaceAll(" ", "\\s+");
      return `(${literal.replace(/y$/, "(?:y|ies)")}(?:e?s)?)`;
    });
    this.#pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${forms.join("|")})(?![\\p{L}\\p{N}])`, "giu");
    document.addEventListener("keydown", ({ key }) => key === "Escape" && this.#close());
  }

  /**
   * Mark the first use of each term in one wording.
   * @param {Element} wording
   */
  mark(wording) {
    if (this.#terms.length === 0) return;
    const walker = document.createTreeWalker(wording, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(/** @type {Text} */ (walker.currentNode));
    const marked = new Set();
    for (const text of texts.filter(({ parentElement }) => !parentElement?.closest("a, code, .rw-tag"))) {
      const parts = [];
      let end = 0;
      for (const found of text.data.matchAll(this.#pattern)) {
        const term = this.#terms[found.slice(1).findIndex(Boolean)];
        if (marked.has(term)) continue;
        marked.add(term);
        parts.push(text.data.slice(end, found.index), this.#termButton(term, found[0], wording));
        end = found.index + found[0].length;
      }
      if (end > 0) text.replaceWith(...parts, text.data.slice(end));
    }
  }

  /**
   * @param {GlossaryTerm} term
   * @param {string} words
   * @param {Element} wording
   */
  #termButton(term, words, wording) {
    const toggle = () => {
      const wasOpen = this.#openButton === termButton;
      // Closing a note further up must not pull this word from under the finger.
      const { top } = termButton.getBoundingClientRect();
      this.#close();
      window.scrollBy(0, termButton.getBoundingClientRect().top - top);
      if (wasOpen) return;
      this.#openButton = setAttributes(termButton, { "aria-expanded": "true" });
      wording.append(fill(this.#note));
      // A live region is read only if it is filled after it has appeared.
      requestAnimationFrame(() => fill(this.#note, ...definitionOf(term)));
    };
    const termButton = button({ class: "rw-term", "aria-expanded": "false" }, toggle, words);
    return termButton;
  }

  #close() {
    this.#openButton?.setAttribute("aria-expanded", "false");
    this.#openButton = null;
    this.#note.remove();
  }
}

/** @param {GlossaryTerm} term */
function definitionOf({ term, text }) {
  return [html("strong", {}, `${term}.`), " ", text];
}
