title: Courage
set: {courage: true}
steps:
  - say: For your second game, put one heart on each house. Hearts are Courage.
    rules: [courage-start]
    show: [Happy Valley]
  - say: House 4 needs only a Carrot. Take it home!
    rules: [earn-courage, courage-no-room]
    table: {spots.house-4-1: bread, spots.house-4-2: pie, spots.house-2-2: carrot, seat-1.at: square-1, seat-1.mat: [carrot]}
    phase: [move, 3, false]
    goal: {applied: [earn-courage]}
    hint: Slide down from the leaf, and give the Carrot to House 4.
    done: You fed a house, so you get its heart. It lies beside your mat, and takes no spot.
  - say: A heart can stop the Giant from locking something up. Can Mickey use his from Happy Valley? Spin, and see.
    rules: [courage-upstairs]
    chance: {spin: [plate-square]}
    goal: {applied: [lock-up]}
    done: Mickey was too far away to help.
  - say: Now Mickey is up the Beanstalk. It is Minnie's turn, but he can still help. Spin, and spend his heart!
    rules: [spend-courage, courage-any-turn]
    table: {seat-1.at: square-1}
    phase: start_turn
    chance: {spin: [plate-round]}
    goal: {applied: [spend-courage]}
    hint: Let Mickey spend his Courage.
    done: So brave! Nothing is locked up, and that heart is used up.
