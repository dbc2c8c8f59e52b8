title: Courage
set: {courage: true}
steps:
  - say: From your second game on, put one heart on each of the four houses. Hearts are Courage.
    rules: [courage-start]
    show: [Happy Valley]
  - say: House 4 needs only a Carrot. Tap the leaf to take it home!
    rules: [earn-courage, courage-no-room]
    table: {spots.house-4-1: bread, spots.house-4-2: pie, spots.house-2-2: carrot, seat-1.at: square-1, seat-1.mat: [carrot]}
    phase: [move, 3, false]
    show: [leaf, seat-1.mat, spots.house-4-3]
    goal: {applied: [slide-down]}
    hint: Tap the leaf.
    done: Home again!
  - say: Now tap House 4's Carrot spot.
    show: [seat-1.mat, spots.house-4-3]
    goal: {applied: [earn-courage]}
    hint: Tap House 4's Carrot spot.
    done: Whoever fills a house's last spot gets its heart, no matter who brought the rest.
  - say: A heart lies beside your mat, and takes no spot. You can hold as many as you earn.
    table: {turn: 0}
    phase: start_turn
    show: [seat-1.courage]
  - say: Spend a heart, and the Giant locks nothing up that time. You must be out of Happy Valley. If Mickey spins a plate now, can he spend his?
    rules: [courage-upstairs]
    show: [seat-1.at, seat-1.courage, box]
    then: [plate-square]
    answers:
      - {say: "Yes", why: He is too far away., check: {asked: courage}}
      - say: "No"
        right: true
        why: He is in Happy Valley. Anywhere else will do, even the leaf or a drawbridge.
        check: {applied: [lock-up], table: {seat-1.courage: 1}}
  - say: Now Mickey is up the Beanstalk, and Minnie spins a plate. He can help on anybody's turn. Tap his heart to spend it!
    rules: [spend-courage, courage-any-turn]
    table: {turn: 1, seat-1.at: square-1}
    phase: start_turn
    play: [plate-round]
    show: [seat-1.at, seat-1.courage]
    goal: {applied: [spend-courage]}
    hint: Let Mickey spend his Courage.
    done: Nothing is locked up, and the heart leaves the game. Minnie still spins again.
