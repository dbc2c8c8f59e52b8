// The form that starts a game of free play: who plays, with which options, and by which readings.
"use strict";

const WHO_PLAYS = [{ label: "A person" }, { label: "Computer" }];
const STRENGTHS = [
  { id: "easy", label: "Easy" },
  { id: "fair", label: "Fair" },
  { id: "strong", label: "Strong" },
];

/**
 * @param {PlayData} data
 * @param {(request: SessionRequest & { do: "start" }, explain: boolean) => void} onStart
 * @param {{ problem?: HTMLElement, back?: () => void, file?: string }} more With `file`, it goes on with a saved game.
 */
function drawSetUp({ players, seats, options, questions }, onStart, { problem, back, file }) {
  const counts = players.map((count) => ({ label: String(count) }));
  // The first seat is always a person's, so that somebody is playing.
  const seatGroups = seats
    .slice(1)
    .map((seat, at) => drawRadioGroup(`seat-${at + 1}`, nameOf(seat), WHO_PLAYS));
  const strength = drawRadioGroup("strength", "How well does the computer play?", STRENGTHS, 1);
  const explain = html("input", { type: "checkbox", checked: true });
  const form = html(
    "form",
    { class: "rw-sheet rw-set-up" },
    problem,
    file && html("p", { dir: "auto" }, `Who plays on in “${file}”?`),
    counts.length > 1 && drawRadioGroup("players", "How many players?", counts),
    ...seatGroups,
    strength,
    ...options.map(({ id, label, values }) => drawRadioGroup(`option-${id}`, label, values)),
    html("label", { class: "rw-checkbox" }, explain, "Explain each rule the first time that it comes up"),
    questions.length > 0 && fold("Where the rules are unclear, play by…", ...questions.map(drawReadings)),
    html(
      "div",
      { class: "rw-actions" },
      html("button", { class: "rw-button rw-primary" }, file ? "Go on with this game" : "Start the game"),
      back && button({}, back, file ? "Cancel" : "Back to the game"),
    ),
  );
  const picked = (/** @type {string} */ name) => Number(new FormData(form).get(name));
  const showSeats = () => {
    for (const [at, group] of seatGroups.entries()) group.hidden = at + 1 >= players[picked("players")];
    strength.hidden = !seatGroups.some((group, at) => !group.hidden && picked(`seat-${at + 1}`));
  };
  showSeats();
  form.addEventListener("change", showSeats);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const count = players[picked("players")];
    const read = questions.map((each) => ({
      ...each,
      chosen: each.readings[picked(`reading-${each.id}`)][0],
    }));
    const otherwise = read.filter(({ chosen, adopted }) => chosen !== adopted);
    const request = {
      players: count,
      computers: [...Array(count).keys()].filter((seat) => picked(`seat-${seat}`)),
      strength: STRENGTHS[picked("strength")].id,
      options: Object.fromEntries(
        options.map(({ id, values }) => [id, values[picked(`option-${id}`)].value]),
      ),
      readings: Object.fromEntries(otherwise.map(({ id, chosen }) => [id, chosen])),
      seed: Math.floor(Math.random() * 2 ** 31),
    };
    onStart({ do: "start", ...request }, explain.checked);
  });
  return form;
}

/** @param {PlayData["questions"][number]} question */
function drawReadings({ id, ask, readings, adopted }) {
  const choices = readings.map(([name, text]) => ({
    label: name === adopted ? `${text} (our ruling)` : text,
  }));
  const ours = readings.findIndex(([name]) => name === adopted);
  return setAttributes(drawRadioGroup(`reading-${id}`, ask, choices, ours), { class: "rw-reading-choice" });
}

/**
 * Radio buttons whose values are positions, since a form would turn true and 3 into text.
 * @param {string} name
 * @param {string} legend
 * @param {{ label: string }[]} choices
 */
function drawRadioGroup(name, legend, choices, first = 0) {
  const labels = choices.map(({ label }, value) =>
    html(
      "label",
      { class: "rw-button" },
      html("input", { type: "radio", name, value, checked: value === first }),
      label,
    ),
  );
  return html("fieldset", { class: "rw-actions" }, html("legend", {}, legend), ...labels);
}
