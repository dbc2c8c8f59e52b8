title: Round the table
start:
  table: {seat-1.at: square-1, seat-2.at: round-2, giant: key-space}
  phase: [move, 3, false]
steps:
  - say: Walk either way round the table. You can never cross the turkey, or stop on it.
    rules: [turkey-blocks]
    show: [turkey]
  - say: The Giant faces the Key space, and you spun a 3. Try to stop there.
    rules: [not-before-giant]
    show: [key-space, giant]
    goal: {refused: not-before-giant}
    hint: Tap the space that the Giant is looking at.
    done: You cannot stop where the Giant is looking.
  - say: But you can walk past him! And friends can cross or share a space. Go and stand with Minnie.
    rules: [pass-giant, share-space]
    show: [seat-2.at]
    chance: {flip: [pie]}
    goal: {table: {seat-1.at: round-2}}
    hint: Minnie is on the lower round Food.
    done: A Pie! You take only where you stop. The Key space that you crossed gave you nothing.
  - say: On a later turn, Mickey starts on this drawbridge. He need not move. Tap it to stay.
    rules: [stay-put]
    table: {turn: 0, seat-1.at: left-drawbridge}
    phase: [move, 3, false]
    show: [left-drawbridge]
    goal: {applied: [stay-put]}
    hint: Tap the space that Mickey is standing on.
    done: Standing still is fine, unless the Giant faces your space.
