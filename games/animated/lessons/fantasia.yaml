title: Fantasia
start:
  chance:
    deal-film: [fantasia, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, purple, black, wild, yellow, blue]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-yellow]
  table: {music: [paint], spare_music: 4, loose_actions: []}
  phase: move_deadline
steps:
  - say: >-
      For each Calamity left, your Villain, Chernabog, takes three things: Music off the tiles, or cards off the deck.
    rules: [chernabog-effect]
    show: ["villains:0", calamities]
  - say: You fix the mix before any card is turned. Give him the one Music that is out.
    rules: [chernabog-effect, chernabog-match]
    show: [music, Deadline]
    chance: {card: [grit, grit], calamity: [calamity-cannot-remove]}
    goal: {applied: [chernabog-match], table: {music: []}}
    decisions: 1
    hint: One Music token leaves two cards to turn.
    done: >-
      Both cards were Grit. If two or more match, the Deadline goes up one more. Each Music that you give is one card
      fewer.
  - say: >-
      Your Sound puts Music on Action tiles, up to its value, and one to a tile. Put one on Sound itself, and one on
      Animation.
    rules: [fantasia-sound, one-music, music-at-once]
    show: [Action track]
    play: [sound]
    goal: {table: {music: [sound, animation]}}
    decisions: 2
    hint: Even the tile that you have just picked can take Music.
    done: Music on the tile that you have just picked works on this very turn.
  - say: Whoever performs a picked tile that has Music may return the token, and then nothing slides. Return this one.
    rules: [music-holds, return-tokens]
    show: [Action track]
    goal: {applied: [music-holds]}
    decisions: 1
    hint: Say yes.
    done: Sound stays on 2, and the Music goes back to your supply. On a 5, that keeps a strong tile strong.
  - say: Later, your three Characters are placed. Each power costs a Magic token, or the card that it shows.
    show: [seat-1.characters]
    table:
      magic: 6
      seat-1.magic: 5
      seat-1.hand: [inspiration, teamwork]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [broom-1, mickey, broom-2]
  - say: >-
      With Sorcerer Mickey, each player may trade one card for a Magic token. Tap him. Keep your own cards, and trade
      Player 2's Grit.
    rules: [mickey]
    show: ["seat-1.characters:mickey"]
    goal: {applied: [mickey], asked: step-four}
    solution: [mickey, none, grit]
    hint: Choose Mickey, and then answer for each player.
    done: Each player decides, and can trade only one card.
  - say: Magic Broom 2 puts Music on the Magic tile, if it has none, and swaps it with the tile on 5. Tap that Broom.
    rules: [broom-2]
    show: ["seat-1.characters:broom-2", Action track]
    goal: {applied: [broom-2]}
    decisions: 1
    hint: A Magic token pays for it.
    done: The next player can take any action at 5, for a Magic token.
  - say: With Magic Broom 1, each player may spend a Magic token to draw two cards. Tap it, and let somebody draw.
    rules: [broom-1]
    show: ["seat-1.characters:broom-1"]
    chance: {card: [heart, focus]}
    goal: {applied: [broom-1, into-hand], asked: step-four}
    hint: Choose Magic Broom 1, and let at least one player draw.
    done: That token is on top of the Broom's own fee.
  - say: Your film needs only Chernabog now, and you hold his cost. Tap him, to try to place him.
    rules: [chernabog-condition]
    show: ["villains:1", music]
    table:
      seat-1.hand: [inspiration, teamwork]
      seat-1.paint: [blue, purple]
      market.row-4-4: null
      market.row-3-4: null
    goal: {refused: chernabog-condition}
    decisions: 0
    hint: Choose Chernabog.
    done: Not yet. All five Action tiles must carry Music.
  - say: Now they do. Tap him again, to pay blue, purple, Teamwork and Inspiration.
    rules: [chernabog-condition]
    show: ["villains:1", music]
    table: {spare_music: 0, music: [animation, background, paint, sound, magic], loose_actions: []}
    goal: {applied: [film-done]}
    decisions: 1
    hint: Choose Chernabog.
    done: Near the end, ask everybody to leave the Music where it is.
