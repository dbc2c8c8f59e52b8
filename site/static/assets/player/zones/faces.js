// The face of a card: its name, cost, picture, figures and text.
"use strict";

/** The width of a card in pixels, by the most letters of text that it then holds. */
const CARD_WIDTHS = [
  [0, 64],
  [48, 86],
  [64, 116],
  [120, 152],
  [Infinity, 178],
];

/**
 * Whether there is more to print on it than its name and emblem.
 * @param {FullLook} look
 */
function hasFace({ cost, shows, text, art }) {
  return Boolean(cost || shows || text || art);
}

/**
 * @param {FullLook} look
 * @param {boolean} compact
 */
function cardWidth(look, compact) {
  const letters = compact ? 0 : (look.text?.length ?? 0);
  const [, width] = CARD_WIDTHS.find(([most]) => letters <= most) ?? CARD_WIDTHS[0];
  return Math.max(width, look.art ? 86 : 0);
}

/**
 * What is printed on a card.
 * @param {Stage} stage
 * @param {FullLook} look
 * @returns {Child[]}
 */
function cardParts(stage, look) {
  const symbols = (/** @type {string} */ name, /** @type {FaceSymbol[] | undefined} */ all) =>
    all?.length ? html("span", { class: name }, ...all.map((each) => drawSymbol(stage, each))) : null;
  const isTag = (/** @type {FaceSymbol} */ each) => each.amount === undefined && !iconOf(stage, each);
  const art = look.art && stage.icons[look.art];
  const words = (look.words ?? [look.text ?? ""]).flatMap((each) =>
    typeof each === "object" ? emblem(stage, each) : withKeywords(each),
  );
  return [
    html(
      "span",
      { class: "rw-face-head" },
      html("span", { class: "rw-slot-name", dir: "auto" }, nameOf(look)),
      symbols("rw-cost", look.cost),
    ),
    art && html("img", { class: "rw-face-art", src: art, alt: "", draggable: "false" }),
    html(
      "span",
      { class: "rw-face-body" },
      !art && (iconOf(stage, look) || (look.short && !look.cost)) && emblem(stage, look),
      symbols(
        "rw-shows",
        look.shows?.filter((each) => !isTag(each)),
      ),
      look.text && html("span", { class: "rw-face-text", dir: "auto" }, ...words),
    ),
    symbols("rw-tags", look.shows?.filter(isTag)),
  ];
}

/**
 * A word or two that open a line with a colon, as in "Attack:", are in bold.
 * @param {string} text
 * @returns {Child[]}
 */
function withKeywords(text) {
  return text
    .split(/^(\p{Lu}\p{L}+(?: \p{L}+)?:)/mu)
    .map((part, at) => (at % 2 ? html("b", {}, part) : part));
}

/**
 * A number in a coin, a thing's icon, or else its name. Any of them may have an amount.
 * @param {Stage} stage
 * @param {FaceSymbol} symbol
 */
function drawSymbol(stage, symbol) {
  const amount = symbol.amount !== undefined && String(symbol.amount);
  if (!symbol.label) return html("span", { class: "rw-coin" }, amount);
  const pictured = iconOf(stage, symbol) && emblem(stage, symbol);
  const attributes = { class: "rw-symbol", dir: "auto" };
  const node = html("span", attributes, amount && html("b", {}, amount), pictured || symbol.label);
  if (symbol.colour && !pictured) node.prepend(tint(html("i", { class: "rw-dot" }), symbol.colour));
  return node;
}

/**
 * All that a card's face says, for those who cannot see it.
 * @param {FullLook} look
 */
function faceInWords({ cost, shows, text }) {
  const listed = (/** @type {FaceSymbol[]} */ symbols) =>
    symbols.map(({ amount, label }) => `${amount ?? ""} ${label}`.trim()).join(", ");
  return [cost && `Costs ${listed(cost)}.`, shows && `${listed(shows)}.`, text].filter(Boolean).join(" ");
}

/**
 * A thing, large and with all its text, for when it is asked what it is.
 * @param {Stage} stage
 * @param {Look} given
 */
function drawCard(stage, given) {
  const look = fullLook(stage, given);
  const name = `${nameOf(look)}. ${faceInWords(look)}`.trim();
  const attributes = { class: "rw-face rw-large", role: "img", "aria-label": name };
  return tint(html("span", attributes, ...cardParts(stage, look)), look.colour);
}
