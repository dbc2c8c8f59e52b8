"""What the audit puts first, folds away and lists apart, on the page, in the terminal and in the CSV file."""

import csv
import re

import pytest
import yaml
from making import write_game

import rulewright
from rulewright.common.errors import Mistake
from rulewright.generators.audit.csv_file import as_csv
from rulewright.generators.audit.findings import Findings
from rulewright.generators.audit.pages import SearchResults, add_audit
from rulewright.generators.audit.terminal import audit_lines
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.budget import Budget

GRADES = {
    "wild": {"severity": "high", "likelihood": {"that": "house-rule"}},
    "boxed": {"severity": "high", "in-the-box": True},
    "rare": {},
    "common": {"where": "Page 4", "says": "It names no way.", "wording": "Go this way."},
    "grave": {"severity": "high"},
}
# The far-fetched reading swings the game most, and the gravest question least.
START = """
die = roll("die", range(20))
spans = {"wild": 19, "boxed": 18, "common": 12, "rare": 3, "grave": 1}
return lose() if any([die < span and reading(name, "that") for name, span in spans.items()]) else win()
"""


def questions(grades):
    usual = {"kind": "gap", "rules": ["first"], "adopted": "this"}
    entries = {
        name: {"ask": f"Ask {name}?", "readings": {"this": "This.", "that": f"Other {name}."}, **usual, **own}
        for name, own in grades.items()
    }
    return yaml.safe_dump({"questions": entries}, sort_keys=False)


@pytest.fixture(scope="module")
def found(tmp_path_factory):
    model = rulewright.load(
        write_game(tmp_path_factory.mktemp("games") / "tiny", START, questions_yaml=questions(GRADES))
    )
    return Findings(model.contents, full_audit(model, Budget(games=120)), read_looks(model))


@pytest.fixture(scope="module")
def files(found):
    pages = GamePages(found.contents, {}, [])
    add_audit(pages, SearchResults(found.audit), found.looks, {})
    return pages.files


def test_likelihood_and_severity_come_before_what_a_reading_changes(found):
    assert {name: [each.question.id for each in group] for name, group in found.groups.items()} == {
        "fix": ["grave", "common", "rare"],
        "clear": ["wild"],
        "box": ["boxed"],
    }


def test_every_output_has_that_order(found, files):
    outputs = ["\n".join(audit_lines(found)), *(files[name] for name in ("audit.md", "report.md", "audit.csv"))]
    for text in outputs:
        assert list(dict.fromkeys(re.findall(r"Ask (\w+)\?", text))) == ["grave", "common", "rare", "wild", "boxed"]


def test_a_house_rule_is_folded_away_on_the_page_and_left_out_elsewhere(found, files):
    shown, folded = files["audit.md"].split('<details class="rw-folded">', 1)
    assert ("Other wild." in shown, "Other wild." in folded) == (False, True)
    assert "Other wild." not in files["report.md"] + "".join(audit_lines(found))
    assert "Ask boxed?" not in files["faq.md"]


def test_the_figures_of_a_stretch_do_not_raise_its_question(tiny):
    three = {"readings": {"this": "A", "mild": "B", "that": "C"}, "likelihood": {"that": "stretch"}}
    model = tiny(
        START, questions_yaml=questions({name: {"severity": "low"} for name in GRADES} | {"wild": three, "rare": {}})
    )
    found = Findings(model.contents, full_audit(model, Budget(games=120)))
    assert [each.question.id for each in found.entries[:2]] == ["rare", "wild"]


def test_a_finding_says_where_the_printed_book_is_unclear_or_else_quotes_the_rule(found):
    said = "\n".join(audit_lines(found))
    assert "Where: Page 4\n   The rulebook: It names no way.\n   Fix: Go this way." in said
    assert "Where: Rule 1.1 (First)\n   The rulebook: “The first rule.”" in said


def test_our_rulings_have_one_win_rate_however_many_games_each_reading_had(found):
    audit = {**found.audit, "questions": [dict(each) for each in found.audit["questions"]]}
    for games, finding in enumerate(audit["questions"], 100):
        [impact] = finding["impacts"]
        win = {"adopted": games / 200, "other": 0.3, "change": -0.2, "low": -0.3, "high": -0.1}
        finding["impacts"] = [impact | {"games": games, "win_rate": win}]
    again = Findings(found.contents, audit, found.looks)
    rows = csv.DictReader(as_csv(again).removeprefix("\ufeff").splitlines())
    assert {row["wins in 100 by our ruling"] for row in rows} == {"52.0"}
    assert re.findall(r"wins about \d+ games", "".join(audit_lines(again))) == ["wins about 52 games"]


def test_no_word_of_the_machinery_reaches_an_editor(found, files):
    jargon = r"robust|textual|text-only|stand-in|policy|scope|full game|\bpoints?\b|options|diverges|witness|seat-"
    prose = re.sub(r"<[^>]*>", "", files["audit.md"] + files["report.md"])
    assert re.findall(jargon, prose + files["audit.csv"] + "".join(audit_lines(found))) == []


def test_grading_leaves_a_saved_audit_fresh(tiny, run, tmp_path):
    tiny(START, questions_yaml=questions({name: {} for name in GRADES}))
    assert run("audit", "tiny", "--games", 5, "--within", 50, "--save").status == 0
    (tmp_path / "tiny/questions.yaml").write_text(questions(GRADES))
    assert evidence.Saved(rulewright.load(tmp_path / "tiny")).fresh("audit")


@pytest.mark.parametrize(("likelihood", "said"), [({"thta": "stretch"}, "thta"), ({"that": "strech"}, "stretch")])
def test_a_mistyped_grade_is_an_error_at_its_line(tiny, likelihood, said):
    with pytest.raises(Mistake, match=said) as raised:
        tiny("return win()", questions_yaml=questions({"doubt": {"likelihood": likelihood}}))
    assert raised.value.place.line == 12


def test_a_csv_of_the_first_release_is_written_over(tiny, run, tmp_path):
    from rulewright.common.files import write_generated

    tiny("return win()")
    old = "id,question,kind,severity,rules,our ruling"
    write_generated({tmp_path / "a.csv": f"\ufeff{old}\r\ndoubt,Which way?,gap,low,first,This\r\n"}, old)
    assert run("audit", "tiny", "--games", 5, "--csv", "a.csv").status == 0
    assert "That way." in (tmp_path / "a.csv").read_text("utf-8")
