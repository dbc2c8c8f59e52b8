title: Quiz
start:
  chance:
    deal-film: [snow-white-film, alice-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, purple, white, yellow, black, wild, blue, red]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-teamwork]
steps:
  - say: You picked Background on 4, and covered an Ink & Paint symbol. How much may the player you name spend?
    rules: [action-symbol]
    show: [Action track]
    play: [background, forest-friends-tile-3]
    then: [seat-2]
    answers:
      - {say: "3", right: true, why: Ink & Paint itself lies on space 3., check: {allowed: row-3-1}}
      - {say: "4", why: Background's value does not count for a symbol., check: {allowed: row-4-1}}
  - say: Player 2 has 2 left, after taking the red from row 1. What does the blue above the gap cost now?
    rules: [paint-drops]
    show: [Paint market]
    play: [row-1-1]
    answers:
      - {say: "1", why: Nothing drops until the buying is over., check: {table: {market.row-1-1: blue}}}
      - {say: "2", right: true, why: It stays in row 2 until the buying is over., check: {table: {market.row-2-1: blue}}}
  - say: This Calamity wants Teamwork. You hold three different cards, and Player 2 has Teamwork. Can you remove it?
    rules: [step-four, three-for-one]
    show: [calamities, Hands]
    play: [none, none]
    answers:
      - {say: With my three cards, why: Only three of one type count as another., check: {allowed: calamity-teamwork}}
      - {say: With Player 2's card, why: You pay for everything yourself., check: {allowed: calamity-teamwork}}
      - {say: "No", right: true, why: "You need your own Teamwork, or three cards alike."}
  - say: You have just placed the Prince, and used him for free. May you pay a Magic token to use him again now?
    rules: [once-a-turn]
    show: ["seat-1.characters:prince", seat-1.magic]
    table:
      seat-1.tiles: [snow-white-tile-3, forest-friends-tile-1, forest-friends-tile-2]
      seat-1.cels: [snow-white, forest-friends]
      seat-1.characters: [prince]
      used: [prince]
    answers:
      - {say: "Yes", why: The free use was his one use for this turn., check: {allowed: prince}}
      - {say: "No", right: true, why: "Each power works once a turn, paid or free."}
  - say: The round ends with no Calamity face up. What happens?
    rules: [no-calamities]
    show: [Deadline, Trouble]
    table: {turn: 1, calamities: [], calamity_discards: [calamity-teamwork]}
    then: [end-turn]
    answers:
      - {say: Nothing at all, why: "The Deadline, the stack and new Calamities all go on.", check: {table: {deadline: 0}}}
      - {say: The Queen strikes once, why: She strikes only for a Calamity that is left., check: {asked: queen}}
      - say: The Villain Phase, with no strike
        right: true
        why: The Deadline moves, the top Villain goes under, and a new Calamity comes.
        check: {applied: [deadline-moves, next-villain, new-calamities]}
