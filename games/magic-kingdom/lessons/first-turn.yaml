title: Your first turn
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: On your turn you roll one die, move, and do what your new space calls for. Roll the white die.
    rules: [turn-steps, white-die, follow-lines]
    chance: {white: [4]}
    goal: {asked: walk}
    done: A 4! Walk along the lines, in any direction. Each space that you enter uses one point.
  - say: You rolled a 4. How far may you walk?
    rules: [up-to-the-roll, at-least-one]
    show: [seat-1.at]
    answers:
      - {say: Exactly 4, why: You can always stop early.}
      - {say: 1 to 4, right: true, why: "You can stop early, but you must take at least one step.", check: {allowed: M1}}
      - {say: 0 to 4, why: You cannot stay where you are., check: {allowed: entrance}}
  - say: Walk all four, past Mickey and Donald. Tap stone H1, marked with a dashed yellow ring.
    rules: [play-passes-left]
    show: [H1]
    goal: {table: {seat-1.at: H1}}
    decisions: 1
    hint: Count four spaces straight up from the Entrance.
    done: One roll, and your turn is over. The player on your left is next.
