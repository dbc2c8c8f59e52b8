title: More about taking
start:
  table: {seat-1.at: square-1, seat-1.mat: [bread]}
  phase: [move, 3, false]
steps:
  - say: Staying put counts as stopping. Mickey began his turn on square Food, and he stays. Does he take another?
    rules: [take-food, stay-put]
    show: [seat-1.at, seat-1.mat]
    chance: {flip: [cheese]}
    then: [square-1]
    answers:
      - say: "Yes"
        right: true
        why: His move ends there. That works on the Key space and the Lock Box too.
        check: {applied: [take-food]}
      - {say: "No", why: "Wherever your move ends counts, even after no steps."}
  - say: If you have room, you must take one token. You take it unseen, and keep it even if no house wants it.
    table: {turn: 0}
    phase: [move, 3, false]
    show: [seat-1.mat, piles.square]
  - say: If that Food pile or the Key pile is empty, you take nothing.
    show: [Piles]
  - say: Mickey has a Key and a free spot. If he stops on the Key space, what will he take?
    rules: [one-key]
    table: {seat-1.mat: [bread, key]}
    show: [key-space, seat-1.mat]
    then: [key-space]
    answers:
      - {say: A second Key, why: Nobody can carry two., check: {applied: [take-key]}}
      - {say: Nothing, right: true, why: "One Key each is the limit. A friend can carry one too.", check: {applied: [one-key]}}
  - say: Mickey has two Foods and a Key. If he stops on triangle Food, will he take one?
    rules: [three-items]
    table: {turn: 0, seat-1.at: square-1, seat-1.mat: [bread, cheese, key]}
    phase: [move, 3, false]
    show: [triangle-1, seat-1.mat]
    then: [triangle-1]
    answers:
      - {say: "Yes", why: His mat is full., check: {applied: [take-food]}}
      - say: "No"
        right: true
        why: A Key fills a spot, and so does the Harp. With three Foods you cannot take a Key either.
        check: {applied: [three-items]}
  - say: You can never hand anything to a friend, even on the same space. Nor can you throw anything away.
    table: {turn: 0, seat-2.at: triangle-1}
    phase: start_turn
    show: [seat-1.at, seat-2.at]
