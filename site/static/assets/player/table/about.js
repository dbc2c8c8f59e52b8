// Tells what a thing on the table is and does, and opens rules over the game.
"use strict";

const LONG_PRESS_MS = 500;
const HOVER_MS = 650;
/** A finger that moves further than this, in pixels, is panning and not pressing. */
const PRESS_SLIP = 8;
const THINGS = "[data-slot], [data-space], [data-piece]";
const TARGETS = "[data-answer], [data-refused], [data-pick], [data-far], button, a";

/**
 * @param {Stage} stage
 * @param {string[]} ids
 */
function openRules(stage, ids) {
  const drawn = ids.map((id) => {
    const { number, title, text } = stage.rules[id];
    // A rule with no title of its own is known by its first words.
    const named = text.startsWith(title.replace(/…$/, "")) ? "" : title;
    const link = html("a", { href: `rules.html#${id}`, title: "In the rulebook" }, number);
    return html(
      "section",
      { class: "rw-rule-text", "data-rule": id },
      html("h3", { dir: "auto" }, link, " ", named),
      html("p", { dir: "auto" }, text),
    );
  });
  openSheet(ids.length > 1 ? "The rules" : "The rule", ...drawn);
}

/**
 * A small book, which opens a rule.
 * @param {Stage} stage
 * @param {string | undefined} rule
 */
function ruleButton(stage, rule) {
  const link = ruleLink(stage, { text: "", rule }, { titled: true });
  if (!link) return null;
  const name = link.textContent;
  return fill(
    setAttributes(link, { class: "rw-cite rw-tool", "aria-label": name, title: name }),
    toolIcon("rule"),
  );
}

/**
 * @param {Stage} stage
 * @param {Look} given
 */
function drawAbout(stage, given) {
  const look = fullLook(stage, given);
  if (look.cost || look.shows || look.art || look.words)
    return html("div", { class: "rw-about-thing" }, drawCard(stage, look), ruleButton(stage, look.rule));
  return html(
    "div",
    { class: "rw-about-thing" },
    look.short !== "" && emblem(stage, look),
    html(
      "div",
      {},
      html("strong", { dir: "auto" }, nameOf(look)),
      look.text && html("p", { dir: "auto" }, look.text),
    ),
    ruleButton(stage, look.rule),
  );
}

/** A card that pops up beside a thing: on a tap if the thing is no target, and on a long press, hover or "?". */
class About {
  element = html("div", { class: "rw-pop-up", role: "status" });
  /** Said under a thing that was tapped while something else is asked for. */
  notNow = "";
  #timer = 0;
  #stage;
  #surface;
  #looksAt;

  /**
   * @param {Stage} stage
   * @param {HTMLElement} surface
   * @param {(thing: Element) => Look[]} looksAt
   */
  constructor(stage, surface, looksAt) {
    this.#stage = stage;
    this.#surface = surface;
    this.#looksAt = looksAt;
    this.#followTaps();
    this.#followHover();
    document.addEventListener("keydown", ({ key, target }) => {
      const thing = key === "?" && thingAt(target);
      if (thing) this.#show(thing);
      else if (key !== "Shift" && !this.element.contains(document.activeElement)) this.close();
    });
  }

  close() {
    clearTimeout(this.#timer);
    fill(this.element);
  }

  #followTaps() {
    const surface = this.#surface;
    let [start, held] = [{ x: 0, y: 0 }, false];
    document.addEventListener(
      "pointerdown",
      (event) => {
        [start, held] = [event, false];
        if (event.target instanceof Element && this.element.contains(event.target.closest("a"))) return;
        this.close();
        const thing = event.isPrimary && thingAt(event.target);
        if (!thing) return;
        this.#timer = setTimeout(() => {
          held = true;
          this.#show(thing);
        }, LONG_PRESS_MS);
      },
      true,
    );
    surface.addEventListener("pointermove", ({ x, y, buttons }) => {
      if (buttons && Math.hypot(x - start.x, y - start.y) > PRESS_SLIP) clearTimeout(this.#timer);
    });
    for (const name of ["pointerup", "pointercancel"])
      document.addEventListener(name, () => clearTimeout(this.#timer), true);
    surface.addEventListener("contextmenu", (event) => thingAt(event.target) && event.preventDefault());
    // On the way down, because a target's own handler redraws the table.
    surface.addEventListener(
      "click",
      (event) => {
        const { target } = event;
        // A long press only asks, and must not answer as well.
        if (held && event.detail) return event.stopPropagation();
        if (!(target instanceof Element) || target.closest(TARGETS)) return;
        if (event.detail && Math.hypot(event.x - start.x, event.y - start.y) > PRESS_SLIP) return;
        const thing = target.closest(`${THINGS}, .rw-stand-in`);
        if (thing) this.#show(thing, this.notNow);
      },
      true,
    );
  }

  #followHover() {
    /** @type {Element | null} */
    let under = null;
    // Movement, and not entry, since the table is often redrawn under a mouse that is at rest.
    this.#surface.addEventListener("pointermove", ({ target, pointerType, buttons }) => {
      const thing = thingAt(target);
      if (pointerType !== "mouse" || buttons || thing === under) return;
      under = thing;
      if (target instanceof Node && this.element.contains(target)) return clearTimeout(this.#timer);
      clearTimeout(this.#timer);
      const telling = thing && this.#looksAt(thing).some((look) => look.text || look.face);
      this.#timer = setTimeout(() => (telling ? this.#show(thing) : this.close()), HOVER_MS);
    });
  }

  /** @param {Element} thing */
  #show(thing, remark = "") {
    const standIn = thing.matches(".rw-stand-in");
    const looks = standIn ? [{ label: "Stand-in", short: "", text: STAND_IN }] : this.#looksAt(thing);
    fill(
      this.element,
      ...looks.map((look) => drawAbout(this.#stage, look)),
      !standIn && remark && html("p", { class: "rw-not-now" }, remark),
    );
    const [room, at, own] = [this.#surface, thing, this.element].map((each) => each.getBoundingClientRect());
    const within = (/** @type {number} */ place, /** @type {number} */ most) =>
      `${Math.max(6, Math.min(place, most - 6))}px`;
    const above = at.top - own.height - 8;
    this.element.style.left = within(at.x + (at.width - own.width) / 2 - room.x, room.width - own.width);
    this.element.style.top = within(
      (above > room.top ? above : at.bottom + 8) - room.y,
      room.height - own.height,
    );
  }
}

/** @param {EventTarget | null} target */
function thingAt(target) {
  return target instanceof Element ? target.closest(THINGS) : null;
}

/**
 * The same as the pop-ups, for all that is in sight at once: a keyboard reaches only the targets.
 * @param {Stage} stage
 * @param {Look[]} looks
 */
function openThings(stage, looks) {
  const distinct = new Map(looks.map((look) => [`${look.label}\n${look.text}`, look]));
  const sorted = [...distinct.values()].sort((a, b) => +!(a.text || a.face) - +!(b.text || b.face));
  openSheet("What is on the table", ...sorted.map((look) => drawAbout(stage, look)));
}

/**
 * From now on a link to a rule opens it over the game. In a new tab it still leads to the rulebook.
 * @param {Stage} stage
 */
function openRulesInPlace(stage) {
  document.addEventListener("click", (event) => {
    const link =
      event.target instanceof Element &&
      event.target.closest('a.rw-cite, .rw-where a[*|href^="rules.html#"]');
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const own = (link.getAttribute("href") ?? link.getAttribute("xlink:href"))?.split("#").slice(1) ?? [];
    openRules(stage, link.getAttribute("data-rules")?.split(" ") ?? own);
  });
}
