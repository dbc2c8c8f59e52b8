// What surrounds the game on a page that fills the window: the strip's tools and menu, and sheets that open over it.
"use strict";

/** Line drawings on a grid of 24. */
const TOOL_ICONS = {
  undo: "M9 5 4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  hint: "M9.5 18h5M10.5 21h3M12 3a6 6 0 0 0-3.5 10.9c.7.6 1 1.1 1 1.6h5c0-.5.3-1 1-1.6A6 6 0 0 0 12 3",
  rule: "M12 6C10 4.5 7 4 3 4v14c4 0 7 .5 9 2 2-1.5 5-2 9-2V4c-4 0-7 .5-9 2v14",
  story: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M12 7v5l3.5 2",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  where: "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM12 8v4M6 16v-4h12v4",
  table: "M4 4h7v7H4zM13 4h7v7h-7zM4 13h7v7H4zM13 13h7v7h-7z",
  menu: "M4 6h16M4 12h16M4 18h16",
  close: "M6 6l12 12M18 6 6 18",
};
/** Where the site's other pages keep the choice of light or dark. */
const PALETTE_KEY = `${new URL("..", location.href).pathname}.__palette`;

/** @param {keyof typeof TOOL_ICONS} name */
function toolIcon(name) {
  const attributes = { class: "rw-icon", viewBox: "0 0 24 24", "aria-hidden": true };
  return svg("svg", attributes, svg("path", { d: TOOL_ICONS[name] }));
}

/**
 * A button with a small picture over its name.
 * @param {keyof typeof TOOL_ICONS} icon
 * @param {string} label
 * @param {() => void} onClick
 */
function tool(icon, label, onClick) {
  return button({ class: "rw-tool", "data-tool": icon }, onClick, toolIcon(icon), html("span", {}, label));
}

/** @param {string} id An element of screen.html.jinja. */
function screenPart(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {number} done
 * @param {number} total
 */
function showProgress(done, total) {
  setAttributes(screenPart("rw-meter"), { value: done, max: total, hidden: false });
}

/** @param {Child[]} entries */
function addToMenu(...entries) {
  screenPart("rw-menu-own").append(...entries.flatMap((entry) => entry || []));
}

/**
 * Open something over the game, in place of any sheet that is open.
 * @param {string} title
 * @param {Child[]} children
 */
function openSheet(title, ...children) {
  const sheet = /** @type {HTMLDialogElement} */ (screenPart("rw-over"));
  // The menu stays in the page, to be added to.
  screenPart("rw-stored").append(screenPart("rw-menu"));
  const close = button({ class: "rw-tool", "aria-label": "Close" }, closeSheet, toolIcon("close"));
  fill(
    sheet,
    html("div", { class: "rw-over-head" }, html("h2", { id: "rw-over-title", dir: "auto" }, title), close),
    html("div", { class: "rw-over-body", tabindex: 0, role: "group", "aria-label": title }, ...children),
  );
  if (sheet.open) close.focus();
  else sheet.showModal();
}

function closeSheet() {
  /** @type {HTMLDialogElement} */ (screenPart("rw-over")).close();
}

/** @param {boolean} dark */
function setScheme(dark) {
  document.body.dataset.mdColorScheme = dark ? "slate" : "default";
  fill(screenPart("rw-scheme"), dark ? "Switch to light" : "Switch to dark");
}

function switchScheme() {
  const dark = document.body.dataset.mdColorScheme !== "slate";
  setScheme(dark);
  const media = `(prefers-color-scheme: ${dark ? "dark" : "light"})`;
  const color = { media, scheme: document.body.dataset.mdColorScheme, primary: "custom", accent: "custom" };
  storeText(PALETTE_KEY, JSON.stringify({ index: Number(dark), color }));
}

function wantsStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

mount("rw-over", (sheet) => {
  const chosen = parseStored(storedText(PALETTE_KEY))?.color?.scheme;
  setScheme(chosen ? chosen === "slate" : matchMedia("(prefers-color-scheme: dark)").matches);
  screenPart("rw-scheme").addEventListener("click", switchScheme);

  const menu = screenPart("rw-menu");
  screenPart("rw-strip").append(tool("menu", "Menu", () => openSheet("Menu", menu)));
  sheet.addEventListener("click", ({ target, detail }) => {
    // Only the backdrop is the dialog itself. The second half of the double tap that opened it must not close it.
    if (target === sheet && detail < 2) closeSheet();
  });
  sheet.addEventListener("close", () => {
    if (sheet.hasAttribute("open")) return;
    // What a sheet held may tell of somebody's hand, so it leaves the page.
    screenPart("rw-stored").append(menu);
    fill(sheet);
  });
});
