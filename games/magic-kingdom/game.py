"""Disney Magic Kingdom Game: set-up, and a turn from its roll to its end.

What happens on a space is in landing.py, and what an Event card does is in events.py.
"""

from functools import partial

from rulewright import Next, choose, confirm, draw, reading, roll, rule

from .events import draw_event, play_pass
from .landing import BY_TRAIN, ON_FOOT, land, monorail_moves, put, ride_monorail, station_at, visit, would_win
from .park import ATTRACTIONS, PARADE, PATH, SERVICES, SPACES, STATIONS, game
from .pieces import FAST_PASS, MONORAIL_FACE, MONORAIL_START, RAILROAD_PASS, RED_DIE, RR, STARRED, WHITE_DIE
from .table import Family, Table
from .walking import Route, may_join, may_stop, next_open, park, routes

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
            if pips == MONORAIL_FACE and reading("opening-six", "moves"):
                return monorail_moves(who).then(roll_for_first(rollers, (*rolls, pips)))
            return roll_for_first(rollers, (*rolls, pips))
    lowest = tuple(who for who, pips in zip(rollers, rolls, strict=True) if pips == min(rolls))
    if len(lowest) > 1:
        with rule("roll-off", tied=lowest):
            return roll_for_first(lowest if reading("tied-roll", "those-tied") else table.players)
    with rule("lowest-starts", who=lowest[0]):
        table.turn = lowest[0].seat
        return start_turn()


@game.phase(group="roll")
def start_turn(table: Table) -> Next:
    me = table.current
    station = station_at(me.at)
    if not station:
        with rule("white-die"):
            return roll_white()
    ways = [WHITE, RED, *([RAILROAD_PASS] if RAILROAD_PASS in me.passes else [])]
    if me.hand and station == table.monorail and reading("monorail-comes-to-me", "next-turn"):
        ways.append("monorail")
    way = choose(me, "travel", ways, only={
        "reach-station": lambda way: way != RED or me.on_foot or reading("red-die-again", "standing-is-enough"),
    })  # fmt: skip
    if way == WHITE:
        with rule("leave-station"):
            return roll_white()
    if way == RED:
        with rule("red-die"):
            return roll_red()
    if way == "monorail" and reading("monorail-comes-to-me", "next-turn"):
        with rule("catch-monorail", who=me):
            return ride_monorail(me).then(after_move(me.at, len(me.visited)))
    with rule("railroad-pass", who=me):
        return use_railroad_pass()


@game.phase(group="roll")
def roll_white(table: Table) -> Next:
    me = table.current
    pips = roll("white", WHITE_DIE, facts={"who": me})
    with rule("white-die"):
        if pips != MONORAIL_FACE or reading("six-order", "walk-first"):
            return walk(pips)
        if reading("six-order", "monorail-only"):
            return monorail_moves(me).then(end_turn())
        if station_at(me.at) and reading("monorail-comes-to-me", "at-once"):
            return monorail_moves(me).then(walk_unless_ridden(len(me.visited)))
        return monorail_moves(me).then(walk(pips))


@game.phase(group="walk")
def walk_unless_ridden(table: Table, laid: int) -> Next:
    """A roller who called the Monorail to their own station, and rode it, has made a visit and walks no further."""
    with rule("turn-steps"):
        return last_chance(laid) if len(table.current.visited) > laid else walk(MONORAIL_FACE)


@game.phase(group="walk")
def walk(table: Table, pips: int) -> Next:
    me = table.current
    start, ways = me.at, routes(me, pips)
    away = partial(park().distance, start, by=PATH)

    def count_will_do(to: str) -> bool:
        if not would_win(me, to) or any(len(route) - 1 == pips for route in ways[to]):
            return True
        return reading("exact-entrance", "any-count")

    def must_stop_short(to: str) -> bool:
        if may_join(table, me, to) or not reading("pushed-on", "stop-short"):
            return False
        return any(may_join(table, me, other) and may_stop(me, other) and count_will_do(other) for other in ways)

    to = choose(me, "walk", SPACES, facts={"pips": pips, "away": away}, only={
        "at-least-one": lambda to: to != start,
        "up-to-the-roll": lambda to: away(to) <= pips,
        "need-card": lambda to: to == start or (may_stop(me, to) and (to in ways or away(to) > pips)),
        "share-attraction": lambda to: (
            to not in ATTRACTIONS or may_join(table, me, to)
            or reading("attraction-taken", "pushed") or reading("park-map", "on-the-path")
        ),
        "next-open": lambda to: not must_stop_short(to),
        "win": count_will_do,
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
    starred, laid = pips in STARRED, len(me.visited)
    optional = bool(station_at(me.at) or table.character_on(me.at))
    if starred and (
        (would_win(me, me.at) and reading("win-on-a-star", "event-first"))
        or (station_at(me.at) == table.monorail and reading("monorail-and-star", "event-first"))
    ):
        if not draws(me, optional):
            with rule("turn-steps"):
                return land_late(me.at, laid)
        with rule("star-event", who=me):
            return draw_event().then(land_late(me.at, laid))
    with rule("turn-steps"):
        if pips == MONORAIL_FACE and reading("six-order", "walk-first"):
            return land(me, ON_FOOT).then(monorail_moves(me)).then(after_move(me.at, laid))
        return land(me, ON_FOOT).then(after_move(me.at, laid, starred, optional))


def draws(me: Family, optional: bool) -> bool:
    """Whether a star brings an Event. It is `optional` at a station, or on meeting Mickey or Donald."""
    if not optional or reading("must-draw", "always"):
        return True
    with rule("optional-event"):
        return confirm(me, "draw")


@game.phase(group="walk")
def land_late(table: Table, stop: str, laid: int) -> Next:
    """Under the readings that put the Event first, the landing counts only if the pawn is still there."""
    me = table.current
    with rule("turn-steps"):
        return land(me, ON_FOOT).then(last_chance(laid)) if me.at == stop else last_chance(laid)


@game.phase(group="railroad")
def roll_red(table: Table) -> Next:
    me = table.current
    faces = RED_DIE if reading("dice-faces", "as-listed") else dict.fromkeys(RED_DIE, 3)
    if roll("red", faces, facts={"who": me}) == RR:
        with rule("red-die"):
            return take_train()
    with rule("empty-tracks", who=me):
        if reading("change-of-mind", "same-turn") and confirm(me, "walk-instead"):
            return roll_white()
        return end_turn()


@game.phase(group="railroad")
def use_railroad_pass(table: Table) -> Next:
    if play_pass(table, RAILROAD_PASS, keep=reading("railroad-pass-use", "reusable")):
        with rule("turn-steps"):
            return take_train()
    with rule("cancel-in-time"):
        return start_turn() if reading("railroad-pass-cancelled", "roll-instead") else end_turn()


@game.phase(group="railroad")
def take_train(table: Table) -> Next:
    me = table.current
    to = choose(me, "train", STATIONS, only={"take-train": lambda to: to != station_at(me.at)})
    rule("three-stations")
    with rule("take-train", who=me, to=to):
        put(me, to, BY_TRAIN)
        return land(me, BY_TRAIN).then(after_move(to, len(me.visited)))


@game.phase(group="turn-end")
def after_move(table: Table, stop: str, laid: int, starred: bool = False, optional: bool = False) -> Next:
    """`stop` is where the move ended, and `laid` how many of the player's cards lay face up before it."""
    me = table.current
    visited = len(me.visited) > laid
    if visited and stop not in ATTRACTIONS and reading("monorail-and-star", "neither"):
        with rule("turn-steps"):
            return end_turn()
    if not (starred and draws(me, optional)):
        with rule("turn-steps"):
            return last_chance(laid)
    if visited:
        rule("card-before-event")
    with rule("star-event", who=me):
        if visited and reading("fast-pass-order", "pass-first"):
            return fast_pass(event_due=True)
        return draw_event().then(last_chance(laid, drew=True))


@game.phase(group="turn-end")
def last_chance(table: Table, laid: int, drew: bool = False) -> Next:
    """A pass is all that can keep a turn from ending."""
    me = table.current
    if len(me.visited) > laid:
        with rule("visit-ends-turn"):
            if FAST_PASS not in me.passes or (drew and reading("fast-pass-order", "event-ends-turn")):
                return end_turn()
            return fast_pass()
    can_go = me.at in STATIONS and me.on_foot and RAILROAD_PASS in me.passes
    if can_go and reading("railroad-pass-use", "on-arrival-too") and confirm(me, "pass-now"):
        with rule("railroad-pass", who=me):
            return take_train() if play_pass(table, RAILROAD_PASS) else end_turn()
    with rule("turn-steps"):
        return end_turn()


@game.phase(group="turn-end")
def fast_pass(table: Table, event_due: bool = False) -> Next:
    me = table.current
    again = False
    while FAST_PASS in me.passes and (me.hand or reading("fast-pass", "extra-turn")) and confirm(me, "fast-pass"):
        rule("fast-pass", who=me)
        again = play_pass(table, FAST_PASS)
        if again or FAST_PASS not in me.passes or reading("second-fast-pass", "one-a-visit"):
            break
    with rule("turn-steps"):
        if again and reading("fast-pass", "jump"):
            me.at = choose(me, "jump", me.hand)
            return visit(me).then(after_move(me.at, len(me.visited), event_due))
        if again:
            table.turn = me.seat  # A new turn begins, for the same player.
        following = start_turn() if again else end_turn()
        if event_due and reading("fast-pass-order", "pass-first"):
            return draw_event().then(following)
        return following


@game.phase(group="turn-end")
def end_turn(table: Table) -> Next:
    with rule("play-passes-left"):
        table.pass_turn()
        if table.current.delayed:
            table.current.delayed = False
            return end_turn()
        return start_turn()
