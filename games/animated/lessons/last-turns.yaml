title: The last turns
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-action: [sound, magic, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-green]
  table:
    deadline: 12
    villains: [jafar]
    seat-1.tiles: []
    seat-1.cels: []
    seat-1.characters: [prince, snow-white, forest-friends]
    seat-1.villain: queen
  phase: move_deadline
steps:
  - say: >-
      The Deadline has just reached 13, and goes no further. You still finish this Villain Phase, so tap a Magic token
      to pay Jafar.
    rules: [last-turns]
    show: [Deadline]
    chance: {calamity: [calamity-yellow]}
    goal: {applied: [last-turns]}
    decisions: 1
    hint: Either player can pay.
    done: Now everybody has one more turn.
  - say: Your film is done, but you still take your turns, for the team. Tap Sound, and give Player 2 a Dwarf.
    rules: [keep-helping]
    show: ["track:0"]
    goal: {applied: [snow-white-sound], table: {seat-2.dwarfs: 1}}
    decisions: 2
    hint: Pick Sound, and then Player 2.
    done: A finished player can also clear Calamities, and use powers.
  - say: This is the very last turn, and Aladdin is far from finished. End it.
    rules: [lose, one-team]
    show: [seat-2.tiles]
    play: [end-turn, animation]
    goal: {outcome: loss}
    decisions: 1
    hint: Nothing can save this film now.
    done: One unfinished film, and everybody loses. So help whoever is behind, and early.
