title: When you cannot pay
set: {difficulty: standard}
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green, calamity-cannot-remove]
  play: [give-up, magic, end-turn, animation]
  table:
    deadline: 6
    villains: [jafar]
    magic: 11
    seat-1.magic: 0
    seat-1.tiles: []
    seat-1.cels: []
    seat-1.characters: [prince, snow-white, forest-friends]
    seat-1.villain: queen
steps:
  - say: Snow White is finished, so Jafar is alone in the stack. A lone Villain acts every round.
    rules: [lone-villain, top-villain]
    show: [villains]
  - say: Two Calamities are left, so he will strike twice. The team has only one Magic token, and must pay it.
    rules: [calamity-effects, must-suffer]
    show: [calamities, seat-1.magic, seat-2.magic]
  - say: The Deadline is on 6. End this round's last turn, and watch it.
    rules: [effect-done, effect-fails]
    show: [Deadline]
    chance: {calamity: [calamity-yellow, calamity-grit]}
    goal: {applied: [jafar-effect, effect-fails]}
    decisions: 1
    hint: Keep the Magic token, and end the turn.
    done: >-
      It is on 8: one space for the round, and one for the Calamity that you could not pay for. Both Calamities went,
      even Cannot Remove.
