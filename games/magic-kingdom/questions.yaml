# Each severity, likelihood and in-the-box is model-labelled, from the published rulebook. `says` is in our own words.
format: 1
questions:
  fast-pass:
    ask: What does a Fast Pass do?
    kind: missing-data
    severity: medium
    rules: [fast-pass]
    where: Visiting Attractions (Fast Pass sentence)
    says: The book says a Fast Pass can be kept and played after a visit, but not what it does. The card should say.
    in-the-box: true
    readings:
      extra-turn: It gives me another turn after a visit.
      jump: It takes me straight to another Attraction in my hand, which I visit.
    likelihood: {extra-turn: likely, jump: likely}
    adopted: extra-turn
    why: The rulebook says only when it is played, which is just as the turn would end. The card itself will say.
    wording: After a visit, discard a Fast Pass to take another turn.

  must-draw:
    ask: After a 1 or 2, must I draw an Event? Two passages order it, and two say that I may.
    kind: contradiction
    severity: low
    rules: [star-event, optional-event]
    where: Event Cards; The Railroads; Collecting an Autograph Card, note
    says: The main rule orders you to draw an Event after a 1 or 2. The station and Autograph passages say you may, which could be a real choice or loose wording.
    readings:
      optional-there: At a station, or on meeting Mickey or Donald, I can choose. Elsewhere I must.
      always: I always must.
    likelihood: {optional-there: likely, always: likely}
    adopted: optional-there
    why: All four passages then hold as written, since the two that say "may" are about just those two places.
    wording: After a move on a 1 or 2 you must draw an Event, but at a station, or after getting an Autograph, you may choose.

  empty-deck:
    ask: The Event deck has run out. What now?
    kind: gap
    severity: low
    rules: [star-event, discard-event]
    where: Event Cards, last paragraph
    says: Used Events are discarded, and nothing covers the deck running out. Nearly every table would reshuffle.
    readings:
      reshuffle: The discards are mixed to make a new deck.
      no-more: Nobody draws any more Events.
    likelihood: {reshuffle: likely, no-more: stretch}
    adopted: reshuffle
    why: It is the custom, and keeps the stars on the die meaningful.
    wording: When the deck is empty, shuffle the discards to make a new one.

  pushed-on:
    ask: May I end on a rival on purpose, to be pushed past my roll on to an Attraction, booth, station or the Entrance?
    kind: gap
    severity: low
    rules: [next-open]
    where: Move Your Pawn, The Gamepath (sharing spaces)
    says: Ending on another player moves you on to the next free space. The book neither forbids doing so on purpose nor limits what kind of space that is.
    readings:
      anywhere: Yes. Any space where I could stop is open, and I have landed on it.
      stones-only: I may end on a rival, but am pushed on to a plain stone.
      stop-short: No. I may end on a rival only when I have no other move.
    likelihood: {anywhere: likely, stones-only: likely, stop-short: stretch}
    adopted: anywhere
    why: The rulebook neither forbids the move nor limits which space comes next.
    wording: The next open space can be of any kind, and counts as the space that you landed on.

  attraction-taken:
    ask: A rival was sent to an Attraction that I need, and is still there. Can I walk or ride in?
    kind: gap
    severity: medium
    rules: [share-attraction, need-card]
    where: Visiting Attractions, exception
    says: Two players can be on one Attraction only when an Event sends someone there. It is unclear what you do if that visitor got there first and you need the space.
    readings:
      share: Yes. The sharing still comes from the Event.
      wait: No. I must wait until they leave.
      pushed: No. If I walk in I am pushed to the next open space, and I cannot ride in.
    likelihood: {share: likely, wait: likely, pushed: likely}
    adopted: share
    why: Otherwise the order of two arrivals would decide whether the same sharing is allowed.
    wording: You can always visit your own Attraction, whoever is standing on it.

  sent-to-my-attraction:
    ask: An Event puts me on an Attraction that is in my hand. Have I visited it, even on another player's turn?
    kind: gap
    severity: medium
    rules: [send-player, land-to-visit]
    where: Visiting Attractions; Some Notes About Event Cards
    says: A visit needs you to land on the space and hold its card. Being sent is not stated to be landing, but the book treats it as a way of visiting.
    readings:
      visited: Yes. I lay the card down at once.
      own-move: No. I must get there by a move of my own.
    likelihood: {visited: likely, own-move: stretch}
    adopted: visited
    why: A visit asks only for the space and the card.
    wording: If an Event sends you to one of your Attractions, lay its card down.

  monorail-where:
    ask: On a 6, which station does the Monorail go to?
    kind: gap
    severity: high
    rules: [six-moves-monorail]
    where: Special Monorail Rule, first paragraph
    says: Every 6 sends the Monorail to a different station. The book does not say which of the other two, or who decides.
    readings:
      roller-picks: Either of the others, as the roller likes.
      circuit: The next one round the park.
    likelihood: {roller-picks: likely, circuit: likely}
    adopted: roller-picks
    why: No circuit is described, and after a ride it is the player who picks.
    wording: Whoever rolls a 6 moves the Monorail to either of the other stations.

  six-order:
    ask: >-
      On a 6, do I walk too, and before or after the Monorail moves? If after, I can call it to a station that I then
      reach.
    kind: gap
    severity: high
    rules: [six-moves-monorail, white-die]
    where: Roll the Die, note; Special Monorail Rule
    says: A 6 moves the Monorail, but the book does not say whether before or after your pawn. That decides whether you can catch it on the same turn.
    readings:
      monorail-first: The Monorail moves, and then I walk.
      walk-first: I walk and land, and then the Monorail moves.
      monorail-only: Only the Monorail moves.
    likelihood: {monorail-first: likely, walk-first: likely, monorail-only: stretch}
    adopted: monorail-first
    why: The note about a 6 belongs to the step of rolling, which comes before the step of moving.
    wording: On a 6, move the Monorail first, and then move up to six spaces.

  monorail-by-train:
    ask: I reach the Monorail's station by train or by an Event. May I ride?
    kind: ambiguity
    severity: high
    rules: [catch-monorail, take-train]
    where: The Railroads, last paragraph; Special Monorail Rule
    says: Landing at the Monorail's station earns a ride, yet a train trip is said to end your turn. It is unclear whether arriving by train or by an Event earns the ride.
    readings:
      any-arrival: Yes. Every arrival is a landing.
      on-foot: No. I must have walked there.
    likelihood: {any-arrival: likely, on-foot: likely}
    adopted: any-arrival
    why: The good news about the Monorail comes straight after the passage on travelling by train.
    wording: However you arrive at the Monorail's station, you may ride.

  cancel-when:
    ask: Can I play an Autograph after an Event has been carried out, and is everything then undone?
    kind: ambiguity
    severity: low
    rules: [cancel-in-time, cancel-event, undo-event]
    where: Using an Autograph Card
    says: An Autograph cancels an Event as it is played, yet the deadline given is the start of the next turn. The book does not say whether an Event already carried out can be undone.
    readings:
      afterwards-too: >-
        Yes, until play goes on with a pass or a new turn. The move is undone, with any visit, ride or Autograph that
        it brought. A win is final.
      before: No. I play it once I know who is to go where, before anything moves.
    likelihood: {afterwards-too: likely, before: likely}
    adopted: afterwards-too
    why: >-
      The only deadline given is the start of the next turn, by when the Event has been carried out. The price is that
      a card which goes back into a hand has been seen.
    wording: Unless the game has been won, you may play an Autograph until a pass is played or the next turn begins, undoing everything that the Event did.

  win-on-a-star:
    ask: I reach the Entrance on a 1 or 2 with all my visits made. Have I won, or must I first draw an Event?
    kind: gap
    severity: medium
    rules: [win, star-event]
    where: Winning the Game; Event Cards
    says: You win by getting back to the entrance with every visit made, and a 1 or 2 brings an Event after moving. The order is not stated, but the win has no further condition.
    readings:
      at-once: I have won.
      event-first: I draw first, and win only if I am still there.
    likelihood: {at-once: likely, event-first: stretch}
    adopted: at-once
    why: The rule for winning has no further condition.
    wording: You win as soon as you reach the Entrance, with no Event.

  sent-home:
    ask: An Event sends me to the Entrance with all my visits made. Do I win?
    kind: gap
    severity: low
    rules: [win, send-player]
    where: Winning the Game; Some Notes About Event Cards
    says: Getting back to the entrance wins, with no word on how you must arrive. Only the cards would show whether any Event can send you there.
    in-the-box: true
    readings:
      unless-cancelled: Yes, unless somebody cancels the Event.
      no-reply: Yes, and nobody can cancel it.
      walk-in: No. I must leave and walk back in.
    likelihood: {unless-cancelled: likely, no-reply: stretch, walk-in: stretch}
    adopted: unless-cancelled
    why: The rulebook asks only that I return, and lets an Autograph cancel any Event.
    wording: An Event that sends you to the Entrance can win you the game, unless it is cancelled.

  event-texts:
    ask: What do the 34 Event cards say, and how many are there of each?
    kind: missing-data
    severity: low
    rules: [obey-event, send-player]
    where: Contents; Some Notes About Event Cards
    says: The book counts 34 Events and describes a few kinds. The rest is printed on the cards.
    in-the-box: true
    readings:
      sends-and-passes: They send a player somewhere, or are one of the two passes.
      other-effects: >-
        Some do other things too. To try that, a player who is sent to a service space such as First Aid loses a turn.
    likelihood: {sends-and-passes: likely, other-effects: likely}
    adopted: sends-and-passes
    why: These are the only kinds that the rulebook mentions. Our deck is a stand-in.
    wording: List the Event cards, with the number of each.

  park-map:
    ask: Where do the paths run, and where are the Attractions and the booths?
    kind: missing-data
    severity: low
    rules: [follow-lines, colour-piles]
    where: Setup, Fig. 1; Move Your Pawn, The Gamepath
    says: The text describes stones joined by lines, but not where they run. The board shows this.
    in-the-box: true
    readings:
      side-paths: Each colour has six Attractions, each one step off the gamepath.
      on-the-path: >-
        The Attractions lie on the gamepath itself. To try that, each counts as one more space of the path, just after
        the stone that it is drawn beside, and anybody may stop there.
    likelihood: {side-paths: likely, on-the-path: stretch}
    adopted: side-paths
    why: Entering an Attraction is said to cost a step, which suggests a side path. Our map is a stand-in.
    wording: Print a map of the board, with the Attractions' numbers and colours.

  tied-roll:
    ask: Two of us tie for the lowest roll. Who starts?
    kind: gap
    severity: low
    rules: [roll-off, lowest-starts]
    where: Setup, last step
    says: The lowest roll starts, and ties are not covered. Tables would roll again without a thought.
    readings:
      those-tied: Those who tied roll again.
      everybody: Everybody rolls again.
    likelihood: {those-tied: likely, everybody: stretch}
    adopted: those-tied
    why: It is the custom, and the others have already lost.
    wording: If there is a tie, the tied players roll again.

  fast-pass-order:
    ask: A visit ends my turn, yet an Event and a Fast Pass can follow it. In which order?
    kind: contradiction
    severity: low
    rules: [fast-pass, card-before-event, visit-ends-turn]
    where: Visiting Attractions, last three paragraphs
    says: A visit is said to end your turn, yet both a Fast Pass and an Event can follow it. The book does not say which of those comes first.
    readings:
      event-first: The Event, and then a Fast Pass, even one that I have just drawn.
      pass-first: I decide on the Fast Pass, then draw the Event, and then take any extra turn.
      event-ends-turn: The Event ends my turn, so I cannot play a Fast Pass.
    likelihood: {event-first: likely, pass-first: likely, event-ends-turn: stretch}
    adopted: event-first
    why: The Event belongs to the roll that brought me here, and a Fast Pass to what comes next.
    wording: Lay your card down, draw any Event, and then you may play a Fast Pass.

  next-open-space:
    ask: I end on a taken space. Which is the next open one at a fork or a dead end, or when an Event sent me?
    kind: ambiguity
    severity: medium
    rules: [next-open]
    where: Move Your Pawn, The Gamepath (sharing spaces)
    says: Ending on another player moves you on to the next free space. Forks and dead ends are not covered, but most would carry on and choose.
    readings:
      onward: I keep going, and pick at a fork. With no way on, or when sent, I pick among the nearest open spaces.
      nearest: I always pick among the nearest open spaces, even behind me, but not the one where I began.
    likelihood: {onward: likely, nearest: likely}
    adopted: onward
    why: A space behind me is not the next one, and going back is forbidden while there is a way on.
    wording: Carry on until you reach a free space, choosing at any fork; at a dead end, or if an Event sent you, choose among the nearest open spaces.

  sharing:
    ask: Can players share the Entrance, a booth, the Parade or a service space such as First Aid?
    kind: gap
    severity: low
    rules: [next-open, share-station]
    where: Move Your Pawn, The Gamepath; Visiting Attractions
    says: Sharing is banned on the path and on Attractions, and allowed at stations. The Entrance, the Parade and places such as First Aid are not clearly in either group.
    readings:
      off-the-path: All of those but a booth, which is part of the gamepath.
      stations-only: None of them, apart from the Entrance at the start.
    likelihood: {off-the-path: likely, stations-only: likely}
    adopted: off-the-path
    why: Only gamepath spaces and Attractions are restricted, and everybody starts on the Entrance.
    wording: Any number of players can share the Entrance, the Parade and the service spaces.

  services:
    ask: >-
      Are the Information Center, First Aid and the Food Court Attractions? One passage counts them in, and another
      out.
    kind: contradiction
    severity: low
    rules: [numbered-only, step-inside]
    where: Visiting Attractions; Some Notes About Event Cards
    says: One passage lists places such as First Aid as Attractions when counting steps. Another plainly rules them out as places an Attraction Event can send you.
    readings:
      steps-only: Only for counting steps. A card that says "Attraction" cannot send anybody there.
      destinations-too: Yes, so such a card can send a player there.
    likelihood: {steps-only: likely, destinations-too: stretch}
    adopted: steps-only
    why: Each passage then holds for its own subject.
    wording: The Information Center, First Aid and the Food Court each count as one step, but are not Attractions for any Event card.

  no-card:
    ask: May I cross or stop on an Attraction that is not in my hand, or a service space?
    kind: ambiguity
    severity: low
    rules: [need-card, step-inside]
    where: Visiting Attractions, second paragraph
    says: You need an Attraction's card to visit it. The book does not say whether you can still step onto it without one, or onto places such as First Aid, which have no card.
    readings:
      cross-only: I may cross such an Attraction but not stop. The Parade and the service spaces are open to all.
      stop-for-nothing: I may cross or stop on any of them that is free, and gain nothing.
      keep-out: I may not walk into any of them.
    likelihood: {cross-only: likely, stop-for-nothing: stretch, keep-out: likely}
    adopted: cross-only
    why: >-
      Being sent is given as the one way to be on such an Attraction, and the service spaces are given a cost in
      steps.
    wording: You may cross an Attraction whose card you do not hold but may not end your move there; anyone may stop at the Parade, Information Center, First Aid or Food Court.

  monorail-and-star:
    ask: I reach the Monorail on a 1 or 2. When do I draw my Event, and may I play a Fast Pass after the ride?
    kind: gap
    severity: medium
    rules: [ride-monorail, star-event, fast-pass]
    where: The Railroads; Special Monorail Rule, second paragraph
    says: Reaching a station on a 1 or 2 brings an Event, while a Monorail ride happens at once and ends the turn. The book does not say how the two combine, or whether a Fast Pass can follow.
    readings:
      as-any-visit: I ride and visit. The Event and a Fast Pass follow, as after any visit.
      neither: A ride ends my turn, with no Event and no Fast Pass.
      event-first: I draw at the station, and may ride if I am still there.
    likelihood: {as-any-visit: likely, neither: likely, event-first: likely}
    adopted: as-any-visit
    why: The ride is immediate, and the same words about ending the turn do not rule them out after other visits.
    wording: If you reach the Monorail on a 1 or 2 and ride, lay down your Attraction card, then draw your Event, and then you may play a Fast Pass.

  monorail-comes-to-me:
    ask: The Monorail comes to the station where I already stand. May I ride?
    kind: gap
    severity: medium
    rules: [catch-monorail]
    where: Special Monorail Rule; The Railroads, last paragraph
    says: You get a ride by landing where the Monorail is, or if it is at the station you went into. Nothing covers it pulling in while you are already waiting there.
    readings:
      must-land: No. I have to land there.
      next-turn: Yes, in place of rolling on my next turn.
      at-once: Yes, at once, whoever's turn it is.
    likelihood: {must-land: likely, next-turn: likely, at-once: stretch}
    adopted: must-land
    why: Only landing is said to earn a ride.
    wording: You cannot ride a Monorail that arrives after you.

  red-die-again:
    ask: I came to this station by train or by an Event. May I roll the red die?
    kind: contradiction
    severity: low
    rules: [red-die, reach-station]
    where: Roll the Die; The Railroads
    says: The turn summary lets anyone at a station roll the red die. The railway section describes walking there first, which reads as the usual route.
    readings:
      standing-is-enough: Yes. Being on a station is enough.
      on-foot-only: No. I must have walked there.
    likelihood: {standing-is-enough: likely, on-foot-only: stretch}
    adopted: standing-is-enough
    why: The summary of a turn asks only that I be at a station. The other passage describes the usual way to get there.
    wording: Whenever your turn begins on a station, you may roll the red die.

  railroad-pass-use:
    ask: When can I play a Railroad Pass, and do I keep it?
    kind: gap
    severity: low
    rules: [railroad-pass]
    where: The Railroads (Railroad Pass sentence); Event Cards
    says: The pass takes you between stations with no roll. The book does not say whether you can use it as soon as you arrive; the card's own text should give its timing.
    in-the-box: true
    readings:
      in-place-of-roll: In place of the red die, at the start of a turn. It is then discarded.
      on-arrival-too: Also at the end of the turn on which I walk to a station. It is then discarded.
      reusable: In place of the red die, and I keep it.
    likelihood: {in-place-of-roll: likely, on-arrival-too: likely, reusable: stretch}
    adopted: in-place-of-roll
    why: It is described as sparing me the roll, and other Events are discarded after use.
    wording: Discard a Railroad Pass, in place of rolling, to go to another station.

  cancel-pass:
    ask: Can an Autograph cancel a rival's Fast Pass or Railroad Pass, and when?
    kind: ambiguity
    severity: low
    rules: [cancel-event, keep-pass]
    where: Using an Autograph Card; Event Cards
    says: An Autograph cancels any Event as it is played. Passes are Event cards that are played later, so they are covered, though not named.
    readings:
      when-played: Yes, when the pass is played.
      when-drawn: Yes, when the pass is drawn.
      never: No. A pass that is kept is no longer an Event.
    likelihood: {when-played: likely, when-drawn: stretch, never: stretch}
    adopted: when-played
    why: A pass is an Event card, and what can be cancelled is a card that is being played.
    wording: An Autograph can cancel a Fast Pass or Railroad Pass as it is played. Discard that pass.

  railroad-pass-cancelled:
    ask: I begin my turn with a Railroad Pass, and it is cancelled. May I still roll?
    kind: gap
    severity: low
    rules: [railroad-pass, cancel-event]
    where: Using an Autograph Card; The Railroads
    says: A Railroad Pass replaces your roll, and an Autograph can cancel it. The book does not say whether you then get to roll.
    readings:
      roll-instead: Yes. My turn starts again without that pass.
      turn-lost: No. The pass was my turn.
    likelihood: {roll-instead: likely, turn-lost: likely}
    adopted: roll-instead
    why: The Autograph cancels the card, and nothing says that it costs the turn too.
    wording: If your Railroad Pass is cancelled, take your turn as usual.

  character-stays:
    ask: I land on a character, but have his card already or leave it with its holder. Does he still move?
    kind: gap
    severity: low
    rules: [move-character, steal-autograph]
    where: Collecting an Autograph Card
    says: Taking the card and moving the character are given as one instruction. The book does not say whether he still moves when you take no card.
    readings:
      always-moves: Yes, after every landing.
      only-with-card: No, only when his card changes hands.
    likelihood: {always-moves: likely, only-with-card: likely}
    adopted: always-moves
    why: Otherwise a pawn standing on his booth would shut everybody else out.
    wording: Whenever somebody lands on a character, move him.

  open-booth:
    ask: Which booths are open for a character, and what if none is?
    kind: ambiguity
    severity: low
    rules: [move-character]
    where: Collecting an Autograph Card
    says: The character moves to another open booth. Open is not defined here, but elsewhere it means a space with no pawn on it.
    readings:
      empty: Those with no character and no player. If there is none, he stays.
      no-character: Those with no character. A player who is standing there gains nothing.
      player-collects: Those with no character. A player who is standing there may take his card, and he stays.
    likelihood: {empty: likely, no-character: stretch, player-collects: house-rule}
    adopted: empty
    why: Elsewhere an open space is one that no pawn is on.
    wording: Move him to a booth with no pawn on it. If there is none, leave him.

  sent-to-character:
    ask: An Event sends me to Mickey or Donald. Do I get his card, even from a rival, and can it cancel that same Event?
    kind: gap
    severity: low
    rules: [sent-for-autograph, steal-autograph]
    where: Some Notes About Event Cards; Collecting an Autograph Card
    says: Some Events send a player to collect an Autograph. The usual collecting rule is not repeated for them, but nothing changes it.
    readings:
      as-usual: I get it as on any landing, too late to cancel that Event.
      board-only: I get it only if it lies on the board.
      cancel-at-once: I get it as on any landing, and may spend it at once to undo that Event.
    likelihood: {as-usual: likely, board-only: stretch, cancel-at-once: stretch}
    adopted: as-usual
    why: The card is said to send me to get the Autograph, and by then it has been played.
    wording: A player sent to Mickey or Donald takes his Autograph, even from another player, but cannot use it to cancel that same Event.

  entrance-station:
    ask: Is the station at the Main Street entrance the Entrance itself?
    kind: terminology
    severity: low
    rules: [win, three-stations]
    where: The Railroads, first paragraph; Winning the Game
    says: One station is said to be at the park's way in, while another passage lists stations and the Entrance separately. The board shows whether they are one space.
    in-the-box: true
    readings:
      separate: No. A train alone cannot bring me home.
      one-place: They count as one. I can take a train from the Entrance, and win by reaching that station.
    likelihood: {separate: likely, one-place: stretch}
    adopted: separate
    why: Set-up speaks of the Entrance space, and the notes on Events list it apart from the stations.
    wording: The Main Street station and the Entrance are different spaces.

  send-myself:
    ask: Can my own Event put me on an Attraction that is not in my hand? The exception speaks only of another player's.
    kind: gap
    severity: low
    rules: [sent-without-card, any-player]
    where: Visiting Attractions, exception; Some Notes About Event Cards
    says: The exception for Attractions you hold no card for mentions only a rival's Event. But you must obey what you draw, and some cards let you move yourself.
    readings:
      allowed: Yes. I go, and lay nothing down.
      needs-card: No. I cannot pick such an Attraction, and a card that names one does nothing.
    likelihood: {allowed: likely, needs-card: stretch}
    adopted: allowed
    why: A card's instructions are to be followed, and "any player" includes me.
    wording: Any Event can put you on an Attraction for which you have no card.

  dice-faces:
    ask: What is on the faces of the two dice?
    kind: missing-data
    severity: low
    rules: [white-die, red-die]
    where: Assembly; Roll the Die; The Railroads
    says: The red die shows either RR or empty tracks, with no count of each. The dice and their labels show this.
    in-the-box: true
    readings:
      as-listed: The white die has 1 to 6, and the red has the faces that are listed among the components.
      even: The white die has 1 to 6, and the red has three of each.
    likelihood: {as-listed: likely, even: likely}
    adopted: as-listed
    why: The rulebook gives no counts. Our four RR faces are a stand-in that makes the train worth waiting for.
    wording: Show both dice, face by face, among the contents.

  parade:
    ask: Is the Parade a destination for every card that offers any Attraction?
    kind: ambiguity
    severity: low
    rules: [parade-counts, numbered-only]
    where: Some Notes About Event Cards
    says: One named card can send a player to the Parade, yet Attraction Events in general can pick numbered spaces, and the Parade has a number. It is unclear whether other cards can pick it.
    readings:
      one-card: No, only for the card that sends another player.
      every-card: Yes, since it has a number.
    likelihood: {one-card: likely, every-card: likely}
    adopted: one-card
    why: The note would be needless if it held for every card.
    wording: Only the card that sends another player to any Attraction can pick the Parade.

  second-fast-pass:
    ask: My Fast Pass is cancelled, and I hold another. May I play that one?
    kind: gap
    severity: low
    rules: [fast-pass, cancel-event]
    where: Visiting Attractions; Using an Autograph Card
    says: A Fast Pass can be played after a visit. Playing a second when the first is cancelled is not mentioned, and would be rare.
    readings:
      try-again: Yes.
      one-a-visit: No. A visit allows one try.
    likelihood: {try-again: likely, one-a-visit: stretch}
    adopted: try-again
    why: I have still just made a visit, and I still have a Fast Pass.
    wording: If your Fast Pass is cancelled, you may play another.

  fast-pass-out-of-turn:
    ask: A rival's Event brings me a visit on their turn. May I play a Fast Pass?
    kind: gap
    severity: low
    rules: [fast-pass, send-player]
    where: Visiting Attractions (Fast Pass sentence)
    says: The Fast Pass is offered at the point where a visit ends your own turn. Visits during a rival's turn are not mentioned.
    readings:
      own-turn: No, only on my own turn.
      any-visit: Yes, after any visit.
    likelihood: {own-turn: likely, any-visit: stretch}
    adopted: own-turn
    why: It is played where a visit would end my turn, and this turn is not mine.
    wording: You can play a Fast Pass only on your own turn.

  no-ride:
    ask: I land at the Monorail but do not ride, or have no Attractions left. Does anything happen?
    kind: gap
    severity: low
    rules: [catch-monorail, send-monorail-on]
    where: Special Monorail Rule, second paragraph
    says: A ride is optional, goes to one of your Attractions, and finishes with moving the Monorail. Nothing is said to happen without a ride.
    readings:
      nothing: No, and the Monorail stays.
      still-moves: I move the Monorail all the same.
      ride-home: With an empty hand I may ride to the Entrance. Otherwise nothing happens.
    likelihood: {nothing: likely, still-moves: stretch, ride-home: house-rule}
    adopted: nothing
    why: Moving the Monorail is described as the last part of a ride, and a ride goes to an Attraction.
    wording: If you do not ride, the Monorail stays.

  change-of-mind:
    ask: I rolled empty tracks. May I change my mind and roll the white die on the same turn?
    kind: ambiguity
    severity: low
    rules: [empty-tracks, leave-station]
    where: The Railroads (empty tracks)
    says: Empty tracks make you wait a turn. The next sentence lets you change your mind, but by rolling the white die in place of the red, not after it.
    readings:
      next-turn: No. I pick one die before I roll.
      same-turn: Yes.
    likelihood: {next-turn: likely, same-turn: stretch}
    adopted: next-turn
    why: Empty tracks are said to make me wait for my next turn.
    wording: At a station, roll either the red die or the white die, never both in one turn.

  two-cancel:
    ask: Two of us want to cancel the same Event. Who spends a card?
    kind: gap
    severity: low
    rules: [cancel-event]
    where: Using an Autograph Card
    says: Any holder can cancel an Event. No order is set for two who both want to, and the first to play would settle it.
    readings:
      first-to-speak: Whoever speaks first.
      turn-order: Holders are asked in turn, from the left of the player whose turn it is.
    likelihood: {first-to-speak: likely, turn-order: house-rule}
    adopted: first-to-speak
    why: The rulebook sets no order.
    wording: The first player to offer an Autograph spends it.

  cancelled-event:
    ask: The Event that I drew is cancelled. Do I draw another?
    kind: gap
    severity: low
    rules: [cancel-event, discard-event]
    where: Using an Autograph Card
    says: A 1 or 2 earns one Event, which an Autograph can cancel. No replacement is offered.
    readings:
      no-redraw: No.
      redraw: Yes.
    likelihood: {no-redraw: likely, redraw: house-rule}
    adopted: no-redraw
    why: A star earns one card.
    wording: A cancelled Event is discarded, and is not replaced.

  own-event:
    ask: May I cancel an Event that I drew myself?
    kind: ambiguity
    severity: low
    rules: [cancel-event]
    where: Using an Autograph Card
    says: An Autograph works against any Event being played. Your own are not excluded.
    readings:
      allowed: Yes, when it would send somebody somewhere.
      rivals-only: No, only a rival's.
    likelihood: {allowed: likely, rivals-only: stretch}
    adopted: allowed
    why: An Autograph is said to cancel any Event, and one that I draw can send me out of my way.
    wording: You may cancel your own Event.

  already-there:
    ask: An Event sends a player to the space where they already stand. Have they landed there again?
    kind: gap
    severity: low
    rules: [send-player]
    where: Some Notes About Event Cards
    says: Events send players to places. Being sent to where you already stand is not covered, and would seldom matter.
    readings:
      nothing: No. Nothing happens.
      lands-again: Yes, so that they may catch a Monorail that has come since.
    likelihood: {nothing: likely, lands-again: stretch}
    adopted: nothing
    why: A pawn that does not move does not land.
    wording: An Event that sends you to where you are does nothing.

  exact-entrance:
    ask: Do I need an exact roll to win at the Entrance?
    kind: ambiguity
    severity: low
    rules: [win, no-exact-count]
    where: Winning the Game; Move Your Pawn, The Gamepath
    says: The winning rule says nothing of exact rolls. The movement rule already lets you use less than you rolled.
    readings:
      any-count: No. Any move may be cut short.
      exact: Yes. It is the one place for which that is not waived.
    likelihood: {any-count: likely, exact: stretch}
    adopted: any-count
    why: The general rule lets me use less than my roll.
    wording: You need no exact count to reach the Entrance.

  opening-six:
    ask: Does a 6 in the roll for the first turn move the Monorail?
    kind: gap
    severity: low
    rules: [roll-for-first, six-moves-monorail]
    where: Setup, last step; Special Monorail Rule
    says: Any white 6 is said to move the Monorail. The roll to see who starts belongs to set-up, which fixes where the Monorail begins.
    readings:
      stays: No. Play has not begun.
      moves: Yes. Every white 6 does.
    likelihood: {stays: likely, moves: stretch}
    adopted: stays
    why: Set-up says where the Monorail starts.
    wording: During play, every white 6 moves the Monorail.

  pass-limit:
    ask: How many passes can I hold?
    kind: gap
    severity: low
    rules: [keep-pass]
    where: Event Cards
    says: Passes can be kept for later. No limit is set.
    readings:
      any-number: As many as I draw.
      one-of-each: One of each kind. A second is discarded.
    likelihood: {any-number: likely, one-of-each: house-rule}
    adopted: any-number
    why: No limit is given.
    wording: You may hold any number of passes.

  secret-passes:
    ask: Are the passes that I hold secret?
    kind: gap
    severity: low
    rules: [keep-pass]
    where: Event Cards
    says: Passes can be kept for later, with no word on showing them. It hardly matters, as everyone sees that you kept one.
    readings:
      face-up: No. They lie face up.
      hidden: Yes. I keep them in my hand.
    likelihood: {face-up: likely, hidden: likely}
    adopted: face-up
    why: Every other Event is carried out at once, so everybody can tell when I keep one.
    wording: Keep your passes face up.

  doubling-back:
    ask: Does the ban on going back and forth also forbid a loop that returns to a space?
    kind: ambiguity
    severity: low
    rules: [no-doubling-back]
    where: Move Your Pawn, The Gamepath
    says: You cannot shuttle between spaces within a turn. Going round a loop is not covered, and only the board would show whether one is short enough.
    in-the-box: true
    readings:
      no-space-twice: Yes. No space is entered twice in a turn.
      no-reversing: No. Only turning straight back is forbidden.
    likelihood: {no-space-twice: likely, no-reversing: likely}
    adopted: no-space-twice
    why: It is the simpler rule. The two differ only on a loop that one move can go round, and our map has none.
    wording: You cannot enter a space twice in one turn.

  extra-numbers:
    ask: There are 30 Attraction cards, but a space numbered 32. What are the other numbers?
    kind: missing-data
    severity: low
    rules: [numbered-only, parade-counts]
    where: Contents; Some Notes About Event Cards
    says: There are 30 Attraction cards, yet the Parade is numbered 32. The board shows what each number is.
    in-the-box: true
    readings:
      no-card: The Parade and one more numbered space have no card.
      gaps: Some numbers are not used.
    likelihood: {no-card: likely, gaps: stretch}
    adopted: no-card
    why: It needs no gap in the numbers. On our map the other space is the Castle.
    wording: Say which numbered spaces have no card.

  lunch-area:
    ask: Are the Lunch Area and the Food Court the same space?
    kind: terminology
    severity: low
    rules: [step-inside, numbered-only]
    where: Visiting Attractions; Some Notes About Event Cards
    says: One list names a Lunch Area where a similar list names a Food Court. The board would show that there is one such place, or two.
    in-the-box: true
    readings:
      one-space: Yes. It has two names.
      two-spaces: No.
    likelihood: {one-space: likely, two-spaces: stretch}
    adopted: one-space
    why: Each name appears once, in otherwise matching lists.
    wording: Call it the Food Court throughout.

  autographs-in-deck:
    ask: Are the two Autograph cards among the 34 Events?
    kind: ambiguity
    severity: low
    rules: [contents, autographs-start]
    where: Contents; Setup (Autograph cards)
    says: The contents count Autographs and Events separately, while set-up has you pull the Autographs out of the Events. Play is the same either way.
    in-the-box: true
    readings:
      apart: No. They are only packed with them.
      among: Yes, which leaves a deck of 32.
    likelihood: {apart: likely, among: stretch}
    adopted: apart
    why: The contents list them separately.
    wording: Separate the 2 Autograph cards from the 34 Event cards.

  six-or-thirty:
    ask: Are there six Attractions or thirty?
    kind: terminology
    severity: low
    rules: [build-park, land-to-visit]
    where: Contents; Setup; Visiting Attractions
    says: The same word is used for six plastic models and for the places on the cards. Visits are to numbered spaces, and the models have no rule of their own.
    in-the-box: true
    readings:
      scenery: The six plastic ones are scenery, and visits are to numbered spaces.
      special: The six plastic ones are destinations of a special kind.
    likelihood: {scenery: likely, special: stretch}
    adopted: scenery
    why: No rule of play mentions the plastic ones.
    wording: Call the six plastic pieces buildings.

  station-names:
    ask: Are a Railroad Station, a Railroad space and an RR Station all the same thing?
    kind: terminology
    severity: low
    rules: [three-stations, white-die]
    where: The Railroads
    says: The book switches between station and space for the same stops. The meaning stays clear.
    readings:
      same: Yes, just as the white die is the Movement die.
      different: No. The station is a building, and the space lies beside it.
    likelihood: {same: likely, different: stretch}
    adopted: same
    why: The rulebook swaps the names within one passage.
    wording: Use one name for the stations, and one for each die.
