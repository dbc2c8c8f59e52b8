title: Your first turn
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: On your turn you roll, move, and do what your new space calls for.
    rules: [turn-steps, white-die, follow-lines]
    chance: {white: [4]}
    goal: {asked: walk}
    done: A 4! You walk along the lines, and each space uses one point of your roll.
  - say: Can you reach your Galleon, number 1? Tap it and see.
    rules: [up-to-the-roll]
    show: [galleon]
    goal: {refused: up-to-the-roll}
    decisions: 0
    hint: The Galleon is the green space with a 1 on it.
    done: Too far! You can never walk more than your roll.
  - say: Green ticks show where you can go. Walk past Mickey and Donald, to the stone marked H1.
    rules: [play-passes-left]
    show: [H1]
    goal: {table: {seat-1.at: H1}}
    decisions: 1
    hint: Count four spaces straight up from the Entrance.
    done: One roll, and your turn is over. The player on your left is next.
  - say: In these lessons you sometimes play for Player 2, and see their cards. At the table you never would!
  - say: You can always stop early. Roll for Player 2, and take just one step.
    rules: [up-to-the-roll]
    show: [M1]
    chance: {white: [5]}
    goal: {table: {seat-2.at: M1}}
    decisions: 1
    hint: Tap the stone just above the Entrance.
    done: One step on a 5 is fine. The other four are lost.
