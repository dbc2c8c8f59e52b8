format: 1
picture: icons/pig.svg
about: Roll as often as you dare. Every roll adds to your points, but a 1 takes the whole turn's away.

seats:
  - {label: Red, short: R, colour: "#c62828"}
  - {label: Blue, short: B, colour: "#1565c0"}

things:
  pig: {label: the pig, icon: pig}
  start: {label: "0", colour: "#ffffff", size: [1.2, 0.55]}
  point: {label: "{points}", size: [0.5, 0.5]}
  ten: {label: "{points}", colour: "#ffd9a0", size: [0.6, 0.6]}
  goal: {label: "{points}", icon: cup, colour: "#fff3b0", size: [0.68, 0.68]}
  die-1: {label: "1", colour: "#f6b8b0"}
  die-2: {label: "2"}
  die-3: {label: "3"}
  die-4: {label: "4"}
  die-5: {label: "5"}
  die-6: {label: "6"}

board:
  scenery:
    - {shape: box, x: 178, y: -170, width: 440, height: 480, colour: "#a8d884"}
  links: {path: "#c99a5b"}
  pieces:
    - {field: "*.peg"}
    - {field: pig}

zones:
  - each: "*.peg"
    title: "{each}'s score"
    group: Scores
    widget: counter
    fields: [{path: "{each}.peg"}]

phases:
  roll_die: Roll
  roll_or_hold: Roll again, or hold

prompts:
  die: {text: "{who}, roll the die.", button: Roll}
  again:
    text: "{actor}, you have {points|point|points} at stake. Roll again?"
    answers: {"yes": Roll again, "no": Hold}

events:
  add: "{who} rolls a {pips}, and the pig runs on."
  one: "Oh no, a 1! {who} scores nothing this turn."
  hold: "{who} holds, and now has {score}."

endings:
  win: "{winners} has reached the goal, and wins!"
  draw: You have both reached the goal. It is a draw.

walkthrough:
  intro:
    - say: Your peg marks your score. The first to reach the end of the track wins.
      rule: win
      show: ["100"]
    - say: As you roll, the pig runs ahead of your peg. Hold, and your peg catches it up.
      rule: hold
    - say: But roll a 1, and the pig runs off with that turn's points. Let's try!
      rule: one
  chance:
    die: [die-5, die-6, die-4, die-1]
  say:
    again: [Those points are not safe until you hold., "More is at stake now.", Feeling lucky?]
  outro: That is all there is to it. Now it is Blue's turn.
