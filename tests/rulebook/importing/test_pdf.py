from random import Random

import pytest
from sample_books import SCAN, WHOLE, Text, column, outline, pdf, quotes, read, set_lines, texts

LINES = set_lines(WHOLE)
# The left column ends in the middle of a sentence.
BREAK = next(at for at, line in enumerate(LINES) if line and line[0].startswith("On your turn")) + 1
LEFT, RIGHT = column(LINES[:BREAK], 50), column(LINES[BREAK:], 275)
TITLE = Text(200, 60, "Lantern Ferry", "bold", 24)


@pytest.mark.parametrize(
    "stored",
    [
        pytest.param([TITLE, *LEFT, *RIGHT], id="in order"),
        pytest.param([*RIGHT, *LEFT, TITLE], id="right column first"),
        pytest.param([TITLE, *sorted(LEFT + RIGHT, key=lambda text: text.y)], id="row by row"),
        pytest.param([TITLE, *sorted(LEFT + RIGHT, key=lambda text: text.font)], id="headings first"),
        pytest.param(Random(1).sample([TITLE, *LEFT, *RIGHT], 1 + len(LEFT + RIGHT)), id="shuffled"),
    ],
)
def test_columns_are_read_as_they_stand_whatever_order_they_are_stored_in(tmp_path, stored):
    draft = read(tmp_path, "a.pdf", pdf(stored))
    assert texts(draft) == ["Lantern Ferry", *WHOLE]
    assert texts(draft, "heading") == ["Lantern Ferry", "Setup", "Crossing", "Storms", "Winning"]
    assert draft.title == "Lantern Ferry"


def test_a_page_that_is_stored_on_its_side(tmp_path):
    assert texts(read(tmp_path, "a.pdf", pdf(LEFT + RIGHT, turned=True))) == WHOLE


def test_columns_start_again_under_a_heading(tmp_path):
    top = column(set_lines(WHOLE[1:2]), 50) + column(set_lines(WHOLE[2:3]), 275)
    bottom = column(set_lines(WHOLE[4:5]), 50, 220) + column(set_lines(WHOLE[5:6]), 275, 220)
    assert texts(read(tmp_path, "a.pdf", pdf([*bottom, Text(50, 190, "Crossing", "bold", 16), *top]))) == WHOLE[1:6]


def test_running_heads_go_and_a_sentence_crosses_pages(tmp_path):
    pages = [
        [Text(50, 30, f"Lantern Ferry rules, page {number}"), *column(lines, 50), Text(290, 820, f"- {number} -")]
        for number, lines in enumerate((LINES[:BREAK], LINES[BREAK : BREAK + 12], LINES[BREAK + 12 :]), 1)
    ]
    draft = read(tmp_path, "a.pdf", pdf(*pages))
    assert texts(draft) == WHOLE
    assert [(each.page, each.line_at()) for each in (draft.passages[0], draft.passages[-1])] == [(1, None), (3, None)]
    assert quotes(draft, "dropped") == ["Lantern Ferry rules, page 1", "- 1 -"]
    assert draft.page_numbers == {1: (1,), 2: (2,), 3: (3,)}


def test_a_numbered_heading_at_the_top_of_each_page_is_no_running_head(tmp_path):
    pages = [[Text(50, 50, f"Round {at}", "bold", 16), *column(set_lines([WHOLE[at]]), 50)] for at in (1, 2)]
    assert texts(read(tmp_path, "a.pdf", pdf(*pages)), "heading") == ["Round 1", "Round 2"]


def test_a_sentence_carries_on_past_a_sidebar(tmp_path):
    note = [Text(50, 400, "A storm never sinks a ferry, however far", "note"), Text(50, 412, "it drifts.", "note")]
    draft = read(tmp_path, "a.pdf", pdf(LEFT + note + RIGHT))
    assert texts(draft) == [*WHOLE[:5], "A storm never sinks a ferry, however far it drifts.", *WHOLE[5:]]


def test_halves_that_cannot_belong_together_are_not_joined(tmp_path):
    left = [*column(set_lines([WHOLE[1]]), 50), Text(50, 170, "When you light a jetty, move your ferry to any")]
    right = [Text(300, 100, "you may draw two more cards."), *column(set_lines([WHOLE[2]]), 300, 124)]
    draft = read(tmp_path, "a.pdf", pdf(left + right))
    torn = [each.text for each in draft.passages if each.damaged]
    assert torn == ["When you light a jetty, move your ferry to any", "you may draw two more cards."]


def test_a_sentence_that_the_author_left_unfinished_is_no_damage(tmp_path):
    page = column(set_lines([WHOLE[1], "Deal the cards. Then each player takes the", WHOLE[2]]), 50)
    draft = read(tmp_path, "a.pdf", pdf(page))
    assert texts(draft)[1] == "Deal the cards. Then each player takes the"
    assert not any(each.damaged for each in draft.passages)


def test_a_table_with_an_empty_corner_and_a_cell_of_two_lines(tmp_path):
    cells = [(150, 0, "Cards"), (220, 0, "Start"), (50, 16, "Two"), (150, 16, "5"), (220, 16, "On the near bank,")]
    cells += [(220, 28, "side by side"), (50, 44, "Three"), (150, 44, "4"), (220, 44, "Anywhere")]
    table = [Text(x, 130 + y, words) for x, y, words in cells]
    page = column(set_lines(WHOLE[2:3], 80), 50) + table + column(set_lines(WHOLE[4:5], 80), 50, 200)
    draft = read(tmp_path, "a.pdf", pdf(page))
    rows = [("", "Cards", "Start"), ("Two", "5", "On the near bank, side by side"), ("Three", "4", "Anywhere")]
    assert [each.cells or each.text for each in draft.passages] == [WHOLE[2], *rows, WHOLE[4]]


def test_lists_hyphens_spaced_headings_drop_capitals_and_shadows(tmp_path):
    page = [
        Text(50, 80, "Lantern Ferry", "bold", 24),
        Text(51, 81, "Lantern Ferry", "bold", 24),
        Text(50, 120, "OV ERVI EW", "bold", 16),
        Text(50, 152, "E", size=28),
        Text(70, 140, "ach player steers a ferry, and the young-"),
        Text(70, 152, "est player starts. Cards are dealt face-"),
        Text(50, 164, "down, and stay face-down."),
        Text(50, 190, "•"),
        Text(68, 190, "Roll the die."),
        Text(68, 202, "•"),
        Text(86, 202, "On a six, roll again."),
        Text(50, 214, "2."),
        Text(68, 214, "Move."),
    ]
    assert outline(read(tmp_path, "a.pdf", pdf(page))) == [
        "# Lantern Ferry",
        "## OVERVIEW",
        "Each player steers a ferry, and the youngest player starts. Cards are dealt face-down, and stay face-down.",
        "- Roll the die.",
        "  - On a six, roll again.",
        "2. Move.",
    ]


def test_ligatures_that_a_font_loses_are_restored_but_one_misprint_is_kept(tmp_path):
    def text(words):
        return texts(read(tmp_path, "a.pdf", pdf([Text(50, 100, words)])))[0]

    assert text("The frst of the players takes fve fat fish.") == "The first of the players takes five fat fish."
    assert text("The frst of the players takes five.") == "The frst of the players takes five."


def test_a_scanned_page_among_others_is_in_doubt(tmp_path):
    draft = read(tmp_path, "a.pdf", pdf(LEFT + RIGHT, SCAN))
    assert [remark.page for remark in draft.remarks if remark.kind == "doubt"] == [2]
