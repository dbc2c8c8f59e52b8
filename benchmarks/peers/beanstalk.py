"""Beanstalk for the peers: two players, the first-game rules and the adopted readings, on any components.

It has the phases, arguments and cells of games/beanstalk/game.py, and shares no code with it. Cells that these rules
never change (Courage) or that follow from others (a bag's total) are left out, and distances are worked out here.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import Any

import networkx as nx

from benchmarks.peers.guarded import Command, Guarded, every, some, total
from rulewright.model.loading.folder import read_contents

PHASES = (
    *("set_up", "start_turn", "spin", "plate", "giant_moves", "giant_looks", "move", "take", "open_lock_box"),
    *("arrive_home", "drop_off", "check_win", "end_turn"),
)
NUMBER = {name: number for number, name in enumerate([*PHASES, "won", "lost"])}
SEATS = (0, 1)


def beanstalk(overrides: dict[str, Any]) -> Guarded:
    parts = {name: each["value"] for name, each in read_contents("beanstalk").components.items()} | overrides
    rules = Rules(parts)
    commands = {NUMBER[phase]: list(getattr(rules, phase)()) for phase in PHASES}
    start = {"keys": parts["keys"], **{f"pile_{food}": copies for food, copies in rules.copies.items()}}
    return Guarded(rules.variables(), start, commands, list(rules.invariants()))


def go(phase: str, **arguments: object) -> dict[str, object]:
    return {"phase": NUMBER[phase], **arguments}


def moving(source: str, target: str) -> dict[str, object]:
    return {source: f"{source} - 1", target: f"{target} + 1"}


class Rules:
    """A method for each phase. Foods, spaces, shapes and colours are numbered, and a spent argument goes back to 0."""

    def __init__(self, parts: dict[str, Any]) -> None:
        self.box_spots, self.mat_spots, self.keys = parts["lock-box-spots"], parts["mat-spots"], parts["keys"]
        names = [food for pile in parts["food"].values() for food in pile]
        # From 1, since an empty spot holds 0.
        number = {name: food for food, name in enumerate(names, 1)}
        self.copies = {number[name]: count for pile in parts["food"].values() for name, count in pile.items()}
        self.piles = {shape: [number[name] for name in pile] for shape, pile in parts["food"].items()}
        self.fits = [
            list(self.copies) if ask == "wild" else [number[ask]] for house in parts["houses"] for ask in house
        ]
        self.wedges = list(parts["spinner"].values())
        self.colours = list(dict.fromkeys(wedge["colour"] for wedge in self.wedges if "colour" in wedge))
        spaces = list(parts["spaces"].values())
        self.kinds = [space["kind"] for space in spaces]
        self.edges = {at: space["edge"] for at, space in enumerate(spaces) if "edge" in space}
        self.valley, self.leaf, self.lock_box = map(self.kinds.index, ["valley", "leaf", "lock-box"])
        board = nx.Graph([(self.valley, self.leaf)])
        for path in parts["paths"]:
            board.add_edges_from(pairwise(map(list(parts["spaces"]).index, path)))
        board.remove_nodes_from([self.kinds.index("turkey")])
        self.away = dict(nx.all_pairs_shortest_path_length(board))
        self.boxed = total(f"box_{item}" for item in ["harp", *self.copies])

    def variables(self) -> dict[str, int]:
        """Control first, and then each thing's places side by side, which suits a decision diagram."""
        most = {"phase": len(NUMBER) - 1, "turn": 1, "steps": max(each.get("steps", 0) for each in self.wedges)}
        most |= {"sneak": 1, "shape": len(self.piles), "colour": len(self.colours), "seen": 3, "giant": max(self.edges)}
        most |= {f"at{seat}": len(self.kinds) - 1 for seat in SEATS}
        most |= {"keys": self.keys, **{f"mat{seat}_key": 1 for seat in SEATS}}
        most |= dict.fromkeys(["harp_home", "box_harp", *(f"mat{seat}_harp" for seat in SEATS)], 1)
        most |= {f"spot{spot}": max(foods) for spot, foods in enumerate(self.fits) if len(foods) > 1}
        for food, copies in self.copies.items():
            most |= {f"spot{spot}": food for spot, foods in enumerate(self.fits) if foods == [food]}
            most |= {f"pile_{food}": copies, f"box_{food}": min(copies, self.box_spots)}
            most |= {f"mat{seat}_{food}": min(copies, self.mat_spots) for seat in SEATS}
        return most

    def invariants(self) -> Iterator[str]:
        for food, copies in self.copies.items():
            placed = [f"(spot{spot} == {food} ? 1 : 0)" for spot, foods in enumerate(self.fits) if food in foods]
            yield f"{total([f'pile_{food}', f'box_{food}', *self.mats(food), *placed])} == {copies}"
        yield f"{total(['keys', *self.mats('key')])} == {self.keys}"
        yield f"{total(['box_harp', 'harp_home', *self.mats('harp')])} == (phase == {NUMBER['set_up']} ? 0 : 1)"
        yield from (f"mat{seat}_key <= 1 && {self.carried(seat)} <= {self.mat_spots}" for seat in SEATS)

    def mats(self, item: object) -> list[str]:
        return [f"mat{seat}_{item}" for seat in SEATS]

    def food_on(self, seat: int) -> str:
        return total(f"mat{seat}_{food}" for food in self.copies)

    def carried(self, seat: int) -> str:
        return f"(mat{seat}_harp + mat{seat}_key + {self.food_on(seat)})"

    def left_in(self, shape: str) -> str:
        return total(f"pile_{food}" for food in self.piles[shape])

    def at_kind(self, who: str, kinds: list[str]) -> str:
        return some(f"{who} == {at}" for at, kind in enumerate(self.kinds) if kind in kinds)

    def lock_up(self, guard: str, source: str, item: object, then: str, **arguments: object) -> Command:
        last = f"{self.boxed} == {self.box_spots - 1}"
        following = {"phase": f"({last} ? {NUMBER['lost']} : {NUMBER[then]})", "steps": f"({last} ? 0 : steps)"}
        updates = following | arguments | moving(source, f"box_{item}")
        return Command(f"{guard} && {source} > 0", updates, f"{self.boxed} < {self.box_spots}")

    def set_up(self) -> Iterator[Command]:
        yield Command("true", go("start_turn", giant=self.lock_box, box_harp=1, at0=self.valley, at1=self.valley))

    def start_turn(self) -> Iterator[Command]:
        yield Command("true", go("spin"))

    def spin(self) -> Iterator[Command]:
        for wedge in self.wedges:
            if "plate" in wedge:
                yield Command("true", go("plate", shape=list(self.piles).index(wedge["plate"])))
            elif "colour" in wedge:
                yield Command(
                    "true", go("giant_moves", colour=self.colours.index(wedge["colour"]), steps=wedge["steps"])
                )
            else:
                yield Command("true", go("move", steps=wedge["steps"], sneak=1))

    def plate(self) -> Iterator[Command]:
        for number, (shape, foods) in enumerate(self.piles.items()):
            yield Command(f"shape == {number} && {self.left_in(shape)} == 0", go("spin", shape=0))
            for food in foods:
                yield self.lock_up(f"shape == {number}", f"pile_{food}", food, "spin", shape=0)

    def giant_moves(self) -> Iterator[Command]:
        around = dict(nx.all_pairs_shortest_path_length(nx.cycle_graph(self.edges)))
        for to, colour in self.edges.items():
            if colour not in self.colours:
                continue
            starts = []
            for start in self.edges:
                others = [edge for edge in self.edges if self.edges[edge] == colour and edge != start] or [start]
                if to in others and around[start][to] == min(around[start][edge] for edge in others):
                    starts.append(f"giant == {start}")
            phase = f"(at0 == {to} || at1 == {to} ? {NUMBER['giant_looks']} : {NUMBER['move']})"
            seen = f"(at0 == {to} ? 1 : 0) + (at1 == {to} ? 2 : 0)"
            guard = f"colour == {self.colours.index(colour)} && {some(starts)}"
            yield Command(guard, {"phase": phase, "seen": seen, "colour": 0, "giant": to})

    def giant_looks(self) -> Iterator[Command]:
        seen = [f"(seen == {1 << seat} || seen == 3)" for seat in SEATS]
        for seat in SEATS:
            yield self.lock_up(seen[seat], f"mat{seat}_harp", "harp", "move", seen=0)
        no_harp = f"!{some(f'({seen[seat]} && mat{seat}_harp > 0)' for seat in SEATS)}"
        for shape, foods in self.piles.items():
            for food in foods:
                yield self.lock_up(
                    f"{self.at_kind('giant', [shape])} && {no_harp}", f"pile_{food}", food, "move", seen=0
                )
        food_there = some(f"({self.at_kind('giant', [shape])} && {self.left_in(shape)} > 0)" for shape in self.piles)
        yield Command(f"{no_harp} && !{food_there}", go("move", seen=0))

    def move(self) -> Iterator[Command]:
        for seat, to in product(SEATS, self.away):
            me, kind = f"at{seat}", self.kinds[to]
            near = some(f"({me} == {start} && steps >= {steps})" for start, steps in self.away[to].items())
            guard = f"turn == {seat} && (sneak == 1 || giant != {to}) && {near}"
            spent = {"steps": 0, "sneak": 0}
            if to == self.valley:
                yield Command(f"turn == {seat} && {me} == {to}", go("end_turn", **spent))
            elif to == self.leaf:
                yield Command(f"{me} == {self.valley} && {guard}", go("end_turn", **spent) | {me: to})
                yield Command(f"{me} != {self.valley} && {guard}", go("arrive_home", **spent) | {me: self.valley})
            else:
                then = {"lock-box": "open_lock_box", "drawbridge": "end_turn"}.get(kind, "take")
                yield Command(guard, go(then, **spent) | {me: to})

    def take(self) -> Iterator[Command]:
        for seat in SEATS:
            room = f"{self.carried(seat)} < {self.mat_spots}"
            ways = {f"{self.at_kind(f'at{seat}', ['key'])} && mat{seat}_key == 0 && keys > 0": ("keys", "key")}
            for shape, foods in self.piles.items():
                here = self.at_kind(f"at{seat}", [shape])
                ways |= {f"{here} && pile_{food} > 0": (f"pile_{food}", food) for food in foods}
            for way, (pile, item) in ways.items():
                yield Command(f"turn == {seat} && {way} && {room}", go("end_turn") | moving(pile, f"mat{seat}_{item}"))
            yield Command(f"turn == {seat} && !({room} && {some(f'({way})' for way in ways)})", go("end_turn"))

    def open_lock_box(self) -> Iterator[Command]:
        yield Command("true", go("end_turn"))
        for seat, item in product(SEATS, ["harp", *self.copies]):
            updates = go("end_turn") | moving(f"mat{seat}_key", "keys") | moving(f"box_{item}", f"mat{seat}_{item}")
            yield Command(f"turn == {seat} && mat{seat}_key > 0 && box_{item} > 0", updates, f"keys < {self.keys}")

    def arrive_home(self) -> Iterator[Command]:
        for seat in SEATS:
            phase = f"({self.food_on(seat)} > 0 ? {NUMBER['drop_off']} : {NUMBER['check_win']})"
            harp = f"mat{seat}_harp"
            yield Command(f"turn == {seat}", {"phase": phase, "harp_home": f"harp_home + {harp}", harp: 0})

    def drop_off(self) -> Iterator[Command]:
        for seat, food in product(SEATS, self.copies):
            mat = f"mat{seat}_{food}"
            guard = f"turn == {seat} && {mat} > 0"
            following = {"phase": f"({self.food_on(seat)} > 1 ? {NUMBER['drop_off']} : {NUMBER['check_win']})"}
            spots = [f"spot{spot}" for spot, foods in enumerate(self.fits) if food in foods]
            for spot in spots:
                yield Command(f"{guard} && {spot} == 0", following | {mat: f"{mat} - 1", spot: food})
            no_spot = f"{guard} && {every(f'{spot} > 0' for spot in spots)}"
            yield Command(no_spot, following | moving(mat, f"pile_{food}"), f"pile_{food} < {self.copies[food]}")

    def check_win(self) -> Iterator[Command]:
        fed = [f"spot{spot} > 0" for spot in range(len(self.fits))]
        done = every(["harp_home == 1", *fed, *(f"at{seat} == {self.valley}" for seat in SEATS)])
        yield Command("true", {"phase": f"({done} ? {NUMBER['won']} : {NUMBER['end_turn']})"})

    def end_turn(self) -> Iterator[Command]:
        yield Command("true", go("start_turn", turn="1 - turn"))
