title: Sneak!
start:
  table: {seat-1.at: square-1, giant: round-1}
steps:
  - say: The best thing to spin is Sneak. Try it!
    rules: [spin-sneak]
    chance: {spin: [sneak-4]}
    goal: {asked: move}
    done: Shh! The Giant stays still, and he sees nobody.
  - say: After Sneak, you can stop right under his nose. Tiptoe there!
    rules: [sneak-stop]
    show: [giant]
    goal: {applied: [sneak-stop]}
    hint: Tap the space that the Giant is looking at.
    done: You took his Food, and he did not even notice!
