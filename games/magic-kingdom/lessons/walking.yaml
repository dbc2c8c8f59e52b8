title: A busy path
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: T4, seat-2.at: T3}
  phase: [walk, 3]
steps:
  - say: You can walk in any direction, but can you stay put? Tap your red pawn and see.
    rules: [at-least-one]
    show: [T4]
    goal: {refused: at-least-one}
    decisions: 0
    hint: Your pawn has a 1 on it.
    done: You must always take at least one step.
  - say: You can walk past another player, and their space counts as a step. Walk past Player 2.
    rules: [count-taken-spaces]
    show: [T2, T1]
    goal: {applied: [count-taken-spaces]}
    decisions: 1
    hint: Tap either of the two stones above Player 2.
    done: Excuse me, coming through!
  - say: But two players never stay on one space of the path. Let's go back, and put Player 2 three spaces away.
    rules: [next-open]
    table: {turn: 0, seat-1.at: T4, seat-2.at: T1}
    phase: roll_white
    play: [3]
    show: [T1]
  - say: Try to end your move on Player 2, the blue pawn.
    show: [T1]
    goal: {asked: push}
    decisions: 1
    hint: Tap the blue pawn, with a 2 on it.
    done: It is taken, so you must go further. Your pawn moves once you pick where.
  - say: Your way to Player 2 goes through T2. Could you bounce back there? Tap T2 and see.
    rules: [no-doubling-back]
    show: [T2]
    goal: {refused: no-doubling-back}
    decisions: 0
    hint: It is the stone just below Player 2.
    done: In one turn, you can never go back to a space that you have left.
  - say: The path forks after Player 2, and our ruling is that you choose. Tap H6 or booth 5.
    show: [H6, booth-5]
    goal: {applied: [play-passes-left]}
    decisions: 1
    hint: Two open spaces lie just beyond the blue pawn.
    done: Four spaces on a 3! Bumping into somebody can help you along.
