"""A piece that gets to a space by no move of its own raises a question, until the rules say whether it has landed."""

import pytest
from assuming import proposed

CODE = """\
from rulewright import *

game = Game(players=2)


class Walker(Player):
    at = Number(0, 7)
    gems = Number(0, 99)


@game.table
class Table(State[Walker]):
    pedlar = Number(0, 7, start=4)
    turns = Number(0, 12)


def arrive(table, who):
    if who.at == 2:
        with rule("mine"):
            who.gems += 1
    if who.at == table.pedlar:
        with rule("trade"):
            who.gems += 2


@game.phase(start=True)
def turn(table):
    me = table.current
    pips = roll("die", [1, 2, 3])
    with rule("walk"):
        me.at = (me.at + pips) % 8
    arrive(table, me)
    {more}
    table.turns += 1
    if table.turns == 12:
        with rule("end"):
            return win(*(each for each in table.players if each.gems == max(it.gems for it in table.players)))
    table.pass_turn()
    return turn()
"""
RULES = {
    "walk": "Take turns to roll 1, 2 or 3, and move that far round the ring.",
    "mine": "If you land on space 2, gain 1 gem.",
    "trade": "If you land on the pedlar's space, gain 2 gems.",
    "end": "After 12 turns in all, the most gems wins. Tied players share the win.",
}
GUST = "On a 3, a wind then pushes your rival a space forward."
PUSH = """if pips == 3:
        [rival] = table.others(me)
        with rule("gust"):
            rival.at = (rival.at + 1) % 8"""
ROUNDS = """if pips == 1:
        with rule("rounds"):
            table.pedlar = (table.pedlar + 1) % 8"""


def questions(folder, more, **rules):
    folder.mkdir()
    listed = (f"- **{name.capitalize()}.** {text} {{#{name}}}" for name, text in (RULES | rules).items())
    (folder / "rules.md").write_text("# Ring\n\n" + "\n".join(listed) + "\n", encoding="utf-8")
    (folder / "game.py").write_text(CODE.format(more=more), encoding="utf-8")
    return proposed(folder)


@pytest.mark.parametrize(
    ("more", "played", "mend"),
    [
        (PUSH, "It was never seen to count for “Mine” and “Trade”.", "The new space has no effect."),
        (f"{PUSH}\n        arrive(table, rival)", "It counts for “Mine” and “Trade”.", "They have landed there."),
    ],
)
def test_a_piece_that_is_pushed(tmp_path, more, played, mend):
    found = questions(tmp_path / "open", more, gust=GUST)
    assert {name: (each["rules"], each["played"]) for name, each in found.items()} == {
        "landing-gust": (["gust", "mine", "trade"], played)
    }
    assert found["landing-gust"]["witness"]["answers"]
    assert not questions(tmp_path / "mended", more, gust=f"{GUST} {mend}")


def test_a_push_whose_rule_has_a_computed_id(tmp_path):
    assert list(questions(tmp_path / "game", PUSH.replace('"gust"', '"GUST".lower()'), gust=GUST)) == ["landing-gust"]


def test_a_rule_of_its_own_can_settle_it(tmp_path):
    assert not questions(tmp_path / "game", PUSH, gust=GUST, calm="A piece that is pushed sets off no space.")


def test_a_piece_that_comes_to_a_player(tmp_path):
    rounds = "On a 1, the pedlar then moves a space forward."
    assert list(questions(tmp_path / "open", ROUNDS, rounds=rounds)) == ["already-there-trade"]
    assert not questions(tmp_path / "mended", ROUNDS, rounds=f"{rounds} Anybody whom he finds there gains nothing.")
    assert not questions(tmp_path / "told", ROUNDS, rounds=rounds, calls="When the pedlar stops by, he is too busy.")


def test_a_piece_that_is_sent_to_where_it_is(tmp_path):
    more = PUSH.replace("(rival.at + 1) % 8", "2").replace("pips == 3:", "pips == 3 and table.others(me)[0].at != 2:")
    rules = {"gust": "On a 3, a wind then blows your rival to space 2."}
    turn = more + "\n    return tally()\n\n@game.phase()\ndef tally(table):"
    assert "already-there-gust" in questions(tmp_path / "open", turn, **rules)
    assert "already-there-gust" not in questions(tmp_path / "always", turn.replace(".at != 2", ""), **rules)


def test_ordinary_moves_raise_no_question(tmp_path):
    assert not questions(tmp_path / "game", "pass")


def test_a_set_up_that_cites_no_rule_moves_no_piece_by_force(tmp_path):
    set_up = "def begin(table):\n    return place()\n\n@game.phase()\ndef place(table):\n    table.players[1].at = 2\n"
    code = CODE.replace("def turn(table):", f"{set_up}    return turn()\n\n@game.phase()\ndef turn(table):")
    questions(tmp_path / "game", "pass")
    (tmp_path / "game" / "game.py").write_text(code.format(more="pass"), encoding="utf-8")
    assert not proposed(tmp_path / "game")
