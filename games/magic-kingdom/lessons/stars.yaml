title: Stars and Events
players: 3
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5, 4]
  table: {seat-1.at: H3, seat-2.at: A2, seat-3.at: T5}
steps:
  - say: The white 1 and 2 have stars. With a star you move, and then must draw an Event. Tap stone H4.
    rules: [star-event, obey-event]
    play: [2]
    show: [H4]
    chance: {event: [hungry]}
    goal: {asked: who, table: {seat-1.at: H4}}
    decisions: 1
    hint: Count two spaces straight up from your pawn.
    done: Do what the card says at once. We made up most of these cards, so yours will differ.
  - say: This card sends "another player", which cannot be you. Tap Player 2.
    rules: [another-player, send-player, discard-event]
    show: [food-court, event]
    goal: {applied: [send-player], table: {seat-2.at: food-court}}
    decisions: 1
    hint: Either rival would do in a game. This time, send Player 2.
    done: Their pawn jumps straight there. The Event is discarded, and your turn is over.
  - say: "Two Events wait: the Fast Pass and the Railroad Pass. Keep those face up until you want them."
    rules: [keep-pass]
    table: {turn: 0, seat-1.passes: [fast-pass, railroad-pass]}
    phase: start_turn
    show: [seat-1.passes]
