title: Sneak!
start:
  table: {seat-1.at: square-1, giant: round-1}
steps:
  - say: The best thing to spin is Sneak, with the little footprints. Try it!
    rules: [spin-sneak]
    chance: {spin: [sneak-4]}
    goal: {asked: move}
    done: Shh! The Giant stays still, and he sees nobody.
  - say: After Sneak, you can stop right under his nose. Tiptoe to the space that he is looking at!
    rules: [sneak-stop]
    show: [round-1]
    goal: {applied: [sneak-stop]}
    hint: Tap the space that the Giant is looking at.
    done: You took his Food, and he did not even notice!
