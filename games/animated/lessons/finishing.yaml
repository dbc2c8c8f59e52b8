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
    magic: 11
    dwarfs: 0
    market.row-4-4: null
    market.row-3-4: null
    seat-1.tiles: []
    seat-1.cels: []
    seat-1.characters: [prince, snow-white, forest-friends]
    seat-1.paint: [green, purple]
    seat-1.magic: 0
    seat-1.hand: [focus, grit]
    seat-1.dwarfs: 4
    seat-2.tiles: []
    seat-2.cels: []
    seat-2.characters: [abu, aladdin, jasmine]
    seat-2.villain: jafar
    seat-2.dwarfs: 3
steps:
  - say: >-
      Your film's Action board is a card that lists your actions. Once your background and Characters are done, flip
      it to its Villain side. You keep your Sound.
    rules: [flip-board]
    show: [seat-1.tiles, seat-1.characters]
  - say: >-
      Each Villain has a condition and a cost. The Queen needs all seven Dwarfs to be held by players, as they are here.
    rules: [place-villain, queen-condition]
    show: ["villains:0", seat-1.dwarfs, seat-2.dwarfs]
  - say: After the slide, pay the cost beside her name, and she leaves the stack. Tap her, to finish the last film.
    rules: [film-done, keep-helping]
    show: ["villains:0", seat-1.paint, seat-1.hand, seat-1.film]
    goal: {outcome: win}
    decisions: 1
    hint: You hold her green, purple, Grit and Focus.
    done: >-
      Whoever finishes early keeps taking turns, to help. Now look up your own Sound and Villain under Know your film,
      and play!
