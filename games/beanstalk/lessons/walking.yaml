title: Round the table
start:
  table: {seat-1.at: square-1, seat-2.at: round-2, giant: key-space}
  phase: [move, 3, false]
steps:
  - say: You can move 3 spaces. What about the big turkey? Try to stop on it.
    rules: [turkey-blocks]
    show: [turkey]
    goal: {refused: turkey-blocks}
    hint: The turkey is in the middle of the table.
    done: No climbing on the dinner! You must walk round it.
  - say: The Giant is looking at the Key space. Try to stop there.
    rules: [not-before-giant]
    show: [key-space]
    goal: {refused: not-before-giant}
    hint: Tap the space that the Giant is looking at.
    done: You cannot stop where the Giant is looking.
  - say: But you can run past him! And friends can share a space. Go and stand with Minnie.
    rules: [pass-giant, share-space]
    show: [seat-2.at]
    chance: {flip: [pie]}
    goal: {table: {seat-1.at: round-2}}
    hint: Minnie is on the lower round Food.
    done: You got past him, and you found a Pie!
  - say: Now Mickey is on a drawbridge. You do not have to move at all. Tap Mickey, to stay there.
    rules: [stay-put]
    table: {turn: 0, seat-1.at: left-drawbridge}
    phase: [move, 3, false]
    goal: {applied: [stay-put]}
    hint: Tap the space that Mickey is standing on.
    done: Standing still is fine. Now it is Minnie's turn.
