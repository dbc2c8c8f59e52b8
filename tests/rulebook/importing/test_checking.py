"""The check of an import against its source. Each fault is planted between the two."""

import json
from dataclasses import replace

import pytest
from sample_books import WHOLE, paragraph, read, word

from rulewright.rulebook.draft import Draft, Remark, SourceText
from rulewright.rulebook.importing.checking import check_import
from rulewright.rulebook.importing.cleanup import boilerplate

RULE = "With 8-9 players, deal 6 - 10 cards. Do not pay -2 or 1.5 for 3 ♦."
AS_A_PAGE_NUMBER = "It is a page number, or a stray mark."


def found(source, markdown, *remarks, lacking=()):
    draft = Draft(None, "", [], list(remarks), source_text=lambda: source)
    return [(each.change, each.quote, each.page or each.line) for each in check_import(draft, markdown, set(lacking))]


def paged(*texts, page=2, **how):
    return [SourceText(text, page=page, **how) for text in texts]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("8-9", "8\u20139", []),
        ("8-9", "89", [("lost", "8-9", 2), ("added", "89", 2)]),
        ("6 - 10", "6 10", [("lost", "-", 2)]),
        ("-2", "2", [("lost", "-", 2)]),
        ("1.5", "15", [("lost", "1.5", 2), ("added", "15", 2)]),
        (" ♦", "", [("lost", "♦", 2)]),
        (" not", "", [("lost", "not", 2)]),
        ("deal", "dial", [("lost", "deal", 2)]),
        ("Do not", "Do not, after 7 turns,", [("added", "7", 2)]),
    ],
)
def test_a_changed_number_or_word_is_reported(old, new, expected):
    assert found(paged(*WHOLE, RULE), "\n\n".join([*WHOLE, RULE.replace(old, new)])) == expected


def test_a_dash_that_is_stored_as_a_soft_hyphen_counts():
    assert found(paged("For 8\xad9 play\xaders."), "For 89 players.") == [("lost", "8-9", 2), ("added", "89", 2)]
    assert found(paged("For 8\xad9 play\xaders."), "For 8-9 players.") == []


def test_another_order_and_mended_spacing_are_no_loss():
    source = paged("S E T U P", "Take two lan-", "terns.", *WHOLE)
    assert found(source, "\n\n".join([*reversed(WHOLE), "## SETUP {.set-up}", "Take two lanterns. {#take-2}"])) == []


def test_a_number_on_another_page_does_not_stand_in_for_a_lost_one():
    source = [*paged(*WHOLE, "7", *WHOLE[::-1], page=1), *paged(WHOLE[1].upper(), "Pay 7.", WHOLE[2], page=5)]
    markdown = "\n\n".join([*WHOLE, *WHOLE[::-1], WHOLE[1], "Pay 7 7.", WHOLE[2]])
    assert found(source, markdown) == [("lost", "7", 1)]


def test_a_table_is_not_accounted_for_by_calling_it_page_numbers():
    numbers = [each for page in (1, 2, 3) for each in paged(f"Lantern Ferry 2031 - {page}", page=page, in_margin=True)]
    table = [*paged("1 1", "2 3"), *paged("3 7", in_margin=True)]
    remarks = [Remark("dropped", each.text, AS_A_PAGE_NUMBER, page=each.page) for each in [*table, numbers[0]]]
    source = [*paged(*WHOLE), *table, *numbers]
    assert found(source, "\n\n".join(WHOLE), *remarks) == [("lost", "1 1 2 3 3 7", 2)]


def test_no_list_notice_or_repeated_line_hides_a_lost_number():
    notice = Remark("dropped", "Proof 4", "It is a printer's mark.", page=2)
    source = [*paged(*WHOLE, "Go.", "Pay 3 coins.", "4", "Rest 5 turns."), *paged("Rest 5 turns.", page=3)]
    markdown = "\n\n".join([*WHOLE, "3. Go.", "Pay coins.", "Rest 5 turns.", "Rest turns."])
    assert [quote for _, quote, _ in found(source, markdown, notice)] == ["3", "4", "5"]


def test_a_notice_accounts_for_its_year_and_not_for_a_rule():
    notice = "© 2031 Nobody. For 4 players."
    remark = Remark("dropped", notice, "It is the publisher's notice.", page=2)
    assert found(paged(*WHOLE, notice), "\n\n".join(WHOLE), remark) == [("lost", "4", 2)]


def test_lettering_is_accounted_for_by_its_figure_only_if_that_was_brought():
    source = [*paged(*WHOLE), *paged("Jetty 4", in_figure=True), *paged("Proof 9", hidden=True)]
    assert found(source, "\n\n".join(WHOLE)) == []
    assert found(source, "\n\n".join(WHOLE), lacking=[2]) == [("lost", "Jetty 4", 2)]


def test_a_gathered_glossary_does_not_hide_a_lost_rule():
    markdown = "\n\n".join([*WHOLE, "## Glossary", "- A quay is 2 spaces."])
    assert found(paged(*WHOLE, "A quay is 2 spaces."), markdown) == [("lost", "A quay is 2 spaces", 2)]


def test_page_numbers_in_copied_text_are_told_from_a_column_of_figures(run, tmp_path):
    pages = "".join(f"{each}\n\n" * 5 + f"{number}\n\n" for number, each in enumerate(WHOLE[1:3] * 2, 1))
    (tmp_path / "a.txt").write_text(f"{pages}Score by length.\n\n10\n\n15\n\nThen rest.\n")
    lost = json.loads(run("import", "a.txt", "-o", "game", "--format", "json").out)["unaccounted"]
    assert [(each["kind"], each["quote"], each["line"]) for each in lost] == [("number", "10 15", 51)]


LINES = [*WHOLE, RULE]
BOOKS = {
    "a.txt": "\n\n".join(LINES),
    "a.md": "---\nyear: 2031\n---\n# Ferry\n\n[1]: https://a.example/2\n\n1. [Go][1] on.\n1. Stop.\n\n"
    + "\n\n".join(LINES),
    "a.html": "<body><nav>Top 10</nav><script>let a = 4</script>" + "\n".join(f"<p>{each}</p>" for each in LINES),
    "a.docx": word("".join(map(paragraph, LINES))),
}


@pytest.mark.parametrize("name", BOOKS)
def test_each_format_is_checked_and_every_report_says_so(run, tmp_path, monkeypatch, name):
    read(tmp_path, name, BOOKS[name])
    assert "Every number and word" in run("import", name, "-o", "sound").out

    def faulty(passages, _):
        return [replace(each, text=each.text.replace("8-9", "89")) for each in passages]

    monkeypatch.setattr(boilerplate, "without_boilerplate", faulty)
    assert "“8-9”, in “With 8-9 players" in run("import", name, "-o", "game").out
    assert "8-9</q>" in (tmp_path / "game/import.html").read_text(encoding="utf-8")
    lost, added = json.loads((tmp_path / "game/import.json").read_text(encoding="utf-8"))["unaccounted"]
    assert (lost["quote"], added["quote"]) == ("8-9", "89")
    assert lost["page"] == 1 or "8-9" in BOOKS[name].split("\n")[lost["line"] - 1]


def test_a_cell_that_markdown_drops_is_reported(run, tmp_path):
    (tmp_path / "a.md").write_text("# Ferry\n\n| Players | Cards |\n|---|---|\n| 2 | 5 | 7 |\n")
    assert "line 5: “7”" in run("import", "a.md", "-o", "game").out


def test_the_year_of_a_notice_counts_nothing():
    notice = "© 2031 SPACE Otters. Deal 2000 points."
    remark = Remark("dropped", notice, "It is the publisher's notice.", page=2)
    assert found(paged(*WHOLE, notice), "\n\n".join(WHOLE), remark) == [("lost", "2000", 2)]


def test_a_count_of_pieces_is_not_accounted_for_as_a_line_of_the_contents():
    remark = Remark("dropped", "2 Otters", "It is in the table of contents.", page=2)
    assert found(paged(*WHOLE, "2 Otters"), "\n\n".join(WHOLE), remark) == [("lost", "2", 2)]


def test_half_of_a_broken_word_is_no_loss_though_the_other_half_is_a_word():
    source = paged("Rest in the back- ground, then go", *WHOLE)
    assert found(source, "\n\n".join(["Rest in the background, then go back", *WHOLE])) == []
    source = paged("Ask the last play-", "er to rest.", *WHOLE)
    assert found(source, "\n\n".join(["Ask the last to rest.", *WHOLE])) == [("lost", "play er", 2)]
