"""Disney Magic Kingdom Game: set-up, and a turn from its roll to its end.

What happens on a space is in landing.py, and what an Event card does is in events.py. A function marked
`@game.ruling` holds the adopted answer to the questions that it names, and the other readings are in readings/.
"""

from functools import partial

from rulewright import Go, Next, choose, confirm, draw, roll, rule

from .events import draw_event, play_pass
from .landing import BY_TRAIN, ON_FOOT, land, monorail_moves, put, station_at
from .park import ATTRACTIONS, PARADE, PATH, SERVICES, SPACES, STATIONS, game
from .pieces import FAST_PASS, MONORAIL_FACE, MONORAIL_START, RAILROAD_PASS, RED_DIE, RR, STARRED, WHITE_DIE
from .table import Family, Table
from .walking import Route, Ways, may_join, may_stop, next_open, park, routes

WHITE, RED = "white-die", "red-die"


@game.phase(group="set-up", start=True)
def set_up(table: Table) -> Next:
    rule("characters-start")
    with rule("monorail-start"):
        table.monorail = MONORAIL_START
    rule("autographs-start")
    rule("event-deck")
    rule("start-at-entrance")
    with rule("colour-piles"):
        return deal(table.players[0])


@game.phase(group="set-up")
def deal(table: Table, who: Family, pile: int = 0) -> Next:
    piles = list(table.piles.values())
    with rule("deal"):
        draw("deal", piles[pile], into=who.hand)
        if pile + 1 < len(piles):
            return deal(who, pile + 1)
    with rule("secret-hand", who=who):
        if who != table.players[-1]:
            return deal(table.others(who)[0])
    with rule("spare-cards"):
        for each in piles:
            each.pour_into(table.out_of_play)
        return roll_for_first(table.players)


@game.phase(group="set-up")
def roll_for_first(table: Table, rollers: tuple[Family, ...], rolls: tuple[int, ...] = ()) -> Next:
    if len(rolls) < len(rollers):
        who = rollers[len(rolls)]
        pips = roll("first", WHITE_DIE, facts={"who": who})
        with rule("roll-for-first", who=who, pips=pips):
            return next_roller(who, rollers, (*rolls, pips))
    lowest = tuple(who for who, pips in zip(rollers, rolls, strict=True) if pips == min(rolls))
    if len(lowest) > 1:
        with rule("roll-off", tied=lowest):
            return roll_for_first(who_rolls_again(table, lowest))
    with rule("lowest-starts", who=lowest[0]):
        table.turn = lowest[0].seat
        return start_turn()


@game.ruling("opening-six")
def next_roller(last: Family, rollers: tuple[Family, ...], rolls: tuple[int, ...]) -> Go:
    """A 6 does not move the Monorail before play has begun."""
    return roll_for_first(rollers, rolls)


@game.ruling("tied-roll")
def who_rolls_again(table: Table, tied: tuple[Family, ...]) -> tuple[Family, ...]:
    return tied


@game.phase(group="roll")
def start_turn(table: Table) -> Next:
    if station := station_at(table.current.at):
        return leave_station(table, station)
    with rule("white-die"):
        return roll_white()


@game.ruling("monorail-comes-to-me")
def leave_station(table: Table, station: str) -> Next:
    """A player who starts beside the Monorail cannot ride it, not having landed there."""
    return set_off(table.current, choose_way(table.current))


def choose_way(me: Family, *more: str) -> str:
    ways = [WHITE, RED, *([RAILROAD_PASS] if RAILROAD_PASS in me.passes else []), *more]
    return choose(me, "travel", ways, only={"reach-station": lambda way: way != RED or may_roll_red(me)})


@game.ruling("red-die-again")
def may_roll_red(me: Family) -> bool:
    """Standing on a station is enough, however the player came there."""
    return True


def set_off(me: Family, way: str) -> Next:
    if way == WHITE:
        with rule("leave-station"):
            return roll_white()
    if way == RED:
        with rule("red-die"):
            return roll_red()
    with rule("railroad-pass", who=me):
        return use_railroad_pass()


@game.phase(group="roll")
def roll_white(table: Table) -> Next:
    me = table.current
    pips = roll("white", WHITE_DIE, facts={"who": me})
    with rule("white-die"):
        return rolled_six(me) if pips == MONORAIL_FACE else walk(pips)


@game.ruling("six-order", "monorail-comes-to-me")
def rolled_six(me: Family) -> Next:
    return monorail_moves(me).then(walk(MONORAIL_FACE))


@game.phase(group="walk")
def walk(table: Table, pips: int) -> Next:
    me = table.current
    start, ways = me.at, routes(me, pips)
    away = partial(park().distance, start, by=PATH)
    to = choose(me, "walk", SPACES, facts={"pips": pips, "away": away}, only={
        "at-least-one": lambda to: to != start,
        "up-to-the-roll": lambda to: away(to) <= pips,
        "need-card": lambda to: to == start or (may_stop(me, to) and (to in ways or away(to) > pips)),
        "share-attraction": lambda to: to not in ATTRACTIONS or may_join(table, me, to) or pushed_off_attraction(),
        "next-open": lambda to: may_be_pushed_on(table, me, to, ways, pips),
        "win": lambda to: count_will_do(me, to, ways, pips),
    })  # fmt: skip
    note_route(table, me, ways[to][0], pips)
    if not may_join(table, me, to):
        with rule("next-open", who=me, taken=to):
            onward, behind = next_open(table, me, ways[to]), ways[to][0][-2]
            forwards = {"no-doubling-back": lambda space: space in onward}
            to = choose(me, "push", [*onward, behind], only=forwards, facts={"taken": to})
    put(me, to, ON_FOOT)
    with rule("turn-steps"):
        return finish_walk(pips)


@game.ruling("attraction-taken", "park-map")
def pushed_off_attraction() -> bool:
    """An Attraction is off the gamepath, so nobody is pushed on from one."""
    return False


@game.ruling("pushed-on")
def may_be_pushed_on(table: Table, me: Family, to: str, ways: Ways, pips: int) -> bool:
    """A player may aim for a taken space, even where an open one is in reach."""
    return True


@game.ruling("exact-entrance")
def count_will_do(me: Family, to: str, ways: Ways, pips: int) -> bool:
    """Any roll that is big enough will do, even to win."""
    return True


def note_route(table: Table, me: Family, route: Route, pips: int) -> None:
    """Cite what a walk was allowed to do, taking it to have gone the shortest way."""
    to, length = route[-1], len(route) - 1
    rule("follow-lines", who=me, to=to, steps=length)
    if any(table.others_on(space, me) for space in route[1:-1]):
        rule("count-taken-spaces", who=me)
    if to in (*ATTRACTIONS, *SERVICES, PARADE):
        rule("step-inside")
    if length < pips and (to in (*ATTRACTIONS, *STATIONS) or table.character_on(to)):
        rule("no-exact-count")
    if to in STATIONS:
        rule("reach-station")


@game.phase(group="walk")
def finish_walk(table: Table, pips: int) -> Next:
    me = table.current
    optional = bool(station_at(me.at) or table.character_on(me.at))
    return land_before_event(table, pips, optional)


@game.ruling("win-on-a-star", "monorail-and-star")
def land_before_event(table: Table, pips: int, optional: bool) -> Next:
    """A win or a ride on the Monorail comes before the star's Event, like any other landing."""
    with rule("turn-steps"):
        return land_on_foot(table.current, pips, optional)


@game.ruling("six-order")
def land_on_foot(me: Family, pips: int, optional: bool) -> Next:
    return land(me, ON_FOOT).then(after_move(me.at, len(me.visited), pips in STARRED, optional))


@game.phase(group="railroad")
def roll_red(table: Table) -> Next:
    me = table.current
    if roll("red", red_faces(), facts={"who": me}) == RR:
        with rule("red-die"):
            return take_train()
    with rule("empty-tracks", who=me):
        return no_train(me)


@game.ruling("dice-faces")
def red_faces() -> dict[str, int]:
    return RED_DIE


@game.ruling("change-of-mind")
def no_train(me: Family) -> Next:
    """The player cannot walk instead until their next turn."""
    return end_turn()


@game.phase(group="railroad")
def use_railroad_pass(table: Table) -> Next:
    if play_railroad_pass(table):
        with rule("turn-steps"):
            return take_train()
    with rule("cancel-in-time"):
        return railroad_pass_cancelled()


@game.ruling("railroad-pass-use")
def play_railroad_pass(table: Table) -> bool:
    """It is discarded, like any pass."""
    return play_pass(table, RAILROAD_PASS)


@game.ruling("railroad-pass-cancelled")
def railroad_pass_cancelled() -> Next:
    """The player still has their roll."""
    return start_turn()


@game.phase(group="railroad")
def take_train(table: Table) -> Next:
    me = table.current
    to = choose(me, "train", STATIONS, only={"take-train": lambda to: to != station_at(me.at)})
    rule("three-stations")
    with rule("take-train", who=me, to=to):
        put(me, to, BY_TRAIN)
        return land(me, BY_TRAIN).then(after_move(to, len(me.visited)))


@game.phase(group="turn-end")
@game.ruling("monorail-and-star")
def after_move(table: Table, stop: str, laid: int, starred: bool = False, optional: bool = False) -> Next:
    """`stop` is where the move ended, and `laid` how many of the player's cards lay face up before it."""
    me = table.current
    if not (starred and draws_event(me, optional)):
        with rule("turn-steps"):
            return last_chance(laid)
    if has_visited(me, laid):
        rule("card-before-event")
    with rule("star-event", who=me):
        return event_before_pass(me, laid)


def has_visited(me: Family, laid: int) -> bool:
    """On this move, which began with so many cards laid down."""
    return len(me.visited) > laid


@game.ruling("must-draw")
def draws_event(me: Family, optional: bool) -> bool:
    """Whether a star brings an Event. It is `optional` at a station, or on meeting Mickey or Donald."""
    if not optional:
        return True
    with rule("optional-event"):
        return confirm(me, "draw")


@game.ruling("fast-pass-order")
def event_before_pass(me: Family, laid: int) -> Next:
    return draw_event().then(last_chance(laid, drew=True))


@game.phase(group="turn-end")
@game.ruling("railroad-pass-use")
def last_chance(table: Table, laid: int, drew: bool = False) -> Next:
    """A Fast Pass after a visit is all that can keep a turn from ending."""
    me = table.current
    if has_visited(me, laid):
        with rule("visit-ends-turn"):
            return fast_pass() if FAST_PASS in me.passes and in_time_for_pass(drew) else end_turn()
    with rule("turn-steps"):
        return end_turn()


@game.ruling("fast-pass-order")
def in_time_for_pass(drew: bool) -> bool:
    """A Fast Pass can be played even after the visit's Event."""
    return True


@game.phase(group="turn-end")
def fast_pass(table: Table, event_due: bool = False) -> Next:
    """An Event is still due only under the reading that puts the pass first."""
    me = table.current
    worked = False
    while can_play_fast_pass(me) and confirm(me, "fast-pass"):
        rule("fast-pass", who=me)
        worked = play_pass(table, FAST_PASS)
        if worked or not may_try_another(me):
            break
    with rule("turn-steps"):
        return after_fast_pass(table, worked, event_due)


@game.ruling("fast-pass")
def can_play_fast_pass(me: Family) -> bool:
    return FAST_PASS in me.passes


@game.ruling("second-fast-pass")
def may_try_another(me: Family) -> bool:
    """After one Fast Pass has been cancelled."""
    return FAST_PASS in me.passes


@game.ruling("fast-pass", "fast-pass-order")
def after_fast_pass(table: Table, worked: bool, event_due: bool) -> Go:
    if not worked:
        return end_turn()
    table.turn = table.current.seat  # A new turn begins, for the same player.
    return start_turn()


@game.phase(group="turn-end")
def end_turn(table: Table) -> Next:
    with rule("play-passes-left"):
        table.pass_turn()
        if table.current.delayed:  # Only under the reading in which an Event can cost a turn.
            table.current.delayed = False
            return end_turn()
        return start_turn()


from . import readings  # noqa: E402, F401  It builds on the functions above.
