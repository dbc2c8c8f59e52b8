title: Room for two
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [detour]}
  play: [3, 5]
  table: {seat-1.at: galleon, seat-1.hand: [gold-mine, teacups, circus, rockets], seat-1.visited: [galleon], seat-2.at: T4}
  phase: [after_move, galleon, 1, true]
steps:
  - say: Players share an Attraction only when an Event sent one of them there. Your Event brings Player 2 to your Galleon.
    rules: [share-attraction, sent-without-card]
    play: [galleon]
    show: [galleon]
  - say: Later, an Event has left Player 2 on your Gold Mine. You roll a 3. Have a guess. May you walk in and visit?
    table: {turn: 0, seat-1.at: A4, seat-2.at: gold-mine}
    phase: [walk, 3]
    show: [gold-mine, seat-1.at, seat-1.hand]
    answers:
      - say: "Yes"
        right: true
        why: A rival cannot keep you out, whether you walk or ride. Nobody else ever holds one of your cards.
        check: {allowed: gold-mine}
      - {say: "No", why: "An Event put them there, so you may share."}
  - say: Which of these holds only one player?
    rules: [next-open]
    show: [booth-1, entrance, information-center]
    answers:
      - {say: The Entrance, why: There is room for everybody there.}
      - say: A booth
        right: true
        why: Booths are on the path. All can share the Entrance, stations, the Parade, the Food Court, First Aid and the Information Center.
      - {say: The Information Center, why: There is room for everybody there.}
  - say: If an Event sends you to a taken stone or booth, you pick one of the nearest open spaces.
