title: Only three things
start:
  table: {seat-1.at: square-1, seat-1.mat: [bread, apple, pizza]}
  phase: [move, 3, false]
steps:
  - say: Your mat has three spots, for Food, a Key or the Harp. Mickey's are full.
    rules: [three-items]
    show: [seat-1.mat]
  - say: Mickey stops on this triangle Food. What does he do?
    show: [triangle-1, seat-1.mat]
    then: [triangle-1]
    answers:
      - {say: Swaps a Food, why: You can never swap or throw away what you carry., check: {applied: [take-food]}}
      - say: Takes nothing
        right: true
        why: With a full mat you may stop there, but you take nothing. Time to go home!
        check: {applied: [three-items]}
