// The search box of the rules and help pages. The answer is read in the list, and a tap lands on the rule.
"use strict";

const lookupData = /** @type {LookupData} */ (window.rulewrightData);
const FIRST_HITS = 5;
const MOST_HITS = 20;
const LONGEST_EXCERPT = 320;

class RuleFinder {
  #input = html("input", {
    type: "search",
    placeholder: "Ask in your own words",
    "aria-label": "Find a rule",
    enterkeyhint: "search",
    autocomplete: "off",
  });
  #count = html("p", { class: "rw-tally", role: "status" });
  #results = html("div", { class: "rw-results" });
  /** @type {RuleSearch | undefined} Made at the first key, so that the page opens at once. */
  #search;
  #root;
  #onHelp;

  /** @param {HTMLElement} root */
  constructor(root) {
    const form = html("form", { role: "search", "aria-label": "These rules" }, this.#input);
    this.#root = fill(root, form, this.#count, this.#results);
    this.#onHelp = root.hasAttribute("data-real-box");
    this.#input.addEventListener("input", () => this.#show(FIRST_HITS));
    // Whoever follows a result and comes back finds the list as it was.
    this.#results.addEventListener("click", () => history.replaceState({ query: this.#input.value }, ""));
    // On a phone this puts the keyboard away, which uncovers the answers. A second Enter follows the first.
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#links()[0]?.focus({ preventScroll: true });
    });
    root.addEventListener("keydown", (event) => this.#moveFocus(event));
    this.#input.value = typeof history.state?.query === "string" ? history.state.query : "";
    if (this.#input.value) this.#show(FIRST_HITS);
    document.querySelector(".md-header__inner")?.append(this.#headerButton());
  }

  /** @param {number} most */
  #show(most) {
    this.#search ??= new RuleSearch(lookupData);
    const search = this.#search;
    const query = this.#input.value;
    const hits = search.find(query).slice(0, MOST_HITS);
    const gist = search.gist(query);
    const term = lookupData.terms.find((each) => gist && search.gist(each.term) === gist);
    const more = () => {
      this.#show(MOST_HITS);
      this.#links()[most].focus();
    };
    fill(
      this.#results,
      term && html("p", { class: "rw-definition" }, ...definitionOf(term)),
      hits.length > 0 && html("ol", {}, ...hits.slice(0, most).map((hit) => this.#draw(hit, query))),
      hits.length > most && button({}, more, "More rules"),
    );
    const shown = Math.min(most, hits.length);
    const tally = shown === 1 ? "One rule matches." : `The ${shown} closest rules, best first.`;
    fill(this.#count, shown > 0 ? tally : gist.length > 1 && "No rule matches. Try other words.");
  }

  /**
   * @param {RuleHit} hit
   * @param {string} query
   */
  #draw({ entry, question }, query) {
    const ruled = question && !(question.standIn && this.#onHelp) ? question : null;
    const title = html(
      "a",
      { href: `${this.#onHelp ? "rules.html" : ""}#${entry.id}` },
      entry.number && html("span", { class: "rw-hit-number" }, entry.number),
      " ",
      entry.title || entry.section || "In the rules",
    );
    const tag = html("span", { class: "rw-tag" }, "our ruling: unofficial");
    return html(
      "li",
      { "data-rule": entry.id },
      title,
      entry.title && html("span", { class: "rw-hit-section" }, " ", entry.section),
      html("p", {}, excerptOf(entry.text, query)),
      ruled && html("p", { class: "rw-hit-ruling" }, html("em", {}, ruled.ask), " ", ruled.ruling, " ", tag),
    );
  }

  #links() {
    return [...this.#results.querySelectorAll("a")];
  }

  /** @param {KeyboardEvent} event */
  #moveFocus(event) {
    const stops = [this.#input, ...this.#links()];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const at = stops.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    if (!step || at < 0) return;
    event.preventDefault();
    stops[at + step]?.focus();
  }

  /** The way back to the box. It is in the header, where it covers no text, in place of the theme's search. */
  #headerButton() {
    const back = () => {
      this.#root.scrollIntoView();
      this.#input.focus({ preventScroll: true });
      this.#input.select();
    };
    return button({ class: "rw-find-again" }, back, "Find a rule");
  }
}

/**
 * A short rule whole, and of a long one the part from its best matching sentence on.
 * @param {string} text
 * @param {string} query
 */
function excerptOf(text, query) {
  if (text.length <= LONGEST_EXCERPT) return text;
  const wanted = new Set(stemsOf(query));
  const sentences = text.split(/(?<=[.!?])\s+/);
  const held = sentences.map(
    (each) => [...new Set(stemsOf(each))].filter((stem) => wanted.has(stem)).join("").length,
  );
  const first = held.indexOf(Math.max(...held));
  const rest = sentences.slice(first).join(" ");
  const cut =
    rest.length > LONGEST_EXCERPT ? `${rest.slice(0, LONGEST_EXCERPT).replace(/\s+\S*$/, "")} …` : rest;
  return first > 0 ? `… ${cut}` : cut;
}

mount("rw-finder", (root) => {
  new RuleFinder(root);
  const notes = new GlossaryNotes(lookupData.terms);
  for (const wording of document.querySelectorAll(".rw-wording, .rw-prose")) notes.mark(wording);
});
