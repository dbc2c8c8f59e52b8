format: 1

goal:
  - {rule: win, say: "**You win** by visiting your five Attractions, in any order, and then being first back at the Entrance."}

set-up:
  - {rule: build-park, say: "**Lay out the board,** and slot in the six buildings."}
  - {rule: characters-start, say: "**Stand Mickey and Donald** on the two Autograph Booths of Main Street."}
  - {rule: monorail-start, say: "**Put the Monorail** at the Frontierland station."}
  - {rule: autographs-start, say: "**Lay both Autographs** face up on their places."}
  - {rule: event-deck, say: "**Mix the {event-cards} Events,** and lay them face down on their place."}
  - {rule: colour-piles, say: "**Sort the Attraction cards** into {card-colours} piles by their backs, and mix each face down."}
  - {rule: deal, say: "**Everybody draws one card of each colour,** and keeps them secret. Put the rest away."}
  - {rule: start-at-entrance, say: "**Stand {players} family pawns** at the Entrance, one for each player."}
  - {rule: lowest-starts, say: "**Everybody rolls the white die.** The lowest starts."}

turn:
  - title: Roll
    from: [start_turn]
    lines:
      - {rule: white-die, say: "**To walk,** roll the white die."}
      - {rule: six-moves-monorail, say: "**A 6?** First move the Monorail to another station.", ruling: six-order}
      - {rule: red-die, say: "**Starting on a station?** You may roll the red die instead, or play a Railroad Pass."}
  - title: Walk
    from: [walk]
    when: After the white die.
    lines:
      - {rule: up-to-the-roll, say: "**Go up to your roll,** and at least one space. No doubling back."}
      - {rule: next-open, say: "**Somebody on your stone?** Go on to the next open space."}
      - {rule: need-card, say: "**Enter an Attraction** only with its card. Going in takes one step."}
  - title: Or take the train
    from: [roll_red, use_railroad_pass]
    when: After the red die.
    lines:
      - {rule: take-train, say: "**RR?** Go to either other station."}
      - {rule: empty-tracks, say: "**Empty tracks?** Stay, and your turn is over."}
  - title: Land
    from: [land]
    when: It depends on where you stopped.
    lines:
      - {rule: lay-card, say: "**One of your Attractions:** lay its card face up."}
      - {rule: take-autograph, say: "**Mickey or Donald:** take his Autograph, even from a rival. Move him to another open booth."}
      - {rule: ride-monorail, say: "**The Monorail's station:** you may ride to any Attraction in your hand. Then move the Monorail to another station."}
  - title: Draw an Event
    from: [draw_event]
    when: Only after a star, on a white 1 or 2.
    lines:
      - {rule: obey-event, say: "**Do what it says,** and discard it. Keep a Fast Pass or Railroad Pass for later."}
      - {rule: cancel-event, say: "**Anybody may cancel it** by putting an Autograph back on the board."}
  - title: End your turn
    from: [last_chance, end_turn]
    lines:
      - {rule: fast-pass, say: "**After a visit,** you may play a Fast Pass."}
      - {rule: play-passes-left, say: "**Pass the dice** to your left."}

what-if:
  - {ask: I roll more than I need?, rule: no-exact-count}
  - {ask: Another player is in my way?, rule: count-taken-spaces}
  - {ask: I land on another player?, rule: next-open}
  - {ask: I visit an Attraction on a star?, rule: card-before-event}
  - {ask: I am sent to an Attraction that is not mine?, rule: sent-without-card}
  - {ask: No train comes?, rule: empty-tracks}
  - {ask: I have just reached a station and want a train?, rule: reach-station}
  - {ask: Somebody else has the Autograph?, rule: steal-autograph}
  - {ask: Somebody cancels my Event and I have the other Autograph?, rule: no-counter-cancel}

exceptions:
  next-open: [share-station, share-attraction]
  need-card: [sent-without-card]
  visit-ends-turn: [card-before-event, fast-pass]
  obey-event: [keep-pass, cancel-event]
  cancel-event: [no-counter-cancel]
  red-die: [railroad-pass]

words:
  terms:
    Attraction: [ride, destination, coaster]
    Event: [chance card, action card, star card, event card]
    Autograph: [signature, autograph card]
    train: [railroad, railway, RR, rail, locomotive]
    Railroad Pass: [train pass, train ticket, train card, rail pass]
    Fast Pass: [fastpass, speed pass, skip the line]
    Monorail: [tram, mono rail]
    Entrance: [gate, exit, front gate, park gate]
    gamepath: [path, road, walkway, pavement, sidewalk, trail]
    booth: [kiosk, autograph spot]
    Mickey: [mouse]
    Donald: [duck]
    pawn: [family]
    red die: [train die, railroad die]
    Empty tracks: [blank, no train, just tracks]
  rules:
    players: [how many players, what age]
    race: [do we play on for second place, is it cooperative]
    win: [I have visited all my Attractions, when is the game over, do I have to go back to the start]
    any-order: [which Attraction must I visit first]
    assembly: [where do the stickers go]
    characters-start: [where do Mickey and Donald start]
    monorail-start: [where does the Monorail start]
    deal: [how many cards does each player get]
    secret-hand: [do I show my cards to other players]
    spare-cards: [leftover Attraction cards]
    start-at-entrance: [where do we start]
    lowest-starts: [who goes first]
    roll-off: [we rolled the same number for who goes first]
    turn-steps: [what do I do on my turn, do I roll again]
    white-die: [which die do I roll, do I roll both dice]
    play-passes-left: [whose turn is next]
    follow-lines: [which way can I move, can I go backwards or cut across]
    up-to-the-roll: [must I use my whole roll, can I move fewer spaces]
    at-least-one: [do I have to move, can I skip my move or stay put]
    no-doubling-back: [move back and forth, turn around in the middle of a move]
    count-taken-spaces: [jump over another player, do occupied spaces count]
    next-open: [two players on the same space, do I bump them]
    step-inside: [does going into an Attraction count as a space]
    no-exact-count: [do I need an exact roll, rolled too high]
    land-to-visit: [is next to the Attraction close enough, what counts as a visit]
    need-card: [go on an Attraction without its card]
    lay-card: [I got to my Attraction, what do I do with the card]
    visit-ends-turn: [keep moving after an Attraction, two Attractions in one turn]
    share-attraction: [two players on the same Attraction]
    star-event: [rolled a 1 or 2, what is the star on the die, when do I draw an Event]
    obey-event: [can I save or ignore an Event]
    keep-pass: [save a card for later]
    any-player: [can I pick myself]
    another-player: [can I pick myself]
    numbered-only: [what counts as an Attraction]
    discard-event: [where do used Events go, out of Event cards]
    three-stations: [where does the train stop]
    reach-station: [take the train on the turn that I arrive, how do I get on the train]
    share-station: [two players on the same station]
    red-die: [when do I roll the red die, how do I ride the train]
    take-train: [rolled RR, where can the train take me, keep moving after the train]
    empty-tracks: [missed the train]
    leave-station: [do I have to take the train, stuck waiting at the station]
    six-moves-monorail: [rolled a 6, when does the Monorail move]
    catch-monorail: [how do I get on the Monorail]
    ride-monorail: [where can the Monorail take me]
    send-monorail-on: [where does the Monorail go after I ride it]
    meet-character: [how do I get an Autograph, land on Mickey or Donald]
    steal-autograph: [steal an Autograph]
    move-character: [where does Mickey or Donald go after I land on him]
    cancel-event: [what is an Autograph for, block a card played on me]
    cancel-in-time: [too late to use my Autograph]
    no-counter-cancel: [cancel an Autograph with an Autograph]
    return-autograph: [do I keep an Autograph after using it, use an Autograph twice]
