title: Using a power again
set: {difficulty: standard}
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green, calamity-yellow]
  play: [give-up, magic]
  table:
    seat-1.tiles: [forest-friends-tile-1, forest-friends-tile-2, forest-friends-tile-3]
    seat-1.cels: [forest-friends]
    seat-1.characters: [prince, snow-white]
    seat-1.hand: [inspiration, focus, grit]
steps:
  - say: >-
      Powers are used after the slide. The Prince was placed earlier, so he costs a Magic token or Inspiration. Tap
      him, pay Inspiration, and pick the green.
    rules: [power-fee]
    show: ["seat-1.characters:prince", calamities]
    goal: {applied: [prince], asked: step-four}
    solution: [prince, inspiration, calamity-green]
    hint: Choose the Prince, then how to pay, and then a Calamity.
    done: One Calamity down, and one to go.
  - say: You still have Magic. Can he remove the other one too? Tap the Prince and see.
    rules: [once-a-turn]
    show: ["seat-1.characters:prince", calamities]
    goal: {refused: once-a-turn}
    decisions: 0
    hint: Choose the Prince again.
    done: Each power works once a turn, and the free use on placing counts as that once.
  - say: A different power is fine. Tap Snow White, who gives a Dwarf to you and to one other player.
    rules: [snow-white, who-goes-first]
    show: ["seat-1.characters:snow-white"]
    goal: {applied: [snow-white]}
    decisions: 1
    hint: A Magic token pays for her.
    done: When several players act, each finishes before the next. Start with whoever's turn it is, and go clockwise.
