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
  - say: You have picked Ink & Paint at 3. Buy the green and the yellow in the bottom row of our stand-in market.
    rules: [paint-action]
    show: [Paint market]
    goal: {table: {seat-1.paint: [green, yellow]}}
    decisions: 2
    hint: They cost 1 each.
    done: You have 1 left to spend.
  - say: >-
      Nothing drops while you are still buying, so the Paint above the gaps is no cheaper yet. Stop here, and let it
      fall.
    rules: [paint-drops]
    show: [Paint market]
    goal: {applied: [paint-drops], table: {market.row-1-1: red, market.row-1-4: white}}
    decisions: 1
    hint: You need not spend it all.
    done: Now black and purple are in the bottom row.
  - say: >-
      Spent Paint goes to the lowest row that has a gap, and you pick the gap. Spend your green on the green Calamity.
    rules: [paint-returns, tokens-go-back]
    show: [Paint market]
    goal: {applied: [paid-calamity]}
    decisions: 2
    hint: Remove the Calamity, and then pick a column.
    done: The only gaps were in the top row, so that is where it went. Spent Magic goes back to the supply.
  - say: As your turn ends, you may throw away any of your tokens. Put your yellow back, for somebody else to buy.
    rules: [discard-tokens]
    show: [seat-1.paint]
    goal: {applied: [discard-tokens, paint-returns]}
    decisions: 2
    hint: Choose to throw tokens away, and then the yellow.
    done: It fills the last gap.
