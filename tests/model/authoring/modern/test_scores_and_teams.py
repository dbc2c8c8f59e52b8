"""Who wins by a score sheet or as a team, and how that is told and measured."""

import json
import re

import pytest
from making import QUESTIONS, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.generators.audit.figures import impact_in_words, seats_in_words
from rulewright.generators.player.frames import frame
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.audit.exact_impact import made_exact
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.compare.divergence import Alternative
from rulewright.model.analysis.impact.impact import measure_impacts
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.players.simulator import payoffs_of

TEAM = 'game.team("sun", seats=[0, 2])'
POINTS = "a, b, c = table.players\nscores = Scores({a: {'x': 1, 'y': 2}, b: {'y': 3}, c: {'x': 1}})\n"
LANES = ["bend", "bend,0/-1,1", "straight", "straight,0/1,0"]


@pytest.mark.parametrize(
    ("code", "more", "outcome", "winners"),
    [
        ("return win(scores=scores)", "", "seat-1+seat-2", (0, 1)),
        ("scores.break_tie(lambda it: it.seat)\nreturn win(scores=scores)", "", "seat-2", (1,)),
        ("scores.break_tie(lambda it: it.seat, lowest=True)\nreturn win(scores=scores)", "", "seat-1", (0,)),
        ("return win(scores=Scores(scores.totals, lowest=True))", "", "seat-3", (2,)),
        ("return win(c, scores=scores)", "", "seat-3", (2,)),
        ("return win(*[c], scores=scores)", "", "seat-3", (2,)),
        ("return tie(scores=scores)", "", "draw", ()),
        ("return win(scores=Scores({'team': 4}))", "", "win", ()),
        ("return win(c)", TEAM, "sun", (0, 2)),
        ("return win(b)", TEAM, "seat-2", (1,)),
        ("return win(c.team, *c.partners, b)", TEAM, "sun+seat-2", (0, 1, 2)),
        ("return win(scores=Scores({'sun': len(table.teams['sun']), b: 1}))", TEAM, "sun", (0, 2)),
    ],
)
def test_who_wins(tiny, code, more, outcome, winners):
    assert Play(tiny(POINTS + code, more, players=3)).ending[:2] == (outcome, winners)


@pytest.mark.parametrize(
    ("code", "more", "said"),
    [
        ("return win(scores)", "", "win(scores=scores)"),
        ("return win(scores=scores.totals)", "", "Scores(points)"),
        ("return win(scores=Scores({a: {'x': 1.5}}))", "", "whole number"),
        ("return win(scores=Scores({0: 1}))", "", "belongs to a player or a team"),
        ("return lose(scores=Scores({'moon': 1}))", TEAM, "no team 'moon'"),
        ("return win('son')", TEAM, "'sun'"),
        ("return win()", 'game.team("sun", seats=[1, 3])', "count from 0"),
        ("return win()", 'game.team("draw", seats=[1])', "already has a meaning"),
        ("return win()", 'game.team("a+b", seats=[1])', "cannot be called"),
        ("return win()", f'{TEAM}\ngame.team("moon", seats=[2])', "in both"),
        (f"{TEAM}\nreturn win()", "", "during play"),
    ],
)
def test_mistakes_say_what_to_write(tiny, code, more, said):
    with pytest.raises(Mistake) as raised:
        Play(tiny(POINTS + code, more, players=3))
    assert said in f"{raised.value.cause} {raised.value.fix}" and raised.value.place.line


def test_the_built_in_player_values_a_draw_by_sides_and_a_joint_score_by_its_direction(tiny):
    def worth(ending, more=""):
        model = tiny(f"return {ending}", more, players=3)
        return payoffs_of(Play(model).ending, model.game)

    assert worth("tie()", TEAM) == (0.5, 0.5, 0.5)
    assert worth("win(scores=Scores({'team': 5}))") > worth("win(scores=Scores({'team': 5}, lowest=True))")


def test_a_game_may_have_fields_of_its_own_called_team_and_teams(recipe):
    edits = (
        "    out = Flag()",
        "    out = Flag()\n    team = Flag(start=True)",
        "    shown =",
        "    teams = Flag()\n    shown =",
    )
    table = Play(rulewright.load(recipe("masks", *edits))).table
    assert (table.current.team, table.teams) == (True, False)


def test_the_sheet_reaches_the_frame_the_terminal_and_json(run, recipe, tmp_path):
    model = rulewright.load(folder := recipe("lanes"))
    play = Play(model).answer(*LANES)
    scores = {"seat-1": {"road": 3, "bends": 1}, "seat-2": {"road": 3, "bends": 0}}
    assert (play.ending.scores, play.ending.totals) == (scores, {"seat-1": 4, "seat-2": 3})
    sheet = frame(read_looks(model), play)["ending"]["scores"]
    assert [each["label"] for each in sheet["categories"]] == ["road", "bends"]
    rows = [(row["label"], row["points"], row["total"], row["won"]) for row in sheet["rows"]]
    assert rows == [("Player 1", [3, 1], 4, True), ("Player 2", [3, 0], 3, False)]
    (record := tmp_path / "game.json").write_text(play.record().to_json())
    told = run("replay", record, "--game", folder).out
    assert told.endswith("Player 1: 4 (road 3, bends 1)\nPlayer 2: 3 (road 3, bends 0)\nPlayer 1 won!\n")
    assert json.loads(run("replay", record, "--game", folder, "--format=json").out)["scores"] == scores


def test_the_table_says_who_plays_for_which_team(run, recipe):
    told = run("play", recipe("brows"), "--auto", "--seed", 1).out
    assert re.findall(r"Player (\d), Plays for: team (\w+)", told)[:3] == [("1", "sun"), ("2", "moon"), ("3", "sun")]


def test_generated_tests_assert_the_scores(run, recipe):
    folder = recipe("lanes")
    assert run("tests", folder, "--jobs", 1).status == 0
    written = (folder / "tests/test_generated_rules.py").read_text("utf-8")
    assert re.search(r'assert play.ending.scores == \{\s*"seat-1": \{"road": \d, "bends": \d\}', written)


@pytest.mark.usefixtures("time_for_notes")
def test_the_symbolic_search_knows_a_loss_that_has_scores(tiny):
    body = """
    if me.score:
        return lose(scores=Scores({"team": me.score}))
    if confirm(me, "stop"):
        return win(scores=Scores({"team": 0}))
    me.score = 1
    table.pass_turn()
    return start()
    """
    one, other = (verify(tiny(body, players=1), engine, Budget(states=100)) for engine in ("explicit", "symbolic"))
    assert other["engine"] == "symbolic" and one["notes"] == other["notes"] != []


NIM = """
from rulewright import *
game = Game(players=4)
game.team("sun", seats=[0, 2])
game.team("moon", seats=[1, 3])

@game.table
class Table(State[Player]):
    left = Number(0, {0}, start={0})

@game.phase(start=True)
def take(table):
    most = 2 if reading("doubt", "this") else 3
    table.left -= choose(table.current, "take", range(1, min(most, table.left) + 1))
    if not table.left:
        return win(table.current)
    table.pass_turn()
    return take()
"""


@pytest.mark.parametrize(("heap", "winner"), [(9, "moon"), (10, "sun")])
def test_odds_has_partners_play_for_each_other(run, tmp_path, heap, winner):
    folder = write_game(tmp_path / "nim", "", game_py=NIM.format(heap))
    assert f"100.00000%  Team {winner} wins" in run("odds", folder).out


def test_each_partner_has_the_whole_of_a_win_in_an_impact(tmp_path):
    model = rulewright.load(write_game(tmp_path / "nim", "", game_py=NIM.format(3), questions_yaml=QUESTIONS))
    sampled = measure_impacts(model, [other := Alternative("doubt", "that")], Budget(within=10), Checkpoint())
    exact = made_exact(model, sampled, Budget.usual())[other]
    # By chance alone, the first side takes the last of three counters 1 time in 4, or in 2 if it may take all three.
    assert [(each["adopted"], each["other"]) for each in exact["seats"]] == [(0.25, 0.5), (0.75, 0.5)] * 2
    assert sum(each["adopted"] for each in sampled[other]["seats"]) == pytest.approx(2)
    assert seats_in_words(exact) == "team sun: +25, team moon: -25"
    assert "The side that goes first wins exactly 25.0 more games" in impact_in_words(exact, shared=False)
