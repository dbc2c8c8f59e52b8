"""Faults that people have met in real games, each planted in a small sound one, and found with no hint."""

import shutil

import pytest
from making import edit, write_game

import rulewright
from rulewright import Play
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.conservation.inventory import DUPLICATED, LOST
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.loading.folder import SHIPPED, shipped_games
from rulewright.model.runtime.records import Record

ENGINES = ["explicit", "symbolic", "sampled"]
pytestmark = pytest.mark.usefixtures("time_for_notes")
# Play three suns to win. Each moon that is played may lose the game.
SUNS = """
from rulewright import *

game = Game(players=2)
CARDS = {"sun": 2, "moon": 2}

class Sitter(Player):
    hand = Bag(list(CARDS), capacity=2)

@game.table
class Table(State[Sitter]):
    deck = Bag(CARDS, hidden=True)
    discards = Bag(list(CARDS), capacity=4)
    suns = Number(0, 3)
    dark = Flag()

@game.phase(start=True)
def deal(table):
    if not table.deck:
        with rule("first"):
            table.discards.pour_into(table.deck)
    table.current.hand.add(draw("card", table.deck))
    return play()

@game.phase()
def play(table):
    me = table.current
    if card := choose(me, "play", me.hand.kinds(), optional=not me.hand.full):
        table.discards.add(me.hand.remove(card))
        table.suns += card == "sun" and not table.dark
    if table.suns == 3:
        with rule("second"):
            return win()
    omen = roll("omen", range(8)) if card == "moon" else None
    if omen == 0:
        return lose()
    table.pass_turn()
    return deal()
"""
# Each turn you risk a coin. With none left you are out, and the last player in wins.
KNOCK_OUT = """
from rulewright import *

game = Game(players=3)

class Gambler(Player):
    coins = Number(0, 2, start=2)

@game.table
class Table(State[Gambler]):
    pass

@game.phase(start=True)
def bet(table):
    me = table.current
    stake = choose(me, "stake", [1, 2], only={"first": lambda stake: stake <= me.coins})
    me.coins -= stake * roll("coin", [0, 1])
    left = [player for player in (*table.others(me), me) if player.coins]
    if len(left) == 1:
        with rule("second"):
            return win(*left)
    table.turn = left[0].seat
    return bet()
"""
DISCARD = "table.discards.add(me.hand.remove(card))"
# The game, the line as it is, the line gone wrong, and every property that then fails.
PLANTED = {
    "nobody to move after an elimination": (
        KNOCK_OUT, "table.turn = left[0].seat", "table.pass_turn()", {"always-has-an-option"},
    ),
    "a choice with no legal option": (
        SUNS, "optional=", 'only={"first": lambda card: card == "sun"}, optional=', {"always-has-an-option"},
    ),
    "discards never reshuffled": (SUNS, "table.discards.pour_into(table.deck)", "pass", {"never-draws-from-empty"}),
    "a hand over its limit": (
        SUNS, "optional=not me.hand.full", "optional=True", {"never-overflows", "never-draws-from-empty"},
    ),
    "a score past the end of its track": (
        SUNS, "table.suns += card ==", "table.suns += 2 * (card == 'sun') or card ==", {"numbers-stay-in-range"},
    ),
    "a card dealt twice": (SUNS, 'draw("card"', 'roll("card"', {DUPLICATED, "never-overflows"}),
    "a card that never reaches the discards": (SUNS, DISCARD, "me.hand.remove(card)", {LOST, "never-draws-from-empty"}),
    "a card lost on one path only": (
        SUNS, DISCARD, f'me.hand.remove(card) if (card, table.suns) == ("sun", 2) else {DISCARD}', {LOST},
    ),
    "a soft-lock": (SUNS, "return lose()", "table.dark = True", {"can-always-end"}),
}  # fmt: skip


def checked(folder, engine, games=16, **settings):
    model = rulewright.load(folder, **settings)
    return model, verify(model, engine, Budget(states=5_000, games=games))


def planted(tmp_path, code, old="", new=""):
    assert old in code
    return write_game(tmp_path / "game", "pass", game_py=code.replace(old, new, 1))


def failures(result):
    return {each["name"]: each["witness"] for each in result["properties"] if each["verdict"] == "violated"}


def replayed(model, witness):
    return Play(model).replay(Record.from_data(witness).answers)


def cards(table):
    return len(table.deck) + len(table.discards) + sum(len(player.hand) for player in table.players)


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("code", [SUNS, KNOCK_OUT], ids=["suns", "knock-out"])
def test_the_mended_games_are_clean(tmp_path, code, engine):
    _, result = checked(planted(tmp_path, code), engine)
    assert {each["verdict"] for each in result["properties"]} == {"sampled" if engine == "sampled" else "proved"}
    assert (result["notes"], result["never_fired"]) == ([], [])


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize("fault", PLANTED)
def test_a_fault_is_found_and_its_witness_shows_it(tmp_path, fault, engine):
    *change, expected = PLANTED[fault]
    model, result = checked(planted(tmp_path, *change), engine)
    assert set(failures(result)) == expected
    for name, witness in failures(result).items():
        play = replayed(model, witness)
        if name in (LOST, DUPLICATED):
            assert cards(play.table) < 4 if name == LOST else cards(play.table) > 4
        elif name == "can-always-end":
            assert play.table.dark
        else:
            assert play.gap.violates == name


@pytest.mark.parametrize("engine", ["explicit", "symbolic"])
def test_an_unwinnable_position_is_a_note(tmp_path, engine):
    folder = planted(tmp_path, SUNS, "    table.pass_turn()", "    table.dark |= omen == 1\n    table.pass_turn()")
    model, result = checked(folder, engine)
    [note] = [each for each in result["notes"] if each["name"] == "unwinnable"]
    assert failures(result) == {}
    assert [name for *_, name in note["witness"]["answers"]] == ["moon", "moon", "1"]
    assert replayed(model, note["witness"]).table.dark


@pytest.mark.parametrize("engine", ENGINES)
def test_a_loop_that_players_can_repeat_is_a_note_that_goes_round_it_once(tmp_path, engine):
    take_back = f'{DISCARD}\n        if confirm(me, "take-back"):\n            me.hand.add(table.discards.remove(card))'
    model, result = checked(planted(tmp_path, SUNS, DISCARD, f"{take_back}\n            return play()"), engine)
    [note] = result["notes"]
    assert (note["name"], failures(result)) == ("stallable", {})
    assert "The last 2 answers come back" in note["detail"]
    play = replayed(model, note["witness"])
    again = play.copy().replay(play.answers[-2:] * 50)
    assert (again.cells, again.prompt) == (play.cells, play.prompt)


@pytest.mark.parametrize(("faces", "notes"), [("[1, 2]", ["stallable"]), ("[1, 2] * 50 + [0]", [])])
@pytest.mark.parametrize("engine", ["explicit", "symbolic"])
def test_a_loop_with_luck_in_it_stalls_only_if_no_luck_can_end_it(tiny, faces, notes, engine):
    start = f'me.score = roll("die", {faces})\nreturn start() if me.score and confirm(me, "again") else win()'
    assert [note["name"] for note in verify(tiny(start), engine, Budget(states=99))["notes"]] == notes


def test_a_rule_that_can_never_apply_is_named_only_by_a_finished_search(tmp_path, run):
    folder = planted(
        tmp_path, SUNS, "if table.suns == 3:", "if table.suns == 3:\n        return win()\n    if table.dark:"
    )
    assert "Rules that can never apply there: second" in run("verify", folder).out
    assert "Rules that never came up there: second" in run("verify", folder, "--engine=sampled", "--games=20").out


LAST_DISC_WINS = "table.winner = me\n            return win(me)"


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("old", "new", "size"),
    [
        ("in SIDES[place]:", "in SIDES[place][1:]:", {"width": 5, "height": 2}),
        ("return tie()", LAST_DISC_WINS, {"width": 3, "height": 2}),
    ],
    ids=["a line of four that does not end the game", "a draw scored as a win"],
)  # fmt: skip
def test_a_wrong_result_breaks_the_invariant_of_four_in_a_row(tmp_path, engine, old, new, size):
    folder = shutil.copytree(SHIPPED / "four-in-a-row", tmp_path / "four", ignore=shutil.ignore_patterns("policy.py"))
    assert failures(checked(folder, engine, set=size)[1]) == {}
    edit(folder / "game.py", old, new)
    model, result = checked(folder, engine, games=100, set=size)
    [(name, witness)] = failures(result).items()
    assert name == replayed(model, witness).gap.kind == "the-winner-is-whoever-has-a-line"


SPENDING = """
from rulewright import *

game = Game(players=1)

@game.table
class Table(State[Player]):
    deck = Bag({"ace": 1, "king": 1})
    hand = Bag(["ace", "king"], capacity=2)
    purse = Bag({"coin": 1}, capacity=3)
    seen = Row(["ace", "king", "joker"], start=["joker"])
    face_up = Maybe(["ace", "king"])

@game.phase(start=True)
def deal(table):
    return hold(draw("card", table.deck)) if table.deck else win()

@game.phase()
def hold(table, card):
    table.hand.add(card)
    return spend(card)

@game.phase()
def spend(table, card):
    pass
    return deal()
"""


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(
    ("spend", "said"),
    [
        ("table.face_up = card", ""),
        ("table.purse.add('coin')", ""),
        ("table.seen.append(card)", "Extra copies in 'hand' or 'seen' are taken to be notes, since nothing is seen "
         "to move there. If that is a real pile, remove each thing from where it was."),
        ("table.hand.remove(card)", "Whatever leaves 'hand' is taken to leave the game."),
    ],
    ids=["only named", "an endless bank", "a notepad", "spent cards are not modelled"],
)  # fmt: skip
def test_what_a_model_may_well_mean_is_no_alarm(tmp_path, engine, spend, said):
    _, result = checked(planted(tmp_path, SPENDING, "pass", spend), engine)
    assert (failures(result), "".join(each["detail"] for each in result["properties"])) == ({}, said)


def test_a_hand_that_cards_are_dealt_to_is_not_called_a_note(tmp_path):
    dealing = """if not table.deck:
        return win()
    table.hand.add(card := draw("card", table.deck))
    return spend(card)"""
    code = SPENDING.replace('return hold(draw("card", table.deck)) if table.deck else win()', dealing)
    _, result = checked(planted(tmp_path, code, "pass", "table.seen.append(card)"), "explicit")
    assert "Extra copies in 'seen' are" in "".join(each["detail"] for each in result["properties"])


def test_a_deck_that_is_only_ever_copied_from_is_an_alarm(tmp_path):
    dealing = 'hold(roll("card", table.deck)) if not table.hand.full'
    folder = planted(tmp_path, SPENDING, 'hold(draw("card", table.deck)) if table.deck', dealing)
    assert set(failures(checked(folder, "explicit")[1])) == {DUPLICATED}


@pytest.mark.slow(but="beanstalk")
@pytest.mark.full
@pytest.mark.parametrize("game", shipped_games())
def test_no_shipped_game_is_said_to_lose_or_duplicate_anything(game, full):
    result = verify(rulewright.load(game), "sampled", Budget(games=400 if full else 2))
    assert set(failures(result)) <= {"can-always-end"}


def test_a_key_that_beanstalk_drops_is_found_even_without_its_invariant(beanstalk):
    edit(beanstalk / "table.py", "@game.invariant()\ndef no_key_is_lost", "def no_key_is_lost")
    edit(beanstalk / "game.py", "table.keys.add(me.mat.remove(KEY))", "me.mat.remove(KEY)")
    model = rulewright.load(beanstalk)
    table = replayed(model, failures(verify(model, "sampled", Budget(games=1)))[LOST]).table
    assert len(table.keys) + table.carried("key") == 3
