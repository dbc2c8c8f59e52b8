"""Pictures on their way from a rulebook to rules.md."""

import base64
import io
import json
import os
import struct
import zlib

import pytest
from PIL import Image
from sample_books import odt, outline, picture, read, texts

from rulewright.common.errors import Mistake
from rulewright.rulebook.pictures import raster, sources
from rulewright.rulebook.pictures.store import PictureStore

DATA = "data:image/png;base64," + base64.b64encode(picture("green", (90, 90))).decode()
BOOK = f"""\
# Ferry

Pay 2 ![coins](art/coin%201.png) to cross, or 1 <img src="art/coin 1.png" height="20">.

<figure><img src="{DATA}" width="50%"><figcaption>The river.</figcaption></figure>

| Card | Cost |
|---|---|
| ![](art/coin%201.png) | 3 |
"""


@pytest.fixture
def book(tmp_path):
    (tmp_path / "book/art").mkdir(parents=True)
    (tmp_path / "book/art/coin 1.png").write_bytes(picture())
    (tmp_path / "book/a.md").write_text(BOOK)
    return tmp_path / "book/a.md"


def imported(run, book):
    return json.loads(run("import", book, "-o", "game", "--format", "json").out)


def stored(raw):
    store = PictureStore()
    return store.files[store.add(raw)]


def test_icons_figures_and_captions_reach_the_rules(run, book, tmp_path):
    coin, _, river, _ = (each["file"] for each in imported(run, book)["pictures"])
    assert (tmp_path / "game/rules.md").read_text(encoding="utf-8").split("\n\n")[1:] == [
        f"Pay 2 ![coins]({coin}) to cross, or 1 ![]({coin}){{height=20}}. {{#pay-2-coins-cross}}",
        f"![]({river}){{width=350}}",
        "*The river.*",
        f"| Card | Cost |\n|---|---|\n| ![]({coin}) | 3 |\n",
    ]
    assert (tmp_path / "game" / coin).read_bytes() == picture()
    assert run("trace", "game", "--source", book).status == 0
    assert json.loads(run("diff", book, "game", "--format", "json").out)["reworded"] == []


def test_reading_a_draft_loads_no_picture_and_shows_no_markup(book, monkeypatch):
    monkeypatch.delattr(sources, "load")
    assert texts(read(book.parent, "a.md", BOOK))[1:3] == ["Pay 2 [coins] to cross, or 1 \u25a3.", "The river."]


def test_importing_again_keeps_a_changed_picture_and_clears_away_only_its_own(run, book, tmp_path):
    coin, _, river, _ = (tmp_path / "game" / each["file"] for each in imported(run, book)["pictures"])
    coin.write_bytes(mine := picture("gold"))
    for _ in range(2):
        assert "left as it is" in imported(run, book)["remarks"][0]["why"]
    book.write_text("# Ferry\n\nRoll.\n")
    imported(run, book)
    assert (coin.read_bytes(), river.exists()) == (mine, False)


@pytest.mark.parametrize(
    ("address", "why"),
    [
        ("../private.png", "outside"),
        ("%2e%2e/private.png", "outside"),
        ("..\\private.png", "outside"),
        ("{here}/private.png", "outside"),
        ("file://{here}/private.png", "outside"),
        ("link.png", "outside"),
        ("linked/private.png", "outside"),
        ("https://pictures.example/a.png", "never fetched"),
        ("gone.png", "no such file"),
        ("pipe.png", "no such file"),
        ("a.html", "is no picture"),
    ],
)
def test_a_picture_that_cannot_be_brought_leaves_a_marker_and_a_remark(run, book, tmp_path, address, why):
    (tmp_path / "private.png").write_bytes(picture())
    (book.parent / "link.png").symlink_to(tmp_path / "private.png")
    (book.parent / "linked").symlink_to(tmp_path)
    os.mkfifo(book.parent / "pipe.png")
    book.with_suffix(".html").write_text(f'<p>Roll.</p>\n<img alt="Map" src="{address.format(here=tmp_path)}">')
    [remark] = imported(run, book.with_suffix(".html"))["remarks"]
    assert (remark["kind"], remark["line"], why in remark["why"]) == ("doubt", 2, True)
    assert "\n![Map](" in (tmp_path / "game/rules.md").read_text()
    assert not (tmp_path / "game/pictures").exists()


def test_an_svg_keeps_only_its_drawing():
    drawing = stored(b"""<?xml-stylesheet href="https://a.example/a.css"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 9 9" onload="go()">
<script>go()</script><style>@import "https://a.example/b.css"; a { fill: red; mask: u\\72l(//a.example) }</style>
<foreignObject><iframe xmlns="http://www.w3.org/1999/xhtml" src="https://a.example"/></foreignObject>
<a x:href="javascript:go()"><circle id="c" r="4" fill="url(#g)" filter="url( 'https://a.example#f')"/></a>
<set attributeName="onclick" to="go()"/><image href="https://a.example/c.png"/><use x:href="#c"/></svg>""")
    text = drawing.content.decode()
    assert ("go()" in text, "a.example" in text) == (False, False)
    assert all(each in text for each in ('viewBox="0 0 9 9"', 'fill="url(#g)"', "fill: red", '<use href="#c"/>'))


def test_a_drawing_in_a_page_is_a_picture(tmp_path):
    page = '<p>Pay <svg viewBox="0 0 9 9"><title>gold</title>\n<circle r="4"/></svg>.</p>\n<p>Rest.</p>'
    draft = read(tmp_path, "a.html", page)
    assert [(each.text, each.line_at()) for each in draft.passages] == [("Pay [gold].", 1), ("Rest.", 3)]
    assert b"viewBox" in stored(draft.pictures[0].picture.load()).content


def claiming(width, height):
    head = b"IHDR" + struct.pack(">II", width, height) + picture()[24:29]
    return picture()[:12] + head + struct.pack(">I", zlib.crc32(head)) + picture()[33:]


COPIES = "".join(f'<g id="g{at + 1}">' + f'<use href="#g{at}"/>' * 10 + "</g>" for at in range(8))
ENTITIES = "".join(f'<!ENTITY e{at + 1} "{f"&e{at};" * 10}">' for at in range(9))


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (claiming(9_000, 9_000), "million pixels"),
        (claiming(90_000, 90_000), "million pixels"),
        (picture(size=(400, 400))[:-300], "cut off"),
        (f'<svg><g id="g0"/>{COPIES}</svg>'.encode(), "shapes"),
        (f'<!DOCTYPE svg [<!ENTITY e0 "ha">{ENTITIES}]><svg><text>&e9;</text></svg>'.encode(), "damaged"),
        (f'<!DOCTYPE svg [<!ENTITY e SYSTEM "file://{__file__}">]><svg><text>&e;</text></svg>'.encode(), "damaged"),
    ],
    ids=["large", "huge", "cut off", "copies of copies", "entities", "a file as an entity"],
)
def test_a_bomb_or_a_broken_file_is_refused(raw, cause):
    with pytest.raises(Mistake, match=cause):
        stored(raw)


def test_a_picture_is_not_unpacked_past_the_limit(tmp_path, monkeypatch):
    monkeypatch.setattr(sources, "MOST_BYTES", 1000)
    draft = read(tmp_path, "a.odt", odt('<p>Go.</p><frame><image href="a"/></frame>', files={"a": bytes(2000)}))
    with pytest.raises(Mistake, match="over the limit"):
        draft.figures[0].picture.load()


def test_a_photograph_is_turned_made_small_and_stripped():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "My address"})
    file = stored(picture(size=(100, 2 * raster.WIDEST), kind="JPEG", exif=exif))
    assert (file.width, file.height, b"My address" in file.content) == (raster.WIDEST, 50, False)
    assert stored(file.content).content == file.content
    assert b"<script" not in stored(picture() + b"<script>go()</script>").content
    assert Image.open(io.BytesIO(stored(picture(kind="BMP")).content)).format == "PNG"


def test_pandocs_lists_and_tables(tmp_path):
    text = """\
% Ferry

A.  Take these:

    #.  ![Fig. 1 The river](a.png)

    Players   Cards
    -------   -----
    2         5

------ ------------
Storm  Drift back
       2 spaces.

Calm   Stay.
-------------------
"""
    draft = read(tmp_path, "a.md", text)
    rows = ["| Players | Cards", "| 2 | 5", "| Storm | Drift back 2 spaces.", "| Calm | Stay."]
    assert outline(draft) == ["# Ferry", "- A. Take these:", "Fig. 1 The river", *rows]
