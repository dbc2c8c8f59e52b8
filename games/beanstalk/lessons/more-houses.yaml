title: More about the houses
start:
  table: {seat-1.mat: [cheese], spots.house-1-1: bread, spots.house-1-2: apple}
  phase: [arrive_home, 0, false]
steps:
  - say: A spot matches by its picture, not by shape. Can this Cheese go on a Bread spot?
    rules: [matching-spot]
    show: [spots.house-4-1, seat-1.mat]
    answers:
      - {say: "Yes", why: "Both are square, but the pictures differ.", check: {allowed: house-4-1}}
      - {say: "No", right: true, why: Cheese goes only on a Cheese spot or a Wild spot. Each spot holds one Food.}
  - say: You may use a Wild spot even while the Food's own spot is free. Tap House 1's star, to feed it.
    rules: [wild-spot]
    show: [seat-1.mat, spots.house-1-3]
    goal: {applied: [feed-house]}
    hint: House 1 has one free spot, with a star.
    done: Fed! Food that is placed never moves again, and the Giant cannot take it.
  - say: With several Foods, you pick their order and their spots, in any houses. A Food that has a spot must be placed.
    rules: [drop-off]
    table: {turn: 0, seat-1.mat: [pie, pizza, carrot]}
    phase: [arrive_home, 0, false]
    show: [seat-1.mat]
  - say: Have a guess. If Mickey slides down with the Harp and no Food, is she home?
    rules: [deliver-harp]
    table: {seat-1.at: left-drawbridge, seat-1.mat: [harp], box: []}
    phase: [move, 3, false]
    show: [leaf, seat-1.mat, harp_home]
    then: [leaf]
    answers:
      - say: "Yes"
        right: true
        why: Every slide is a drop-off. She can come home before or after the houses are fed.
        check: {table: {harp_home: true}}
      - {say: "No", why: She needs no Food with her., check: {table: {seat-1.mat: [harp]}}}
