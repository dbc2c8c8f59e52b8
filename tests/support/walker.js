// Runs in a lesson's page, for walker.py: `look` lists what is wrong with the screen, and `advance` makes the next move.
(() => {
  const [LEAST_TEXT, LEAST_TARGET, MOST_BUTTONS, SLACK] = [11, 40, 6, 2];
  // From this width the whole table must be in sight.
  const DESKTOP = 1280;
  // A board with less height than this is a thumbnail.
  const LEAST_BOARD = 140;
  const WORDS =
    ".rw-panel :is(.rw-say, .rw-aside, .rw-prompt, .rw-ending, .rw-hint, .rw-refusal:not(:empty))";
  const TARGETS = "button, a[href], summary, input, [data-answer], [data-refused], [data-pick]";
  const NAMES = [
    "data-space",
    "data-piece",
    "data-slot",
    "data-group",
    "data-answer",
    "data-refused",
    "data-pick",
  ];

  const shown = (node) => node.checkVisibility({ opacityProperty: true, visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  const nameOf = (node) =>
    NAMES.map((name) => node.getAttribute(name)).find(Boolean) ?? node.textContent.slice(0, 40);
  const place = () => history.state.trail.at(-1);
  const step = () => rulewrightData.steps[place()[0]];
  const said = () => document.querySelector(".rw-say")?.textContent ?? "";
  const position = () => JSON.stringify([history.state.trail, said()]);

  /** The part of the window in which a node can show. */
  function clipOf(node) {
    const clip = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
    for (let outer = node.parentElement; outer; outer = outer.parentElement) {
      if (outer instanceof SVGElement && outer.tagName !== "svg") continue;
      if (getComputedStyle(outer).overflow === "visible") continue;
      const box = outer.getBoundingClientRect();
      for (const side of ["left", "top"]) clip[side] = Math.max(clip[side], box[side]);
      for (const side of ["right", "bottom"]) clip[side] = Math.min(clip[side], box[side]);
    }
    return clip;
  }

  function meets(box, clip) {
    return box.right > clip.left && box.left < clip.right && box.bottom > clip.top && box.top < clip.bottom;
  }

  /** A point at which a tap reaches the node, if there is one. */
  function pointOn(node, reaches = (hit) => node.contains(hit)) {
    const { x, y, width, height } = node.getBoundingClientRect();
    const shares = [
      [0.5, 0.5],
      [0.3, 0.5],
      [0.7, 0.5],
      [0.5, 0.3],
      [0.5, 0.7],
    ];
    const points = shares.map(([across, down]) => [x + width * across, y + height * down]);
    return points.find((point) => reaches(document.elementFromPoint(...point)));
  }

  /** Why a node cannot be seen whole, or "" if it can. What is only marked may have a pawn or a badge on it. */
  function whyUnseen(node, toTap = false) {
    if (!shown(node)) return "hidden";
    const [box, clip] = [node.getBoundingClientRect(), clipOf(node)];
    const beyond = Math.max(
      clip.left - box.left,
      clip.top - box.top,
      box.right - clip.right,
      box.bottom - clip.bottom,
    );
    if (beyond > SLACK) return "out of view";
    const own = toTap ? node : (node.closest("svg, [data-zone]") ?? node);
    return pointOn(node, (hit) => own.contains(hit)) ? "" : "covered";
  }

  /** How much larger than its style says a node is drawn. */
  function scaleOf(node) {
    const linear = ({ a, b, c, d }) => Math.sqrt(Math.abs(a * d - b * c));
    if (node instanceof SVGGraphicsElement) return linear(node.getScreenCTM());
    let scale = node.currentCSSZoom;
    for (let outer = node; outer; outer = outer.parentElement) {
      const style = getComputedStyle(outer);
      if (style.transform !== "none") scale *= linear(new DOMMatrix(style.transform));
      if (style.scale !== "none") scale *= Number.parseFloat(style.scale);
    }
    return scale;
  }

  function* smallText() {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { parentElement: node, data } = texts.currentNode;
      if (!data.trim() || !shown(node)) continue;
      const size = Number.parseFloat(getComputedStyle(node).fontSize) * scaleOf(node);
      if (size < LEAST_TEXT - 0.05 && meets(node.getBoundingClientRect(), clipOf(node)))
        yield `small text: “${data.slice(0, 30)}” is ${size.toFixed(1)} px`;
    }
  }

  function* smallTargets() {
    for (const node of all(TARGETS)) {
      const box = node.getBoundingClientRect();
      const size = Math.min(box.width, box.height);
      if (size < LEAST_TARGET - 0.5 && meets(box, clipOf(node)))
        yield `small target: ${nameOf(node)} is ${size.toFixed(0)} px`;
    }
  }

  /** Those that the step names are looked for by name, so that one which is not drawn at all is missed. */
  function* unseenMarks() {
    const nodes = new Set(document.querySelectorAll(".rw-surface .rw-marked"));
    for (const id of place()[1] === 0 && said() === step().say ? step().show : []) {
      const found = document.querySelectorAll(
        NAMES.slice(0, 4)
          .map((name) => `[${name}="${CSS.escape(id)}"]`)
          .join(),
      );
      // A piece that comes on to the board with a question's verdict is marked only then.
      const has = ({ frame }) => frame.pieces.some((piece) => piece.id === id);
      const comes = !has(step().moments[0]) && step().moments.some(has);
      if (found.length === 0 && !comes) yield `mark not drawn: ${id}`;
      for (const node of found) nodes.add(node);
    }
    for (const node of nodes) {
      const why = whyUnseen(node);
      if (why) yield `mark ${why}: ${nameOf(node)}`;
    }
  }

  function* faults() {
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) yield "page scrolls";
    if (all(WORDS).length === 0) yield "no instruction";
    for (const node of [...all(WORDS), ...all(".rw-panel .rw-actions .rw-button")]) {
      const why = whyUnseen(node, true);
      if (why) yield `${node.matches(WORDS) ? "instruction" : "button"} ${why}: ${nameOf(node)}`;
    }
    const buttons = all(".rw-panel .rw-button").filter((node) => /\p{L}/u.test(node.textContent));
    if (buttons.length > MOST_BUTTONS) yield `many buttons: ${buttons.length}`;
    const shelf = document.querySelector(".rw-shelf");
    const beyond = shelf.scrollHeight - shelf.clientHeight;
    if (innerWidth >= DESKTOP && beyond > SLACK) yield `table too large: by ${beyond} px`;
    const board = all(".rw-board:has(.rw-marked, [data-lit])")[0]?.clientHeight;
    if (board < LEAST_BOARD) yield `board too small: ${board} px`;
    yield* unseenMarks();
    yield* smallText();
    yield* smallTargets();
  }

  async function settle() {
    for (let frames = 0; frames < 200; frames++) {
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
      if (!document.querySelector("[data-busy], [data-moving]")) return;
    }
    throw new Error("The table never settled.");
  }

  function click(node, [clientX, clientY] = [0, 0]) {
    node?.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, clientX, clientY }));
  }

  /** Tap where a finger would. If that moves the lesson on, tap there again at once, which must do nothing. */
  async function tap(node, found) {
    const [point, before] = [pointOn(node), position()];
    click(point ? document.elementFromPoint(...point) : node, point);
    const after = position();
    if (point && after !== before) {
      let leaves = false;
      const stay = (event) => {
        leaves = !event.defaultPrevented && Boolean(event.target.closest("[data-onward]"));
        event.preventDefault();
      };
      window.addEventListener("click", stay);
      const under = document.elementFromPoint(...point);
      if (under?.closest(".rw-table") && !under.closest(".rw-tool")) click(under, point);
      window.removeEventListener("click", stay);
      if (leaves || position() !== after) found.push("double tap skips");
    }
    await settle();
  }

  /** A forbidden tap must be answered, and must leave the instruction where it is. */
  async function tryRefusal(found) {
    const goals = step().moments[place()[1]].refused;
    const node = all("[data-refused]").find((each) => !goals.includes(each.dataset.refused) && pointOn(each));
    if (!node || goals.length > 0) return;
    const instruction = said();
    await tap(node, found);
    if (all(".rw-refusal:not(:empty)").length === 0) found.push(`no answer: ${nameOf(node)}`);
    if (instruction && all(".rw-say")[0]?.textContent !== instruction)
      found.push("instruction gone after a refusal");
    found.push(...[...faults()].map((fault) => `${fault} (after a refusal)`));
  }

  /** Give the lesson's own answer, which Hint points out tap by tap. The first must be in view without it. */
  async function answer(found) {
    const key = (node) => `${node.closest(".rw-panel") ? "bar" : "table"} ${nameOf(node)}`;
    const reachable = new Set(all(TARGETS).flatMap((node) => (whyUnseen(node, true) ? [] : key(node))));
    await tryRefusal(found);
    await tap(document.querySelector("[data-tool=hint]"), found);
    const before = position();
    for (let taps = 0; position() === before; taps++) {
      const offered = [...document.querySelectorAll("[data-suggested]")];
      const node = offered.find((each) => !whyUnseen(each, true)) ?? offered.find(shown) ?? offered[0];
      if (!node || taps > 40) throw new Error(`Hint does not lead on from “${said()}”.`);
      const why =
        whyUnseen(node, true) ||
        (taps === 0 && !reachable.has(key(node)) && "small or out of view until Hint");
      if (why) found.push(`answer ${why}: ${nameOf(node)}`);
      found.push(...[...faults()].map((fault) => `${fault} (after Hint)`));
      await tap(node, found);
    }
  }

  async function look() {
    await settle();
    const [at, last] = [place(), all("[data-onward]").length > 0];
    return { step: at[0] + 1, moment: at[1], said: said(), faults: [...faults()], last };
  }

  /** Returns what went wrong on the way. */
  async function advance() {
    const found = [];
    const right = Math.max(0, step().quiz?.answers?.findIndex((each) => each.right) ?? 0);
    const plain = all("[data-quiz]")[right] ?? all("[data-roll], .rw-panel > .rw-actions > .rw-primary")[0];
    await (plain ? tap(plain, found) : answer(found));
    return found;
  }

  window.walker = { look, advance };
})();
