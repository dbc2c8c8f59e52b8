// Free play, with everyone at one screen. Python holds the game; this page holds its last reply.
"use strict";

/** Long enough to see what a computer player did. */
const COMPUTER_PAUSE_MS = 1100;
const UNREADABLE = "It is damaged, or comes from another version of this site.";

class FreePlay {
  /** @type {SessionReply} */
  #game = {};
  /** @type {Omit<SavedGame, "record">} */
  #sitting = { seed: 0, computers: [], explain: true };
  /** The seat that last had the phone to itself. */
  #holder = "";
  #inFlight = false;
  #pause = 0;
  #undo = button({}, () => this.#move({ do: "undo" }), "Undo");
  #hint = button({}, () => this.#move({ do: "hint" }), "Hint");
  #log = html("div", { class: "rw-log", tabindex: 0, role: "group", "aria-label": "The story so far" });
  #status = html("p", { role: "status" });
  #meter = html("progress", { "aria-label": "Loading" });
  #link = html("p", { class: "rw-link-out", role: "status" });
  /** @type {Shelf<SavedGame>} */
  #shelf;
  #root;
  #data;
  #engine;
  #table;
  #footer;

  /**
   * @param {HTMLElement} root
   * @param {PlayData} data
   */
  constructor(root, data) {
    this.#root = root;
    this.#data = data;
    this.#shelf = new Shelf(data.stage.name, "game");
    this.#engine = new Engine(data, (text, fraction) => {
      fill(this.#status, text);
      this.#meter.value = fraction;
    });
    const answer = (/** @type {string | null} */ answer) => this.#move({ do: "answer", answer });
    this.#table = new TableView(data.stage, answer, [this.#undo, this.#hint]);
    const tools = html(
      "div",
      { class: "rw-actions" },
      button({}, () => this.#share(), "Link to this game"),
      button({}, () => this.#download(), "Save game"),
      button({}, () => this.#inFlight || this.#showSetUp(), "New game"),
    );
    this.#footer = html(
      "div",
      { class: "rw-footer" },
      fold("The story so far", this.#log),
      tools,
      this.#link,
    );
    window.addEventListener("hashchange", () => location.hash.startsWith(LINK_PREFIX) && location.reload());
    this.#resume();
  }

  /** The game in the address, or else the one that was left here. Neither is erased for being unreadable. */
  async #resume() {
    const linked = location.hash.startsWith(LINK_PREFIX);
    const saved = linked ? await gameIn(location.hash) : this.#shelf.read();
    const heading = linked
      ? "The game in this link could not be opened."
      : "Your last game could not be picked up again.";
    if (saved === null) return this.#showSetUp();
    if (saved === "unreadable" || !Number.isInteger(saved.seed))
      return this.#showSetUp(drawProblem(heading, UNREADABLE));
    const { record, seed, computers = [], explain } = saved;
    this.#open({ do: "load", record, seed, computers }, explain !== false, heading);
  }

  /** @param {HTMLElement} [problem] */
  #showSetUp(problem) {
    clearTimeout(this.#pause);
    const back = this.#game.frame && (() => this.#present(false));
    const form = drawSetUp(this.#data, (request, explain) => this.#open(request, explain), { problem, back });
    const hadFocus = this.#root.contains(document.activeElement);
    fill(this.#root, form);
    if (hadFocus) form.querySelector("input")?.focus();
  }

  /**
   * @param {SessionRequest & { seed: number, computers: number[] }} request
   * @param {boolean} explain
   */
  async #open(request, explain, heading = "That game could not be set up.") {
    fill(this.#status, "Getting ready…");
    fill(this.#root, html("div", { class: "rw-sheet" }, this.#status, this.#meter));
    const reply = await this.#send(request, () => this.#open(request, explain, heading));
    if (!reply) return;
    if (reply.error) return this.#showSetUp(drawProblem(heading, reply.error));
    this.#sitting = { seed: request.seed, computers: request.computers, explain };
    this.#game = reply;
    this.#holder = "";
    // Only looking at a linked game leaves the one on the shelf alone.
    if (request.do === "start") this.#keep();
    this.#present(false);
    navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage("keep-python"));
  }

  /** @param {SessionRequest} request */
  async #move(request) {
    clearTimeout(this.#pause);
    const { seed, computers, explain } = this.#sitting;
    const resume = () => this.#open({ do: "load", record: this.#game.record, seed, computers }, explain);
    const reply = await this.#send(request, resume);
    if (!reply) return;
    if (reply.error) return this.#table.refuse("That did not work", [{ text: reply.error }]);
    if (request.do === "hint") {
      const suggested = this.#game.frame?.ask?.options.find(({ answer }) => answer === reply.hint);
      return suggested && this.#table.suggest(suggested);
    }
    this.#game = reply;
    this.#keep();
    this.#present(request.do === "answer");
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

  #keep() {
    this.#shelf.write({ ...this.#sitting, record: this.#game.record });
    // A reload must now find the game as it stands, and not as it was in the link.
    if (location.hash) history.replaceState(null, "", location.pathname + location.search);
    fill(this.#link);
  }

  /** @param {boolean} forward */
  #present(forward) {
    const { frame, log = [], newRules = [], canUndo = false, computersMove, onlyFor } = this.#game;
    if (!frame) return;
    if (onlyFor && onlyFor.id !== this.#holder) return this.#askForThePhone(onlyFor, forward);
    const arriving = !this.#table.element.isConnected;
    if (arriving) fill(this.#root, this.#table.element, this.#footer);
    const again = button({ class: "rw-button rw-primary" }, () => this.#showSetUp(), "Play again");
    const aside = computersMove ? "The computer is playing…" : "";
    const notes = this.#sitting.explain ? newRules : [];
    this.#table.show(frame, { forward, aside, notes, actions: frame.ending ? [again] : undefined });
    fill(this.#log, ...drawLines(this.#data.stage, log));
    this.#table.offer(this.#undo, canUndo);
    this.#table.offer(this.#hint, frame.ask?.kind === "choose");
    if (arriving) this.#table.focus();
    if (arriving) this.#table.reveal();
    if (computersMove)
      this.#pause = setTimeout(() => this.#move({ do: "answer", answer: null }), COMPUTER_PAUSE_MS);
  }

  /**
   * The table leaves the page altogether, so that not even a screen reader finds a hand on it.
   * @param {Look & { id: string }} player
   * @param {boolean} forward
   */
  #askForThePhone(player, forward) {
    const { stage } = this.#data;
    const take = () => {
      if (this.#table.busy) return;
      this.#holder = player.id;
      this.#table.settle();
      this.#present(forward);
    };
    const mine = button({ class: "rw-button rw-primary", "data-pass": true }, take, `I am ${player.label}`);
    const ask = html("p", { class: "rw-turn" }, emblem(stage, player), `Pass the phone to ${player.label}.`);
    const told = drawLines(stage, this.#game.publicLines ?? []);
    fill(this.#root, html("div", { class: "rw-sheet", role: "status" }, html("div", {}, ...told), ask, mine));
    mine.focus();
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
    const offline = navigator.onLine ? "" : " Free play needs the network the first time that it is opened.";
    const problem = drawProblem("The game could not run.", reason + offline);
    fill(this.#root, html("div", { class: "rw-sheet" }, problem, actions));
  }

  async #share() {
    const href = await linkTo({ ...this.#sitting, record: this.#game.record });
    const copied = await navigator.clipboard?.writeText(href).then(
      () => true,
      () => false,
    );
    const link = html("a", { href }, "This link");
    fill(
      this.#link,
      link,
      ` opens the game as it stands, every hand included.${copied ? " It has been copied." : ""}`,
    );
  }

  #download() {
    const text = `${JSON.stringify(this.#game.record, null, 2)}\n`;
    const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
    html("a", { href, download: `${this.#data.stage.name}-game.json` }).click();
  }
}

/**
 * @param {string} heading
 * @param {Child[]} reason
 */
function drawProblem(heading, ...reason) {
  const title = html("p", { class: "rw-refusal-title" }, heading);
  return html("div", { class: "rw-refusal", role: "alert" }, title, html("p", {}, ...reason));
}

dropSiteSearch();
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
    html("a", { href: "lessons.html" }, "lessons"),
    " work as they are.",
  );
  fill(root, problem);
});
