title: Save the Harp
start:
  table: {seat-1.at: triangle-1, giant: triangle-2, box: [harp, apple]}
  phase: [move, 3, false]
steps:
  - say: The Harp is in the Lock Box. Go there, and try to get her out.
    rules: [key-needed]
    show: [lock-box]
    goal: {applied: [key-needed]}
    hint: Tap the Lock Box, at the top of the table.
    done: It is locked. We need a Key!
  - say: Let's try again. This time, go and get a Key.
    rules: [take-key]
    table: {turn: 0, seat-1.at: triangle-1}
    phase: [move, 3, false]
    goal: {applied: [take-key]}
    hint: Tap the space with the Key on it.
    done: A Key! It takes up one spot on your mat.
  - say: You can carry only one Key at a time.
    rules: [one-key]
    show: [seat-1.mat]
  - say: On your next turn you spin a 4. Go to the Lock Box, and take out the Harp!
    rules: [unlock]
    table: {turn: 0}
    phase: [move, 4, false]
    goal: {table: {seat-1.mat: [harp]}}
    hint: Tap the Lock Box, and then the Harp.
    done: She is free! Your Key goes back on its pile.
  - say: A Key can take out one Food instead, like this Apple. More empty spots make it harder for the Giant to win.
    rules: [unneeded-food]
    show: [box]
  - say: Later, you have a new Key. Carry the Harp to the leaf!
    rules: [deliver-harp, keep-key]
    table: {turn: 0, seat-1.at: square-2, seat-1.mat: [harp, key]}
    phase: [move, 3, false]
    goal: {applied: [deliver-harp]}
    hint: Tap the leaf, and you will slide home.
    done: The Harp is home, and safe for good. You keep your new Key.
