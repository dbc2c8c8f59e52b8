// Sends a draft to the server that made this page, and shows what comes back. Only dismissals are stored.
"use strict";

// Jinja includes this file, so no two opening braces may touch.
/** @typedef {Record<"label" | "name" | "base64", string>} Download */
/**
 * @typedef {object} LintReply With no draft, it has only `dismissed`.
 * @property {string} dismissed The text of the file of dismissals.
 * @property {string} request The text to give to a chat assistant.
 * @property {string} summary
 * @property {string} report
 * @property {Download[]} downloads
 */
/** @typedef { { dropped?: string[][], key?: string, reason?: string, undo?: string, replies?: string[] } } Change */

(() => {
  const KEY = "rulewright:lint-dismissed";
  const UNREADABLE_DISMISSALS = 409;
  const NOT_SENT = "That did not go through. See that rulewright serve is still running, and try again.";
  const NOT_STORED = "This browser cannot keep your dismissals. Save them, to drop them with the next draft.";
  const part = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));
  const chooser = /** @type {HTMLInputElement} */ (part("zone").querySelector("input"));
  /** @type {File | undefined} */
  let draft;
  /** @type {string[]} What a chat assistant has answered about this draft. */
  let replies = [];
  let request = "";
  /** @type {string | undefined} The dismissals, if storage has refused them. */
  let unstored;

  function readDismissals() {
    try {
      return unstored ?? localStorage.getItem(KEY) ?? "";
    } catch {
      return "";
    }
  }

  /** @param {string} text */
  function writeDismissals(text) {
    if (text === readDismissals()) return;
    try {
      localStorage.setItem(KEY, text);
      unstored = undefined;
    } catch {
      unstored = text;
    }
  }

  /**
   * One task at a time, in all tabs, so that each starts from the dismissals that the last one left.
   * @param {() => Promise<void>} task
   */
  function withLock(task) {
    // Where storage is refused, locks are too.
    const safely = () => task().catch(() => say("", NOT_SENT));
    navigator.locks.request(KEY, safely).catch(safely);
  }

  /** @param {File[]} files */
  async function take(files) {
    const lists = files.filter(({ name }) => /\.ya?ml$/i.test(name));
    const [file, ...more] = files.filter((each) => !lists.includes(each));
    if (more.length > 0) return say("", "Drop one draft at a time.");
    if (file?.size > Number(chooser.dataset.most)) return say("", `${file.name} is over the size limit.`);
    let dropped;
    try {
      dropped = await Promise.all(lists.map(async (each) => [each.name, await each.text()]));
      // A copy, since a browser refuses to read a file again once it has been edited.
      if (file) draft = new File([await file.arrayBuffer()], file.name);
    } catch {
      return say("", "That could not be read. Drop a file, and not a folder.");
    }
    if (file) {
      // The last reply stays in its box, to be added again if it still applies.
      replies = [];
      clear();
    }
    await check({ dropped });
  }

  /** @param {Change} change */
  async function check(change) {
    if (draft) say(`Reading ${draft.name}…`);
    const dismissed = readDismissals();
    const head = JSON.stringify({ name: draft?.name ?? "", dismissed, replies, ...change });
    const body = new Blob([head, "\n", draft ?? ""]);
    const response = await fetch(location.pathname, { method: "POST", body });
    const reply = await response.json();
    if (response.status === UNREADABLE_DISMISSALS) {
      // They are set aside, or they would stop every later draft too.
      localStorage.setItem(`${KEY}:${Date.now()}`, dismissed);
      writeDismissals("");
      await check(change);
      return say(part("status").textContent ?? "", part("error").textContent || reply.error);
    }
    if (!response.ok) return say("", reply.error);
    writeDismissals(reply.dismissed);
    replies = change.replies ?? replies;
    if (draft) show(reply);
    say(draft ? reply.summary : "Now drop the draft.", unstored ? NOT_STORED : "");
  }

  /** @param {LintReply} reply */
  function show(reply) {
    const scrolled = scrollY;
    clear();
    // The server has escaped the draft's text, and the page's policy lets no other script run.
    part("report").innerHTML = reply.report;
    part("downloads").append(...reply.downloads.map(link));
    request = reply.request;
    part("save").setAttribute("href", URL.createObjectURL(new Blob([request], { type: "text/plain" })));
    part("reader").hidden = false;
    scrollTo(0, scrolled);
  }

  /** @param {Download} download */
  function link({ label, name, base64 }) {
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    return Object.assign(document.createElement("a"), { href, download: name, textContent: label });
  }

  function clear() {
    for (const old of document.querySelectorAll("a")) if (old.download) URL.revokeObjectURL(old.href);
    part("reader").hidden = true;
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
    if (files.length > 0) withLock(() => take(files));
  });
  // Anywhere on the page, or the browser would leave it to open the file.
  for (const name of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(name, (event) => {
      event.preventDefault();
      part("zone").classList.toggle("over", name === "dragover");
      const files = name === "drop" ? [...(event.dataTransfer?.files ?? [])] : [];
      if (files.length > 0) withLock(() => take(files));
    });
  }
  part("report").addEventListener("submit", (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const given = new FormData(form);
    const key = given.has("kind") ? `kind:${form.dataset.kind}` : form.dataset.key;
    withLock(() => check({ key, reason: String(given.get("reason")) }));
  });
  part("report").addEventListener("click", (event) => {
    const { undo } = /** @type {HTMLElement} */ (event.target).dataset;
    if (undo) withLock(() => check({ undo }));
  });
  part("copy").addEventListener("click", () =>
    navigator.clipboard.writeText(request).then(
      () => {
        say("The request is copied. Paste it into a chat assistant.");
        part("status").scrollIntoView({ block: "nearest" });
      },
      () => say("", "This browser did not allow copying. Save the request as a file instead."),
    ),
  );
  part("paste").addEventListener("submit", (event) => {
    event.preventDefault();
    const pasted = String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get("reply"));
    withLock(() => check({ replies: [...new Set([...replies, pasted])] }));
  });
})();
