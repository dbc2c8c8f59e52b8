title: Home to win
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table:
    seat-1.at: A3
    seat-1.hand: [galleon]
    seat-1.visited: [gold-mine, teacups, circus, rockets]
    seat-2.at: T3
    seat-2.hand: [lasers]
    seat-2.visited: [safari, canoes, dragon, slides]
  phase: [walk, 3]
steps:
  - say: It is late in the day, and you each have one Attraction left. Visit yours, the Galleon!
    show: [galleon]
    goal: {applied: [lay-card]}
    decisions: 1
    hint: Your last card is the Galleon, number 1.
    done: All five! But you have not won yet.
  - say: Later, Player 2 has all five too, and is close behind you. Hurry!
    table:
      turn: 0
      seat-1.at: H1
      seat-2.at: T5
      seat-2.hand: []
      seat-2.visited: [safari, canoes, dragon, slides, lasers]
    phase: roll_white
    play: [5]
  - say: You rolled a 5. Where do you need to be?
    goal: {outcome: seat-1}
    decisions: 1
    hint: Get back to the Entrance.
    done: Hooray! By our ruling you need no exact roll here either. Now you can start a real game.
