title: The Villain strikes
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  play: [give-up, sound, end-turn, animation]
  table: {villains: [jafar, queen], deadline: 1}
steps:
  - say: Once everybody has played, the Deadline moves up one, and you each discard down to seven cards. End your turn.
    rules: [deadline-moves, hand-limit, top-villain, calamity-effects, must-suffer]
    show: [Deadline, "villains:0", calamities]
    goal: {asked: jafar}
    decisions: 1
    hint: Player 2 has no green Paint, so that Calamity stays.
    done: Then the top Villain strikes, once for each Calamity left. If you can pay, you must.
  - say: >-
      Each Villain takes something different: Jafar wants a Magic token. Tap either player's, and the Calamity is
      discarded.
    rules: [jafar-effect, share-the-cost, effect-done, next-villain, new-calamities]
    show: ["villains:0"]
    chance: {calamity: [calamity-grit]}
    goal: {applied: [jafar-effect]}
    decisions: 1
    hint: Either player can pay.
    done: Last, he goes under the stack, and you reveal as many Calamities as at set-up.
  - say: If you cannot pay in full, pay nothing. The Calamity still goes, but the Deadline moves up one more.
    rules: [effect-fails]
    show: [Deadline]
