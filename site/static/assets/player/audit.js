// A witness: one game up to the step where two readings of a rule diverge, and both ways that it goes on.
"use strict";

class WitnessView {
  #view = html("div", { class: "rw-sides" });
  #position = html("span", { class: "rw-progress", role: "status" });
  #start = button({}, () => this.#show(0), "Start");
  #back = button({}, () => this.#show(this.#step - 1), "Back");
  #next = button({}, () => this.#show(this.#step + 1), "Next");
  #end = button({}, () => this.#show(this.#witness.shared.length), "End");
  #step = 0;
  #stage;
  #witness;
  #replay;

  /**
   * @param {Element} root
   * @param {Stage} stage
   * @param {Witness} witness
   */
  constructor(root, stage, witness) {
    this.#stage = stage;
    this.#witness = witness;
    // One board serves all the shared steps, so that its pieces glide.
    this.#replay = stage.board && new BoardView(stage, stage.board);
    const stepper = [this.#start, this.#back, this.#next, this.#end, this.#position];
    fill(root, witness.shared.length > 0 && html("div", { class: "rw-stepper" }, ...stepper), this.#view);
    this.#show(witness.shared.length);
  }

  /** @param {number} step One past the shared frames is where the readings diverge. */
  #show(step) {
    const { shared } = this.#witness;
    const diverged = step === shared.length;
    const focused = document.activeElement;
    this.#step = step;
    this.#start.disabled = this.#back.disabled = step === 0;
    this.#next.disabled = this.#end.disabled = diverged;
    if (focused?.matches(".rw-stepper :disabled")) (diverged ? this.#back : this.#next).focus();
    const state = diverged ? "the readings part" : "the same under both readings";
    fill(this.#position, `Step ${step + 1} of ${shared.length + 1}: ${state}`);
    fill(this.#view, ...(diverged ? this.#drawSides() : this.#drawShared(shared[step])));
  }

  /** @param {Frame} frame */
  #drawShared(frame) {
    this.#replay?.show(frame.pieces);
    const zones = html("div", { class: "rw-zones" }, ...drawZones(this.#stage, frame.zones));
    return [this.#replay?.element, html("div", { class: "rw-reading" }, this.#drawWords(frame), zones)];
  }

  #drawSides() {
    const stage = this.#stage;
    const { sides } = this.#witness;
    const frames = sides.map(({ frame }) => frame);
    // The options of two different questions have nothing to be compared with.
    const alike = frames.every(({ ask }) => ask?.id === frames[0].ask?.id) ? frames : [];
    const disputed = differing(alike.map((frame) => offered(frame, "space")));
    const marked = new Set([
      ...disputed,
      ...differing(alike.map((frame) => offered(frame, "slot"))),
      ...differing(frames.map(({ pieces }) => new Map(pieces.map(({ id, space }) => [id, space])))),
      ...differing(frames.map(slotsOf)),
    ]);
    const changed = (/** @type {Zone} */ zone) =>
      frames.some(({ zones }) =>
        zones.find(({ id }) => id === zone.id)?.slots.some(({ id }) => marked.has(id)),
      );

    return sides.map(({ reading, frame, differences, playOn }) => {
      const board = stage.board && new BoardView(stage, stage.board);
      board?.show(frame.pieces, { marked });
      const allowed = offered(frame, "space");
      for (const id of [...disputed, ...allowed.keys()]) board?.stamp(id, allowed.has(id));
      const same = frame.zones.filter((zone) => !changed(zone));
      const unchanged = html("div", { class: "rw-zones" }, ...drawZones(stage, same));
      return html(
        "div",
        { class: "rw-reading" },
        html("p", { class: "rw-reading-title" }, reading),
        html("ul", { class: "rw-differences" }, ...differences.map((text) => html("li", {}, text))),
        this.#drawWords(frame),
        board ? board.element : html("div"),
        html(
          "div",
          { class: "rw-zones" },
          ...drawZones(stage, frame.zones.filter(changed), { marked }),
          same.length > 0 && fold("The same under both readings", unchanged),
        ),
        html(
          "div",
          {},
          !frame.ending && html("a", { class: "rw-button", href: playOn }, "Play on from here"),
        ),
      );
    });
  }

  /** @param {Frame} frame */
  #drawWords({ lines, ask, ending }) {
    const options = ask?.options.filter(({ space }) => !space || !this.#stage.board) ?? [];
    return html(
      "div",
      { class: "rw-telling" },
      ...drawLines(this.#stage, lines),
      ask && html("p", { class: "rw-prompt" }, ask.text),
      options.length > 0 && html("p", { class: "rw-line" }, options.map(({ label }) => label).join(" / ")),
      ending && html("p", { class: "rw-ending", "data-outcome": ending.outcome }, ending.text),
    );
  }
}

/**
 * The spaces or slots that may be picked in a frame.
 * @param {Frame} frame
 * @param {"space" | "slot"} kind
 */
function offered({ ask }, kind) {
  return new Map(ask?.options.flatMap((option) => option[kind] ?? []).map((id) => [id, true]));
}

/**
 * The keys whose value is not the same in every table.
 * @param {Map<string, string | boolean>[]} tables
 */
function differing(tables) {
  const keys = new Set(tables.flatMap((table) => [...table.keys()]));
  return [...keys].filter((key) => new Set(tables.map((table) => table.get(key))).size > 1);
}

/**
 * Draw each witness as it nears the screen. One inside a closed <details> never does.
 * @param {AuditData} data
 */
function watchWitnesses({ stage, witnesses }) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const witness = witnesses[target.getAttribute("data-witness") ?? ""];
        if (!isIntersecting || !witness) continue;
        observer.unobserve(target);
        new WitnessView(target, stage, witness);
      }
    },
    { rootMargin: "0px 0px 600px" },
  );
  for (const root of document.querySelectorAll(".rw-witness")) observer.observe(root);
}

watchWitnesses(/** @type {AuditData} */ (window.rulewrightData));
