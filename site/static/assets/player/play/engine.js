// The page's end of the worker: Python starts on the first request, and each request gets one reply.
"use strict";

const WORKER_URL = new URL("worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);

/** Pyodide can hang without an error when one of its own downloads fails. */
const PYTHON_TIMEOUT_MS = 180_000;

/** Python could not be fetched, and is not stored. */
class UnreachableError extends Error {}

class Engine {
  /** @type {Worker | null} */
  #worker = null;
  #data;
  #onProgress;

  /**
   * @param {PlayData} data
   * @param {(text: string, fraction: number) => void} onProgress
   */
  constructor(data, onProgress) {
    this.#data = data;
    this.#onProgress = onProgress;
  }

  /**
   * Send one request at a time. After a failure the next request starts Python afresh.
   * @param {SessionRequest} request
   */
  async send(request) {
    try {
      if (!this.#worker) {
        this.#worker = new Worker(WORKER_URL, { type: "module" });
        await this.#exchange(this.#worker, { boot: this.#addresses() });
      }
      return await this.#exchange(this.#worker, { request });
    } catch (error) {
      this.#worker?.terminate();
      this.#worker = null;
      throw error;
    }
  }

  /** The worker would resolve a relative address against its own folder, not the page's. */
  #addresses() {
    const absolute = (/** @type {string} */ address) => new URL(address, location.href).href;
    return { pyodide: absolute(this.#data.pyodide), archives: this.#data.archives.map(absolute) };
  }

  /**
   * @param {Worker} worker
   * @param {WorkerRequest} message
   * @returns {Promise<SessionReply>}
   */
  #exchange(worker, message) {
    let timer = 0;
    return new Promise((resolve, reject) => {
      timer = setTimeout(() => reject(new Error("Python did not answer in time.")), PYTHON_TIMEOUT_MS);
      worker.onerror = (event) => reject(event.message ? new Error(event.message) : new UnreachableError());
      worker.onmessage = (/** @type {MessageEvent<WorkerMessage>} */ { data }) => {
        if ("progress" in data) this.#onProgress(data.progress, data.fraction);
        else if ("failure" in data)
          reject(data.unreachable ? new UnreachableError() : new Error(data.failure));
        else resolve(data.reply);
      };
      worker.postMessage(message);
    }).finally(() => clearTimeout(timer));
  }
}
