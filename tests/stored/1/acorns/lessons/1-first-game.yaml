# Each step goes on from where the last one ended. The build checks that every goal can be reached.
format: 1
title: Your first game
steps:
  - say: You are Red. Shake the trees, and an acorn falls. Then it is your roll.
    rules: [places, fall, roll]
    chance: {tree: [elm]}
    goal: {applied: [fall]}
  - say: Roll the die, and run to the acorn.
    rules: [run, gather]
    chance: {die: [2]}
    goal: {applied: [gather]}
    hint: The acorn is on the elm.
    done: That is one acorn in your store.
  - say: Later, Grey is in your way. Try to stop on Grey's tree.
    rules: [one-squirrel]
    table: {turn: 0, seat-1.at: elm, seat-2.at: yew, acorn: ash}
    phase: [run, 2]
    goal: {refused: one-squirrel}
    hint: Tap the yew.
  - say: Run the other way. A second acorn wins.
    rules: [win]
    goal: {outcome: seat-1}
