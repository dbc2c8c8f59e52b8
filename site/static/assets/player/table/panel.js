// The bar: whose move it is, what has happened, what to do now, and the buttons to do it with.
"use strict";

/** A line says nothing new if this share of its words is in the sentence under it. */
const REPEATED = 0.75;

class Panel {
  /** @type {(seat: string | null) => void} */
  onVisit = () => {};
  /** The buttons. */
  actions = html("div", { class: "rw-actions" });
  #turn = html("p", { class: "rw-turn" });
  #seats = html("div", { class: "rw-seats", role: "group", "aria-label": "Look at" });
  #tools = html("div", { class: "rw-panel-tools" });
  /** @type {HTMLDetailsElement | undefined} */
  #list;
  #listTool = tool("list", "List", () => {
    if (this.#list) openSheet("Choose from a list", setAttributes(this.#list, { open: true }));
  });
  #lines = html("div", { class: "rw-lines", role: "group", "aria-label": "What has happened" });
  #words = html("div", { class: "rw-words" });
  #hint = html("p", { class: "rw-hint", dir: "auto" });
  #refusal = html("div", { class: "rw-refusal", role: "alert" });
  #stage;
  spinner;

  /** @param {Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.spinner = new SpinnerView(stage);
    this.element = html(
      "div",
      { class: "rw-panel", tabindex: -1 },
      html("div", { class: "rw-panel-head" }, this.#turn, this.#seats, this.#tools),
      html(
        "div",
        { class: "rw-story" },
        this.spinner.element,
        html("div", { class: "rw-telling", "aria-live": "polite" }, this.#lines, this.#words),
      ),
      this.#refusal,
      this.actions,
    );
  }

  /**
   * @param {Frame} frame
   * @param {Ask | null} ask
   * @param {ShowOptions} options
   */
  show({ turn, lines, ending }, ask, { say, aside, heading, notes = [] }) {
    const stage = this.#stage;
    const sentence = (/** @type {Attributes} */ attributes, /** @type {string | undefined} */ text) =>
      text && html("p", { ...attributes, dir: "auto" }, text);
    const sentences = [say?.text, aside, ending?.text];
    const fresh = lines.filter((line) => !sentences.some((text) => text && repeats(line.text, text)));
    fill(this.#turn, !heading && emblem(stage, turn), html("span", { dir: "auto" }, heading ?? nameOf(turn)));
    fill(this.#lines, ...fresh.map(({ text }) => sentence({ class: "rw-line" }, text)));
    fill(
      this.#words,
      sentence({ class: "rw-say", "data-right": say?.right?.toString() }, say?.text),
      sentence({ class: "rw-aside" }, aside),
      ask && sentence({ class: "rw-prompt" }, ask.text),
      ending && sentence({ class: "rw-ending", "data-outcome": ending.outcome }, ending.text),
    );
    const cited = [...notes.map(({ rule }) => rule), ...(say?.rules ?? []), ...lines.map(({ rule }) => rule)];
    const rules = [...new Set(cited)].flatMap((rule) => (rule && stage.rules[rule] ? rule : []));
    const rulesTool = tool("rule", notes.length > 0 ? "New rule" : "Rule", () => openRules(stage, rules));
    rulesTool.classList.toggle("rw-new", notes.length > 0);
    fill(this.#tools, this.#listTool, rules.length > 0 && rulesTool);
    this.clearReply();
  }

  /** @param {HTMLDetailsElement | undefined} list What can be tapped on the table, as buttons for a keyboard. */
  offerList(list) {
    this.#list = list;
    this.#listTool.hidden = !list || list.hidden;
    if (list?.hidden && list.isConnected) closeSheet();
  }

  clear() {
    for (const part of [this.#turn, this.#seats, this.#tools, this.#lines, this.#words, this.actions])
      fill(part);
    this.clearReply();
  }

  /** Lines that do not all fit can be scrolled, by the keyboard too. The newest are in sight. */
  settle() {
    const lines = this.#lines;
    const more = lines.scrollHeight > lines.clientHeight + 1;
    setAttributes(lines, { tabindex: more && 0 });
    lines.scrollTop = lines.scrollHeight;
  }

  /** @param {string[]} seats Those who can be visited, "" being what all share. */
  showSeats(seats) {
    const chips = seats.map((seat) => {
      const look = seat ? seatLook(this.#stage, seat) : null;
      const name = look ? `${nameOf(look)}'s things` : "The middle of the table";
      const visit = () => {
        const arrives = chip.ariaPressed !== "true";
        for (const each of chips) each.ariaPressed = String(arrives && each === chip);
        this.onVisit(arrives ? seat : null);
      };
      const attributes = { class: "rw-tool", "data-visit": seat, "aria-label": name, title: name };
      const face = look ? [emblem(this.#stage, look)] : [toolIcon("table"), html("span", {}, "Table")];
      /** @type {HTMLElement} */
      const chip = button(attributes, visit, ...face);
      return setAttributes(chip, { "aria-pressed": "false" });
    });
    fill(this.#seats, ...chips);
  }

  /** There is one reply at a time, under the instruction, which stays. */
  clearReply() {
    this.#hint.remove();
    fill(this.#refusal);
  }

  /** @param {string} words */
  hint(words) {
    this.clearReply();
    this.#words.append(fill(this.#hint, words));
  }

  /**
   * @param {string} heading
   * @param {Line[]} reasons
   */
  refuse(heading, reasons) {
    this.clearReply();
    const title = html("strong", { class: "rw-refusal-title" }, `${heading}.`);
    const rules = reasons.flatMap(({ rule }) => rule ?? []);
    const link = ruleButton(this.#stage, rules[0]);
    link?.setAttribute("data-rules", [...new Set(rules)].join(" "));
    const why = reasons.flatMap(({ text }) => [" ", html("bdi", {}, text)]);
    fill(this.#refusal, html("p", {}, title, ...why), link);
  }
}

/**
 * @param {string} line
 * @param {string} sentence
 */
function repeats(line, sentence) {
  const [own, other] = [line, sentence].map((text) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
  const said = new Set(other);
  const missing = own.filter((word) => !said.has(word));
  // A number that the sentence lacks is news, however alike the rest is.
  return missing.length <= own.length * (1 - REPEATED) && !missing.some((word) => /\d/.test(word));
}

/**
 * @param {Stage} stage
 * @param {Line[]} log
 */
function openStory(stage, log) {
  const lines = log.map(({ text, rule }) =>
    html(
      "div",
      { class: "rw-logged" },
      html("p", { class: "rw-line", dir: "auto" }, text),
      ruleButton(stage, rule),
    ),
  );
  openSheet("The story so far", html("div", { class: "rw-log" }, ...lines));
  lines.at(-1)?.scrollIntoView();
}

/**
 * The answers to a question of the page's own. None of them looks chosen.
 * @param {string[]} labels
 * @param {(index: number) => void} onPick
 */
function answerButtons(labels, onPick) {
  return labels.map((label, index) =>
    button({ "data-quiz": label, dir: "auto" }, () => onPick(index), label),
  );
}
