// The list of lessons: ticks off those that are done, and points the first button at the next one.
"use strict";

mount("rw-course", (root) => {
  const show = () => {
    const progress = new Progress(root.dataset.game ?? "");
    const links = [...root.querySelectorAll("a[data-lesson]")];
    const stateOf = (/** @type {Element} */ link) => progress.of(link.getAttribute("data-lesson") ?? "");
    for (const link of links.filter((each) => stateOf(each).done && !each.querySelector(".rw-done"))) {
      link.append(html("span", { class: "rw-done" }, "✓ done"));
    }
    const start = /** @type {Element} */ (root.querySelector(".rw-primary"));
    const next = links.find((link) => !stateOf(link).done);
    if (!next) setAttributes(fill(start, "All done! Play a game"), { href: "play.html" });
    else if (next !== links[0] || stateOf(next).step > 0) {
      setAttributes(fill(start, `Go on: ${next.textContent}`), { href: next.getAttribute("href") });
    }
  };
  // Also when the Back button restores the page as it was left.
  window.addEventListener("pageshow", show);
  show();
});
