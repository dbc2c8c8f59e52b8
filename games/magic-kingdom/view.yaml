format: 1
picture: icons/tower.svg
about: Race round the park on foot, by train and by Monorail, see your five secret Attractions, and be first to leave.
notice: >-
  These pages are unofficial. Disney Magic Kingdom Game and its characters belong to their owners, who neither made
  nor endorse them.

# Spaces and cards take the look of their kind, and their labels from components.yaml.
things:
  stone: {size: [0.58, 0.58], colour: "#f1ece2"}
  booth: {icon: autograph, size: [0.66, 0.66], colour: "#fff3b0"}
  attraction: {short: "{number}", colour: "{colour}", size: [0.8, 0.74]}
  landmark: {icon: tower, short: "{number}", size: [0.95, 0.95]}
  parade: {icon: drum, short: "{number}", size: [0.8, 0.8]}
  service: {icon: signpost, size: [0.74, 0.74]}
  first-aid: {icon: plaster, size: [0.74, 0.74]}
  food-court: {icon: ice-cream, size: [0.74, 0.74]}
  station: {icon: train, size: [0.95, 0.95], colour: "#ffe0b2"}
  entrance: {icon: gate, size: [3.4, 0.8], colour: "#ffffff"}
  green: {colour: "#7fcf78"}
  orange: {colour: "#ffb259"}
  purple: {colour: "#c9a0f0"}
  red: {colour: "#ff8f8f"}
  blue: {colour: "#7fc0f7"}
  monorail: {label: the Monorail, icon: monorail}
  characters.mickey: {label: Mickey, short: M, colour: "#212121"}
  characters.donald: {label: Donald, short: D, colour: "#00838f"}
  mickey: {label: Mickey, short: M, colour: "#212121", text: Spend it to cancel an Event., rule: cancel-event}
  donald: {label: Donald, short: D, colour: "#00838f", text: Spend it to cancel an Event., rule: cancel-event}
  event: {icon: star, colour: "#ffc933", text: "Send {who} to {to}.", rule: obey-event}
  fast-pass: {icon: ticket, colour: "#7fcf78", text: "After a visit, discard it for another turn.", rule: fast-pass}
  railroad-pass:
    icon: train
    colour: "#ffb259"
    text: Discard it to take the train, with no red die.
    rule: railroad-pass
  deck: {label: Event deck, icon: star}
  discards: {label: Discards, icon: cards}
  hand: {label: Secret cards, icon: cards}
  starred-face: {label: "{pips} with a star", short: "{pips}★", icon: star, colour: "#ffffff"}
  plain-face: {label: "{pips}", short: "{pips}", colour: "#ffffff"}
  rr: {label: RR, icon: train, colour: "#ef9a9a"}
  empty-tracks: {label: empty tracks, icon: tracks, colour: "#ffebee"}
  self: {label: whoever drew it}
  any: {label: any player}
  another: {label: another player}
  any-attraction: {label: any Attraction}
  any-station: {label: any station}

board:
  scenery:
    # The lawn, the lands, Main Street and the moat.
    - {shape: box, x: 0, y: 307, width: 490, height: 780, colour: "#d5ebbf"}
    - {shape: box, x: -134, y: 498, width: 200, height: 254, colour: "#b4dfa4"}
    - {shape: box, x: 134, y: 396, width: 200, height: 400, colour: "#c9e2f7"}
    - {shape: box, x: 134, y: 60, width: 200, height: 264, colour: "#fbd5d0"}
    - {shape: box, x: -134, y: 214, width: 200, height: 308, colour: "#f6dcb4"}
    - {shape: box, x: -36, y: 60, width: 132, height: 264, colour: "#e6d6f5"}
    - {shape: box, x: -102, y: -7, width: 264, height: 130, colour: "#e6d6f5"}
    - {shape: box, x: 0, y: 634, width: 68, height: 210, colour: "#e4d3c3"}
    - {shape: ellipse, x: 0, y: 216, width: 84, height: 84, colour: "#a9dcf2"}
    # A pond and some trees.
    - {shape: ellipse, x: 180, y: 644, width: 84, height: 46, colour: "#a9dcf2"}
    - {shape: ellipse, x: 212, y: 622, width: 28, height: 28, colour: "#74bd6b"}
    - {shape: ellipse, x: 144, y: 668, width: 24, height: 24, colour: "#74bd6b"}
    - {shape: ellipse, x: -212, y: 650, width: 32, height: 32, colour: "#74bd6b"}
    - {shape: ellipse, x: -190, y: 662, width: 24, height: 24, colour: "#8ccb7e"}
    # Signs.
    - {shape: box, x: -170, y: 608, width: 124, height: 26, colour: "#7fcf78", label: Adventureland}
    - {shape: box, x: -186, y: 75, width: 104, height: 26, colour: "#ffb259", label: Frontierland}
    - {shape: box, x: -102, y: -59, width: 112, height: 26, colour: "#c9a0f0", label: Fantasyland}
    - {shape: box, x: 102, y: -59, width: 96, height: 26, colour: "#ff8f8f", label: Toontown}
    - {shape: box, x: 175, y: 580, width: 118, height: 26, colour: "#7fc0f7", label: Tomorrowland}
    - {shape: box, x: -90, y: 648, width: 104, height: 26, colour: "#e4d3c3", label: Main Street}
    - {shape: box, x: 84, y: 695, width: 76, height: 26, colour: "#4fc3f7", label: Monorail}
    - {shape: box, x: 170, y: 715, width: 76, height: 26, colour: "#8d6e63", label: Railroad}
  links: {railway: "#8d6e63", monorail: "#4fc3f7"}
  lines: {railway: rails, monorail: double}
  pieces:
    - {field: monorail}
    - {field: characters.*}
    - {field: "*.at"}
  marks:
    - {field: "*.hand", label: Your Attractions}

zones:
  - each: "*.hand"
    title: "{each}"
    group: Still to visit
    widget: hand
    component: spaces
    fields: [{path: "{each}.hand", hide-empty: true}]
  - each: "*.passes"
    title: "{each}"
    group: Passes and Autographs
    widget: hand
    fields: [{path: "{each}.passes", stack: true, hide-empty: true}, {path: "{each}.autographs", hide-empty: true}]
  - each: "*.visited"
    title: "{each}"
    group: Visited
    fields: [{path: "{each}.visited", slots: card-colours}]
  - title: Events
    group: On the board
    widget: hand
    component: events
    fields: [{path: deck, pile: true}, {path: event, hide-empty: true}, {path: discards, pile: true}]
  - title: Autographs
    group: On the board
    widget: hand
    fields: [{path: autographs, slots: 2}]

phases:
  set_up: Set up
  deal: Deal a card
  roll_for_first: Roll for the first turn
  start_turn: Start the turn
  roll_white: Roll the white die
  walk_unless_ridden: Still to walk?
  walk: Walk
  finish_walk: Finish the walk
  land_late: Land after the Event
  roll_red: Roll the red die
  use_railroad_pass: Play a Railroad Pass
  take_train: Take the train
  land: Land
  visit: Visit
  collect_autograph: Collect an Autograph
  ride_monorail: Ride the Monorail
  send_monorail_on: Send the Monorail on
  monorail_moves: A 6 moves the Monorail
  draw_event: Draw an Event
  keep_pass: Keep a pass
  aim_event: Who goes where?
  send: Send a player
  undo_event: Undo the Event?
  discard_event: Discard the Event
  after_move: Was it a star?
  last_chance: Any pass to play?
  fast_pass: Play a Fast Pass?
  end_turn: End the turn

prompts:
  deal: {text: Draw an Attraction card.}
  first: {text: "{who}, roll to see who starts. Low is good!", button: Roll}
  white: {text: "{who}, roll the white die.", button: Roll}
  red: {text: "{who}, roll the red die.", button: Roll}
  event: {text: Draw an Event.}
  travel:
    text: "{actor}, how will you leave this station?"
    answers: {white-die: Walk, red-die: Roll for a train, railroad-pass: Play my Railroad Pass, monorail: Ride the Monorail}
  walk: {text: "{actor}, walk up to {pips|space|spaces}."}
  push: {text: "{taken} is taken. {actor}, which open space do you go on to?"}
  walk-instead: {text: "{actor}, roll the white die instead?"}
  train: {text: "{actor}, where does your train go?"}
  pass-now: {text: "{actor}, play your Railroad Pass now?"}
  monorail: {text: "{actor}, where does the Monorail go?"}
  ride: {text: "{actor}, where will you ride to?", answers: {none: Stay here}}
  hop-on: {text: "The Monorail pulls in. Who gets on?", answers: {none: Nobody}}
  steal: {text: "{actor}, take {character}'s Autograph from {holder}?"}
  booth: {text: "{actor}, which booth does {character} go to?"}
  draw: {text: "{actor}, will you draw an Event for your star? Here you can choose."}
  who: {text: "{actor}, you drew {card}. Who goes to {to}?"}
  attraction: {text: "{actor}, pick an Attraction for {who}."}
  station: {text: "{actor}, pick a station for {who}."}
  cancel:
    text: "{turn} drew {card}, which sends {who} to {to}. Who spends an Autograph to stop it?"
    label: "{answer} spends one"
    answers: {none: Nobody}
    tap: "{actor}.autographs"
    later: undo
  cancel-pass:
    text: "Who spends an Autograph to cancel {who}'s {card}?"
    label: "{answer} spends one"
    answers: {none: Nobody}
    tap: "{actor}.autographs"
  undo:
    text: "{turn} drew {card}. Who spends an Autograph to undo it, and bring {who} back?"
    label: "{answer} spends one"
    answers: {none: Nobody}
    tap: "{actor}.autographs"
  autograph: {text: "{actor}, whose Autograph do you spend?", tap: "{actor}.autographs"}
  fast-pass: {text: "{actor}, play a Fast Pass?"}
  jump: {text: "{actor}, which Attraction does your Fast Pass take you to?"}

# What is said when a rule applies. A rule that is left out applies in silence.
events:
  spare-cards: Everybody has five secret Attractions.
  roll-for-first: "{who} rolls {pips}."
  roll-off: "{tied} tie for the lowest roll."
  lowest-starts: "{who} rolled lowest, and starts."
  follow-lines: "{who} heads {steps|space|spaces} along the path, for {to}."
  next-open: "{who} cannot share {taken}, and must go on to the next open space."
  share-station: "{who} joins {others} at the station."
  share-attraction: "{who} shares the Attraction with {others}."
  lay-card: "{who} visits {card}, and has {left|Attraction|Attractions} to go."
  sent-without-card: "{who} lays no card down at {at}."
  fast-pass: "{who} plays a Fast Pass."
  star-event: "A star! That means an Event for {who}."
  obey-event: The card is {card}. It sends {goes} to {to}.
  keep-pass: The card is a {card}, which can be kept for later.
  send-player: "{who} is sent to {to}."
  railroad-pass: "{who} plays a Railroad Pass."
  take-train: "{who} takes the train to {to}."
  empty-tracks: Empty tracks. No train comes for {who}.
  six-moves-monorail: The 6 moves the Monorail to {to}.
  catch-monorail: "{who} finds the Monorail at the station."
  ride-monorail: "{who} rides the Monorail to {to}."
  send-monorail-on: "{who} sends the Monorail on to {to}."
  meet-character: "{who} meets {character}!"
  take-autograph: "{who} gets {character}'s Autograph."
  steal-autograph: "{who} takes {character}'s Autograph from {holder}."
  move-character: "{character} moves on to {to}."
  cancel-event: "{who} spends {character}'s Autograph, and cancels {card}!"
  undo-event: "{who} goes back to {at}, and all that the Event brought is undone."
  no-counter-cancel: Nobody can cancel an Autograph.
  return-autograph: "{character}'s Autograph goes back to the board."

# What is said when an open question comes up, by the reading in force.
rulings:
  empty-deck:
    reshuffle: The deck has run out, so the discards make a new one.
    no-more: The deck has run out, so there is no Event.
  event-texts: {other-effects: That also costs them their next turn.}
  already-there: {nothing: "That player is there already, so nothing happens."}
  pass-limit: {one-of-each: "One of a kind is the limit, so this one is discarded."}

refusals:
  at-least-one: You are there already, and have to move at least one space.
  no-doubling-back: You have just come from there, and cannot go back on the same turn.
  up-to-the-roll: That is {away|space|spaces} away, and you rolled {pips}.
  need-card: You would need its Attraction card in your hand to go there.
  share-attraction: Somebody else is on {answer}.
  next-open: That space is taken, and you can stop on a free one.
  win: You need an exact roll to finish.
  reach-station: You can roll for a train only at a station that you walked to.
  take-train: You are at {answer} already. Pick another station.
  six-moves-monorail: The Monorail is at {answer} already, and a 6 has to move it.
  send-monorail-on: The Monorail is at {answer} already, and has to go somewhere else.
  move-character: Somebody is standing there. {character} needs a different booth, and one that is open.
  another-player: This card sends somebody else, not you.
  numbered-only: "{answer} has no number, so it is not an Attraction."
  parade-counts: Only the card that sends another player can pick the Parade.

endings:
  win: "{winners} is back with all five Attractions, and wins!"

walkthrough:
  intro:
    - say: Welcome to the park! Every family starts here, at the Entrance.
      rule: start-at-entrance
      show: [entrance, seat-1.at, seat-2.at]
    - say: You hold five secret Attractions, one of each colour. These are Player 1's.
      rule: deal
      show: [galleon, gold-mine, teacups, circus, rockets]
    - say: Visit all five, and be the first back at the Entrance, to win.
      rule: win
      show: [Visited, entrance]
    - say: Trains link three stations. Catch the Monorail at one, and it takes you to one of your Attractions.
      rule: catch-monorail
      show: [main-street-station, frontierland-station, toontown-station, monorail]
    - say: Stop on Mickey or Donald for an Autograph, which can cancel an Event card.
      rule: meet-character
      show: [characters.mickey, characters.donald]
    - say: On your turn you roll, move, and do what your space says. Let's see who starts!
      rule: turn-steps
  # The walkthrough follows the first seat, so that seat has to win the opening roll.
  chance:
    deal: [galleon, gold-mine, teacups, circus, rockets]
    first: [3, 5, 5, 5, 5]
    white: [5]
  say:
    first: [Everybody rolls once.]
    white: [A turn starts with a roll.]
    walk: ["Tap a space. Your Galleon is one step too far, but Mickey and Donald are in reach."]
    booth: [A character moves on once he has signed.]
  outro: That was a whole turn. Now the player on your left rolls.
