// The games of free play that this browser keeps. Each has a key of its own, so none replaces another.
"use strict";

/** In the address of a tab that plays any saved game but the main one, so that a reload finds it again. */
const SAVED_PREFIX = "#saved=";

class SavedGames {
  /** Holds the game that the page opens with: the last one started here. The others' keys begin with it. */
  #mainKey;

  /** @param {string} game */
  constructor(game) {
    this.#mainKey = `rulewright:${game}:game`;
  }

  get main() {
    return this.#read(this.#mainKey);
  }

  /** The latest first. */
  all() {
    const games = this.#keys().flatMap((key) => this.#read(key) ?? []);
    return games.sort((a, b) => (b.game?.savedAt ?? 0) - (a.game?.savedAt ?? 0));
  }

  /** @param {string} id */
  find(id) {
    return this.all().find((each) => each.id === id);
  }

  /**
   * The game as it now stands, if another tab has played on since `seen` was read or written.
   * @param {StoredGame | undefined} seen
   */
  newerThan(seen) {
    const stored = seen && this.#current(seen);
    return stored?.text === seen?.text ? undefined : stored;
  }

  /**
   * Write a game over its earlier state. One that has none becomes the main game only if there is no other.
   * @param {SavedGame} game
   * @param {StoredGame} [earlier]
   * @returns {StoredGame | undefined} Nothing if storage is full or refused.
   */
  save(game, earlier) {
    const key = (earlier && this.#current(earlier)?.key) ?? (this.main ? this.#newKey() : this.#mainKey);
    const text = JSON.stringify({
      format: STORED_FORMAT,
      ...game,
      id: earlier?.id ?? randomId(),
      savedAt: Date.now(),
    });
    return storeText(key, text) ? this.#read(key) : undefined;
  }

  /**
   * Save a game as the main one. The last main game moves to another key as it is, readable or not.
   * @param {SavedGame} game
   */
  saveAsMain(game) {
    const added = this.save(game);
    const last = this.main;
    if (!added || !last || added.key === last.key) return added;
    // The copy comes first, so that running out of room at any point loses neither game.
    const copy = this.#newKey();
    if (!storeText(copy, last.text)) return added;
    const swapped = storeText(this.#mainKey, added.text);
    localStorage.removeItem(swapped ? added.key : copy);
    return swapped ? this.main : added;
  }

  /** @param {StoredGame} stored */
  remove(stored) {
    const key = this.#current(stored)?.key;
    if (key) localStorage.removeItem(key);
  }

  /**
   * Another tab may have moved it to another key.
   * @param {StoredGame} stored
   */
  #current({ key, id }) {
    const inPlace = this.#read(key);
    return inPlace?.id === id ? inPlace : this.find(id);
  }

  /**
   * @param {string} key
   * @returns {StoredGame | undefined}
   */
  #read(key) {
    const text = storedText(key);
    if (text === null) return undefined;
    const kept = parseStored(text);
    const game = isSavedGame(kept) ? kept : undefined;
    // A game that was saved with no id is known by its seed, which is random too.
    return { key, text, game, id: game ? String(game.id ?? game.seed) : text };
  }

  #keys() {
    try {
      return Object.keys(localStorage).filter((key) => `${key}:`.startsWith(`${this.#mainKey}:`));
    } catch {
      return [];
    }
  }

  #newKey() {
    return `${this.#mainKey}:${randomId()}`;
  }
}

function randomId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}

/**
 * Whether Python can be asked to load it. Python checks the rest.
 * @param {any} kept
 * @returns {kept is SavedGame}
 */
function isSavedGame(kept) {
  return kept?.format === STORED_FORMAT && Number.isInteger(kept.seed);
}

/**
 * The saved games but the one on the table, each to open or delete. Null if there are none.
 * @param {SavedGames} saved
 * @param {StoredGame | undefined} current
 * @param {(stored: StoredGame) => void} onOpen
 */
function drawSavedGames(saved, current, onOpen) {
  const draw = (/** @type {StoredGame} */ stored) => {
    const label = describeSavedGame(stored.game);
    const open = () => onOpen(saved.find(stored.id) ?? stored);
    const remove = () => {
      if (!confirm(`Delete this game?\n${label}`)) return;
      saved.remove(stored);
      row.remove();
    };
    const row = html(
      "div",
      { class: "rw-actions rw-saved-game", role: "group", "aria-label": label },
      html("span", {}, label),
      stored.game && button({}, open, "Open"),
      button({}, remove, "Delete"),
    );
    return row;
  };
  const others = saved.all().filter(({ id }) => id !== current?.id);
  return others.length > 0 ? fold("Other saved games", ...others.map(draw)) : null;
}

/** @param {SavedGame | undefined} game */
function describeSavedGame(game) {
  if (!game) return "A game that this site cannot read";
  const players = /** @type {{ players?: unknown } | undefined} */ (game.record)?.players;
  const when = new Date(game.savedAt ?? Number.NaN);
  const parts = [
    game.fromLink ? "From a link" : "Started here",
    typeof players === "number" && `${players} ${players === 1 ? "player" : "players"}`,
    when.getTime() && when.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
  ];
  return parts.filter(Boolean).join(", ");
}
