// Whatever lies beside the board: hands, piles, player boards and score sheets, under their groups' headings.
"use strict";

/**
 * @param {Stage} stage
 * @param {Zone[]} zones
 * @param {Overlay} overlay
 * @param {{ owned?: boolean }} where `owned` zones lie under their player's name, and need not repeat it.
 */
function drawZones(stage, zones, overlay = {}, { owned = false } = {}) {
  return [...new Set(zones.map((zone) => zone.group))].map((group) => {
    const all = zones.filter((zone) => zone.group === group);
    // An empty zone is drawn only if it is a player's, or the only one in its group.
    const members = all.filter((zone) => zone.slots.length > 0 || zone.colour || all.length === 1);
    const titleOf = (/** @type {Zone} */ zone) => (owned && zone.brief) || zone.title;
    // A title that is only a player's name needs the group's heading to say what lies there.
    const headed =
      !owned &&
      members.some(
        ({ title, brief }) =>
          title !== group &&
          (members.length > 1 || (brief === group && !title.toLowerCase().includes(group.toLowerCase()))),
      );
    // If every zone is a stand-in, one badge on the heading is enough.
    const badged = headed && all.every((zone) => zone.standIn);
    const node = html(
      "div",
      { class: "rw-group", role: "group", "aria-label": group, "data-group": group },
      headed && html("p", { class: "rw-group-title", dir: "auto" }, group, badged && standInBadge()),
      ...members.map((zone) =>
        drawZone(stage, badged ? { ...zone, standIn: false } : zone, overlay, titleOf(zone), owned),
      ),
    );
    node.classList.toggle("rw-marked", overlay.marked?.has(group) ?? false);
    return node;
  });
}

/**
 * @param {Stage} stage
 * @param {Zone} zone
 * @param {Overlay} overlay
 * @param {string} title
 * @param {boolean} owned
 */
function drawZone(stage, zone, overlay, title, owned) {
  const places = zone.slots.filter(
    ({ over }) => over === undefined || !zone.slots.some(({ id }) => id === over),
  );
  const draw = (/** @type {Slot} */ slot) => {
    const badges = zone.slots.filter(({ over }) => over === slot.id);
    return drawSlot(stage, slot, overlay, zone.widget, { compact: zone.compact, title, badges });
  };
  // On a board, what lies in no section goes beside the title.
  const hasSections = places.some(({ section }) => section !== undefined);
  const loose = places.filter(({ section }) => hasSections && section === undefined);
  const contents = zone.sheet
    ? drawScoreSheet(stage, zone, overlay)
    : html(
        "div",
        { class: "rw-slots" },
        ...(hasSections ? drawSections(stage, places, draw) : laidOut(zone, places, draw)),
      );
  const node = html(
    "div",
    { class: "rw-zone", "data-zone": zone.id, "data-widget": zone.widget },
    html(
      "p",
      { class: "rw-zone-title" },
      html("span", { dir: "auto" }, title),
      ...loose.map(draw),
      zone.active && !owned && html("span", { class: "rw-playing" }, "playing"),
      zone.standIn && standInBadge(),
    ),
    contents,
  );
  const cards = [...contents.querySelectorAll(".rw-face")].map((card) => /** @type {HTMLElement} */ (card));
  if (["piles", "row", "counter"].includes(zone.widget)) evenWidths(contents, cards);
  // One count or one empty place lies beside its title, and not under it.
  const [first] = places;
  const isBare = !first || (!first.token && !first.printed && !first.text);
  const isChip =
    contents.querySelector(":scope > [data-form=chip]") || (first?.faceDown && zone.widget !== "hand");
  node.classList.toggle("rw-lone", places.length <= 1 && Boolean(isBare || isChip));
  node.classList.toggle("rw-compact", zone.compact ?? false);
  node.classList.toggle("rw-active", zone.active && !owned);
  node.classList.toggle("rw-tinted", Boolean(zone.colour) && !owned);
  if (zone.columns) node.style.setProperty("--columns", String(zone.columns));
  return tint(node, zone.colour);
}

/**
 * @param {Zone} zone
 * @param {Slot[]} slots
 * @param {(slot: Slot) => HTMLElement} draw
 * @returns {Child[]}
 */
function laidOut({ widget, columns }, slots, draw) {
  if (slots.length === 0) return [html("span", { class: "rw-nothing" }, "none")];
  if (widget !== "grid" || !columns || slots[0].price === undefined) return slots.map(draw);
  return slots.flatMap((slot, at) => [
    at % columns === 0 && (slot.price === undefined ? html("span") : drawPrice(slot.price)),
    draw(slot),
  ]);
}

/**
 * A player's board: in each section, the places that fill, over the thing that the section is for.
 * @param {Stage} stage
 * @param {Slot[]} slots
 * @param {(slot: Slot) => HTMLElement} draw
 */
function drawSections(stage, slots, draw) {
  const sections = [...new Set(slots.flatMap(({ section }) => section ?? []))].map((name) => {
    const own = slots.filter(({ section }) => section === name);
    const heads = own.filter((slot) => (slot.thing ?? slot.awaits) === name);
    const look = heads[0]?.token ?? heads[0]?.printed;
    const { backdrop, colour } = look ? fullLook(stage, look) : { backdrop: undefined, colour: undefined };
    return { heads, places: own.filter((slot) => !heads.includes(slot)), backdrop, colour };
  });
  return sections.map((section) => {
    const places = html("div", { class: "rw-places" }, ...section.places.map(draw));
    const picture = section.backdrop && stage.icons[section.backdrop];
    if (picture) {
      // Sections with the same backdrop each show their part of it.
      const sharing = sections.filter(({ backdrop }) => backdrop === section.backdrop);
      places.classList.add("rw-backdrop");
      places.style.backgroundImage = `url("${picture}")`;
      places.style.backgroundSize = `${sharing.length * 100}% 100%`;
      places.style.backgroundPositionX = `${(100 * sharing.indexOf(section)) / Math.max(sharing.length - 1, 1)}%`;
    }
    return tint(html("div", { class: "rw-section" }, places, ...section.heads.map(draw)), section.colour);
  });
}

/**
 * Cards that lie in rows and columns are all as wide as most of them need.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} cards
 */
function evenWidths(holder, cards) {
  const widths = cards.map((card) => Number.parseInt(card.style.getPropertyValue("--own-width"), 10));
  const enough = widths.sort((a, b) => a - b)[Math.ceil(widths.length * 0.8) - 1];
  if (enough) holder.style.setProperty("--card-width", `${enough}px`);
}

/**
 * A score sheet. Where a cell is an answer, as in a game of rolling and writing, it can be tapped.
 * @param {Stage} stage
 * @param {Zone} zone
 * @param {Overlay} overlay
 */
function drawScoreSheet(stage, { sheet, slots }, overlay) {
  const { categories = [], sides = [] } = sheet ?? {};
  const heading = (/** @type {Look} */ look, /** @type {string} */ scope) =>
    html("th", { scope, dir: "auto" }, iconOf(stage, look) && emblem(stage, look), nameOf(look));
  const cell = (/** @type {number} */ row, /** @type {number} */ column) => {
    const slot = slots.find(({ cell: at }) => at?.[0] === row && at[1] === column);
    return html("td", {}, slot && drawScoreCell(slot, overlay));
  };
  const rows = categories.map((look, row) =>
    html("tr", {}, heading(look, "row"), ...sides.map((_, column) => cell(row, column))),
  );
  const totals = sides.map(({ total, won }) =>
    html(
      "td",
      { "data-won": won },
      won && html("span", { role: "img", "aria-label": "Won:" }, "★ "),
      String(total ?? "?"),
    ),
  );
  return html(
    "table",
    { class: "rw-scores" },
    html(
      "thead",
      {},
      html("tr", {}, html("td"), ...sides.map((side) => tint(heading(side, "col"), side.colour))),
    ),
    html("tbody", {}, ...rows),
    html("tfoot", {}, html("tr", {}, html("th", { scope: "row" }, "Total"), ...totals)),
  );
}

/**
 * @param {Slot} slot
 * @param {Overlay} overlay
 */
function drawScoreCell({ id, count, faceDown }, overlay) {
  const target = overlay.slots?.get(id);
  const [attributes, text] = [{ class: "rw-score", "data-slot": id }, faceDown ? "?" : String(count ?? "")];
  const node = target
    ? button({ ...attributes, ...targetAttributes(target) }, target.tap, text)
    : html("span", attributes, text);
  if (target) nameByItsWords(node);
  return highlighted(node, id, overlay);
}

/**
 * @param {PackedZones} packed
 * @param {number[]} numbers
 * @returns {Zone[]}
 */
function unpackZones({ zones, slots }, numbers) {
  return numbers.map((number) => ({ ...zones[number], slots: zones[number].slots.map((at) => slots[at]) }));
}
