title: Slide home
start:
  table: {seat-1.at: square-1, seat-1.mat: [cheese]}
  phase: [move, 3, false]
steps:
  - say: Each house wants three Foods. The pictures show which. A star means any Food.
    rules: [feed-house]
    show: [Happy Valley]
  - say: Mickey has a Cheese to take home. Stop on the leaf, and down you slide!
    rules: [way-home, slide-down, ride-vine, drop-off]
    show: [leaf]
    goal: {applied: [slide-down]}
    hint: Tap the big green leaf.
    done: Whee! Now all your Food comes off your mat.
  - say: A Food goes on its own picture. Find the house that wants Cheese.
    rules: [matching-spot]
    goal: {applied: [matching-spot]}
    hint: House 2 has a picture of Cheese.
    done: Yum! Thank you, Mickey.
  - say: Here is another Cheese, but its spot is full. A star is a Wild spot, for any Food. Pick one!
    rules: [wild-spot]
    table: {turn: 0, seat-1.mat: [cheese]}
    phase: [arrive_home, 0, false]
    goal: {applied: [wild-spot]}
    hint: Pick a spot with a star.
    done: A Wild spot likes everything.
  - say: Now the Wild spots are full too. Slide home with one more Cheese.
    rules: [no-spot]
    table:
      turn: 0
      seat-1.at: right-drawbridge
      seat-1.mat: [cheese]
      spots.house-1-3: cheese
      spots.house-2-3: apple
      spots.house-3-3: pizza
    phase: [move, 3, false]
    goal: {applied: [no-spot]}
    hint: Tap the leaf.
    done: No house has room for it, so it goes back in its pile.
