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
      - {rule: optional-event, say: "**At a station, Mickey or Donald,** you may skip the draw.", ruling: must-draw}
      - {rule: obey-event, say: "**Do what the card says,** and discard it. Keep a Fast Pass or Railroad Pass for later."}
      - {rule: cancel-event, say: "**Anybody may cancel it** before the next turn, by putting an Autograph back on the board."}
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
  star-event: [optional-event]
  obey-event: [keep-pass, cancel-event]
  cancel-event: [no-counter-cancel]
  red-die: [railroad-pass]

words:
  terms:
    Attraction: [ride, destination, coaster]
    Event: [chance card, action card, star card, event card]
    Autograph: [signature, autograph card]
    train: [railroad, railway, rail, locomotive]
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
    players: [how many players, what age is it for, how old must you be]
    race: [do we play on for second place, "is it cooperative, or in teams"]
    win: [I have visited all my Attractions, after my last Attraction, when is the game over,
      do I have to go back to the start, finished all five cards, how does the game end]
    any-order: [which Attraction must I visit first, do I have to go in order]
    contents: [what comes in the box, missing pieces, how many cards are in the game]
    assembly: [where do the stickers go]
    build-park: [where do the plastic buildings go]
    characters-start: [where do Mickey and Donald start]
    monorail-start: [where does the Monorail start]
    autographs-start: [where do the Autograph cards start]
    event-deck: [where do the Event cards start]
    colour-piles: [what do the colours on the cards mean]
    deal: [how many Attraction cards does each player get, what do I start with]
    secret-hand: [do I hide my Attraction cards, do I show my cards to other players,
      can I look at somebody else's cards]
    spare-cards: [leftover Attraction cards that were not dealt]
    start-at-entrance: [where do the pawns start]
    lowest-starts: [who goes first, does the highest or lowest roll start]
    roll-off: [we both rolled the same number for who goes first]
    turn-steps: [what do I do on my turn, "do I roll again, or get an extra turn"]
    white-die: [which die do I roll, do I roll both dice]
    play-passes-left: [whose turn is next, who goes after me, which direction does play go]
    follow-lines: [which path must I take, which way can I move, can I go backwards,
      "cut across the grass, or move diagonally", a fork in the path, what counts as a space]
    up-to-the-roll: [must I use my whole roll, can I move fewer spaces than I rolled, how far do I move]
    at-least-one: [do I have to move, can I skip or pass my turn, stay put on the same space]
    no-doubling-back: [move back and forth, turn around or change direction in the middle of a move]
    count-taken-spaces: [jump over another player, do occupied spaces count, somebody is blocking my way]
    next-open: [two players on the same space, do I bump them, I landed on another player, the space is already taken]
    step-inside: [does going into an Attraction count as a space or cost a move]
    no-exact-count: [do I need an exact roll to land on an Attraction,
      "I rolled too high, and the Attraction is fewer spaces away"]
    land-to-visit: [is next to the Attraction close enough, what counts as a visit,
      does walking past an Attraction count]
    need-card: [visit somebody else's Attraction, go on an Attraction without its card,
      stop at an Attraction that is not mine]
    lay-card: ["I got to my Attraction, what do I do with the card", how do I mark an Attraction as done]
    card-before-event: [reach my Attraction on a star, is the Event before or after the visit]
    visit-ends-turn: [keep moving after an Attraction, two Attractions in one turn, moves left over after a visit]
    fast-pass: [when can I play a Fast Pass, what does a Fast Pass do]
    sent-without-card: [a card sent me to an Attraction that I do not have]
    share-attraction: [two players on the same Attraction, somebody is already on my Attraction]
    star-event: [I rolled a 1, I rolled a 2, what is the star on the die, when do I draw or take an Event card,
      do I draw before or after moving]
    optional-event: [do I have to draw an Event at a station or a booth]
    obey-event: [can I save or ignore an Event, do I have to do what the card says]
    keep-pass: [which Event cards can I save for later]
    send-player: ["an Event sent me to one of my own Attractions, does it count"]
    any-player: [can I pick myself, play an Event on myself]
    another-player: [can I pick myself, "the card says another player, can it be me"]
    numbered-only: [what counts as an Attraction, "can I send somebody to First Aid, the Food Court or a station"]
    parade-counts: [is the Parade an Attraction]
    sent-for-autograph: [an Event sends somebody to Mickey or Donald]
    discard-event: [where do used Events go, out of Event cards]
    three-stations: [where does the train stop, where are the stations]
    reach-station: [take the train on the same turn that I arrive, how do I get on the train,
      I just landed on a station]
    share-station: [two players on the same station, somebody is already at the station]
    red-die: [when do I roll the red die, how do I ride the train, how does the train work]
    take-train: [the red die shows RR, where can the train take me, keep moving after the train,
      can I go to any station]
    empty-tracks: [missed the train, the red die shows tracks, the train did not come]
    leave-station: [roll the white die at a station, do I have to take the train, stuck waiting at the station,
      leave the station on foot]
    railroad-pass: [how do I use a Railroad Pass, ride the train without rolling]
    six-moves-monorail: [I rolled a 6, when does the Monorail move, who moves the Monorail]
    catch-monorail: [how do I get on or use the Monorail, the Monorail is at my station,
      do I roll or wait for the Monorail]
    ride-monorail: [where can the Monorail take me, what does the Monorail do]
    send-monorail-on: [where does the Monorail go after I ride it]
    meet-character: [how do I get an Autograph, land on Mickey or Donald, Mickey is not at the booth,
      pass by Mickey or Donald]
    take-autograph: [what do I get for meeting Mickey or Donald, can I have both Autographs]
    steal-autograph: [steal an Autograph, somebody else already has the Autograph]
    move-character: [where does Mickey or Donald go after I land on him]
    cancel-event: [what is an Autograph for, block a card played on me, stop somebody from sending me away]
    cancel-in-time: [the next player has already rolled, too late to use my Autograph, when must I play an Autograph]
    undo-event: ["the Event has already moved me, and is cancelled"]
    no-counter-cancel: [cancel or block an Autograph with another Autograph]
    return-autograph: [do I keep an Autograph after using it, use the same Autograph twice,
      where does a used Autograph go]
