"""The Game of the Goose. Nobody chooses anything, so it needs no policy."""

from rulewright import Flag, Next, Player, State, Symbol, reading, roll, rule, tie, win

from .spiral import KINDS, LAST, LEADS_TO, SQUARES, THROWS, board, game

TRAPS = ("well", "prison")


class Racer(Player):
    at = Symbol(board)
    resting = Flag()
    held = Flag()

    @property
    def square(self) -> int:
        return SQUARES.index(self.at)


@game.table
class Table(State[Racer]):
    pass


@game.phase(start=True)
def throw(table: Table) -> Next:
    me = table.current
    dice = roll("dice", THROWS, facts={"who": me})
    if me.square == 0 and dice in LEADS_TO:
        square = LEADS_TO[dice]
        rule("first-nine", who=me, to=square)
    else:
        square = follow_signs(walk(me, sum(map(int, dice.split("+")))))
    land(table, me, square)
    if me.square == LAST:
        with rule("win", who=me):
            return win(me)
    with rule("next-player"):
        return next_player()


def walk(me: Racer, steps: int) -> int:
    """Where a throw leads, once the geese have done with it."""
    square = me.square + steps
    rule("move", who=me, steps=steps)
    while True:
        if square > LAST:
            square, steps = 2 * LAST - square, -steps
            rule("too-far", to=square)
        if KINDS.get(square) != "goose":
            return max(square, 0)
        rule("goose", square=square, steps=abs(steps))
        square += steps


def follow_signs(square: int) -> int:
    kind = KINDS.get(square, "")
    if kind == "bridge":
        rule("bridge", to=LEADS_TO[kind])
    elif kind == "maze":
        rule("maze", to=LEADS_TO[kind])
    elif kind == "death":
        rule("death")
    return LEADS_TO.get(kind, square)


def land(table: Table, me: Racer, square: int) -> None:
    there = [other for other in table.others(me) if other.square == square]
    if KINDS.get(square) in TRAPS:
        with rule("held", who=me, square=square):
            me.at, me.held = SQUARES[square], True
        for other in (other for other in there if other.held):
            with rule("rescue", who=other):
                other.held = False
    elif there:
        with rule("taken", who=me, square=square, back=me.square):
            me.resting = KINDS.get(me.square) == "inn" and reading("back-at-the-inn", "miss-again")
    else:
        me.at = SQUARES[square]
        if KINDS.get(square) == "inn":
            with rule("inn", who=me):
                me.resting = True


@game.phase()
def next_player(table: Table) -> Next:
    with rule("next-player"):
        table.pass_turn()
        me = table.current
        if not me.resting and not me.held:
            return throw()
        me.resting = False
        if all(player.held for player in table.players) and reading("everybody-held", "draw"):
            return tie()
        return next_player()


@game.invariant()
def only_the_start_and_the_traps_are_shared(table: Table) -> bool:
    squares = [player.square for player in table.players if KINDS.get(player.square) not in ("start", *TRAPS)]
    return len(set(squares)) == len(squares)


@game.invariant()
def a_trap_holds_one_player(table: Table) -> bool:
    squares = [player.square for player in table.players if player.held]
    return len(set(squares)) == len(squares) and all(KINDS.get(square) in TRAPS for square in squares)
