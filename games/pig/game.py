"""Pig: roll as often as you dare."""

import networkx as nx

from rulewright import Board, Game, Maybe, Next, Player, State, Symbol, confirm, reading, roll, rule, tie, win

game = Game(players=2)
GOAL = game.component("goal", int)
game.require(GOAL >= 1, "goal", "There must be something to race for.")

# The score track winds upwards, ten spaces to a row, from a start below the first.
_track = nx.path_graph(map(str, range(GOAL + 1)))
for _points in range(GOAL + 1):
    _row, _along = divmod(_points - 1, 10)
    _kind = "goal" if _points == GOAL else "start" if _points == 0 else "point" if _points % 10 else "ten"
    _position = (40 * (9 - _along if _row % 2 else _along), -42 * _row)
    _track.add_node(str(_points), kind=_kind, points=_points, position=_position)
track = game.board = Board(_track)
# Named apart from the track's spaces, so that the view can tell a face from a space.
DIE = {f"die-{pips}": pips for pips in range(1, 7)}


class Racer(Player):
    peg = Symbol(track)

    @property
    def score(self) -> int:
        return int(self.peg)


@game.table
class Table(State[Racer]):
    pig = Maybe(track)  # Where holding would take the peg.

    @property
    def at_stake(self) -> int:
        return int(self.pig) - self.current.score if self.pig else 0


@game.phase(start=True)
def roll_die(table: Table) -> Next:
    me = table.current
    with rule("roll"):
        pips = DIE[roll("die", list(DIE), facts={"who": me})]
    if pips == 1:
        with rule("one", who=me, lost=table.at_stake):
            return end_turn(table)
    total = int(table.pig or me.peg) + pips
    if total >= GOAL:
        me.peg = str(GOAL)
        return end_turn(table)
    with rule("add", who=me, pips=pips):
        table.pig = str(total)
        return roll_or_hold()


@game.phase()
def roll_or_hold(table: Table) -> Next:
    me = table.current
    if confirm(me, "again", facts={"points": table.at_stake}):
        with rule("roll"):
            return roll_die()
    me.peg = table.pig or me.peg
    with rule("hold", who=me, score=me.score):
        return end_turn(table)


def end_turn(table: Table) -> Next:
    table.pig = None
    home = [player for player in table.players if player.score == GOAL]
    if home and (table.turn == 1 or reading("last-turn", "none")):
        with rule("win"):
            return tie() if len(home) == 2 and reading("last-turn", "one-more") else win(*home)
    table.pass_turn()
    return roll_die()


@game.invariant()
def the_pig_is_between_the_peg_and_the_goal(table: Table) -> bool:
    return table.pig is None or table.current.score + 2 <= int(table.pig) < GOAL
