"""What Word and LibreOffice save, beyond plain paragraphs."""

import io

import pytest
from PIL import Image
from sample_books import odt, outline, paragraph, picture, quotes, read, run, texts, word

from rulewright.common.errors import Mistake
from rulewright.rulebook.importing.saving import Import


def read_whole(folder, name, content):
    """A draft in which the check finds nothing missing."""
    draft = read(folder, name, content)
    assert Import(draft, folder / "out").unaccounted == []
    return draft


@pytest.mark.parametrize("change", ["del", "moveFrom"])
def test_a_paragraph_whose_end_is_deleted_runs_on(tmp_path, change):
    body = paragraph("Move to the ", form=f"<w:rPr><w:{change}/></w:rPr>") + paragraph("Far Bank.") + paragraph("Rest.")
    assert texts(read_whole(tmp_path, "a.docx", word(body))) == ["Move to the Far Bank.", "Rest."]


def test_symbols_are_read_as_they_are_drawn(tmp_path):
    def symbol(font, code):
        return f'<w:r><w:sym w:font="{font}" w:char="{code}"/></w:r>'

    star = run("\xab", '<w:rFonts w:ascii="Wingdings"/>')
    body = paragraph("Pay 2 ", symbol("Symbol", "F0A8"), " for 1 ", star, " or 3 ", symbol("Runes", "F041"), ".")
    draft = read_whole(tmp_path, "a.docx", word(body))
    assert (texts(draft), quotes(draft, "doubt")) == (["Pay 2 ♦ for 1 ★ or 3 \ufffd."], ["\ufffd"])


def test_struck_raised_and_stacked_digits_do_not_join_the_number_beside_them(tmp_path):
    half = f"<w:oMath><w:f><w:num>{run('1')}</w:num><w:den>{run('2')}</w:den></w:f></w:oMath>"
    body = [
        paragraph("Deal ", run("4", "<w:dstrike/>"), "5 cards."),
        paragraph("Score 2", run("3", '<w:vertAlign w:val="superscript"/>'), " points."),
        paragraph("Keep ", half, " of them."),
    ]
    draft = read_whole(tmp_path, "a.docx", word("".join(body)))
    assert texts(draft) == ["Deal 5 cards.", "Score 2³ points.", "Keep 1/2 of them."]


def test_items_have_the_numbers_that_word_prints(tmp_path):
    levels = "".join(
        f'<w:lvl w:ilvl="{at}"><w:numFmt w:val="{form}"/><w:lvlText w:val="{text}"/></w:lvl>'
        for at, (form, text) in enumerate([("upperRoman", "%1."), ("upperLetter", "%1.%2"), ("lowerRoman", "(%3)")])
    )
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="9"/></w:lvlOverride>'
    lists = (f'<w:num w:numId="{at}"><w:abstractNumId w:val="0"/>{restart * (at == 3)}</w:num>' for at in (1, 2, 3))
    body = "".join(
        paragraph("Roll.", form=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="{name}"/></w:numPr>')
        for name, depth in [(1, 0), (1, 1), (1, 2), (1, 2), (2, 0), (2, 1), (3, 0)]
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>{"".join(lists)}'
    labels = [each.label for each in read_whole(tmp_path, "a.docx", word(body, numbering=numbering)).passages]
    assert labels == ["I.", "I.A", "(i)", "(ii)", "II.", "II.A", "IX."]


def test_a_cell_keeps_the_dash_or_the_number_that_it_starts_with(tmp_path):
    rows = [("Place", "Points"), ("1. Jetty", "- 2")]
    table = "".join(f"<w:tr>{''.join(f'<w:tc>{paragraph(cell)}</w:tc>' for cell in row)}</w:tr>" for row in rows)
    assert outline(read_whole(tmp_path, "a.docx", word(f"<w:tbl>{table}</w:tbl>")))[1] == "| 1. Jetty | - 2"


def drawing(link, pixels, about="", crop="", place="inline"):
    fill = f'<w:blipFill><w:blip w:embed="{link}"/><w:srcRect {crop}/></w:blipFill>'
    inner = f'<w:extent cx="{pixels * 9525}"/><w:docPr descr="{about}"/>{fill}'
    return f"<w:r><w:drawing><w:{place}>{inner}</w:{place}></w:drawing></w:r>"


def test_word_pictures_come_as_word_shows_them(tmp_path):
    targets = {"coin": "media/a.png", "board": "media/b.png", "linked": "https://pictures.example/c.png"}
    links = "".join(f'<Relationship Id="{name}" Target="{target}"/>' for name, target in targets.items())
    files = {"word/media/a.png": picture(), "word/media/b.png": picture("blue")}
    body = [
        paragraph("Pay 2 ", drawing("coin", 16, "coins"), " to cross."),
        paragraph("Lay out the river.", drawing("board", 300, crop='r="75000"', place="anchor")),
        paragraph(drawing("linked", 300)),
    ]
    file = word("".join(body), files | {"word/_rels/document.xml.rels": f"<Relationships>{links}</Relationships>"})
    job = Import(read(tmp_path, "a.docx", file), tmp_path / "out")
    (coin, _), (board, cropped) = job.pictures.files.items()
    assert texts(job.draft) == ["Pay 2 [coins] to cross.", "Lay out the river."]
    assert f"Pay 2 ![coins]({coin}){{width=16}} to cross." in job.files["rules.md"]
    assert job.files["rules.md"].endswith(f"![]({board}){{width=300}}\n![c.png](https://pictures.example/c.png)\n")
    assert Image.open(io.BytesIO(cropped)).size == (10, 20)
    assert quotes(job.draft, "doubt") == ["c.png"]


STYLES = """
<style family="text" name="strong"><text-properties font-weight="bold"/></style>
<style family="text" name="out"><text-properties text-line-through-style="solid"/></style>
<style family="paragraph" name="P1" parent-style-name="Title"/>
<style family="paragraph" name="Figure" parent-style-name="Caption"/>
<list-style name="steps">
  <list-level-style-number level="1" num-format="1" num-suffix="."/>
  <list-level-style-number level="2" num-format="i" num-suffix=")"/>
</list-style>
"""
TEXT = """
<tracked-changes><changed-region><deletion><p>Deal 9 cards.</p></deletion></changed-region></tracked-changes>
<p style-name="P1">Lantern Ferry</p>
<table-of-content><index-body><p>Setup<tab/>2</p></index-body></table-of-content>
<h outline-level="1">Setup</h>
<list id="first" style-name="steps"><list-item>
  <p><span style-name="strong">Deal.</span><s/>Take <span style-name="out">4</span>3 cards.<note>
    <note-citation>1</note-citation><note-body><p>Or 2, if you are five.</p></note-body></note></p>
  <list><list-item><p>Hide them.</p></list-item><list-item><p>Look.</p></list-item></list>
</list-item></list>
<p>Wait.<annotation><p>Cut this in 2?</p></annotation></p><soft-page-break/>
<list continue-list="first" style-name="steps"><list-item>
  <p>Pay <frame anchor-type="as-char" width="0.2in"><image href="Pictures/a.png"/><title>coin</title></frame>.</p>
</list-item></list>
<table>
  <table-row><table-cell><p>Players</p></table-cell>
    <table-cell number-columns-repeated="2"><p>Cards</p></table-cell></table-row>
  <table-row><table-cell number-rows-spanned="2"><p>2</p></table-cell>
    <table-cell><p>5</p></table-cell><table-cell><p>6</p></table-cell></table-row>
  <table-row><covered-table-cell/><table-cell number-columns-spanned="2"><p>7</p></table-cell>
    <covered-table-cell/></table-row>
</table>
<p><frame anchor-type="paragraph"><text-box><p style-name="Figure"><frame anchor-type="paragraph" width="3in">
  <image href="Pictures/a.png"/></frame>The river</p></text-box></frame></p>
"""


def test_an_odt_file(tmp_path):
    draft = read_whole(tmp_path, "a.odt", odt(TEXT, STYLES, {"Pictures/a.png": picture()}))
    assert outline(draft) == [
        "# Lantern Ferry",
        "## Setup",
        "1. Deal. Take 3 cards.",
        "Or 2, if you are five.",
        "  i) Hide them.",
        "  ii) Look.",
        "Wait.",
        "2. Pay [coin].",
        "| Players | Cards | Cards",
        "| 2 | 5 | 6",
        "| 2 | 7 |",
        "The river",
    ]
    caption = draft.passages[-1]
    assert (draft.passages[2].lead, caption.caption, caption.page) == ("Deal.", True, 2)
    assert [(each.picture.width, each.position) for each in draft.figures] == [(288, caption.position - 1)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.odt", odt("", files={"META-INF/manifest.xml": "<m><f><encryption-data/></f></m>"}), "password"),
        ("a.odt", odt("<p>Roll.</p>")[:-30], "ODT file is cut off"),
        ("a.odt", odt("<p>Roll.</b>"), "cut off or damaged"),
        ("a.odt", b"Roll.", "named as an ODT file"),
        ("a.tex", "\\section{Setup}\nRoll.", "Give the PDF"),
        ("a.txt", "% Draft\n\\documentclass{article}\nRoll.", "Give the PDF"),
    ],
    ids=["locked", "cut off", "damaged", "misnamed", "a LaTeX chapter", "LaTeX by another name"],
)
def test_what_cannot_be_read_is_refused(tmp_path, name, content, cause):
    with pytest.raises(Mistake, match=cause):
        read(tmp_path, name, content)


@pytest.mark.parametrize(("pages", "behind", "shown"), [(2, 1, 0), (1, 1, 1), (2, 0, 2)])
def test_a_picture_behind_the_text_of_several_pages_is_their_background(tmp_path, pages, behind, shown):
    inner = '<extent cx="7000000" cy="10000000"/><wrapNone/><blipFill><blip embed="a"/></blipFill>'
    body = paragraph(f'<w:r><drawing><anchor behindDoc="{behind}">{inner}</anchor></drawing></w:r>', "Row home.")
    links = '<Relationships><Relationship Id="a" Target="paper.png"/></Relationships>'
    draft = read(tmp_path, "a.docx", word(body * pages, {"word/_rels/document.xml.rels": links}))
    dropped = [each.quote for each in draft.remarks if each.kind == "dropped"]
    assert (len(draft.figures), dropped) == (shown, ["paper.png"] * (pages - shown))
