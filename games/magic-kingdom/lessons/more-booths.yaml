title: More about booths
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.autographs: [mickey], seat-2.at: booth-6}
  phase: [walk, 3]
steps:
  - say: Have a guess. You hold Mickey's Autograph already. If you land on him again, does he move?
    rules: [move-character]
    show: [characters.mickey, seat-1.autographs]
    then: [booth-1]
    answers:
      - say: "Yes"
        right: true
        why: He moves after every landing, even if you leave his card with a rival. You get no second card.
        check: {asked: booth}
      - {say: "No", why: Every landing moves him., check: {table: {turn: 1}}}
  - say: Now Mickey must move on. Which booth may you stand him on?
    show: [booth-2, booth-6, booth-3]
    answers:
      - {say: Donald's, why: A character is on it., check: {allowed: booth-2}}
      - {say: Player 2's, why: A pawn is on it., check: {allowed: booth-6}}
      - {say: An empty one, right: true, why: "Any empty booth in the park. If there is none, he stays.", check: {allowed: booth-3}}
  - say: You can hold both Autographs at once, for as long as you like. You need neither to win.
    table: {seat-1.autographs: [mickey, donald], seat-1.at: H1}
    phase: start_turn
    show: [seat-1.autographs]
