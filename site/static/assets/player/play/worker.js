// Runs the game's own Python, off the main thread so that the page stays alive while it loads.

/** @type {(request: string) => string} */
let handle;

/** @param {WorkerMessage} message */
function report(message) {
  self.postMessage(message);
}

class NoAnswerError extends Error {}

/**
 * Browsers give a TypeError, each in its own words, when a request gets no answer.
 * @param {unknown} error
 * @returns {never}
 */
function unreachable(error) {
  throw error instanceof TypeError ? new NoAnswerError() : error;
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url).catch(unreachable);
  // The service worker's answer when the host no longer has the file that goes with this page.
  if (response.status === 409) throw new Error("The site has changed since this page was opened. Reload it.");
  if (!response.ok) throw new Error(`${url} could not be fetched (status ${response.status}).`);
  return response.arrayBuffer();
}

/** @param {string} indexURL */
async function startPython(indexURL) {
  // A host that serves it as the wrong type makes the import fail as no network does, so the two are told apart here.
  await download(`${indexURL}pyodide.mjs`);
  const { loadPyodide } = await import(`${indexURL}pyodide.mjs`);
  return loadPyodide({ indexURL });
}

/** @param {{ pyodide: string, archives: string[] }} addresses */
async function boot({ pyodide, archives }) {
  report({ progress: "Fetching Python, which runs the rules…", fraction: 0.15 });
  const [python, ...zips] = await Promise.all([startPython(pyodide), ...archives.map(download)]);
  report({ progress: "Unpacking the game…", fraction: 0.6 });
  for (const zip of zips) python.unpackArchive(zip, "zip");
  report({ progress: "Setting the table…", fraction: 0.8 });
  handle = python.runPython(
    'from rulewright.generators.player.browser_api import Session\nSession("game").handle',
  );
  return {};
}

self.addEventListener("message", async (/** @type {MessageEvent<WorkerRequest>} */ { data }) => {
  try {
    report({
      reply: "boot" in data ? await boot(data.boot) : JSON.parse(handle(JSON.stringify(data.request))),
    });
  } catch (error) {
    // A Python traceback ends with the line that says what happened.
    const lines = (error instanceof Error ? error.message : String(error)).trim().split("\n");
    report({ failure: lines[lines.length - 1], unreachable: error instanceof NoAnswerError });
  }
});

export {};
