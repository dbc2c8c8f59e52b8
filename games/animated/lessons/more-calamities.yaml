title: Stubborn Calamities
set: {difficulty: expert}
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-heart, calamity-heart, calamity-5]
    deal: [heart, focus, grit, teamwork, grit, focus]
steps:
  - say: >-
      You picked the tile on 5, but gave up its action, so the 5 stays. Had the Magic supply been empty, you would not
      even have gained a token.
    rules: [value-calamity, give-up]
    show: [calamities]
    play: [give-up, animation]
  - say: Can you pay it off now? Tap the 5 and see.
    rules: [value-calamity]
    show: ["calamities:calamity-5"]
    goal: {refused: value-calamity}
    decisions: 0
    hint: Choose the value 5 Calamity.
    done: >-
      No. Only the space of the tile that you pick and perform counts. A free action, or a value raised by Dwarfs,
      does not.
  - say: Two Calamities show a Heart, and you hold one Heart. Tap either.
    rules: [one-at-a-time]
    show: [calamities, seat-1.hand]
    goal: {applied: [one-at-a-time]}
    decisions: 1
    hint: Choose the Heart Calamity.
    done: Only one goes. Each payment or action removes a single Calamity, even where two are alike.
  - say: >-
      Calamities that have gone lie face up, in a pile of their own. When their deck runs out, shuffle that pile into a
      new one.
    rules: [calamity-discards, reshuffle-calamities]
    show: [calamity_deck, calamity_discards]
