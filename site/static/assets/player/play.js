// Free play, with everyone at one screen. Python holds the game; this page holds its last reply.
"use strict";

/** The game in progress, kept across reloads. Where storage is refused or full, play goes on without. */
class Shelf {
  #key;

  /** @param {string} game */
  constructor(game) {
    this.#key = `rulewright:${game}:game`;
  }

  /** @returns {SavedGame | "damaged" | null} */
  read() {
    try {
      const text = localStorage.getItem(this.#key);
      if (text === null) return null;
      const saved = JSON.parse(text);
      return saved?.format === 1 && saved.record && Number.isInteger(saved.seed) ? saved : "damaged";
    } catch (error) {
      return error instanceof SyntaxError ? "damaged" : null;
    }
  }

  /** @param {SavedGame | null} saved */
  write(saved) {
    try {
      if (saved) localStorage.setItem(this.#key, JSON.stringify(saved));
      else localStorage.removeItem(this.#key);
    } catch {
      // Only the reload is lost.
    }
  }
}

class FreePlay {
  /** @type {SessionReply} */
  #game = {};
  #seed = 0;
  #inFlight = false;
  #undo = button({}, () => this.#move({ do: "undo" }), "Undo");
  #hint = button({}, () => this.#move({ do: "hint" }), "Hint");
  #log = html("div", { class: "rw-log", tabindex: 0, role: "group", "aria-label": "The story so far" });
  #status = html("p", { role: "status" });
  #meter = html("progress", { "aria-label": "Loading" });
  #root;
  #data;
  #shelf;
  #engine;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {PlayData} data
   */
  constructor(root, data) {
    this.#root = root;
    this.#data = data;
    this.#shelf = new Shelf(data.stage.name);
    this.#engine = new Engine(data, (text, fraction) => {
      fill(this.#status, text);
      this.#meter.value = fraction;
    });
    const answer = (/** @type {string | null} */ answer) => this.#move({ do: "answer", answer });
    this.#table = new TableView(data.stage, answer, [this.#undo, this.#hint]);

    const saved = this.#shelf.read();
    if (saved === "damaged") this.#discard("It is damaged, or comes from another version of this site.");
    else if (saved) this.#open({ do: "load", record: saved.record, seed: saved.seed });
    else this.#showSetUp();
  }

  /** @param {string} reason */
  #discard(reason) {
    this.#shelf.write(null);
    this.#showSetUp(drawProblem("Your last game could not be picked up again.", reason));
  }

  /** @param {HTMLElement} [problem] */
  #showSetUp(problem) {
    const { players, options } = this.#data;
    const counts = players.map((value) => ({ value, label: String(value) }));
    const form = html(
      "form",
      { class: "rw-sheet" },
      problem,
      drawChoice("players", "How many players?", counts),
      ...options.map(({ id, label, values }) => drawChoice(`option-${id}`, label, values)),
      html(
        "div",
        { class: "rw-actions" },
        html("button", { class: "rw-button rw-primary" }, "Start the game"),
        this.#game.frame && button({}, () => this.#showTable(), "Back to the game"),
      ),
    );
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      const picked = (/** @type {string} */ name) => Number(new FormData(form).get(name));
      this.#open({
        do: "start",
        players: players[picked("players")],
        options: Object.fromEntries(
          options.map(({ id, values }) => [id, values[picked(`option-${id}`)].value]),
        ),
        seed: Math.floor(Math.random() * 2 ** 31),
      });
    });
    const hadFocus = this.#root.contains(document.activeElement);
    fill(this.#root, form);
    if (hadFocus) form.querySelector("input")?.focus();
  }

  /** @param {SessionRequest & { seed: number }} request */
  async #open(request) {
    fill(this.#status, "Getting ready…");
    fill(this.#root, html("div", { class: "rw-sheet" }, this.#status, this.#meter));
    const reply = await this.#send(request, () => this.#open(request));
    if (!reply) return;
    if (reply.error && request.do === "load") return this.#discard(reply.error);
    if (reply.error) return this.#showSetUp(drawProblem("That game could not be set up.", reply.error));
    this.#seed = request.seed;
    this.#accept(reply, false);
    this.#showTable();
  }

  /** @param {SessionRequest} request */
  async #move(request) {
    const resume = () => this.#open({ do: "load", record: this.#game.record, seed: this.#seed });
    const reply = await this.#send(request, resume);
    if (!reply) return;
    if (reply.error) return this.#table.refuse("That did not work", [{ text: reply.error }]);
    if (request.do !== "hint") return this.#accept(reply, request.do === "answer");
    const suggested = this.#game.frame?.ask?.options.find(({ answer }) => answer === reply.hint);
    if (suggested) this.#table.suggest(suggested);
  }

  /**
   * @param {SessionRequest} request
   * @param {() => void} retry
   * @returns {Promise<SessionReply | null>} Null when the request was dropped, or Python failed.
   */
  async #send(request, retry) {
    if (this.#inFlight) return null;
    this.#inFlight = true;
    this.#table.setWaiting(true);
    try {
      return await this.#engine.send(request);
    } catch (error) {
      this.#showFailure(error instanceof Error ? error.message : String(error), retry);
      return null;
    } finally {
      this.#inFlight = false;
      this.#table.setWaiting(false);
    }
  }

  /**
   * @param {SessionReply} reply
   * @param {boolean} forward
   */
  #accept(reply, forward) {
    const { frame, log = [], record, canUndo } = reply;
    if (!frame) return;
    this.#game = reply;
    this.#shelf.write({ format: 1, record, seed: this.#seed });
    const again = () => button({ class: "rw-button rw-primary" }, () => this.#showSetUp(), "Play again");
    this.#table.show(frame, { forward, actions: frame.ending ? [again()] : undefined });
    fill(this.#log, ...drawLines(this.#data.stage, log));
    this.#enable(this.#undo, Boolean(canUndo));
    this.#enable(this.#hint, frame.ask?.kind === "choose");
  }

  /**
   * @param {HTMLButtonElement} tool
   * @param {boolean} enabled
   */
  #enable(tool, enabled) {
    if (!enabled && document.activeElement === tool) this.#table.focus();
    tool.disabled = !enabled;
  }

  #showTable() {
    const tools = html(
      "div",
      { class: "rw-actions" },
      button({}, () => this.#download(), "Save game"),
      button({}, () => this.#inFlight || this.#showSetUp(), "New game"),
    );
    const footer = html("div", { class: "rw-footer" }, fold("The story so far", this.#log), tools);
    fill(this.#root, this.#table.element, footer);
    this.#table.focus();
    this.#table.reveal();
  }

  /**
   * @param {string} reason
   * @param {() => void} retry
   */
  #showFailure(reason, retry) {
    // The session went with its worker, so there is no table to go back to, except by `retry`.
    this.#game = { record: this.#game.record };
    const actions = html(
      "div",
      { class: "rw-actions" },
      button({ class: "rw-button rw-primary" }, retry, "Try again"),
      button({}, () => this.#showSetUp(), "New game"),
    );
    fill(
      this.#root,
      html("div", { class: "rw-sheet" }, drawProblem("The game could not run.", reason), actions),
    );
  }

  #download() {
    const text = `${JSON.stringify(this.#game.record, null, 2)}\n`;
    const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
    html("a", { href, download: `${this.#data.stage.name}-game.json` }).click();
  }
}

/**
 * Radio buttons whose values are positions, since a form would turn true and 3 into text.
 * @param {string} name
 * @param {string} legend
 * @param {{ label: string }[]} choices
 */
function drawChoice(name, legend, choices) {
  const labels = choices.map(({ label }, value) =>
    html(
      "label",
      { class: "rw-button" },
      html("input", { type: "radio", name, value, checked: !value }),
      label,
    ),
  );
  return html("fieldset", { class: "rw-actions" }, html("legend", {}, legend), ...labels);
}

/**
 * @param {string} heading
 * @param {Child[]} reason
 */
function drawProblem(heading, ...reason) {
  const title = html("p", { class: "rw-refusal-title" }, heading);
  return html("div", { class: "rw-refusal", role: "alert" }, title, html("p", {}, ...reason));
}

mount("rw-app", (root) => {
  if (location.protocol !== "file:") {
    new FreePlay(root, /** @type {PlayData} */ (window.rulewrightData));
    return;
  }
  const problem = drawProblem(
    "Free play needs the site to be served.",
    "Browsers will not start Python in a page opened from disk. Run ",
    html("code", {}, "rulewright serve"),
    " and open the address that it prints. The ",
    html("a", { href: "walkthrough.html" }, "walkthrough"),
    " works as it is.",
  );
  fill(root, problem);
});
