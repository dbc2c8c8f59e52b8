title: Quiz
set: {courage: true}
start:
  table: {spots.house-4-1: bread, spots.house-4-2: pie, seat-1.mat: [carrot]}
  phase: [arrive_home, 0, false]
steps:
  - say: Minnie brought House 4 its Bread and its Pie. Mickey will add the Carrot. Who gets the heart?
    rules: [earn-courage]
    show: [seat-1.mat, spots.house-4-3]
    then: [house-4-3]
    answers:
      - {say: Minnie, why: It does not matter who brought the most., check: {table: {seat-2.courage: 1}}}
      - {say: Mickey, right: true, why: It goes to whoever fills the last spot., check: {table: {seat-1.courage: 1}}}
      - {say: Both, why: A house has only one heart., check: {table: {seat-1.courage: 1, seat-2.courage: 1}}}
  - say: Mickey has a heart and two Foods. If he stops on triangle Food, will he take one?
    rules: [courage-no-room]
    table: {turn: 0, seat-1.at: square-1, seat-1.mat: [bread, cheese]}
    phase: [move, 3, false]
    show: [triangle-1, seat-1.mat, seat-1.courage]
    then: [triangle-1]
    answers:
      - {say: "Yes", right: true, why: "A heart takes no spot, so one is free.", check: {applied: [take-food]}}
      - {say: "No", why: "A heart lies beside the mat, not on it.", check: {applied: [three-items]}}
  - say: Mickey is on the leaf with his heart. If Minnie spins a plate, may he spend it?
    rules: [courage-any-turn]
    table: {turn: 1, seat-1.at: leaf}
    phase: start_turn
    show: [seat-1.at, seat-1.courage]
    then: [plate-round]
    answers:
      - {say: Not on her turn, why: You can spend a heart on anybody's turn., check: {applied: [lock-up]}}
      - {say: Not from the leaf, why: Only Happy Valley is too far away., check: {applied: [lock-up]}}
      - {say: "Yes", right: true, why: "Any turn will do, and any space but Happy Valley.", check: {asked: courage}}
  - say: Mickey will spend his heart on Minnie's plate. What comes next?
    rules: [spend-courage]
    show: [seat-1.courage, box]
    then: [seat-1]
    answers:
      - {say: Minnie moves, why: A plate has no number to move by., check: {asked: move}}
      - say: Minnie spins again
        right: true
        why: Nothing is locked up, and a plate still means another spin.
        check: {asked: spin, table: {turn: 1, seat-1.courage: 0}}
      - {say: Her turn ends, why: A plate never ends your turn., check: {table: {turn: 0}}}
  - say: Mickey has a new heart, and is in Happy Valley. One spot is free. What if Minnie spins a plate?
    rules: [courage-upstairs]
    table:
      courage.house-1: false
      seat-1.courage: 1
      seat-1.at: valley
      seat-1.mat: []
      box: [harp, apple, apple, pizza, cheese, cheese, carrot]
    phase: start_turn
    show: [seat-1.at, seat-1.courage, box]
    then: [plate-round]
    answers:
      - {say: We lose, right: true, why: He cannot spend a heart from Happy Valley., check: {outcome: loss}}
      - {say: He saves us, why: He would have to be up the Beanstalk., check: {asked: courage}}
