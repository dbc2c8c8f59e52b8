title: Snow White
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, yellow, red, white, purple, black, wild, blue, green]
    lay-action: [magic, sound, paint, animation, background]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  table: {seat-1.hand: [grit, focus, focus], seat-2.hand: [grit, grit, grit]}
  phase: move_deadline
steps:
  - say: >-
      For each Calamity left, your Villain, The Queen, takes two cards at random: both from one player, or one each from
      two.
    rules: [queen-effect]
    show: ["villains:0", calamities]
  - say: The team decides whose. Pick Player 2 for each card, confirm, and see what happens.
    rules: [share-the-cost, queen-match]
    show: [seat-2.hand, Deadline]
    chance: {calamity: [calamity-yellow]}
    goal: {applied: [queen-match], table: {seat-1.hand: [grit, focus, focus]}}
    decisions: 1
    hint: Player 2 holds nothing but Grit.
    done: Two of one type, so the Deadline goes up one more. A mixed hand is safer.
  - say: >-
      Your Sound hands out Dwarfs from your supply, up to its value, shared as you like. Give two to yourself, Player
      1.
    rules: [snow-white-sound, give-tokens]
    show: [Action track, dwarfs]
    play: [sound]
    goal: {table: {seat-1.dwarfs: 2}}
    decisions: 2
    hint: You are Player 1.
    done: Keep them above your Background board.
  - say: >-
      As you begin any action, each Dwarf that you return adds one to its value. Can two take this Animation 4 to 6?
      Try it.
    rules: [dwarfs-raise, past-five]
    show: [seat-1.dwarfs]
    phase: take_turn
    play: [animation]
    goal: {refused: past-five}
    decisions: 0
    hint: Two Dwarfs would make it 6.
    done: Animation stops at 5, but every other action can go past it.
  - say: Return just one, for Animation 5.
    rules: [dwarfs-raise, return-tokens]
    show: [seat-1.dwarfs]
    chance: {card: [inspiration, heart, teamwork]}
    goal: {applied: [dwarfs-raise]}
    decisions: 1
    hint: One Dwarf turns 4 into 5.
    done: Three cards instead of two. The Dwarf goes back to your supply.
  - say: Later, your three Characters are placed. Each power costs a Magic token, or the card that it shows.
    show: [seat-1.characters]
    table:
      magic: 7
      seat-1.magic: 4
      seat-1.hand: [grit, focus]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [prince, snow-white, forest-friends]
  - say: The Prince removes one Calamity, unless it says Cannot Remove. Tap him.
    rules: [prince]
    show: ["seat-1.characters:prince", calamities]
    goal: {applied: [prince]}
    decisions: 1
    hint: A Magic token pays for him.
    done: It does not matter what the Calamity asks for.
  - say: Snow White gives a Dwarf to you, and one to another player. Tap her.
    rules: [snow-white]
    show: ["seat-1.characters:snow-white"]
    goal: {applied: [snow-white]}
    decisions: 1
    hint: A Magic token pays for her.
    done: One each, from your supply.
  - say: >-
      The Forest Friends let anybody you name perform one action at value 1. Tap them, and let Player 2 take
      Animation.
    rules: [forest-friends]
    show: ["seat-1.characters:forest-friends"]
    table: {dwarfs: 5, seat-1.dwarfs: 2, seat-2.dwarfs: 0}
    goal: {applied: [forest-friends, animation-action]}
    hint: Choose the Forest Friends, then Player 2, and then Animation.
    done: Animation at 1 draws one card. No tile moves.
  - say: Your film needs only The Queen now, and you hold her cost. Tap her, to try to place her.
    rules: [queen-condition]
    show: ["villains:1", dwarfs]
    table: {seat-1.paint: [green, purple], market.row-4-4: null, market.row-3-4: null}
    goal: {refused: queen-condition}
    decisions: 0
    hint: Choose The Queen.
    done: Not yet. All seven Dwarfs must be held by players.
  - say: Some turns later, they are. Tap her again, to pay green, purple, Grit and Focus.
    rules: [queen-condition]
    show: ["villains:1", seat-1.dwarfs, seat-2.dwarfs]
    table: {dwarfs: 0, seat-1.dwarfs: 4, seat-2.dwarfs: 3}
    goal: {applied: [film-done]}
    decisions: 1
    hint: Choose The Queen.
    done: Near the end, ask everybody to hold on to their Dwarfs.
