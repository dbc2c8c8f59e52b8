title: What an Autograph can stop
players: 3
seat: 1
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [hungry]}
  play: [3, 5, 4]
  table: {turn: 1, seat-1.at: H2, seat-2.at: A2, seat-3.at: T5, seat-1.autographs: [mickey]}
  phase: [after_move, A2, 0, true]
steps:
  - say: Player 2's Event will send Player 3 away. It does not touch you. May you cancel it?
    rules: [cancel-event]
    play: [seat-3]
    show: [event, seat-3.at, seat-1.autographs]
    answers:
      - say: "Yes"
        right: true
        why: You may cancel any Event, even one that you drew yourself. If two of you want to, the first to speak spends theirs.
        check: {allowed: seat-1}
      - {say: "No", why: It need not be aimed at you.}
  - say: You let it go, and Player 3 begins the next turn. May you cancel it now?
    rules: [cancel-in-time]
    play: [none]
    show: [seat-3.at, seat-1.autographs]
    answers:
      - {say: "Yes", why: You have waited too long., check: {asked: undo}}
      - {say: "No", right: true, why: Once the next turn has begun it is too late., check: {asked: white}}
  - say: An Autograph stops only Events and passes. It cannot stop a roll, a walk, a train, the Monorail or a visit on foot.
    show: [seat-1.autographs]
  - say: If a Fast Pass is cancelled, it is discarded and the visit still counts. Its player may then play another.
    rules: [fast-pass]
  - say: Spending an Autograph costs no turn, and does not move Mickey or Donald. Anybody can then collect it again.
    rules: [return-autograph]
    show: [characters.mickey]
