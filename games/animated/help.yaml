format: 1

choices:
  film:
    label: Films
    one-each: true
    values:
      snow-white:
        label: Snow White
        lines:
          - {rule: snow-white-sound, say: "**Sound:** hand out Dwarfs, up to the value. Return Dwarfs to add 1 each to an action."}
          - {rule: forest-friends, say: "**Forest Friends:** anybody does one action at value 1."}
          - {rule: prince, say: "**The Prince:** remove a Calamity, but not Cannot Remove."}
          - {rule: snow-white, say: "**Snow White:** you and another get a Dwarf each."}
          - {rule: queen-effect, say: "**The Queen's effect:** lose 2 random cards in all. If alike, Deadline +1."}
          - {rule: queen-condition, say: "**To place her:** players hold all 7 Dwarfs. Pay green, purple, Grit, Focus."}
        rules: [dwarfs-raise, past-five, queen-match]
      fantasia:
        label: Fantasia
        lines:
          - {rule: fantasia-sound, say: "**Sound:** put Music on tiles, up to the value. Return your tile's Music, and nothing slides."}
          - {rule: broom-1, say: "**Broom 1:** each may spend 1 Magic to draw 2."}
          - {rule: broom-2, say: "**Broom 2:** the Magic tile gets Music, and swaps with the tile at 5."}
          - {rule: mickey, say: "**Mickey:** each may trade a card for 1 Magic."}
          - {rule: chernabog-effect, say: "**Chernabog's effect:** lose 3 in all of tiles' Music and deck cards. If 2 cards are alike, Deadline +1."}
          - {rule: chernabog-condition, say: "**To place him:** every tile has Music. Pay blue, purple, Teamwork, Inspiration."}
        rules: [one-music, music-holds, music-at-once, chernabog-match]
      alice:
        label: Alice in Wonderland
        lines:
          - {rule: alice-sound, say: "**Sound:** draw 2, and put the Cat above the value's space. Whoever picks that tile may return it, and another player does the action too."}
          - {rule: alice, say: "**Alice:** draw 3."}
          - {rule: mad-hatter, say: "**Mad Hatter:** each may discard their hand, and draw as many."}
          - {rule: march-hare, say: "**March Hare:** pay for and use another placed Character."}
          - {rule: hearts-effect, say: "**Queen of Hearts' effect:** discard the deck's top card. If a Heart, Deadline +1."}
          - {rule: hearts-condition, say: "**To place her:** you hold 10 cards. Pay red, yellow, Heart, Teamwork."}
        rules: [cat-copy, there-when-picked, hearts-match]
      dalmatians:
        label: 101 Dalmatians
        lines:
          - {rule: dalmatians-sound, say: "**Sound:** take black, white or wild Paint, up to the value, and give a Krunchie with each. One spends as wild Paint or Magic."}
          - {rule: anita, say: "**Anita:** you and another each draw 1, or take a Paint of cost 1."}
          - {rule: pongo, say: "**Pongo and Perdita:** turn a card for each black or white Paint in the market. Keep 1."}
          - {rule: roger, say: "**Roger:** anybody gets a Krunchie."}
          - {rule: cruella-effect, say: "**Cruella's effect:** lose 1 Krunchie or 2 Paint."}
          - {rule: cruella-condition, say: "**To place her:** everybody holds a Krunchie. Pay black, white, Inspiration, Focus."}
        rules: [spend-krunchie, krunchie-for-jafar]
      aladdin:
        label: Aladdin
        lines:
          - {rule: aladdin-sound, say: "**Sound:** anybody gains 1 Magic. Put the Genie above the value's space. Whoever picks that tile may return him: they and you get a wish."}
          - {rule: three-wishes, say: "**A wish:** Animation 3, Background 2, or Ink & Paint 2."}
          - {rule: abu, say: "**Abu and Carpet:** swap two Action tiles."}
          - {rule: aladdin, say: "**Aladdin:** anybody takes a card from the discards."}
          - {rule: jasmine, say: "**Jasmine:** you and another each draw 2, and discard 1."}
          - {rule: jafar-effect, say: "**Jafar's effect:** lose 1 Magic, or else Deadline +1."}
          - {rule: jafar-condition, say: "**To place him:** the Genie is above 5. Pay red, black, Heart, Grit."}
        rules: [genie-wish, there-when-picked]

goal:
  - {rule: win, say: "**You all win** when every film has its background, three Characters and Villain."}
  - {rule: last-turns, say: "**Time runs out** at Deadline {last-space}: everybody has one last turn."}

set-up:
  - {rule: pick-film, say: "**Pick {players} films,** one each, and take their boards and pieces."}
  - {rule: lay-out, say: "**Lay out your place:** Background board, tiles to its left, Cels below, Action board to its right."}
  - {rule: wooden-supply, say: "**Put your wooden tokens** under your Action board."}
  - {rule: starting-magic, say: "**Take 1 Magic each.** The rest are the supply."}
  - {rule: starting-hand, say: "**Shuffle the Animation cards,** and deal 3 each."}
  - {rule: lay-paint, say: "**Fill the Paint market** at random."}
  - {rule: lay-actions, say: "**Lay the 5 Action tiles** on the track at random."}
  - {rule: deadline-start, say: "**Put the Deadline** on Start."}
  - {rule: stack-villains, say: "**Stack your Villains,** oldest film on top, Calamity sides up."}
  - {rule: calamity-deck, say: "**Shuffle your films' Calamities** into one deck."}
  - {rule: difficulty, say: "**Reveal {calamities-a-round.difficulty.players|Calamity|Calamities},** and keep the Reminder card with that number by the deck."}
  - {rule: first-player, say: "**The oldest film** takes the First Player token."}

turn:
  - title: Pick a tile
    from: [start_round]
    lines:
      - {rule: pick-tile, say: "**Take an Action tile** off the track. Its value is its space's number."}
      - {rule: value-calamity, say: "**A Calamity that shows that number** goes now.", ruling: value-calamity-when}
  - title: Act
    from: [perform, give_up]
    lines:
      - {rule: animation-action, say: "**Animation:** draw 1 card at value 1 or 2, 2 at 3 or 4, and 3 at 5."}
      - {rule: background-action, say: "**Background:** lay tiles, up to the value in squares. A covered symbol gives anybody 1 Magic or that action.", ruling: background-value}
      - {rule: paint-action, say: "**Ink & Paint:** take Paint, up to the value in row costs. The rest drops down."}
      - {rule: sound-action, say: "**Sound:** as your film says."}
      - {rule: magic-action, say: "**Magic:** spend 1 Magic to do any other action at this value."}
      - {rule: give-up, say: "**Or skip it,** and gain 1 Magic."}
  - title: Slide
    from: [slide]
    lines:
      - {rule: slide, say: "**Slide the tiles up** into the gap, and put yours on space 1."}
  - title: Characters and Calamities
    from: [step_four]
    when: Any of these, in any order.
    lines:
      - {rule: place-character, say: "**Place a Character** on a finished section: pay its 2 Paint, and use it free."}
      - {rule: power-fee, say: "**Use a Character,** once a turn: pay its card or 1 Magic."}
      - {rule: paid-calamity, say: "**Remove a Calamity:** pay what it shows."}
      - {rule: place-villain, say: "**Place your Villain,** last of all: meet the condition, and pay."}
      - {rule: three-for-one, say: "**Three cards alike** pay as any one card. Wild Paint is any colour."}
  - title: The Villain Phase
    from: [move_deadline]
    when: When everybody has had a turn.
    lines:
      - {rule: deadline-moves, say: "**Move the Deadline** up 1."}
      - {rule: hand-limit, say: "**Discard down to 7** cards each."}
      - {rule: calamity-effects, say: "**For each Calamity left,** suffer the top Villain's effect, and discard it. If you cannot, Deadline +1."}
      - {rule: next-villain, say: "**Put that Villain** at the bottom."}
      - {rule: new-calamities, say: "**Reveal new Calamities,** as the Reminder card says."}

what-if:
  - {ask: The Deadline reaches the last space?, rule: last-turns}
  - {ask: I cannot do my tile's action?, rule: give-up}
  - {ask: The Animation deck runs out?, rule: reshuffle}
  - {ask: I cover a symbol on my Background board?, rule: action-symbol, say: "Any player you name gains a Magic token for [a Magic symbol](#magic-symbol). For another symbol they do that action now, at the value of its tile on the track."}
  - {ask: I do not have the card that I need?, rule: three-for-one}
  - {ask: A Calamity says Cannot Remove?, rule: cannot-remove, ruling: cannot-remove-lingers}
  - {ask: I hold more than seven cards?, rule: hand-limit, say: "Nothing, until the Villain Phase. Then discard down to seven."}
  - {ask: We cannot pay for the Villain's effect?, rule: effect-fails, ruling: half-an-effect}
  - {ask: We cleared every Calamity?, rule: no-calamities, say: "The Villain has no effect. The rest of the Villain Phase still happens."}
  - {ask: The Calamity deck runs out?, rule: reshuffle-calamities}
  - {ask: I finish my film before the others?, rule: keep-helping}

exceptions:
  perform: [give-up]
  slide: [music-holds]
  power-fee: [free-use]
  reshuffle: [nothing-to-draw]
  fantasia-sound: [one-music]
  genie-wish: [there-when-picked]
  cat-copy: [there-when-picked]
  prince: [cannot-remove]
  must-suffer: [effect-fails]
  next-villain: [lone-villain]

words:
  terms:
    film: [movie]
    Deadline: [timer, clock, time track, round marker, countdown, calendar]
    Calamity: [disaster, bad card, problem, crisis, threat, villain card, catastrophe]
    Villain: [bad guy, baddie, boss, enemy]
    Paint: [ink, colour token, gem]
    Character: [hero, cel, cell]
    Background: [puzzle, scenery, backdrop, scene]
    Krunchie: [dog treat, treat, bone, biscuit, dog food, crunchie, kibble]
    Music: [note, music note]
    Cheshire Cat: [kitty]
    Dalmatians: [dogs, puppies]
    The Queen: [evil queen, witch, wicked queen]
    Queen of Hearts: [red queen]
    Chernabog: [demon]
    Magic token: [star, sparkle]
    market: [shop, palette]
  rules:
    one-team: [is it cooperative]
    win: [when is the game over]
    last-turns: [the Deadline reaches the end, how many rounds, final round, out of time]
    lose: [out of time]
    pick-film: [can two players make the same film]
    wooden-supply: [how many wooden tokens do I start with]
    starting-magic: [how much Magic do we start with]
    first-player: [who goes first]
    starting-hand: [how many cards do we start with]
    open-hands: [can we show each other our cards]
    stack-villains: [which Villain goes first]
    deadline-start: [where does the Deadline start]
    difficulty: [how many Calamities for our player count, make the game easier or harder]
    player-phase: [whose turn is next]
    turn-steps: [what do I do on my turn]
    pick-tile: [what do the numbers on the Action track mean, how strong is my action]
    give-up: [pass my turn, how do I get Magic]
    slide: [where does the used Action tile go]
    animation-action: [how many cards do I draw, how do I get cards]
    reshuffle: [out of cards]
    nothing-to-draw: [the deck and discard pile are both empty]
    background-action: [how do I place Background tiles]
    tile-budget: [how many Background tiles can I place, what does a big tile cost]
    magic-symbol: [bonus for covering a Magic icon]
    action-symbol: [bonus for covering an icon]
    paint-action: [how do I get Paint, how much Paint can I take, what does Paint cost]
    paint-drops: [refill the Paint market, does Paint slide down]
    magic-action: [what does the Magic tile do, what are Magic tokens for, copy an action]
    give-tokens: [can I give wooden tokens to myself]
    spend-krunchie: [what do Krunchies do]
    genie-wish: [what does the Genie do]
    three-wishes: [what bonus can the Genie give]
    cat-copy: [what does the Cheshire Cat do, copy an action]
    one-music: [two Music tokens on the same tile]
    music-holds: [what do Music tokens do, stop the tiles sliding]
    dwarfs-raise: [what do Dwarfs do]
    past-five: [can an action's value go above 5]
    step-four: [can I give or trade cards and Paint with other players, can a friend help me pay]
    three-for-one: [trade in three matching cards as a wild]
    tokens-go-back: [where do used Paint and Magic go]
    paint-returns: [where does spent Paint go]
    discard-tokens: [is there a limit to the Paint or tokens that I keep]
    section-first: [place a Character before the background is finished, when can I place a Character]
    place-character: [what does a Character cost, how do I unlock or paint a Character]
    free-use: [use a Character's power right away]
    power-fee: [how do I activate a Character, what does a power cost]
    once-a-turn: [use the same Character again]
    calamity-kinds: [what are Calamities, how do we get rid of Calamities]
    paid-calamity: [how do we get rid of a Calamity]
    value-calamity: [a Calamity with a number on it]
    one-at-a-time: [clear two Calamities at once]
    calamity-discards: [where do removed Calamities go]
    deadline-moves: [when does the Deadline move, what happens at the end of a round]
    hand-limit: [hand limit or size, how many cards can I hold]
    top-villain: [which Villain attacks, do all the Villains act]
    calamity-effects: [we did not remove the Calamities, leftover Calamities at the end of the round]
    share-the-cost: [who pays the Villain]
    must-suffer: [can we choose to move the Deadline instead of paying]
    effect-done: [do Calamities stay for the next round]
    next-villain: [do the Villains rotate or take turns]
    lone-villain: [only one Villain is left]
    new-calamities: [how many Calamities come out each round]
    chernabog-effect: [what does Chernabog do]
    cruella-effect: [what does Cruella do]
    jafar-effect: [what does Jafar do]
    queen-effect: [what does The Queen do]
    hearts-effect: [what does the Queen of Hearts do]
    villain-last: [how do I finish my film, when can I place my Villain]
    flip-board: [my background and Characters are all done]
    place-villain: [how do I defeat my Villain]
    chernabog-condition: [how to beat Chernabog, finish Fantasia]
    cruella-condition: [how to beat Cruella, finish 101 Dalmatians]
    jafar-condition: [how to beat Jafar, finish Aladdin]
    queen-condition: [how to beat The Queen, finish Snow White]
    hearts-condition: [how to beat the Queen of Hearts, finish Alice in Wonderland]
    film-done: [does a beaten Villain still attack]
