"""What a proposal holds, and what the command line does with it."""

import json

import joblib
import pytest
from assuming import proposed, write_fair
from making import build, edit, line_of

import rulewright
from rulewright import Play
from rulewright.model.analysis.assumptions import propose, survey
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.evidence import Saved
from rulewright.model.analysis.parallel import pool
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.records import Record

NIGHT = {"grow": "At the end of your turn, double your points.", "gift": "At the end of your turn, gain 1 point."}
TURN = 'with rule("grow"):\n    me.points *= 2\nwith rule("gift"):\n    me.points += 1'
ID, FEW = "order-grow-gift", ("--games", 12, "--jobs", 1)
QUESTION = """\
format: 1
questions:
    # My own.
    mine:
        ask: {ask}
        kind: gap
        rules: [grow]
        readings: {{a: Yes., b: No.}}
        adopted: a
"""


@pytest.fixture
def fair(tmp_path):
    return write_fair(tmp_path / "fair", NIGHT, TURN)


def listed(run, *flags):
    ran = run("audit", "fair", *FEW, "--format", "json", *flags)
    assert ran.status == 0, ran.err
    return json.loads(ran.out)


def test_a_proposal_has_its_line_a_game_and_both_positions(fair):
    found = proposed(fair)[ID]
    assert (found["file"], found["line"]) == ("game.py", line_of(fair / "game.py", 'rule("grow")'))
    assert found["ask"] == "“Grow” and “Gift” both happen “at the end of your turn”. Which comes first?"
    play = Play(rulewright.load(fair)).replay(Record.from_data(found["witness"]).answers)
    assert len(play.answers) == 1
    assert found["after_played"]["table"] == {"seat-1.points": play.table.players[0].points} == {"seat-1.points": 1}
    assert found["after_other"]["table"] == {"seat-1.points": 2}
    assert found["arises"] == 1


def test_how_often_it_arises_is_measured_with_fair_dice(tmp_path):
    turn = 'if table.turns == 0 and pips == 3:\n    with rule("prize"):\n        me.height = min(me.height + 5, 4)'
    [found] = proposed(write_fair(tmp_path, {"prize": "Go up 5."}, turn), games=240).values()
    assert found["arises"] == pytest.approx(1 / 3, abs=0.1)


def test_a_game_with_no_luck_is_played_by_its_policy_once_and_counts_every_time(fair, monkeypatch):
    edit(fair / "game.py", 'roll("die", [1, 2, 3])', 'choose(me, "die", [1, 2, 3])')
    (fair / "policy.py").write_text("def decide(table, me, choice):\n    return choice.options[0]\n")
    played, watch_game = [], survey.watch_game
    monkeypatch.setattr(survey, "watch_game", lambda *given: played.append(given) or watch_game(*given))
    found = propose.find_proposals(rulewright.load(fair), Budget(games=24))
    assert (len(played), found["games"], found["proposed"][0]["arises"]) == (13, 12, 1)


def test_a_rare_ending_that_a_saved_test_reaches_is_not_doubted(run, tmp_path):
    turn = (
        'if roll("lot", range(90)) * roll("lot", range(90)) == 89 * 89:\n    with rule("luck"):\n        return win(me)'
    )
    folder = write_fair(tmp_path / "fair", {"luck": "If you draw the top lot twice, you win."}, turn)
    assert [each["id"] for each in listed(run)["proposed"]] == ["ending-luck"]
    (lead := folder / "tests/leads/luck.json").parent.mkdir(parents=True)
    lead.write_text(json.dumps(Play(rulewright.load(folder)).answer("1", "89", "89").record().to_data()))
    assert run("tests", "fair", "--save", "--jobs", 1).status == 0
    lead.unlink()
    assert listed(run)["proposed"] == []


@pytest.mark.parametrize("other", [{}, {"states": 1}, {"games": 0}, {"depth": 0}, {"players": 3}, {"opening": 2}])
def test_gaps_are_sought_unless_a_longer_search_of_the_set_up_is_at_hand(fair, monkeypatch, other):
    model, made = rulewright.load(fair), []
    saved = verify(model, "auto", Budget(states=200, games=24))
    monkeypatch.setattr(propose, "verify", lambda *given: made.append(given) or saved)
    propose.find_proposals(model, Budget(games=24), [saved | other])
    assert len(made) == len(other)


def test_a_search_beside_the_audit_finds_and_saves_the_same(run, fair, monkeypatch):
    (fair / "questions.yaml").write_text(QUESTION.format(ask="May I decline?"))
    edit(fair / "game.py", "table.turns == 8", 'table.turns == 8 - reading("mine", "b")')
    alone = listed(run, "--seed", 3)
    monkeypatch.setattr(pool, "WORTH_OVERLAPPING", 0)
    monkeypatch.setattr(pool.os, "sched_getaffinity", lambda _: {0, 1}, raising=False)
    monkeypatch.setattr(joblib, "cpu_count", lambda: 2)
    monkeypatch.delattr(propose, "find_proposals")
    beside = run("audit", "fair", "--games", 12, "--seed", 3, "--format", "json", "--save")
    assert json.loads(beside.out) == alone
    saved = Saved(rulewright.load(fair)).fresh("proposals")
    assert (saved["seed"], [each["id"] for each in saved["proposed"]]) == (3, [ID])


def test_a_seed_gives_one_result(fair):
    assert proposed(fair) == proposed(fair)


@pytest.mark.parametrize(("ask", "expected"), [("Does doubling come first?", []), ("May I decline to grow?", [ID])])
def test_only_a_question_on_the_same_point_covers_it(fair, ask, expected):
    (fair / "questions.yaml").write_text(QUESTION.format(ask=ask))
    assert list(proposed(fair)) == expected


def test_the_audit_lists_it_with_the_released_keys(run, fair):
    data = listed(run)
    assert data["questions"] == []
    assert [(each["kind"], each["rules"]) for each in data["proposed"]] == [("order", ["grow", "gift"])]
    out = run("audit", "fair", *FEW).out
    assert "no open questions" not in out
    assert f"--accept {ID}" in out
    assert 'game.py, line 32: with rule("grow"):' in out


@pytest.mark.parametrize(
    "before",
    [
        None,
        "",
        "# Only a comment.",
        "format: 1\nquestions:\n",
        "questions: {}  # none yet\nformat: 1\n",
        QUESTION.format(ask="May I decline?"),
        QUESTION.format(ask="May I decline?").replace("\n", "\r\n"),
        QUESTION.format(ask="May I decline?") + "\n# Set aside.\ndismissed:\n  old: It is gone.",
    ],
)
def test_accepting_adds_a_question_and_keeps_every_line(run, fair, before):
    path = fair / "questions.yaml"
    if before is not None:
        path.write_bytes(before.encode())
    assert listed(run, "--accept", ID)["proposed"] == []
    assert rulewright.load(fair).contents.questions[ID].rules == ["grow", "gift"]
    after = iter(path.read_bytes().decode().splitlines(keepends=True))
    assert all(any(each.startswith(line) for each in after) for line in (before or "").replace(" {}", "").splitlines())
    assert ("\r" in (before or "")) == (b"\r" in path.read_bytes())
    assert not proposed(fair)


def test_a_file_in_brackets_is_left_alone_and_the_lines_are_given(run, fair):
    (path := fair / "questions.yaml").write_text(before := '{"format": 1, "questions": {}}')
    ran = run("audit", "fair", *FEW, "--accept", ID)
    assert (ran.status, path.read_text()) == (2, before)
    assert f"{ID}:" in ran.err


def test_a_dismissal_lasts_through_edits_and_keeps_its_reason(run, fair):
    listed(run, "--dismiss", ID, "--reason", reason := 'no: "Gift" is # last')
    edit(fair / "game.py", "from collections", "# A new line.\nfrom collections")
    edit(fair / "rules.md", "gain 1 point", "you gain 1 point")
    data = listed(run, "--proposed")
    assert (data["proposed"], [each["reason"] for each in data["dismissed"]]) == ([], [reason])


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--dismiss", ID], "--dismiss and --reason go together"),
        (["--accept", ID, "--accept", "order-grow-gif"], f"Did you mean '{ID}'"),
    ],
)
def test_a_wrong_flag_writes_nothing(run, fair, flags, message):
    ran = run("audit", "fair", *FEW, *flags)
    assert (ran.status, message in ran.err) == (2, True), ran.err
    assert not (fair / "questions.yaml").exists()


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [("rules.md", "gain 1", "after growing, gain 1"), ("game.py", "from collections", "\nfrom collections")],
)
def test_saved_proposals_go_out_of_date_with_the_wording_and_the_lines(run, fair, file, old, new):
    listed(run, "--save")
    assert Saved(rulewright.load(fair)).fresh("proposals")["proposed"][0]["id"] == ID
    edit(fair / file, old, new)
    saved = Saved(rulewright.load(fair))
    assert (saved.fresh("proposals"), bool(saved.fresh("audit"))) == (None, True)


@pytest.mark.slow
def test_the_site_shows_a_proposal_as_text_until_it_is_dismissed(run, fair, tmp_path):
    edit(fair / "rules.md", "**Grow.**", "**Grow <b>up.**")
    page = next(build(tmp_path / "site", fair).rglob("audit.html"))
    assert "“Grow &lt;b&gt;up” and “Gift” both happen" in page.read_text("utf-8")
    listed(run, "--dismiss", ID, "--reason", "It is plain.")
    build(tmp_path / "site", fair)
    assert "both happen" not in page.read_text("utf-8")
