// Which parts of the table matter at one moment: what is marked, what may be tapped, and what has just changed.
"use strict";

/** With more zones changed than this, bringing them together would be a new table. */
const MOST_FOLLOWED = 5;

/** @typedef {{ slots: Set<string>, zones: Set<string> }} Parts */

/**
 * @typedef {object} Attention
 * @property {Parts} all What is marked or may be tapped, and the scores once the game is over.
 * @property {Parts} few The same, without the targets that a lesson is not after.
 * @property {Set<string>} changed The zones that the last move changed, if they are few enough to follow.
 * @property {boolean} board Whether anything on the board is marked or may be tapped.
 */

/**
 * @param {Pick<Frame, "zones" | "ending">} frame
 * @param {Overlay} overlay
 * @param {string[]} see Zones that matter although nothing in them is tapped.
 * @returns {Attention}
 */
function attentionOf({ zones, ending }, overlay, see = []) {
  const { marked = new Set(), wanted = new Set(), changed = new Set(), slots, spaces } = overlay;
  const partsWhere = (/** @type {(slot: string, zone: Zone) => unknown} */ test, groups = marked) => {
    const ids = new Set(zones.flatMap((zone) => zone.slots.flatMap(({ id }) => (test(id, zone) ? id : []))));
    const holding = zones.filter(
      (zone) => groups.has(zone.group) || zone.slots.some(({ id }) => ids.has(id)),
    );
    return { slots: ids, zones: new Set(holding.map(({ id }) => id)) };
  };
  const needed = (/** @type {string} */ id, /** @type {Zone} */ zone) =>
    marked.has(id) || wanted.has(id) || (ending && zone.widget === "sheet");
  const moved = partsWhere((id) => changed.has(id), new Set()).zones;
  const beside = new Set(zones.flatMap((zone) => [zone.group, ...zone.slots.map(({ id }) => id)]));
  return {
    all: partsWhere((id, zone) => needed(id, zone) || slots?.get(id)?.legal || see.includes(zone.id)),
    few: partsWhere(needed),
    changed: moved.size > MOST_FOLLOWED ? new Set() : moved,
    board: Boolean(spaces?.size) || [...marked].some((id) => !beside.has(id)),
  };
}
