title: More about the Lock Box
start:
  table: {seat-1.at: round-1, seat-1.mat: [bread, pie, key], giant: square-2, box: [harp, apple, pizza]}
  phase: [move, 3, false]
steps:
  - say: You give up the Key first, and then take something out. Mickey is on the Lock Box, with a full mat. Can he take the Harp?
    rules: [unlock, three-items]
    play: [lock-box]
    show: [seat-1.mat, box]
    answers:
      - say: "Yes"
        right: true
        why: The Key goes back to its pile first, and that frees a spot.
        check: {allowed: harp}
      - {say: "No", why: Think of the Key's own spot.}
  - say: Opening is up to you, and you pick the one thing. This time, tap the Pizza token on the Lock Box mat.
    rules: [unneeded-food]
    show: ["box:2"]
    goal: {table: {seat-1.mat: [pizza]}}
    decisions: 1
    hint: Tap the Pizza on the Lock Box mat.
    done: It goes on your mat, not on a house. You may even take a Food that no house needs.
  - say: You open it on the turn that you stop there. Crossing the space does nothing, and a friend's Key is no help.
    rules: [key-needed]
    table: {turn: 0, seat-1.at: round-1, seat-1.mat: [key], giant: lock-box}
    phase: [move, 3, false]
    show: [lock-box]
  - say: The Giant faces the Lock Box. Mickey has a Key, and did not spin Sneak. Can he open it?
    rules: [not-before-giant]
    show: [giant, seat-1.at, seat-1.mat]
    answers:
      - {say: "Yes", why: A Key does not let you stop in front of the Giant., check: {allowed: lock-box}}
      - {say: "No", right: true, why: "He cannot stop there. He needs Sneak, or the Giant must move away."}
