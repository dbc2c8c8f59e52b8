// The board in its box: its layers, its camera, and what a tap on it means.
"use strict";

/** In pixels: the strip that the camera's buttons and the stand-in badge have to themselves. */
const BUTTON_STRIP = 46;
/** The corner that the badge takes where there is no strip, and the room for a pawn over the topmost space. */
const BADGE = { width: 76, height: 28 };
const HEADROOM = 14;

class BoardView {
  #drawing = svg("svg", { role: "group", "aria-label": "The board" });
  #window = html("div", { class: "rw-board-window" }, this.#drawing);
  #ghosts = svg("g", { class: "rw-ghosts", "aria-hidden": true });
  #zoomHint = html("p", { class: "rw-zoom-hint", hidden: true }, "Tap to zoom in");
  /** @type {Subject} */
  #subject = {
    targets: new Targets(new Map(), new Map(), new Set()),
    marked: [],
    around: [],
    moved: [],
    playing: [],
    asked: [],
  };
  /** @type {Piece[]} */
  #shown = [];
  /** @type {Overlay} */
  #overlay = {};
  /** @type {View | null} The view for which targets, pieces and labels were last sized. */
  #sizedFor = null;
  #hasShown = false;
  #justZoomed = false;
  #stage;
  #plan;
  #still;
  #spaces;
  #pieces;
  #labels;
  #camera;

  /**
   * @param {Stage} stage
   * @param {BoardPlan} given
   * @param {{ use?: "table" | "page" | "picture" }} options In a page it lets the page scroll, and a picture stays still.
   */
  constructor(stage, given, { use = "table" } = {}) {
    const plan = { ...given, spaces: given.spaces.map((space) => ({ outline: given.outline, ...space })) };
    this.#stage = stage;
    this.#plan = plan;
    this.#still = use === "picture";
    this.#spaces = new SpaceLayer(stage, plan);
    this.#pieces = new PieceLayer(stage);
    this.#labels = new LabelLayer(stage);
    const touching = new Set(plan.spaces.flatMap(({ id, outline }) => (outline ? id : [])));
    // Between outlined spaces there is no gap in which a link would show, so it goes over them.
    const links = (/** @type {boolean} */ over) =>
      drawLinks(
        plan.links.filter(({ from, to }) => over === (touching.has(from) && touching.has(to))),
        plan.spaces,
      );
    fill(
      this.#drawing,
      drawBackdrop(stage, plan),
      this.#spaces.mats,
      links(false),
      this.#pieces.gazes,
      svg("g", { "aria-hidden": true }, ...plan.spaces.flatMap(({ post }) => (post ? drawPost(post) : []))),
      this.#pieces.tiles,
      this.#ghosts,
      this.#spaces.element,
      drawBorders(plan),
      links(true),
      this.#labels.element,
      this.#pieces.element,
    );
    this.#camera = new Camera(this.#window, {
      draw: ({ x, y, scale }) => {
        const { width, height } = this.#camera.size;
        setAttributes(this.#drawing, { viewBox: [x, y, width / scale, height / scale].join(" ") });
      },
      settled: () => this.#sizeParts(),
      resized: () => this.#aim({ atOnce: !this.#window.hasAttribute("data-moving") }),
      inPage: use === "page",
      still: this.#still,
    });
    if (!this.#still) this.#listen();
    if (plan.standIn) this.#window.append(standInBadge());
    const cloth = plan.scenery.length === 0 && (touching.size > 0 || plan.art || plan.spaces.length === 0);
    const attributes = { class: "rw-board", "data-cloth": Boolean(cloth), "data-art": Boolean(plan.art) };
    // Only the table has a viewer, and so marks.
    const entries = this.#still ? [] : (plan.key ?? []).filter(({ mark }) => !mark || use === "table");
    const key = entries.length > 0 && drawKey(stage, entries);
    this.element = html("div", attributes, this.#window, key);
    if (plan.background) this.element.style.backgroundColor = plan.background;
    this.element.classList.toggle("rw-plain", Boolean(plan.background));
    this.element.style.setProperty("--shape", String(this.shape));
  }

  /** Its width over its height. A map that grows counts as square. */
  get shape() {
    const { width, height } = this.#spaces.bounds;
    return this.#plan.maps?.some(({ places }) => !places) ? 1 : width / height;
  }

  /**
   * @param {Piece[]} pieces
   * @param {Overlay} overlay
   */
  show(pieces, overlay = {}) {
    const { marked = new Set(), spaces: tapped = new Map(), wanted = new Set(), ghost } = overlay;
    const { spaces } = this.#spaces;
    [this.#shown, this.#overlay] = [pieces, overlay];
    const laid = new Set(pieces.map(({ space }) => space));
    const pointed = [...marked, ...(overlay.stamps?.keys() ?? [])];
    this.#spaces.growMaps([...laid, ...tapped.keys(), ...pointed, ...(ghost ? [ghost.space] : [])], laid);
    const changed = this.#pieces.show(pieces, spaces, marked);
    const rects = (/** @type {Iterable<string>} */ ids) => [...ids].flatMap((id) => this.#rectOf(id) ?? []);
    const targets = new Targets(tapped, spaces, new Set([...wanted, ...(ghost ? [ghost.space] : [])]));
    this.#subject = {
      targets,
      marked: rects(pointed),
      around: rects(overlay.around ?? []),
      moved: this.#hasShown ? rects(changed) : [],
      playing: rects(pieces.flatMap(({ id, active }) => (active ? id : []))),
      asked: rects(overlay.pieces ?? []),
    };
    this.#spaces.raise([...[...marked].flatMap((id) => spaces.get(id) ?? []), ...targets.open]);
    fill(this.#ghosts, ghost && this.#drawGhost(ghost));
    // A new subject takes the camera back from the user, but the next tap of the same answer does not.
    if (changed.length > 0 || marked.size > 0) this.#camera.byHand = false;
    this.#aim({ atOnce: !this.#hasShown || this.#still });
    this.#hasShown = pieces.length > 0 || tapped.size > 0 || marked.size > 0;
  }

  /**
   * How tall its box must be, in pixels, for all that is marked or open to be in view and large enough.
   * @param {Overlay} overlay
   */
  heightFor({ marked = new Set(), spaces = new Map(), wanted = new Set() }) {
    const { open, scales } = new Targets(spaces, this.#spaces.spaces, wanted);
    const rects = [...open.map(rectOfSpace), ...[...marked].flatMap((id) => this.#rectOf(id) ?? [])];
    if (rects.length === 0) return 0;
    const key = this.element.querySelector(".rw-board-key")?.clientHeight ?? 0;
    return rectRound(rects).height * Math.max(scales[1], EASY_SCALE) + 2 * SUBJECT_MARGIN + HEADROOM + key;
  }

  /** @param {string} id A space or a piece. */
  bringIntoView(id) {
    const [camera, rect] = [this.#camera, this.#rectOf(id)];
    const { targets } = this.#subject;
    const least = targets.all.has(id) && !targets.canTap(id, camera.goal.scale) ? targets.scales[0] : 0;
    if (!rect || (!least && camera.shows(camera.goal, rect))) return;
    const scale = Math.max(least, camera.goal.scale);
    camera.goTo(rect, { least: scale, most: scale });
    this.#sizeParts();
  }

  /**
   * The space that an element is part of, and then what is on it.
   * @param {Element} element
   * @returns {Look[]}
   */
  looksAt(element) {
    const piece = this.#pieces.find(element.closest("[data-piece]")?.getAttribute("data-piece") ?? "");
    const space = piece ? this.#spaces.spaces.get(piece.space) : this.#spaceOf(element);
    const pieces = (space && this.#pieces.bySpace.get(space.id)) ?? [];
    const named = pieces.map((each) => ({ ...each, label: namePiece(each) }));
    return space && !(space.cell && named.length > 0) ? [space, ...named] : named;
  }

  /** @param {EventTarget | null} element */
  #spaceOf(element) {
    const node = element instanceof Element ? element.closest("[data-space]") : null;
    return this.#spaces.spaces.get(node?.getAttribute("data-space") ?? "");
  }

  /** @param {string} id A space or a piece. */
  #rectOf(id) {
    const piece = this.#pieces.find(id);
    const space = this.#spaces.spaces.get(piece?.space ?? id);
    if (!space) return null;
    const stand =
      piece?.facing && space.post ? rectAbout(space.post, 34) : widened(rectOfSpace(space), piece ? 10 : 0);
    return rectRound([rectOfSpace(space), stand]);
  }

  /** @param {Ghost} ghost */
  #drawGhost({ space: id, look, legal }) {
    const space = this.#spaces.spaces.get(id);
    const parts = look.tile
      ? [drawTile(this.#stage, look)]
      : drawPiece(this.#stage, { ...look, shape: "disc" });
    const place = {
      transform: space && `translate(${space.x} ${space.y})`,
      "data-ghost": legal ? "fits" : "misfits",
    };
    return space && tint(svg("g", place, ...parts), look.colour);
  }

  /** @param {{ atOnce: boolean }} options */
  #aim({ atOnce }) {
    const camera = this.#camera;
    const { bounds } = this.#spaces;
    camera.measure();
    camera.setBounds(bounds);
    camera.limits.whole = this.#plan.spaces.length > 0 ? 2 : 1.4;
    camera.inset = { right: 0, bottom: 0 };
    // A small board of pawns needs no buttons. Otherwise they go along whichever side has more room to spare.
    const isEasy = camera.whole.scale >= Math.max(EASY_SCALE, this.#subject.targets.scales[1]);
    const isPlain = isEasy && !this.#plan.key?.length && !this.#plan.maps?.length;
    const bare = this.#still || (isPlain && !this.#badgeCovers(camera.whole));
    const upright =
      camera.size.width / camera.size.height > bounds.width / bounds.height && camera.size.height > 170;
    if (!bare) camera.inset[upright ? "right" : "bottom"] = BUTTON_STRIP;
    setAttributes(this.#window, { "data-bare": bare, "data-upright": upright });
    const { steady = false } = this.#overlay;
    const view = this.#still ? pictureOf(camera, this.#subject) : aimAt(camera, this.#subject, steady);
    const stays =
      this.#hasShown && camera.goal.scale > camera.whole.scale && (camera.byHand || !this.#wasWhole);
    this.#sizedFor = null;
    const next = view ?? (stays ? camera.goal : camera.whole);
    camera.moveTo(next, { atOnce, byHand: camera.byHand && next === camera.goal });
    this.#sizeParts();
  }

  /** @param {View} view */
  #badgeCovers({ x, y, scale }) {
    const [width, height] = [BADGE.width / scale, BADGE.height / scale];
    const corner = { x: x + this.#camera.size.width / scale - width, y, width, height };
    const parts = this.#plan.standIn ? rectsOfPlan({ ...this.#plan, scenery: [], art: undefined }) : [];
    return parts.some((rect) => overlaps(rect, corner));
  }

  get #wasWhole() {
    return this.#window.hasAttribute("data-whole");
  }

  /** Targets, pieces and labels keep their sizes on screen, so they are made again for each view. */
  #sizeParts() {
    const { goal, size, inset, whole } = this.#camera;
    if (goal === this.#sizedFor) return;
    this.#sizedFor = goal;
    const { scale } = goal;
    const { spaces, signs } = this.#spaces;
    const { targets } = this.#subject;
    const { marked = new Set(), stamps = new Map() } = this.#overlay;
    const flagged = new Map(
      this.#shown.filter(({ mark }) => mark).map(({ space, colour }) => [space, colour]),
    );
    this.#spaces.show(targets, { marked, stamps, flagged }, scale);
    this.#pieces.arrange(spaces, scale);
    const open = targets.open.map(({ id }) => id);
    const first = targets.first.map(({ id }) => id);
    const named = [...flagged.keys(), ...(open.length > MOST_URGENT / 2 ? [] : open), ...stamps.keys()];
    const denied = [...stamps].flatMap(([id, allowed]) => (allowed ? [] : id));
    const urgent = [...marked, ...denied, ...first];
    const ringed = new Set([...marked, ...open, ...stamps.keys()]);
    const seen = {
      x: goal.x,
      y: goal.y,
      width: (size.width - inset.right) / scale,
      height: (size.height - inset.bottom) / scale,
    };
    const { bySpace: pieces, covered } = this.#pieces;
    this.#labels.show({ spaces, urgent, named, ringed, pieces, covered, signs, seen, scale });
    this.#zoomHint.hidden = open.every((id) => targets.canTap(id, scale));
    this.#window.toggleAttribute("data-whole", scale <= whole.scale * 1.001);
  }

  #listen() {
    this.#window.append(this.#camera.controls, this.#zoomHint);
    this.#drawing.addEventListener("click", (event) => this.#tapped(event));
    this.#drawing.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      this.#subject.targets.all.get(this.#spaceOf(event.target)?.id ?? "")?.tap();
    });
    // Not on the drawing, which such a listener would make a tab stop.
    this.#window.addEventListener("focusin", ({ target }) => {
      const space = this.#spaceOf(target);
      if (space && target instanceof Element && target.matches(":focus-visible"))
        this.bringIntoView(space.id);
    });
  }

  /** @param {MouseEvent} event */
  #tapped(event) {
    const camera = this.#camera;
    const { targets } = this.#subject;
    const id = this.#spaceOf(event.target)?.id ?? "";
    const canTap = targets.canTap(id, camera.goal.scale);
    // The second half of a double tap would land on whatever the zoom has brought under the finger.
    const isEcho = this.#justZoomed && event.detail > 1;
    this.#justZoomed = !canTap && !this.#zoomHint.hidden;
    if (isEcho || this.#justZoomed || (!canTap && targets.all.has(id))) event.stopPropagation();
    if (isEcho) return;
    if (!this.#justZoomed) return targets.all.get(id)?.tap();
    const scale = Math.max(targets.scales[0] * 1.2, EASY_SCALE);
    const spot = rectAbout(camera.pointAt({ x: event.clientX, y: event.clientY }), 1);
    camera.moveTo(camera.viewOf(spot, { least: scale, most: scale }), { byHand: true });
    this.#sizeParts();
  }
}
