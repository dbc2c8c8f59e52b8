title: That's a wrap
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, yellow, red, white, purple, black, wild, blue, green]
    lay-action: [magic, sound, paint, background, animation]
    deal: [heart, focus, grit, teamwork, grit, focus]
    calamity: [calamity-yellow]
  play: [give-up, magic]
  table:
    deadline: 11
    villains: [queen]
    dwarfs: 0
    market.row-4-4: null
    market.row-3-4: null
    seat-1.tiles: []
    seat-1.cels: []
    seat-1.characters: [prince, snow-white, forest-friends]
    seat-1.paint: [green, purple]
    seat-1.dwarfs: 4
    seat-2.tiles: []
    seat-2.cels: []
    seat-2.characters: [abu, aladdin, jasmine]
    seat-2.villain: jafar
    seat-2.dwarfs: 3
steps:
  - say: With all three Characters placed, flip your Action board to its Villain side. You keep your Sound.
    rules: [flip-board]
    show: [seat-1.film]
  - say: Each Villain has a condition and a cost. You meet The Queen's, so pay, and take her out of the stack.
    rules: [place-villain, film-done, keep-helping]
    show: [Films so far]
    goal: {outcome: win}
    decisions: 1
    hint: Player 2 has finished already, so yours is the last film.
    done: Whoever finishes early keeps taking turns, to help. Now you are ready to play!
