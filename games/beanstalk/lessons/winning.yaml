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
  - say: We have nearly won! The Harp is home, and only House 4 is hungry. Mickey has its Carrot!
    show: [spots.house-4-3, seat-1.mat]
  - say: Take the Carrot home. Which space do you slide down from?
    goal: {applied: [feed-house]}
    hint: Tap the leaf.
    done: Every house is fed! But we have not won yet. Who is missing?
  - say: Minnie is still up there! Spin, and bring her home.
    show: [seat-2.at]
    chance: {spin: [giant-green]}
    goal: {outcome: win}
    hint: Tap the leaf.
    done: Hooray! Now you know how to play.
