title: Sneak!
start:
  table: {seat-1.at: square-1, giant: round-1}
steps:
  - say: The best thing to spin is Sneak, with the little footprints. Try it!
    rules: [spin-sneak]
    chance: {spin: [sneak-4]}
    goal: {asked: move}
    done: Shh! The Giant stays still and locks nothing up, even with somebody under his nose.
  - say: Only after Sneak can you stop where he is looking. Tiptoe there!
    rules: [sneak-stop]
    show: [round-1]
    goal: {applied: [sneak-stop]}
    hint: Tap the space that the Giant is looking at.
    done: You took his Food, and he did not even notice!
