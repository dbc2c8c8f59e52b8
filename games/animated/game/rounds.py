"""A round: everybody's turn, the Villain Phase, and at the Deadline the last turns."""

from rulewright import Next, draw, lose, resume, rule

from .effects import EFFECTS, advance_deadline
from .pieces import CALAMITIES_A_ROUND, HAND_LIMIT, LAST_SPACE, game
from .supplies import discard_a_card
from .table import Table
from .turn import pick_tile


@game.phase(group="round")
def start_round(table: Table) -> Next:
    assert table.first_player
    table.turn = table.first_player.seat
    if table.deadline == LAST_SPACE:
        rule("last-turns")
    with rule("round"):
        return take_turn()


@game.phase(group="round")
def take_turn(table: Table) -> Next:
    if table.current.villain:
        rule("keep-helping", who=table.current)
    with rule("turn-steps"):
        return pick_tile().then(pass_turn())


@game.phase(group="round")
def pass_turn(table: Table) -> Next:
    if table.others(table.current)[0] != table.first_player:
        with rule("player-phase"):
            table.pass_turn()
            return take_turn()
    if table.deadline == LAST_SPACE:
        return too_late()
    with rule("round"):
        return move_deadline()


def too_late() -> Next:
    rule("one-team")
    with rule("lose"):
        return lose()


@game.ruling("reaching-deadline")
def out_of_time(table: Table) -> bool:
    """Never true as we play: only other readings end the game within a Villain Phase."""
    return table.overran


@game.phase(group="villain-phase")
def move_deadline(table: Table) -> Next:
    with rule("deadline-moves", space=table.deadline + 1):
        advance_deadline(table)
        return too_late() if out_of_time(table) else check_hands()


@game.phase(group="villain-phase")
def check_hands(table: Table) -> Next:
    if who := next((player for player in table.players if len(player.hand) > HAND_LIMIT), None):
        card = discard_a_card(table, who, "hand-limit")
        with rule("hand-limit", who=who, card=card):
            return check_hands()
    return top_villain_acts(table)


@game.ruling("top-villain-placed")
def top_villain_acts(table: Table) -> Next:
    if not table.calamities:
        with rule("no-calamities"):
            return next_villain()
    with rule("top-villain", villain=table.villains[0], count=len(table.calamities)):
        return next_calamity(tuple(table.calamities))


@game.phase(group="villain-phase")
def next_calamity(table: Table, left: tuple[str, ...]) -> Next:
    if out_of_time(table):
        return too_late()
    with rule("calamity-effects"):
        return suffer(left[0]).then(next_calamity(left[1:])) if left else next_villain()


@game.phase(group="effects")
def suffer(table: Table, calamity: str) -> Next:
    with rule("calamity-effects"):
        return EFFECTS[table.villains[0]](calamity)


@game.phase(group="villain-phase")
def next_villain(table: Table) -> Next:
    if len(table.villains) == 1:
        rule("lone-villain", villain=table.villains[0])
    elif not table.top_villain_placed:
        with rule("next-villain", villain=table.villains[1]):
            table.villains.append(table.villains.pop(0))
    table.forget_villain_phase()
    return end_round(table)


@game.ruling("first-player-moves")
def end_round(table: Table) -> Next:
    """The First Player keeps the token."""
    with rule("new-calamities"):
        return reveal_calamities(CALAMITIES_A_ROUND).then(start_round())


@game.phase(group="villain-phase")
def reveal_calamities(table: Table, count: int) -> Next:
    if count and not table.calamity_deck:
        with rule("reshuffle-calamities"):
            table.calamity_discards.pour_into(table.calamity_deck)
    # Under readings in which Calamities linger, every one of them can be face up already.
    if count and table.calamity_deck:
        calamity = draw("calamity", table.calamity_deck, into=table.calamities)
        rule("calamity-kinds", calamity=calamity)
    with rule("new-calamities"):
        return reveal_calamities(count - 1) if count > 1 else resume()
