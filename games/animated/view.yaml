format: 1
picture: icons/palette.svg
about: Run a studio together. Each of you paints a film, fends off the Villains, and races to finish by the Deadline.
notice: >-
  These pages are unofficial. Disney Animated and its characters belong to their owners, who neither made nor endorse
  them.

faces:
  characters: &cel {cost: paint}
  prince: *cel
  villain-costs: {cost: villain-costs}

things:
  animation:
    label: Animation
    icon: pencil
    text: Draw one card at value 1 or 2, two at 3 or 4, and three at 5.
    rule: animation-action
  background:
    label: Background
    icon: landscape
    text: Lay tiles on your board. Together they may cover as many squares as the value.
    rule: background-action
  paint:
    label: Ink & Paint
    icon: palette
    text: Buy Paint from the market. The value is what you have to spend.
    rule: paint-action
  sound:
    label: Sound
    icon: speaker
    text: Use your own film's wooden tokens. Your film says how.
    rule: sound-action
  magic:
    label: Magic
    icon: sparkle
    text: Spend a Magic token to take any other action, at this tile's value.
    rule: magic-action
  picked: {label: Picked, short: Picked}
  used: {label: Used this turn, short: Used}

  heart:
    label: Heart
    icon: heart
    text: &card Spend it on a power, a Calamity or a Villain that shows it. Three alike count as any one card.
  focus: {label: Focus, icon: focus, text: *card}
  inspiration: {label: Inspiration, icon: inspiration, text: *card}
  grit: {label: Grit, icon: grit, text: *card}
  teamwork: {label: Teamwork, icon: teamwork, text: *card}
  fee: {label: "{card} or Magic"}

  red: {label: red, icon: paint-red}
  blue: {label: blue, icon: paint-blue}
  green: {label: green, icon: paint-green}
  yellow: {label: yellow, icon: paint-yellow}
  purple: {label: purple, icon: paint-purple}
  black: {label: black, icon: paint-black}
  white: {label: white, icon: paint-white}
  wild: {label: wild, icon: paint-wild, text: It counts as any colour., rule: wild-paint}
  paint-row: {label: "Costs {cost}"}

  magic-token:
    label: Magic tokens
    icon: magic-token
    text: One pays for the Magic action, or for any Character's power.
    rule: magic-action
  dwarf: {label: a Dwarf, icon: pickaxe}
  dwarfs:
    label: Dwarfs
    icon: pickaxe
    text: Return them as you begin an action. Each adds one to its value.
    rule: dwarfs-raise
  krunchie: {label: a Krunchie, icon: bone}
  krunchies:
    label: Krunchies
    icon: bone
    text: Return one in place of a wild Paint or a Magic token.
    rule: spend-krunchie
  spare_music: {label: Music tokens, icon: note}
  music:
    label: Music
    icon: note
    text: Return it after this tile's action, and no tile slides.
    rule: music-holds
  genie:
    label: the Genie
    icon: lamp
    text: Pick the tile beneath him, and you may return him after your action for a wish.
    rule: genie-wish
  cat:
    label: the Cheshire Cat
    icon: grin
    text: Pick the tile beneath it, and you may return it so that somebody else copies your action.
    rule: cat-copy
  deadline:
    label: The Deadline
    icon: hourglass
    text: It moves up every round. At the end of the track, everybody has one last turn.
    rule: last-turns
  deck: {label: Animation deck, icon: card-back}
  discards: {label: Discards, icon: card-back}
  calamity_deck: {label: Calamity deck, icon: storm}
  calamity_discards: {label: Calamity discards, icon: storm}

  snow-white-film:
    label: Snow White
    icon: apple
    text: "Its Sound: hand out as many Dwarfs as the value."
    rule: snow-white-sound
  fantasia:
    label: Fantasia
    icon: wand
    text: "Its Sound: put Music on as many Action tiles as the value."
    rule: fantasia-sound
  alice-film:
    label: Alice in Wonderland
    icon: teacup
    text: "Its Sound: draw two cards, and put the Cheshire Cat over the value's space."
    rule: alice-sound
  dalmatians:
    label: 101 Dalmatians
    icon: paw
    text: "Its Sound: take as many black, white or wild Paint as the value, and hand out a Krunchie with each."
    rule: dalmatians-sound
  aladdin-film:
    label: Aladdin
    icon: palace
    text: "Its Sound: give anybody a Magic token, and put the Genie over the value's space."
    rule: aladdin-sound

  queen:
    label: The Queen
    icon: mirror
    colour: &villain "#7e57c2"
    text: |-
      Strikes: lose 2 cards at random. If alike, Deadline +1.
      To place: every Dwarf is held.
    rule: queen-effect
  chernabog:
    label: Chernabog
    icon: peak
    colour: *villain
    text: |-
      Strikes: lose 3 Music or deck cards. If 2 cards are alike, Deadline +1.
      To place: Music on every tile.
    rule: chernabog-effect
  queen-of-hearts:
    label: the Queen of Hearts
    icon: crown
    colour: *villain
    text: |-
      Strikes: turn a deck card. If a Heart, Deadline +1.
      To place: 10 cards in your hand.
    rule: hearts-effect
  cruella:
    label: Cruella
    icon: coat
    colour: *villain
    text: |-
      Strikes: the team loses a Krunchie or 2 Paint.
      To place: a Krunchie each.
    rule: cruella-effect
  jafar:
    label: Jafar
    icon: snake
    colour: *villain
    text: |-
      Strikes: somebody loses a Magic token.
      To place: the Genie over space 5.
    rule: jafar-effect

  # A Character's colour is that of their section, and their tiles share it.
  prince:
    label: the Prince
    short: Pr
    colour: &left "#7fc0f7"
    backdrop: scene-forest
    text: "[{card}] or [magic-token]: Remove a Calamity."
    rule: prince
  snow-white:
    label: Snow White
    short: SW
    colour: &middle "#ffb259"
    backdrop: scene-forest
    text: "[{card}] or [magic-token]: You and a friend each get a Dwarf."
    rule: snow-white
  forest-friends:
    label: the Forest Friends
    short: FF
    colour: &right "#7fcf78"
    backdrop: scene-forest
    text: "[{card}] or [magic-token]: Anybody takes an action at value 1."
    rule: forest-friends
  broom-1:
    label: Magic Broom 1
    short: B1
    colour: *left
    backdrop: scene-night
    text: "[{card}] or [magic-token]: All may spend a Magic to draw 2."
    rule: broom-1
  mickey:
    label: Sorcerer Mickey
    short: Mi
    colour: *middle
    backdrop: scene-night
    text: "[{card}] or [magic-token]: All may trade a card for a Magic."
    rule: mickey
  broom-2:
    label: Magic Broom 2
    short: B2
    colour: *right
    backdrop: scene-night
    text: "[{card}] or [magic-token]: The Magic tile gets Music, and swaps to 5."
    rule: broom-2
  march-hare:
    label: the March Hare
    short: Hr
    colour: *left
    backdrop: scene-garden
    text: "[{card}] or [magic-token]: Pay to use another placed Character."
    rule: march-hare
  alice:
    label: Alice
    short: Al
    colour: *middle
    backdrop: scene-garden
    text: "[{card}] or [magic-token]: Draw 3 cards."
    rule: alice
  mad-hatter:
    label: the Mad Hatter
    short: Ht
    colour: *right
    backdrop: scene-garden
    text: "[{card}] or [magic-token]: All may trade their hand for a new one."
    rule: mad-hatter
  roger:
    label: Roger
    short: Ro
    colour: *left
    backdrop: scene-town
    text: "[{card}] or [magic-token]: Anybody gets a Krunchie."
    rule: roger
  pongo:
    label: Pongo and Perdita
    short: PP
    colour: *middle
    backdrop: scene-town
    text: "[{card}] or [magic-token]: See a card per black or white in the market. Keep 1."
    rule: pongo
  anita:
    label: Anita
    short: An
    colour: *right
    backdrop: scene-town
    text: "[{card}] or [magic-token]: You and a friend each get a card or a 1-cost Paint."
    rule: anita
  abu:
    label: Abu and Carpet
    short: Ab
    colour: *left
    backdrop: scene-desert
    text: "[{card}] or [magic-token]: Swap two Action tiles."
    rule: abu
  aladdin:
    label: Aladdin
    short: Al
    colour: *middle
    backdrop: scene-desert
    text: "[{card}] or [magic-token]: Anybody takes a card from the discards."
    rule: aladdin
  jasmine:
    label: Jasmine
    short: Ja
    colour: *right
    backdrop: scene-desert
    text: "[{card}] or [magic-token]: You and a friend each draw 2, then discard 1."
    rule: jasmine
  size: {label: squares, icon: square}
  tile:
    label: "a {size}-square tile for {character}"
    short: "{size}"
    colour: "{character}"
    shows: size
    span: size
    rule: tile-budget
  symbol-tile:
    label: "a {size}-square {symbol} tile for {character}"
    short: "{size}"
    colour: "{character}"
    shows: [size, symbol]
    span: size
    text: Cover its symbol, and any player you name gets that bonus.
    rule: background-action

  prince-power: {label: a Calamity goes}
  snow-white-power: {label: you and a friend each get a Dwarf}
  forest-friends-power: {label: any one player takes an action at value 1}
  broom-1-power: {label: everybody may spend a Magic token to draw two cards}
  mickey-power: {label: everybody may trade a card for a Magic token}
  broom-2-power: {label: the Magic tile gets Music and jumps to 5}
  march-hare-power: {label: you may pay to use any other placed Character}
  alice-power: {label: you draw three cards}
  mad-hatter-power: {label: everybody may trade their hand for a new one}
  roger-power: {label: any one player gets a Krunchie}
  pongo-power: {label: you see a card for each black or white Paint in the market and keep one}
  anita-power: {label: you and a friend each get a card or a Paint that costs 1}
  abu-power: {label: two Action tiles trade places}
  aladdin-power: {label: any one player takes a card from the discards}
  jasmine-power: {label: you and a friend each draw two cards and discard one}

  paid-calamity:
    label: "the {need} Calamity"
    icon: "{need}"
    colour: &calamity "#78909c"
    text: Spend one to remove it.
    rule: paid-calamity
  value-calamity:
    label: "the value {value} Calamity"
    short: "{value}"
    colour: *calamity
    text: Act with the tile at {value} to remove it.
    rule: value-calamity
  calamity-cannot-remove:
    label: the Cannot Remove Calamity
    icon: padlock
    colour: *calamity
    text: It stays until the Villain strikes.
    rule: cannot-remove

  # The diagrams' titles.
  action-track: {label: The Action track}
  paint-market: {label: The Paint market}
  set-up: {label: Setting up}
  round: {label: A round}
  turn: {label: "A turn: pick, act, slide"}
  helpers: {label: The Genie and the Cat}
  action: {label: Starting an action}
  animation-action: {label: Animation}
  background-action: {label: Background}
  paint-action: {label: Ink & Paint}
  sound-action: {label: Sound}
  step-four: {label: Step four}
  powers: {label: Using a power}
  snow-white-powers: {label: Snow White's powers}
  fantasia-powers: {label: Fantasia's powers}
  alice-powers: {label: Alice's powers}
  dalmatians-powers: {label: The Dalmatians' powers}
  aladdin-powers: {label: Aladdin's powers}
  villain-phase: {label: The Villain Phase}
  effects: {label: A Villain's effect}

options:
  difficulty:
    label: Difficulty
    values: {novice: Novice, standard: Standard, expert: Expert}
  films:
    label: Films
    values: {dealt: Deal them at random, picked: Let us pick}

zones:
  - title: Action track
    widget: row
    compact: true
    fields:
      - {path: track, slots: 5}
      - {path: picked, badge: true}
      - {path: music, badge: true}
      - {path: genie, badge: true}
      - {path: cat, badge: true}
  - title: Deadline
    widget: track
    fields: [{path: deadline}]
  - title: Decks
    widget: hand
    fields:
      - {path: deck, pile: true}
      - {path: discards, pile: true}
      - {path: calamity_deck, pile: true}
      - {path: calamity_discards, pile: true}
  - title: Paint market
    component: paint-rows
    widget: grid
    prices: paint-rows
    upwards: true
    fields: [{path: "market.*"}]
  - title: Villains, top first
    group: Trouble
    widget: row
    fields: [{path: villains}]
  - title: Calamities
    group: Trouble
    component: calamities
    widget: hand
    fields: [{path: calamities, stack: true}]
  - title: Supplies
    fields:
      - {path: magic, look: magic-token}
      - {path: dwarfs, hide-empty: true}
      - {path: krunchies, hide-empty: true}
      - {path: spare_music, hide-empty: true}
  - each: "*.film"
    title: "{each}'s film"
    group: Films so far
    component: [backgrounds, characters]
    widget: board
    fields:
      - {path: "{each}.film"}
      - {path: "{each}.villain", hide-empty: true}
      - {path: "{each}.tiles", places: missing, under: character}
      - {path: "{each}.cels", pale: true}
      - {path: "{each}.characters"}
      - {path: used, badge: true}
  - each: "*.hand"
    title: "{each}'s hand"
    group: Hands
    widget: hand
    compact: true
    fields: [{path: "{each}.hand", stack: true}]
  - each: "*.paint"
    title: "{each}'s tokens"
    group: Tokens
    fields:
      - {path: "{each}.paint", stack: true, hide-empty: true}
      - {path: "{each}.magic", look: magic-token}
      - {path: "{each}.dwarfs", counts: dwarf, hide-empty: true}
      - {path: "{each}.krunchies", counts: krunchie, hide-empty: true}

phases:
  take_film: Take a film
  lay_paint: Lay a Paint
  lay_actions: Lay an Action tile
  deal: Deal a card
  open_studio: Who goes first?
  start_round: Start the round
  take_turn: Take a turn
  pass_turn: Who is next?
  pick_tile: Pick a tile
  perform: Perform it
  give_up: Give it up for Magic
  slide: Slide the tiles
  call_helpers: Return the Genie or the Cat?
  genie: The Genie goes back
  wish: Make a wish
  cat: The Cat goes back
  act: Start an action
  magic: Magic
  animation: Animation
  draw_cards: Draw a card
  background: Lay a tile
  cover_symbol: Cover a symbol
  ink_and_paint: Take a Paint
  sound: Sound
  fetch_krunchies: Take Paint, give a Krunchie
  place_genie: Place the Genie
  place_cat: Place the Cat
  play_music: Place Music
  send_dwarfs: Give a Dwarf
  step_four: What next?
  place_character: Place a Character
  use_character: Pay for a power
  remove_calamity: Remove a Calamity
  place_villain: Place the Villain
  discard_tokens: Discard a token
  end_turn: End the turn
  use_power: Use a power
  snow_white_power: Snow White's cast
  fantasia_power: Fantasia's cast
  alice_power: Alice's cast
  dalmatians_power: The Dalmatians' cast
  aladdin_power: Aladdin's cast
  card_or_paint: A card or a Paint?
  discard_one_each: Discard one each
  new_hands: A new hand?
  magic_for_cards: Magic for cards?
  move_deadline: Move the Deadline
  check_hands: Discard to seven
  next_calamity: Any Calamity left?
  suffer: The top Villain acts
  cruella: Cruella
  queen: The Queen
  queen_of_hearts: The Queen of Hearts
  next_villain: The next Villain
  reveal_calamities: Reveal a Calamity

prompts:
  deal-film: {text: Deal a film.}
  lay-paint: {text: Draw a Paint for the market.}
  lay-action: {text: Draw an Action tile for the track.}
  deal: {text: Deal a card.}
  card: {text: Turn over an Animation card.}
  calamity: {text: Turn over a Calamity.}
  lose-card: {text: The Queen takes a card at random.}
  film: {text: "{actor}, which film will you make?", tap: []}

  pick:
    text: "{actor}, pick an Action tile."
    tap: track
    see: [calamities, "{actor}.tiles"]
    label: "{answer} {value}"
    answers: {give-up: Give up an action for Magic}
  give-up: {text: "{actor}, which tile's action do you give up?", tap: track, label: "{answer} {value}"}
  dwarfs:
    text: "{actor}, return Dwarfs to raise your {action} {value}?"
    label: "Return {answer}, for {raised}"
    answers: {"0": Keep my Dwarfs}
  match: {text: "{actor}, which Calamity goes?", tap: calamities}
  magic: {text: "{actor}, which action does your Magic become, at value {value}?", tap: track}
  lay:
    text: "{actor}, lay a tile. You have {left|square|squares} to spend."
    tap: "{actor}.tiles"
    answers: {none: Stop here}
  magic-to: {text: "{actor}, who gets a Magic token?"}
  bonus: {text: "A symbol! {actor}, who gets a free {action} {value}?"}
  take-paint:
    text: "{actor}, take Paint. You have {left} to spend."
    tap: market
    see: ["{actor}.cels", "{actor}.paint"]
    label: "{colour} for {cost}"
    answers: {none: Stop here}
  return-paint: {text: "{actor}, which gap does your {colour} Paint go back to?", tap: market, label: "Column {column}"}

  take-spots:
    text: "{actor}, take black, white or wild Paint. You may take {left} more."
    tap: market
    label: "{colour}, from the row at {cost}"
    answers: {none: Stop here}
  krunchie-to: {text: "{actor}, who gets a Krunchie?", answers: {none: Nobody}}
  dwarf-to: {text: "{actor}, who gets a Dwarf? You have {left} to give.", answers: {none: Stop here}}
  take-from: {text: "The supply is empty. {actor}, who passes {token} to {to}?", answers: {none: Nobody}}
  music:
    text: "{actor}, which tile gets Music? You may place {left} more."
    tap: track
    label: "{answer} {value}"
    answers: {none: Stop here}
  helper-space: {text: "{actor}, over which space does {token} go?"}
  helper: {text: "{actor}, return a token for its bonus?", answers: {none: Not now}}
  genie-instead: {text: "{actor}, return the Genie, and take a wish in place of your action?"}
  wish: {text: "{actor}, make a wish!", label: "{answer} {value}", tap: track}
  copier: {text: "{actor}, who gets to copy {action} {value}?", answers: {none: Nobody}}
  hold: {text: "{actor}, return the Music, so that {tile} stays where it is?"}
  hold-track: {text: "{actor}, return this action's Music, so that no tile slides?"}

  step-four:
    text: "{actor}, anything else this turn?"
    tap: ["{actor}.cels", "{actor}.characters", calamities, villains]
    see: ["{actor}.cels", "{actor}.characters", "{actor}.hand", "{actor}.paint"]
    label: "{verb} {answer} for {cost}"
    answers:
      end-turn: End my turn
      discard: Throw tokens away
      borrow: Borrow from a friend
      calamity-1: Remove the value 1 Calamity
      calamity-2: Remove the value 2 Calamity
      calamity-3: Remove the value 3 Calamity
      calamity-4: Remove the value 4 Calamity
      calamity-5: Remove the value 5 Calamity
      calamity-cannot-remove: The Cannot Remove Calamity
  pay:
    text: "{actor}, how do you pay for {what}?"
    tap: ["{actor}.hand", "{actor}.paint", "{actor}.magic", "{actor}.krunchies"]
    button: "Pay {answer}"
  payer: {text: Who pays for this Calamity?}
  borrow: {text: "What is handed over?", label: "{thing} from {who}"}
  free-use: {text: "{actor}, use {character} now, for free? Then {power}."}
  discard:
    text: "{actor}, which token do you throw away?"
    tap: ["{actor}.paint", "{actor}.magic", "{actor}.dwarfs", "{actor}.krunchies"]
    answers: {none: End my turn}

  partner: {text: "With {character}, {power}. {actor}, whom do you pick?"}
  anita:
    text: "{actor}, a card from the deck or a Paint for {who}?"
    tap: market
    places: {card: deck}
    label: "{colour} Paint"
    answers: {card: A card}
  keep: {text: "{actor}, which card do you keep?", tap: []}
  swap: {text: "{actor}, which two tiles trade places?", label: "{answer} ({values})", tap: track}
  retrieve: {text: "{actor}, which card do you take from the discards?", tap: []}
  discard-card: {text: "{actor}, discard a card.", tap: "{actor}.hand"}
  new-hand: {text: "{actor}, trade your whole hand for a new one?"}
  hare:
    text: "{actor}, whom does the March Hare copy?"
    tap: "*.characters"
    label: "{answer} for {cost}"
    answers: {none: Nobody}
  buy-cards: {text: "{actor}, spend a Magic token to draw two cards?"}
  sell-card: {text: "{actor}, trade a card for a Magic token?", tap: "{actor}.hand", answers: {none: Keep my cards}}
  small-action: {text: "{actor}, take any action at value 1.", answers: {none: No thanks}, tap: track}
  prince: {text: "{actor}, which Calamity does the Prince remove?", tap: calamities}

  hand-limit: {text: "{actor}, you hold {cards} cards, and can keep seven. Discard one.", tap: "{actor}.hand"}
  chernabog:
    text: Chernabog takes three things. How many are Music tokens? The rest are cards off the deck.
    answers: {"0": No Music, "1": 1 Music, "2": 2 Music, "3": 3 Music}
  chernabog-cards: {text: How many cards does Chernabog take as well?}
  lose-music: {text: Which tiles lose their Music?, tap: track}
  cruella: {text: Cruella wants one Krunchie or two Paint. What do you give her?, label: "{thing} from {who}"}
  cruella-again: {text: Cruella wants one more Paint., label: "{thing} from {who}"}
  jafar:
    text: Jafar wants a Magic token. Who pays?
    label: "{thing} from {who}"
    answers: {none: Move the Deadline}
  queen:
    text: The Queen takes two cards at random. Whose?
    answers:
      seat-1,seat-1: Both from Player 1
      seat-2,seat-2: Both from Player 2
      seat-3,seat-3: Both from Player 3
      seat-4,seat-4: Both from Player 4
  queen-one: {text: The Queen takes a card at random. Whose?}

# What is said when a rule applies. A rule that is left out applies in silence.
events:
  pick-film: "{who} is making {film}."
  first-player: "{who} has the oldest film, and goes first."
  calamity-kinds: "New trouble: {calamity}."
  pick-tile: "{who} picks {tile}, at value {value}."
  give-up: "{who} gives up the action, for a Magic token."
  slide: "{tile} goes to space 1."
  into-hand: "{who} draws {card}."
  reshuffle: The discards make a new deck.
  nothing-to-draw: There are not enough cards for {who} to draw.
  background-action: "{who} lays {tile}."
  magic-symbol: A Magic symbol! {who} gets a token.
  action-symbol: "{who} gets a free {action} {value}."
  paint-action: "{who} takes {colour} Paint."
  magic-action: "{who}'s Magic becomes {action} {value}."
  give-tokens: "{who} gets {token}."
  dalmatians-sound: "{who} fetches {colour} Paint."
  aladdin-sound: "{who} gets a Magic token, and the Genie is over space {space}."
  genie-wish: "{who} returns the Genie."
  three-wishes: "{who} wishes for {action} {value}."
  alice-sound: The Cheshire Cat is over space {space}.
  cat-copy: The Cat vanishes, and {who} copies {action} {value}.
  fantasia-sound: "{who} puts Music on {tile}."
  music-holds: The Music holds {tile} in place, and nothing slides.
  dwarfs-raise: "{who} returns {count|Dwarf|Dwarfs}, for a value of {value}."
  three-for-one: Three cards alike count as one of any type.
  discard-tokens: "{who} throws away {token}."
  place-character: "{who} spends {paid}, and places {character}!"
  free-use: "{who} uses {character} for free."
  power-fee: "{who} spends {paid} to use {character}."
  pongo: Pongo and Perdita turn up {cards}.
  abu: "{tiles} trade places."
  broom-2: The Magic tile has Music, and is at 5.
  paid-calamity: "{who} spends {paid}."
  value-calamity: A value of {value} is just what was needed!
  calamity-discards: "{calamity} is discarded."
  deadline-moves: The Villains' turn! The Deadline moves to {space}.
  hand-limit: "{who} discards {card}."
  top-villain: "{villain} strikes, for {count|Calamity|Calamities}."
  no-calamities: No Calamity is left, so the Villain does nothing.
  effect-fails: Nobody pays, so the Deadline moves up one.
  next-villain: "{villain} is next."
  chernabog-effect: "Chernabog takes {music|Music token|Music tokens}, and turns up {cards}."
  chernabog-match: A match! The Deadline moves up one.
  cruella-effect: Cruella takes {thing} from {who}.
  jafar-effect: Jafar takes {thing} from {who}.
  queen-effect: The Queen takes {card} from {who}.
  queen-match: A match! The Deadline moves up one.
  hearts-effect: The Queen of Hearts turns up {card}.
  hearts-match: A Heart! The Deadline moves up one.
  last-turns: The Deadline is here. Everybody has one last turn!
  flip-board: All three Characters are in. {who} needs only the Villain now.
  place-villain: "{who} spends {paid}, and places {villain}."
  film-done: That's a wrap! {film} is done.

# What is said when an open question comes up, by the reading in force.
rulings:
  magic-runs-out:
    nothing: "The supply has no Magic token, so none is gained."
    substitute: "The supply has no Magic token, so something else stands for one."
  supply-short: {give-what-there-is: The supply has none left to hand out.}
  past-the-end: {stays: "It is on its last space already, and stays there."}

refusals:
  pick-film: Somebody else is making {answer}.
  magic-action: The Magic action costs a Magic token, and you have none.
  flip-board: Your Action board is flipped, so your Sound is gone.
  past-five: That would make {raised}, and Animation stops at 5.
  tile-budget: That tile covers {size|square|squares}, and you have {left} to spend.
  paint-action: That Paint costs {cost}, and you have {left} to spend.
  paint-returns: Paint goes back to the lowest row that has a gap.
  dalmatians-sound: That is {colour}, in the row at {cost}. Your Sound has {left} to spend, on black, white or wild.
  one-music: "{answer} has Music already."
  there-when-picked: "{answer} works once, and only if it was over your tile as you picked it."
  section-first: The section for {answer} needs {tiles|more tile|more tiles} first.
  place-character: "{answer} takes {cost} Paint, and you have {paint}."
  once-a-turn: You have used {answer} on this turn already.
  power-fee: Using {answer} costs {cost}, and you have neither.
  march-hare: The March Hare can copy only your own Characters.
  snow-white: Snow White's second Dwarf goes to somebody else.
  cannot-remove: Nothing removes this one. It goes after the Villain has struck.
  value-calamity: This one goes when somebody plays the tile at {cost}.
  paid-calamity: It takes {cost} to remove, and you have nothing that counts as that.
  villain-last: Your Villain comes last, and you have {cels|Character|Characters} still to place.
  place-villain: "{answer} costs {cost}, and you cannot pay all of that yet."
  chernabog-condition: Chernabog needs Music on all five tiles, and it is on {music}.
  cruella-condition: Cruella needs everybody to hold a Krunchie, and there is none for {without}.
  jafar-condition: Jafar needs the Genie over space 5, and he is over {genie}.
  queen-condition: The Queen needs every Dwarf handed out, and the supply still has {dwarfs}.
  hearts-condition: The Queen of Hearts needs ten cards in your hand, and you hold {cards}.
  chernabog-effect: The tiles carry only {music|Music token|Music tokens}.
  cruella-effect: Cruella wants two Paint, and that is the team's only one.

endings:
  win: Every film is finished in time. You all win!
  loss: Time is up, and a film is unfinished. The Villains win this time.

walkthrough:
  intro:
    - say: Welcome to the studio! Each of you makes a film, and you win or lose together.
      rule: one-team
      show: [Films so far]
    - say: To finish a film, lay its nine tiles, place its three Characters, and then its Villain.
      rule: villain-last
      show: [seat-1.tiles, seat-1.cels]
    - say: A Character costs two Paint from the market, and gives you a power.
      rule: place-character
      show: [Paint market]
    - say: After each round the Deadline moves up. At 13, everybody has one last turn.
      rule: last-turns
      show: [Deadline]
    - say: The Villain also strikes once for each Calamity that you leave. Spend what one shows to remove it.
      rule: calamity-effects
      show: [Trouble]
    - say: On your turn, pick an Action tile. The further right it lies, the stronger it is. Let's try!
      rule: pick-tile
      show: [Action track]
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-inspiration]
    card: [inspiration, teamwork, heart]
  say:
    pick: [Animation draws cards. Background lays tiles. Ink & Paint takes Paint. Try Animation!]
    lay: [A tile's number is the squares that it covers. A symbol gives a bonus.]
    take-paint: [The Prince will need red and blue.]
    dwarf-to: [Each film has its own Sound. A Dwarf adds one to a later action.]
    magic: [Magic spends a token to be any other action.]
    step-four: ["The tiles have slid. Last, you may place Characters and remove Calamities."]
  outro: Every turn goes like that. Pick a tile, act, slide the tiles, and then see to Characters and Calamities.
