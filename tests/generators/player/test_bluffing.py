"""Cheat and Goofspiel in small: offers, selections, shared wins, and lessons in which the others answer."""

import csv
import os
import re
import subprocess
import sys
from importlib.metadata import version

import pytest
from bluffing import BIDS, CHEAT, TAP, write
from making import line_of

import rulewright
from rulewright import Mistake, Play
from rulewright.generators.audit.verifications import plain_verification
from rulewright.generators.audit.witnesses import example
from rulewright.generators.player.frames import frame
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.teaching.lesson_data import LessonData
from rulewright.generators.view.dead_keys import dead_keys
from rulewright.generators.view.view_file import read_looks
from rulewright.model.loading.folder import shipped_games
from rulewright.model.teaching.course import read_course

STEP = "{say: A, rules: [first, second], "
SEVEN = "start: {chance: {prize: [7]}}\nsteps:\n- " + STEP


@pytest.fixture
def cheat(tmp_path):
    return write(tmp_path / "cheat", CHEAT, view_yaml=TAP)


@pytest.fixture
def bids(tmp_path):
    return write(tmp_path / "bids", BIDS)


def looks_of(folder):
    return read_looks(rulewright.load(folder))


def taught(folder, text):
    """A lesson's steps, each as its moments, with whole frames."""
    (folder / "lessons").mkdir(exist_ok=True)
    (folder / "lessons/one.yaml").write_text(f"title: One\n{text}\n")
    looks = looks_of(folder)
    data = LessonData(looks, read_course(looks.model, dict, pytest.fail, looks.pace).lessons[0])
    return [[each | {"frame": data.whole(each["frame"])} for each in step["moments"]] for step in data.steps]


def open_hands(shown):
    hands = (zone for zone in shown["zones"] if zone["widget"] == "hand")
    return [zone["seat"] for zone in hands if not any(slot.get("faceDown") for slot in zone["slots"])]


def answers(shown):
    return [each["answer"] for each in shown["ask"]["options"]]


@pytest.mark.parametrize(("seat", "options"), [("", ["seat-1", "seat-3", "none"]), ("seat: 1\n", ["seat-1", "none"])])
def test_a_lesson_keeps_the_learners_seat_while_they_watch_and_at_an_offer(cheat, seat, options):
    text = f"""{seat}steps:
- {STEP}goal: {{applied: [first]}}}}
- {{say: B, play: [none]}}
- {{say: C, play: [king], goal: {{applied: [second]}}}}"""
    steps = taught(cheat, text)
    assert {tuple(open_hands(each["frame"])) for step in steps for each in step} == {("seat-1",)}
    call = steps[2][0]["frame"]
    assert (call["turn"]["label"], answers(call)) == ("Player 1", options)


def test_a_lesson_that_opens_on_an_offer_is_not_seen_from_the_bluffers_seat(cheat):
    steps = "start: {play: [king]}\nsteps:\n- {say: B}\n- " + STEP + "goal: {applied: [second]}}"
    for text, seat in ((steps, "seat-2"), (f"seat: 3\n{steps}", "seat-3")):
        assert [open_hands(step[0]["frame"]) for step in taught(cheat, text)] == [[seat], [seat]]


def test_a_bid_the_replies_and_the_reveal_are_one_step(bids):
    [[start, *ends]] = taught(bids, SEVEN + "replies: [2], chance: {prize: [2]}, goal: {table: {seat-1.points: 7}}}")
    assert [answer for answer, _ in start["next"]] == ["7"]
    [end] = (each["frame"] for each in ends)
    assert ("Second: the bids are a 7 and a 2." in [line["text"] for line in end["lines"]], open_hands(end)) == (
        True,
        ["seat-1"],
    )


@pytest.mark.parametrize(
    "step",
    [
        "goal: {table: {seat-1.laid: 7}}}",
        "goal: {table: {seat-1.laid: '7', seat-1.hand: [1, 2], pot: '7'}}}",
        "table: {seat-1.hand: [2, 7]}, phase: bid, goal: {table: {'*.laid': 7}}}",
    ],
)
def test_a_card_called_by_a_number_can_be_written_as_one(bids, step):
    assert [answer for answer, _ in taught(bids, SEVEN + step)[0][0]["next"]] == ["7"]


WIN = "goal: {table: {seat-1.points: 7}}}"


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (SEVEN + "chance: {prize: [2]}, " + WIN, "the turn has passed, and 'seat-1.points' is 0, not 7. A step stops"),
        (SEVEN + WIN, "under `replies` for those after the learner's move"),
        ("seat: 1\n" + SEVEN + WIN, "After 1, seat-2 must answer 'bid', and"),
        ("seat: 2\n" + SEVEN + WIN, "As it begins, seat-1 must answer 'bid'."),
        ("seat: 3\n" + SEVEN + WIN, "There is no seat '3'"),
        (SEVEN.replace("[7]", "[7, 2]") + WIN, "`start` ends where seat-1 must answer 'bid'. Give a later result in"),
        (
            SEVEN + "chance: {prize: [2]}, goal: {table: {seat-1.laid: 7}}}",
            "'prize' does not come up in this step, which ends where seat-2 must answer 'bid'.",
        ),
        (SEVEN + "replies: [2], chance: {prise: [2]}, " + WIN, "Did you mean 'prize'?"),
        (SEVEN + "replies: [9], " + WIN, "'9' is no answer to 'bid'."),
        (SEVEN + "decisions: 1, replies: [2, 1], " + WIN, "The reply '1' is never given"),
        (SEVEN + "replies: [2]}", "has a `replies` but no goal"),
        (SEVEN + "goal: {table: {seat-1.laid: 9}}}", "'seat-1.laid' can never be 9. Use one of: null, 1, 2, 7."),
        (SEVEN + "goal: {table: {'*.points': 11}}}", "'*.points' can never be 11. Give a number from 0 to 10."),
        (SEVEN + "goal: {table: {seat-1.hand: [3]}}}", "'seat-1.hand' can never hold 3."),
        (SEVEN + "goal: {table: {seat-1.hand: 2}}}", "can never be 2. Give a list, as in [2]."),
        (SEVEN + "goal: {table: {pot: [2]}}}", "can never be [2]. Give one value."),
    ],
)
def test_a_lesson_is_told_the_real_cause(bids, text, said):
    with pytest.raises(Mistake, match=re.escape(said)):
        taught(bids, text)


def test_a_goal_names_a_player_by_seat(tiny, tmp_path):
    tiny('table.holder = choose(me, "who", table.players)\nreturn finish()')
    text = "players: 2\nsteps: [{say: A, goal: {table: {holder: seat-2}}}]"
    assert taught(tmp_path / "tiny", text)[0][0]["next"] == [["seat-2", 1]]


def test_an_offer_goes_round_a_shared_phone_and_each_sees_their_own_hand(cheat):
    table, seen = SharedScreen(looks_of(cheat), 0), []
    table.answer("king")
    for _ in range(2):
        shown = table.frame()
        seen.append((shown["turn"]["label"], table.needs_privacy, open_hands(shown), answers(shown)))
        table.answer("none")
    assert seen == [(f"Player {n}", True, [f"seat-{n}"], [f"seat-{n}", "none"]) for n in (2, 3)]
    assert [answer.name for answer in table.play.answers] == ["king", "none"]


def test_undo_takes_back_one_persons_no(cheat):
    table = SharedScreen(looks_of(cheat), 0)
    table.answer("king")
    table.answer("none")
    table.undo()
    assert (table.viewer, table.play.prompt.id) == ("seat-2", "call")


def test_an_offer_that_hangs_on_a_hand_is_put_to_those_who_cannot_take_it_too(tiny):
    start = """
    table.players[2].hand.add("ace")
    offer("stop", table.others(me), only={"first": lambda who: "ace" in who.hand})
    return finish()
    """
    table = SharedScreen(read_looks(tiny(start, players=3)), 0)
    assert (table.viewer, answers(table.frame())) == ("seat-2", ["none"])


def test_an_offer_to_an_open_table_is_headed_by_those_who_can_answer(cheat):
    looks = looks_of(cheat)
    assert frame(looks, Play(looks.model).answer("king"))["turn"]["label"] == "Player 2 or Player 3"


@pytest.mark.parametrize(
    ("view", "label", "slots"),
    [
        ("{}", "Player 2 steps in", None),
        ("{label: '{answer} pays', tap: '{actor}.hand'}", "Player 2 pays", ["seat-2.hand:0"]),
    ],
)
def test_an_offer_is_taken_by_a_button_or_by_what_the_view_says_is_spent(tiny, view, label, slots):
    start = """
    table.players[1].hand.add("ace")
    offer("stop", table.others(me))
    return finish()
    """
    ask = SharedScreen(read_looks(tiny(start, view_yaml=f"prompts: {{stop: {view}}}")), 0).frame()["ask"]
    part = ask["parts"]["seat-2"]
    assert (part["label"], part["word"], part.get("slots")) == (label, True, slots)


def test_a_selection_is_picked_and_no_one_tap_answers_it(cheat):
    ask = SharedScreen(looks_of(cheat), 0).frame()["ask"]
    picks = {name: part["slots"] for name, part in ask["parts"].items()}
    assert (ask["how"], picks) == ("several", {"jack": ["seat-1.hand:0", "seat-1.hand:1"], "king": ["seat-1.hand:2"]})
    assert [each for each in ask["options"] if "slot" in each] == []


@pytest.mark.parametrize(
    ("winners", "said"),
    [
        ("me, table.players[1]", "gets exactly 50.0 more wins in 100 games"),
        ("me", "wins exactly 100.0 more games in 100"),
    ],
)
def test_a_share_of_the_wins_is_not_called_winning(tiny, run, tmp_path, winners, said):
    start = f'confirm(me, "go")\nreturn win({winners}) if reading("doubt", "that") else win(table.players[1])'
    tiny(start, policy_py="def decide(table, me, choice):\n    return 'yes'")
    out = run("audit", "tiny", "--players", 3, "--games", 5, "--within", 30, "--jobs", 1, "--csv", "a.csv").out
    [row] = csv.DictReader((tmp_path / "a.csv").read_text("utf-8-sig").splitlines())
    assert f"Whoever goes first {said}" in out
    assert ["one of two winners gets half" in each for each in (out, row["note"])] == ["," in winners] * 2


def test_a_witness_says_a_count_once_and_whose_it_is(bids):
    looks = looks_of(bids)
    record = Play(looks.model).answer("7", "1", "1").record().to_data()
    drawn = example(looks, "doubt", {"reading": "that", "witness": record, "given": {}})
    assert [side["captions"] for side in drawn.sides] == [
        ["Player 1, Points: 0.", "Pot: 7."],
        ["Player 1, Points: 7.", "Pot: 0."],
    ]


def test_an_editor_reads_only_checks_that_bear_on_the_game_and_no_code(bids, tiny):
    detail = "seat-2 can't move 'seat-1.laid' to 'face_up'."
    names = ["hand-overs-stay-bounded", "never-draws-from-empty"]
    result = {"properties": [{"name": name, "verdict": "proved", "detail": detail} for name in names]}
    [kept] = plain_verification(looks_of(bids), result)["properties"]
    assert (kept["name"], kept["detail"]) == (names[1], "Player 2 can't move Player 1's “laid” to “face up”.")
    [kept] = plain_verification(read_looks(tiny("return bonus(me).then(finish())")), result)["properties"]
    assert kept["name"] == names[0]


@pytest.mark.parametrize(
    ("prompt", "said"),
    [
        ("deal: {button: Deal}", "'deal' is a draw that makes itself"),
        ("take: {button: Take, wait: false}", "'take' is a draw that makes itself"),
        ("finish: {button: Go}", "'finish' takes one tap"),
        ("die: {wait: true}", "'die' is no draw"),
        ("deal: {button: Deal, wait: true}", None),
        ("take: {button: Take}", None),
        ("die: {button: Roll}", None),
    ],
)
def test_a_key_that_can_have_no_effect_is_warned_of(tiny, run, tmp_path, prompt, said):
    start = """
    draw("deal", table.deck, into=me.hand)
    draw("take", me.hand, into=table.players[1].hand)
    roll("die", [1, 2])
    return finish()
    """
    warned = [*dead_keys(read_looks(tiny(start, view_yaml=f"prompts:\n  {prompt}\n")))]
    view = tmp_path / "tiny/view.yaml"
    assert [(said in each.cause, each.place) for each in warned] == [(True, (view, line_of(view, prompt)))] * bool(said)
    assert all(each.cause in run("play", "tiny", "--players", 2).err for each in warned)


@pytest.mark.slow(in_ci=True)
def test_no_shipped_view_has_a_dead_key():
    assert [str(each) for game in shipped_games() for each in dead_keys(looks_of(game))] == []


@pytest.mark.parametrize(
    ("opening", "is_advice"),
    [
        ("A bluffing game for 3 players.", True),
        ("For 2-4 players, ages 8 and up", True),
        ("The game ends when the deck is empty.", False),
        ("A game for 3 players. Deal five cards to each.", False),
        ("Two players take the red pawns.", False),
    ],
)
def test_a_tagline_is_no_rule_to_model(run, tmp_path, opening, is_advice):
    (tmp_path / "draft.md").write_text(f"# Cheat\n\n{opening}\n\n## Play\n\nLay one or two cards on the pile.\n")
    assert f"listed at its end: {2 - is_advice}" in run("new", "mine", "--from", "draft.md").out


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(("command", "saved"), [("odds", "tiny/evidence.json"), ("play --auto", "tiny-1.json")])
def test_a_closed_pipe_loses_nothing_and_is_no_error(tiny, tmp_path, command, saved):
    tiny('roll("die", [1, 2])\nreturn win()')
    reader, writer = os.pipe()
    os.close(reader)
    arguments = [sys.executable, "-m", "rulewright", *command.split(), "tiny", "--save"]
    status = subprocess.run(arguments, stdout=writer, stderr=writer, cwd=tmp_path).returncode
    os.close(writer)
    assert (status, (tmp_path / saved).is_file()) == (0, True)


def test_the_version_is_printed(run):
    assert run("--version") == (0, f"rulewright {version('rulewright')}\n", "")


def test_replay_warns_of_a_reading_that_changes_nothing(tiny, run):
    tiny("return finish()")
    run("play", "tiny", "--auto", "--record", "game.json")
    assert "The model never asks about 'doubt'" in run("replay", "game.json", "--reading", "doubt=that").err


def test_a_witness_tells_nobodys_turn_once_the_game_is_over(tiny):
    looks = read_looks(
        tiny(
            'if reading("doubt", "that"):\n    return lose()\ntable.pass_turn()\nconfirm(me, "go")\nreturn finish()',
            players=2,
        )
    )
    record = Play(looks.model).record().to_data()
    drawn = example(looks, "doubt", {"reading": "that", "witness": record, "given": {}})
    going_on, over = (side["differences"] for side in drawn.sides)
    assert (going_on, over) == (["Next: Player 1, do you go?"], ["The game is over. Everybody loses."])
