// Says whether free play is stored on this device, and stores it at one tap. The service worker does the work.
"use strict";

/** A first visit stores the pages before the worker can be asked anything. */
const WORKER_WAIT_MS = 120_000;

class OfflineSwitch {
  #status = html("p", { role: "status" });
  #button = button({}, () => this.store(), "Get ready to play offline");
  element = html("div", { class: "rw-offline" }, this.#status, this.#button);
  #storing = false;
  #patience = 0;

  constructor() {
    if (!navigator.serviceWorker) {
      this.#show(
        "cannot",
        "This browser cannot keep the game for offline play. That needs an https address.",
      );
      return;
    }
    this.#showMissing();
    this.#ask();
    // A new build's worker has other files, and one from before this switch does not answer.
    navigator.serviceWorker.addEventListener("controllerchange", () => this.#ask());
    for (const change of ["online", "offline"]) window.addEventListener(change, () => this.#ask());
  }

  store() {
    if (!navigator.serviceWorker || this.element.dataset.offline === "ready") return;
    this.#storing = true;
    this.#show("storing", "Getting ready for offline play…");
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => this.#hear({ kept: 0, of: 1, failed: true }), WORKER_WAIT_MS);
    this.#ask();
  }

  async #ask() {
    const { active } = await navigator.serviceWorker.ready;
    const { port1, port2 } = new MessageChannel();
    const stores = this.#storing;
    // The reply to a mere question may come after the tap that began the storing.
    port1.onmessage = ({ data }) => stores === this.#storing && this.#hear(data);
    active?.postMessage(stores ? "keep-python" : "count-python", [port2]);
  }

  /** @param {OfflineReport} report */
  #hear({ kept, of, failed }) {
    clearTimeout(this.#patience);
    if (kept === of || failed) this.#storing = false;
    if (kept === of) this.#show("ready", "Ready to play offline on this device.");
    else if (failed)
      this.#show("missing", "Not all of the game could be stored. Check the connection and the free space.");
    else if (this.#storing) this.#show("storing", `Getting ready for offline play: ${kept} of ${of} files…`);
    else this.#showMissing();
  }

  #showMissing() {
    const advice = navigator.onLine ? "" : " Connect once, and tap the button.";
    this.#show("missing", `Not ready for offline play yet.${advice}`);
  }

  /**
   * @param {"cannot" | "missing" | "storing" | "ready"} state
   * @param {string} words
   */
  #show(state, words) {
    this.element.dataset.offline = state;
    this.#button.hidden = state !== "missing";
    fill(this.#status, words);
  }
}
