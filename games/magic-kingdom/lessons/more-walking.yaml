title: More about walking
players: 3
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5, 4]
  table: {seat-1.at: T6, seat-2.at: T3, seat-3.at: T2}
  phase: [walk, 3]
steps:
  - say: Your 3 would end on Player 2, and Player 3 is on the next stone. If you walk all three, where will you stop?
    rules: [next-open]
    show: [seat-1.at, T3, T2]
    then: [T3, T1]
    answers:
      - {say: Just before them, why: You never go back to a space that you left., check: {table: {seat-1.at: T4}}}
      - {say: With Player 2, why: A stone holds one player., check: {table: {seat-1.at: T3}}}
      - say: Past them both
        right: true
        why: Keep going until a space is open. You could also have stopped short by choice.
        check: {table: {seat-1.at: T1}}
  - say: You may aim for a taken stone on purpose. If it carries you to your Attraction, a character or a station, you have landed there.
    table: {turn: 0, seat-1.at: H3, seat-2.at: A1}
    phase: [walk, 3]
    show: [A1, galleon]
  - say: You may turn at any fork. But no space may be entered twice in a turn, not even by a loop. Next turn you may go back.
    rules: [no-doubling-back]
    show: [H1]
  - say: Where a path runs through a numbered space, as at our Castle, you may cross without a card. Passing by is never a visit.
    rules: [need-card]
    show: [castle]
  - say: You have visited the Galleon already. May you end a walk there again?
    table: {seat-1.at: H1, seat-2.at: T3, seat-1.hand: [gold-mine, teacups, circus, rockets], seat-1.visited: [galleon]}
    phase: [walk, 3]
    show: [galleon, seat-1.visited]
    answers:
      - {say: "Yes", why: Its card is no longer in your hand., check: {allowed: galleon}}
      - {say: "No", right: true, why: Its card has left your hand. A card that is laid down stays down.}
  - say: Anybody may step into the Parade, the Information Center, the Food Court or First Aid. It takes one step, and nothing happens there.
    rules: [step-inside]
    show: [parade, information-center, food-court, first-aid]
