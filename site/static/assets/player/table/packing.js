// Lays mats out more closely than rows can, for a wide table that would not otherwise fit the window.
"use strict";

const MAT_GAP = 6;
/** A player's mat is tried at each of these shares of the table's width. */
const MAT_SHARES = [1 / 2, 1 / 3, 1, 2 / 3, 1 / 4];
const NARROWEST_MAT = 230;
/** @type {((a: Size, b: Size) => number)[]} The orders in which the shared mats are tried, the view's own first. */
const MAT_ORDERS = [
  () => 0,
  (a, b) => b.height - a.height,
  (a, b) => b.width - a.width,
  (a, b) => a.width - b.width,
];

/** @typedef {{ width: number, height: number }} Size */
/** @typedef {Size & { x: number, y: number }} Placed */
/** @typedef {{ share: number, order: number }} PackingPlan */

/**
 * Each box in turn goes as high as it can, and then as far left. So a small change moves few of them.
 * @param {Size[]} sizes
 * @param {number} room
 */
function packBoxes(sizes, room) {
  /** @type {Placed[]} */
  const placed = [];
  for (const { width, height } of sizes) {
    const lefts = [0, ...placed.map((box) => box.x + box.width + MAT_GAP)].filter(
      (x) => !x || x + width <= room,
    );
    const tops = [0, ...placed.map((box) => box.y + box.height + MAT_GAP)];
    const spots = tops.flatMap((y) => lefts.map((x) => ({ x, y, width, height })));
    spots.sort((a, b) => a.y - b.y || a.x - b.x);
    placed.push(spots.find((spot) => !placed.some((box) => crowds(box, spot))) ?? spots[0]);
  }
  return placed;
}

/**
 * @param {Placed} a
 * @param {Placed} b
 */
function crowds(a, b) {
  const across = a.x < b.x + b.width + MAT_GAP && b.x < a.x + a.width + MAT_GAP;
  return across && a.y < b.y + b.height + MAT_GAP && b.y < a.y + a.height + MAT_GAP;
}

/**
 * Pack the groups on one mat, and make it as small as they allow.
 * @param {HTMLElement} mat
 * @param {number} most Its greatest width.
 */
function packMat(mat, most) {
  const groups = /** @type {HTMLElement[]} */ ([...mat.querySelectorAll(":scope > .rw-group")]);
  const style = getComputedStyle(mat);
  const [left, edge] = [Number.parseFloat(style.paddingLeft), Number.parseFloat(style.paddingRight)];
  const room = most - left - edge;
  for (const group of groups) group.style.cssText = `width: max-content; max-width: ${room}px`;
  const sizes = groups.map((group) => {
    // A group's own box is too wide: it leaves room for its heading beside its zones.
    const { x, height } = group.getBoundingClientRect();
    const parts = [...group.querySelectorAll(".rw-zone")].map((zone) => zone.getBoundingClientRect().right);
    const heading = document.createRange();
    heading.selectNodeContents(group.querySelector(".rw-group-title") ?? group.children[0]);
    return { width: Math.ceil(Math.max(heading.getBoundingClientRect().right, ...parts) - x), height };
  });
  const placed = packBoxes(sizes, room);
  for (const [at, { x, y, width }] of placed.entries())
    groups[at].style.cssText = `left: ${x + left}px; top: ${y + edge}px; width: ${width}px`;
  const { width, height } = extentOf(placed);
  return { width: width + left + edge, height: height + 2 * edge };
}

/**
 * As narrow as it can be for hardly more height, which leaves its neighbour the room for a large hand.
 * @param {HTMLElement} mat
 * @param {number} most
 */
function packNarrowly(mat, most) {
  const roomy = packMat(mat, most);
  const narrower = packMat(mat, roomy.width - 1);
  return narrower.height <= roomy.height + 2 * MAT_GAP ? narrower : packMat(mat, most);
}

/** @param {Placed[]} placed */
function extentOf(placed) {
  return {
    width: Math.max(0, ...placed.map(({ x, width }) => x + width)),
    height: Math.max(0, ...placed.map(({ y, height }) => y + height)),
  };
}

/**
 * Grow each box right and then down into the gaps, so that the mats' edges line up.
 * @param {Placed[]} placed
 * @param {number} room
 */
function closeGaps(placed, room) {
  const { height } = extentOf(placed);
  for (const box of placed) {
    const beside = placed.filter((other) => other.x > box.x && crowds({ ...box, width: room }, other));
    box.width = Math.min(room, ...beside.map(({ x }) => x - MAT_GAP)) - box.x;
  }
  for (const box of placed) {
    const under = placed.filter((other) => other.y > box.y && crowds({ ...box, height }, other));
    box.height = Math.min(height, ...under.map(({ y }) => y - MAT_GAP)) - box.y;
  }
}

/**
 * Returns the plan that was used: `usual` if that fits, or else the one that takes the least height.
 * @param {HTMLElement} plane
 * @param {Size} room
 * @param {PackingPlan} usual
 */
function packPlane(plane, room, usual) {
  const all = /** @type {HTMLElement[]} */ ([...plane.children]);
  const widthAt = (/** @type {number} */ share) => Math.floor((room.width + MAT_GAP) * share - MAT_GAP);
  plane.classList.add("rw-packed");
  const shared = all.flatMap((mat) => (mat.dataset.seat ? [] : { mat, ...packMat(mat, room.width) }));
  const ownAt = (/** @type {number} */ share) =>
    all.flatMap((mat) => (mat.dataset.seat ? { mat, ...packNarrowly(mat, widthAt(share)) } : []));
  const lay = (/** @type {PackingPlan} */ plan, own = ownAt(plan.share)) => {
    const sizes = [...[...shared].sort(MAT_ORDERS[plan.order]), ...own];
    const placed = packBoxes(sizes, room.width);
    return { plan, placed, mats: sizes.map(({ mat }) => mat), height: extentOf(placed).height };
  };
  let best = lay(usual);
  if (best.height > room.height) {
    const tried = MAT_SHARES.filter((share) => widthAt(share) >= NARROWEST_MAT).flatMap((share) => {
      const own = ownAt(share);
      return MAT_ORDERS.map((_, order) => lay({ share, order }, own));
    });
    // The table is not laid out anew for a slight gain.
    const least = tried.reduce((one, other) => (other.height < one.height ? other : one), best);
    best = lay(least.height <= Math.max(room.height, 0.9 * best.height) ? least.plan : usual);
  }
  const { plan, placed, mats } = best;
  closeGaps(placed, room.width);
  for (const [at, { x, y, width, height }] of placed.entries())
    Object.assign(mats[at].style, {
      left: `${x + MAT_GAP}px`,
      top: `${y + MAT_GAP}px`,
      width: `${width}px`,
      height: `${height}px`,
    });
  plane.style.width = `${room.width + 2 * MAT_GAP}px`;
  plane.style.height = `${extentOf(placed).height + 2 * MAT_GAP}px`;
  return plan;
}
