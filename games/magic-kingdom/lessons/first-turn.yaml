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
  - say: You may stop early, but must take at least one step. How far may you walk on this 4?
    rules: [up-to-the-roll, at-least-one]
    show: [seat-1.at]
    answers:
      - {say: Exactly 4, why: You need not use your whole roll.}
      - {say: 1 to 4, right: true, why: Spare steps are lost., check: {allowed: M1}}
      - {say: 0 to 4, why: You cannot stay where you are., check: {allowed: entrance}}
  - say: Green ticks show where you may stop. Walk all four, past Mickey and Donald. Tap stone H1, in the dashed yellow ring.
    rules: [play-passes-left]
    show: [H1]
    goal: {table: {seat-1.at: H1}}
    decisions: 1
    hint: Count four spaces straight up from the Entrance.
    done: One roll, and your turn is over. The player on your left is next.
