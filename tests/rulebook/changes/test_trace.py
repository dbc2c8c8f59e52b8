import csv
import json

import pytest

from rulewright.rulebook.changes.trace_file import format_trace, read_trace

SOURCE = "Ferry\n\nRoll the die. Move that far.\nYour turn ends.\n\nStorms\n\n=Drift 1-2 spaces. Your turn ends.\n"
RULES = """\
# Ferry

- Throw, and sail as many spaces. {#sail}
- A storm blows you back one or two spaces. You drift. {#storm}
- Roll the die. {#roll}
"""
MAPPING = {"Move that far.": "sail", "'=Drift 1-2 spaces.": "storm", "line 4": "sail", "line 8": "storm"}


@pytest.fixture
def trace(run, tmp_path):
    (tmp_path / "game").mkdir()
    (tmp_path / "game/rules.md").write_text(RULES)

    def trace(source=SOURCE, *flags):
        (tmp_path / "source.txt").write_text(source, encoding="utf-8")
        ran = run("trace", "game", "--source", "source.txt", "--format", "json", *flags)
        return ran.status, json.loads(ran.out) if ran.out else ran.err

    return trace


def sheet(path):
    return list(csv.DictReader(path.read_text(encoding="utf-8-sig").splitlines()))


def save(path, rows, delimiter=","):
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=delimiter)
        writer.writeheader()
        writer.writerows(rows)


@pytest.fixture
def traced(trace, tmp_path):
    """The sheet is filled in, sorted, and saved with semicolons."""
    assert trace(SOURCE, "--sheet", "a.csv")[0] == 1
    rows = sheet(tmp_path / "a.csv")
    for row in rows:
        row["rules"] = row["rules"] or MAPPING.get(row["sentence"]) or MAPPING.get(row["place"], "")
    save(tmp_path / "a.csv", rows[::-1], ";")
    assert trace(SOURCE, "--accept", "a.csv")[0] == 0
    return trace


def test_with_no_trace_nothing_is_mapped(trace):
    status, result = trace()
    assert (status, result["sentences"], result["unmapped"]) == (1, 7, 7)


def test_a_filled_sheet_maps_everything_and_the_file_holds_no_sentence(traced, tmp_path):
    status, result = traced()
    assert (status, result["mapped"], result["excluded"], result["unmapped"]) == (0, 5, 2, 0)
    stored = (tmp_path / "game/trace.tsv").read_text()
    assert stored.startswith("# Rulewright trace, format 1\n")
    assert "Move" not in stored
    assert [line.split("\t")[2] for line in stored.splitlines()[2:]] == [
        "",
        "roll",
        "sail",
        "sail",
        "",
        "storm",
        "storm",
    ]


def test_wrapping_case_and_typography_change_nothing(traced):
    assert traced("\n\n" + SOURCE.replace("Move that", "MOVE  that\n").replace("1-2", "1\u20132"))[0] == 0


@pytest.mark.parametrize(
    ("old", "new", "unmapped", "recheck"),
    [
        ("1-2", "12", 1, ["storm"]),
        ("Move that far.", "", 0, ["sail"]),
        ("Move that far.", "Move that far. Then sing.", 1, []),
        ("spaces. Your turn ends.", "spaces.", 0, ["storm"]),
        ("far.\nYour turn ends.", "far.", 0, ["sail"]),
        ("Roll the die.", "Roll the die. Your turn ends.", 1, []),
    ],
)
def test_an_edit_names_the_rules_to_recheck(traced, old, new, unmapped, recheck):
    status, result = traced(SOURCE.replace(old, new))
    assert (status, result["unmapped"], result["recheck"]) == (1, unmapped, recheck)


def test_a_rule_stays_to_be_rechecked_until_its_new_sentence_is_mapped(traced, tmp_path):
    edited = SOURCE.replace("that far", "twice as far")
    traced(edited, "--sheet", "b.csv")
    (row,) = (row for row in sheet(tmp_path / "b.csv") if not row["rules"] + row["excluded"])
    assert row["note"] == "Changed. Re-check: sail"
    assert traced(edited, "--accept", "b.csv")[1]["recheck"] == ["sail"]
    save(tmp_path / "b.csv", [row | {"rules": "sail"}])
    assert traced(edited, "--accept", "b.csv")[0] == 0


def test_a_rule_that_was_deleted_maps_nothing(traced, tmp_path):
    (tmp_path / "game/rules.md").write_text(RULES.replace("{#storm}", "{#gale}"))
    status, result = traced()
    assert (status, result["unmapped"]) == (1, 2)
    assert (result["unknown_rules"], result["rules_without_source"]) == (["storm"], ["gale"])


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"rules": "stom", "excluded": ""}, "b.csv:2: There is no rule 'stom'. Did you mean 'storm'?"),
        ({"rules": "storm"}, "b.csv:2: This sentence is both mapped and excluded."),
        ({"fingerprint (format 1)": "a" * 12}, "b.csv:2: The source does not have this sentence."),
        ({"fingerprint (format 1)": "1E+9"}, "b.csv:2: '1E+9' is not a fingerprint."),
    ],
)
def test_a_mistake_in_the_sheet_is_named_and_changes_nothing(traced, tmp_path, change, message):
    before = (tmp_path / "game/trace.tsv").read_bytes()
    traced(SOURCE, "--sheet", "b.csv")
    save(tmp_path / "b.csv", [sheet(tmp_path / "b.csv")[0] | change])
    status, error = traced(SOURCE, "--accept", "b.csv")
    assert status == 2
    assert message in error
    assert (tmp_path / "game/trace.tsv").read_bytes() == before


def test_a_sheet_is_never_overwritten_nor_a_later_format_read(traced, tmp_path):
    assert traced(SOURCE, "--sheet", "a.csv")[0] == 2
    (tmp_path / "game/trace.tsv").write_text("# Rulewright trace, format 2\n")
    assert "format 2" in traced()[1]


def test_a_trace_that_a_spreadsheet_saved_keeps_a_reason_with_a_tab_or_a_line_end(tmp_path):
    reasons = ['"Only,\ta joke."', '"Only,\na joke."', '"Open', 'shut"']
    rows = [f"{letter * 12}\tline 1\t\t{reason}" for letter, reason in zip("abcd", reasons, strict=True)]
    (tmp_path / "trace.tsv").write_text(format_trace([]) + "\n".join(rows))
    found = [(row.excluded, row.line) for row in read_trace(tmp_path / "trace.tsv")]
    assert found == [("Only, a joke.", 3), ("Only, a joke.", 4), ('"Open', 6), ('shut"', 7)]
