"""Files that cannot be read are refused with their cause, and no file at all gives a traceback."""

import contextlib
import io
import zipfile

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from sample_books import SCAN, WHOLE, Text, column, paragraph, pdf, read, set_lines, word

from rulewright.common.errors import Mistake
from rulewright.rulebook.changes.trace import as_imported
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.importing.readers import detect_format
from rulewright.rulebook.importing.to_markdown import as_markdown, as_rulebook, named

PDF = pdf(column(set_lines(WHOLE), 50))
WORD = word("".join(map(paragraph, WHOLE)))
HTML = ("<html><body><div>" + "".join(f"<p>{each}</p>" for each in WHOLE) + "</div></body></html>").encode()
LOCK = f"/Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <{'ab' * 32}> /U <{'cd' * 32}> >> /ID [<00> <00>]"


def zipped(name, text):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, text)
    return file.getvalue()


BAD = {
    "scan.pdf": (pdf(SCAN, SCAN), "no text layer"),
    "numbered-scan.pdf": (pdf(SCAN + " BT /plain 9 Tf 50 400 Td (Scanned by ScanCo) Tj ET"), "no text layer"),
    "blank.pdf": (pdf(""), "no text layer"),
    "garbled.pdf": (pdf("BT /plain 9 Tf 50 400 Td <" + "0304050620" * 30 + "> Tj ET"), "garbled"),
    "locked.pdf": (pdf([Text(50, 50, "Roll.")], trailer=LOCK), "locked with a password"),
    "cut.pdf": (PDF[:-40], "cut off"),
    "broken.pdf": (b"%PDF-1.4\nnothing\n%%EOF", "damaged"),
    "long.pdf": (pdf(*[""] * 1001), "limit of 1,000 pages"),
    "error-page.pdf": (HTML, "named as a PDF"),
    "picture.pdf": (b"\x89PNG\r\n\x1a\n" + bytes(40), "a picture"),
    "picture.md": (b"\xff\xd8\xff\xe0" + bytes(40), "a picture"),
    "picture.txt": (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "a picture"),
    "empty.docx": (b"", "empty"),
    "empty.txt": (b"\xef\xbb\xbf \r\n", "empty"),
    "scripted.html": (b"<html><body><script>show()</script></body></html>", "no words"),
    "cut.html": (HTML[:300], "cut off"),
    "cut-early.html": (HTML[:9], "cut off"),
    "cut.txt": ("Le café de la fée".encode()[:-2], "cut off"),
    "deep.html": (b"<div>" * 101 + b"Roll.", "nested more than 100"),
    "fonts.html": (b"<font>Roll." * 3000, "nested more than 100"),
    "deep.md": (b">" * 120 + b" Roll.", "nested more than 100"),
    "deep.docx": (word("<w:sdt>" * 101 + "</w:sdt>" * 101), "nested more than 100"),
    "cut.docx": (WORD[:-30], "cut off"),
    "locked.docx": (b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "locked with a password"),
    "pictures.docx": (word(paragraph("<w:r><w:drawing><w:blipFill/></w:drawing></w:r>")), "pictures, and no text"),
    "entities.docx": (zipped("word/document.xml", '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'), "damaged"),
    "sheet.docx": (zipped("xl/workbook.xml", "<a/>"), "not a Word file"),
    "old.doc": (b"\xd0\xcf\x11\xe0" + bytes(40), "old format"),
    "rich.doc": (b"{\\rtf1 Roll.}", "RTF"),
    "program.txt": (bytes(range(256)), "not a text file"),
}


@pytest.mark.parametrize("name", BAD)
def test_it_is_refused_with_the_cause_and_nothing_is_written(run, tmp_path, name):
    content, cause = BAD[name]
    (tmp_path / name).write_bytes(content)
    ran = run("import", name, "-o", "out")
    assert (ran.status, ran.out) == (2, "")
    assert ran.err.startswith(f"error: {name}: ")
    assert cause in ran.err
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "command", [("build",), ("diff", "beanstalk"), ("trace", "beanstalk", "--source")], ids=lambda each: each[0]
)
def test_every_command_refuses_it(run, tmp_path, command):
    (tmp_path / "scan.pdf").write_bytes(pdf(SCAN))
    ran = run(*command, "scan.pdf")
    assert ran.status == 2
    assert "no text layer" in ran.err


def test_sizes_beyond_the_limits(tmp_path):
    with (tmp_path / "big.pdf").open("wb") as file:
        file.truncate(detect_format.MOST_BYTES + 1)
    with pytest.raises(Mistake, match="limit of 100 MB"):
        read_draft(tmp_path / "big.pdf")
    with pytest.raises(Mistake, match="limit of 5,000,000 characters"):
        read(tmp_path, "big.txt", "Roll. " * 900_000)
    with pytest.raises(Mistake, match="limit of 50 MB of unpacked text"):
        read(tmp_path, "big.docx", zipped("word/document.xml", b" " * (detect_format.MOST_MARKUP + 1)))


PIECES = [
    *'\n\n\n \t|*_#`~<>[](){}\\&!-=+.:,"\u200b\xad\ufffe\f\u2028\u0301•。語é0',
    *("\n\n", "\n- ", "\n1. ", "\n  - ", "\n# ", "\n> ", "\n---\n", "```", "**", "-\n", "{#a}", "{#", "](#a)", "&amp;"),
    *(
        "the ",
        "Roll the die",
        "Each player takes the",
        "may go.",
        "Components",
        "Glossary",
        "Contents",
        "A B",
        "4 dice",
    ),
    *(
        "Fig 1",
        "<pre>",
        "</pre>",
        "<p>",
        "<b>",
        "</b>",
        "<i>",
        "<li>",
        "<ol>",
        "<br>",
        "<h2>",
        "<table><tr><td>",
        "<td>",
    ),
    *("<tr>", "<dl><dt>", "<dd>", "<img alt=x>", "<a href='http://a b'>", "<![", "<!--", "<script>"),
]
TEXTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=4), max_size=40).map("".join)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("name", ["a.txt", "a.md", "a.html"])
@given(text=TEXTS)
@example(text="<pre></pre><pre>\n1. A B")
@example(text="<dl><dt><dd><!--<dl><dt>Contents<li>.")
def test_any_text_is_refused_or_gives_rules_that_read_back_word_for_word(tmp_path_factory, name, text):
    folder = tmp_path_factory.getbasetemp()
    try:
        draft = read(folder, name, text)
    except Mistake:
        return
    passages = named(draft, [])
    assert all(1 <= each.line_at(at) <= text.count("\n") + text.count("\r") + 1 for each in passages for at in (0, 99))
    assert all(row.rules or row.excluded for row in as_imported(draft, passages))
    if not draft.has_ids:
        assert list(as_rulebook(draft).rules) == [each.id for each in passages if each.id]
    if any(each.id for each in passages) and not draft.has_ids and "{#" not in text:
        again = read(folder, "rules.md", as_markdown(draft, passages, {}))
        assert all(
            back.text.endswith(each.text)
            for each, back in zip(*([p for p in side if p.id] for side in (passages, again.passages)), strict=True)
        )


@pytest.mark.parametrize(
    ("name", "whole"), [("a.pdf", PDF), ("a.docx", WORD), ("a.html", HTML)], ids=["pdf", "word", "html"]
)
@given(data=st.data())
def test_a_truncated_file_is_always_refused(tmp_path_factory, name, whole, data):
    with pytest.raises(Mistake):
        read(tmp_path_factory.getbasetemp(), name, whole[: data.draw(st.integers(0, len(whole) - 16))])


@pytest.mark.parametrize(
    ("name", "whole"), [("a.pdf", PDF), ("a.docx", WORD), ("a.txt", HTML)], ids=["pdf", "word", "text"]
)
@given(data=st.data())
def test_a_file_with_bytes_changed_gives_no_traceback(tmp_path_factory, name, whole, data):
    at = data.draw(st.integers(0, len(whole)))
    noise = data.draw(st.binary(min_size=1, max_size=8))
    with contextlib.suppress(Mistake):
        assert read(tmp_path_factory.getbasetemp(), name, whole[:at] + noise + whole[at + len(noise) :]).passages
