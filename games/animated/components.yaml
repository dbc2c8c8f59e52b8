# Own the box? Replace a stand-in's value, and change its `stand-in:` line to `printed:` with where you read it.
# "The guide" is the how-to-play article by Geeky Hobbies from which these rules were worked out.
format: 1
components:
  box:
    about: How many there are of each piece
    printed: The guide, in its list of components and under Setup
    value:
      animation-cards: 40
      paint-tokens: 16
      magic-tokens: 12
      dwarfs: 7
      music-tokens: 5
      krunchies: 6
      tiles-a-film: 9
      calamities-a-film: 5

  calamities-a-round:
    about: Calamities revealed each round, for two, three and four players
    printed: The guide, under Studio Setup
    value:
      novice: [1, 3, 4]
      standard: [2, 4, 6]
      expert: [3, 6, 8]

  last-space:
    about: The last space of the Deadline track
    printed: The guide, under End Game
    value: 13

  villain-costs:
    about: The Paint and cards that each Villain costs to place
    printed: The guide, under Completing Your Film
    value:
      queen: [green, purple, grit, focus]
      chernabog: [blue, purple, teamwork, inspiration]
      queen-of-hearts: [red, yellow, heart, teamwork]
      cruella: [black, white, inspiration, focus]
      jafar: [red, black, heart, grit]

  prince:
    about: The Paint that places the Prince, and the card that uses him
    printed: The guide, in the captions under Placing Characters
    value: {paint: [red, blue], card: inspiration}

  characters:
    about: The Paint that places each other Character, and the card that uses them
    stand-in: The guide says that each takes two Paints and one type of card. Which ones is invented.
    value:
      snow-white: {paint: [yellow, black], card: heart}
      forest-friends: {paint: [green, white], card: teamwork}
      broom-1: {paint: [yellow, green], card: grit}
      mickey: {paint: [red, blue], card: focus}
      broom-2: {paint: [white, purple], card: heart}
      march-hare: {paint: [red, green], card: focus}
      alice: {paint: [blue, white], card: inspiration}
      mad-hatter: {paint: [yellow, purple], card: grit}
      roger: {paint: [yellow, green], card: grit}
      pongo: {paint: [black, white], card: teamwork}
      anita: {paint: [blue, purple], card: heart}
      abu: {paint: [red, yellow], card: teamwork}
      aladdin: {paint: [purple, black], card: focus}
      jasmine: {paint: [blue, green], card: inspiration}

  backgrounds:
    about: The tiles of each Character's section, with the squares that each covers and any symbol under it
    stand-in: >-
      The guide says that a film has nine tiles in three sections, shows sizes 1 and 2, and names the four symbols.
      The rest is invented, and is the same for every film.
    value:
      prince: [{size: 1, symbol: magic}, {size: 2, symbol: sound}, {size: 2}]
      snow-white: [{size: 1}, {size: 2}, {size: 3, symbol: animation}]
      forest-friends: [{size: 2}, {size: 2}, {size: 3, symbol: paint}]
      broom-1: [{size: 1, symbol: magic}, {size: 2, symbol: sound}, {size: 2}]
      mickey: [{size: 1}, {size: 2}, {size: 3, symbol: animation}]
      broom-2: [{size: 2}, {size: 2}, {size: 3, symbol: paint}]
      march-hare: [{size: 1, symbol: magic}, {size: 2, symbol: sound}, {size: 2}]
      alice: [{size: 1}, {size: 2}, {size: 3, symbol: animation}]
      mad-hatter: [{size: 2}, {size: 2}, {size: 3, symbol: paint}]
      roger: [{size: 1, symbol: magic}, {size: 2, symbol: sound}, {size: 2}]
      pongo: [{size: 1}, {size: 2}, {size: 3, symbol: animation}]
      anita: [{size: 2}, {size: 2}, {size: 3, symbol: paint}]
      abu: [{size: 1, symbol: magic}, {size: 2, symbol: sound}, {size: 2}]
      aladdin: [{size: 1}, {size: 2}, {size: 3, symbol: animation}]
      jasmine: [{size: 2}, {size: 2}, {size: 3, symbol: paint}]

  cards:
    about: Animation cards of each type
    stand-in: The guide names five types and counts 40 cards. The even split is invented.
    value: {heart: 8, focus: 8, inspiration: 8, grit: 8, teamwork: 8}

  paint:
    about: Paint tokens of each colour
    stand-in: The guide names seven colours and wild, and counts 16 tokens. The even split is invented.
    value: {red: 2, blue: 2, green: 2, yellow: 2, purple: 2, black: 2, white: 2, wild: 2}

  paint-rows:
    about: What a token costs in each row of the Paint market, from the bottom. The rows are equally long.
    stand-in: The guide shows at least three rows, one of which costs 1. How many, and the other costs, are invented.
    value: [1, 2, 3, 4]

  calamities:
    about: Each film's Calamity cards, as the colour, type of card or action value that removes each
    stand-in: The guide names the four kinds, and shows a green one and an Inspiration one. The rest is invented.
    value:
      snow-white-film: [green, inspiration, heart, 1, cannot-remove]
      fantasia: [blue, purple, grit, 2, cannot-remove]
      alice-film: [red, teamwork, focus, 3, cannot-remove]
      dalmatians: [black, white, inspiration, 4, cannot-remove]
      aladdin-film: [yellow, heart, grit, 5, cannot-remove]

  release-years:
    about: The year on each film's board
    stand-in: The guide gives no dates. These are the years in which the films came out.
    value: {snow-white-film: 1937, fantasia: 1940, alice-film: 1951, dalmatians: 1961, aladdin-film: 1992}

scopes:
  uneven:
    about: Another guess at the box, with uneven cards and colours, and a cheaper market.
    stand-in-set: true
    set:
      cards: {heart: 12, focus: 9, inspiration: 7, grit: 6, teamwork: 6}
      paint: {red: 3, blue: 3, green: 2, yellow: 2, purple: 2, black: 2, white: 1, wild: 1}
      paint-rows: [1, 1, 2, 3]

  flat-market:
    about: A third guess, with a flatter market, more wild Paint, few Hearts, and other Calamities.
    stand-in-set: true
    set:
      cards: {heart: 5, focus: 7, inspiration: 10, grit: 9, teamwork: 9}
      paint: {red: 2, blue: 2, green: 2, yellow: 2, purple: 1, black: 2, white: 2, wild: 3}
      paint-rows: [1, 2, 2, 2]
      calamities:
        snow-white-film: [green, inspiration, 2, 3, cannot-remove]
        fantasia: [blue, grit, 1, 4, cannot-remove]
        alice-film: [red, yellow, focus, cannot-remove, cannot-remove]
        dalmatians: [black, teamwork, inspiration, grit, 5]
        aladdin-film: [purple, white, heart, 2, cannot-remove]

  last-round:
    about: >-
      The last Villain Phase and the last round of one game of Snow White and Aladdin for two players, with a Deadline of
      two spaces, three tiles to a film and one column of Paint.
    set: &small-box
      last-space: 2
      box:
        animation-cards: 40
        paint-tokens: 8
        magic-tokens: 12
        dwarfs: 7
        music-tokens: 5
        krunchies: 6
        tiles-a-film: 3
        calamities-a-film: 5
      paint: {red: 1, blue: 1, green: 1, yellow: 1, purple: 1, black: 1, white: 1, wild: 1}
      paint-rows: [1, 4, 5, 6, 7, 8, 9, 10]
      backgrounds:
        prince: [{size: 2, symbol: magic}]
        snow-white: [{size: 3}]
        forest-friends: [{size: 3, symbol: animation}]
        broom-1: [{size: 2, symbol: magic}]
        mickey: [{size: 3}]
        broom-2: [{size: 3, symbol: animation}]
        march-hare: [{size: 2, symbol: magic}]
        alice: [{size: 3}]
        mad-hatter: [{size: 3, symbol: animation}]
        roger: [{size: 2, symbol: magic}]
        pongo: [{size: 3}]
        anita: [{size: 3, symbol: animation}]
        abu: [{size: 2, symbol: magic}]
        aladdin: [{size: 3}]
        jasmine: [{size: 3, symbol: animation}]
    opening: [
      snow-white-film, aladdin-film, white, blue, yellow, purple, black, wild, red, green, magic, background, sound,
      animation, paint, grit, focus, teamwork, teamwork, heart, heart, calamity-grit, paint, row-1-1, row-2-1,
      end-turn, background, jasmine-tile-1, seat-2, teamwork, focus, focus, end-turn, "seat-2,seat-2", focus, heart,
      calamity-yellow, sound, seat-1, seat-1, seat-1, seat-1, end-turn, magic, background, aladdin-tile-1
    ]

  last-turn:
    about: The last turn of one game of Fantasia and Snow White for two players, with the same small box.
    set: *small-box
    opening: [
      fantasia, snow-white-film, yellow, blue, red, black, wild, white, purple, green, paint, background, animation,
      sound, magic, teamwork, teamwork, grit, grit, heart, focus, calamity-1, magic, background,
      forest-friends-tile-1, seat-1, grit, teamwork, prince-tile-1, seat-1, sound, magic, paint, background,
      animation, sound, "no", end-turn, "seat-1,seat-1", teamwork, grit, calamity-grit, background, snow-white-tile-1,
      "no", end-turn, magic, background, broom-2-tile-1, seat-1, inspiration, inspiration, heart, "no", calamity-grit,
      end-turn, calamity-heart, sound, seat-1, seat-1, seat-1, "no", calamity-heart
    ]
