// Narrows the rules page to what one types. It reads the page itself, so it also works from disk.
"use strict";

/**
 * Words without case or accents. A number such as 3.2 stays whole, so a rule can be found by it.
 * @param {string} text
 */
function wordsOf(text) {
  const plain = text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  return plain.match(/\d+(?:\.\d+)+|[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * Joined by spaces, since `textContent` would run a rule's number into its title.
 * @param {Node} node
 * @returns {string}
 */
function spacedText(node) {
  return node instanceof Text ? node.data : [...node.childNodes].map(spacedText).join(" ");
}

class RuleFilter {
  #input = html("input", { type: "search", placeholder: "Find a rule", "aria-label": "Find a rule" });
  #count = html("p", { role: "status" });
  #rules = [...document.querySelectorAll(".rw-rule")].map((node) => ({
    node,
    words: wordsOf(spacedText(node)),
  }));
  #root;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = fill(root, this.#input, this.#count);
    this.#input.addEventListener("input", () => this.#apply());
    // A click is seen before the browser scrolls, even when the address does not change.
    document.addEventListener("click", ({ target }) => {
      const link = target instanceof Element && target.closest("a");
      if (link && link.pathname === location.pathname) this.#uncover(link.hash);
    });
    window.addEventListener("hashchange", () => this.#uncover(location.hash));
  }

  #apply() {
    const wanted = wordsOf(this.#input.value);
    const found = this.#rules
      .filter(({ words }) => wanted.every((start) => words.some((word) => word.startsWith(start))))
      .map(({ node }) => node);
    for (const { node } of this.#rules) {
      node.classList.toggle("rw-filtered", !found.some((rule) => node.contains(rule)));
    }
    this.#hideProse(wanted.length > 0 ? found : null);
    const tally = `${found.length} of ${this.#rules.length} rules ${found.length === 1 ? "matches" : "match"}.`;
    const verdict = found.length > 0 ? tally : "No rule matches. Try fewer words.";
    fill(this.#count, wanted.length > 0 && verdict);
  }

  /**
   * Below the box, keep only what holds a match and the headings above it.
   * @param {Element[] | null} found Null to show everything.
   */
  #hideProse(found) {
    const blocks = [...(this.#root.parentElement?.children ?? [])];
    // Going upwards: a heading is kept if its level is above that of the last thing kept.
    let level = 0;
    for (const block of blocks.slice(blocks.indexOf(this.#root) + 1).reverse()) {
      const rank = Number(/^H(\d)$/.exec(block.tagName)?.[1] ?? Number.POSITIVE_INFINITY);
      const keep = !found || found.some((rule) => block.contains(rule)) || rank < level;
      if (keep) level = rank;
      block.classList.toggle("rw-filtered", !keep);
    }
  }

  /** @param {string} hash */
  #uncover(hash) {
    const target = document.getElementById(decodeURIComponent(hash.slice(1)));
    if (!target?.closest(".rw-filtered")) return;
    this.#input.value = "";
    this.#apply();
    target.scrollIntoView();
  }
}

mount("rw-filter", (root) => new RuleFilter(root));
