import json

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from sample_books import WHOLE, Text, column, pdf, set_lines

from rulewright.generators.lint_reports.pdf_comments import _get, _set

FIRST = column(set_lines([WHOLE[1], WHOLE[2]]), 50)
# A sentence runs from one page to the next, and the word that is wanted comes twice.
BOOK = pdf(
    [
        *FIRST,
        Text(50, 300, "The harbour master gives every player a"),
        Text(50, 312, "lantern, and then moves each of the"),
    ],
    [Text(50, 100, "ferries one space before the first turn."), *column(set_lines([WHOLE[7]]), 300, 400)],
)


def comments(path):
    """Each as its page, the words that it covers and its text."""
    found = []
    with pdfium.PdfDocument(path) as document:
        for number, page in enumerate(document, 1):
            for at in range(raw.FPDFPage_GetAnnotCount(page)):
                note, quad, words = raw.FPDFPage_GetAnnot(page, at), raw.FS_QUADPOINTSF(), []
                for index in range(raw.FPDFAnnot_CountAttachmentPoints(note)):
                    raw.FPDFAnnot_GetAttachmentPoints(note, index, quad)
                    words.append(
                        page.get_textpage().get_text_bounded(quad.x1 + 1, quad.y3 + 3, quad.x2 - 1, quad.y1 - 3)
                    )
                found.append((number, " ".join(" ".join(words).split()), _get(note, b"Contents")))
                raw.FPDFPage_CloseAnnot(note)
    return found


@pytest.fixture
def lint(run, tmp_path):
    (tmp_path / "a.pdf").write_bytes(BOOK)

    def lint(source, output, *quoted):
        findings = [
            {"kind": "ambiguity", "level": "problem", "quote": each, "question": f"Why “{each}”?", "fix": "Say (why)."}
            for each in quoted
        ]
        (tmp_path / "reply.txt").write_text(json.dumps({"findings": findings}))
        return run("lint", source, "-o", output, "--reply", "reply.txt")

    return lint


def asked(path):
    return [(page, words) for page, words, text in comments(path) if "Why “" in text]


def test_each_finding_is_on_its_words_and_the_rest_are_on_the_first_page(lint, tmp_path):
    wrapped, later = "deal three of them to each player", "one space before the first turn"
    lint("a.pdf", "out.pdf", wrapped, later, "")
    assert sorted(asked(tmp_path / "out.pdf")) == [(1, ""), (1, wrapped), (2, later)]
    assert any(f"Why “{wrapped}”?\nFix: Say (why)." in text for _, _, text in comments(tmp_path / "out.pdf"))
    assert (tmp_path / "a.pdf").read_bytes() == BOOK


def test_a_quotation_that_crosses_pages_is_marked_where_most_of_it_is(lint, tmp_path):
    lint("a.pdf", "out.pdf", "lantern, and then moves each of the ferries one space")
    assert asked(tmp_path / "out.pdf") == [(1, "lantern, and then moves each of the")]


def test_linting_our_own_copy_replaces_its_comments_but_keeps_an_edited_one(lint, tmp_path):
    lint("a.pdf", "once.pdf", "face down", "drifts two spaces back")
    lint("once.pdf", "twice.pdf", "face down", "drifts two spaces back")
    assert comments(tmp_path / "twice.pdf") == comments(tmp_path / "once.pdf")
    with pdfium.PdfDocument((tmp_path / "once.pdf").read_bytes()) as document:
        page = document[1]
        note = raw.FPDFPage_GetAnnot(page, 0)
        _set(note, b"Contents", _get(note, b"Contents") + "\nI agree.")
        raw.FPDFPage_CloseAnnot(note)
        document.save(tmp_path / "edited.pdf")
    lint("edited.pdf", "again.pdf", "drifts two spaces back")
    assert asked(tmp_path / "again.pdf") == [(2, "drifts two spaces back")]
    assert any(text.endswith("I agree.") for _, _, text in comments(tmp_path / "again.pdf"))


def test_our_report_is_replaced_unless_somebody_has_saved_it_since(lint, tmp_path):
    assert [lint("a.pdf", "out.pdf").status < 2 for _ in range(2)] == [True, True]
    edited = (tmp_path / "out.pdf").read_bytes() + b"% a viewer adds its changes at the end\n"
    (tmp_path / "out.pdf").write_bytes(edited)
    assert lint("a.pdf", "out.pdf").status == 2
    assert (tmp_path / "out.pdf").read_bytes() == edited


def test_another_kind_of_rulebook_is_refused(run, tmp_path):
    (tmp_path / "a.md").write_text("\n\n".join(WHOLE))
    ran = run("lint", "a.md", "-o", "out.pdf")
    assert (ran.status, "this rulebook is not a PDF" in ran.err, (tmp_path / "out.pdf").exists()) == (2, True, False)
