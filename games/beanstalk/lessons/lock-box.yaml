title: Save the Harp
start:
  table: {seat-1.at: triangle-1, giant: triangle-2, box: [harp, apple]}
  phase: [move, 3, false]
steps:
  - say: Without a Key, stopping on the Lock Box does nothing. So first tap the Key space.
    rules: [key-needed, take-key, one-key]
    show: [key-space]
    goal: {applied: [take-key]}
    hint: Tap the space with the Key on it.
    done: A Key! It fills one spot on your mat. You can never carry two Keys.
  - say: Next turn you spin a 4. Tap the Lock Box space, then the Harp token on the Lock Box mat.
    rules: [unlock]
    table: {turn: 0}
    phase: [move, 4, false]
    show: [lock-box, "box:0"]
    goal: {table: {seat-1.mat: [harp]}}
    hint: Tap the Lock Box space, and then the Harp token below the board.
    done: She is on your mat! Your Key goes back to its pile.
  - say: One Key takes out one thing. That can be any Food instead, like this Apple, to free a spot.
    rules: [unneeded-food]
    show: ["box:0"]
  - say: Later, you have a new Key. Tap the leaf to carry the Harp home!
    rules: [deliver-harp, keep-key]
    table: {turn: 0, seat-1.at: square-2, seat-1.mat: [harp, key]}
    phase: [move, 3, false]
    show: [leaf, seat-1.mat, harp_home]
    goal: {applied: [deliver-harp]}
    hint: Tap the leaf, and you will slide home.
    done: The Harp stands by Happy Valley's castle, safe for good. You keep your Key.
