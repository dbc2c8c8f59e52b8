// Whatever lies beside the board: mats, piles and counters, gathered under their groups' headings.
"use strict";

/**
 * @param {Stage} stage
 * @param {Zone[]} zones
 * @param {Overlay} overlay
 */
function drawZones(stage, zones, overlay = {}) {
  return [...new Set(zones.map((zone) => zone.group))].map((group) => {
    const all = zones.filter((zone) => zone.group === group);
    // An empty zone is drawn only if it is a player's, or the only one in its group.
    const members = all.filter((zone) => zone.slots.length > 0 || zone.colour || all.length === 1);
    // If every zone is a stand-in, one badge on the heading is enough.
    const allStandIns = all.every((zone) => zone.standIn);
    const node = html(
      "div",
      { class: "rw-group", role: "group", "aria-label": group, "data-group": group },
      html("p", { class: "rw-group-title" }, group, allStandIns && standInBadge()),
      ...members.map((zone) => drawZone(stage, zone, overlay, zone.standIn && !allStandIns)),
    );
    node.classList.toggle("rw-marked", overlay.marked?.has(group) ?? false);
    return node;
  });
}

/**
 * @param {Stage} stage
 * @param {Zone} zone
 * @param {Overlay} overlay
 * @param {boolean} badged
 */
function drawZone(stage, zone, overlay, badged) {
  const title = html(
    "p",
    { class: "rw-zone-title" },
    zone.title !== zone.group && zone.title,
    zone.active && html("span", { class: "rw-playing" }, "playing"),
    badged && standInBadge(),
  );
  const slots = zone.slots.map((slot) => drawSlot(stage, slot, overlay, zone.widget));
  const node = html(
    "div",
    { class: "rw-zone", "data-zone": zone.id, "data-widget": zone.widget },
    title.hasChildNodes() && title,
    html("div", { class: "rw-slots" }, ...slots, !slots.length && html("span", {}, "none")),
  );
  node.classList.toggle("rw-active", zone.active);
  if (zone.columns) node.style.setProperty("--columns", String(zone.columns));
  return tint(node, zone.colour);
}

/**
 * @param {Stage} stage
 * @param {Slot} slot
 * @param {Overlay} overlay
 * @param {Zone["widget"]} widget
 */
function drawSlot(stage, slot, { marked, slots, changed, multiSelect }, widget) {
  const look = slot.token ?? slot.printed;
  const target = slots?.get(slot.id);
  const name = describeSlot(slot);
  const attributes = { class: "rw-slot", "data-slot": slot.id, title: name };
  const named = widget === "hand" || widget === "row" || widget === "counter";
  // A card called 7 has its whole name in its emblem.
  const long = look && !slot.faceDown && (iconOf(stage, look) || shortOf(look) !== look.label);
  // With no look of its own, a thing's first two letters would be all that told what it is.
  const plain = long && !iconOf(stage, look) && look.short === undefined && !look.colour;
  const inWords = plain && (named || widget === "slots");
  const spelt = long && (named || inWords);
  const children = [
    look && look.short !== "" && !inWords && emblem(stage, look),
    spelt && html("span", { class: "rw-slot-name" }, nameOf(look)),
    slot.text !== undefined && html("span", { class: "rw-slot-text" }, slot.text),
    slot.count !== undefined && html("span", { class: "rw-count" }, String(slot.count)),
  ];
  /** @type {HTMLElement} */
  let node = html("span", { ...attributes, role: "img", "aria-label": name }, ...children);
  if (target) node = button({ ...attributes, ...targetAttributes(target) }, target.tap, ...children);
  else if (multiSelect?.has(slot.id)) {
    const unpicked = { ...attributes, "aria-label": name, "aria-pressed": "false" };
    node = button(unpicked, () => multiSelect.toggle(slot.id, node), ...children);
  }
  node.classList.toggle("rw-in-words", Boolean(inWords));
  node.classList.toggle("rw-filled", Boolean(slot.token) && slot.count !== 0);
  node.classList.toggle("rw-off", slot.off ?? false);
  node.classList.toggle("rw-face-down", slot.faceDown ?? false);
  node.classList.toggle("rw-changed", changed?.has(slot.id) ?? false);
  node.classList.toggle("rw-marked", marked?.has(slot.id) ?? false);
  return tint(node, look?.colour);
}

/** @param {Slot} slot */
function describeSlot({ token, printed, count, text, off }) {
  const value = off ? "no" : (text ?? count?.toString());
  if (value) return [(token ?? printed)?.label, value].filter(Boolean).join(": ");
  return token?.label ?? (printed ? `Empty, marked ${printed.label}` : "Empty");
}

/**
 * What each slot holds, in a form that can be compared.
 * @param {Frame} frame
 */
function slotsOf({ zones }) {
  return new Map(zones.flatMap(({ slots }) => slots).map((slot) => [slot.id, JSON.stringify(slot)]));
}
