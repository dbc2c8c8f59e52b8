"""The table: fields, their bounds, and the three things that a symbolic search needs of them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulewright import Bag, Flag, Gap, Grid, Map, Maybe, Mistake, Nested, Number, Part, Player, Row, Somebody, State
from rulewright.model.authoring.state import Layout


class House(Part):
    lit = Flag()


class Pawn(Player):
    score = Number(0, 3)


class Table(State[Pawn]):
    bag = Bag({"a": 2, "b": 1, "c": 0}, capacity=4)
    spare = Bag("abc", capacity=4)
    row = Row("abc", capacity=4)
    houses = Map(["north", "south"], Nested(House))
    squares = Grid(2, 3, Maybe("xo"))
    token = Maybe(range(1, 4))
    holder = Somebody[Pawn]()


class Recorder(list):
    def __init__(self):
        self.reads, self.writes = set(), set()

    def __getitem__(self, index):
        self.reads.add(self.paths[index])
        return super().__getitem__(index)

    def __setitem__(self, index, value):
        self.writes.add(self.paths[index])
        super().__setitem__(index, value)


def laid_out():
    cells = Recorder()
    layout = Layout(cells, players=3)
    table = Table(layout)
    cells.paths = [cell.path for cell in layout.plan]
    cells.extend(cell.start for cell in layout.plan)
    return table, cells


def test_every_access_can_be_recorded():
    table, cells = laid_out()
    table.current.score += 1
    table.houses["south"].lit = table.squares[1, 2] is None
    assert cells.reads == {"turn", "seat-1.score", "squares.1.2"}
    assert cells.writes == {"seat-1.score", "houses.south.lit"}


def test_a_bags_total_is_one_cell():
    table, cells = laid_out()
    assert (len(table.bag), bool(table.bag), table.bag.full) == (3, True, False)
    assert cells.reads == {"bag"}
    table.bag.remove("b")
    assert cells.reads == cells.writes == {"bag", "bag.b"}


def test_a_field_can_hold_a_player():
    table, _ = laid_out()
    assert table.holder is None
    table.holder = table.players[0]
    assert table.holder is table.players[0]


def test_others_come_in_turn_order_from_the_left():
    table, _ = laid_out()
    assert [each.seat for each in table.others(table.players[1])] == [2, 0]


def test_pouring_moves_every_token():
    table, _ = laid_out()
    table.bag.pour_into(table.spare)
    assert (list(table.bag), list(table.spare)) == ([], ["a", "a", "b"])


@pytest.mark.parametrize(
    ("code", "kind"),
    [
        ("table.current.score = 4", "out-of-range"),
        ("table.current.score -= 1", "out-of-range"),
        ("table.token = 4", "out-of-range"),
        ("table.bag.add('c'); table.bag.add('c')", "overflow"),
        ("table.bag.remove('c')", "missing"),
        ("table.row.pop()", "missing"),
        ("table.row.index('a')", "missing"),
    ],
)
def test_going_past_a_bound_is_a_gap_in_the_rules(code, kind):
    with pytest.raises(Gap) as raised:
        exec(code, {"table": laid_out()[0]})
    assert raised.value.kind == kind


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("table.current.scor = 1", "Pawn has no field 'scor'. Did you mean 'score'?"),
        ("table.squares[0, 0] = 'z'", "'squares.0.0' cannot be 'z'. Use one of: None, x, o."),
        ("table.houses['nort']", "'houses' has no entry 'nort'. Did you mean 'north'?"),
        ("table.bag.add('d')", "'bag' cannot hold 'd'. Use one of: a, b, c."),
        ("'d' in table.row", "'row' cannot hold 'd'. Use one of: a, b, c."),
        (
            "table.bag = []",
            "A bag, row, map or part cannot be replaced. Change what is in it instead. "
            "clear() empties a bag or row, and add() or append() fills it.",
        ),
        ("class T(State): turn = Number(1, 9)", "'turn' already has a meaning, so it cannot be a field. Rename it."),
    ],
)
def test_a_slip_in_the_code_is_a_mistake_and_not_a_gap(code, said):
    with pytest.raises(Mistake) as raised:
        exec(code, {"table": laid_out()[0], "State": State, "Number": Number})
    assert str(raised.value) == said


@given(st.lists(st.tuples(st.booleans(), st.integers(-5, 5), st.sampled_from("abc"))))
def test_a_row_behaves_as_a_list_and_has_one_spelling_in_cells(steps):
    (table, cells), expected = laid_out(), []
    for inserting, place, kind in steps:
        if inserting and len(expected) < 4:
            table.row.insert(place, kind)
            expected.insert(place, kind)
        elif not inserting and -len(expected) <= place < len(expected):
            assert table.row.pop(place) == expected.pop(place)
    assert list(table.row) == expected
    other, same_cells = laid_out()
    for kind in expected:
        other.row.append(kind)
    assert cells == same_cells
