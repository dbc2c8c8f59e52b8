"""Free play, from the very archive that the page gets."""

import io
import json
import zipfile

import pytest

import rulewright
from rulewright import Mistake
from rulewright.build.archives import game_archive
from rulewright.generators.player.browser_api import Session
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.view_file import read_looks
from rulewright.model.authoring.tape import Answer


@pytest.fixture
def ask(tmp_path):
    zipfile.ZipFile(io.BytesIO(game_archive(read_looks(rulewright.load("beanstalk"))))).extractall(tmp_path)
    session = Session(tmp_path / "game")
    return lambda do, **more: json.loads(session.handle(json.dumps({"do": do, **more})))


def start(ask):
    return ask("start", players=3, options={"courage": True}, readings={}, computers=[], seed=5)


def test_hints_play_a_game_to_its_end_and_its_record_loads_again(ask):
    reply = start(ask)
    while reply["frame"]["ask"]:
        reply = ask("answer", answer=ask("hint").get("hint"))
    assert reply["frame"]["ending"]["outcome"] in ("win", "loss")
    assert (reply["record"]["players"], reply["record"]["set"]) == (3, {"courage": True})
    start(ask)
    assert ask("load", record=reply["record"], seed=5, computers=[]) == reply


def test_undoing_a_spin_does_not_buy_another(ask):
    first = start(ask)
    spun = ask("answer", answer=None)
    assert ask("undo") == first != spun
    assert ask("answer", answer=None) == spun


def test_a_refusal_gives_the_real_numbers(ask):
    start(ask)
    refusals = ask("answer", answer="giant-green")["frame"]["ask"]["refusals"]
    assert next(each["reasons"] for each in refusals if each["space"] == "key-space") == [
        {"text": "That is 4 spaces away, and you can move only 3.", "rule": "move-up-to"}
    ]


@pytest.mark.slow(but="damage2")
@pytest.mark.parametrize(
    "damage",
    [
        {"format": 9},
        {"game": "other"},
        {"players": "two"},
        {"answers": [["spin"]]},
        {"answers": [[1, 2, 3]]},
        {"set": {"keys": 10**9}},
        {"scope": "toy"},
        {"scope": "../../game.py"},
        {"players": 2.0},
        {"players": 10**9},
        {"set": {"keys": None}},
        {"set": {"__import__('os')": "game.py"}},
        {"set": {"courage": {"file": "game.py"}}},
        {"set": ["keys"]},
        {"readings": {"leaf-slide": ["always"]}},
        {"readings": {"../questions.yaml": "x"}},
        {"answers": "spin"},
        {"answers": [["spin", "chance", "x" * 900_000]]},
    ],
)
def test_a_damaged_record_gives_a_message_and_keeps_the_game(ask, damage):
    before = start(ask)
    reply = ask("load", record=before["record"] | damage, seed=0, computers=[])
    assert list(reply) == ["error"]
    assert len(reply["error"]) <= 500
    assert "code raised" not in reply["error"]
    assert ask("undo") == before


@pytest.mark.parametrize(
    "damage", [{"record": None}, {"record": []}, {"computers": "1"}, {"computers": [[1]]}, {"computers": None}]
)
def test_a_link_of_the_wrong_shape_is_called_damaged(ask, damage):
    whole = {"record": start(ask)["record"], "seed": 0, "computers": []}
    assert "damaged" in ask("load", **whole | damage)["error"]


def test_a_link_that_is_too_long_or_too_deep_is_not_replayed(ask, tmp_path):
    record = start(ask)["record"] | {"answers": [["spin", "chance", "plate-round"]] * 10_001}
    assert "over 10,000 moves" in ask("load", record=record, seed=0, computers=[])["error"]
    assert "damaged" in Session(tmp_path / "game").handle('{"do": "load", "record": ' + "[" * 100_000)


def test_a_long_game_that_is_picked_up_keeps_only_its_last_steps(tiny):
    looks = read_looks(tiny('roll("die", [1, 2])\nreturn start()'))
    table = SharedScreen(looks, 0, (Answer("die", "chance", "1"),) * 600)
    assert (len(table.play.answers), len(table.steps[0].answers)) == (600, 100)


def test_a_chosen_reading_is_played_by_and_kept_in_the_record(ask):
    ask("start", players=2, options={}, readings={"leaf-slide": "always"}, computers=[], seed=5)
    ask("answer", answer="giant-green")
    reply = ask("answer", answer="leaf")
    assert reply["frame"]["pieces"][0]["space"] == "valley"
    assert reply["record"]["readings"]["leaf-slide"] == "always"


def test_a_rule_is_news_only_the_first_time(ask):
    assert start(ask)["newRules"] == []
    assert "spin-plate" in [each["rule"] for each in ask("answer", answer="plate-round")["newRules"]]
    assert ask("answer", answer="plate-round")["newRules"] == []


def screen(game, computers, **settings):
    return SharedScreen(read_looks(rulewright.load(game, **settings)), 3, computers=computers)


def play_on(table, until):
    while table.play.prompt and not until():
        table.answer(table.hint())
        yield table


def test_a_computer_takes_its_own_turn_and_undo_goes_back_past_it():
    table = screen("beanstalk", [1])
    assert {each.can_undo for each in play_on(table, lambda: table.computers_move)} == {True}
    mine = table.steps[-2].answers
    assert (table.frame()["ask"], table.hint()) == (None, None)
    assert len(list(play_on(table, lambda: not table.computers_move))) >= 2
    table.undo()
    assert table.play.answers == mine


def test_somebody_must_be_a_person():
    with pytest.raises(Mistake, match="Every seat is a computer's"):
        screen("beanstalk", [0, 1])


@pytest.mark.parametrize(("computers", "viewers"), [([1, 2], {"seat-1"}), ([2], {"seat-1", "seat-2", "team"})])
def test_a_computers_hand_is_never_shown_and_a_persons_only_in_private(computers, viewers):
    table = screen("magic-kingdom", computers, players=3)
    seen = set()
    for _ in play_on(table, lambda: len(table.steps) > 60):
        seen.add(table.viewer)
        assert table.needs_privacy == (len(computers) == 1 and table.viewer != "team")
    assert seen == viewers


@pytest.mark.parametrize(("wants", "answers"), [(True, ["seat-2"]), (False, ["none"])])
def test_an_offer_goes_to_a_computer_that_wants_it_and_otherwise_only_to_people(tiny, wants, answers):
    policy = f"def decide(table, me, choice):\n    return choice.options[0 if {wants} else -1]"
    table = SharedScreen(
        read_looks(tiny('offer("step-in", table.players)\nreturn finish()', policy_py=policy)), 0, (), [1]
    )
    assert table.computers_move == wants
    if not wants:
        assert [each["answer"] for each in table.frame()["ask"]["options"]] == ["seat-1", "none"]
        with pytest.raises(Mistake, match="its own mind"):
            table.answer("seat-2")
    table.answer(None if wants else "none")
    assert [each.name for each in table.play.answers] == answers
