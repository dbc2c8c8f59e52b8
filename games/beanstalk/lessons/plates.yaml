title: Oh no, a plate!
steps:
  - say: Some parts of the spinner show a plate. Spin, and see what happens.
    rules: [spin-plate, lock-up, spin-again]
    chance: {spin: [plate-round], lock: [apple]}
    goal: {applied: [lock-up]}
    done: A round plate, so the Giant locks up one round Food.
  - say: That fills one more spot in his Lock Box. Only six are still empty!
    show: [box]
  - say: It is still your turn. After a plate, you always spin again!
    chance: {spin: [giant-green]}
    goal: {asked: move}
    done: Now you have a number, and you can move.
