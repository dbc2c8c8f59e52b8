title: Room for two
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers]}
  play: [3, 5]
  table: {seat-1.at: galleon, seat-1.hand: [gold-mine, teacups, circus, rockets], seat-1.visited: [galleon], seat-2.at: T4}
steps:
  - say: Two players share an Attraction only when an Event has sent one of them there. Send Player 2 to join you on the Galleon.
    rules: [share-attraction, sent-without-card]
    phase: [after_move, galleon, 1, true]
    chance: {event: [detour]}
    show: [galleon]
    goal: {applied: [share-attraction]}
    decisions: 1
    hint: Tap the space where your red pawn stands.
    done: The Galleon is not in Player 2's hand, so they lay nothing down. Nobody else ever has one of your cards, so it was a safe pick!
  - say: Later, an Event has left Player 2 on your Gold Mine (7). Our ruling is that you can still visit it, so walk in.
    table: {turn: 0, seat-1.at: A4, seat-2.at: gold-mine}
    phase: [walk, 3]
    show: [gold-mine]
    goal: {applied: [share-attraction, lay-card]}
    decisions: 1
    hint: Tap the space where the blue pawn stands.
    done: Nobody can block your visit.
  - say: The Parade, the Information Center, the Food Court and First Aid are each one step off the path. Join Player 2 at the Food Court.
    rules: [step-inside, next-open]
    table: {turn: 0, seat-1.at: H5, seat-2.at: food-court}
    phase: [walk, 3]
    show: [food-court]
    goal: {table: {seat-1.at: food-court}}
    decisions: 1
    hint: Tap the space where the blue pawn stands.
    done: By our ruling, those four places and the Entrance have room for everybody.
