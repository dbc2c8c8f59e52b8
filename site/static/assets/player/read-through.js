// For a game that has only its text: one passage at a time. Without scripts, the page shows them all.
"use strict";

const READ_THROUGH = "read-through";

mount("rw-read-through", (root) => {
  const passages = [...root.querySelectorAll("section")];
  const progress = new Progress(root.dataset.game ?? "");
  const last = passages.length - 1;
  let at = Math.min(progress.of(READ_THROUGH).step, last);
  const meter = html("progress", { max: passages.length, "aria-label": "How far you have read" });
  const back = button({}, () => show(at - 1), "Back");
  const next = button({ class: "rw-button rw-primary" }, goOn, "Next");

  function goOn() {
    if (at === last) progress.finish(READ_THROUGH);
    show(at === last ? 0 : at + 1);
  }

  /** @param {number} step */
  function show(step) {
    at = step;
    for (const [index, passage] of passages.entries()) passage.hidden = index !== at;
    if (at === 0 && document.activeElement === back) next.focus();
    back.disabled = at === 0;
    fill(next, at === last ? "Start again" : "Next");
    meter.value = at + 1;
    progress.reach(READ_THROUGH, at, at === last);
  }

  root.append(meter, html("div", { class: "rw-actions" }, back, next));
  show(at);
});
