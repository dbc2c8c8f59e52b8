title: Everybody home
start:
  table:
    box: [apple, apple, pizza, cheese, cheese, carrot]
    harp_home: true
    seat-1.at: square-1
    seat-1.mat: [carrot]
    seat-2.at: square-2
    spots.house-1-1: bread
    spots.house-1-2: apple
    spots.house-1-3: pie
    spots.house-2-1: cheese
    spots.house-2-2: carrot
    spots.house-2-3: bread
    spots.house-3-1: pie
    spots.house-3-2: pizza
    spots.house-3-3: pizza
    spots.house-4-1: bread
    spots.house-4-2: pie
  phase: [move, 3, false]
steps:
  - say: The Harp is home. Mickey will slide down with a Carrot, for the very last spot. Does that win?
    show: [seat-1.mat, spots.house-4-3, seat-2.at]
    then: [leaf]
    answers:
      - {say: "Yes", why: Look where Minnie is., check: {outcome: win}}
      - say: Not yet
        right: true
        why: Every player must be home too. Until then, we can still lose.
        check: {applied: [feed-house], asked: spin}
  - say: Spin for Minnie, and then tap the leaf.
    show: [seat-2.at, leaf]
    chance: {spin: [giant-green]}
    goal: {outcome: win}
    hint: Tap the leaf.
    done: Hooray! Now you can play. The rest can wait.
