title: Clear the Calamities
set: {difficulty: expert}
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-5, calamity-heart, calamity-cannot-remove]
steps:
  - say: >-
      Each Calamity left at the round's end lets the Villain strike. It shows a number, a Paint, a card or Cannot
      Remove.
    rules: [calamity-kinds]
    show: [calamities]
  - say: Clear a number by picking the tile on exactly that space, and performing it. Clear the 5.
    rules: [value-calamity]
    show: [calamities, Action track]
    chance: {card: [inspiration, teamwork, focus]}
    goal: {applied: [value-calamity]}
    decisions: 1
    hint: Animation is on space 5.
    done: Gone, and you still get the action.
  - say: Clear a Paint or a card by spending one, after the slide. Spend your Heart card.
    rules: [paid-calamity, wild-paint, three-for-one]
    show: [calamities]
    goal: {applied: [paid-calamity]}
    decisions: 1
    hint: One Calamity shows a Heart, and you hold one.
    done: Whenever you pay, wild Paint is any colour, and three cards alike are any one card.
  - say: Now try the one marked Cannot Remove.
    rules: [cannot-remove]
    show: [calamities]
    goal: {refused: cannot-remove}
    decisions: 0
    hint: It has a padlock.
    done: That one always waits for the Villain.
