// The first turn, taught from frames that were computed at build time: an introduction, then a tree.
"use strict";

class Walkthrough {
  /** The way here. Steps count the introduction's sentences first and the nodes after them. */
  #trail = [0];
  #back = button({}, () => this.#goBack(), "Back");
  #data;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {WalkthroughData} data
   */
  constructor(root, data) {
    this.#data = data;
    this.#table = new TableView(data.stage, (answer) => this.#answer(answer), [this.#back]);
    fill(root, this.#table.element);
    this.#trail = this.#remembered() ?? this.#trail;
    this.#show(false);
    this.#table.reveal({ gently: true });
  }

  get #step() {
    return this.#trail[this.#trail.length - 1];
  }

  /** Someone who follows a link to a rule should come back to where they were. */
  #remembered() {
    const trail = history.state?.trail;
    const steps = this.#data.intro.length + this.#data.nodes.length;
    return Array.isArray(trail) && trail.every((step) => step < steps) ? trail : null;
  }

  /** @param {string | null} answer */
  #answer(answer) {
    const { intro, nodes } = this.#data;
    this.#goTo(intro.length + nodes[this.#step - intro.length].next[answer ?? ""]);
  }

  /** @param {number} step */
  #goTo(step) {
    this.#trail.push(step);
    this.#show(true);
  }

  #goBack() {
    this.#trail.pop();
    this.#show(false);
  }

  /** @param {boolean} forward */
  #show(forward) {
    const { intro } = this.#data;
    if (this.#step < intro.length) this.#showIntro(this.#step);
    else this.#showNode(this.#step - intro.length, forward);
    const atStart = this.#trail.length === 1;
    if (atStart && document.activeElement === this.#back) this.#table.focus();
    this.#back.disabled = atStart;
    history.replaceState({ trail: this.#trail }, "");
  }

  /** @param {number} index */
  #showIntro(index) {
    const { intro, nodes } = this.#data;
    const next = () => {
      this.#table.settle();
      this.#goTo(index + 1);
    };
    const actions = [
      html("span", { class: "rw-progress" }, `${index + 1} of ${intro.length}`),
      button({ class: "rw-button rw-primary" }, next, "Next"),
    ];
    const frame = { ...nodes[0].frame, lines: [] };
    this.#table.show(frame, { say: intro[index], marked: intro[index].show, actions });
  }

  /**
   * @param {number} index
   * @param {boolean} forward
   */
  #showNode(index, forward) {
    const { frame, say, next } = this.#data.nodes[index];
    if (Object.keys(next).length > 0) {
      this.#table.show(frame, { say: { text: say }, forward });
      return;
    }
    const actions = [
      html("a", { class: "rw-button rw-primary", href: "play.html" }, "Play a whole game"),
      html("a", { class: "rw-button", href: "rules.html" }, "Read the rules"),
    ];
    const lines = say ? [...frame.lines, { text: say }] : frame.lines;
    this.#table.show({ ...frame, lines }, { say: { text: this.#data.outro }, actions, forward });
  }
}

mount("rw-app", (root) => new Walkthrough(root, /** @type {WalkthroughData} */ (window.rulewrightData)));
