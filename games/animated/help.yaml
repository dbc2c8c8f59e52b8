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
          - {rule: fantasia-sound, say: "**Sound:** put Music on tiles, up to the value. Return the Music on a tile that you use, and nothing slides."}
          - {rule: broom-1, say: "**Broom 1:** each may spend 1 Magic to draw 2."}
          - {rule: broom-2, say: "**Broom 2:** the Magic tile gets Music, and swaps with the tile at 5."}
          - {rule: mickey, say: "**Mickey:** each may trade a card for 1 Magic."}
          - {rule: chernabog-effect, say: "**Chernabog's effect:** lose 3 in all of tiles' Music and deck cards. If 2 cards are alike, Deadline +1."}
          - {rule: chernabog-condition, say: "**To place him:** every tile has Music. Pay blue, purple, Teamwork, Inspiration."}
        rules: [one-music, music-holds, music-at-once, chernabog-match]
      alice:
        label: Alice in Wonderland
        lines:
          - {rule: alice-sound, say: "**Sound:** draw 2, and put the Cat over the value's space. Whoever picks that tile may return it: you name another player to copy the action."}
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
          - {rule: aladdin-sound, say: "**Sound:** anybody gains 1 Magic. Put the Genie over the value's space. Whoever picks that tile may return him: they and you get a wish."}
          - {rule: three-wishes, say: "**A wish:** Animation 3, Background 2, or Ink & Paint 2."}
          - {rule: abu, say: "**Abu and Carpet:** swap two Action tiles."}
          - {rule: aladdin, say: "**Aladdin:** anybody takes a card from the discards."}
          - {rule: jasmine, say: "**Jasmine:** you and another each draw 2, and discard 1."}
          - {rule: jafar-effect, say: "**Jafar's effect:** lose 1 Magic, or else Deadline +1."}
          - {rule: jafar-condition, say: "**To place him:** the Genie is over space 5. Pay red, black, Heart, Grit."}
        rules: [genie-wish, there-when-picked]

goal:
  - {rule: win, say: "**You all win** when every film has its background, three Characters and Villain."}
  - {rule: last-turns, say: "**Time runs out** at Deadline {last-space}: finish that Villain Phase, and take one last turn each."}
  - {rule: lose, say: "**You all lose** if a film is then unfinished."}

set-up:
  - {rule: pick-film, say: "**Pick {players} films,** one each, and take their pieces. The Studio board goes in the middle."}
  - {rule: lay-out, say: "**Lay out your place:** Background board, tiles to its left, Cels below, Action board to its right."}
  - {rule: wooden-supply, for: {film: snow-white}, say: "**Snow White:** put {box.dwarfs} Dwarfs under your Action board."}
  - {rule: wooden-supply, for: {film: fantasia}, say: "**Fantasia:** put {box.music-tokens} Music under your Action board."}
  - {rule: wooden-supply, for: {film: alice}, say: "**Alice in Wonderland:** put the Cat under your Action board."}
  - {rule: wooden-supply, for: {film: dalmatians}, say: "**101 Dalmatians:** put {box.krunchies} Krunchies under your Action board."}
  - {rule: wooden-supply, for: {film: aladdin}, say: "**Aladdin:** put the Genie under your Action board."}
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
      - {rule: value-calamity, say: "**A Calamity that shows that number** goes now, unless you skip the action.", ruling: which-value}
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
      - {rule: slide, say: "**Slide the tiles right** into the gap, and put yours on space 1."}
  - title: Characters and Calamities
    from: [step_four]
    when: Any of these, in any order.
    lines:
      - {rule: place-character, say: "**Place a Character** on a finished section: pay its 2 Paint, and use it free."}
      - {rule: power-fee, say: "**Use your Characters,** each once a turn: pay its card or 1 Magic."}
      - {rule: paid-calamity, say: "**Remove a Calamity:** pay what it shows."}
      - {rule: place-villain, say: "**Place your Villain,** once the rest of your film is done: meet the condition, and pay."}
      - {rule: three-for-one, say: "**Three cards alike** pay as any one card. Wild Paint is any colour."}
  - title: The Villain Phase
    from: [move_deadline]
    when: When everybody has had a turn.
    lines:
      - {rule: deadline-moves, say: "**Move the Deadline** up 1."}
      - {rule: hand-limit, say: "**Discard down to 7** cards each."}
      - {rule: calamity-effects, say: "**For each Calamity left,** suffer the top Villain's effect, or Deadline +1 if you cannot. Discard the Calamity.", ruling: failed-effect}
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
    one-team: [is it cooperative, do we play against each other]
    win: [when is the game over, what are we trying to do, does every film have to be finished]
    last-turns: [the Deadline reaches the end of the track, how many rounds are there, final round, out of time]
    lose: [out of time, when is the game over]
    contents: [what comes in the box, missing pieces]
    pick-film: [can two players make the same film, which films are there, how many players]
    lay-out: [how do I set up my player area]
    wooden-supply: [how many wooden tokens do I start with]
    starting-magic: [how much Magic do we start with]
    first-player: [who goes first, who starts, does the First Player token move]
    starting-hand: [how many cards do we start with, starting hand size]
    open-hands: [can we show each other our cards, are hands secret]
    lay-paint: [set up the Paint]
    stack-villains: [which Villain goes first, what order do the Villains go in]
    deadline-start: [where does the Deadline start]
    lay-actions: [what order do the Action tiles start in]
    difficulty: ["how many Calamities for two, three or four players", make the game easier or harder]
    round: [what happens after everybody has had a turn, how does a round work]
    player-phase: [how many turns in a round, whose turn is next, turn order]
    turn-steps: [what do I do on my turn, how many actions do I get]
    pick-tile: [what is an action's value, what do the numbers on the Action track mean, how strong is my action,
      "can I pick any tile, or the same as the last player"]
    give-up: [pass my turn, how do I get more Magic, I cannot or do not want to do the action, out of Magic tokens]
    slide: [where does the used Action tile go, how do the Action tiles move or shift after my turn]
    animation-action: [how many cards do I draw, how do I get more cards]
    reshuffle: [out of cards, the Animation deck runs out]
    nothing-to-draw: [the deck and discard pile are both empty]
    background-action: [how do I place Background tiles, must Background tiles go in order,
      can I build on another player's Background]
    tile-worth: [what does a big Background tile cost]
    tile-budget: [how many Background tiles can I place, split the value over several tiles]
    magic-symbol: [bonus for covering a Magic icon]
    action-symbol: [bonus for covering an icon on my Background board, "who gets the bonus action, and at what value"]
    paint-action: [how do I get Paint, how much Paint can I take or buy, what does Paint cost]
    paint-drops: [refill the Paint market, when does Paint slide or fall down]
    sound-action: [what does the Sound action do, my film's special action]
    magic-action: [what does the Magic tile do, what are Magic tokens for, copy an action]
    give-tokens: [can I give wooden tokens to myself, out of Dwarfs or Krunchies]
    return-tokens: [where do used wooden tokens go]
    dalmatians-sound: [how do we get Krunchies]
    spend-krunchie: [what do Krunchies do, use a Krunchie as Paint or Magic]
    aladdin-sound: [where does the Genie go, how do I place the Genie]
    genie-wish: [what does the Genie do, the Genie is above my tile]
    three-wishes: [what bonus can the Genie give]
    alice-sound: [where does the Cheshire Cat go, how do I place the Cat]
    cat-copy: [what does the Cheshire Cat do, the Cat is above my tile, copy an action]
    there-when-picked: [use the Genie or the Cat right after placing it]
    fantasia-sound: [how do I place Music tokens]
    one-music: [two Music tokens on the same tile]
    music-holds: [what do Music tokens do, stop the tiles sliding, my tile has Music on it]
    snow-white-sound: [how do we get Dwarfs]
    dwarfs-raise: [what do Dwarfs do, how do I boost my action, use several Dwarfs at once]
    past-five: [can an action's value go over 5, the highest value]
    step-four: [can I give or trade cards and Paint with other players, can a friend help me pay,
      place two Characters or remove several Calamities in one turn]
    three-for-one: ["use Heart, Focus, Inspiration, Grit or Teamwork cards as another type",
      trade in three matching cards as a wild, I do not have the right card]
    wild-paint: [I do not have the right colour]
    tokens-go-back: [where do used Paint and Magic go]
    paint-returns: [where does spent Paint go, put Paint back in the market]
    discard-tokens: [is there a limit to the Paint or tokens that I keep, get rid of Paint that I do not need]
    section-first: [place a Character before the background is finished, when can I place a Character,
      do I need the whole background for a Character]
    place-character: [what does a Character cost, "how do I unlock, add or paint a Character"]
    free-use: [use a Character's power right away, do I pay for the power when I first put the Character down]
    power-fee: [how do I activate a Character, what do I pay to use a power, what are Animation cards for,
      can I use somebody else's Character]
    once-a-turn: [use the same Character again, how often can I use a power]
    calamity-kinds: [what are Calamities, how do we get rid of Calamities]
    paid-calamity: [how do we get rid of a Calamity, a Calamity with a colour or a card on it,
      "red, blue, green, yellow, purple, black or white Calamity"]
    value-calamity: [a Calamity with a number on it]
    one-at-a-time: [two identical Calamities with one payment]
    calamity-discards: [where do removed Calamities go]
    deadline-moves: [when does the Deadline move, what happens at the end of a round, the steps of the Villain Phase]
    hand-limit: [8 cards in my hand, when do I discard down, hand limit or size, how many cards can I hold,
      too many cards]
    top-villain: [which Villain attacks, do all the Villains act]
    calamity-effects: [Calamities that we did not remove or clear, leftover Calamities at the end of the round,
      how many times does the Villain attack]
    no-calamities: [we cleared all the Calamities]
    share-the-cost: [who pays the Villain, who loses the cards or tokens]
    must-suffer: [can we choose to move the Deadline instead of paying, refuse the Villain's effect]
    effect-done: [do Calamities stay for the next round]
    effect-fails: [we cannot pay the Villain, not enough to pay the penalty]
    next-villain: ["do the Villains rotate, swap or take turns each round", when does the Villain change]
    lone-villain: [only one Villain is left]
    new-calamities: [how many Calamities come out each round, when do we draw more Calamities]
    reshuffle-calamities: [out of Calamity cards]
    chernabog-effect: [what does Chernabog do to us, Chernabog's effect]
    cruella-effect: [what does Cruella do to us, Cruella's effect]
    jafar-effect: [what does Jafar do to us, Jafar's effect]
    queen-effect: [what does The Queen do to us, The Queen's effect]
    hearts-effect: [what does the Queen of Hearts do to us, the Queen of Hearts' effect]
    villain-last: [how do I finish my film, when can I place my Villain]
    flip-board: [my background and Characters are all done, when do I turn my board over]
    place-villain: [how do I defeat my Villain]
    chernabog-condition: [what do I need to beat Chernabog, finish Fantasia]
    cruella-condition: [what do I need to beat Cruella, finish 101 Dalmatians]
    jafar-condition: [what do I need to beat Jafar, finish Aladdin]
    queen-condition: [what do I need to beat The Queen, finish Snow White]
    hearts-condition: [what do I need to beat the Queen of Hearts, finish Alice in Wonderland]
    film-done: [does a beaten Villain still attack]
    keep-helping: ["I have finished my film, what do I do now", am I out of the game once I am done]
