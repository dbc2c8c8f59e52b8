// Free play, with everyone at one screen. Python holds the game; this page holds its last reply.
"use strict";

/** Long enough to see what a computer player did. */
const COMPUTER_PAUSE_MS = 1100;
const UNREADABLE = "It is damaged, or comes from another version of this site.";
const NOT_RESUMED = "Your last game could not be picked up again.";
const PLAYED_ELSEWHERE = "This game went on in another tab. Here it is as it stands now.";
const NOT_SAVED =
  "This browser has no room to save the game, or does not allow it. To keep it, use its link.";

class FreePlay {
  /** @type {SessionReply} */
  #game = {};
  /** @type {Omit<SavedGame, "record">} */
  #settings = { seed: 0, computers: [], explain: true };
  /** @type {StoredGame | undefined} The game as this tab last read or saved it. */
  #stored;
  /** What must be said about saving, until the next move. */
  #notice = "";
  /** The seat that holds the phone, until something is next shown to all. */
  #phoneHolder = "";
  #inFlight = false;
  #pause = 0;
  #undo = tool("undo", "Undo", () => this.#move({ do: "undo" }));
  #hint = tool("hint", "Hint", () => this.#move({ do: "hint" }));
  #status = html("p", { role: "status" });
  #meter = html("progress", { "aria-label": "Loading" });
  #link = html("p", { class: "rw-link-out", role: "status" });
  #wayBack = html("div", { class: "rw-actions rw-way-back" });
  #otherGames = html("div", { class: "rw-saved-games" });
  #offline = new OfflineSwitch();
  /** It lies under the set-up form, and otherwise in the menu. */
  #more = html(
    "div",
    { class: "rw-more-play" },
    this.#offline.element,
    drawFileOpener((file) => this.#openFile(file)),
    this.#otherGames,
  );
  #saved;
  #root;
  #data;
  #engine;
  #table;

  /**
   * @param {HTMLElement} root
   * @param {PlayData} data
   */
  constructor(root, data) {
    this.#root = root;
    this.#data = data;
    this.#saved = new SavedGames(data.stage.name);
    this.#engine = new Engine(data, (text, fraction) => {
      fill(this.#status, text);
      this.#meter.value = fraction;
    });
    const answer = (/** @type {string | null} */ answer) => this.#move({ do: "answer", answer });
    this.#table = new TableView(data.stage, answer, [this.#undo, this.#hint]);
    const own = { class: "rw-button rw-of-table" };
    addToMenu(
      button(own, () => this.#share(), "Link to this game"),
      this.#link,
      button(own, () => saveToFile(data.stage.name, this.#game.record), "Save game"),
      button(own, () => this.#inFlight || this.#showSetUp(), "New game"),
      this.#more,
    );
    window.addEventListener("hashchange", ({ oldURL }) => {
      if (hashNamesGame(location.hash || new URL(oldURL).hash)) location.reload();
    });
    this.#resume();
  }

  /** The game in the address, or else the main saved one. */
  async #resume() {
    const { hash } = location;
    if (hash.startsWith(LINK_PREFIX)) {
      const game = await gameFromLink(hash);
      const heading = "The game in this link could not be opened.";
      if (isSavedGame(game)) return this.#load({ ...game, fromLink: true }, { heading });
      return this.#showSetUp(drawProblem(heading, UNREADABLE));
    }
    const named = hash.startsWith(SAVED_PREFIX);
    const stored = named ? this.#saved.find(hash.slice(SAVED_PREFIX.length)) : this.#saved.main;
    if (stored) return this.#openSaved(stored);
    if (!named) return this.#showSetUp();
    const fix = "To send a game to another device, use “Link to this game”.";
    this.#showSetUp(drawProblem("That game is not saved in this browser.", fix));
  }

  /** @param {StoredGame} stored */
  #openSaved(stored, notice = "") {
    const heading = stored.id === this.#saved.main?.id ? NOT_RESUMED : "That game could not be opened.";
    if (stored.game) this.#load(stored.game, { stored, heading, notice });
    else this.#showSetUp(drawProblem(heading, UNREADABLE));
  }

  /**
   * @param {SavedGame} game
   * @param {OpenOptions} opening
   */
  #load({ record, seed, computers = [], strength, explain, fromLink, question }, opening) {
    const settings = { seed, computers, strength, explain: explain !== false, fromLink, question };
    this.#open({ do: "load", record, seed, computers, strength }, settings, opening);
  }

  /** @param {File} file */
  async #openFile(file) {
    const heading = `“${file.name}” could not be opened.`;
    const record = await recordInFile(file, this.#data);
    if (this.#inFlight) return;
    if (typeof record === "string") return this.#showSetUp(drawProblem(heading, record));
    closeSheet();
    clearTimeout(this.#pause);
    /** @type {Parameters<typeof drawSetUp>[1]} */
    const open = ({ seed, computers, strength }, explain) =>
      this.#load({ record, seed, computers, strength, explain }, { heading, isNew: true });
    // A record has the options and the readings, but not which seats were the computer's.
    const seats = { ...this.#data, players: [record.players], options: [], questions: [] };
    const form = drawSetUp(seats, open, { back: () => this.#showSetUp(), file: file.name });
    fill(this.#root, form);
    form.querySelector("input")?.focus();
  }

  /** @param {HTMLElement} [problem] */
  #showSetUp(problem) {
    closeSheet();
    clearTimeout(this.#pause);
    this.#phoneHolder = "";
    const back = this.#game.frame && (() => this.#showGame(false));
    /** @type {Parameters<typeof drawSetUp>[1]} */
    const start = (request, explain) => {
      const settings = {
        seed: request.seed,
        computers: request.computers,
        strength: request.strength,
        explain,
      };
      this.#open(request, settings, { heading: "That game could not be set up.", isNew: true });
    };
    const form = drawSetUp(this.#data, start, { problem, back });
    const hadFocus = this.#root.contains(document.activeElement);
    this.#listSavedGames(back && this.#stored);
    this.#otherGames.querySelector("details")?.setAttribute("open", "");
    fill(this.#root, !back && hashNamesGame(location.hash) && this.#wayBack, form, this.#more);
    if (hadFocus) form.querySelector("input")?.focus();
  }

  /** @param {StoredGame | undefined} current */
  #listSavedGames(current) {
    const open = (/** @type {StoredGame} */ stored) => this.#inFlight || this.#openSaved(stored);
    const main = this.#saved.main;
    const toMain = () => main && open(this.#saved.find(main.id) ?? main);
    const label = main?.game?.fromLink ? "Back to your saved game" : "Back to your own game";
    fill(this.#wayBack, main?.game && main.id !== current?.id && button({}, toMain, label));
    fill(this.#otherGames, drawSavedGames(this.#saved, current, open));
  }

  /**
   * @param {SessionRequest} request
   * @param {Omit<SavedGame, "record">} settings
   * @param {OpenOptions} opening
   */
  async #open(request, settings, opening) {
    clearTimeout(this.#pause);
    fill(this.#status, "Getting ready…");
    fill(this.#root, html("div", { class: "rw-sheet" }, this.#status, this.#meter));
    const reply = await this.#send(request, () => this.#open(request, settings, opening));
    if (!reply) return;
    if (reply.error) return this.#showSetUp(drawProblem(opening.heading, reply.error));
    this.#settings = settings;
    this.#game = reply;
    this.#phoneHolder = "";
    this.#stored = opening.stored;
    this.#notice = opening.notice ?? "";
    fill(this.#link);
    // A linked game is saved only once a move is made in it.
    if (opening.isNew) this.#noteSaved(this.#saved.saveAsMain(this.#asSaved()));
    else if (this.#stored) this.#showInAddress();
    this.#showGame(false);
    this.#offline.store();
  }

  /** @param {SessionRequest} request */
  async #move(request) {
    clearTimeout(this.#pause);
    const resume = () => this.#load(this.#asSaved(), { stored: this.#stored, heading: NOT_RESUMED });
    const reply = await this.#send(request, resume);
    if (!reply) return;
    const newer = this.#saved.newerThan(this.#stored);
    if (newer) {
      // Python has made a move that will not be saved, so this table cannot be gone back to.
      this.#game = {};
      return this.#openSaved(newer, PLAYED_ELSEWHERE);
    }
    if (reply.error) return this.#table.refuse("That did not work", [{ text: reply.error }]);
    if (request.do === "hint") {
      return reply.hint && this.#table.suggest(reply.hint);
    }
    this.#game = reply;
    this.#noteSaved(this.#saved.save(this.#asSaved(), this.#stored));
    fill(this.#link);
    this.#showGame(request.do === "answer");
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
      // The session went with its worker, so there is no table to go back to, except by `retry`.
      this.#game = { record: this.#game.record };
      fill(this.#root, drawFailure(error, { retry, newGame: () => this.#showSetUp() }));
      return null;
    } finally {
      this.#inFlight = false;
      this.#table.setWaiting(false);
    }
  }

  /** @returns {SavedGame} */
  #asSaved() {
    return { ...this.#settings, record: this.#game.record };
  }

  /** @param {StoredGame | undefined} stored Nothing if the game could not be saved. */
  #noteSaved(stored) {
    const first = !this.#stored;
    this.#stored = stored ?? this.#stored;
    this.#notice = stored ? "" : NOT_SAVED;
    if (!stored) return;
    this.#showInAddress();
    if (first) this.#listSavedGames(stored);
  }

  /** A reload must find this game as it stands, and not as it was in a link. */
  #showInAddress() {
    const id = this.#stored?.id;
    const hash = id === this.#saved.main?.id ? "" : SAVED_PREFIX + id;
    if (hash !== location.hash) history.replaceState(null, "", location.pathname + location.search + hash);
  }

  /** @param {boolean} forward */
  #showGame(forward) {
    const { frame, log = [], newRules = [], canUndo = false, computersMove, onlyFor } = this.#game;
    if (!frame) return;
    // Once the table has been shown to all, anybody may be holding the phone.
    if (!onlyFor) this.#phoneHolder = "";
    const wasHidden = !this.#table.element.isConnected;
    if (wasHidden) {
      this.#listSavedGames(this.#stored);
      addToMenu(this.#more);
    }
    if (onlyFor && onlyFor.id !== this.#phoneHolder) return this.#askForThePhone(onlyFor, forward);
    if (wasHidden) {
      // The last holder's hand must not come back into the page, even until the next line redraws it.
      this.#table.clear();
      fill(this.#root, drawOrigin(this.#data, this.#asSaved()), this.#wayBack, this.#table.element);
    }
    const again = button({ class: "rw-button rw-primary" }, () => this.#showSetUp(), "Play again");
    const aside = computersMove ? "The computer is playing…" : "";
    const notes = this.#settings.explain ? newRules : [];
    const say = { text: this.#notice };
    this.#table.show(frame, { forward, say, aside, notes, log, actions: frame.ending ? [again] : undefined });
    this.#table.enableTool(this.#undo, canUndo);
    this.#table.enableTool(this.#hint, frame.ask?.kind === "choose");
    if (wasHidden) this.#table.focus();
    if (computersMove)
      this.#pause = setTimeout(() => this.#move({ do: "answer", answer: null }), COMPUTER_PAUSE_MS);
  }

  /**
   * The table leaves the page altogether, so that not even a screen reader finds a hand on it.
   * @param {Look & { id: string }} player
   * @param {boolean} forward
   */
  #askForThePhone(player, forward) {
    closeSheet();
    // The phone may be in the next player's hands, so whoever had it must claim it again, also after Undo.
    this.#phoneHolder = "";
    /** @type {(act: () => void) => () => void} */
    const whenFree = (act) => () => {
      if (this.#table.busy) return;
      this.#table.debounce();
      act();
    };
    const screen = drawPassScreen(this.#data.stage, player, {
      lines: this.#game.publicLines ?? [],
      notice: this.#notice,
      take: whenFree(() => {
        this.#phoneHolder = player.id;
        this.#showGame(forward);
      }),
      undo: this.#game.canUndo ? whenFree(() => this.#move({ do: "undo" })) : undefined,
      newGame: whenFree(() => this.#showSetUp()),
    });
    fill(this.#root, this.#wayBack, screen);
    screen.querySelector("button")?.focus();
  }

  async #share() {
    const href = await linkTo(this.#asSaved());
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
}

/** @param {string} hash */
function hashNamesGame(hash) {
  return hash.startsWith(LINK_PREFIX) || hash.startsWith(SAVED_PREFIX);
}

mount("rw-app", (root) => {
  if (location.protocol === "file:") fill(root, drawNotServed());
  else new FreePlay(root, /** @type {PlayData} */ (window.rulewrightData));
});
