"""How a sensible player chooses: take the shortest tour of the hand, catch the Monorail, and hold up the leader."""

from functools import cache

from rulewright import Choice

from .park import ATTRACTIONS, ENTRANCE, STATIONS, steps
from .pieces import ANY_ATTRACTION, ANY_STATION, CHARACTERS, RAILROAD_PASS
from .table import Family, Table

# Everything is reckoned in steps. Stopping somewhere wastes about this many of a roll.
STOP = 2
TURN = 4
AUTOGRAPH = 2


def decide(table: Table, me: Family | None, choice: Choice) -> str:
    if me is None:
        return choice.options[0]
    options = choice.options
    who = next((player for player in table.players if str(player) == choice.facts.get("who")), me)
    leader = min(table.others(me), key=lambda rival: (len(rival.hand), steps(rival.at, ENTRANCE)))
    match choice.id:
        case "walk" | "push" | "train" | "jump" | "ride":
            return min(options, key=lambda to: float("inf") if to == "none" else still_to_go(table, me, to))
        case "attraction" | "station" if who == me:
            return min(options, key=lambda to: still_to_go(table, me, to))
        case "attraction" | "station":
            return max(options, key=lambda to: setback(table, me, who, to))
        case "who":
            to = choice.facts["to"]
            helps = to in (ANY_ATTRACTION, ANY_STATION) and bool(me.hand)
            if to in CHARACTERS:
                helps = still_to_go(table, me, table.characters[to]) < still_to_go(table, me, me.at)
            return str(me if helps and str(me) in options else leader)
        case "travel":
            return way_to_travel(table, me, options)
        case "monorail" | "booth":
            return min(options, key=lambda to: steps(me.at, to))
        case "cancel":
            return str(me) if worth_cancelling(table, me, who, choice.facts["to"]) else "none"
        case "undo":
            return str(me) if who != me and choice.facts["visited"] else "none"
    # Otherwise say yes: draw an Event, steal an Autograph, play a Fast Pass, and cancel a rival's pass.
    return options[0]


@cache
def tour(start: str, hand: frozenset[str]) -> float:
    """The shortest walk that visits the whole hand and ends at the Entrance."""
    if not hand:
        return steps(start, ENTRANCE)
    return min(steps(start, card) + STOP + tour(card, hand - {card}) for card in hand)


def still_to_go(table: Table, me: Family, space: str) -> float:
    """What would be left to do after landing on a space."""
    hand = frozenset(me.hand)
    if space == table.monorail and space != me.at and hand:
        return min(tour(card, hand - {card}) for card in hand)
    left = tour(space, hand - {space})
    if space in STATIONS:
        left = min(left, *(tour(station, hand) + 2 * TURN for station in STATIONS))
    character = table.character_on(space)
    return left - AUTOGRAPH if character and character not in me.autographs else left


def way_to_travel(table: Table, me: Family, options: tuple[str, ...]) -> str:
    if "monorail" in options:
        return "monorail"
    best = min(still_to_go(table, me, station) for station in STATIONS if station != me.at)
    saved = tour(me.at, frozenset(me.hand)) - best
    if RAILROAD_PASS in options and saved > TURN:
        return RAILROAD_PASS
    return "red-die" if "red-die" in options and saved > 1.5 * TURN else "white-die"


def setback(table: Table, me: Family, rival: Family, to: str) -> tuple[bool, float]:
    """A rival's hand is secret, but it holds no card that is mine or lies face up."""
    known = [*me.hand, *(card for player in table.players for card in player.visited)]
    safe = not rival.hand or (to in known if to in ATTRACTIONS else to != table.monorail)
    return safe, steps(to, rival.at if rival.hand else ENTRANCE)


def worth_cancelling(table: Table, me: Family, who: Family, to: str) -> bool:
    if who == me:
        return still_to_go(table, me, to) > still_to_go(table, me, me.at) + TURN
    if not who.hand:
        return steps(to, ENTRANCE) + TURN < steps(who.at, ENTRANCE) or to == ENTRANCE
    return to == table.monorail or table.character_on(to) in list(me.autographs)
