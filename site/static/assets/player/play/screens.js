// What free play shows in place of the table, or above it.
"use strict";

/**
 * @param {string} heading
 * @param {Child[]} reason
 */
function drawProblem(heading, ...reason) {
  const title = html("p", { class: "rw-refusal-title" }, heading);
  return html("div", { class: "rw-refusal", role: "alert" }, title, html("p", {}, ...reason));
}

/**
 * @param {unknown} error
 * @param {{ retry(): void, newGame(): void }} ways
 */
function drawFailure(error, { retry, newGame }) {
  const problem =
    error instanceof UnreachableError
      ? drawProblem(
          "Free play is not on this device yet, and the site cannot be reached.",
          "Connect to the internet and try again. From then on it works offline. The ",
          html("a", { href: "lessons.html" }, "lessons"),
          " and the ",
          html("a", { href: "rules.html" }, "rules"),
          " need no connection.",
        )
      : drawProblem("The game could not run.", error instanceof Error ? error.message : String(error));
  const again = button({ class: "rw-button rw-primary" }, retry, "Try again");
  const actions = html("div", { class: "rw-actions" }, again, button({}, newGame, "New game"));
  return html("div", { class: "rw-sheet" }, problem, actions);
}

/**
 * It has only what everybody may know.
 * @param {Stage} stage
 * @param {Look} player
 * @param {{ lines: Line[], notice: string, take(): void, undo?: () => void, newGame(): void }} parts
 */
function drawPassScreen(stage, player, { lines, notice, take, undo, newGame }) {
  return html(
    "div",
    { class: "rw-sheet rw-pass", role: "status" },
    notice && html("p", { class: "rw-say" }, notice),
    lines.length > 0 && html("div", {}, ...drawLines(stage, lines)),
    html("p", { class: "rw-turn" }, emblem(stage, player), `Pass the phone to ${player.label}.`),
    button({ class: "rw-button rw-primary", "data-pass": true }, take, `I am ${player.label}`),
    html("div", { class: "rw-actions" }, undo && button({}, undo, "Undo"), button({}, newGame, "New game")),
  );
}

/**
 * For a game that began as an example in the audit: which reading is in force, and the way back.
 * @param {PlayData} data
 * @param {SavedGame} game
 */
function drawOrigin({ questions }, game) {
  const question = questions.find(({ id }) => id === game.question);
  if (!question) return null;
  const { readings } = /** @type {{ readings?: Record<string, string> }} */ (game.record);
  const reading = new Map(question.readings).get(readings?.[question.id] ?? question.adopted);
  return html(
    "p",
    { class: "rw-from-audit" },
    `${question.ask} In this game: `,
    html("strong", {}, `${reading} `),
    html("a", { href: `audit.html#${question.id}` }, "Back to the audit"),
  );
}

function drawNotServed() {
  return drawProblem(
    "Free play needs the site to be served.",
    "Browsers will not start Python in a page opened from disk. Run ",
    html("code", {}, "rulewright serve"),
    " and open the address that it prints. The ",
    html("a", { href: "lessons.html" }, "lessons"),
    " work as they are.",
  );
}
