// One place beside the board, with what lies on it: a card, a tile, a token, a pile or a count.
"use strict";

/**
 * @typedef {object} SlotSetting What a slot's zone decides.
 * @property {boolean} [compact] Cards leave out their text.
 * @property {string} [title] The zone's title, which a slot need not repeat.
 * @property {Slot[]} [badges] What lies on top of it.
 */

/**
 * @param {Stage} stage
 * @param {Slot} slot
 * @param {Overlay} overlay
 * @param {Zone["widget"]} widget
 * @param {SlotSetting} setting
 */
function drawSlot(stage, slot, overlay, widget, { compact = false, title = "", badges = [] } = {}) {
  const given = slot.token ?? slot.printed;
  const look = given && fullLook(stage, given);
  const form = formOf(stage, slot, look, widget, compact);
  const target = overlay.slots?.get(slot.id);
  const name = [describeSlot(slot), ...badges.map(describeSlot)].join(". ");
  const said = [name, form === "card" && look && faceInWords(look)].filter(Boolean).join(". ");
  const attributes = {
    class: "rw-slot",
    "data-slot": slot.id,
    "data-form": form,
    "data-thing": slot.token && slot.thing,
  };
  const children = [
    ...(form === "card" && look ? cardParts(stage, look) : slotParts(stage, slot, look, form, title)),
    slot.count !== undefined && html("span", { class: "rw-count" }, String(slot.count)),
    slot.price !== undefined && widget !== "grid" && drawPrice(slot.price),
    (target?.times ?? 0) > 0 &&
      (slot.count !== undefined || target?.times !== 1 || !target.takesBack) &&
      html("span", { class: "rw-times" }, `✓${target?.times}`),
    badges.length > 0 &&
      html("span", { class: "rw-markers" }, ...badges.map((each) => drawMarker(stage, each, overlay))),
  ];
  const node = target
    ? button(
        { ...attributes, ...targetAttributes(target), "aria-description": said },
        target.tap,
        ...children,
      )
    : html("span", { ...attributes, role: "img", "aria-label": said }, ...children);
  if (target) nameByItsWords(node);
  if (form === "card" && look) {
    node.classList.add("rw-face");
    node.style.setProperty("--own-width", `${cardWidth(look, compact)}px`);
    node.style.setProperty("--least-width", `${cardWidth(look, true)}px`);
  }
  if (look?.span) node.style.setProperty("--span", String(look.span));
  node.classList.toggle("rw-filled", Boolean(slot.token) && slot.count !== 0);
  node.classList.toggle("rw-awaits", slot.awaits !== undefined);
  node.classList.toggle("rw-stack", (slot.count ?? 0) > 1 && Boolean(slot.token || slot.pile));
  node.classList.toggle("rw-none", slot.count === 0);
  node.classList.toggle("rw-off", slot.off ?? false);
  node.classList.toggle("rw-face-down", slot.faceDown ?? false);
  return tint(highlighted(node, slot.id, overlay), look?.colour);
}

/**
 * Somebody who taps by voice says what they see, so a button's name must have its words in it.
 * @param {HTMLElement} node
 */
function nameByItsWords(node) {
  for (const part of node.querySelectorAll("span, b")) part.after(" ");
  const [name, words] = [node.ariaLabel ?? "", (node.textContent ?? "").replace(/\s+/g, " ").trim()];
  const opensWith = (/** @type {string} */ text, /** @type {string} */ start) =>
    `${text} `.toLowerCase().startsWith(`${start} `.toLowerCase());
  if (!words || opensWith(name.replace(":", " "), words)) return;
  node.ariaLabel = opensWith(words, name) ? words : `${name}. ${words}`;
}

/**
 * @param {Stage} stage
 * @param {Slot} slot
 * @param {FullLook | undefined} look
 * @param {Zone["widget"]} widget
 * @param {boolean} compact
 * @returns {"card" | "tile" | "token" | "chip"} A card has a face, a tile has its name under its emblem, a token
 *   has only its emblem, and a chip has its name beside it.
 */
function formOf(stage, slot, look, widget, compact) {
  const named = widget === "hand" || widget === "row" || widget === "piles";
  if (widget === "track" || widget === "sheet") return "token";
  if (!look) return slot.caption ? "chip" : named ? "tile" : "token";
  if (slot.faceDown) return named ? "tile" : "token";
  const isThing = slot.awaits !== undefined || slot.token;
  const hasEmblem = hasOwnEmblem(stage, look);
  if (widget === "board") {
    if (slot.section === undefined) return "chip";
    return slot.section === (slot.thing ?? slot.awaits) ? "card" : "token";
  }
  // An emblem with only a sentence behind it stays small, unless it is dealt as a card.
  const staysSmall =
    hasEmblem && (widget === "slots" || (!hasFace({ ...look, text: "" }) && (compact || !named)));
  if (isThing && hasFace(look) && widget !== "grid" && !staysSmall) return "card";
  if (named && (isThing || slot.pile)) return "tile";
  if (widget === "grid") return "token";
  const inWords = named || widget === "counter" || !hasEmblem || slot.caption;
  return inWords ? "chip" : "token";
}

/**
 * With no look of its own, a thing's first two letters would be all that told what it is.
 * @param {Stage} stage
 * @param {FullLook} look
 */
function hasOwnEmblem(stage, look) {
  return Boolean(iconOf(stage, look) || look.short || (look.colour && !look.face && look.short !== ""));
}

/**
 * What is drawn on anything but a card.
 * @param {Stage} stage
 * @param {Slot} slot
 * @param {FullLook | undefined} look
 * @param {string} form
 * @param {string} title
 * @returns {Child[]}
 */
function slotParts(stage, slot, look, form, title) {
  const isNew = (/** @type {string} */ words) => words.toLowerCase() !== title.toLowerCase();
  const caption = slot.caption && nameOf({ label: slot.caption });
  const pictured =
    look && look.short !== "" && ((form === "token" && !slot.text) || hasOwnEmblem(stage, look));
  // A card called 7 has its whole name in its emblem.
  const inEmblem = pictured && !iconOf(stage, look) && shortOf(look) === look.label;
  const named = look && form !== "token" && !slot.faceDown && !inEmblem;
  const isSaid = named && !isNew(nameOf(look)) && slot.count !== undefined;
  const figures = form === "token" && slot.section !== undefined && look?.shows;
  return [
    caption && isNew(caption) && html("span", { class: "rw-caption", dir: "auto" }, caption),
    figures
      ? html("span", { class: "rw-shows" }, ...figures.map((each) => drawSymbol(stage, each)))
      : pictured && emblem(stage, look),
    !pictured && slot.pile && html("span", { class: "rw-pile" }),
    named &&
      !isSaid &&
      html(
        "span",
        { class: "rw-slot-name", dir: "auto" },
        isNew(nameOf(look)) || slot.thing ? nameOf(look) : slot.off ? "no" : "yes",
      ),
    !look && caption && html("span", { class: "rw-slot-name" }, "–"),
    slot.text !== undefined && html("span", { class: "rw-slot-text", dir: "auto" }, slot.text),
  ];
}

/**
 * @param {Stage} stage
 * @param {Slot} slot
 * @param {Overlay} overlay
 */
function drawMarker(stage, { id, token }, overlay) {
  const mark =
    token && (iconOf(stage, token) ? emblem(stage, token) : token.short || nameOf(token).split(":")[0]);
  return highlighted(html("span", { class: "rw-marker", "data-slot": id }, mark), id, overlay);
}

/** @param {number} price */
function drawPrice(price) {
  return html("span", { class: "rw-price rw-coin", "aria-hidden": true }, String(price));
}

/**
 * @template {HTMLElement} E
 * @param {E} node
 * @param {string} id
 * @param {Overlay} overlay
 */
function highlighted(node, id, { changed, marked }) {
  node.classList.toggle("rw-changed", changed?.has(id) ?? false);
  node.classList.toggle("rw-marked", marked?.has(id) ?? false);
  return node;
}

/** @param {Slot} slot */
function describeSlot({ token, printed, count, text, off, caption, awaits, price }) {
  const value = off ? "no" : (text ?? count?.toString());
  const empty = printed ? `Empty, ${awaits ? "for" : "marked"} ${printed.label}` : "Empty";
  const held = value
    ? [(token ?? printed)?.label, value].filter(Boolean).join(": ")
    : (token?.label ?? empty);
  return `${caption ? `${caption}: ` : ""}${held}${price === undefined ? "" : `, for ${price}`}`;
}

/**
 * What each slot holds, in a form that can be compared.
 * @param {Frame} frame
 */
function slotsOf({ zones }) {
  return new Map(zones.flatMap(({ slots }) => slots).map((slot) => [slot.id, JSON.stringify(slot)]));
}
