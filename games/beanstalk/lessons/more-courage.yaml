title: More about Courage
set: {courage: true}
start:
  table:
    courage.house-4: false
    seat-1.courage: 1
    seat-1.at: left-drawbridge
    seat-2.at: round-1
    seat-2.mat: [harp]
    box: [apple]
steps:
  - say: The Giant sees Minnie with the Harp, on round Food. Mickey, far off, will spend his heart. Have a guess at what is locked up.
    rules: [spend-courage]
    play: [giant-green]
    show: [seat-1.at, seat-2.at, seat-2.mat]
    then: [seat-1]
    answers:
      - {say: The Harp, why: A heart can save anything from anywhere up here., check: {applied: [giant-locks-harp]}}
      - {say: A round Food, why: He takes nothing in her place., check: {applied: [lock-up]}}
      - say: Nothing
        right: true
        why: He takes neither the Harp nor a Food. He has moved already, so he still faces Minnie.
        check: {table: {seat-2.mat: [harp], giant: round-1}, asked: move}
  - say: One heart stops one lock-up, even the one that would lose the game. Another plate needs another heart.
    table: {seat-1.courage: 1, box: [apple, apple, pizza, cheese, cheese, carrot, pie]}
    phase: start_turn
    show: [box, seat-1.courage]
  - say: Decide before the Food is turned over. A heart cannot free what is locked up already.
    show: [box]
  - say: Spending is always up to you. If two of you could, agree on one. You cannot hand a heart to a friend.
    show: [seat-1.courage]
  - say: A heart stops only the locking up. The Giant still moves, and you still need Sneak to stop in front of him.
    show: [giant]
  - say: Each house gives one heart, once. Finish two houses in one drop-off, and you get both. You need none to win.
    rules: [earn-courage]
    show: [Happy Valley]
