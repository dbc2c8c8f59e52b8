title: Room for two
start:
  chance: {deal: [galleon, gold-mine, teacups, circus, rockets, safari, canoes, dragon, slides, lasers], event: [detour]}
  play: [3, 5]
  table: {seat-1.at: galleon, seat-1.hand: [gold-mine, teacups, circus, rockets], seat-1.visited: [galleon], seat-2.at: T4}
  phase: [after_move, galleon, 1, true]
steps:
  - say: Players share an Attraction only when an Event sent one of them there. You have drawn such an Event, so bring Player 2 to your Galleon.
    rules: [share-attraction, sent-without-card]
    show: [galleon]
    goal: {applied: [share-attraction]}
    decisions: 1
    hint: Tap the space where your red pawn stands.
    done: A safe pick! Nobody else ever has one of your cards, so they lay nothing down.
  - say: Now an Event has left Player 2 on your Gold Mine. We rule that you can still visit, so walk in.
    table: {turn: 0, seat-1.at: A4, seat-2.at: gold-mine}
    phase: roll_white
    play: [3]
    show: [gold-mine]
    goal: {applied: [share-attraction, lay-card]}
    decisions: 1
    hint: Tap the space where the blue pawn stands.
    done: A rival who is standing there cannot keep you out.
  - say: The Parade, the Information Center, the Food Court and First Aid each take one step to enter.
    rules: [step-inside]
    show: [parade, information-center, food-court, first-aid]
  - say: Player 2 is at the Food Court. Go and join them.
    rules: [next-open]
    table: {turn: 0, seat-1.at: H5, seat-2.at: food-court}
    phase: roll_white
    play: [3]
    show: [food-court]
    goal: {table: {seat-1.at: food-court}}
    decisions: 1
    hint: Tap the space where the blue pawn stands.
    done: We rule that everybody fits here, and at the Parade, the Information Center, First Aid and the Entrance.
