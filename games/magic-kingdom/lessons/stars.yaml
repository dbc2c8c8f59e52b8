title: Stars and Events
players: 3
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5, 4]
  table: {seat-1.at: H3, seat-2.at: A2, seat-3.at: T5}
steps:
  - say: On your white die, the 1 and the 2 have stars. With a star you move, and then you must draw an Event card.
    rules: [star-event]
    chance: {white: [2]}
    goal: {asked: walk}
    done: A star! Something is going to happen.
  - say: Walk to H4, just below the Castle. Then draw, and do what the card says at once.
    rules: [obey-event]
    show: [H4]
    chance: {event: [hungry]}
    goal: {asked: who, table: {seat-1.at: H4}}
    decisions: 1
    hint: Tap the stone just below the Castle.
    done: We made up most of these cards, so yours will say other things.
  - say: This card sends "another player". Try to send yourself, Player 1.
    rules: [another-player]
    goal: {refused: another-player}
    decisions: 0
    hint: You are Player 1.
    done: Another player always means somebody else.
  - say: Pick a rival. Their pawn jumps straight to the Food Court.
    rules: [send-player, discard-event]
    show: [food-court]
    goal: {applied: [send-player]}
    decisions: 1
    hint: Either rival will do.
    done: Lunchtime! Then the Event goes on the discard pile.
  - say: Two kinds of Event can wait. If you draw a Fast Pass or a Railroad Pass, keep it until you want to play it.
    rules: [keep-pass]
  - say: Each pass has a short lesson of its own. Leave those until somebody draws one.
