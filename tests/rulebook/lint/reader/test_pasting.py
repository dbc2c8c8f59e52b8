"""`lint --request` and `--reply`: what is kept of a reply, and where it goes."""

import csv
import io
import json
from pathlib import Path

import docx
import pytest
from reading import BOOK, MEETING, SHELLS, marks_in, reply

from benchmarks.lint import score
from rulewright.rulebook.lint.findings import UNFOUND_BY_PATTERNS
from rulewright.rulebook.questions import read_questions

SOUND = BOOK.replace("TBD", "2")
FORMATS = ["txt", "json", "sarif", "csv", "html", "docx"]


def words_of(path):
    if path.endswith("docx"):
        return " ".join(each.text for each in docx.Document(path).comments)
    return " ".join(Path(path).read_text("utf-8").split())


def placeholder(audit):
    return next(each for each in audit(reply())["findings"] if each["kind"] == "placeholder")


def test_the_request_holds_the_book_and_the_patterns_findings(run, book, audit):
    assert run("lint", book, "--request", "ask.txt")[:2] == (0, "")
    text = Path("ask.txt").read_text("utf-8")
    assert all(line in text for line in BOOK.splitlines())
    assert (placeholder(audit)["key"] in text, len(marks_in(text)), "{{" in text) == (True, 3, False)
    assert [run("lint", book, "--request", name, "--overwrite").status for name in ("ask.txt", book)] == [0, 2]
    Path("mine.txt").write_text("Mine")
    assert (run("lint", book, "--request", "mine.txt").status, Path("mine.txt").read_text()) == (2, "Mine")
    assert book.read_text() == BOOK


def test_findings_are_placed_and_invented_ones_are_dropped_and_counted(audit):
    data = audit(reply(MEETING, SHELLS, MEETING | {"quote": "When three otters meet", "question": "Invented?"}))
    assert [(each["line"], each["level"]) for each in data["read"]] == [(7, "problem"), (11, "problem")]
    assert data["read"][0]["also"] == [{"line": 19, "page": None, "quote": "Take your 4 shells"}]
    assert (data["reader"]["proposed"], data["reader"]["dropped"], "Invented" in str(data)) == (3, 1, False)
    assert {each["by"] for each in data["findings"]} == {"pattern", "reader"}


def test_words_that_stand_in_two_places_are_said_to(book, audit):
    book.write_text(f"{BOOK}\n{MEETING['quote']}\n")
    [found] = audit(reply(MEETING))["read"]
    assert (found["line"], "also at line 21" in found["message"]) == (11, True)


def test_a_contradiction_with_an_invented_half_is_only_a_hint(audit):
    [found] = audit(reply(SHELLS | {"also": ["Take your 5 shells"]}))["read"]
    assert (found["level"], found["also"]) == ("hint", [])


def test_repeats_are_merged_and_other_faults_of_the_sentence_are_not(audit):
    again = MEETING | {"quote": "one of them drops a shell", "question": "Which of the otters drops a shell?"}
    swapped = SHELLS | {"quote": SHELLS["also"][0], "also": [SHELLS["quote"]], "question": "How many?"}
    other = MEETING | {"kind": "unhandled-case", "question": "What if its paws are empty?"}
    seen = {
        "kind": "placeholder",
        "level": "problem",
        "quote": "Pay TBD shells",
        "question": "How many?",
        "fix": "Say.",
    }
    data = audit(reply(MEETING, again, SHELLS, swapped, other, seen))
    assert sorted(each["kind"] for each in data["read"]) == ["contradiction", "unhandled-case", "who-acts"]
    assert [(each["by"], each["confirmed"]) for each in data["findings"] if "TBD" in each["quote"]] == [
        ("pattern", True)
    ]


def test_a_rejected_finding_is_set_aside_and_does_not_fail_the_run(audit, lint_with):
    verdict = {"key": placeholder(audit)["key"], "verdict": "wrong", "why": "It is a kind of shell."}
    data = audit(reply(patterns=[verdict]))
    assert (data["status"], [each["reason"] for each in data["rejected"]]) == (0, [verdict["why"]])
    assert audit(reply(patterns=[verdict | {"quote": "TBD means two."}]))["status"] == 1
    assert audit(reply(patterns=[verdict | {"verdict": "hint"}]))["status"] == 0
    assert "1 rejected by the reader" in lint_with(reply(patterns=[verdict])).out


@pytest.mark.parametrize("suffix", FORMATS)
def test_every_report_has_the_readers_work_or_says_what_goes_unfound(run, book, audit, lint_with, suffix):
    verdict = {"key": placeholder(audit)["key"], "verdict": "wrong", "why": "A kind of shell."}
    lint_with(reply(SHELLS, MEETING | {"quote": "No such words"}, patterns=[verdict]), "-o", f"a.{suffix}")
    text = words_of(f"a.{suffix}")
    expected = [SHELLS["question"], "Start with 4.", "reader", verdict["why"], "dropped"]
    assert [each for each in expected if each.lower() not in text.lower()] == []
    assert UNFOUND_BY_PATTERNS not in text
    book.write_text(SOUND)
    run("lint", book, "-o", f"b.{suffix}")
    assert all(each in words_of(f"b.{suffix}") for each in (UNFOUND_BY_PATTERNS, "--request"))


def test_half_a_character_in_a_reply_spoils_no_report(audit):
    text = json.dumps({"findings": [MEETING | {"fix": "\ud83d"}, SHELLS | {"quote": "\ud83d", "also": ["\ud83d"]}]})
    assert len(audit(text)["read"]) == 1


def test_a_replys_text_stays_text(lint_with):
    text = reply(MEETING | {"question": "=1+1 <script>\x1b[2J", "readings": ["@a <img src=x>"], "kind": '"><b>'})
    page = lint_with(text, "--format", "html").out
    assert "&lt;script&gt;" in page
    assert not any(each in page for each in ("<script", "<img", '"><b>', "\x1b"))
    [row] = [
        each for each in csv.DictReader(io.StringIO(lint_with(text, "--format", "csv").out)) if each["by"] == "reader"
    ]
    assert (row["question"][:2], row["readings"][:2]) == ("'=", "'@")


def test_a_reply_that_is_cut_short_is_no_clean_book_until_the_rest_comes(book, audit, lint_with):
    book.write_text(SOUND)
    cut = reply(MEETING | {"level": "hint"}, SHELLS)[:-60]
    ran = lint_with(cut)
    assert (ran.status, "cut short" in ran.out, "Only partly read" in ran.out) == (1, True, True)
    Path("rest.txt").write_text(reply(SHELLS | {"level": "hint"}))
    data = audit(cut, "--reply", "rest.txt")
    assert (data["status"], len(data["read"])) == (0, 2)
    assert lint_with("Looks good to me!")[:2] == (2, "")


def test_a_reply_for_another_book_or_draft_or_a_part_is_noticed(run, book, audit, lint_with):
    book.write_text(SOUND)
    run("lint", book, "--request", "ask.txt")
    marks = marks_in(Path("ask.txt").read_text("utf-8"))
    assert audit(reply(MEETING, marks=marks))["reader"]["notes"] == []
    partial = audit(reply(marks=marks[:2]))
    assert (partial["status"], "not have seen the whole" in partial["reader"]["notes"][0]) == (1, True)
    book.write_text(SOUND.replace("the dam", "the weir"))
    assert "another draft" in audit(reply(MEETING, marks=marks))["reader"]["notes"][0]
    foreign = [MEETING | {"quote": each} for each in ("Bid on a castle.", "Knights jump walls.", "Shuffle the crowns.")]
    for text in (reply(*foreign), reply(foreign[0], marks=marks), reply(marks=marks)):
        ran = lint_with(text)
        assert (ran.status, "reply.txt: This reply is about another book or draft" in ran.err) == (2, True)


def test_the_terminal_shows_hints_only_when_asked(lint_with):
    text = reply(MEETING | {"level": "hint"})
    assert [MEETING["question"] in lint_with(text, *flags).out for flags in ([], ["--hints"])] == [False, True]
    assert "add --hints" in lint_with(text).out


def test_a_kind_is_switched_off_for_a_run_or_for_good(book, audit, lint_with):
    book.write_text(SOUND)
    data = audit(reply(MEETING), "--skip", "who-acts")
    assert (data["status"], [each["kind"] for each in data["switched_off"]]) == (0, ["who-acts"])
    assert audit(reply(MEETING))["status"] == 1
    lint_with(reply(), "--dismiss", "kind:who-acts", "--reason", "Always the mover.")
    assert [each["reason"] for each in audit(reply(MEETING, SHELLS))["switched_off"]] == ["Always the mover."]
    assert "Did you mean 'who-acts'" in lint_with(reply(), "--skip", "who-act").err


@pytest.mark.parametrize(
    ("first", "second", "is_dismissed"),
    [
        (MEETING, {"quote": "WHEN TWO OTTERS MEET", "question": "Me or you?", "fix": "Choose."}, True),
        (MEETING, {"quote": "drops a shell", "kind": "Ambiguity", "question": "Who loses a shell?"}, True),
        (SHELLS, {"quote": "your 4 shells", "also": ["with 3 shells"], "question": "Three or four?"}, True),
        (MEETING, {"kind": "unhandled-case", "question": "What if its paws are empty?"}, False),
        (MEETING, {"quote": "Roll the die and swim", "question": "Who rolls?"}, False),
    ],
)
def test_a_dismissal_lasts_into_another_reply_and_draft(book, audit, first, second, is_dismissed):
    audit(reply(first), "--dismiss", audit(reply(first))["read"][0]["key"], "--reason", "It is on the board.")
    book.write_text(BOOK.replace("## Setup", "Otters hold paws.\n\n## Setup"))
    data = audit(reply(first | second))
    assert (len(data["dismissed"]), len(data["read"])) == (is_dismissed, not is_dismissed)


def test_a_dismissal_hides_only_its_own_of_two_faults_in_a_sentence(audit):
    other = MEETING | {"question": "Who chooses where it lands?"}
    audit(reply(MEETING), "--dismiss", audit(reply(MEETING))["read"][0]["key"], "--reason", "The mover.")
    assert [each["question"] for each in audit(reply(other, MEETING))["read"]] == [other["question"]]


def test_a_japanese_book(book, audit):
    book.write_text("# 川下り\n\n## 手番\n\nカードを3枚引きます。二人が出会うと、貝を落とします。\n", encoding="utf-8")
    found = MEETING | {"quote": "二人が出会うと､貝を落とします", "question": "どちらが貝を落としますか"}
    [read] = audit(reply(found))["read"]
    assert (read["line"], read["key"]) == (5, "who-acts:二人が出会うと-貝を落とします")
    audit(reply(found), "--dismiss", read["key"], "--reason", "盤にある")
    assert audit(reply(found | {"kind": "ambiguous", "question": "貝を落とすのはどちらですか"}))["read"] == []


def test_new_makes_questions_with_the_readers_readings(run, book):
    ran = run("new", "creek", "--from", book, "--request", "ask.txt", "--format", "json")
    assert (json.loads(ran.out)["files"], Path("creek").exists()) == (["ask.txt"], False)
    Path("bad.txt").write_text("Sorry!")
    assert (run("new", "creek", "--from", book, "--reply", "bad.txt").status, Path("creek").exists()) == (2, False)
    odd = MEETING | {"readings": ['a: "b" #c']}
    Path("reply.txt").write_text(reply(SHELLS, odd))
    assert run("new", "creek", "--from", book, "--reply", "reply.txt", "--skip", "placeholder").status == 0
    rules = [each.partition("}")[0].split()[0] for each in Path("creek/rules.md").read_text("utf-8").split("{#")[1:]]
    asked = {each.ask: each for each in read_questions(Path("creek/questions.yaml"), rules).values()}
    shells = asked[SHELLS["question"]]
    assert (shells.kind, list(shells.readings.values()), len(shells.rules)) == ("contradiction", SHELLS["readings"], 2)
    assert asked[MEETING["question"]].readings["one-way"] == 'a: "b" #c'
    assert "missing-data" not in [each.kind for each in asked.values()]
    assert "Add --from" in run("new", "other", "--reply", "reply.txt").err


def test_the_benchmark_takes_a_folder_of_replies(book, tmp_path_factory):
    book.write_text(SOUND)
    rows = [
        "file\tkind\tanchor\twhat",
        "creek.md\twho acts\tone of them\tUnsaid.",
        "creek.md\ttie\tthat otter wins\tA tie.",
    ]
    book.with_name("faults.tsv").write_text("\n".join(rows))
    replies = tmp_path_factory.mktemp("replies")
    (replies / "creek.txt").write_text(reply(MEETING, SHELLS))
    result = score(book.parent, replies)
    assert ([each.kind for _, each in result.found], [each["kind"] for each in result.missed]) == (
        ["who-acts"],
        ["tie"],
    )
    assert "contradiction" in [each.kind for _, each in result.unlisted]
    assert score(book.parent).found == []
