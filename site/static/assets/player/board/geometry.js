// Sizes and distances on the board, in board units.
"use strict";

const SPACE_RADIUS = 30;

/**
 * Half the width and height. A space with an outline is measured by that.
 * @param {Space} space
 */
function halfSize({ size = [1, 1], outline }) {
  if (!outline) return { rx: size[0] * SPACE_RADIUS, ry: size[1] * SPACE_RADIUS };
  const reach = (/** @type {number} */ axis) => Math.max(...outline.map((corner) => Math.abs(corner[axis])));
  return { rx: reach(0), ry: reach(1) };
}

/**
 * The radius of the largest circle about a space's middle that stays inside it.
 * @param {Space} space
 */
function innerRadius(space) {
  const { outline } = space;
  if (!outline) return Math.min(...Object.values(halfSize(space)));
  const distances = outline.map(([x, y], at) => {
    const [nextX, nextY] = outline[(at + 1) % outline.length];
    const [dx, dy] = [nextX - x, nextY - y];
    const along = Math.max(0, Math.min(1, -(x * dx + y * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x + along * dx, y + along * dy);
  });
  return Math.min(...distances);
}

/**
 * @param {Point} middle
 * @param {number} rx
 * @returns {Rect}
 */
function rectAbout({ x, y }, rx, ry = rx) {
  return { x: x - rx, y: y - ry, width: 2 * rx, height: 2 * ry };
}

/** @param {Space} space */
function rectOfSpace(space) {
  if (space.outline)
    return rectRound(space.outline.map(([x, y]) => rectAbout({ x: space.x + x, y: space.y + y }, 0)));
  const { rx, ry } = halfSize(space);
  return rectAbout(space, rx, ry);
}

/**
 * The least rectangle that holds them all.
 * @param {Rect[]} rects
 * @returns {Rect}
 */
function rectRound(rects) {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of rects) {
    [left, top] = [Math.min(left, x), Math.min(top, y)];
    [right, bottom] = [Math.max(right, x + width), Math.max(bottom, y + height)];
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/**
 * @param {Rect} rect
 * @param {number} across
 * @returns {Rect}
 */
function widened({ x, y, width, height }, across, down = across) {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
function overlaps(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/**
 * @param {Rect} a
 * @param {Rect} b
 */
function distanceBetween(a, b) {
  const across = Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width);
  const down = Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height);
  return Math.sqrt(across * across + down * down);
}

/**
 * By id, how far each space's middle is from that of the nearest other.
 * @param {Space[]} spaces
 */
function gapsBetween(spaces) {
  const sorted = [...spaces].sort((a, b) => a.x - b.x);
  return new Map(
    sorted.map((space, at) => {
      let gap = Infinity;
      for (const step of [-1, 1]) {
        for (
          let other = at + step;
          sorted[other] && Math.abs(sorted[other].x - space.x) < gap;
          other += step
        ) {
          // Two spaces that are drawn as one cannot be parted by zooming.
          gap = Math.min(gap, Math.hypot(sorted[other].x - space.x, sorted[other].y - space.y) || gap);
        }
      }
      return [space.id, gap];
    }),
  );
}

/**
 * The rectangles that a board's fixed parts take up, with room for labels, pawns and whoever stands on a post.
 * @param {BoardPlan} plan
 */
function rectsOfPlan({ scenery, art, spaces, links }) {
  return [
    ...[...scenery, ...(art ? [art] : [])].map((each) =>
      rectAbout(each, each.width / 2 + 4, each.height / 2 + 4),
    ),
    ...spaces.map((space) => widened(rectOfSpace(space), space.outline ? 6 : 19)),
    ...links.flatMap(({ via = [] }) => via.map(([x, y]) => rectAbout({ x, y }, 10))),
    ...spaces.flatMap(({ post }) => (post ? rectAbout(post, 36) : [])),
  ];
}

/** @param {number[][]} points */
function pathThrough(points) {
  return `M${points.map(([x, y]) => `${+x.toFixed(2)} ${+y.toFixed(2)}`).join("L")}`;
}
