title: Where the Giant goes
start:
  table: {giant: round-1, seat-1.at: left-drawbridge, seat-2.at: square-1}
steps:
  - say: The Giant is at a green edge already. If Mickey spins green, what will the Giant do?
    rules: [spin-giant]
    show: [giant, round-2]
    then: [giant-green]
    answers:
      - {say: Stays there, why: A colour always moves him., check: {table: {giant: round-1}}}
      - say: Goes to another green
        right: true
        why: He always moves, so he goes to the nearest other edge of that colour.
        check: {table: {giant: round-2}}
  - say: He may have walked past Minnie. That is safe, since he looks only where he stops.
    rules: [giant-sees]
    show: [seat-2.at, giant]
  - say: Mickey spins blue, and two blue edges are equally near. Whoever spun picks. This time, tap the right triangle Food.
    rules: [spin-giant]
    table: {giant: lock-box}
    phase: start_turn
    play: [giant-blue]
    show: [giant, triangle-1, square-2]
    goal: {asked: move, table: {giant: triangle-1}}
    decisions: 1
    hint: Either would do in a game. This time, tap the triangle by the blue edge.
    done: Whatever the Giant does is settled before you move.
  - say: You must spin on every turn, even in Happy Valley, and even if you mean to stay put.
    rules: [turn-steps]
    table: {seat-1.at: valley}
    phase: start_turn
    show: [valley]
