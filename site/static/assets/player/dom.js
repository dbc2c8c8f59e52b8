// Small builders that every page shares.
//
// The player is made of classic scripts, because browsers refuse modules from file://. So each file's
// top-level names are its exports. Text only ever enters the page as text nodes, never as markup.
"use strict";

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value == null) element.removeAttribute(name);
    else element.setAttribute(name, String(value));
  }
  return element;
}

/**
 * Replace what an element holds.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
function fill(element, ...children) {
  element.replaceChildren(...children.flatMap((child) => child || []));
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function html(tag, attributes = {}, ...children) {
  return fill(setAttributes(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(setAttributes(element, attributes), ...children);
}

/**
 * @param {Attributes} attributes
 * @param {() => void} onClick
 * @param {Child[]} children
 */
function button(attributes, onClick, ...children) {
  const element = html("button", { type: "button", class: "rw-button", ...attributes }, ...children);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * Pass a game's colour to the style sheets. They keep text off it, so any colour is legible.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {string | undefined} colour
 */
function tint(element, colour) {
  if (colour && CSS.supports("color", colour)) element.style.setProperty("--colour", colour);
  return element;
}

/**
 * @param {Stage} stage
 * @param {Look} look
 * @returns {string | undefined}
 */
function iconOf(stage, look) {
  if (look.tile) return tileImage(stage, look, look.tile);
  return look.icon ? stage.icons[look.icon] : undefined;
}

/**
 * A look with its face: what it costs, shows and does.
 * @param {Stage} stage
 * @param {Look} look
 * @returns {FullLook}
 */
function fullLook(stage, look) {
  return { ...(typeof look.face === "string" ? stage.faces[look.face] : look.face), ...look };
}

/**
 * A label is written to go inside a sentence. This is how it looks standing alone.
 * @param {Look} look
 */
function nameOf({ label }) {
  const name = label.replace(/^the /i, "");
  return name.charAt(0).toUpperCase() + name.slice(1);
}

/** @param {Look} look */
function shortOf(look) {
  return look.short ?? [...look.label].slice(0, 2).join("");
}

/**
 * A look's icon, or else its letters on its colour. It is decoration: the caller supplies the name.
 * @param {Stage} stage
 * @param {Look} look
 */
function emblem(stage, look) {
  const src = iconOf(stage, look);
  if (src) return html("img", { class: "rw-emblem", src, alt: "" });
  const letters = html("span", { class: "rw-emblem rw-letters", "aria-hidden": true }, shortOf(look));
  return tint(letters, look.colour);
}

/**
 * A look's icon in a drawing, or else its letters, centred on the origin.
 * @param {Stage} stage
 * @param {Look} look
 * @param {number} size
 */
function svgEmblem(stage, look, size) {
  const href = iconOf(stage, look);
  if (href) return svg("image", { href, x: -size / 2, y: -size / 2, width: size, height: size });
  return svg("text", { class: "rw-print", "font-size": size / 2 }, shortOf(look));
}

/**
 * Say on an element what a tap on it does, for style sheets and screen readers alike.
 * @param {Target | undefined} target
 * @returns {Attributes}
 */
function targetAttributes(target) {
  return {
    "data-answer": target?.legal && target.pick === undefined && target.candidate.answer,
    "data-refused": target?.legal === false && target.candidate.answer,
    "data-pick": target?.pick,
    "data-suggested": target?.suggested,
    "aria-pressed": target?.picked?.toString(),
    "aria-label": target && `${nameOf(target.candidate)}${target.legal ? "" : ": not allowed. Ask why"}`,
  };
}

/**
 * A link to the rule behind a line, by number, and by title too where there is room.
 * @param {Stage} stage
 * @param {Line} line
 */
function ruleLink(stage, line, { titled = false } = {}) {
  const rule = line.rule ? stage.rules[line.rule] : undefined;
  if (!rule) return null;
  const name = `Rule ${rule.number}`;
  const full = rule.title ? `${name}: ${rule.title}` : name;
  const attributes = { class: "rw-cite", href: `rules.html#${line.rule}`, title: !titled && full };
  return html("a", attributes, titled ? full : name);
}

/**
 * @param {Stage} stage
 * @param {Line[]} lines
 */
function drawLines(stage, lines) {
  return lines.map((line) => html("p", { class: "rw-line" }, line.text, " ", ruleLink(stage, line)));
}

const STAND_IN = "The rulebook does not describe this part, so it is made up.";

/** At the table it is no link, since a tap there tells what it means without leaving the game. */
function standInBadge() {
  const attributes = { class: "rw-stand-in", title: STAND_IN };
  if (document.body.matches(".rw-screen")) return html("span", attributes, "stand-in");
  return html("a", { ...attributes, href: "components.html" }, "stand-in");
}

/**
 * @param {string} summary
 * @param {Child[]} children
 */
function fold(summary, ...children) {
  return html("details", { class: "rw-fold" }, html("summary", {}, summary), ...children);
}

/**
 * Run on the element with this id, if the page has one.
 * @param {string} id
 * @param {(root: HTMLElement) => void} start
 */
function mount(id, start) {
  const root = document.getElementById(id);
  if (root) start(root);
}
