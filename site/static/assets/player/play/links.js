// A game as a link. It is all in the fragment, which no server sees, and is only ever read as data.
"use strict";

const LINK_PREFIX = "#game=";
/** Far more than any game's record, and far less than would hurt a phone. */
const MOST_LINK_BYTES = 1_000_000;

/** @param {SavedGame} game */
async function linkTo(game) {
  const text = new Blob([JSON.stringify({ format: STORED_FORMAT, ...game })]).stream();
  const packed = await new Response(text.pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const letters = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  const fragment = letters.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(LINK_PREFIX + fragment, location.href).href;
}

/**
 * @param {string} fragment
 * @returns {Promise<SavedGame | "unreadable">}
 */
async function gameFromLink(fragment) {
  try {
    const letters = atob(fragment.slice(LINK_PREFIX.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]).stream();
    let size = 0;
    const bounded = new TransformStream({
      transform(chunk, controller) {
        size += chunk.length;
        if (size > MOST_LINK_BYTES) controller.error(new RangeError("Too long"));
        else controller.enqueue(chunk);
      },
    });
    const game = await new Response(
      packed.pipeThrough(new DecompressionStream("deflate")).pipeThrough(bounded),
    ).json();
    return game.format === STORED_FORMAT ? game : "unreadable";
  } catch {
    return "unreadable";
  }
}
