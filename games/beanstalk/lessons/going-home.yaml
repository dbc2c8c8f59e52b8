title: Slide home
start:
  table: {seat-1.at: square-1, seat-1.mat: [cheese]}
  phase: [move, 3, false]
steps:
  - say: A house is fed when its three spots hold Food. The pictures show which Food. A star is a Wild spot.
    rules: [feed-house]
    show: [Happy Valley]
  - say: Take this Cheese home. Go over a drawbridge, and stop on the leaf. Tap the leaf!
    rules: [way-home, slide-down, ride-vine, drop-off]
    show: [leaf, seat-1.mat]
    goal: {applied: [slide-down]}
    hint: Tap the big green leaf.
    done: Whee! You slide down the vine for free. Now all your Food must come off your mat.
  - say: A Food goes on its own picture. Tap the spot that wants Cheese.
    rules: [matching-spot]
    show: [Happy Valley]
    goal: {applied: [matching-spot]}
    hint: House 2 has a picture of Cheese.
    done: Yum! Thank you, Mickey.
  - say: Here is another Cheese, but its spot is full. A Wild spot takes any Food. Tap a star!
    rules: [wild-spot]
    table: {turn: 0, seat-1.mat: [cheese]}
    phase: [arrive_home, 0, false]
    show: [spots.house-1-3, spots.house-2-3, spots.house-3-3]
    goal: {applied: [wild-spot]}
    hint: Pick a spot with a star.
    done: A Wild spot likes everything.
  - say: Now the Wild spots are full too. Mickey slides home with one more Cheese. Where does it go?
    rules: [no-spot]
    table:
      turn: 0
      seat-1.at: right-drawbridge
      seat-1.mat: [cheese]
      spots.house-1-3: cheese
      spots.house-2-3: apple
      spots.house-3-3: pizza
    phase: [move, 3, false]
    show: [spots.house-2-1, spots.house-1-3, spots.house-2-3, spots.house-3-3]
    then: [leaf]
    answers:
      - say: To its pile
        right: true
        why: Food with no spot is mixed back into the pile of its shape.
        check: {applied: [no-spot]}
      - {say: He keeps it, why: All your Food comes off when you slide., check: {table: {seat-1.mat: [cheese]}}}
      - {say: Lock Box, why: Only the Giant locks things up., check: {table: {box: [cheese]}}}
