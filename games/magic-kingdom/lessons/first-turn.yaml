title: Your first turn
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
steps:
  - say: On your turn you roll one die, move, and do what your new space calls for. To walk, roll the white die.
    rules: [turn-steps, white-die]
    chance: {white: [4]}
    goal: {asked: walk}
    done: A 4! You can walk up to four spaces.
  - say: Each space along the lines uses one point of your roll. Can you reach your Galleon, number 1? Tap it and see.
    rules: [follow-lines, up-to-the-roll]
    show: [galleon]
    goal: {refused: up-to-the-roll}
    decisions: 0
    hint: The Galleon is the green space with a 1 on it.
    done: Too far! You can never walk more than your roll.
  - say: Get as near to it as you can. Walk four spaces, past Mickey and Donald, to the crossroads.
    rules: [play-passes-left]
    show: [H1]
    goal: {table: {seat-1.at: H1}}
    decisions: 1
    hint: Count four spaces straight up from the Entrance.
    done: That was a whole turn, and you never get a second roll. The dice pass to the player on your left.
  - say: Play for Player 2 now, whose cards you see on their turn. You can always stop early, so roll, and take just one step.
    chance: {white: [5]}
    goal: {table: {seat-2.at: M1}}
    decisions: 1
    hint: Tap the stone just above the Entrance.
    done: One step on a 5 is fine. The other four are lost.
