format: 1
questions:
  fast-pass:
    ask: What does a Fast Pass do?
    kind: missing-data
    severity: high
    rules: [fast-pass]
    readings:
      extra-turn: It gives me another turn after a visit.
      jump: It takes me straight to another Attraction in my hand, which I visit.
    adopted: extra-turn
    why: The rulebook says only when it is played, which is just as the turn would end. The card itself will say.
    wording: After a visit, discard a Fast Pass to take another turn.

  must-draw:
    ask: After a 1 or 2, must I draw an Event? Two passages order it, and two say that I may.
    kind: contradiction
    severity: high
    rules: [star-event, optional-event]
    readings:
      optional-there: At a station, or on meeting Mickey or Donald, I can choose. Elsewhere I must.
      always: I always must.
    adopted: optional-there
    why: All four passages then hold as written, since the two that say "may" are about just those two places.
    wording: After a move on a 1 or 2 you must draw an Event, but at a station or after an Autograph you may choose.

  empty-deck:
    ask: The Event deck has run out. What now?
    kind: gap
    severity: high
    rules: [star-event, discard-event]
    readings:
      reshuffle: The discards are mixed to make a new deck.
      no-more: Nobody draws any more Events.
    adopted: reshuffle
    why: It is the custom, and keeps the stars on the die meaningful.
    wording: When the deck is empty, shuffle the discards to make a new one.

  pushed-on:
    ask: May I end on a rival on purpose, to be pushed past my roll on to an Attraction, booth, station or the Entrance?
    kind: gap
    severity: high
    rules: [next-open]
    readings:
      anywhere: Yes. Any space where I could stop is open, and I have landed on it.
      stones-only: I may end on a rival, but am pushed on to a plain stone.
      stop-short: No. I may end on a rival only when I have no other move.
    adopted: anywhere
    why: The rulebook neither forbids the move nor limits which space comes next.
    wording: The next open space can be of any kind, and counts as the space that you landed on.

  attraction-taken:
    ask: A rival was sent to an Attraction that I need, and is still there. Can I walk or ride in?
    kind: gap
    severity: high
    rules: [share-attraction, need-card]
    readings:
      share: Yes. The sharing still comes from the Event.
      wait: No. I must wait until they leave.
      pushed: No. If I walk in I am pushed to the next open space, and I cannot ride in.
    adopted: share
    why: Otherwise the order of two arrivals would decide whether the same sharing is allowed.
    wording: You can always visit your own Attraction, whoever is standing on it.

  sent-to-my-attraction:
    ask: An Event puts me on an Attraction that is in my hand. Have I visited it, even on another player's turn?
    kind: gap
    severity: high
    rules: [send-player, land-to-visit]
    readings:
      visited: Yes. I lay the card down at once.
      own-move: No. I must get there by a move of my own.
    adopted: visited
    why: A visit asks only for the space and the card.
    wording: If an Event sends you to one of your Attractions, lay its card down.

  monorail-where:
    ask: On a 6, which station does the Monorail go to?
    kind: gap
    severity: high
    rules: [six-moves-monorail]
    readings:
      roller-picks: Either of the others, as the roller likes.
      circuit: The next one round the park.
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
    readings:
      monorail-first: The Monorail moves, and then I walk.
      walk-first: I walk and land, and then the Monorail moves.
      monorail-only: Only the Monorail moves.
    adopted: monorail-first
    why: The note about a 6 belongs to the step of rolling, which comes before the step of moving.
    wording: On a 6, move the Monorail first, and then move up to six spaces.

  monorail-by-train:
    ask: I reach the Monorail's station by train or by an Event. May I ride?
    kind: ambiguity
    severity: high
    rules: [catch-monorail, take-train]
    readings:
      any-arrival: Yes. Every arrival is a landing.
      on-foot: No. I must have walked there.
    adopted: any-arrival
    why: The good news about the Monorail comes straight after the passage on travelling by train.
    wording: However you arrive at the Monorail's station, you may ride.

  cancel-when:
    ask: Can I play an Autograph after an Event has been carried out, and is everything then undone?
    kind: ambiguity
    severity: high
    rules: [cancel-in-time, cancel-event, undo-event]
    readings:
      afterwards-too: >-
        Yes, until play goes on with a pass or a new turn. The move is undone, with any visit, ride or Autograph that
        it brought. A win is final.
      before: No. I play it once I know who is to go where, before anything moves.
    adopted: afterwards-too
    why: >-
      The only deadline given is the start of the next turn, by when the Event has been carried out. The price is that
      a card which goes back into a hand has been seen.
    wording: You can play an Autograph until the next turn begins. Undo everything that the Event did.

  win-on-a-star:
    ask: I reach the Entrance on a 1 or 2 with all my visits made. Have I won, or must I first draw an Event?
    kind: gap
    severity: high
    rules: [win, star-event]
    readings:
      at-once: I have won.
      event-first: I draw first, and win only if I am still there.
    adopted: at-once
    why: The rule for winning has no further condition.
    wording: You win as soon as you reach the Entrance, with no Event.

  sent-home:
    ask: An Event sends me to the Entrance with all my visits made. Do I win?
    kind: gap
    severity: high
    rules: [win, send-player]
    readings:
      unless-cancelled: Yes, unless somebody cancels the Event.
      no-reply: Yes, and nobody can cancel it.
      walk-in: No. I must leave and walk back in.
    adopted: unless-cancelled
    why: The rulebook asks only that I return, and lets an Autograph cancel any Event.
    wording: An Event that sends you to the Entrance can win you the game, unless it is cancelled.

  event-texts:
    ask: What do the 34 Event cards say, and how many are there of each?
    kind: missing-data
    severity: high
    rules: [obey-event, send-player]
    readings:
      sends-and-passes: They send a player somewhere, or are one of the two passes.
      other-effects: >-
        Some do other things too. To try that, a player who is sent to a service space such as First Aid loses a turn.
    adopted: sends-and-passes
    why: These are the only kinds that the rulebook mentions. Our deck is a stand-in.
    wording: List the Event cards, with the number of each.

  park-map:
    ask: Where do the paths run, and where are the Attractions and the booths?
    kind: missing-data
    severity: high
    rules: [follow-lines, colour-piles]
    readings:
      side-paths: Each colour has six Attractions, each one step off the gamepath.
      on-the-path: >-
        The Attractions lie on the gamepath itself. To try that, each counts as one more space of the path, just after
        the stone that it is drawn beside, and anybody may stop there.
    adopted: side-paths
    why: Entering an Attraction is said to cost a step, which suggests a side path. Our map is a stand-in.
    wording: Print a map of the board, with the Attractions' numbers and colours.

  tied-roll:
    ask: Two of us tie for the lowest roll. Who starts?
    kind: gap
    severity: medium
    rules: [roll-off, lowest-starts]
    readings:
      those-tied: Those who tied roll again.
      everybody: Everybody rolls again.
    adopted: those-tied
    why: It is the custom, and the others have already lost.
    wording: If there is a tie, the tied players roll again.

  fast-pass-order:
    ask: A visit ends my turn, yet an Event and a Fast Pass can follow it. In which order?
    kind: contradiction
    severity: medium
    rules: [fast-pass, card-before-event, visit-ends-turn]
    readings:
      event-first: The Event, and then a Fast Pass, even one that I have just drawn.
      pass-first: I decide on the Fast Pass, then draw the Event, and then take any extra turn.
      event-ends-turn: The Event ends my turn, so I cannot play a Fast Pass.
    adopted: event-first
    why: The Event belongs to the roll that brought me here, and a Fast Pass to what comes next.
    wording: Lay your card down, draw any Event, and then you may play a Fast Pass.

  next-open-space:
    ask: I end on a taken space. Which is the next open one at a fork or a dead end, or when an Event sent me?
    kind: ambiguity
    severity: medium
    rules: [next-open]
    readings:
      onward: I keep going, and pick at a fork. With no way on, or when sent, I pick among the nearest open spaces.
      nearest: I always pick among the nearest open spaces, even behind me, but not the one where I began.
    adopted: onward
    why: A space behind me is not the next one, and going back is forbidden while there is a way on.
    wording: Keep going to the next open space, choosing at any fork. If there is none, take the nearest.

  sharing:
    ask: Can players share the Entrance, a booth, the Parade or a service space such as First Aid?
    kind: gap
    severity: medium
    rules: [next-open, share-station]
    readings:
      off-the-path: All of those but a booth, which is part of the gamepath.
      stations-only: None of them, apart from the Entrance at the start.
    adopted: off-the-path
    why: Only gamepath spaces and Attractions are restricted, and everybody starts on the Entrance.
    wording: Any number of players can share the Entrance, the Parade and the service spaces.

  services:
    ask: >-
      Are the Information Center, First Aid and the Food Court Attractions? One passage counts them in, and another
      out.
    kind: contradiction
    severity: medium
    rules: [numbered-only, step-inside]
    readings:
      steps-only: Only for counting steps. A card that says "Attraction" cannot send anybody there.
      destinations-too: Yes, so such a card can send a player there.
    adopted: steps-only
    why: Each passage then holds for its own subject.
    wording: Call these three service spaces, and keep the word Attraction for numbered spaces.

  no-card:
    ask: May I cross or stop on an Attraction that is not in my hand, or a service space?
    kind: ambiguity
    severity: medium
    rules: [need-card, step-inside]
    readings:
      cross-only: I may cross such an Attraction but not stop. The Parade and the service spaces are open to all.
      stop-for-nothing: I may cross or stop on any of them that is free, and gain nothing.
      keep-out: I may not walk into any of them.
    adopted: cross-only
    why: >-
      Being sent is given as the one way to be on such an Attraction, and the service spaces are given a cost in
      steps.
    wording: You can stop on an Attraction only if its card is in your hand.

  monorail-and-star:
    ask: I reach the Monorail on a 1 or 2. When do I draw my Event, and may I play a Fast Pass after the ride?
    kind: gap
    severity: medium
    rules: [ride-monorail, star-event, fast-pass]
    readings:
      as-any-visit: I ride and visit. The Event and a Fast Pass follow, as after any visit.
      neither: A ride ends my turn, with no Event and no Fast Pass.
      event-first: I draw at the station, and may ride if I am still there.
    adopted: as-any-visit
    why: The ride is immediate, and the same words about ending the turn do not rule them out after other visits.
    wording: A ride ends in a visit like any other.

  monorail-comes-to-me:
    ask: The Monorail comes to the station where I already stand. May I ride?
    kind: gap
    severity: medium
    rules: [catch-monorail]
    readings:
      must-land: No. I have to land there.
      next-turn: Yes, in place of rolling on my next turn.
      at-once: Yes, at once, whoever's turn it is.
    adopted: must-land
    why: Only landing is said to earn a ride.
    wording: You cannot ride a Monorail that arrives after you.

  red-die-again:
    ask: I came to this station by train or by an Event. May I roll the red die?
    kind: contradiction
    severity: medium
    rules: [red-die, reach-station]
    readings:
      standing-is-enough: Yes. Being on a station is enough.
      on-foot-only: No. I must have walked there.
    adopted: standing-is-enough
    why: The summary of a turn asks only that I be at a station. The other passage describes the usual way to get there.
    wording: Whenever your turn begins on a station, you may roll the red die.

  railroad-pass-use:
    ask: When can I play a Railroad Pass, and do I keep it?
    kind: gap
    severity: medium
    rules: [railroad-pass]
    readings:
      in-place-of-roll: In place of the red die, at the start of a turn. It is then discarded.
      on-arrival-too: Also at the end of the turn on which I walk to a station. It is then discarded.
      reusable: In place of the red die, and I keep it.
    adopted: in-place-of-roll
    why: It is described as sparing me the roll, and other Events are discarded after use.
    wording: Discard a Railroad Pass, in place of rolling, to go to another station.

  cancel-pass:
    ask: Can an Autograph cancel a rival's Fast Pass or Railroad Pass, and when?
    kind: ambiguity
    severity: medium
    rules: [cancel-event, keep-pass]
    readings:
      when-played: Yes, when the pass is played.
      when-drawn: Yes, when the pass is drawn.
      never: No. A pass that is kept is no longer an Event.
    adopted: when-played
    why: A pass is an Event card, and what can be cancelled is a card that is being played.
    wording: An Autograph can cancel a pass as it is played. The pass is discarded.

  railroad-pass-cancelled:
    ask: I begin my turn with a Railroad Pass, and it is cancelled. May I still roll?
    kind: gap
    severity: medium
    rules: [railroad-pass, cancel-event]
    readings:
      roll-instead: Yes. My turn starts again without that pass.
      turn-lost: No. The pass was my turn.
    adopted: roll-instead
    why: The Autograph cancels the card, and nothing says that it costs the turn too.
    wording: If your Railroad Pass is cancelled, take your turn as usual.

  character-stays:
    ask: I land on a character, but have his card already or leave it with its holder. Does he still move?
    kind: gap
    severity: medium
    rules: [move-character, steal-autograph]
    readings:
      always-moves: Yes, after every landing.
      only-with-card: No, only when his card changes hands.
    adopted: always-moves
    why: Otherwise a pawn standing on his booth would shut everybody else out.
    wording: Whenever somebody lands on a character, move him.

  open-booth:
    ask: Which booths are open for a character, and what if none is?
    kind: ambiguity
    severity: medium
    rules: [move-character]
    readings:
      empty: Those with no character and no player. If there is none, he stays.
      no-character: Those with no character. A player who is standing there gains nothing.
      player-collects: Those with no character. A player who is standing there may take his card, and he stays.
    adopted: empty
    why: Elsewhere an open space is one that no pawn is on.
    wording: Move him to a booth with no pawn on it. If there is none, leave him.

  sent-to-character:
    ask: An Event sends me to Mickey or Donald. Do I get his card, even from a rival, and can it cancel that same Event?
    kind: gap
    severity: medium
    rules: [sent-for-autograph, steal-autograph]
    readings:
      as-usual: I get it as on any landing, too late to cancel that Event.
      board-only: I get it only if it lies on the board.
      cancel-at-once: I get it as on any landing, and may spend it at once to undo that Event.
    adopted: as-usual
    why: The card is said to send me to get the Autograph, and by then it has been played.
    wording: A player who is sent to a character collects his Autograph as usual.

  entrance-station:
    ask: Is the station at the Main Street entrance the Entrance itself?
    kind: terminology
    severity: medium
    rules: [win, three-stations]
    readings:
      separate: No. A train alone cannot bring me home.
      one-place: They count as one. I can take a train from the Entrance, and win by reaching that station.
    adopted: separate
    why: Set-up speaks of the Entrance space, and the notes on Events list it apart from the stations.
    wording: The Main Street station and the Entrance are different spaces.

  send-myself:
    ask: Can my own Event put me on an Attraction that is not in my hand? The exception speaks only of another player's.
    kind: gap
    severity: medium
    rules: [sent-without-card, any-player]
    readings:
      allowed: Yes. I go, and lay nothing down.
      needs-card: No. I cannot pick such an Attraction, and a card that names one does nothing.
    adopted: allowed
    why: A card's instructions are to be followed, and "any player" includes me.
    wording: Any Event can put you on an Attraction for which you have no card.

  dice-faces:
    ask: What is on the faces of the two dice?
    kind: missing-data
    severity: medium
    rules: [white-die, red-die]
    readings:
      as-listed: The white die has 1 to 6, and the red has the faces that are listed among the components.
      even: The white die has 1 to 6, and the red has three of each.
    adopted: as-listed
    why: The rulebook gives no counts. Our four RR faces are a stand-in that makes the train worth waiting for.
    wording: Show both dice, face by face, among the contents.

  parade:
    ask: Is the Parade a destination for every card that offers any Attraction?
    kind: ambiguity
    severity: low
    rules: [parade-counts, numbered-only]
    readings:
      one-card: No, only for the card that sends another player.
      every-card: Yes, since it has a number.
    adopted: one-card
    why: The note would be needless if it held for every card.
    wording: Only the card that sends another player to any Attraction can pick the Parade.

  second-fast-pass:
    ask: My Fast Pass is cancelled, and I hold another. May I play that one?
    kind: gap
    severity: low
    rules: [fast-pass, cancel-event]
    readings:
      try-again: Yes.
      one-a-visit: No. A visit allows one try.
    adopted: try-again
    why: I have still just made a visit, and I still have a Fast Pass.
    wording: If your Fast Pass is cancelled, you may play another.

  fast-pass-out-of-turn:
    ask: A rival's Event brings me a visit on their turn. May I play a Fast Pass?
    kind: gap
    severity: low
    rules: [fast-pass, send-player]
    readings:
      own-turn: No, only on my own turn.
      any-visit: Yes, after any visit.
    adopted: own-turn
    why: It is played where a visit would end my turn, and this turn is not mine.
    wording: You can play a Fast Pass only on your own turn.

  no-ride:
    ask: I land at the Monorail but do not ride, or have no Attractions left. Does anything happen?
    kind: gap
    severity: low
    rules: [catch-monorail, send-monorail-on]
    readings:
      nothing: No, and the Monorail stays.
      still-moves: I move the Monorail all the same.
      ride-home: With an empty hand I may ride to the Entrance. Otherwise nothing happens.
    adopted: nothing
    why: Moving the Monorail is described as the last part of a ride, and a ride goes to an Attraction.
    wording: If you do not ride, the Monorail stays.

  change-of-mind:
    ask: I rolled empty tracks. May I change my mind and roll the white die on the same turn?
    kind: ambiguity
    severity: low
    rules: [empty-tracks, leave-station]
    readings:
      next-turn: No. I pick one die before I roll.
      same-turn: Yes.
    adopted: next-turn
    why: Empty tracks are said to make me wait for my next turn.
    wording: Choose one die at the start of your turn.

  two-cancel:
    ask: Two of us want to cancel the same Event. Who spends a card?
    kind: gap
    severity: low
    rules: [cancel-event]
    readings:
      first-to-speak: Whoever speaks first.
      turn-order: Holders are asked in turn, from the left of the player whose turn it is.
    adopted: first-to-speak
    why: The rulebook sets no order.
    wording: The first player to offer an Autograph spends it.

  cancelled-event:
    ask: The Event that I drew is cancelled. Do I draw another?
    kind: gap
    severity: low
    rules: [cancel-event, discard-event]
    readings:
      no-redraw: No.
      redraw: Yes.
    adopted: no-redraw
    why: A star earns one card.
    wording: A cancelled Event is discarded, and is not replaced.

  own-event:
    ask: May I cancel an Event that I drew myself?
    kind: ambiguity
    severity: low
    rules: [cancel-event]
    readings:
      allowed: Yes, when it would send somebody somewhere.
      rivals-only: No, only a rival's.
    adopted: allowed
    why: An Autograph is said to cancel any Event, and one that I draw can send me out of my way.
    wording: You may cancel your own Event.

  already-there:
    ask: An Event sends a player to the space where they already stand. Have they landed there again?
    kind: gap
    severity: low
    rules: [send-player]
    readings:
      nothing: No. Nothing happens.
      lands-again: Yes, so that they may catch a Monorail that has come since.
    adopted: nothing
    why: A pawn that does not move does not land.
    wording: An Event that sends you to where you are does nothing.

  exact-entrance:
    ask: Do I need an exact roll to win at the Entrance?
    kind: ambiguity
    severity: low
    rules: [win, no-exact-count]
    readings:
      any-count: No. Any move may be cut short.
      exact: Yes. It is the one place for which that is not waived.
    adopted: any-count
    why: The general rule lets me use less than my roll.
    wording: You need no exact count to reach the Entrance.

  opening-six:
    ask: Does a 6 in the roll for the first turn move the Monorail?
    kind: gap
    severity: low
    rules: [roll-for-first, six-moves-monorail]
    readings:
      stays: No. Play has not begun.
      moves: Yes. Every white 6 does.
    adopted: stays
    why: Set-up says where the Monorail starts.
    wording: During play, every white 6 moves the Monorail.

  pass-limit:
    ask: How many passes can I hold?
    kind: gap
    severity: low
    rules: [keep-pass]
    readings:
      any-number: As many as I draw.
      one-of-each: One of each kind. A second is discarded.
    adopted: any-number
    why: No limit is given.
    wording: You may hold any number of passes.

  secret-passes:
    ask: Are the passes that I hold secret?
    kind: gap
    severity: low
    rules: [keep-pass]
    readings:
      face-up: No. They lie face up.
      hidden: Yes. I keep them in my hand.
    adopted: face-up
    why: Every other Event is carried out at once, so everybody can tell when I keep one.
    wording: Keep your passes face up.

  doubling-back:
    ask: Does the ban on going back and forth also forbid a loop that returns to a space?
    kind: ambiguity
    severity: low
    rules: [no-doubling-back]
    readings:
      no-space-twice: Yes. No space is entered twice in a turn.
      no-reversing: No. Only turning straight back is forbidden.
    adopted: no-space-twice
    why: It is the simpler rule. The two differ only on a loop that one move can go round, and our map has none.
    wording: You cannot enter a space twice in one turn.

  extra-numbers:
    ask: There are 30 Attraction cards, but a space numbered 32. What are the other numbers?
    kind: missing-data
    severity: low
    rules: [numbered-only, parade-counts]
    readings:
      no-card: The Parade and one more numbered space have no card.
      gaps: Some numbers are not used.
    adopted: no-card
    why: It needs no gap in the numbers. On our map the other space is the Castle.
    wording: Say which numbered spaces have no card.

  lunch-area:
    ask: Are the Lunch Area and the Food Court the same space?
    kind: terminology
    severity: low
    rules: [step-inside, numbered-only]
    readings:
      one-space: Yes. It has two names.
      two-spaces: No.
    adopted: one-space
    why: Each name appears once, in otherwise matching lists.
    wording: Call it the Food Court throughout.

  autographs-in-deck:
    ask: Are the two Autograph cards among the 34 Events?
    kind: ambiguity
    severity: low
    rules: [contents, autographs-start]
    readings:
      apart: No. They are only packed with them.
      among: Yes, which leaves a deck of 32.
    adopted: apart
    why: The contents list them separately.
    wording: Separate the 2 Autograph cards from the 34 Event cards.

  six-or-thirty:
    ask: Are there six Attractions or thirty?
    kind: terminology
    severity: low
    rules: [build-park, land-to-visit]
    readings:
      scenery: The six plastic ones are scenery, and visits are to numbered spaces.
      special: The six plastic ones are destinations of a special kind.
    adopted: scenery
    why: No rule of play mentions the plastic ones.
    wording: Call the six plastic pieces buildings.

  station-names:
    ask: Are a Railroad Station, a Railroad space and an RR Station all the same thing?
    kind: terminology
    severity: low
    rules: [three-stations, white-die]
    readings:
      same: Yes, just as the white die is the Movement die.
      different: No. The station is a building, and the space lies beside it.
    adopted: same
    why: The rulebook swaps the names within one passage.
    wording: Use one name for the stations, and one for each die.
