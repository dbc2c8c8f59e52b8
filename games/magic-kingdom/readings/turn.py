"""Other readings of the set-up and of a turn."""

from collections.abc import Callable

from rulewright import Go, Next, choose, confirm, reading, rule

from ..events import cancelled_in_play, discard_pass, draw_event, play_pass
from ..game import (
    after_fast_pass,
    after_move,
    can_play_fast_pass,
    choose_way,
    count_will_do,
    draws_event,
    end_turn,
    event_before_pass,
    fast_pass,
    has_visited,
    in_time_for_pass,
    land_before_event,
    land_on_foot,
    last_chance,
    leave_station,
    may_be_pushed_on,
    may_roll_red,
    may_try_another,
    next_roller,
    no_train,
    play_railroad_pass,
    pushed_off_attraction,
    railroad_pass_cancelled,
    red_faces,
    roll_white,
    rolled_six,
    set_off,
    take_train,
    walk,
    who_rolls_again,
)
from ..landing import ON_FOOT, land, monorail_moves, ride_monorail, station_at, visit, would_win
from ..park import ATTRACTIONS, STATIONS, game
from ..pieces import FAST_PASS, MONORAIL_FACE, RAILROAD_PASS, RED_DIE, STARRED
from ..table import Family, Table
from ..walking import Ways, may_join, may_stop

MONORAIL = "monorail"


@next_roller.reading("opening-six", "moves", when=lambda rolls: rolls[-1] == MONORAIL_FACE)
def move_monorail_first(
    usual: Callable[..., Go], last: Family, rollers: tuple[Family, ...], rolls: tuple[int, ...]
) -> Go:
    return monorail_moves(last).then(usual(last, rollers, rolls))


@who_rolls_again.reading("tied-roll", "everybody")
def everybody_rolls(table: Table, tied: tuple[Family, ...]) -> tuple[Family, ...]:
    return table.players


def is_beside_monorail(table: Table, station: str) -> bool:
    return bool(table.current.hand) and station == table.monorail


@leave_station.reading("monorail-comes-to-me", "next-turn", when=is_beside_monorail)
def may_ride_instead(table: Table, station: str) -> Next:
    me = table.current
    way = choose_way(me, MONORAIL)
    # Asking again tells the players of the ruling beside the ride that it allows.
    if way == MONORAIL and reading("monorail-comes-to-me", "next-turn"):
        with rule("catch-monorail", who=me):
            return ride_monorail(me).then(after_move(me.at, len(me.visited)))
    return set_off(me, way)


@may_roll_red.reading("red-die-again", "on-foot-only", when=lambda me: not me.on_foot)
def must_have_walked(me: Family) -> bool:
    return False


@rolled_six.reading("six-order", "walk-first")
def walk_at_once(me: Family) -> Next:
    return walk(MONORAIL_FACE)


@land_on_foot.reading("six-order", "walk-first", when=lambda pips: pips == MONORAIL_FACE)
def move_monorail_after_landing(me: Family, pips: int, optional: bool) -> Next:
    return land(me, ON_FOOT).then(monorail_moves(me)).then(after_move(me.at, len(me.visited)))


@rolled_six.reading("six-order", "monorail-only")
def no_walk(me: Family) -> Next:
    return monorail_moves(me).then(end_turn())


@rolled_six.reading("monorail-comes-to-me", "at-once", when=lambda me: station_at(me.at))
def ride_or_walk(me: Family) -> Next:
    return monorail_moves(me).then(walk_unless_ridden(len(me.visited)))


@game.phase(group="walk")
def walk_unless_ridden(table: Table, laid: int) -> Next:
    """A roller who called the Monorail to their own station, and rode it, has made a visit and walks no further."""
    with rule("turn-steps"):
        return last_chance(laid) if has_visited(table.current, laid) else walk(MONORAIL_FACE)


@pushed_off_attraction.reading("park-map", "on-the-path")
@pushed_off_attraction.reading("attraction-taken", "pushed")
def pushed_as_on_the_gamepath() -> bool:
    return True


@may_be_pushed_on.reading("pushed-on", "stop-short", when=lambda table, me, to: not may_join(table, me, to))
def only_if_nothing_is_open(table: Table, me: Family, to: str, ways: Ways, pips: int) -> bool:
    return not any(
        may_join(table, me, each) and may_stop(me, each) and count_will_do(me, each, ways, pips) for each in ways
    )


def wins_with_pips_to_spare(me: Family, to: str, ways: Ways, pips: int) -> bool:
    return would_win(me, to) and not any(len(route) - 1 == pips for route in ways[to])


@count_will_do.reading("exact-entrance", "exact", when=wins_with_pips_to_spare)
def count_must_be_exact(me: Family, to: str, ways: Ways, pips: int) -> bool:
    return False


def wins_on_a_star(table: Table, pips: int) -> bool:
    return pips in STARRED and would_win(table.current, table.current.at)


def meets_monorail_on_a_star(table: Table, pips: int) -> bool:
    return pips in STARRED and station_at(table.current.at) == table.monorail


@land_before_event.reading("monorail-and-star", "event-first", when=meets_monorail_on_a_star)
@land_before_event.reading("win-on-a-star", "event-first", when=wins_on_a_star)
def event_before_landing(table: Table, pips: int, optional: bool) -> Next:
    me = table.current
    landing = land_late(me.at, len(me.visited))
    if not draws_event(me, optional):
        with rule("turn-steps"):
            return landing
    with rule("star-event", who=me):
        return draw_event().then(landing)


@game.phase(group="walk")
def land_late(table: Table, stop: str, laid: int) -> Next:
    """After the Event, the landing counts only if the pawn is still there."""
    me = table.current
    with rule("turn-steps"):
        return land(me, ON_FOOT).then(last_chance(laid)) if me.at == stop else last_chance(laid)


@red_faces.reading("dice-faces", "even")
def three_of_each() -> dict[str, int]:
    return dict.fromkeys(RED_DIE, 3)


@no_train.reading("change-of-mind", "same-turn")
def may_walk_instead(me: Family) -> Next:
    return roll_white() if confirm(me, "walk-instead") else end_turn()


@play_railroad_pass.reading("railroad-pass-use", "reusable")
def keep_unless_cancelled(table: Table) -> bool:
    if cancelled := cancelled_in_play(table, RAILROAD_PASS):
        discard_pass(table, RAILROAD_PASS)
    return not cancelled


@railroad_pass_cancelled.reading("railroad-pass-cancelled", "turn-lost")
def lose_the_turn() -> Next:
    return end_turn()


def rode_monorail(table: Table, stop: str, laid: int) -> bool:
    return has_visited(table.current, laid) and stop not in ATTRACTIONS


@after_move.reading("monorail-and-star", "neither", when=rode_monorail)
def no_event_or_pass(table: Table, stop: str, laid: int, starred: bool, optional: bool) -> Next:
    with rule("turn-steps"):
        return end_turn()


@draws_event.reading("must-draw", "always", when=lambda optional: optional)
def always_draws(me: Family, optional: bool) -> bool:
    return True


@event_before_pass.reading("fast-pass-order", "pass-first", when=has_visited)
def pass_before_event(me: Family, laid: int) -> Next:
    return fast_pass(event_due=True)


@after_fast_pass.reading("fast-pass-order", "pass-first", when=lambda event_due: event_due)
def draw_the_event_now(usual: Callable[..., Go], table: Table, worked: bool, event_due: bool) -> Go:
    return draw_event().then(usual(table, worked, event_due))


@in_time_for_pass.reading("fast-pass-order", "event-ends-turn", when=lambda drew: drew)
def too_late_for_pass(drew: bool) -> bool:
    return False


def arrived_with_pass(table: Table, laid: int) -> bool:
    me = table.current
    return not has_visited(me, laid) and me.at in STATIONS and me.on_foot and RAILROAD_PASS in me.passes


@last_chance.reading("railroad-pass-use", "on-arrival-too", when=arrived_with_pass)
def may_take_train_now(usual: Callable[..., Next], table: Table, laid: int, drew: bool) -> Next:
    if confirm(table.current, "pass-now"):
        with rule("railroad-pass", who=table.current):
            return take_train() if play_pass(table, RAILROAD_PASS) else end_turn()
    return usual(table, laid, drew)


@can_play_fast_pass.reading("fast-pass", "jump", when=lambda me: FAST_PASS in me.passes and not me.hand)
def nowhere_to_jump(me: Family) -> bool:
    return False


@after_fast_pass.reading("fast-pass", "jump", when=lambda worked: worked)
def jump_to_attraction(table: Table, worked: bool, event_due: bool) -> Go:
    me = table.current
    me.at = choose(me, "jump", me.hand)
    return visit(me).then(after_move(me.at, len(me.visited), event_due))


@may_try_another.reading("second-fast-pass", "one-a-visit", when=lambda me: FAST_PASS in me.passes)
def one_try_only(me: Family) -> bool:
    return False
