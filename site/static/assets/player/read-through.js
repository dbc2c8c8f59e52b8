// For a game that has only its text: one card at a time. Without scripts, the page shows them all.
"use strict";

const SHORT_PATH = "short-path";
// Progress that is stored under this name counts the rulebook's blocks, and not cards.
const READ_THROUGH = "read-through";

mount("rw-read-through", (root) => {
  const cards = [...root.querySelectorAll("section")];
  if (!cards.length) return;
  const progress = new Progress(root.dataset.game ?? "");
  const last = cards.length - 1;
  let at = Math.min(savedCard(), last);
  const meter = html("progress", { max: cards.length, "aria-label": "How far you have read" });
  const back = button({}, () => turnTo(at - 1), "Back");
  const next = button({ class: "rw-button rw-primary" }, goOn, "Next");
  const parts = [...new Set(cards.map((card) => card.dataset.part ?? ""))].filter(Boolean);
  const jumps = parts.map((part) =>
    button({}, () => turnTo(cards.findIndex((card) => card.dataset.part === part)), part),
  );

  function savedCard() {
    const saved = progress.of(SHORT_PATH);
    const block = progress.of(READ_THROUGH).step;
    if (saved.step || saved.done || !block) return saved.step;
    // The card that has that block, or else the nearest one before it.
    const reached = cards.map((card) => {
      const blocks = (card.dataset.blocks ?? "").split(" ").filter(Boolean).map(Number);
      return Math.max(-1, ...blocks.filter((each) => each <= block));
    });
    return reached.indexOf(Math.max(...reached));
  }

  function goOn() {
    if (at === last) progress.finish(SHORT_PATH);
    turnTo(at === last ? 0 : at + 1);
  }

  /** @param {number} step */
  function turnTo(step) {
    show(step);
    if (root.getBoundingClientRect().top < 0) root.scrollIntoView();
  }

  /** @param {number} step */
  function show(step) {
    at = step;
    for (const [index, card] of cards.entries()) card.hidden = index !== at;
    for (const [index, jump] of jumps.entries()) {
      jump.setAttribute("aria-current", String(parts[index] === cards[at].dataset.part));
    }
    if (at === 0 && document.activeElement === back) next.focus();
    back.disabled = at === 0;
    fill(next, at === last ? "Start again" : "Next");
    meter.value = at + 1;
    progress.reach(SHORT_PATH, at, at === last);
  }

  if (parts.length > 1) root.prepend(html("nav", { class: "rw-parts", "aria-label": "Parts" }, ...jumps));
  root.append(html("div", { class: "rw-turning" }, meter, html("div", { class: "rw-actions" }, back, next)));
  show(at);
});
