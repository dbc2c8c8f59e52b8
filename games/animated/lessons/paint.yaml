title: Buy Paint
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-green]
steps:
  - say: >-
      Ink & Paint gives you its value to spend. Here the bottom row costs 1, and the next 2: buy red and blue.
    rules: [paint-action, paint-drops]
    show: [Paint market]
    play: [paint]
    goal: {table: {seat-1.paint: [red, blue]}}
    decisions: 2
    hint: You have 3 to spend. There is a red for 1, and a blue for 2.
    done: Just what your first Character, the Prince, needs.
  - say: Once you have finished buying, Paint drops into the gaps. Read the real costs off your own board.
    show: [Paint market]
