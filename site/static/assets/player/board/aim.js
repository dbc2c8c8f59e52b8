// Where the board's camera goes, and which targets are far enough apart to be tapped from there.
"use strict";

/** In pixels, with a little over for rounding. */
const LEAST_TARGET = 40.5;
/** Left clear round what the camera goes to, for labels and for targets that are drawn larger than their spaces. */
const SUBJECT_MARGIN = 18;
/** At a pinch, only this is left round the middles of the targets. */
const TIGHT_MARGIN = 22;
/** A board that fits whole at the first scale is shown whole. Otherwise the camera comes no closer than the second. */
const EASY_SCALE = 0.66;
const CLOSE_SCALE = 1;
/** From further than this a board is only a plan of itself. */
const PLAN_SCALE = 0.5;
/** With nothing to tap, the camera goes no further out than this to take in the player's pawn. */
const PAWN_SCALE = 0.42;

/** The targets, in three ranks. Where they crowd each other, those of an earlier rank can still be tapped. */
class Targets {
  /** @type {Map<string, number>} From each to the nearest that is of its own rank or an earlier one. */
  gaps = new Map();

  /**
   * @param {Map<string, Target>} all
   * @param {Map<string, Space>} spaces
   * @param {Set<string>} wanted
   */
  constructor(all, spaces, wanted) {
    this.all = new Map([...all].filter(([id]) => spaces.has(id)));
    const where = (/** @type {(target: Target, id: string) => unknown} */ test) =>
      [...this.all].flatMap(([id, target]) => (test(target, id) ? (spaces.get(id) ?? []) : []));
    this.first = where((target, id) => wanted.has(id) || target.picked || target.suggested);
    const first = new Set(this.first.map(({ id }) => id));
    this.open = where((target, id) => target.legal || first.has(id));
    /** For each rank, the scale from which all of it can be tapped. */
    this.scales = [where(() => true), this.open, this.first].map((rank) => {
      let least = Infinity;
      for (const [id, gap] of gapsBetween(rank)) {
        this.gaps.set(id, gap);
        least = Math.min(least, gap);
      }
      return LEAST_TARGET / least;
    });
  }

  /**
   * @param {string} id
   * @param {number} scale
   */
  canTap(id, scale) {
    return (this.gaps.get(id) ?? 0) * scale >= LEAST_TARGET - 0.01;
  }
}

/**
 * @typedef {object} Subject What a step is about.
 * @property {Targets} targets
 * @property {Rect[]} marked
 * @property {Rect[]} around
 * @property {Rect[]} moved Where pieces have just left and come to.
 * @property {Rect[]} playing The pieces of the player whose turn it is.
 * @property {Rect[]} asked The pieces that the question is about, such as one that is to be moved.
 */

/**
 * The view that shows the most of a subject with its targets large enough. Null if there is nothing to go to.
 * @param {Camera} camera
 * @param {Subject} subject
 * @param {boolean} steady Any view that shows enough is kept.
 * @returns {View | null}
 */
function aimAt(camera, { targets, marked, moved, playing, asked }, steady) {
  const [every, open] = targets.scales;
  const needed = [...marked, ...targets.first.map(rectOfSpace)];
  const offered = [...needed, ...targets.open.map(rectOfSpace)];
  const { whole, goal } = camera;
  if (!camera.byHand && whole.scale >= Math.max(EASY_SCALE, open)) return whole;
  const closest = whole.scale >= EASY_SCALE ? whole.scale : CLOSE_SCALE;
  if (offered.length + moved.length + asked.length === 0) return restingView(camera, playing);
  const withPawn = (/** @type {number} */ least) => (targets.open.length > 0 ? least : PAWN_SCALE);
  const followed = marked.length > 0 ? [] : moved;
  const pieces = [[...asked, ...playing], asked, playing].filter((rects) => rects.length > 0);
  const middles = (/** @type {Space[]} */ spaces) => [
    ...marked,
    ...spaces.map((space) => rectAbout(space, 0)),
  ];
  /** @type {(rects: Rect[]) => [Rect[], number][]} */
  const withPieces = (rects) =>
    pieces.flatMap((more) => [every, open].map((least) => [[...rects, ...more], withPawn(least)]));
  /** @type {[Rect[], number, number?][]} The best first: what is in view, the least scale, and the margin. */
  const wishes = [
    [[...offered, ...asked, ...playing, ...followed], withPawn(every)],
    // With nothing to tap, what has just moved matters more than who is next.
    [targets.open.length > 0 ? [] : [...offered, ...followed], every],
    ...withPieces(offered),
    [offered, every],
    [offered, open],
    [middles(targets.open), open, TIGHT_MARGIN],
    ...(needed.length > 0 ? withPieces(needed) : []),
    [needed, every],
    [needed, open],
    // Too many to tap from afar: the first tap will zoom in.
    [needed.length > 0 ? needed : offered, 0],
  ];
  for (const [rects, least, margin = SUBJECT_MARGIN] of wishes) {
    if (rects.length === 0) continue;
    const rect = rectRound(rects);
    const view = camera.viewOf(rect, { most: Math.max(least * 1.001, closest), margin });
    if (view.scale < least) continue;
    const alike = view.scale > whole.scale && Math.abs(goal.scale / view.scale - 1) < 0.2;
    // A view that was made for a much smaller box is not worth keeping.
    const held = steady && goal.scale >= 0.8 * Math.min(view.scale, PLAN_SCALE);
    if ((held || camera.byHand || alike) && goal.scale >= least && camera.shows(goal, rect, margin))
      return goal;
    // Somebody who has zoomed in among too many targets stays there.
    if (camera.byHand && least === 0 && needed.length === 0) return goal;
    return whole.scale >= Math.max(least, 0.9 * view.scale) ? whole : view;
  }
  return null;
}

/**
 * With nothing to go to, a board that is too large to be read whole is seen round whoever is playing.
 * @param {Camera} camera
 * @param {Rect[]} playing
 */
function restingView(camera, playing) {
  if (camera.byHand || playing.length === 0 || camera.whole.scale >= PLAN_SCALE) return null;
  const rect = rectRound(playing);
  if (camera.goal.scale >= PLAN_SCALE && camera.shows(camera.goal, rect)) return camera.goal;
  return camera.viewOf(rect, { most: 0.8, margin: SUBJECT_MARGIN });
}

/**
 * Nobody can zoom a picture, so it shows as much as can still be read.
 * @param {Camera} camera
 * @param {Subject} subject
 */
function pictureOf(camera, { marked, around }) {
  if (marked.length + around.length === 0) return camera.whole;
  const choices = [[...marked, ...around], marked, marked.slice(0, 1)].filter((rects) => rects.length > 0);
  const views = choices.map((rects) => camera.viewOf(rectRound(rects), { most: 0.85, margin: 12 }));
  return views.find(({ scale }) => scale >= PLAN_SCALE) ?? views[views.length - 1];
}
