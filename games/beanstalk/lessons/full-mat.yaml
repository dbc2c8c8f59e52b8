title: Only three things
start:
  table: {seat-1.at: square-1, seat-1.mat: [bread, apple, pizza]}
  phase: [move, 3, false]
steps:
  - say: Your mat has three spots, for Food, a Key or the Harp. When it is full, you take nothing, and cannot swap.
    rules: [three-items]
    show: [seat-1.mat]
  - say: Mickey will stop on this triangle Food. What does he do?
    show: [triangle-1, seat-1.mat]
    then: [triangle-1]
    answers:
      - {say: Swaps a Food, why: You can never swap or throw away what you carry., check: {applied: [take-food]}}
      - say: Takes nothing
        right: true
        why: His mat is full. Time to go home!
        check: {applied: [three-items]}
