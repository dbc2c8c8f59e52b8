title: Quiz
players: 3
set: {difficulty: novice}
start:
  chance:
    deal-film: [snow-white-film, fantasia, aladdin-film]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-cannot-remove, calamity-green, calamity-blue]
steps:
  - say: You pick Background on 4, and hold three Dwarfs. How many squares can you lay at most?
    rules: [dwarfs-raise, past-five]
    show: ["track:3", seat-1.dwarfs]
    table: {dwarfs: 4, seat-1.dwarfs: 3}
    play: [background]
    answers:
      - {say: "4", why: Each Dwarf that you return adds one.}
      - {say: "5", why: Only Animation stops at 5.}
      - {say: "7", right: true, why: "Three Dwarfs add three, even past 5.", check: {allowed: "3"}}
  - say: Player 2 performs Animation on 5, and returns its Music. Where is Animation then?
    rules: [music-holds]
    show: [Action track]
    table: {turn: 1, picked: null, music: [animation], spare_music: 4, loose_actions: []}
    phase: take_turn
    play: [animation]
    then: ["yes"]
    answers:
      - {say: On space 1, why: That is where it would go without the Music., check: {applied: [slide]}}
      - {say: Still on 5, right: true, why: "The Music is spent, and nothing slides.", check: {applied: [music-holds]}}
  - say: Player 2 performs the tile beneath the Genie, and returns him. Who gets a wish?
    rules: [genie-wish]
    show: [Action track, seat-3.film]
    table: {genie: 5}
    phase: take_turn
    play: [animation]
    answers:
      - {say: Only Player 2, why: The Aladdin player gets one too.}
      - {say: Everybody, why: Player 1 gets nothing.}
      - {say: Players 2 and 3, right: true, why: "Whoever returns him, and the Aladdin player."}
  - say: One Calamity is left, and you give Chernabog three Music from the tiles. How many cards are turned?
    rules: [chernabog-effect]
    show: ["villains:0", Action track]
    table:
      picked: null
      villains: [chernabog, jafar, queen]
      calamities: [calamity-cannot-remove]
      calamity_discards: [calamity-green, calamity-blue]
      music: [sound, paint, animation]
      spare_music: 2
      loose_actions: []
    phase: move_deadline
    answers:
      - {say: None, right: true, why: "He takes three things in all, and the Music is three."}
      - {say: Two, why: Cards only make up what the Music does not.}
      - {say: Three, why: Each Music that you give is one card fewer.}
