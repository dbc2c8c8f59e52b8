title: Alice in Wonderland
start:
  chance:
    deal-film: [alice-film, dalmatians]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, purple, white, yellow, black, wild, blue, red]
    lay-action: [magic, paint, background, animation, sound]
    calamity: [calamity-black]
    deal: [heart, focus, grit, teamwork, grit, focus]
  play: [give-up, magic, end-turn, give-up, magic]
steps:
  - say: >-
      For each Calamity left, Alice's Villain, the Queen of Hearts, turns the deck's top card onto the discards.
      Player 2, end this round's last turn.
    rules: [hearts-effect, hearts-match]
    show: ["villains:0", calamities, Deadline]
    chance: {card: [heart], calamity: [calamity-cannot-remove]}
    goal: {applied: [hearts-match]}
    decisions: 1
    hint: Keep your tokens, and end the turn.
    done: A Heart moves the Deadline up one more. Any other card does no harm.
  - say: >-
      Your Sound draws two cards, at any value, and puts the Cheshire Cat over the space of that value, or 5 at most.
      Tap Sound.
    rules: [alice-sound]
    show: ["track:4"]
    chance: {card: [inspiration, teamwork]}
    goal: {applied: [alice-sound]}
    decisions: 1
    hint: Sound is on space 5.
    done: The Cat stays over space 5, whatever slides beneath it. Now that is Animation.
  - say: >-
      Whoever picks the tile beneath the Cat may return it, after their action. Player 2, tap Animation, and then
      return the Cat.
    rules: [cat-copy, there-when-picked]
    show: [Action track]
    play: [end-turn]
    goal: {asked: copier}
    decisions: 2
    hint: Pick the tile on 5. After its action, tap the Cat.
    done: The Cat must be over the tile already when it is picked, and works once a turn.
  - say: >-
      The Alice player now names anybody but Player 2 to perform the same action, at the same value. Name yourself,
      Player 1.
    rules: [cat-copy]
    show: [seat-1.hand]
    goal: {applied: [cat-copy]}
    decisions: 1
    hint: You are Player 1.
    done: Three cards for you too. Had Player 2 given the action up, you would still have got the tile's action.
  - say: Later, your three Characters are placed. Each power costs a Magic token, or the card that it shows.
    show: [seat-1.characters]
    table:
      turn: 0
      magic: 5
      seat-1.magic: 5
      seat-1.hand: [heart, teamwork]
      seat-1.tiles: []
      seat-1.cels: []
      seat-1.characters: [march-hare, alice, mad-hatter]
      seat-2.tiles: [pongo-tile-1, pongo-tile-2, pongo-tile-3, anita-tile-1, anita-tile-2, anita-tile-3]
      seat-2.cels: [pongo, anita]
      seat-2.characters: [roger]
  - say: Alice draws you three cards. Tap her.
    rules: [alice]
    show: ["seat-1.characters:alice"]
    chance: {card: [heart, teamwork, inspiration]}
    goal: {applied: [alice]}
    decisions: 1
    hint: A Magic token pays for her.
    done: You will want a big hand for your Villain.
  - say: >-
      On another turn: with the Mad Hatter, each player may discard their whole hand, and draw as many new cards. Tap
      him, and answer for both.
    rules: [mad-hatter]
    show: ["seat-1.characters:mad-hatter"]
    table: {seat-1.hand: [heart, teamwork], seat-2.hand: [focus, grit]}
    goal: {applied: [mad-hatter], asked: step-four}
    hint: Choose the Mad Hatter, and then say yes or no for each player.
    done: It is the whole hand, or nothing.
  - say: >-
      The March Hare uses any other placed Character, on anybody's board, if you pay that fee too. Tap him, then
      Player 2's Roger, then Player 2.
    rules: [march-hare, roger]
    show: ["seat-1.characters:march-hare"]
    table: {seat-1.hand: [heart, teamwork]}
    goal: {applied: [roger, give-tokens]}
    solution: [march-hare, roger, seat-2]
    hint: Choose the March Hare, then Roger, and then a player.
    done: Two fees, and Roger gives anybody you name a Krunchie.
  - say: Your film needs only the Queen of Hearts now, and you hold her cost. Tap her, to try to place her.
    rules: [hearts-condition]
    show: ["villains:1", seat-1.hand]
    table:
      seat-1.hand: [heart, teamwork, grit]
      seat-1.paint: [red, yellow]
      market.row-4-4: null
      market.row-3-4: null
    goal: {refused: hearts-condition}
    decisions: 0
    hint: Choose the Queen of Hearts.
    done: Not yet. You must hold ten cards or more, before you pay.
  - say: Now you do. Tap her again, to pay red, yellow, Heart and Teamwork.
    rules: [hearts-condition]
    show: ["villains:1", seat-1.hand]
    table: {seat-1.hand: [heart, heart, teamwork, teamwork, grit, grit, focus, focus, inspiration, inspiration]}
    goal: {applied: [film-done]}
    decisions: 1
    hint: Choose the Queen of Hearts.
    done: Hands go back to seven in each Villain Phase, so reach ten within one round.
