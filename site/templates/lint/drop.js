// Sends a draft to the server that made this page, and shows what comes back. It all lives in this tab.
"use strict";

// Jinja includes this file, so no two opening braces may touch.
/** @typedef {Record<"label" | "name" | "base64", string>} Download */
/** @typedef { { summary: string, report: string, dismissed: string, downloads: Download[] } } Answer */

(() => {
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const chooser = /** @type {HTMLInputElement} */ (part("zone").querySelector("input"));
  /** @type {File | undefined} */
  let draft;
  let dismissed = "";
  let asked = 0;

  /** @param {File[]} files */
  async function take(files) {
    for (const file of files) {
      if (/\.ya?ml$/i.test(file.name)) dismissed = await file.text();
      else draft = file;
    }
    clear();
    await check({});
  }

  /** @param { { key?: string, reason?: string } } dismissal */
  async function check(dismissal) {
    if (!draft) return say("Now drop the draft.");
    if (draft.size > Number(chooser.dataset.most)) return say("", `${draft.name} is over the size limit.`);
    const turn = ++asked;
    say(`Reading ${draft.name}…`);
    const head = JSON.stringify({ name: draft.name, dismissed, ...dismissal });
    try {
      const response = await fetch(location.pathname, {
        method: "POST",
        body: new Blob([head, "\n", draft]),
      });
      const answer = await response.json();
      if (turn !== asked) return;
      if (response.ok) show(answer, Boolean(dismissal.key));
      else say("", answer.error);
    } catch {
      say(
        "",
        "That did not go through. See that rulewright serve is still running, and drop the file again.",
      );
    }
  }

  /**
   * @param {Answer} answer
   * @param {boolean} hasDismissed
   */
  function show(answer, hasDismissed) {
    const scrolled = scrollY;
    clear();
    dismissed = answer.dismissed;
    // The server has escaped the draft's text, and the page's policy lets no other script run.
    part("report").innerHTML = answer.report;
    part("downloads").append(...answer.downloads.map(link));
    scrollTo(0, scrolled);
    say(answer.summary + (hasDismissed ? " Save your dismissals, to drop them with the next draft." : ""));
  }

  /** @param {Download} download */
  function link({ label, name, base64 }) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    return Object.assign(document.createElement("a"), { href, download: name, textContent: label });
  }

  function clear() {
    for (const old of part("downloads").querySelectorAll("a")) URL.revokeObjectURL(old.href);
    part("downloads").replaceChildren();
    part("report").replaceChildren();
  }

  function say(status = "", error = "") {
    part("status").textContent = status;
    part("error").textContent = error;
    if (error) part("error").scrollIntoView({ block: "nearest" });
  }

  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    // So that choosing the same file again, once it is edited, counts as a change.
    chooser.value = "";
    take(files);
  });
  // Anywhere on the page, or the browser would leave it to open the file.
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      part("zone").classList.toggle("over", name === "dragover");
      if (name === "drop" && event.dataTransfer?.files.length) take([...event.dataTransfer.files]);
    });
  }
  part("report").addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    check({ key: form.dataset.key, reason: String(new FormData(form).get("reason")) });
  });
})();
