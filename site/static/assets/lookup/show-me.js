// "Show me" under a rule. The positions, and the widgets that draw them, are loaded only when one is opened.
"use strict";

const EXAMPLE_SCRIPTS = [
  ...["geometry", "gestures", "camera", "aim", "shapes", "tiles", "pieces", "labels", "spaces", "board"].map(
    (name) => `../assets/player/board/${name}.js`,
  ),
  ...["zones/faces", "zones/slots", "zones/zones"].map((name) => `../assets/player/${name}.js`),
  "examples-data.js",
];
const MOST_ALLOWED_NAMED = 6;
/** @type {Map<string, Promise<unknown>>} */
const exampleScripts = new Map();

/**
 * A script element, unlike a fetch, works from disk. One that fails is tried again the next time.
 * @param {string} src
 */
function loadExampleScript(src) {
  const loading =
    exampleScripts.get(src) ??
    new Promise((resolve, reject) => {
      const script = document.head.appendChild(html("script", { src }));
      script.addEventListener("load", resolve);
      script.addEventListener("error", () => reject(exampleScripts.delete(src)));
    });
  exampleScripts.set(src, loading);
  return loading;
}

class ExampleView {
  #zones = html("div", { class: "rw-zones" });
  #data;
  #board;

  /**
   * @param {ExamplesData} data
   * @param {string} rule
   * @param {RuleExample} example
   */
  constructor(data, rule, example) {
    const { stage } = data;
    this.#data = data;
    this.#board = stage.board && new BoardView(stage, stage.board, { use: "page" });
    const lines = example.lines.map(({ text, rule: its }) =>
      html("p", { class: its === rule && example.kind === "applies" ? "rw-this-rule" : "rw-line" }, text),
    );
    const given = example.given.map(({ ask, reading }) =>
      html(
        "p",
        { class: "rw-line" },
        `This game does not follow our ruling on “${ask}” It takes: ${reading}`,
      ),
    );
    const title = example.kind === "applies" ? "✓ Here it applies" : "✕ Here it forbids";
    const words = example.kind === "applies" ? this.#applies(example) : this.#forbids(example);
    this.element = html(
      "div",
      { class: "rw-example", "data-kind": example.kind },
      html("p", { class: "rw-example-title" }, title),
      html("div", { class: "rw-telling" }, ...given, ...lines, ...words),
      this.#board?.element,
      this.#zones,
    );
  }

  /** @param {RuleExample & { kind: "applies" }} example */
  #applies({ before, position }) {
    const [was, is] = [before, position].map((each) => this.#contentsOf(each));
    const marked = new Set([...was.keys(), ...is.keys()].filter((id) => was.get(id) !== is.get(id)));
    const steps = Object.entries({ Before: before, After: position }).map(([name, shown]) => {
      const step = button({ "aria-pressed": String(name === "After") }, () => {
        for (const each of steps) each.setAttribute("aria-pressed", String(each === step));
        this.#draw(shown, marked, [before, position]);
      });
      return fill(step, name);
    });
    this.#draw(position, marked, [before, position]);
    return marked.size > 0 ? [html("div", { class: "rw-actions" }, ...steps)] : [];
  }

  /** @param {RuleExample & { kind: "forbids" }} example */
  #forbids({ position, ask, allowed, refused }) {
    const { ghost } = refused;
    const stamps = new Map(allowed.flatMap(({ space }) => (space ? [[space, true]] : [])));
    const denied = ghost?.space ?? refused.space;
    if (denied) stamps.set(denied, false);
    this.#draw(position, new Set(refused.slot ? [refused.slot] : []), [position], { stamps, ghost });
    const named = allowed.filter(({ space }) => !space).map(nameOf);
    const listed =
      named.slice(0, MOST_ALLOWED_NAMED).join("; ") + (named.length > MOST_ALLOWED_NAMED ? "; …" : ".");
    return [
      html("p", { class: "rw-prompt" }, ask),
      html("p", { class: "rw-this-rule" }, `Not allowed: ${nameOf(refused)}. ${refused.reason}`),
      named.length > 0 && html("p", { class: "rw-line" }, `Allowed: ${listed}`),
    ];
  }

  /**
   * The zones that hold something marked, with the rest folded away if there is anything else to look at.
   * @param {ExamplePosition} position
   * @param {Set<string>} marked
   * @param {ExamplePosition[]} all
   * @param {Overlay} onBoard
   */
  #draw(position, marked, all, onBoard = {}) {
    const { stage } = this.#data;
    // If nothing else is marked, mark the pieces of the current player.
    const playing = new Set(position.pieces.flatMap(({ id, active }) => (active ? id : [])));
    this.#board?.show(position.pieces, { ...onBoard, marked: marked.size > 0 ? marked : playing });
    const everyZone = all.flatMap((each) => this.#zonesOf(each));
    const markedZones = new Set(
      everyZone.flatMap(({ id, slots }) => (slots.some((s) => marked.has(s.id)) ? id : [])),
    );
    const zones = this.#zonesOf(position);
    const near = zones.filter(({ id }) => markedZones.has(id) || (markedZones.size === 0 && !this.#board));
    const far = zones.filter((zone) => !near.includes(zone));
    const rest = fold("The rest of the table", html("div", { class: "rw-zones" }, ...drawZones(stage, far)));
    rest.open = this.#zones.querySelector("details")?.open ?? false;
    fill(this.#zones, ...drawZones(stage, near, { marked }), far.length > 0 && rest);
  }

  /** @param {ExamplePosition} position */
  #zonesOf({ zones }) {
    return unpackZones(this.#data, zones);
  }

  /**
   * Where each piece stands and what each slot holds.
   * @param {ExamplePosition} position
   */
  #contentsOf(position) {
    const contents = new Map(position.pieces.map(({ id, space, count }) => [id, `${space} ${count}`]));
    for (const slot of this.#zonesOf(position).flatMap(({ slots }) => slots))
      contents.set(slot.id, JSON.stringify(slot));
    return contents;
  }
}

/** @param {Element} details */
async function showExamples(details) {
  if (details.querySelector(".rw-example")) return;
  const holder =
    details.querySelector(".rw-examples") ?? details.appendChild(html("div", { class: "rw-examples" }));
  fill(holder, html("p", { role: "status" }, "Setting out the pieces…"));
  try {
    for (const src of EXAMPLE_SCRIPTS) await loadExampleScript(src);
  } catch {
    fill(
      holder,
      html("p", { role: "alert" }, "The pictures could not be loaded. Close this and open it to try again."),
    );
    return;
  }
  const data = /** @type {ExamplesData} */ (window.rulewrightData);
  const rule = details.getAttribute("data-rule") ?? "";
  fill(holder, ...data.rules[rule].map((example) => new ExampleView(data, rule, example).element));
}

for (const details of document.querySelectorAll("details")) {
  if (details.matches(".rw-show-me"))
    details.addEventListener("toggle", () => details.open && showExamples(details));
}
