title: Squares and symbols
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, background, paint, animation]
    calamity: [calamity-green]
  play: [background]
steps:
  - say: You have picked Background at 3. Tap the 3-square place with a pencil, which is an Animation symbol.
    rules: [tile-worth, action-symbol]
    show: ["seat-1.tiles:snow-white-tile-3"]
    goal: {asked: bonus, table: {seat-1.tiles: [prince-tile-2, forest-friends-tile-3]}}
    decisions: 1
    hint: It is Snow White's 3-square tile.
    done: Somebody gets a free Animation, and you say who.
  - say: Its value is that of the Animation tile, 5, and not Background's. Give it to Player 2.
    rules: [action-symbol]
    show: ["track:4"]
    chance: {card: [inspiration, inspiration, inspiration]}
    goal: {table: {seat-2.hand: [inspiration, inspiration, inspiration]}}
    decisions: 1
    hint: You could name yourself, but this time help a friend.
    done: >-
      Three cards, out of turn. Nobody picked Animation, so it does not go to space 1. It moves only if your own slide
      moves it.
  - say: On another turn you pick Background at 1, so only a 1-square tile fits. Lay one.
    rules: [tile-budget]
    show: [seat-1.tiles]
    phase: take_turn
    play: [background]
    goal: {applied: [background-action]}
    decisions: 1
    solution: [snow-white-tile-1]
    hint: You have two to choose from.
    done: Your tiles can add up to the value, or to less, but never to more.
