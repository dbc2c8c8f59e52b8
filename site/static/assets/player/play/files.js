// A game as a file. It holds the record alone, which `rulewright replay` reads too.
"use strict";

/**
 * @param {string} game
 * @param {unknown} record
 */
function saveToFile(game, record) {
  const text = `${JSON.stringify(record, null, 2)}\n`;
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  html("a", { href, download: `${game}-game.json` }).click();
}

/**
 * The record in a file, or else what is wrong with the file. Python checks the rest.
 * @param {File} file
 * @param {PlayData} data
 * @returns {Promise<{ players: number } | string>}
 */
async function recordInFile(file, { stage, players }) {
  if (file.size > MOST_LINK_BYTES) return "It is far too large to be a saved game.";
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Some editors save text as UTF-16, which begins with one of these.
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  const record = parseStored(new TextDecoder(encoding).decode(bytes));
  if (!Array.isArray(record?.answers)) return "It is damaged, or is not a file that “Save game” made.";
  if (record.game !== stage.name)
    return `It is a game of “${String(record.game).slice(0, 60)}”, and not of this one.`;
  if (!players.includes(record.players)) return "It has a number of players that this game does not.";
  return record;
}

/** @param {(file: File) => void} onFile */
function drawFileOpener(onFile) {
  const input = html("input", { type: "file", accept: ".json,application/json", hidden: true });
  input.addEventListener("change", () => {
    if (input.files?.[0]) onFile(input.files[0]);
    // Otherwise picking the same file again would be no change.
    input.value = "";
  });
  return html(
    "div",
    { class: "rw-file" },
    button({}, () => input.click(), "Open a saved file"),
    input,
  );
}
