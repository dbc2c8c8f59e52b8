"""Other readings of what happens where a pawn lands."""

from rulewright import Next, offer, resume, rule

from ..landing import (
    BY_EVENT,
    ON_FOOT,
    can_catch_monorail,
    can_visit,
    can_win,
    character_comes_to,
    character_moves_on,
    is_open_booth,
    monorail_stops,
    next_station,
    no_ride,
    nobody_boards,
    ride_monorail,
    send_monorail_on,
    station_at,
    take_autograph,
    would_win,
)
from ..park import CIRCUIT, ENTRANCE, MAIN_STREET_STATION
from ..table import Family, Table


@station_at.reading("entrance-station", "one-place", when=lambda space: space == ENTRANCE)
def entrance_is_the_station(space: str) -> str | None:
    return MAIN_STREET_STATION


@would_win.reading(
    "entrance-station", "one-place", when=lambda who, space: not who.hand and space == MAIN_STREET_STATION
)
def station_is_the_entrance(who: Family, space: str) -> bool:
    return True


@can_win.reading("sent-home", "walk-in", when=lambda how: how == BY_EVENT)
@can_visit.reading("sent-to-my-attraction", "own-move", when=lambda how: how == BY_EVENT)
@can_catch_monorail.reading("monorail-by-train", "on-foot", when=lambda how: how != ON_FOOT)
def does_not_count(how: str) -> bool:
    return False


def is_sent_for_rivals_card(table: Table, who: Family, character: str, how: str) -> bool:
    return how == BY_EVENT and table.holder(character) not in (None, who)


@take_autograph.reading("sent-to-character", "board-only", when=is_sent_for_rivals_card)
def rival_keeps_it(table: Table, who: Family, character: str, how: str) -> bool:
    return False


@character_moves_on.reading("character-stays", "only-with-card", when=lambda taken: not taken)
def character_stays(table: Table, who: Family, character: str, how: str, taken: bool) -> Next:
    with rule("turn-steps"):
        return resume()


def has_only_players(table: Table, booth: str) -> bool:
    return not table.character_on(booth) and any(player.at == booth for player in table.players)


@is_open_booth.reading("open-booth", "player-collects", when=has_only_players)
@is_open_booth.reading("open-booth", "no-character", when=has_only_players)
def open_despite_players(table: Table, booth: str) -> bool:
    return True


@character_comes_to.reading("open-booth", "player-collects")
def collect_without_moving(table: Table, player: Family, character: str) -> None:
    take_autograph(table, player, character, ON_FOOT)


@monorail_stops.reading("no-ride", "ride-home", when=lambda who: not who.hand)
def ride_home(who: Family) -> list[str]:
    return [ENTRANCE]


@no_ride.reading("no-ride", "still-moves")
def send_it_on_anyway(who: Family) -> Next:
    with rule("turn-steps"):
        return send_monorail_on(who)


@next_station.reading("monorail-where", "circuit")
def next_on_the_circuit(table: Table, roller: Family) -> str:
    return CIRCUIT[(CIRCUIT.index(table.monorail) + 1) % len(CIRCUIT)]


@nobody_boards.reading("monorail-comes-to-me", "at-once", when=lambda waiting: waiting)
def one_may_board(waiting: list[Family]) -> Next:
    if rider := offer("hop-on", waiting):
        with rule("catch-monorail", who=rider):
            return ride_monorail(rider)
    return resume()
