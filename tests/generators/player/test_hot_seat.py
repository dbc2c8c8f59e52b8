"""Who is asked to roll at a shared screen, and that the page gets no hand but theirs."""

import io
import json
import re
import zipfile
from random import Random

import pytest

import rulewright
from rulewright.build.archives import game_archive
from rulewright.generators.player.browser_api import Session
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.view_file import read_looks

# It is the first player's turn, and the second rolls.
RIVAL_ROLLS = """
rival = table.players[1]
for who in table.players:
    draw("deal", table.deck, into=who.hand)
roll("die", [1, 2], facts={facts})
return finish()
"""


def screen(tiny, facts, text, computers=()):
    view = json.dumps({"prompts": {"die": {"text": text}} if text else {}})
    model = tiny(RIVAL_ROLLS.format(facts=facts), players=3, view_yaml=view)
    return SharedScreen(read_looks(model), 0, (), computers)


def hands_in(frame):
    """The seats whose cards lie face up."""
    slots = (slot for zone in frame["zones"] for slot in zone["slots"] if ".hand" in slot["id"])
    return {slot["id"].partition(".")[0] for slot in slots if "token" in slot and not slot.get("faceDown")}


@pytest.mark.parametrize(
    ("facts", "text", "roller", "hands"),
    [
        ('{"who": rival}', "", 2, {"seat-2"}),
        ('{"who": rival}', "Roll to see who starts.", 2, {"seat-2"}),
        ('{"player": rival}', "{player}, roll.", 2, {"seat-2"}),
        ('{"player": rival}', "Your roll, {player}!", 2, {"seat-2"}),
        ('{"who": me, "target": rival}', "{who} attacks! {target}, roll to dodge.", 2, {"seat-2"}),
        ('{"who": me, "target": rival}', "{target} rolls to dodge {who}.", 2, set()),
        ('{"who": rival, "attacker": me}', "", 2, set()),
        ('{"defender": rival}', "", 2, set()),
        ('{"defender": rival}', "{defender} rolls.", 2, set()),
        ('{"target": rival}', "Roll to hit {target}.", 1, set()),
        ('{"a": me, "b": rival}', "", 1, set()),
        ('{"rollers": [rival], "name": "Player 2"}', "{name}, roll.", 1, set()),
        ("None", "The player on the left rolls.", 1, set()),
    ],
)
def test_a_roll_shows_its_rollers_hand_or_none_and_a_computer_makes_its_own(tiny, facts, text, roller, hands):
    frame = screen(tiny, facts, text).frame()
    assert (frame["turn"]["label"], hands_in(frame)) == (f"Player {roller}", hands)
    assert [screen(tiny, facts, text, [seat]).computers_move for seat in (0, 1)] == [roller == 1, roller == 2]


@pytest.mark.parametrize("act", ['draw("die", table.deck, into=rival.hand)', 'roll("die", [1, 2], seen_by=rival)'])
def test_a_private_draw_that_waits_is_made_by_the_player_who_gets_it(tiny, act):
    start = f"rival = table.players[1]\n{act}\nreturn finish()"
    looks = read_looks(tiny(start, view_yaml="prompts: {die: {wait: true}}"))
    assert (SharedScreen(looks, 0).viewer, SharedScreen(looks, 0, (), [1]).computers_move) == ("seat-2", True)


def test_a_card_that_a_roll_in_the_open_brings_is_still_shown_to_the_roller(tiny):
    start = 'roll("die", [1, 2])\ndraw("deal", table.deck, into=me.hand)\nreturn finish()'
    table = SharedScreen(read_looks(tiny(start)), 0)
    assert table.viewer == "team"
    table.answer(None)
    assert (table.looking, table.needs_privacy, hands_in(table.frame())) == ("seat-1", True, {"seat-1"})


@pytest.mark.slow
def test_the_keyboard_is_passed_for_each_opening_roll(run):
    out = run("play", "magic-kingdom", "--players", 2, "--seed", 1, typed="\n\n\nquit\n").out
    asked = re.findall(r"Pass the keyboard to (Player \d)|(Player \d), roll to see", out)
    assert asked == [("Player 1", ""), ("", "Player 1"), ("Player 2", ""), ("", "Player 2")]
    alone = run("play", "magic-kingdom", "--players", 2, "--seat", 1, "--seed", 1, typed="\nquit\n").out
    assert ("Player 2 rolls" in alone, "Player 2, roll" in alone) == (True, False)


@pytest.fixture(scope="module")
def ask(tmp_path_factory):
    folder = tmp_path_factory.mktemp("archive")
    zipfile.ZipFile(io.BytesIO(game_archive(read_looks(rulewright.load("magic-kingdom"))))).extractall(folder)
    session = Session(folder / "game")
    return lambda do, **more: json.loads(session.handle(json.dumps({"do": do, **more})))


def check_reply(reply, people):
    """Returns whose hands it shows."""
    frame, holder = reply["frame"], reply["onlyFor"] and reply["onlyFor"]["id"]
    addressed = frame["ask"] and re.search(r"Player (\d), ", frame["ask"]["text"])
    secrets = [line for line in reply["log"] + frame["lines"] if "in private" in line["text"]]
    assert not addressed or f"seat-{addressed[1]}" in people
    assert not any("in private" in line["text"] for line in reply["publicLines"])
    if len(people) == 1:
        assert hands_in(frame) <= set(people)
    elif holder:
        assert (hands_in(frame) <= {holder} <= set(people), reply["computersMove"]) == (True, False)
        assert frame["turn"]["label"] == reply["onlyFor"]["label"]
        assert not addressed or f"seat-{addressed[1]}" == holder
    else:
        assert (hands_in(frame), secrets) == (set(), [])
    return hands_in(frame)


@pytest.mark.slow(but="2-computers1")
@pytest.mark.parametrize(("players", "computers"), [(2, []), (2, [1]), (3, []), (3, [1]), (4, [1, 3]), (5, [2])])
def test_in_random_games_with_undo_and_reloads_the_page_gets_only_the_hand_of_whoever_acts(
    ask, players, computers, full
):
    people, shown = [f"seat-{seat + 1}" for seat in range(players) if seat not in computers], set()
    for seed in range(3 if full else 1):
        random = Random(f"{players}/{computers}/{seed}")
        table = {"computers": computers, "seed": random.getrandbits(31)}
        reply = ask("start", players=players, options={}, readings={}, **table)
        for step in range(1, 200 if full else 40):
            shown |= check_reply(reply, people)
            if reply["frame"]["ending"]:
                break
            options = [each["answer"] for each in (reply["frame"]["ask"] or {}).get("options", [])]
            if step % 31 == 0:
                reply = ask("load", record=reply["record"], **table)
            elif step % 13 == 0:
                reply = ask("undo")
            else:
                reply = ask("answer", answer=random.choice(options or [None]))
    assert shown == set(people)
