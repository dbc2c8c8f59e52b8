"""A PDF's figures and icons, and what is neither."""

import io
from random import Random

import pytest
from PIL import Image
from sample_books import HEIGHT, WHOLE, WIDTH, Text, box, column, diamond, image, pdf, quotes, read, set_lines, texts

from rulewright.rulebook.importing.readers.pdf import rendering

ABOVE, BELOW = column(set_lines([WHOLE[1]], 80), 50), column(set_lines([WHOLE[4]], 80), 50, 400)


def drawn(tmp_path, *pages, **options):
    draft = read(tmp_path, "a.pdf", pdf(*pages, **options))
    draft.drop_blank_figures()
    return draft


def pixels(picture):
    return Image.open(io.BytesIO(picture.load())).convert("RGB")


def is_red(colour):
    return colour[0] > 200 and colour[1] < 80


def following(draft):
    """The text after each figure."""
    return [
        next((each.text for each in draft.passages if each.position >= one.position), None) for one in draft.figures
    ]


@pytest.mark.parametrize("turned", [False, True])
def test_an_image_stands_upright_in_its_place_with_its_caption(tmp_path, turned):
    dark_on_top = image(50, 140, 150, 90, lambda x, y: 0 if y < 4 else 200)
    draft = drawn(tmp_path, [*BELOW, dark_on_top, *ABOVE, Text(50, 245, "Figure 1: The river", size=8)], turned=turned)
    assert following(draft) == ["Figure 1: The river"]
    assert [each.caption for each in draft.passages] == [False, True, False]
    shown = pixels(draft.figures[0].picture)
    assert shown.width / shown.height == pytest.approx(150 / 90, 0.05)
    assert shown.getpixel((100, 30))[0] < 50 < shown.getpixel((100, shown.height - 30))[0]


def test_a_drawing_takes_its_labels_and_they_are_accounted_for(tmp_path, run):
    labels = [Text(100, 200, "Jetty", size=7), Text(215, 215, "12", size=7)]
    draft = drawn(tmp_path, [*ABOVE, diamond(60, 150, 100), diamond(170, 160, 100, "0 0 1"), *labels, *BELOW])
    assert (texts(draft), following(draft)) == ([WHOLE[1], WHOLE[4]], [WHOLE[4]])
    assert draft.figures[0].picture.description == quotes(draft, "dropped")[0] == "Jetty 12"
    assert is_red(pixels(draft.figures[0].picture).getpixel((120, 60)))
    assert '"unaccounted": []' in run("import", tmp_path / "a.pdf", "-o", "game", "--format", "json").out
    assert len(list((tmp_path / "game/pictures").iterdir())) == 1


def test_a_flowchart_is_one_figure_and_no_rules(tmp_path):
    steps = [
        "Is your ferry beside a lit jetty now?",
        "Then it stays just where it is.",
        "Else it drifts two spaces back.",
    ]
    chart = [
        each
        for at, step in enumerate(steps)
        for each in (box(60, 150 + 70 * at, 180, 30, paint="S"), Text(66, 169 + 70 * at, step))
    ]
    arrows = [each for y in (180, 250) for each in (box(149.5, y, 1, 34), diamond(146, y + 32, 8, "0 0 0"))]
    draft = drawn(tmp_path, [*ABOVE, *chart, *arrows, *BELOW])
    assert texts(draft) == [WHOLE[1], WHOLE[4]]
    assert [each.picture.description for each in draft.figures] == [" ".join(steps)]


def test_icons_stand_in_their_sentence_and_one_that_recurs_is_drawn_once(tmp_path):
    page = [
        Text(50, 200, "Pay one"),
        diamond(89, 191, 11),
        Text(103, 200, "to light a jetty, and take"),
        diamond(211, 191, 11),
        Text(223, 200, "."),
    ]
    page += [
        Text(50, 230, "A storm costs"),
        diamond(114, 218.5, 16, "1 1 0"),
        Text(119, 230, "3"),
        Text(133, 230, "at once."),
    ]
    draft = drawn(tmp_path, [*ABOVE, *page])
    assert texts(draft)[1:] == ["Pay one \u25a3 to light a jetty, and take \u25a3.", "A storm costs [3] at once."]
    first, second = (span.icon for span in draft.passages[1].spans)
    assert first is second
    assert is_red(pixels(first).getpixel((28, 28)))
    assert not draft.figures


def test_backgrounds_panels_highlights_and_ornaments_are_no_pictures(tmp_path):
    paper = image(0, 0, WIDTH, HEIGHT, lambda x, y: 230 + x + y)
    ornaments = [diamond(500, 700, 40), diamond(520, 700, 40), box(50, 300, 400, 1)]
    pages = [
        [
            paper,
            box(45, 88, 400, 45, "0.8 0.8 1"),
            box(50, 91, 60, 12, "1 1 0"),
            *ornaments,
            *column(set_lines([WHOLE[at]], 80), 50),
        ]
        for at in (1, 4, 7)
    ]
    draft = drawn(tmp_path, *pages)
    assert (texts(draft), draft.pictures) == ([WHOLE[at] for at in (1, 4, 7)], [])


@pytest.mark.parametrize("has_picture", [True, False])
def test_a_picture_that_is_painted_into_the_background(tmp_path, has_picture):
    random = Random(0)

    def shade(x, y):
        return random.choice((0, 120, 255)) if has_picture and 60 < x < 120 and 40 < y < 80 else 235

    draft = drawn(tmp_path, [image(0, 0, WIDTH, HEIGHT, shade, 200), *ABOVE, *BELOW])
    assert following(draft) == [WHOLE[4]] * has_picture
    assert all(300 < pixels(each.picture).width < 400 for each in draft.figures)


def test_prose_that_reaches_into_a_figure_stays_text_and_is_not_drawn(tmp_path):
    prose = column(set_lines([WHOLE[7]], 44), 50, 200)
    draft = drawn(tmp_path, [diamond(200, 190, 200), diamond(300, 290, 100), *prose])
    assert texts(draft) == [WHOLE[7]]
    assert pixels(draft.figures[0].picture).crop((0, 0, 100, 90)).convert("L").getextrema()[0] > 240


def test_a_table_with_pictures_in_it_is_both_text_and_a_figure(tmp_path):
    cells = [Text(x, 170 + 30 * y, str(number)) for y in range(3) for x, number in ((60, y + 1), (250, 5 * y + 2))]
    draft = drawn(tmp_path, [*ABOVE, *(image(100, 155 + 30 * y, 100, 22) for y in range(3)), *cells])
    assert [each.cells for each in draft.passages[1:]] == [("1", "2"), ("2", "7"), ("3", "12")]
    assert len(draft.figures) == 1


def test_a_large_figure_is_small_enough_for_a_phone(tmp_path):
    draft = drawn(tmp_path, [*ABOVE, image(50, 150, 2900, 600)], width=3000)
    assert max(pixels(draft.figures[0].picture).size) == rendering.MOST_PIXELS


def test_lint_trace_and_diff_draw_nothing(tmp_path, run, monkeypatch):
    (tmp_path / "a.pdf").write_bytes(pdf([*ABOVE, image(50, 140, 150, 90), *BELOW]))
    run("import", "a.pdf", "-o", "game")
    draws = []
    monkeypatch.setattr(rendering.raw, "FPDF_RenderPageBitmap", lambda *given: draws.append(given))
    for command in (("lint", "a.pdf"), ("trace", "game", "--source", "a.pdf"), ("diff", "a.pdf", "game")):
        assert run(*command).status < 2
    assert not draws
    run("import", "a.pdf", "-o", "again")
    assert draws


def test_each_picture_of_a_key_stands_before_its_own_paragraph(tmp_path):
    meanings = ["This sign means that the jetty is lit.", "This one means a storm.", "This one means fog."]
    key = [
        each
        for at, words in enumerate(meanings)
        for each in (image(50, 160 + 46 * at, 40, 40), Text(100, 172 + 46 * at, words))
    ]
    assert following(drawn(tmp_path, [*ABOVE, *key, *BELOW])) == meanings


def test_an_icon_alone_in_a_cell_stays_in_its_row(tmp_path):
    rules = [box(50, 150 + 24 * y, 200, 0.5) for y in range(4)] + [box(x, 150, 0.5, 72) for x in (50, 120, 250)]
    cells = [Text(55, 166, "Sign"), Text(125, 166, "Meaning"), Text(125, 190, "A lantern"), Text(125, 214, "A storm")]
    draft = drawn(tmp_path, [*ABOVE, *rules, *cells, diamond(56, 180, 12), diamond(56, 204, 12, "0 0 1")])
    assert [each.cells for each in draft.passages[2:]] == [("\u25a3", "A lantern"), ("\u25a3", "A storm")]
    assert [is_red(pixels(each.spans[0].icon).getpixel((30, 30))) for each in draft.passages[2:]] == [True, False]
    assert not draft.figures


def test_a_line_of_emphasis_within_a_figures_box_stays_in_its_sentence(tmp_path):
    page = [Text(50, 200, "When the storm card is drawn, each ferry drifts back to"), Text(250, 212, "its")]
    page += [Text(263, 212, "nearest jetty", "note", 8.6), Text(250, 224, "and waits there for a turn.")]
    draft = drawn(tmp_path, [diamond(240, 190, 300), diamond(400, 390, 100), *page])
    assert texts(draft) == [" ".join(each.words for each in page)]
