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
  - say: A Food goes on its own picture. Tap House 2's Cheese spot.
    rules: [matching-spot]
    show: [seat-1.mat, spots.house-2-1]
    goal: {applied: [matching-spot]}
    hint: House 2 has a picture of Cheese.
    done: Yum! Thank you, Mickey.
  - say: Another Cheese, but its spot is full! A Wild spot takes any Food. Tap House 1's star.
    rules: [wild-spot]
    table: {turn: 0, seat-1.mat: [cheese]}
    phase: [arrive_home, 0, false]
    show: [seat-1.mat, spots.house-1-3]
    goal: {applied: [wild-spot], table: {spots.house-1-3: cheese}}
    hint: Any star would do in a game. This time, tap House 1's.
    done: A Wild spot likes everything.
  - say: Food with no spot goes back to its pile. Later, Mickey brings one more Cheese. Where will it go?
    rules: [no-spot]
    table:
      turn: 0
      seat-1.at: right-drawbridge
      seat-1.mat: [cheese]
      spots.house-1-3: cheese
      spots.house-2-3: apple
      spots.house-3-3: pizza
    phase: [move, 3, false]
    show: [seat-1.mat, spots.house-2-1, spots.house-1-3]
    then: [leaf]
    answers:
      - say: To its pile
        right: true
        why: The Cheese spot and every star are full.
        check: {applied: [no-spot]}
      - {say: He keeps it, why: All your Food comes off when you slide., check: {table: {seat-1.mat: [cheese]}}}
      - {say: Lock Box, why: Only the Giant locks things up., check: {table: {box: [cheese]}}}
