# Each severity, likelihood and in-the-box is model-labelled, from the published rulebook. `says` is in our own words.
# "The guide" is the how-to-play article from which these rules were worked out. The publisher's own rulebook may
# settle some of these points.
format: 1
questions:
  card-mix:
    ask: How many of the 40 Animation cards are there of each type?
    kind: missing-data
    severity: low
    rules: [starting-hand, three-for-one]
    where: Components list
    says: The guide gives a total of 40 Animation cards, not the number of each type. The deck shows this.
    in-the-box: true
    readings:
      even: Eight of each of the five types.
      uneven: Some types are commoner than others.
    likelihood: {even: likely, uneven: stretch}
    adopted: even
    why: The guide names five types and gives only the total, so this is a stand-in.
    wording: List the number of each type among the components.

  paint-mix:
    ask: What colours are the 16 Paint tokens, and what does each row cost?
    kind: missing-data
    severity: low
    rules: [lay-paint, paint-action]
    where: Ink & Paint; Components list
    says: The guide counts 16 Paint tokens and says each row has a price. The colours and prices are on the pieces and the board.
    in-the-box: true
    readings:
      even: Two each of seven colours and wild, in four rows that cost 1 to 4 from the bottom.
      uneven: The colours are uneven, or some rows cost the same.
    likelihood: {even: likely, uneven: likely}
    adopted: even
    why: It is the simplest stand-in that fits every colour and row that the guide mentions.
    wording: List the tokens by colour, and give each row's cost.

  background-tiles:
    ask: How big is each Background tile, in which section does it go, and what symbol does it cover?
    kind: missing-data
    severity: low
    rules: [background-action, magic-symbol, action-symbol]
    where: Background; Special Background Icons
    says: Tiles have sizes and fixed places, and some cover symbols. The layouts are on the boards and not in the text.
    in-the-box: true
    readings:
      alike: Each section has three tiles, and all films have the same sizes and symbols.
      different: Each film has a layout of its own.
    likelihood: {alike: stretch, different: likely}
    adopted: alike
    why: The guide shows only three tiles, so one stand-in layout serves for all films.
    wording: Picture the five Background boards with their tiles.

  character-prices:
    ask: Which Paint places each Character, and which card uses them? Only the Prince's are given.
    kind: missing-data
    severity: low
    rules: [place-character, power-fee]
    where: Placing Characters; Using the Character Powers
    says: Each Character needs two Paint colours to place and a card to use. The guide points to the board for these.
    in-the-box: true
    readings:
      their-own: Each has a price of its own, printed on the board.
      one-pattern: Every film repeats the same three prices.
    likelihood: {their-own: likely, one-pattern: stretch}
    adopted: their-own
    why: The guide sends the reader to the board for them. Ours are stand-ins, apart from the Prince's.
    wording: Give each Character's two colours and card beside their power.

  calamity-faces:
    ask: What is on each film's five Calamity cards?
    kind: missing-data
    severity: low
    rules: [calamity-deck, calamity-kinds]
    where: Removing Calamity Cards
    says: The guide describes four kinds of Calamity without listing each film's five. The cards show this.
    in-the-box: true
    readings:
      every-kind: Each film has some of all four kinds.
      by-film: The mix differs from film to film.
    likelihood: {every-kind: likely, by-film: likely}
    adopted: every-kind
    why: The guide shows only examples, and this stand-in lets every kind turn up in every game.
    wording: List each film's five Calamities.

  release-dates:
    ask: Which release dates decide the First Player and the order of the Villains?
    kind: missing-data
    severity: low
    rules: [first-player, stack-villains]
    where: Player Setup; Studio Setup
    says: The films' release dates set who starts and the order of Villains. The text gives no dates, but tells you to look at them.
    in-the-box: true
    readings:
      real-years: The years in which the films came out, from Snow White to Aladdin.
      other-dates: Other dates, printed on the boards.
    likelihood: {real-years: likely, other-dates: house-rule}
    adopted: real-years
    why: Nothing suggests that the boards differ from history.
    wording: From the oldest, the films are Snow White, Fantasia, Alice, 101 Dalmatians and Aladdin.

  start-space:
    ask: Is Start the first space of the Deadline track, or does it come before the first?
    kind: ambiguity
    severity: low
    rules: [deadline-start, last-turns]
    where: Studio Setup; End Game
    says: The Deadline begins on Start and the end comes at space thirteen. The printed track shows how many steps that is.
    in-the-box: true
    readings:
      zero: It comes before, so the Deadline needs 13 steps.
      one: It is the first, so the Deadline needs 12 steps.
    likelihood: {zero: likely, one: likely}
    adopted: zero
    why: Start has a name where the other spaces have numbers.
    wording: The Deadline token begins on Start, one step below space 1.

  reaching-deadline:
    ask: Must we finish before the Deadline gets to its last space, or can we still win afterwards?
    kind: contradiction
    severity: low
    rules: [last-turns, lose]
    where: Objective; End Game
    says: The opening summary says to finish before the deadline. The ending section clearly gives everyone one more turn after it.
    readings:
      last-turns: We can still win, in the last turns.
      lose: We lose as soon as it gets there.
    likelihood: {last-turns: likely, lose: stretch}
    adopted: last-turns
    why: The section on the end of the game is more exact than the opening summary.
    wording: Finish every film by the end of the last turns, which follow the Deadline's arrival at 13.

  first-player-moves:
    ask: Does the First Player token ever change hands?
    kind: gap
    severity: low
    rules: [first-player, player-phase]
    where: Player Phase, first paragraph
    says: The holder of the First Player token opens each round. No step passes it on.
    readings:
      stays: No. The same player opens every round.
      passes-left: Yes. It passes to the left after each round.
    likelihood: {stays: likely, passes-left: house-rule}
    adopted: stays
    why: No step of the round moves it.
    wording: The First Player stays the same for the whole game.

  which-tiles-slide:
    ask: I picked the tile at 3. How can all the others slide up, when one is at 5 already?
    kind: contradiction
    severity: low
    rules: [slide]
    where: Slide Action Tiles
    says: The other tiles are told to move one step right, even though one may be at the end already. Closing the gap is the only natural way to do it.
    readings:
      close-the-gap: Only the tiles to the left of the gap move.
      all-and-wrap: They all move, and the one pushed off the end comes round to the space left free.
    likelihood: {close-the-gap: likely, all-and-wrap: stretch}
    adopted: close-the-gap
    why: Tiles are said to grow stronger while they wait, and the guide's example takes the tile at 5, where both agree.
    wording: Slide the tiles that are left of the gap one space to the right, and put yours on space 1.

  background-value:
    ask: Is the Background value a number of tiles or a budget of squares, and may I spend less?
    kind: ambiguity
    severity: low
    rules: [tile-budget]
    where: Background, first two paragraphs
    says: The opening speaks of how many tiles you lay. The next lines and the example show that you pay for tiles by size, and nothing forces you to spend it all.
    readings:
      budget: It is a budget of squares, and what I do not spend is lost.
      spend-all: It is a budget of squares, which I must spend as fully as my tiles allow.
      tiles: It is a number of tiles, of any size.
    likelihood: {budget: likely, spend-all: stretch, tiles: stretch}
    adopted: budget
    why: The example lays tiles of 2, 1 and 2 squares at value 5, and nothing forces a player to spend it all.
    wording: Lay any tiles whose squares add up to no more than the value.

  paint-value:
    ask: Does the Ink & Paint value limit the total cost, the number of tokens, or the cost of each?
    kind: ambiguity
    severity: low
    rules: [paint-action]
    where: Ink & Paint
    says: You take Paint up to the action's value. The word total is missing, but rows have prices and the example buys three tokens with five.
    readings:
      total-cost: The total cost.
      tokens: The number of tokens, whatever their rows.
      each-token: The cost of each, so I may take any number from rows that cost no more.
    likelihood: {total-cost: likely, tokens: stretch, each-token: stretch}
    adopted: total-cost
    why: Rows have costs, and in the example a value of 5 buys three tokens.
    wording: Take any Paint whose row costs add up to no more than the value.

  magic-tile-without-token:
    ask: I have no Magic token. May I pick the Magic tile, just to give it up and gain one?
    kind: ambiguity
    severity: low
    rules: [magic-action, give-up]
    where: Performing Your Chosen Action; Magic
    says: Any chosen action can be given up for a Magic token. The Magic action costs a token to perform, but picking its tile has no stated price.
    readings:
      may-give-up: Yes. Only performing the action needs a token.
      token-needed: No. I cannot pick that tile without one.
    likelihood: {may-give-up: likely, token-needed: stretch}
    adopted: may-give-up
    why: The token is the price of the action, and giving up replaces the action.
    wording: You may pick any tile to give it up, even one whose action you could not perform.

  magic-runs-out:
    ask: All twelve Magic tokens are held, and I should gain one. What happens?
    kind: gap
    severity: low
    rules: [give-up, magic-symbol, aladdin-sound, mickey]
    where: Studio Setup (Magic supply)
    says: Magic tokens come from a shared supply of twelve. Running out is not covered, and would be rare.
    readings:
      nothing: I gain nothing.
      substitute: I gain one all the same, and use something else to stand for it.
    likelihood: {nothing: likely, substitute: stretch}
    adopted: nothing
    why: Tokens are said to come from the supply.
    wording: If the supply has no Magic token, you gain none.

  no-cards-left:
    ask: The deck and its discards together hold fewer cards than I should draw. What do I get?
    kind: gap
    severity: low
    rules: [nothing-to-draw, reshuffle]
    where: Animation, last paragraph
    says: An empty deck is rebuilt from the discards. Nothing covers both running out, when players would just draw what is there.
    readings:
      what-there-is: As many as there are.
      all-or-nothing: None. A draw that cannot be made in full is not made.
    likelihood: {what-there-is: likely, all-or-nothing: house-rule}
    adopted: what-there-is
    why: It adds least to the rules. Four full hands leave only twelve cards, so it can happen.
    wording: If the deck and the discards both run out, stop drawing.

  when-to-reshuffle:
    ask: >-
      Do we reshuffle as the last card is drawn, or when we next need one? Aladdin cares, as he takes from the
      discards.
    kind: ambiguity
    severity: low
    rules: [reshuffle, aladdin]
    where: Animation, last paragraph
    says: The discards are shuffled when the deck runs out, either at once or at the next draw. It matters only to Aladdin's power, and seldom.
    readings:
      when-needed: When we next need one.
      at-once: As the last card is drawn.
    likelihood: {when-needed: likely, at-once: likely}
    adopted: when-needed
    why: It is the custom, and it leaves Aladdin something to take for longer.
    wording: When you must draw and the deck is empty, shuffle the discards first.

  tile-off-the-track:
    ask: >-
      A bonus Background covers the symbol of the very tile that is off the track this turn. What is that action's
      value?
    kind: gap
    severity: low
    rules: [action-symbol, pick-tile]
    where: Special Background Icons; Select An Action Tile
    says: A bonus action uses its tile's present value, but the chosen tile is off the track for the turn. That rare case is not covered, though the tile resets only afterwards.
    readings:
      its-space: That of the space from which the tile came.
      one: One.
      no-bonus: It has none, so there is no bonus.
    likelihood: {its-space: likely, one: stretch, no-bonus: stretch}
    adopted: its-space
    why: The tile is not reset until the slide.
    wording: Until the slide, the picked tile keeps the value of its space.

  symbol-order:
    ask: I cover two symbols in one Background action. Is each bonus finished before my next tile?
    kind: ambiguity
    severity: low
    rules: [action-symbol]
    where: Special Background Icons
    says: A covered symbol gives its bonus straight away. Two in one action are not discussed, but that already sets the order.
    readings:
      one-by-one: Yes, and the Paint drops in between.
      tiles-first: No. I lay all my tiles, and then take the bonuses in any order.
    likelihood: {one-by-one: likely, tiles-first: stretch}
    adopted: one-by-one
    why: The bonus is said to be immediate.
    wording: Finish a symbol's bonus before you lay another tile.

  sound-after-flip:
    ask: My Action board is flipped, so my Sound is face down. Do I still have it?
    kind: gap
    severity: medium
    rules: [flip-board, sound-action, jafar-condition]
    where: Completing Your Film, second paragraph
    says: You turn over the board that describes your Sound action. Nothing says you lose it, and most Villains' conditions rely on it.
    readings:
      still-works: Yes.
      lost: No, so what my Villain's condition needs of it must be done before I flip.
    likelihood: {still-works: likely, lost: stretch}
    adopted: still-works
    why: Four of the five conditions need wooden tokens, and without Sound Aladdin could be left with no way to finish.
    wording: You keep your Sound action after you flip your Action board.

  dalmatians-value:
    ask: Does the Dalmatians' Sound count Paint tokens, or their rows' costs?
    kind: ambiguity
    severity: low
    rules: [dalmatians-sound]
    where: Sound, 101 Dalmatians
    says: This Sound collects Paint of certain colours, up to its value. It speaks of how many tokens, but nearly the same phrase under Ink & Paint means paying row prices.
    readings:
      tokens: It counts tokens, whatever their rows.
      row-costs: Their rows' costs are paid out of the value.
    likelihood: {tokens: likely, row-costs: likely}
    adopted: tokens
    why: It speaks of a number of tokens, where Ink & Paint speaks of costs.
    wording: Take up to that many black, white or wild Paint tokens, from any rows.

  supply-short:
    ask: I should hand out a Dwarf or a Krunchie, and the supply has none. What happens?
    kind: gap
    severity: low
    rules: [give-tokens, snow-white-sound, dalmatians-sound, roger, snow-white]
    where: Sound, 101 Dalmatians and Snow White
    says: Wooden tokens are handed out from their owner's supply. An empty supply gives none, and no rule takes them back from other players.
    readings:
      give-what-there-is: Nobody gets one.
      move-others: I may take one from a player who has it, and hand that out.
    likelihood: {give-what-there-is: likely, move-others: house-rule}
    adopted: give-what-there-is
    why: Tokens are said to come from the supply. Music never runs short, as there is a token for each tile.
    wording: You can hand out only the tokens that are in the supply.

  when-paint-drops:
    ask: Does Paint drop after the Dalmatians' Sound or Anita has taken some?
    kind: gap
    severity: low
    rules: [paint-drops, dalmatians-sound, anita]
    where: Ink & Paint, last paragraph
    says: Paint slides down to fill gaps after you take some. This is stated only for the main action, but most would do it every time.
    readings:
      always: Yes, just as after Ink & Paint.
      ink-and-paint-only: No. The gaps stay until they are filled, or until the next Ink & Paint.
    likelihood: {always: likely, ink-and-paint-only: stretch}
    adopted: always
    why: Nothing suggests that the market is meant to have holes.
    wording: Whenever a player has finished taking Paint, the rest drops.

  raised-sound:
    ask: Dwarfs raise my Sound, perhaps past five. Where does the Genie or the Cat go?
    kind: gap
    severity: medium
    rules: [aladdin-sound, alice-sound, past-five, jafar-condition]
    where: Sound, Aladdin, Alice in Wonderland and Snow White
    says: The Genie or Cat goes above the value of your Sound, and Dwarfs can raise that value past five. The track stops at five, and the guide does not say where the token goes.
    readings:
      capped: Over the raised value's space, or over space 5 at 6 or more.
      ignore-dwarfs: Over the space of the value that the action had before the Dwarfs.
      not-placed: Over the raised value's space. Past 5 there is no space, so it stays where it was.
    likelihood: {capped: likely, ignore-dwarfs: likely, not-placed: stretch}
    adopted: capped
    why: Dwarfs change the action's value, and the token follows the value.
    wording: Put the token over the action's value with any Dwarfs counted. At 6 or more, put it over space 5.

  where-helper-goes:
    ask: Must my Sound put the Genie or the Cat at exactly its value, even if that takes the Genie off space 5?
    kind: gap
    severity: low
    rules: [aladdin-sound, alice-sound]
    where: Sound, Aladdin and Alice in Wonderland
    says: Each film's rule puts its token above the value you used. A general line about going up to the value does not override that.
    readings:
      must-move: Yes, wherever it was before.
      may-stay: If it is already out, I may leave it where it is.
      up-to-value: I may pick any space up to the value.
    likelihood: {must-move: likely, may-stay: stretch, up-to-value: stretch}
    adopted: must-move
    why: Each film's own text names one space, and outranks the general words about using tokens up to the value.
    wording: Move the token above that space, even if it is already on the track.

  own-genie:
    ask: I am making Aladdin, and return the Genie myself. Do I get one bonus action or two?
    kind: ambiguity
    severity: high
    rules: [genie-wish]
    where: Sound, Aladdin, second paragraph
    says: Whoever returns the Genie gets a bonus action, and so does the Aladdin player. The guide does not say what happens when they are the same person.
    readings:
      one: One.
      two: Two, one in each role.
    likelihood: {one: likely, two: likely}
    adopted: one
    why: Each player named gets one action, and I am one player.
    wording: If the Aladdin player returns the Genie, they take just one bonus action.

  bonus-order:
    ask: Do the Genie's and the Cat's bonuses come before or after my own action?
    kind: gap
    severity: medium
    rules: [genie-wish, cat-copy, there-when-picked]
    where: Sound, Aladdin and Alice in Wonderland
    says: The Genie or Cat can be returned when its tile is taken. The guide does not say whether the bonus comes before or after your own action.
    readings:
      after: >-
        After it and before the slide. If both are there, I choose their order. One that a Sound has moved away in the
        meantime gives no bonus.
      before: Before it, in the order that I choose.
      genie-replaces: The Genie's bonus takes the place of my action. The Cat's comes afterwards.
    likelihood: {after: likely, before: likely, genie-replaces: stretch}
    adopted: after
    why: The Cat copies an action, which suggests that it has been done, and nothing says that I lose mine.
    wording: After your action and before the slide, you may return the Genie, the Cat, or both in either order.

  who-picks-copier:
    ask: The Cat is returned. Who picks the player who copies, and whom can they not pick?
    kind: ambiguity
    severity: low
    rules: [cat-copy]
    where: Sound, Alice in Wonderland, second paragraph
    says: When the Cat is returned, "you" pick "another player" to copy the action. It is unclear who picks, and whether the Alice player can be the one picked.
    readings:
      alice-not-active: The Alice player picks anybody but the one who returned it.
      active-player: Whoever returned it picks anybody else.
      alice-not-herself: The Alice player picks anybody but herself.
    likelihood: {alice-not-active: likely, active-player: likely, alice-not-herself: likely}
    adopted: alice-not-active
    why: The passage speaks to the Alice player throughout, and sets the copier against the current player.
    wording: The Alice player may name anybody but the player who returned the Cat.

  what-is-copied:
    ask: What does the Cat's copier do after a Magic action, or one that Dwarfs raised?
    kind: gap
    severity: medium
    rules: [cat-copy]
    where: Sound, Alice in Wonderland, second paragraph
    says: The copier gets the same action and value. The guide does not say whether Dwarf boosts carry over, or whether copying Magic costs a token.
    readings:
      as-performed: The action that was really performed, at its final value, with no Magic to pay.
      the-tile: The tile's action at the tile's value, paying their own Magic token if it is Magic.
    likelihood: {as-performed: likely, the-tile: likely}
    adopted: as-performed
    why: The copy must match the current player's action and value. Either way, a copied Sound is the copier's own.
    wording: Whoever copies you through the Cat takes the action that you took, at its value with your Dwarfs counted, and pays nothing.

  same-turn-return:
    ask: Can the Genie or the Cat be returned on the turn in which it is put out?
    kind: gap
    severity: low
    rules: [there-when-picked, genie-wish, cat-copy]
    where: Sound, Aladdin and Alice in Wonderland
    says: These tokens are triggered by taking the tile beneath them, and the Cat is said to work later. Only Music is given leave to be used at once.
    readings:
      not-this-turn: No. It must have been above the space when I picked the tile, and it works once.
      once: Yes, as Music can, but each works once a turn.
      without-limit: Yes, and as often as it comes back.
    likelihood: {not-this-turn: likely, once: stretch, without-limit: stretch}
    adopted: not-this-turn
    why: The Cat is said to work later. With no limit, Alice could copy Sound, put it back and be picked again for ever.
    wording: You may return a token only if it was above your tile when you picked it, and only once a turn.

  up-to-or-all:
    ask: Must I put out as much Music, or as many Dwarfs, as the value?
    kind: contradiction
    severity: low
    rules: [sound-action, fantasia-sound, snow-white-sound]
    where: Sound, opening paragraphs; Fantasia; Snow White
    says: The general rule makes the value a maximum, while the Music and Dwarf rules give it as the number to put out. It is unclear whether you can put out fewer.
    readings:
      up-to: No. The value is the most that I may.
      all: Yes, as far as I can.
    likelihood: {up-to: likely, all: likely}
    adopted: up-to
    why: The general rule for Sound gives the value as a limit.
    wording: Put out up to that many tokens.

  dwarfs-on-bonus:
    ask: Can my Dwarfs raise a bonus action, even on another player's turn?
    kind: ambiguity
    severity: medium
    rules: [dwarfs-raise]
    where: Sound, Snow White and the Seven Dwarfs
    says: Dwarfs can boost an action any time their holder takes one. Bonus actions are not singled out, but are called actions too.
    readings:
      any-action: Yes, any action that I perform, with Dwarfs that I held before it began.
      own-tile: No, only the action of the tile that I picked.
    likelihood: {any-action: likely, own-tile: stretch}
    adopted: any-action
    why: The rule covers every time that a holder takes an action.
    wording: As you begin any action, even a bonus one, you may return Dwarfs to raise it.

  tile-or-action:
    ask: I pick a tile, but give up its action for Magic. Do the Genie, the Cat and Music still work?
    kind: ambiguity
    severity: medium
    rules: [genie-wish, cat-copy, there-when-picked, music-holds, give-up]
    where: Performing Your Chosen Action; Sound, Aladdin, Alice in Wonderland and Fantasia
    says: The Genie and Cat are tied to taking a tile and Music to taking an action, but the guide mixes those phrases freely. It does not say whether they work when you give up the action.
    readings:
      music-needs-action: >-
        They go with the tile that I pick, and never with a borrowed action. If I give it up, the Genie and the Cat
        still work, and Music does not.
      picked-tile: They go with the tile that I pick, even if I give it up, and never with a borrowed action.
      must-perform: They go with the tile that I pick, and only if I do not give it up.
      music-on-any-use: >-
        As for the picked tile, but whoever borrows an action before the slide may also return its Music, to stop that
        slide.
    likelihood: {music-needs-action: likely, picked-tile: likely, must-perform: likely, music-on-any-use: stretch}
    adopted: music-needs-action
    why: The Genie and the Cat are tied to taking the tile, and Music to taking its action.
    wording: The Genie, the Cat and Music work only with the tile you pick, never with a borrowed action; if you give up the action, the Genie and the Cat still work but Music does not.

  which-value:
    ask: Which value removes a value Calamity? Do Dwarfs or bonus actions count?
    kind: ambiguity
    severity: high
    rules: [value-calamity]
    where: Removing Calamity Cards, third type
    says: One sentence goes by the value of your tile, the next by the value of your action. These differ when Dwarfs boost it or a bonus action is taken.
    readings:
      picked-tile: Only the track value of the tile that I pick.
      any-action: The final value of any action that anybody performs.
      own-action: The final value of my own tile's action.
    likelihood: {picked-tile: likely, any-action: likely, own-action: likely}
    adopted: picked-tile
    why: The rule begins from the value of the tile that was taken.
    wording: Only the number of the space your chosen tile came from removes a value Calamity; Dwarfs and bonus actions do not count.

  given-up-value:
    ask: I pick the tile whose value a Calamity shows, but give up the action. Does the Calamity go?
    kind: ambiguity
    severity: medium
    rules: [value-calamity, give-up]
    where: Removing Calamity Cards, third type; Performing Your Chosen Action
    says: This Calamity is tied both to the tile you took and to taking an action. It is unclear whether it goes if you swap the action for a Magic token.
    readings:
      stays: No. I have to perform the action.
      goes: Yes. Picking the tile is enough.
    likelihood: {stays: likely, goes: likely}
    adopted: stays
    why: The rule begins from the tile, but twice asks for an action, and giving up takes the action's place.
    wording: A tile that you give up removes no Calamity.

  value-calamity-when:
    ask: Does a value Calamity go at once, or in the fourth step like the others?
    kind: contradiction
    severity: low
    rules: [value-calamity, step-four]
    where: Removing Calamity Cards, third type
    says: Calamities are dealt with in the last step of a turn, but this kind is expressly discarded at once.
    readings:
      at-once: At once, with no choice.
      step-four: In the fourth step of that turn, if the player chooses.
    likelihood: {at-once: likely, step-four: stretch}
    adopted: at-once
    why: Its own rule says that it goes immediately.
    wording: As you perform your tile's action, you must at once discard one Calamity showing its value, without waiting for step four.

  higher-value:
    ask: Does a higher value remove a value Calamity too?
    kind: ambiguity
    severity: low
    rules: [value-calamity]
    where: Removing Calamity Cards, third type
    says: The action must have the value shown on the card. Nothing mentions higher values.
    readings:
      exact: No, only the one shown.
      at-least: Yes.
    likelihood: {exact: likely, at-least: house-rule}
    adopted: exact
    why: The rule speaks of the value on the card, with no word of more.
    wording: The value must be exactly the one shown.

  helping-to-pay:
    ask: Can my friends pay for a Calamity on my turn, or give me cards and Paint?
    kind: ambiguity
    severity: medium
    rules: [step-four, paid-calamity]
    where: Place or Use Characters & Remove Calamity; Removing Calamity Cards
    says: Paying for Calamities is a step of your own turn, and no rule allows trading. One picture caption speaks loosely of any player paying.
    readings:
      alone: No. I pay for everything on my turn, and nothing changes hands.
      calamities: Any one player may pay for a Calamity.
      pooled: In my fourth step they may hand me any of their cards and Paint.
    likelihood: {alone: likely, calamities: stretch, pooled: house-rule}
    adopted: alone
    why: Step four is part of one player's turn, and no rule offers trading.
    wording: Only the player whose turn it is pays, and players never hand each other cards or Paint.

  which-tokens:
    ask: Which tokens may I throw away at the end of my turn?
    kind: ambiguity
    severity: low
    rules: [discard-tokens]
    where: Place or Use Characters & Remove Calamity
    says: You can throw away whichever tokens you like as your turn ends. No kind is excluded.
    readings:
      any: Any that I hold, Dwarfs and Krunchies too.
      paint-and-magic: Only Paint and Magic.
    likelihood: {any: likely, paint-and-magic: stretch}
    adopted: any
    why: The rule names no exception.
    wording: You may discard any Paint, Magic, Dwarfs or Krunchies that you hold.

  where-is-the-supply:
    ask: Wooden tokens start under the Action board, but come back under the Background board. Is that one supply?
    kind: contradiction
    severity: low
    rules: [wooden-supply, return-tokens]
    where: Player Setup; Sound, opening paragraphs
    says: Wooden tokens start under one of your boards and are returned under the other. It is a small slip, and nothing suggests they are used up.
    readings:
      one-supply: Yes. Where it lies does not matter.
      two-pools: No. Returned tokens are used up.
    likelihood: {one-supply: likely, two-pools: house-rule}
    adopted: one-supply
    why: The Genie and the Cat would otherwise work once a game.
    wording: A returned token goes back to its owner's supply, under their Action board.

  own-krunchies:
    ask: Can the Dalmatians player spend Krunchies that are still in the supply, or count them for Cruella?
    kind: ambiguity
    severity: low
    rules: [spend-krunchie, cruella-condition]
    where: Sound, opening paragraphs and 101 Dalmatians
    says: Tokens given to a player are kept apart from the supply, even for their owner. Krunchies are spent by handing them back, so they must have been given out first.
    readings:
      given-only: No, only those that have been given to them.
      supply-too: Yes. They lie in front of that player, and one that is spent goes straight back there.
    likelihood: {given-only: likely, supply-too: stretch}
    adopted: given-only
    why: Otherwise that player would have wild Paint and Magic without end.
    wording: Krunchies in the supply belong to nobody until they are given out.

  hare-fee:
    ask: Do I pay for the March Hare as well as for the Character whom he copies?
    kind: ambiguity
    severity: low
    rules: [march-hare, power-fee]
    where: Using the Character Powers, March Hare
    says: Every power has a price, and the March Hare's text mentions paying for the Character he copies. It is unclear whether that is on top of his own price or in place of it.
    readings:
      both: Yes. Placing him spares me only his own fee.
      copied-only: No. I pay only for the one whom he copies.
    likelihood: {both: likely, copied-only: likely}
    adopted: both
    why: Every power has a fee, and his names a further one.
    wording: Pay to use the March Hare as usual, and then pay to use the Character whom you pick.

  hare-reach:
    ask: Can the March Hare copy a friend's Character, or one that I have used this turn?
    kind: gap
    severity: medium
    rules: [march-hare, once-a-turn]
    where: Using the Character Powers, March Hare
    says: The Hare can copy any other placed Character, and each power works once a turn. It is unclear whether copying one already used breaks that limit.
    readings:
      any-unused: Anybody's, if it has not been used this turn. It uses its own film's tokens.
      even-if-used: Anybody's, even if it has been used.
      own-film: Only one of my own that has not been used.
    likelihood: {any-unused: likely, even-if-used: likely, own-film: stretch}
    adopted: any-unused
    why: He can pick any placed Character, and nothing lifts the limit of once a turn.
    wording: Pick a placed Character on any board whose power has not been used this turn, and use that power with its own film's tokens.

  snow-white-herself:
    ask: With Snow White's power, may I pick myself?
    kind: ambiguity
    severity: low
    rules: [snow-white]
    where: Using the Character Powers, Snow White
    says: You pick a player and the two of you each get a Dwarf. It does not say another player, but it plainly speaks of two people.
    readings:
      another-player: No. It takes two players.
      takes-two: Yes, and I take two Dwarfs.
      takes-one: Yes, but I take only one.
    likelihood: {another-player: likely, takes-two: likely, takes-one: likely}
    adopted: another-player
    why: Her text speaks of both players. Other powers that name just a player do let you pick yourself.
    wording: You and another player each take a Dwarf.

  anita-chooser:
    ask: With Anita, who decides whether my friend gets a card or Paint?
    kind: ambiguity
    severity: low
    rules: [anita]
    where: Using the Character Powers, Anita
    says: Two players each get a card or a cheap Paint. Who chooses is not stated, and in a team game they would agree.
    readings:
      each: Each of us decides for ourselves. With no Paint at cost 1, it is a card.
      active-player: I decide for both.
    likelihood: {each: likely, active-player: stretch}
    adopted: each
    why: Each player is the one who draws or takes.
    wording: Each of you chooses a card or a Paint that costs 1.

  pongo-count:
    ask: For Pongo and Perdita, does wild Paint count, and what if there is nothing to count?
    kind: gap
    severity: low
    rules: [pongo]
    where: Using the Character Powers, Pongo and Perdita
    says: You reveal a card for each black or white Paint on the board. Wild Paint is not named here, and no minimum is given.
    readings:
      black-and-white: Wild does not count, and with none I get no card.
      wild-too: Wild counts.
      at-least-one: Wild does not count, but I always see one card.
    likelihood: {black-and-white: likely, wild-too: stretch, at-least-one: house-rule}
    adopted: black-and-white
    why: Wild stands for a colour when it is spent, and the Dalmatians' Sound names it where it is meant.
    wording: Count only black and white tokens. With none, the power does nothing.

  what-swaps:
    ask: When two Action tiles trade places, what goes with them?
    kind: gap
    severity: low
    rules: [abu, broom-2]
    where: Using the Character Powers, Abu and Magic Carpet; Magic Broom 2
    says: These powers swap two tiles. Music sits on a tile, while the Genie and Cat sit by numbered spaces, so only Music would travel.
    readings:
      music-only: Their Music. The Genie and the Cat stay above their spaces.
      helpers-too: Their Music, and the Genie and the Cat too.
    likelihood: {music-only: likely, helpers-too: stretch}
    adopted: music-only
    why: Music lies on a tile, and the other two stand by the track.
    wording: Music moves with its tile. The Genie and the Cat never do.

  forest-friends-action:
    ask: Do the Forest Friends give one action or several, and does its tile move?
    kind: ambiguity
    severity: low
    rules: [forest-friends]
    where: Using the Character Powers, Forest Friends
    says: A chosen player gets any action at value one. Nothing suggests several actions or moving a tile.
    readings:
      one-action: One action, and no tile moves.
      tile-resets: One action, and its tile goes to space 1.
      each-action: Each of the actions, once.
    likelihood: {one-action: likely, tile-resets: stretch, each-action: stretch}
    adopted: one-action
    why: Other bonus actions are single, and move no tile.
    wording: That player may perform one action at value 1. No tile moves.

  names-for-things:
    ask: >-
      The guide calls a tile's number both value and power, and a Character's power also an ability and an action. Is
      a Character's action an action?
    kind: terminology
    severity: low
    rules: [pick-tile, power-fee, dwarfs-raise]
    where: Select An Action Tile; Placing Characters; Using the Character Powers
    says: The guide uses action, power and ability loosely. A Character's power has no number to boost or match, so play is not affected.
    readings:
      synonyms: No. These are loose names, and only the five on the tiles are actions.
      real-action: Yes, so Dwarfs and value Calamities apply to it.
    likelihood: {synonyms: likely, real-action: stretch}
    adopted: synonyms
    why: A Character's power has no value to raise or to match.
    wording: Keep to value for a tile's number, power for a Character, and action for the five tiles.

  failed-effect:
    ask: We could not carry out an effect, and moved the Deadline. Is that Calamity discarded?
    kind: gap
    severity: medium
    rules: [effect-fails, effect-done]
    where: Villain Phase, Calamity Effects
    says: A Calamity is discarded after its effect, and the Deadline moves instead if you cannot pay. Discarding is not repeated for that case, but the phase goes on to treat every card as dealt with.
    readings:
      discarded: Yes.
      stays: No. It stays for the next round, beside the new ones.
      retried: No. We must try again and again, until the Deadline is at its last space.
    likelihood: {discarded: likely, stays: stretch, retried: stretch}
    adopted: discarded
    why: The Deadline's step takes the effect's place, and the phase goes on once every Calamity has been dealt with.
    wording: Discard the Calamity whether you suffered the effect or moved the Deadline.

  cannot-remove-lingers:
    ask: Nothing at all is said to remove a Cannot Remove card. Is it discarded after the Villain's effect?
    kind: contradiction
    severity: medium
    rules: [cannot-remove, effect-done]
    where: Removing Calamity Cards, fourth type; Calamity Effects
    says: A caption says nothing can remove this card. That is in the section on what players do; the Villain Phase discards a card for each one left, with no exception.
    readings:
      discarded: Yes. It is only the players who cannot remove it.
      stays: No. It stays, and sets the Villain off every round.
    likelihood: {discarded: likely, stays: stretch}
    adopted: discarded
    why: Each effect discards a Calamity, and no kind is left out of that.
    wording: Players cannot remove this card. Discard it in the Villain Phase like any other.

  half-an-effect:
    ask: We can pay only part of an effect, such as one Paint of two. Do we lose that as well as moving the Deadline?
    kind: gap
    severity: low
    rules: [effect-fails, cruella-effect, queen-effect]
    where: Villain Phase, Calamity Effects, third paragraph
    says: If an effect cannot be completed, the Deadline moves instead. Part payment is not asked for.
    readings:
      keep-it: No. Only the Deadline moves.
      pay-what-we-can: Yes. We pay what we can, and the Deadline moves.
    likelihood: {keep-it: likely, pay-what-we-can: stretch}
    adopted: keep-it
    why: The Deadline moves in place of the effect.
    wording: If you cannot pay in full, pay nothing and move the Deadline.

  jafar-unpaid:
    ask: Nobody has Magic for Jafar. Does the Deadline move once or twice?
    kind: ambiguity
    severity: low
    rules: [jafar-effect, effect-fails]
    where: Calamity Effects, Jafar
    says: Jafar's text moves the Deadline when nobody can pay, and so does the general rule. They read as one penalty stated twice.
    readings:
      once: Once. His text only repeats the general rule.
      twice: Twice, once for his text and once for the failed effect.
    likelihood: {once: likely, twice: stretch}
    adopted: once
    why: Both sentences describe the same failure.
    wording: Each time that nobody can pay Jafar, move the Deadline one space, and not two.

  chernabog-mix:
    ask: Does Chernabog take three things in all, and must we fix the mix before we see a card?
    kind: ambiguity
    severity: low
    rules: [chernabog-effect]
    where: Calamity Effects, Chernabog
    says: You lose a mix of three Music tokens and deck cards, split as you like. The guide does not say whether you can see a card before choosing the rest, which changes the risk of a match.
    readings:
      mix-first: Three in all, and we fix the mix first.
      one-at-a-time: Three in all, chosen one at a time.
      threes: Three Music tokens, or three cards, or three of each.
    likelihood: {mix-first: likely, one-at-a-time: likely, threes: stretch}
    adopted: mix-first
    why: The players are said to choose how the three are shared out, which is one decision.
    wording: Decide how many Music tokens to lose, up to three. Turn over cards for the rest of the three.

  chernabog-match:
    ask: What is a match for Chernabog, and do three alike cost more?
    kind: ambiguity
    severity: low
    rules: [chernabog-match]
    where: Calamity Effects, Chernabog
    says: Any match among the discarded cards moves the Deadline one step. No extra penalty is given for three alike.
    readings:
      one-step: Two or three of a type within one effect cost one step.
      each-pair: Each pair within one effect costs a step, so three alike cost three.
      whole-phase: An effect costs one step if any of its cards matches another that he has turned this round.
    likelihood: {one-step: likely, each-pair: stretch, whole-phase: stretch}
    adopted: one-step
    why: The text moves the Deadline once if there is any match, and each effect stands alone.
    wording: If two or more of these cards are of one type, move the Deadline one space.

  cruella-count:
    ask: >-
      Cruella's text charges for each Calamity, and her effect also happens for each. With three left, how often do we
      pay?
    kind: ambiguity
    severity: low
    rules: [cruella-effect, calamity-effects]
    where: Calamity Effects, Cruella De Vil
    says: Cruella charges for each Calamity left, which repeats the general rule. Nothing suggests multiplying the two.
    readings:
      once-each: Three times. Her text only repeats the general rule.
      every-one-showing: Each effect charges for every Calamity still showing, so six times.
    likelihood: {once-each: likely, every-one-showing: stretch}
    adopted: once-each
    why: No other Villain's cost grows like that.
    wording: Between you, discard two Paint or one Krunchie.

  queen-hands:
    ask: Must The Queen's two cards come from one hand, and may we see the first before we decide on the second?
    kind: ambiguity
    severity: low
    rules: [queen-effect]
    where: Calamity Effects, The Queen
    says: The team decides who loses two random cards, from one hand or more. That reads as one decision, made before any card is seen.
    readings:
      named-first: One hand or two, named before any card is seen.
      one-hand: Both come from one hand.
      one-at-a-time: One hand or two, and we see the first card before we name the second hand.
    likelihood: {named-first: likely, one-hand: stretch, one-at-a-time: stretch}
    adopted: named-first
    why: The text allows for more than one hand, and describes one decision.
    wording: Name one player to lose two random cards, or two players to lose one each.

  top-villain-placed:
    ask: I place the Villain who is on top of the stack. Who acts this round?
    kind: gap
    severity: low
    rules: [film-done, top-villain, next-villain]
    where: Completing Your Film; Villain Phase
    says: A placed Villain leaves the stack, and the Villain Phase uses whichever is then on top. No exception is made for that round.
    readings:
      next-acts: The next Villain, who then goes to the bottom as usual.
      nobody-acts: >-
        Nobody. The Deadline takes its usual step, the Calamities are discarded, and the stack stays as it is.
      next-stays: The next Villain, who stays on top for the following round too.
    likelihood: {next-acts: likely, nobody-acts: house-rule, next-stays: stretch}
    adopted: next-acts
    why: The Villain Phase looks at whichever tile is on top by then.
    wording: If you place the top Villain, the one beneath takes over at once.

  after-a-film:
    ask: When a film is done, do its Calamities and wooden tokens stay in play?
    kind: gap
    severity: low
    rules: [film-done, keep-helping]
    where: Completing Your Film, fourth paragraph
    says: Finishing a film moves only its Villain tile, and you keep playing. Nothing else is taken away.
    readings:
      all-stay: Yes, everything stays.
      calamities-leave: Its Calamities are taken out.
      tokens-return: The tokens that met its Villain's condition go back to the supply.
    likelihood: {all-stay: likely, calamities-leave: house-rule, tokens-return: house-rule}
    adopted: all-stay
    why: Only the Villain tile is said to move.
    wording: A finished film's Calamities, Characters and tokens all stay in play.

  past-the-end:
    ask: The Deadline is at 13, and this Villain Phase would push it further. What happens?
    kind: gap
    severity: low
    rules: [last-turns, effect-fails]
    where: End Game, second paragraph
    says: At space thirteen you finish the Villain Phase and everyone has a final turn. Further steps are not mentioned, and no instant loss is given.
    readings:
      stays: It stays at 13, and we still have our last turns.
      lose: We lose at once.
    likelihood: {stays: likely, lose: house-rule}
    adopted: stays
    why: The last turns are promised with no condition.
    wording: The Deadline never moves past 13.

  when-we-win:
    ask: Do we win the moment the last Villain is placed?
    kind: gap
    severity: low
    rules: [win, last-turns]
    where: End Game, third paragraph
    says: Everyone wins once all films are finished. Nothing asks you to play out the round.
    readings:
      at-once: Yes, and no Villain Phase follows the last turns either.
      end-of-round: No. The round is finished first.
    likelihood: {at-once: likely, end-of-round: stretch}
    adopted: at-once
    why: With no Villain left there is nobody to act, and nothing could undo a film.
    wording: You win as soon as the last Villain is placed.

  shared-names:
    ask: Does Aladdin, Alice or Snow White mean the film, its player or the Character? Is The Queen the Queen of Hearts?
    kind: terminology
    severity: low
    rules: [aladdin, alice, snow-white, queen-effect, hearts-effect]
    where: Sound; Using the Character Powers; Calamity Effects
    says: Some names serve for both a film and a Character, and two Villains are queens. The headings keep them apart.
    readings:
      by-heading: The heading decides, and the two Queens are different Villains.
      interchangeable: The names can stand for one another.
    likelihood: {by-heading: likely, interchangeable: house-rule}
    adopted: by-heading
    why: Each has a section of its own, with different rules.
    wording: Say the Aladdin player, the film or the Character, and call Snow White's Villain the Evil Queen.

  who-goes-first:
    ask: A wish or a power has several of us act, and there may not be enough for all. Who goes first?
    kind: gap
    severity: low
    rules: [who-goes-first, genie-wish, anita, jasmine, mad-hatter, broom-1, mickey, snow-white]
    where: Using the Character Powers; Sound, Aladdin
    says: Several powers have more than one player act, with no order given. It seldom matters, and a team would simply agree.
    readings:
      active-first: The player whose turn it is, and then clockwise. Paint drops between one player and the next.
      active-last: The others go clockwise, and the player whose turn it is comes last.
    likelihood: {active-first: likely, active-last: house-rule}
    adopted: active-first
    why: Where the guide names two players, it names that one first.
    wording: When several players act, start with the player whose turn it is and go clockwise.

  free-use-declined:
    ask: I place a Character and pass up the free use. May I pay to use them later in the turn?
    kind: gap
    severity: low
    rules: [free-use, once-a-turn]
    where: Placing Characters; Using the Character Powers
    says: Placing a Character offers a free use, which counts as that turn's one use. Skipping it and paying later is not covered, and would be rare.
    readings:
      may-pay: Yes. The power has not been used.
      used-up: No. The free use was this turn's one use, taken or not.
    likelihood: {may-pay: likely, used-up: stretch}
    adopted: may-pay
    why: The limit is on using a power, and the free use is optional.
    wording: If you pass up the free use, you may still pay to use the power this turn.

  dwarfs-go-round:
    ask: I return Dwarfs to raise Snow White's Sound. Can that Sound hand the same Dwarfs out again?
    kind: gap
    severity: low
    rules: [dwarfs-raise, snow-white-sound]
    where: Sound, Snow White and the Seven Dwarfs
    says: Returned Dwarfs boost an action, and Snow White's Sound hands Dwarfs out. The guide does not say whether the ones just returned can go straight out again, which makes the boost free.
    readings:
      at-once: Yes. They are back in the supply before it begins.
      afterwards: No. They get there only when it is over.
    likelihood: {at-once: likely, afterwards: likely}
    adopted: at-once
    why: Returning them is what raises the value, so it comes first. It does make them free to use on that action.
    wording: Returned Dwarfs go back to the supply before the action begins, so Snow White's Sound may hand them out again at once.
