title: Aladdin
start:
  chance:
    deal-film: [aladdin-film, snow-white-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, purple, white, black, yellow, wild, blue, red]
    lay-action: [magic, paint, animation, sound, background]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  table: {villains: [jafar, queen]}
  phase: move_deadline
steps:
  - say: >-
      For each Calamity left, Aladdin's Villain, Jafar, takes a Magic token from a player of the team's choice. Tap
      Player 1's.
    rules: [jafar-effect]
    show: ["villains:0"]
    chance: {calamity: [calamity-cannot-remove]}
    goal: {applied: [jafar-effect]}
    decisions: 1
    hint: Either player can pay.
    done: If nobody has one, and nobody offers a Krunchie, the Deadline goes up one more.
    solution: ["seat-1,magic"]
  - say: >-
      Your Sound gives anybody a Magic token, and puts the Genie over the space of its value, or 5 at most. Tap Sound.
    rules: [aladdin-sound]
    show: ["track:3"]
    table: {turn: 0}
    goal: {applied: [aladdin-sound]}
    decisions: 2
    hint: Pick Sound, and then a player.
    done: The Genie stays over space 4, and Animation has slid beneath him.
  - say: >-
      The Genie must be over a tile already when it is picked, so he cannot help on this turn. He works once a turn,
      even if the action is given up.
    rules: [there-when-picked]
    show: [Action track]
  - say: >-
      Whoever picks the tile beneath the Genie may return him, after their action. Player 2, tap that tile, and then
      return him.
    rules: [genie-wish]
    show: [Action track]
    table: {turn: 1}
    phase: take_turn
    goal: {asked: wish}
    decisions: 2
    hint: Pick Animation, on 4, and then choose the Genie.
    done: Player 2 and the Aladdin player each get a wish. On your own turn, you would get just one.
  - say: >-
      A wish is Animation at 3, Background at 2, or Ink & Paint at 2, wherever those tiles lie. Tap Animation for each
      of you.
    rules: [three-wishes]
    show: [Hands]
    goal: {applied: [three-wishes], asked: step-four}
    decisions: 2
    hint: Choose Animation for each player.
    done: Two cards each, and no tile was needed.
  - say: Later, your three Characters are placed. Each power costs a Magic token, or the card that it shows.
    show: [seat-1.characters]
    table:
      turn: 0
      magic: 7
      seat-1.magic: 4
      seat-1.hand: [heart, grit]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [abu, aladdin, jasmine]
      seat-2.magic: 1
      discards: [focus, inspiration, teamwork]
  - say: Abu and Carpet make any two Action tiles trade places. Tap them, and then Animation and Background.
    rules: [abu]
    show: ["seat-1.characters:abu", Action track]
    goal: {applied: [abu], asked: step-four}
    decisions: 2
    solution: [abu, "animation,background"]
    hint: Choose Abu and Carpet, and then a pair.
    done: Music goes with its tile, but the Genie and the Cat stay where they are.
  - say: >-
      With Aladdin, anybody you name takes a card of their choice from the discards. Tap him, and let Player 2 take
      Inspiration.
    rules: [aladdin]
    show: ["seat-1.characters:aladdin", discards]
    goal: {applied: [aladdin], asked: step-four}
    solution: [aladdin, seat-2, inspiration]
    hint: Choose Aladdin, then a player, and then a card.
    done: If you pay for him with a card, that very card can be taken back.
  - say: With Jasmine, you and another player each draw two cards, and then discard one. Tap her, and discard for both.
    rules: [jasmine]
    show: ["seat-1.characters:jasmine"]
    chance: {card: [heart, grit, focus, focus]}
    goal: {applied: [jasmine], asked: step-four}
    hint: Choose Jasmine, and then a discard for each player.
    done: You are each one card up.
  - say: Your film needs only Jafar now, and you hold his cost. Tap him, to try to place him.
    rules: [jafar-condition]
    show: ["villains:1", genie]
    table:
      genie: 3
      seat-1.hand: [heart, grit]
      seat-1.paint: [red, black]
      market.row-4-4: null
      market.row-3-4: null
    goal: {refused: jafar-condition}
    decisions: 0
    hint: Choose Jafar.
    done: Not yet. The Genie must be over space 5, so you need a Sound of 5 or more.
  - say: Now he is there. Tap Jafar again, to pay red, black, Heart and Grit.
    rules: [jafar-condition]
    show: ["villains:1", genie]
    table: {genie: 5}
    goal: {applied: [film-done]}
    decisions: 1
    hint: Choose Jafar.
    done: Near the end, ask everybody to leave Sound for you, on space 5.
