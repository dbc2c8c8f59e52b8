title: A busy path
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: T4, seat-2.at: T1}
  phase: [walk, 3]
steps:
  - say: You can walk past other players, and their spaces count. In one turn, never go back to a space that you left.
    rules: [count-taken-spaces, no-doubling-back]
    show: [seat-1.at, seat-2.at]
  - say: Two players never stay on one stone or booth. Your 3 would end on Player 2. Tap that stone, and see.
    rules: [next-open]
    show: [T1]
    goal: {asked: push}
    decisions: 1
    hint: Tap the stone under the blue pawn.
    done: It is taken, so you will carry on forwards to the next open space. Player 2 stays put.
  - say: The path forks beyond Player 2, so your pawn waits until you choose. Tap either marked space.
    show: [H6, booth-5]
    goal: {applied: [play-passes-left]}
    decisions: 1
    hint: Two open spaces lie just beyond the blue pawn.
    done: Four spaces on a 3! That is the only way to walk further than your roll.
