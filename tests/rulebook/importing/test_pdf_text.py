"""What goes wrong with the words, numbers and headings of published PDFs, each in a small file of our own."""

import pytest
from sample_books import HEIGHT, WHOLE, Text, box, column, image, outline, pdf, quotes, read, set_lines, texts

SETUP, TURN, STORM = (column(set_lines([WHOLE[at]], 80), 50, y) for at, y in ((1, 100), (4, 300), (7, 400)))


def drawn(tmp_path, *pages, **options):
    return read(tmp_path, "a.pdf", pdf(*pages, **options))


def rows(draft):
    return [each.cells for each in draft.passages if each.kind == "row"]


def test_a_dash_that_is_stored_as_a_soft_hyphen(tmp_path):
    file = pdf([Text(50, 100, "Use two ferries with 8\xad9 players, or 6 \xad 10 children.")])
    named = b"/Encoding << /BaseEncoding /WinAnsiEncoding /Differences [173 /sfthyphen] >>"
    # PDFium finds the objects again, though their offsets are now wrong.
    draft = read(tmp_path, "a.pdf", file.replace(b"/Encoding /WinAnsiEncoding", named))
    assert texts(draft) == ["Use two ferries with 8-9 players, or 6 - 10 children."]


def test_an_accent_that_is_drawn_apart_from_its_letter(tmp_path):
    page = [Text(50, 100, "Die Fahre legt am Ufer an.", "fixed"), Text(80, 100, "\xa8", "fixed")]
    assert texts(drawn(tmp_path, page)) == ["Die Fähre legt am Ufer an."]


def test_a_letter_that_its_font_does_not_name_is_restored_or_in_doubt(tmp_path):
    draft = drawn(tmp_path, [Text(50, 100, "The \x1crst of the players takes the Zq\x1cx card.")])
    assert texts(draft) == ["The first of the players takes the Zq\ufffdx card."]
    assert quotes(draft, "doubt") == ["Zq\ufffdx"]


def test_a_table_of_figures_that_is_stored_column_by_column(tmp_path):
    table = [("Jetties", "Points"), ("1", "2"), ("2", "5"), ("3", "9"), ("4", "14")]
    cells = [Text(300 + 120 * x, 740 + 18 * y, table[y][x]) for x in (1, 0) for y in range(5)]
    draft = drawn(tmp_path, SETUP + cells)
    assert rows(draft) == table
    assert not quotes(draft, "dropped")


def test_a_ruled_table_keeps_rows_whose_cells_are_close_or_wrapped(tmp_path):
    rules = [box(50, 150 + 30 * y, 240, 0.5) for y in range(4)] + [box(50 + 80 * x, 150, 0.5, 90) for x in range(4)]
    table = [
        ("Crew", "First crossing", "Last crossing"),
        *((crew, "two small ferries", "one small ferry") for crew in ("2-3 play together", "4-6 play together")),
    ]
    cells = [Text(53 + 80 * x, 163 + 30 * y, table[y][x]) for y in range(3) for x in range(3)]
    draft = drawn(tmp_path, [*SETUP, *rules, *cells, Text(213, 235, "and a raft")])
    assert rows(draft) == [*table[:2], (*table[2][:2], "one small ferry and a raft")]


def test_a_table_goes_on_after_a_note_between_its_rows(tmp_path):
    table = [("Boat", "Speed", "Seats"), ("Raft", "D4", "two"), ("It sinks in a storm", "", ""), ("Barge", "D6", "six")]
    cells = [
        Text(50 + 110 * x, 160 + 14 * y, cell) for y, row in enumerate(table) for x, cell in enumerate(row) if cell
    ]
    assert rows(drawn(tmp_path, SETUP + cells)) == table


def test_a_lone_number_is_a_page_number_only_if_it_counts_with_the_pages(tmp_path):
    pages = [[*column(set_lines([WHOLE[at]]), 50), Text(500, 820, str(13 + page))] for page, at in enumerate((1, 2, 4))]
    pages[1].append(Text(100, 790, "40"))
    draft = drawn(tmp_path, *pages)
    assert draft.page_numbers == {1: (13,), 2: (14,), 3: (15,)}
    assert texts(draft) == [WHOLE[1], WHOLE[2], "40", WHOLE[4]]


def test_a_footer_over_the_page_number_goes_and_tears_nothing(tmp_path):
    pages = [
        [*column(set_lines([WHOLE[at]]), 50), Text(270, 765, "edition 2.1", size=7), Text(520, 800, str(page))]
        for page, at in enumerate((1, 2, 4, 5), 1)
    ]
    draft = drawn(tmp_path, *pages)
    assert texts(draft) == [WHOLE[at] for at in (1, 2, 4, 5)]
    assert [each.text for each in draft.source_text() if each.in_margin][:2] == ["edition 2.1", "1"]


def test_lines_with_no_stop_and_no_capital_are_not_torn(tmp_path):
    loose = ["Start with the ferry nearest to you", "Then move the one behind it"]
    page = [Text(50, 100 + 30 * at, words) for at, words in enumerate(loose)]
    for at, name in enumerate(("Rafts", "Barges", "Punts")):
        page += [
            Text(50, 200 + 60 * at, name, "bold", 14),
            Text(50, 220 + 60 * at, "are slow, and carry two lanterns."),
        ]
    assert not any(each.damaged for each in drawn(tmp_path, page).passages)


def test_a_line_that_was_made_smaller_to_fit_stays_in_its_paragraph(tmp_path):
    lines = column(set_lines([WHOLE[7]], 60), 50)
    assert texts(drawn(tmp_path, [lines[0], lines[1]._replace(size=9), *lines[2:]])) == [WHOLE[7]]


def test_a_wrapped_number_is_no_list_number(tmp_path):
    lines = ["- Fog: roll the die, and drift back one space on a roll of 5 or", "6. Then draw a card.", "- Calm: stay."]
    draft = drawn(tmp_path, [Text(50, 100 + 12 * at, line) for at, line in enumerate(lines)])
    assert outline(draft) == [f"{lines[0]} {lines[1]}", lines[2]]


def test_underlined_headings_and_titles(tmp_path):
    page = [*SETUP, Text(50, 288, "Fog Banks:"), box(50, 289.5, 50, 0.5), *TURN]
    page += [Text(50, 400, "Rafts: They are slow, and carry two lanterns."), box(50, 401.5, 27, 0.5)]
    draft = drawn(tmp_path, page)
    assert texts(draft, "heading") == ["Fog Banks"]
    assert draft.passages[-1].lead == "Rafts:"


def test_a_heading_that_wraps_and_runs_into_its_text(tmp_path):
    page = [*SETUP, Text(50, 180, "Lighting Your", size=16), Text(50, 199, "Jetty:", size=16)]
    draft = drawn(tmp_path, [*page, Text(94, 199, "Play one lantern card from your hand.")])
    assert texts(draft)[1:] == [*texts(draft, "heading"), "Play one lantern card from your hand."]
    assert texts(draft, "heading") == ["Lighting Your Jetty"]


def test_short_lines_of_a_list_are_neither_joined_nor_headings(tmp_path):
    names = ["One ferry for each player", "Lantern Cards", "Storm Card", "Wooden Die"]
    page = [
        Text(50, 80, "Setup", "bold", 14),
        *SETUP,
        *(Text(50, 160 + 12 * at, each) for at, each in enumerate(names)),
    ]
    page += [Text(50, 280, "Crossing", "bold", 14), *TURN, Text(50, 380, "Storms", "bold", 14), *STORM]
    assert texts(drawn(tmp_path, page), "item") == names


@pytest.mark.parametrize(
    "note",
    [
        "© 2031 Lantern Works",
        "Lantern Ferry is a trademark of Lantern Works.",
        "Trim: 5 in from the top",
        "ferry.indd 1",
    ],
)
def test_notices_and_printers_notes_are_no_rules(tmp_path, note):
    draft = drawn(tmp_path, [*SETUP, Text(50, 400, note, size=8)])
    assert (texts(draft), quotes(draft, "dropped")) == ([WHOLE[1]], [note])


def test_a_subtitle_is_no_chapter(tmp_path):
    page = [Text(150, 35, "Lantern Ferry", "bold", 28), Text(150, 60, "A Race Across Dark Water", size=19)]
    page += [Text(50, 85, "Setup", "bold", 14), *SETUP, Text(50, 280, "Crossing", "bold", 14), *TURN]
    headings = [line for line in outline(drawn(tmp_path, page)) if line.startswith("#")]
    assert headings == ["# Lantern Ferry", "## Setup", "## Crossing"]


def test_the_turn_is_not_filed_under_the_goal_for_its_smaller_heading(tmp_path):
    page = [Text(50, 80, "Goal", "bold", 18), *SETUP, Text(50, 280, "Your Turn", "bold", 14), *TURN]
    assert [each.level for each in drawn(tmp_path, page).passages if each.kind == "heading"] == [2, 2]


def test_a_boxed_note_does_not_take_in_the_text_after_it(tmp_path):
    note = [
        box(45, 180, 400, 60, paint="S"),
        Text(50, 200, "Thick Fog", "bold", 13),
        *column(set_lines([WHOLE[8]], 80), 50, 216),
    ]
    page = [Text(50, 80, "Crossing", "bold", 16), *SETUP, *note, *TURN, Text(50, 380, "Storms", "bold", 16), *STORM]
    assert texts(drawn(tmp_path, page)) == ["Crossing", WHOLE[1], WHOLE[4], "Thick Fog", WHOLE[8], "Storms", WHOLE[7]]


def test_a_table_of_contents_goes_but_a_table_of_scores_stays(tmp_path):
    names = ["Rafts", "Barges", "Punts", "Canoes"]

    def book(numbers):
        listed = [
            Text(x, 100 + 14 * at, str(cell))
            for at, row in enumerate(zip(names, numbers, strict=True))
            for x, cell in zip((50, 300), row, strict=True)
        ]
        return drawn(tmp_path, listed, *([Text(50, 200, name, "bold", 16), *TURN] for name in names))

    assert (len(rows(book([2, 3, 4, 5]))), len(rows(book([10, 20, 30, 50])))) == (0, 4)


UNSEEN = Text(60, 200, "Old draft: every ferry sinks.")


@pytest.mark.parametrize(
    "hidden",
    [
        pytest.param(["q 3 Tr", UNSEEN, "Q"], id="unpainted"),
        pytest.param(["q 1 1 1 rg", UNSEEN, "Q"], id="white on white"),
        pytest.param([UNSEEN, box(50, 185, 200, 25, "1 1 1")], id="under a patch"),
        pytest.param([UNSEEN, image(50, 170, 200, 60)], id="under a picture"),
        pytest.param(["q 0 0 10 10 re W n", UNSEEN, "Q"], id="clipped"),
        pytest.param([UNSEEN._replace(y=HEIGHT - 8)], id="beyond the trim"),
        pytest.param([UNSEEN._replace(x=700)], id="off the page"),
    ],
)
def test_text_that_cannot_be_seen(tmp_path, hidden):
    draft = drawn(tmp_path, [*SETUP, *hidden], extra="/TrimBox [20 20 575 822]")
    assert (texts(draft), quotes(draft, "dropped")) == ([WHOLE[1]], [UNSEEN.words])
    assert [each.text for each in draft.source_text() if each.hidden] == [UNSEEN.words]


@pytest.mark.parametrize(
    "shown",
    [
        pytest.param([box(50, 185, 200, 25), "q 1 1 1 rg", UNSEEN, "Q"], id="white on black"),
        pytest.param([UNSEEN, f"q 40 {HEIGHT - 220} 220 45 re 50 {HEIGHT - 210} 200 25 re f* Q"], id="in a frame"),
    ],
)
def test_text_that_only_seems_hidden(tmp_path, shown):
    assert texts(drawn(tmp_path, [*SETUP, *shown])) == [WHOLE[1], UNSEEN.words]


def test_a_scan_is_read_by_its_unpainted_text(tmp_path):
    assert texts(drawn(tmp_path, [image(0, 0, 595, HEIGHT), "3 Tr", *SETUP, *TURN])) == [WHOLE[1], WHOLE[4]]


def test_a_spread_is_read_a_page_at_a_time(tmp_path):
    def spread(number, names):
        places = [(50, 80), (650, 80), (50, 400), (650, 400)]
        parts = [
            [Text(x, y, name, "bold", 16), *column(set_lines([WHOLE[1]]), x, y + 30)]
            for (x, y), name in zip(places, names, strict=True)
        ]
        return [
            *(text for part in parts for text in part),
            Text(30, 820, str(number)),
            Text(1150, 820, str(number + 1)),
        ]

    draft = drawn(
        tmp_path, spread(2, ["One", "Three", "Two", "Four"]), spread(4, ["Five", "Seven", "Six", "Eight"]), width=1190
    )
    assert texts(draft, "heading") == ["One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight"]
    assert draft.page_numbers == {1: (2, 3), 2: (4, 5)}


def test_a_space_after_a_ligature_parts_no_word(tmp_path):
    page = [Text(50, 100, "The player who is fi "), Text(134.5, 100, "rst to cross the cliff is safe.")]
    assert texts(drawn(tmp_path, page)) == ["The player who is first to cross the cliff is safe."]


def test_a_white_figure_that_pads_a_number_is_no_part_of_it(tmp_path):
    page = [Text(50, 100, "A ferry costs"), "q 1 1 1 rg", Text(110, 100, "1"), "Q", Text(115.56, 100, "5 lanterns.")]
    assert texts(drawn(tmp_path, page)) == ["A ferry costs 5 lanterns."]


def test_close_rows_stay_apart_and_signs_stay_with_their_numbers(tmp_path):
    body = [("Dawn", "+", "12"), ("Noon", "-", "3"), ("Dusk", "+", "7")]
    cells = [Text(x, 190 + 12 * y, body[y][at]) for at, x in enumerate((50, 150, 168)) for y in range(3)]
    draft = drawn(tmp_path, [*SETUP, Text(50, 168, "Crossing"), Text(150, 168, "Points"), *cells])
    assert rows(draft) == [("Crossing", "Points"), ("Dawn", "+12"), ("Noon", "-3"), ("Dusk", "+7")]


def test_a_figure_of_a_table_at_the_top_of_the_page_is_not_its_number(tmp_path):
    table = [("1", "2"), ("4", "6"), ("9", "12")]
    cells = [Text(60 + 40 * x, 40 + 30 * y, cell) for y, row in enumerate(table) for x, cell in enumerate(row)]
    assert rows(drawn(tmp_path, cells + TURN)) == table


def test_text_in_a_layer_that_is_switched_off(tmp_path):
    file = pdf([*SETUP, "/OC /old BDC", UNSEEN, "EMC"])
    file = file.replace(b"<< /Font", b"<< /Properties << /old 90 0 R >> /Font")
    file = file.replace(b"/Type /Catalog", b"/Type /Catalog /OCProperties << /OCGs [90 0 R] /D << /OFF [90 0 R] >> >>")
    file = file.replace(b"xref\n0", b"90 0 obj\n<< /Type /OCG /Name (old) >>\nendobj\nxref\n0", 1)
    assert texts(read(tmp_path, "a.pdf", file)) == [WHOLE[1]]


def test_a_foreword_with_a_larger_heading_is_not_the_only_chapter(tmp_path):
    story = column(set_lines([WHOLE[at] for at in (2, 4, 5, 7, 8)], 80), 50, 200)
    rules = [Text(50, 80, "How It Began", "bold", 20), *SETUP, Text(50, 280, "Setup", "bold", 14), *TURN]
    draft = drawn(tmp_path, story, [*rules, Text(50, 380, "Your Turn", "bold", 14), *STORM])
    assert [each.level for each in draft.passages if each.kind == "heading"] == [2, 2, 2]


def test_a_copyright_sign_with_a_private_code_is_no_bullet(tmp_path):
    file = pdf([*SETUP, Text(50, 400, "\xa9 2031 Lantern Works", size=8)])
    named = b"/Encoding << /BaseEncoding /WinAnsiEncoding /Differences [169 /copyrightserif] >>"
    draft = read(tmp_path, "a.pdf", file.replace(b"/Encoding /WinAnsiEncoding", named))
    assert (texts(draft), quotes(draft, "dropped")) == ([WHOLE[1]], ["\xa9 2031 Lantern Works"])
