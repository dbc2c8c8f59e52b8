"""HTML, Markdown and Word."""

import io

import docx
import pytest
from sample_books import WHOLE, outline, paragraph, picture, quotes, read, run, texts, word

BLOG = """\
<!DOCTYPE html><html><head><title>How to play Lantern Ferry | Table Talk</title>
<style>p { color: red }</style><script>document.write("<p>Never run.</p>")</script></head>
<body class="has-sidebar comments-open"><div class="site with-ads">
<header><a href="/">Table Talk</a><nav><ul><li><a href="/r">Reviews</a></ul></nav></header>
<div class="cookie-banner">Accept?</div>
<article class="post tag-social category-share">
<header><h1>How to play Lantern Ferry</h1><div class="entry-meta">By Ann, in May</div></header>
<p><strong>Setup</strong><br>Each player takes a ferry &amp; pays 2 <img src="c.png" alt="coins">
and then <a href="javascript:go()">rolls</a>.
<figure><img src="a.jpg" alt="The board"><figcaption>Two ferries at the start.</figcaption></figure>
<div class="adsbygoogle">Cheap dice!</div>
<h2 id="share">Sharing a space</h2>
<ol start="3"><li>Roll.<ul><li>On a six, roll again.</ul><li><p>Move <del>four</del> three.</ol>
<aside class="sidebar">A storm never sinks a ferry.</aside>
<table><tr><th colspan=2>Players<th>Cards<tr><td rowspan=2>Few<td>2<td>5<tr><td>3<td>4</table>
<p><a href="https://shop.example/x">Buy Lantern Ferry on Amazon</a></p>
<p style="display:none">Best cheap games.</p>
<div class="sharedaddy"><h3>Share this:</h3></div></article>
<aside><ul><li><a href="/1">Ten games for a rainy day</a><li><a href="/2">Our year in dice</a></ul></aside>
<div id="comments"><p>We always deal five cards.</p></div>
<footer>Made with care.</footer></div></body></html>
"""


def test_a_blog_keeps_its_rules_and_its_sidebar_and_loses_the_site(tmp_path):
    draft = read(tmp_path, "a.html", BLOG)
    assert outline(draft) == [
        "# How to play Lantern Ferry",
        "## Setup",
        "Each player takes a ferry & pays 2 [coins] and then rolls.",
        "Two ferries at the start.",
        "## Sharing a space",
        "3. Roll.",
        "  - On a six, roll again.",
        "4. Move three.",
        "A storm never sinks a ferry.",
        "| Players |  | Cards",
        "| Few | 2 | 5",
        "| Few | 3 | 4",
    ]
    setup, caption = draft.passages[2:4]
    assert (setup.line_at(), setup.line_at(setup.text.index("rolls")), [each.link for each in setup.spans]) == (
        8,
        9,
        [""],
    )
    assert caption.caption
    assert {"We always deal five cards.", "Buy Lantern Ferry on Amazon", "four"} <= set(quotes(draft, "dropped"))


def test_an_old_page_that_is_laid_out_with_a_table(tmp_path):
    cell = "<b>SETUP</b><br>" + "<font size=2>Deal the cards.<br>" * 150
    page = f"<html><meta charset=iso-8859-2><body><table><tr><td>&nbsp;<td>{cell}Łódź wins.</table></body></html>"
    draft = read(tmp_path, "a.htm", page.encode("iso-8859-2"))
    assert outline(draft) == ["## SETUP", *["Deal the cards."] * 150, "Łódź wins."]


@pytest.mark.parametrize(
    ("page", "expected"),
    [
        ("<ol><li><font>Roll.<li><span>Move.<li>Pass.</ol>", ["1. Roll.", "2. Move.", "3. Pass."]),
        ("<table><tr><th>Players<th><span>Cards<tr><td>2<td>5</table>", ["| Players | Cards", "| 2 | 5"]),
        ("<title>Ferry</title><main>Roll.</main>", ["Roll."]),
        ("<html><body><p>Roll.</p></body></html><p>Move.</p>", ["Roll.", "Move."]),
        ("<p>Roll.</p>Win if a <b holds.", ["Roll.", "Win if a <b holds."]),
        ("<font>Roll.<br>" * 400, ["Roll."] * 400),
    ],
    ids=["list", "table", "no body", "after the end", "open bracket", "fonts"],
)
def test_a_page_with_tags_left_open_loses_nothing(tmp_path, page, expected):
    assert outline(read(tmp_path, "a.html", page))[-len(expected) :] == expected


@pytest.mark.parametrize("blank_lines", [0, 70_000])
def test_text_in_a_page_keeps_its_line(tmp_path, blank_lines):
    page = "<body>" + "\n" * blank_lines + "<p>Roll<!--\n--> the <b>red\ndie</b>\nnow.</p>\n<p>Move.</p></body>"
    lines = [line - blank_lines for each in read(tmp_path, "a.html", page).passages for _, line in each.lines]
    assert lines == [1, 2, 3, 4, 5]


def test_an_entity_that_a_page_declares_is_not_expanded(tmp_path):
    (tmp_path / "other.txt").write_text("Peek.")
    entities = f'<!ENTITY a "Cheat."><!ENTITY b SYSTEM "{(tmp_path / "other.txt").as_uri()}">'
    page = f"<!DOCTYPE html [{entities}]><p>Roll &a; &b; &amp; move.</p>"
    assert texts(read(tmp_path, "a.html", page))[-1] == "Roll &a; &b; & move."


def test_markdown_with_front_matter_html_and_the_authors_own_brackets(tmp_path):
    text = """\
---
title: "Lantern Ferry"
---
### **Setup**
<!-- a note -->
Deal <span style="color: red">three</span> cards to <the dealer>,
then ~~two~~ one <script> more.

**Pieces:**
4 ferries
1 die

<table>
<tr><th>Players</th><th>Cards</th></tr>
</table>

###Winning

    The first player home
    wins the game.
"""
    draft = read(tmp_path, "a.md", text)
    assert draft.title == "Lantern Ferry"
    assert list(zip(outline(draft), [each.line_at() for each in draft.passages], strict=True)) == [
        ("## Setup", 4),
        ("Deal three cards to <the dealer>, then one <script> more.", 6),
        ("### Pieces", 9),
        ("- 4 ferries", 10),
        ("- 1 die", 11),
        ("| Players | Cards", 14),
        ("## Winning", 17),
        ("The first player home wins the game.", 19),
    ]


def test_a_stray_nul_leaves_no_mark(tmp_path):
    assert texts(read(tmp_path, "a.md", f"# Ferry\n\n{WHOLE[1]}\0\n")) == ["Ferry", WHOLE[1]]


def test_a_games_rules_keep_their_ids_and_are_not_mended(tmp_path):
    text = "# Ferry\n\n- **Go on.** Roll\n  again. {#go-on .advice}\n\n**Never stop** {#stop}\n\nand so on.\n"
    draft = read(tmp_path, "rules.md", text)
    assert [(each.text, each.id, each.mark, each.lead) for each in draft.passages[1:]] == [
        ("Go on. Roll again.", "go-on", "advice", "Go on."),
        ("Never stop", "stop", "", "Never stop"),
        ("and so on.", "", "", ""),
    ]


def test_a_word_file_with_styles(tmp_path):
    document, file = docx.Document(), io.BytesIO()
    document.add_heading("Lantern Ferry", 0)
    document.add_heading("Setup", 1)
    for style, text in (("List Number", "Deal."), ("List Number", "Roll."), ("List Bullet", "Or wait.")):
        document.add_paragraph(text, style)
    document.add_page_break()
    document.add_heading("Hands", 2)
    for cell, text in zip(document.add_table(2, 2)._cells, ("Players", "Cards", "2", "5"), strict=True):
        cell.text = text
    document.add_paragraph("The river", "Caption")
    document.sections[0].header.paragraphs[0].text = "Draft 3"
    document.save(file)
    draft = read(tmp_path, "a.docx", file.getvalue())
    lists, table = ["1. Deal.", "2. Roll.", "- Or wait."], ["| Players | Cards", "| 2 | 5"]
    assert outline(draft) == ["# Lantern Ferry", "## Setup", *lists, "### Hands", *table, "The river"]
    assert [each.page for each in draft.passages] == [1] * 5 + [2] * 4
    assert draft.passages[-1].caption


def test_a_word_file_with_no_styles_but_tracked_changes_boxes_and_notes(tmp_path):
    box = f"<w:txbxContent>{paragraph('A storm never sinks a ferry.')}</w:txbxContent>"
    body = [
        paragraph(run("Lantern Ferry", '<w:sz w:val="48"/>')),
        paragraph(run("Setting ", "<w:b/>"), run("off", "<w:b/>")),
        paragraph(
            "Deal ", f"<w:del>{run('two')}</w:del><w:ins>{run('three')}</w:ins>", run(" odd", "<w:vanish/>"), "."
        ),
        paragraph(run("Never peek.", "<w:b/>"), '<w:r><w:footnoteReference w:id="2"/></w:r>'),
        paragraph(f"<w:r><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></w:r>"),
        f"<w:sdt>{paragraph('<w:r><w:lastRenderedPageBreak/></w:r>', '• Roll.')}</w:sdt>",
    ]
    notes = f'<w:footnote w:id="2">{paragraph("Not even once.")}</w:footnote>'
    draft = read(tmp_path, "a.docx", word("".join(body), footnotes=notes))
    assert texts(draft, "heading") == ["Lantern Ferry", "Setting off"]
    assert outline(draft)[2:] == [
        "Deal three.",
        "Never peek.",
        "Not even once.",
        "A storm never sinks a ferry.",
        "- Roll.",
    ]
    assert draft.passages[-1].page == 2


def test_kramdowns_styling_is_no_text(run, tmp_path):
    (tmp_path / "map.png").write_bytes(picture())
    text = "# Ferry\n\n* Contents go here\n{:toc}\n\n![map](map.png)\n{:.wide .x2}\n\nPay 2{: .coin} {:3}.\n"
    draft = read(tmp_path, "a.md", text)
    assert ([(each.text, each.line_at()) for each in draft.passages[1:]], len(draft.figures)) == (
        [("Pay 2 {:3}.", 9)],
        1,
    )
    assert "Every number and word" in run("import", "a.md", "-o", "game").out


def test_a_bold_line_that_names_a_part_heads_it(tmp_path):
    text = "# Ferry\n\n## Setup\n\n**Be kind.**\n\nDeal.\n\n"
    text += "**The game ends when one of these is true:**\n\n- All sink.\n\n**Turns.**\n\nRow.\n"
    headings = [each.text for each in read(tmp_path, "a.md", text).passages if each.kind == "heading"]
    assert headings == ["Ferry", "Setup", "The game ends when one of these is true", "Turns"]
