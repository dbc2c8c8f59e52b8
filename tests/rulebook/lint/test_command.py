"""`rulewright lint`: its exit status, its reports and its dismissals."""

import csv
import io
import json

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sample_books import run as word_run

DRAFT = """\
# Pond

For 2-4 players, in 10 minutes.

## Setup

The youngest player goes first, and play passes to the left. Put every frog on the bank of the pond.

## Turn

Roll the die and move your frog that many spaces. =You lose half your &lt;b&gt;flies.

## End of the game

The game ends when a frog reaches the log. The player with the most flies wins.
"""
TIE = "The player with the most flies wins."


@pytest.fixture
def draft(tmp_path):
    path = tmp_path / "pond.md"
    path.write_text(DRAFT, encoding="utf-8")
    return path


def found(ran):
    return [each["key"] for each in json.loads(ran.out)["findings"]]


def test_json(run, draft):
    ran = run("lint", draft, "--format", "json")
    data = json.loads(ran.out)
    expected = {"kind": "tie", "level": "problem", "line": 15, "page": None, "quote": TIE, "key": "tie:victory"}
    assert (ran.status, ran.err) == (1, "")
    assert expected.items() <= data["findings"][1].items()
    assert data["not_checked"]


def test_a_sound_draft_passes_even_with_hints(run, draft):
    draft.write_text(DRAFT.replace("half your", "half the cost in").replace(TIE, "That frog wins."))
    ran = run("lint", draft)
    assert (ran.status, "No problems and 1 hint." in ran.out) == (0, True)


def test_a_game_is_audited_without_running_its_code(run, tmp_path):
    (tmp_path / "pond").mkdir()
    (tmp_path / "pond/rules.md").write_text(DRAFT)
    (tmp_path / "pond/game.py").write_text("open('ran', 'w')")
    ran = run("lint", "pond")
    assert (ran.status, "rules.md:15: problem: No rule for a tie" in ran.out) == (1, True)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["absent.pdf"], "no such file"),
        (["beanstork"], "Did you mean 'beanstalk'"),
        (["pond.md", "--format", "docx"], "cannot be printed"),
        (["pond.md", "-o", "report.rtf"], "which kind of report"),
        (["pond.md", "-o", "pond.md", "--format", "text"], "will not overwrite"),
        (["pond.md", "--dismiss", "tie:victory"], "go together"),
        (["pond.md", "--dismiss", "tie:victory", "--reason", " "], "with a reason"),
        (["pond.md", "--dismiss", "tie:victor", "--reason", "x"], "Did you mean 'tie:victory'"),
        (["pond.md", "--dismissed", "absent.yaml"], "cannot be read"),
    ],
)
def test_what_cannot_be_done_exits_with_2(run, draft, arguments, cause):
    ran = run("lint", *arguments)
    assert (ran.status, ran.out, cause in ran.err) == (2, "", True), ran.err
    assert draft.read_text() == DRAFT


@pytest.mark.parametrize("suffix", ["txt", "json", "sarif", "csv", "html", "docx"])
def test_a_report_replaces_only_a_report(run, draft, tmp_path, suffix):
    assert [run("lint", draft, "-o", f"out.{suffix}").status for _ in range(2)] == [1, 1]
    (tmp_path / f"mine.{suffix}").write_text("my notes")
    assert run("lint", draft, "-o", f"mine.{suffix}").status == 2
    assert (tmp_path / f"mine.{suffix}").read_text() == "my notes"


def test_the_drafts_text_stays_text(run, draft):
    rows = list(csv.DictReader(io.StringIO(run("lint", draft, "--format", "csv").out.lstrip("\ufeff"))))
    assert rows[0]["quote"] == "'=You lose half your <b>flies."
    page = run("lint", draft, "--format", "html").out
    assert "&lt;b&gt;flies" in page
    assert not any(each in page for each in ("<b>flies", "<script", "://"))


def test_sarif(run, draft):
    run("lint", draft, "--dismiss", "tie:victory", "--reason", "They share.")
    results = json.loads(run("lint", "pond.md", "--format", "sarif").out)["runs"][0]["results"]
    assert results[1]["locations"][0]["physicalLocation"] == {
        "artifactLocation": {"uri": "pond.md"},
        "region": {"startLine": 15, "snippet": {"text": TIE}},
    }
    assert [[each["justification"] for each in result["suppressions"]] for result in results] == [[], ["They share."]]


def commented(path):
    """Each comment's first line, with the words that it is on."""
    document = docx.Document(path)
    on = "//w:commentRangeStart[@w:id={0}]/following-sibling::w:r[following-sibling::w:commentRangeEnd[@w:id={0}]]/w:t"
    return {
        each.paragraphs[0].text: "".join(text.text for text in document.element.xpath(on.format(each.comment_id)))
        for each in document.comments
    }


def test_word_comments_are_on_the_words(run, draft):
    run("lint", draft, "-o", "out.docx")
    assert commented("out.docx")["Problem: No rule for a tie"] == TIE


@pytest.mark.parametrize(
    "runs",
    [
        f"<w:sdt><w:sdtContent>{word_run(TIE)}</w:sdtContent></w:sdt>",
        f"<w:moveFrom>{word_run(TIE)}</w:moveFrom><w:moveTo>{word_run(TIE)}</w:moveTo>",
        f"<w:smartTag>{word_run(TIE)}</w:smartTag>",
        word_run(TIE, "<w:vanish/>") + word_run(TIE),
    ],
    ids=["content control", "moved", "smart tag", "hidden copy"],
)
def test_a_word_comment_is_on_the_run_that_was_read(run, runs):
    document = docx.Document()
    document.add_heading("Pond")
    paragraph = document.add_paragraph("The game ends when a frog reaches the log. ")
    paragraph._p.extend(parse_xml(f"<w:p {nsdecls('w')}>{runs}</w:p>"))
    document.save("pond.docx")
    run("lint", "pond.docx", "-o", "out.docx")
    copy = docx.Document("out.docx")
    [tie] = [each.comment_id for each in copy.comments if each.text.startswith("Problem: No rule for a tie")]
    [first] = copy.element.xpath(f"//w:commentRangeStart[@w:id={tie}]/following-sibling::w:r[1]")
    assert (first.text, first.xpath("w:rPr/w:vanish | parent::w:moveFrom")) == (TIE, [])


def test_a_word_draft_gets_its_comments_in_a_copy_of_itself(run):
    document = docx.Document()
    document.add_heading("Pond")
    paragraph = document.add_paragraph("The game ends when a frog reaches the log. ")
    paragraph.add_run(TIE).bold = True
    document.sections[0].footer.paragraphs[0].text = "My own footer"
    document.save("pond.docx")
    run("lint", "pond.docx", "-o", "out.docx")
    copy = docx.Document("out.docx")
    assert commented("out.docx")["Problem: No rule for a tie"] == TIE
    assert copy.sections[0].footer.paragraphs[0].text == "My own footer"
    copy.core_properties.last_modified_by = "An editor"
    copy.save("out.docx")
    assert run("lint", "pond.docx", "-o", "out.docx").status == 2


def test_a_dismissal_lasts_into_the_next_draft_and_not_into_another_game(run, draft, tmp_path):
    run("lint", draft, "--dismiss", "tie:victory", "--reason", 'No: "flies" are unique # really')
    moved = DRAFT.replace("## Turn", "More words.\n\n## Turn").replace(TIE, "Whoever has the most flies is the winner.")
    (tmp_path / "pond-2.md").write_text(moved.replace("# Pond", "# Pond, draft 2"))
    (tmp_path / "other.md").write_text(DRAFT.replace("# Pond", "# Marsh Race"))
    data = json.loads(run("lint", "pond-2.md", "--format", "json").out)
    assert [each["kind"] for each in data["findings"]] == ["rounding"]
    assert [each["reason"] for each in data["dismissed"]] == ['No: "flies" are unique # really']
    assert "tie:victory" in found(run("lint", "other.md", "--format", "json"))


def test_a_dismissal_keeps_to_its_finding_when_a_like_one_appears(run, draft):
    draft.write_text(DRAFT.replace("## End", "When it snows, you lose half your flies and two hats.\n\n## End"))
    (key,) = [each for each in found(run("lint", draft, "--format", "json")) if each.endswith("flies-and")]
    run("lint", draft, "--dismiss", key, "--reason", "Even.")
    draft.write_text(draft.read_text().replace("Roll the", "Pay the heron half your flies and go home. Roll the"))
    data = json.loads(run("lint", draft, "--format", "json").out)
    assert ["snows" in each["quote"] for each in data["dismissed"]] == [True]
    assert any("heron" in each["quote"] for each in data["findings"])


def test_dismissals_can_be_typed_by_hand_and_are_added_to(run, draft, tmp_path):
    kept = tmp_path / "lint-dismissed.yaml"
    kept.write_text("# Mine\ndismissed:\n- key: tie:victory\n  reason: They share.")
    (key,) = found(run("lint", draft, "--format", "json"))
    assert run("lint", draft, "--dismiss", key, "--reason", "Always even.").status == 0
    assert kept.read_text().startswith("# Mine\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("format: 2\ndismissed: []", "yaml:1: This file has format 2"),
        ("dismissed:\n- key: tie:victory\n", "yaml:2: 'reason' is missing"),
        ("dismissed:\n- key: tie:victory\n  reason: ''", "yaml:2: This dismissal has no reason"),
    ],
)
def test_a_faulty_file_of_dismissals_is_refused_at_its_line(run, draft, tmp_path, text, cause):
    (tmp_path / "lint-dismissed.yaml").write_text(text)
    ran = run("lint", draft)
    assert (ran.status, cause in ran.err) == (2, True), ran.err
