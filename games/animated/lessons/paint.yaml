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
      Ink & Paint gives you its value to spend, here 3. A Paint costs the number beside its row. Tap the red in row 1,
      and the blue in row 2.
    rules: [paint-action, paint-drops]
    show: [market.row-1-1, market.row-2-1]
    play: [paint]
    goal: {table: {seat-1.paint: [red, blue]}}
    decisions: 2
    hint: You have 3 to spend. There is a red for 1, and a blue for 2.
    done: Just what your first Character, the Prince, needs.
  - say: Once you have finished buying, Paint drops into the gaps. Read the real costs off your own board.
    show: [Paint market]
