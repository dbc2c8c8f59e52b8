format: 1
picture: icons/giant.svg
about: Climb the Beanstalk together, slip past the Giant, and bring Food and the Golden Harp home to Happy Valley.
notice: >-
  These pages are unofficial. Mickey and the Beanstalk and its characters belong to their owners, who neither made
  nor endorse them.

seats:
  - {label: Mickey, short: Mi, colour: "#c62828", icon: pawn-buttons}
  - {label: Minnie, short: Mn, colour: "#8e24aa", icon: pawn-bow}
  - {label: Donald, short: D, colour: "#1565c0", icon: pawn-cap}
  - {label: Goofy, short: G, colour: "#b45309", icon: pawn-hat}

# How each name in the model looks. A space with no entry of its own takes that of its kind.
things:
  bread: {label: Bread, icon: bread}
  cheese: {label: Cheese, icon: cheese}
  apple: {label: Apple, icon: apple}
  pie: {label: Pie, icon: pie}
  carrot: {label: Carrot, icon: carrot}
  pizza: {label: Pizza, icon: pizza}
  food: {label: Food}
  harp: {label: Harp, icon: harp, text: Get her out of the Lock Box and carry her home., rule: deliver-harp}
  key: {label: Key, icon: key, text: It opens the Lock Box once., rule: unlock}
  courage: {label: Courage, icon: courage, text: Spend it to stop the Giant from locking something up., rule: spend-courage}
  wild: {label: Wild, icon: wild, text: Any Food can go here., rule: wild-spot}
  giant: {label: the Giant, icon: giant}
  square: {label: square Food, icon: plate-square}
  round: {label: round Food, icon: plate-round}
  triangle: {label: triangle Food, icon: plate-triangle}
  round-1: {label: top round Food, icon: plate-round}
  round-2: {label: lower round Food, icon: plate-round}
  square-1: {label: right square Food, icon: plate-square}
  square-2: {label: left square Food, icon: plate-square}
  triangle-1: {label: right triangle Food, icon: plate-triangle}
  triangle-2: {label: left triangle Food, icon: plate-triangle}
  lock-box: {label: the Lock Box, icon: lock-box}
  key-space: {label: the Key space, icon: key}
  turkey: {label: the turkey, icon: turkey, size: [1.4, 1.4]}
  left-drawbridge: {label: the left drawbridge, icon: drawbridge}
  right-drawbridge: {label: the right drawbridge, icon: drawbridge}
  leaf: {label: the leaf, icon: leaf, colour: "#c5e8a5"}
  valley: {label: Happy Valley, icon: valley, colour: "#d9efb4", size: [3, 1]}
  red: {label: red, short: R, colour: "#d32f2f"}
  green: {label: green, short: G, colour: "#2e7d32"}
  blue: {label: blue, short: B, colour: "#1976d2"}
  yellow: {label: yellow, short: Y, colour: "#f9c80e"}
  giant-wedge: {label: "Giant to {colour}, move {steps}", icon: giant, short: "{colour}{steps}", colour: "{colour}"}
  sneak: {label: "Sneak, move {steps}", icon: sneak, colour: "#d9ccf5"}
  plate: {label: "a plate of {plate}", icon: "{plate}", colour: "#eceff1"}
  house-1: {label: House 1}
  house-2: {label: House 2}
  house-3: {label: House 3}
  house-4: {label: House 4}

options:
  courage:
    label: Courage
    values: {"false": "Without, as in your first game", "true": With Courage tokens}

board:
  post: edge
  scenery:
    - {shape: ellipse, x: 0, y: 316, width: 400, height: 76, colour: "#9ad26f"}
    - {shape: ellipse, x: 0, y: 0, width: 310, height: 310, colour: "#e9c893"}
  links: {climb: "#43a047", slide: "#43a047", blocked: "#dcb97e"}
  lines: {climb: ladder, slide: thick, blocked: dotted}
  undrawn: [blocked]
  pieces:
    - {field: "*.at"}
    - {field: giant, facing: true}

zones:
  - title: Lock Box
    group: Lock Box
    fields: [{path: box, slots: lock-box-spots}]
  - each: "*.mat"
    title: "{each}'s mat"
    group: Mats
    fields: [{path: "{each}.mat", slots: mat-spots}, {path: "{each}.courage", look: courage, hide-empty: true}]
  - each: courage.*
    title: "{each}"
    group: Happy Valley
    component: houses
    fields: [{path: "spots.{each}-*"}, {path: "courage.{each}", look: courage, hide-empty: true}]
  - title: Castle
    group: Happy Valley
    fields: [{path: harp_home, look: harp}]
  - title: Food and Keys
    group: Piles
    component: food
    fields: [{path: piles.*, pile: true}, {path: keys, look: key, pile: true}]

phases:
  set_up: Set up
  start_turn: Start the turn
  spin: Spin
  plate: Lock up for the plate
  giant_moves: The Giant moves
  giant_looks: The Giant looks
  move: Move
  take: Take a token
  open_lock_box: Open the Lock Box
  arrive_home: Arrive home
  drop_off: Drop off a Food
  check_win: Have we won?
  end_turn: End the turn

prompts:
  spin: {text: "{who}, spin!", button: Spin, spinner: true}
  lock: {text: The Giant turns over a token to lock up.}
  flip: {text: Turn over your token.}
  giant-edge: {text: "Two {colour} edges are equally near. Which space does the Giant come to face?"}
  move: {text: "{actor}, move up to {steps|space|spaces}."}
  slide: {text: "{actor}, slide down?"}
  step-back: {text: "{actor}, step off this space and back on?"}
  take: {text: "{actor}, take a token?"}
  another-pile: {text: That pile is empty. Pick another., tap: piles}
  let-giant-lock: {text: Let the Giant lock something up?}
  unlock: {text: "{actor}, use your Key? Pick what to take out.", tap: box, answers: {none: Keep my Key}}
  drop: {text: "{actor}, which Food comes off first?", tap: "{actor}.mat"}
  place: {text: "{actor}, where does the {food} go?", tap: spots, label: "{house}: {asks}"}
  unstrand: {text: Which Wild spot gives up its Food?, tap: spots, label: "{house}: Wild"}
  give: {text: "{actor}, hand something to a friend?", label: "{item} to {friend}", answers: {none: Keep everything}}
  courage:
    text: "The Giant is about to lock up the {item}. Who spends Courage?"
    label: "{answer} spends Courage"
    answers: {none: Nobody}
    tap: "{actor}.courage"

# What is said when a rule applies. A rule that is left out applies in silence.
events:
  youngest-first: "{who} is the youngest, and goes first."
  spin-plate: A plate! The Giant wants {shape}.
  lock-up: "The Giant locks up the {food}. The Lock Box has {free|free spot|free spots}."
  spin-again: After a plate, you spin again.
  spin-giant: The Giant goes to a {colour} edge of the table. Stomp, stomp!
  spin-sneak: Sneak! The Giant stays still and notices nothing.
  giant-sees: The Giant sees {seen}!
  giant-locks-harp: He takes the Harp from {who} and locks her up.
  giant-locks-food: He reaches for the pile of {shape}.
  lucky-escape: There is nothing here for him to take. Phew!
  move-up-to: "{who} moves {steps|space|spaces}, to {to}."
  stay-put: "{who} stays put."
  sneak-stop: "{who} tiptoes right under the Giant's nose."
  slide-down: Whee! {who} slides down to Happy Valley.
  take-food: "{who} turns over a Food, and it is the {food}."
  take-key: "{who} takes a Key."
  three-items: "{who}'s mat is full, so there is no room for more."
  one-key: "{who} already has a Key."
  unlock: "{who} uses the Key and takes out the {item}."
  key-needed: "{who} has no Key, so the Lock Box stays shut."
  matching-spot: The {food} goes on its spot at {house}.
  wild-spot: The {food} goes on the Wild spot at {house}.
  no-spot: No house has room for the {food}, so it goes back to its pile.
  feed-house: "{house} is fed!"
  deliver-harp: "{who} brings the Harp home!"
  earn-courage: "{who} earns Courage."
  spend-courage: "{who} spends Courage, and stops the Giant!"

# What is said when an open question comes up, by the reading in force.
rulings:
  same-colour:
    other-edge: He is at one already, so he goes to the next.
    looks-again: He is at one already, so he stays and looks again.
    sees-nobody: He is at one already, so he stays and sees nobody.
  lock-empty-pile:
    nothing: That pile is empty, so he locks up nothing.
    lose: That pile is empty, and that loses the game.
  take-empty-pile: {nothing: "That pile is empty, so there is nothing to take."}
  stranded-food:
    fixed: A house needs a Food that has all been placed elsewhere, so this game cannot be won.
    lost: A house needs a Food that has all been placed elsewhere, and that loses the game.
  harp-alone: {needs-food: "With no Food to drop off, the Harp stays on the mat."}

refusals:
  three-items: There is no room on that mat.
  move-up-to: That is {away|space|spaces} away, and you can move only {steps}.
  not-before-giant: The Giant is looking right at that space! You can stop there only if you spin the footprints, called Sneak.
  turkey-blocks: The turkey is in the way. You can neither cross it nor stop on it.
  way-home: To get home, stop on the leaf, and you will slide down.
  matching-spot: That spot asks for {asks}, and you are placing the {food}.
  wild-spot: The {food} has a spot of its own, which comes first.
  courage-upstairs: "{answer} is in Happy Valley, too far away to spend Courage."

endings:
  win: Every house is fed, and the Harp and all of you are home. You all win!
  loss: The Giant wins this time.

walkthrough:
  intro:
    - say: Happy Valley is hungry! You start down here, and you all play as one team.
      rule: one-team
      show: [valley, seat-1.at, seat-2.at]
    - say: Up the Beanstalk, the Giant's table is full of Food.
      rule: take-food
      show: [square-1, square-2, round-1, round-2, triangle-1, triangle-2]
    - say: To win, feed all four houses, bring the Harp home, and come home yourselves.
      rule: win
      show: [Happy Valley]
    - say: The Giant keeps the Harp in his Lock Box. If all eight spots fill up, he wins.
      rule: lose
      show: [Lock Box, lock-box, giant]
    - say: A turn has three steps. Spin, move, take. Let's try one!
      rule: turn-steps
  chance:
    spin: [plate-round, giant-yellow]
  say:
    spin: [Every turn starts with a spin., ""]
    move: [Tap a space. Try the one in front of the Giant too!]
  outro: That was a whole turn. Now the next player spins.
