// An example: the part of the table that two readings of a rule leave unlike, and the last steps that led there.
"use strict";

/** The most sentences of a side's story, and of its captions, beside its picture. */
const MOST_TOLD = 2;
const MOST_CAPTIONS = 2;
/** In pixels: a small phone's screen less the page's header, and what leaves room for two findings on a sheet. */
const MOST_HEIGHT = 660;
const MOST_PRINTED_HEIGHT = 320;

/**
 * A picture's parts come in order of importance, and the last ones are left out until both sides fit.
 * @param {Element} root
 * @param {Stage} stage
 * @param {Witness} witness
 */
function drawExample(root, stage, { leadIn, common, sides }) {
  const pictures = sides.map(({ picture }) => picture);
  const parts = pictures.map((picture) => drawParts(stage, picture, pictures));
  const most = root.closest(".rw-report") ? MOST_PRINTED_HEIGHT : MOST_HEIGHT;
  let count = Math.max(1, ...parts.map(({ length }) => length));
  do {
    fill(
      root,
      leadIn.length > 0 && html("p", {}, leadIn.join(" ")),
      common && drawParts(stage, common, [common])[0],
      html(
        "div",
        { class: "rw-sides" },
        ...sides.map((side, at) => drawSide(side, parts[at].slice(0, count))),
      ),
    );
    count -= 1;
  } while (count > 0 && root.clientHeight > most);
}

/**
 * @param {Stage} stage
 * @param {WitnessPicture} picture
 * @param {WitnessPicture[]} both
 */
function drawParts(stage, picture, both) {
  const { zones, options, moreOptions } = picture;
  const marked = new Set(picture.marked);
  const more = moreOptions > 0 && `and ${moreOptions} more`;
  return [
    drawBoardPart(stage, picture, both),
    ...drawZones(stage, zones, { marked }).map((group) => html("div", { class: "rw-zones" }, group)),
    options.length > 0 && html("p", { class: "rw-options" }, ...options.map(drawOption), more),
  ].flatMap((part) => part || []);
}

/**
 * @param {WitnessSide} side
 * @param {HTMLElement[]} parts
 */
function drawSide({ name, reading, told, captions, picture, playOn }, parts) {
  const options = parts.find((part) => part.matches(".rw-options"));
  const story = [...told.slice(0, MOST_TOLD), ...(told.length > MOST_TOLD ? ["…"] : [])];
  return html(
    "div",
    { class: "rw-reading" },
    html("p", { class: "rw-reading-title" }, html("strong", {}, `${name}: `), reading),
    story.length > 0 && html("p", { class: "rw-told", title: told.join(" ") }, story.join(" ")),
    ...parts.filter((part) => part !== options),
    ...picture.notes.map((text) => html("p", { class: "rw-note" }, text)),
    captions.length > 0 && html("p", { class: "rw-differences" }, captions.slice(0, MOST_CAPTIONS).join(" ")),
    html(
      "p",
      { class: "rw-next" },
      picture.question && `Next: ${picture.question} `,
      playOn && html("a", { href: playOn }, "Play on this way"),
    ),
    options,
  );
}

/** @param {{ label: string, allowed: boolean }} option */
function drawOption({ label, allowed }) {
  const name = `${label}: ${allowed ? "possible" : "not possible"}`;
  const attributes = { class: "rw-option", "data-allowed": String(allowed), role: "img", "aria-label": name };
  return html("span", attributes, `${allowed ? "✓" : "✗"} ${label}`);
}

/**
 * The spaces that a picture is about.
 * @param {WitnessPicture} picture
 */
function placesOf({ pieces, spaces, marked }) {
  const moved = marked.flatMap((id) => pieces?.find((piece) => piece.id === id)?.space ?? []);
  return [...moved, ...spaces.map(([id]) => id)];
}

/**
 * @param {Stage} stage
 * @param {WitnessPicture} picture
 * @param {WitnessPicture[]} both
 */
function drawBoardPart(stage, picture, both) {
  const plan = stage.board;
  if (!plan || !picture.pieces) return null;
  const board = new BoardView(stage, plan, { use: "picture" });
  // Both sides show the same part of the board, if that is not too large.
  board.show(picture.pieces, {
    marked: new Set(picture.marked),
    around: both.flatMap(placesOf),
    stamps: new Map(picture.spaces),
  });
  return board.element;
}

/** The last steps that both readings share, on the whole table. */
class Replay {
  #view = html("div", { class: "rw-reading" });
  #position = html("span", { class: "rw-progress", role: "status" });
  #back = button({}, () => this.#show(this.#step - 1), "Back");
  #next = button({}, () => this.#show(this.#step + 1), "Next");
  #step = 0;
  #stage;
  #frames;
  #board;

  /**
   * @param {Element} root
   * @param {Stage} stage
   * @param {Frame[]} frames
   */
  constructor(root, stage, frames) {
    this.#stage = stage;
    this.#frames = frames;
    // One board serves all the steps, so that its pieces glide.
    this.#board = stage.board && new BoardView(stage, stage.board, { use: "page" });
    fill(root, html("div", { class: "rw-stepper" }, this.#back, this.#next, this.#position), this.#view);
    this.#show(frames.length - 1);
  }

  /** @param {number} step */
  #show(step) {
    const { pieces, zones, lines, ask } = this.#frames[step];
    const left = this.#frames.length - step;
    const focused = document.activeElement;
    this.#step = step;
    this.#back.disabled = step === 0;
    this.#next.disabled = left === 1;
    if (focused?.matches(".rw-stepper :disabled")) (left === 1 ? this.#back : this.#next).focus();
    fill(this.#position, `${left} step${left > 1 ? "s" : ""} before the readings differ`);
    this.#board?.show(pieces);
    fill(
      this.#view,
      ...drawLines(this.#stage, lines),
      ask && html("p", { class: "rw-prompt" }, ask.text),
      this.#board?.element,
      html("div", { class: "rw-zones" }, ...drawZones(this.#stage, zones)),
    );
  }
}

/**
 * Draw each example as it nears the screen. One inside a closed <details> never does.
 * @param {AuditData} data
 */
function watchExamples({ stage, witnesses }) {
  const draw = (/** @type {Element} */ root) => {
    observer.unobserve(root);
    const witness = witnesses[root.getAttribute("data-witness") ?? root.getAttribute("data-replay") ?? ""];
    if (root.matches(".rw-witness")) drawExample(root, stage, witness);
    else if (witness.shared.length > 0) new Replay(root, stage, witness.shared);
  };
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) draw(target);
    },
    { rootMargin: "0px 0px 600px" },
  );
  for (const root of document.querySelectorAll(".rw-witness, .rw-replay")) {
    // A page is printed without being scrolled through.
    if (root.closest(".rw-report")) draw(root);
    else observer.observe(root);
  }
}

watchExamples(/** @type {AuditData} */ (window.rulewrightData));
