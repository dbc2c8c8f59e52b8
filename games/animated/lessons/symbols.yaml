title: Squares and symbols
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, background, paint, animation]
    calamity: [calamity-green]
  play: [background]
steps:
  - say: You have picked Background at 3. Lay Snow White's 3-square tile, which covers an Animation symbol.
    rules: [tile-worth, action-symbol]
    show: [seat-1.tiles]
    goal: {asked: bonus, table: {seat-1.tiles: [prince-tile-2, forest-friends-tile-3]}}
    decisions: 1
    hint: It is the 3 with a pencil. These sizes and symbols are stand-ins.
    done: Somebody gets a free Animation, and you say who.
  - say: It has the value of the Animation tile, which is on 5. Give it to Player 2.
    rules: [action-symbol]
    show: [track]
    chance: {card: [inspiration, inspiration, inspiration]}
    goal: {table: {seat-2.hand: [inspiration, inspiration, inspiration]}}
    decisions: 1
    hint: You could name yourself, but this time help a friend.
    done: Three cards, out of turn. The Animation tile stays on 5, since nobody picked it.
  - say: Now Background is on 1. Pick it, and try to lay a tile that is too big.
    rules: [tile-budget]
    show: [track, seat-1.tiles]
    phase: take_turn
    goal: {refused: tile-budget, table: {picked: background}}
    decisions: 1
    hint: Pick Background, and then any 2 or 3 among your tiles to lay.
    done: Your tiles can add up to the value, or to less, but never to more.
