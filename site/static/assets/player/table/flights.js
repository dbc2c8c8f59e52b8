// Flies a token from the slot that lost it to the one that gained it.
"use strict";

const FLIGHT_MS = 550;
/** More than this at once is a shuffle or a deal, which nobody could follow. */
const MOST_FLIGHTS = 16;

/** @typedef {{ zone: string, slot: string, thing: string, count: number, node: Element, box: DOMRect }} Lying */

/**
 * Where everything on the shelf lies. A pile is one entry, with its count.
 * @param {Element} shelf
 * @param {Zone[]} zones
 * @returns {Lying[]}
 */
function whereThingsLie(shelf, zones) {
  const nodes = new Map(
    [...shelf.querySelectorAll("[data-slot]")].map((node) => [node.getAttribute("data-slot"), node]),
  );
  return zones.flatMap((zone) =>
    zone.slots.flatMap(({ id, token, count }) => {
      const slot = nodes.get(id);
      if (!slot || (!token && count === undefined)) return [];
      const node = slot.querySelector("[data-thing]") ?? slot;
      const thing = node.getAttribute("data-thing") ?? token?.label ?? "";
      return { zone: zone.id, slot: id, thing, count: count ?? 1, node, box: node.getBoundingClientRect() };
    }),
  );
}

/**
 * @param {Lying[]} before
 * @param {Lying[]} after
 * @param {number} delay In milliseconds, for a die to stop first.
 */
function fly(before, after, delay) {
  const [left, arrived] = [before, after].map((all) => all.map((each) => ({ ...each })));
  /** @type {[Lying, Lying][]} */
  const flights = [];
  /** @type {((from: Lying, to: Lying) => boolean)[]} The likeliest first. */
  const matches = [
    (from, to) => from.slot === to.slot && from.thing === to.thing,
    (from, to) => from.zone === to.zone && from.thing === to.thing,
    (from, to) => from.thing === to.thing,
    // A pile does not say what it holds.
    (from, to) => from.zone !== to.zone && (isPile(from.node) || isPile(to.node)),
  ];
  for (const match of matches) {
    for (const to of arrived) {
      const from = to.count > 0 && left.find((each) => each.count > 0 && match(each, to));
      if (!from) continue;
      const moved = Math.min(from.count, to.count);
      from.count -= moved;
      to.count -= moved;
      if (from.slot !== to.slot) flights.push([from, to]);
    }
  }
  if (flights.length <= MOST_FLIGHTS) for (const [from, to] of flights) flyOne(from, to, delay);
}

/** @param {Element} node */
function isPile(node) {
  return Boolean(node.closest("[data-slot]")?.querySelector(".rw-count"));
}

/**
 * @param {Lying} from
 * @param {Lying} to
 * @param {number} delay
 */
function flyOne(from, to, delay) {
  // A pile stays where it is, so what joins it flies as a copy of the old drawing, and is gone on arrival.
  const joins = isPile(to.node);
  const node = joins ? ghostOf(from, to) : to.node;
  const zoom = node.currentCSSZoom ?? 1;
  const [x, y] = [(from.box.x - to.box.x) / zoom, (from.box.y - to.box.y) / zoom];
  const flight = node.animate(
    { translate: [`${x}px ${y}px`, "0 0"], zIndex: [5, 5], opacity: [1, 1, joins ? 0.3 : 1] },
    { id: "flight", duration: FLIGHT_MS, delay, easing: "cubic-bezier(0.3, 0, 0.2, 1)", fill: "backwards" },
  );
  if (joins) flight.onfinish = () => node.remove();
}

/**
 * @param {Lying} from
 * @param {Lying} to
 */
function ghostOf(from, to) {
  const picture = (from.node.querySelector(".rw-emblem") ?? to.node.querySelector(".rw-emblem"))?.cloneNode(
    true,
  );
  return to.node.appendChild(html("span", { class: "rw-ghost-token", "aria-hidden": true }, picture));
}
