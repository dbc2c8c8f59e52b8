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
  - say: A Calamity with a number goes when you pick the tile on exactly that space, and perform it. Tap the tile on 5.
    rules: [value-calamity]
    show: ["calamities:calamity-5", "track:4"]
    chance: {card: [inspiration, teamwork, focus]}
    goal: {applied: [value-calamity]}
    decisions: 1
    hint: Animation is on space 5.
    done: Gone, and you still get the action.
  - say: >-
      One with a Paint or a card goes when you spend that, after the slide. You hold a Heart, so tap the Heart
      Calamity.
    rules: [paid-calamity, wild-paint, three-for-one]
    show: ["calamities:calamity-heart", "seat-1.hand:heart"]
    goal: {applied: [paid-calamity]}
    decisions: 1
    hint: One Calamity shows a Heart, and you hold one.
    done: Whenever you pay, the rainbow Paint is wild, and three cards alike are any one card.
  - say: Can you remove the last one? Tap it and see.
    rules: [cannot-remove]
    show: [calamities]
    goal: {refused: cannot-remove}
    decisions: 0
    hint: It has a padlock.
    done: That one always waits for the Villain.
