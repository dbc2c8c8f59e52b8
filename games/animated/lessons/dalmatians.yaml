title: 101 Dalmatians
start:
  chance:
    deal-film: [dalmatians, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, yellow, white, purple, wild, blue, black]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-cannot-remove]
  table:
    krunchies: 5
    seat-1.krunchies: 1
    seat-2.paint: [black, white]
    market.row-4-4: null
    market.row-3-4: null
  phase: move_deadline
steps:
  - say: >-
      For each Calamity left, your Villain, Cruella, takes one Krunchie, or two Paint from one or two players. Tap
      Player 1's Krunchie, the bone.
    rules: [cruella-effect, return-tokens]
    show: ["villains:0", seat-1.krunchies, seat-2.paint]
    chance: {calamity: [calamity-yellow]}
    goal: {table: {seat-1.krunchies: 0}}
    decisions: 1
    hint: The Krunchie is Player 1's.
    done: It goes back to your supply, and Player 2 keeps their Paint.
  - say: >-
      Your Sound takes black, white or wild Paint from any row, as many tokens as its value at most. You have picked it
      at 2.
    rules: [dalmatians-sound]
    show: [Paint market]
    play: [sound]
  - say: >-
      With each Paint, you may give anybody a Krunchie. Tap the wild in row 2, and give the Krunchie to yourself,
      Player 1.
    rules: [dalmatians-sound, give-tokens]
    show: [market.row-2-4, krunchies]
    goal: {table: {seat-1.krunchies: 1}}
    decisions: 2
    solution: [row-2-4, seat-1]
    hint: Take any Paint that is offered, and then name yourself, Player 1.
    done: Your Sound pays no heed to a row's price. You could take one more, but we will stop.
  - say: >-
      Return a Krunchie that you were given, and it counts as a wild Paint or a Magic token. Tap the yellow Calamity,
      and pay with yours.
    rules: [spend-krunchie, krunchie-for-jafar]
    show: [seat-1.krunchies, calamities]
    play: [none]
    goal: {applied: [spend-krunchie, paid-calamity]}
    decisions: 2
    hint: Choose the Calamity, and pay with the Krunchie.
    done: A Krunchie can pay a Villain too. Jafar wants Magic, and you may offer one in its place, or keep it.
  - say: Later, your three Characters are placed. Each power costs a Magic token, or the card that it shows.
    show: [seat-1.characters]
    table:
      magic: 7
      seat-1.magic: 4
      seat-1.hand: [inspiration, focus]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [roger, pongo, anita]
  - say: With Pongo and Perdita, turn over a card for each black or white Paint in the market, and keep one. Tap them.
    rules: [pongo]
    show: ["seat-1.characters:pongo", Paint market]
    chance: {card: [focus, inspiration]}
    goal: {applied: [pongo], asked: step-four}
    decisions: 2
    hint: Choose Pongo and Perdita, and then a card.
    done: Any others are discarded.
  - say: >-
      With Anita, you and another player each choose a card, or a Paint that costs 1. Tap her, and take a card for
      each.
    rules: [anita]
    show: ["seat-1.characters:anita"]
    chance: {card: [inspiration, teamwork]}
    goal: {applied: [anita], asked: step-four}
    solution: [anita, card, card]
    hint: Choose Anita, and then pick for each player.
    done: Each of you makes your own choice.
  - say: Roger gives anybody a Krunchie. Tap him, and give it to Player 2.
    rules: [roger]
    show: ["seat-1.characters:roger"]
    goal: {table: {seat-2.krunchies: 1}}
    decisions: 2
    hint: Choose Roger, and then Player 2.
    done: With Roger, no Paint has to be fetched first.
  - say: Some turns later your film needs only Cruella, and you hold her cost. Tap her, to try to place her.
    rules: [cruella-condition]
    show: ["villains:1", seat-2.krunchies]
    table: {seat-1.paint: [black, white], seat-2.paint: [wild]}
    goal: {refused: cruella-condition}
    decisions: 0
    hint: Choose Cruella.
    done: Not yet. Every player must hold a Krunchie, and that includes you.
  - say: Now you both do. Tap her again, and pay black, white, Inspiration and Focus.
    rules: [cruella-condition]
    show: ["villains:1", seat-1.paint, seat-1.hand, seat-2.krunchies]
    table: {krunchies: 4, seat-1.krunchies: 1}
    goal: {applied: [film-done]}
    hint: Choose Cruella, and then how to pay.
    done: Near the end, ask everybody to keep one Krunchie back.
