title: Paint comes and goes
start:
  chance:
    deal-film: [snow-white-film, aladdin-film]
    lay-paint:
      [red, green, yellow, white, blue, black, purple, wild, green, red, white, yellow, black, wild, blue, purple]
    lay-action: [magic, sound, paint, background, animation]
    calamity: [calamity-green]
  play: [paint]
steps:
  - say: You have picked Ink & Paint at 3. Tap the green and the yellow in the bottom row.
    rules: [paint-action]
    show: [market.row-1-2, market.row-1-3]
    goal: {table: {seat-1.paint: [green, yellow]}}
    decisions: 2
    hint: They cost 1 each.
    done: You have 1 left to spend.
  - say: >-
      Nothing drops while you are still buying, so the Paint above the gaps still costs 2. Tap “Stop here”, and it
      falls.
    rules: [paint-drops]
    show: [Paint market]
    goal: {applied: [paint-drops], table: {market.row-1-1: red, market.row-1-4: white}}
    decisions: 1
    hint: You need not spend it all.
    done: Now black and purple are in the bottom row.
  - say: >-
      Spent Paint goes to the lowest row that has a gap, and you pick the gap. Tap the green Calamity to spend your
      green, and then a gap.
    rules: [paint-returns, tokens-go-back]
    show: [Paint market, calamities]
    goal: {applied: [paid-calamity]}
    decisions: 2
    hint: Remove the Calamity, and then pick a column.
    done: The only gaps were in the top row, so that is where it went. Spent Magic goes back to the supply.
  - say: >-
      As your turn ends, you may give up any of your tokens. Tap “Throw tokens away”, and then your yellow, for
      somebody else to buy.
    rules: [discard-tokens]
    show: [seat-1.paint]
    goal: {applied: [discard-tokens, paint-returns]}
    decisions: 2
    hint: Choose to throw tokens away, and then the yellow.
    done: It fills the last gap.
