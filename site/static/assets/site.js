// What every page does: mends what the theme leaves unnamed for screen readers, and stores the site for offline use.
"use strict";

{
  const root = new URL("..", /** @type {HTMLScriptElement} */ (document.currentScript).src);

  document.querySelector(".md-search[role=dialog]")?.setAttribute("aria-label", "Search the site");

  // Only once the page has all that it needs. Where this is refused, the site still works online.
  window.addEventListener("load", () => {
    if (location.protocol === "file:") return;
    navigator.serviceWorker?.register(new URL("service-worker.js", root)).catch(() => {});
  });
}
