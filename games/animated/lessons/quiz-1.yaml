title: Quiz
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, purple, white, yellow, black, wild, blue, red]
    lay-action: [sound, magic, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-1]
steps:
  - say: This Calamity shows a 1. Which tile must you pick and perform to be rid of it?
    rules: [value-calamity]
    show: [Action track, calamities]
    then: [sound]
    answers:
      - {say: Any tile, why: "The number must match exactly, and a higher one will not do."}
      - {say: Sound, right: true, why: It lies on space 1., check: {applied: [value-calamity]}}
      - {say: "None: I pay 1 card", why: No payment removes a Calamity with a number.}
  - say: Player 2 had 3 to spend, and took the blue from row 2. What else can they afford?
    rules: [paint-action]
    show: [Paint market]
    play: [none, end-turn, paint, row-2-1]
    answers:
      - {say: The black in row 2, why: "It costs 2, and only 1 is left.", check: {allowed: row-2-2}}
      - {say: Nothing more, why: You may go on buying until the value is spent.}
      - {say: The red in row 1, right: true, why: "It costs 1, and 2 and 1 make 3.", check: {allowed: row-1-1}}
  - say: Player 2 holds Jasmine's two Paints, and two of her three tiles are laid. May she be placed?
    rules: [section-first]
    show: ["seat-2.tiles:jasmine-tile-3", "seat-2.cels:jasmine", seat-2.paint]
    table:
      seat-2.tiles:
        [abu-tile-1, abu-tile-2, abu-tile-3, aladdin-tile-1, aladdin-tile-2, aladdin-tile-3, jasmine-tile-3]
    play: [row-1-2]
    answers:
      - {say: "Yes", why: The Paint is not enough while a tile of her section is missing., check: {allowed: jasmine}}
      - {say: "No", right: true, why: Every tile of her own section comes first.}
  - say: Player 2 picks Magic on 5, and turns it into Animation. How many Magic tokens do they then hold?
    rules: [magic-action]
    show: ["track:4", seat-2.magic]
    table: {track: [sound, paint, background, animation, magic]}
    phase: take_turn
    then: [magic, animation]
    answers:
      - {say: None, right: true, why: The Magic tile costs one token., check: {table: {seat-2.magic: 0}}}
      - {say: One, why: The Magic tile is not free., check: {table: {seat-2.magic: 1}}}
      - {say: Two, why: You gain a token only by giving up an action., check: {table: {seat-2.magic: 2}}}
  - say: The round ends with one Calamity left, and nobody has Magic for Jafar. Where does the Deadline end up?
    rules: [deadline-moves, effect-fails]
    show: [Deadline, "villains:0", calamities]
    table:
      deadline: 4
      villains: [jafar, queen]
      calamities: [calamity-1]
      calamity_discards: []
      magic: 12
      seat-1.magic: 0
    chance: {calamity: [calamity-green]}
    then: [end-turn]
    answers:
      - {say: On 4, why: It moves up one in every Villain Phase., check: {table: {deadline: 4}}}
      - {say: On 5, why: It moves once more when you cannot pay., check: {table: {deadline: 5}}}
      - {say: On 6, right: true, why: "One for the round, and one for not paying.", check: {table: {deadline: 6}}}
  - say: The very last turn ends, with Snow White finished and Aladdin not. Who wins?
    rules: [lose, one-team]
    show: [Films so far]
    table:
      deadline: 12
      villains: [jafar]
      calamities: []
      calamity_discards: [calamity-1, calamity-green]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [prince, snow-white, forest-friends]
      seat-1.villain: queen
    phase: move_deadline
    play: [give-up, sound, end-turn, give-up, sound]
    then: [end-turn]
    answers:
      - {say: Player 1, why: Nobody wins alone., check: {outcome: seat-1}}
      - {say: Nobody, right: true, why: "One unfinished film, and you all lose.", check: {outcome: loss}}
      - {say: Both, why: Every film must be finished., check: {outcome: win}}
