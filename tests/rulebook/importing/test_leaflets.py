"""What illustrated leaflets and booklets do: display type, large step numbers, boxes, and pictures across a fold."""

import io

import pytest
from PIL import Image
from sample_books import HEIGHT, WHOLE, WIDTH, Text, box, column, diamond, image, outline, pdf, read, set_lines, texts

PROSE = [each for each in WHOLE if "." in each]


def prose(at, y, x=50, width=80):
    return column(set_lines([PROSE[at]], width), x, y)


def drawn(tmp_path, *pages):
    draft = read(tmp_path, "a.pdf", pdf(*pages))
    draft.drop_blank_figures()
    return draft


def before_figures(draft):
    return [[each.text for each in draft.passages if each.position < one.position][-1] for one in draft.figures]


def test_headings_that_are_stored_in_small_letters_stay_apart(tmp_path):
    names = ["out on the river", "storms", "end of a crossing"]
    page = [
        each
        for at, name in enumerate(names)
        for each in (Text(50, 100 + 90 * at, name, size=14), *prose(at, 120 + 90 * at))
    ]
    expected = [each for name, text in zip(names, PROSE, strict=False) for each in (name.capitalize(), text)]
    assert texts(drawn(tmp_path, page)) == expected


def test_a_count_in_other_type_is_parted_from_its_name(tmp_path):
    page = [Text(50, 80, "Storm", size=20), "1 0 0 rg", Text(103.5, 80, "4 cards", size=14), "0 g", *prose(0, 100)]
    assert texts(drawn(tmp_path, page))[0] == "Storm 4 cards"


def test_bold_throughout_is_no_emphasis(tmp_path):
    page = [each._replace(font="bold") for each in (*prose(0, 100), *prose(1, 160))]
    assert [(each.text, each.spans) for each in drawn(tmp_path, page).passages] == [(PROSE[0], ()), (PROSE[1], ())]


@pytest.mark.parametrize(("numbers", "labels"), [("123", ["1.", "2.", "3."]), ("529", [])])
def test_large_numbers_beside_paragraphs_number_them_if_they_count_up(tmp_path, numbers, labels):
    page = [each for at in range(3) for each in prose(at, 100 + 70 * at, 75)]
    page += [Text(50, 118 + 70 * at, number, size=32) for at, number in enumerate(numbers)]
    items = [each for each in drawn(tmp_path, page).passages if each.kind == "item"]
    assert [(each.label, each.text) for each in items] == list(zip(labels, PROSE, strict=False))


def test_a_box_with_its_heading_on_its_edge_does_not_take_in_the_rest(tmp_path):
    page = [Text(50, 80, "Setup", size=16), *prose(0, 100), box(45, 160, 420, 55, "0.9 0.9 0.9")]
    page += [Text(200, 164, "Fog", size=13), *prose(4, 182), *prose(1, 250), *prose(2, 300)]
    assert texts(drawn(tmp_path, page)) == ["Setup", *PROSE[:3], "Fog", PROSE[4]]


def test_a_cover_that_is_set_sideways_comes_first(tmp_path):
    words = ["Lantern Ferry", "A race on the river", "Read this first"]
    cover = [f"BT /plain 14 Tf 0 1 -1 0 {50 + 40 * at} 400 Tm ({each}) Tj ET" for at, each in enumerate(words)]
    assert outline(drawn(tmp_path, [*prose(0, 100, 200), *prose(1, 160, 200), *cover])) == [*words, *PROSE[:2]]


def test_heads_that_nearly_touch_are_parted(tmp_path):
    rows = [[(50, "2 players"), (96, "3 players"), (170, "4 players")]]
    rows += [[(60, f"{at + 5}"), (112, f"{at + 4}"), (185, f"{at + 3}")] for at in range(3)]
    page = [*prose(0, 100), *(Text(x, 170 + 14 * at, text) for at, row in enumerate(rows) for x, text in row)]
    assert texts(drawn(tmp_path, page), "row")[:2] == ["2 players | 3 players | 4 players", "5 | 4 | 3"]


def test_a_list_with_tabs_is_a_table_without_its_bullets(tmp_path):
    rows = [
        (Text(50, 170 + 14 * at, f"• {at + 2} players"), Text(150, 170 + 14 * at, f"{9 - at} lanterns"))
        for at in range(3)
    ]
    page = [*prose(0, 100), *(cell for row in rows for cell in row)]
    assert texts(drawn(tmp_path, page), "row")[0] == "2 players | 9 lanterns"


def test_counts_under_pictures_are_the_component_list_though_their_names_are_headings(tmp_path):
    names = ["Otter", "Eel", "Heron"]
    first = [Text(50, 80, "Contents", size=16), image(45, 95, 300, 120)]
    first += [Text(50 + 100 * at, 200, f"{at + 1} {name}") for at, name in enumerate(names)]
    second = [
        each
        for at, name in enumerate(names)
        for each in (Text(50, 100 + 90 * at, name, size=16), *prose(at, 120 + 90 * at))
    ]
    assert outline(drawn(tmp_path, first, second))[:4] == ["## Contents", "- 1 Otter", "- 2 Eel", "- 3 Heron"]


def test_a_figure_follows_the_line_that_announces_it_and_not_the_next_column(tmp_path):
    left = [*prose(0, 100, width=50), Text(50, 160, "Lay them out like this:"), image(45, 166, 250, 150)]
    right = [each for at in range(1, 6) for each in prose(at, 70 * at + 30, 300, 50)]
    assert before_figures(drawn(tmp_path, left + right)) == ["Lay them out like this:"]


def test_a_line_drawn_between_columns_does_not_join_their_figures(tmp_path):
    divider = f"q 1 0 0 rg 296 {HEIGHT - 90} m 299 500 l 297 300 l 295 500 l f Q"
    page = [*prose(0, 100, width=48), *prose(1, 100, 330, 48), divider, *prose(2, 400, width=48)]
    page += [diamond(296, y, 3) for y in range(200, 360, 4)]
    page += [diamond(235, 200, 60), diamond(245, 200, 50), diamond(300, 300, 60), diamond(300, 305, 50)]
    assert [each.picture.width for each in drawn(tmp_path, page).figures] == [84, 84]


def test_drawings_all_round_a_text_are_not_one_picture(tmp_path):
    def drawing(x, y, across, down):
        return [diamond(x + 9 * column, y + 9 * row, 10) for column in range(across) for row in range(down)]

    # They stand like a windmill's sails, which no straight lane parts.
    sails = [*drawing(40, 100, 36, 4), *drawing(410, 100, 4, 16), *drawing(120, 290, 36, 4), *drawing(40, 180, 4, 16)]
    assert len(drawn(tmp_path, [*sails, *prose(0, 170, 100, 60), *prose(2, 225, 100, 60)]).figures) == 4


def test_a_board_keeps_the_spaces_that_other_pages_have_in_the_same_place(tmp_path):
    def page(at):
        return [
            *prose(at, 100),
            *(diamond(100 + 12 * x, 200 + 12 * y, 11) for x in range(4) for y in range(3)),
            *(diamond(148, 200 + 12 * y + 4 * at, 11) for y in range(3)),
        ]

    assert [each.picture.width for each in drawn(tmp_path, *map(page, range(3))).figures] == [83] * 3


@pytest.mark.parametrize(("shift", "shapes"), [(0, [2]), (1, [1, 1])])
def test_a_picture_across_two_pages_is_joined_if_its_edges_match(tmp_path, shift, shapes):
    left = [*prose(0, 100), image(WIDTH - 160, 200, 160, 160, lambda x, y: 255 * (y % 2))]
    right = [*prose(1, 100), image(0, 200, 160, 160, lambda x, y: 250 * ((y + shift) % 2))]
    shown = [Image.open(io.BytesIO(each.picture.load())) for each in drawn(tmp_path, left, right).figures]
    assert [round(each.width / each.height) for each in shown] == shapes


def test_boards_of_many_separate_spaces_are_whole(tmp_path):
    spaces = [diamond(left + 16 * x, 200 + 16 * y, 11) for left in (50, 300) for x in range(10) for y in range(20)]
    shown = [Image.open(io.BytesIO(each.picture.load())) for each in drawn(tmp_path, [*prose(0, 100), *spaces]).figures]
    assert [round(each.height / each.width, 1) for each in shown] == [2, 2]
