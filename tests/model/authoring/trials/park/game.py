"""A cut-down trial, with invented parts: a walk with bumping, secret destinations, and an interrupt.

gate - s1 - s2 - s3 - s4
       |         |    |
       |         s9   s5
       |         |    |
       s8 ------ s7 - s6
"""

import networkx as nx

from rulewright import (
    Bag,
    Board,
    Game,
    Map,
    Maybe,
    Next,
    Player,
    State,
    Symbol,
    choose,
    draw,
    offer,
    resume,
    roll,
    rule,
    win,
)

game = Game(players=[2, 3])

GATE = "gate"
STONES = [f"s{n}" for n in range(1, 10)]
# Each Ride and booth is one step off a stone.
PILES = {"red": {"boats": "s2", "cups": "s4", "mine": "s6"}, "blue": {"rocket": "s5", "swings": "s8", "train": "s9"}}
RIDES = {ride: stone for pile in PILES.values() for ride, stone in pile.items()}
BOOTHS = {"mickey": "s3", "donald": "s7"}

_graph: "nx.Graph[str]" = nx.Graph()
nx.add_cycle(_graph, STONES[:8])
nx.add_path(_graph, ["s3", "s9", "s7"])
_graph.add_edges_from({GATE: "s1", **RIDES, **BOOTHS}.items())
board = game.board = Board(_graph, stand_in=True)

Route = tuple[str, ...]


class Guest(Player):
    at = Symbol(board, start=GATE)
    tickets = Bag(list(RIDES), capacity=len(PILES), private=True)
    visited = Bag(list(RIDES), capacity=len(PILES))


@game.table
class Table(State[Guest]):
    piles = Map(PILES, lambda colour: Bag(dict.fromkeys(PILES[colour], 1), hidden=True))
    events = Bag({"lost": 1, "detour": 2}, hidden=True)
    autographs = Map(BOOTHS, Maybe(range(game.players)))  # The seat that holds each.

    def taken(self, space: str) -> bool:
        return space in STONES and any(other.at == space for other in self.others(self.current))

    def signed(self, who: Guest) -> list[str]:
        return [booth for booth in BOOTHS if self.autographs[booth] == who.seat]


@game.invariant(each=STONES)
def no_stone_is_shared(table: Table, stone: str) -> bool:
    return sum(player.at == stone for player in table.players) <= 1


@game.phase(start=True)
def deal(table: Table) -> Next:
    me = table.current
    with rule("deal", who=me):
        for pile in table.piles.values():
            draw("ticket", pile, into=me.tickets)
        table.pass_turn()
        return deal() if table.turn else roll_die()


@game.phase(group="walk")
def roll_die(table: Table) -> Next:
    pips = roll("die", range(1, 7))
    return walk(pips)


@game.phase(group="walk")
def walk(table: Table, pips: int) -> Next:
    me = table.current
    start = me.at
    to = choose(me, "walk", board, facts={"pips": pips}, only={
        "up-to": lambda to: board.distance(start, to) <= pips,
        "no-doubling-back": lambda to: to != start,
        "need-ticket": lambda to: to not in RIDES or to in me.tickets,
    })  # fmt: skip
    if table.taken(to):
        # Routes that can be bumped to the same stones are one choice, and the shortest stands for them.
        routes: dict[tuple[str, ...], Route] = {}
        for route in sorted((way for way in board.walks(start, pips) if way[-1] == to), key=len):
            routes.setdefault(bumps(table, route), route)
        route = choose(me, "route", routes.values(), only={"bump": lambda route: bumps(table, route)})
        with rule("bump", who=me, off=to):
            to = choose(me, "bump", bumps(table, route))
    with rule("up-to", who=me, to=to):
        me.at = to
        return arrive(me).then(event()) if pips <= 2 else arrive(me).then(end_turn())


def bumps(table: Table, route: Route) -> tuple[str, ...]:
    """The free stones to which a route can carry on."""
    if not table.taken(route[-1]):
        return (route[-1],)
    onward = [stone for stone in board.neighbours(route[-1]) if stone in STONES and stone not in route]
    return tuple(sorted({free for stone in onward for free in bumps(table, (*route, stone))}))


@game.phase(group="walk")
def arrive(table: Table, who: Guest) -> Next:
    if who.at in RIDES and who.at in who.tickets:
        with rule("visit", who=who, ride=who.at):
            who.visited.add(who.tickets.remove(who.at))
    elif who.at in BOOTHS:
        with rule("autograph", who=who, booth=who.at):
            table.autographs[who.at] = who.seat
    elif who.at == GATE and not who.tickets:
        with rule("win"):
            return win(who)
    return resume()


@game.phase(group="event")
def event(table: Table) -> Next:
    me = table.current
    card = draw("event", table.events)
    with rule("event", card=card):
        table.events.add(card)
    if card == "lost":
        with rule("lost"):
            return send(choose(me, "target", table.players), GATE)
    target = choose(me, "target", table.players, only={"detour": lambda who: who != me})
    with rule("detour"):
        return send(target, choose(me, "ride", RIDES))


@game.phase(group="event")
def send(table: Table, who: Guest, to: str) -> Next:
    if fan := offer("cancel", table.players, only={"cancel": table.signed}, facts={"who": who, "to": to}):
        with rule("cancel", who=fan):
            table.autographs[choose(fan, "give-back", table.signed(fan))] = None
            return end_turn()
    who.at = to
    return arrive(who).then(end_turn())


@game.phase()
def end_turn(table: Table) -> Next:
    table.pass_turn()
    return roll_die()
