title: Oh no, a plate!
steps:
  - say: Some parts of the spinner show a plate. Spin, and see what happens.
    rules: [spin-plate, lock-up, spin-again]
    show: [box]
    chance: {spin: [plate-round], lock: [apple]}
    goal: {applied: [lock-up]}
    done: A round plate! The Giant locks up one round Food, wherever we are. Then you spin again.
  - say: Mickey spun that plate. What happens next?
    show: [box]
    answers:
      - {say: Minnie spins, why: A plate never ends your turn., check: {table: {turn: 1}}}
      - say: Mickey spins again
        right: true
        why: After every plate you spin again, until you get a number.
        check: {asked: spin, table: {turn: 0}}
      - {say: Mickey moves, why: A plate has no number to move by., check: {asked: move}}
