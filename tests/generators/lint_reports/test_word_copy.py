"""Comments in a copy of the author's own Word file."""

import zipfile

import docx
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from sample_books import paragraph

UNFINISHED = "A frog may leap TODO spaces."
TYPES = "application/vnd.openxmlformats-officedocument.wordprocessingml"


def add_part(document, name, xml):
    part = Part(PackURI(f"/word/{name}.xml"), f"{TYPES}.{name}+xml", xml.encode(), document.part.package)
    document.part.relate_to(part, f"http://schemas.openxmlformats.org/officeDocument/2006/relationships/{name}")


def pond():
    document = docx.Document()
    document.add_heading("Pond")
    run = document.add_paragraph().add_run("The game ends when a frog reaches the log.")
    run._r.append(parse_xml(f'<w:footnoteReference {nsdecls("w")} w:id="2"/>'))
    note = f'<w:footnote w:id="2">{paragraph(UNFINISHED)}</w:footnote>'
    add_part(document, "footnotes", f"<w:footnotes {nsdecls('w')}>{note}</w:footnotes>")
    document.add_comment(run, "Which log?", author="An editor")
    document.save("pond.docx")


def comments(name):
    return sorted(each.text for each in docx.Document(name).comments)


def marks(name, part):
    with zipfile.ZipFile(name) as archive:
        return parse_xml(archive.read(f"word/{part}.xml")).findall(".//{*}commentRangeStart")


def test_a_comment_on_a_footnote_is_in_the_footnote_and_linting_the_copy_doubles_nothing(run):
    pond()
    run("lint", "pond.docx", "-o", "once.docx")
    assert [each.getnext().text for each in marks("once.docx", "footnotes")] == [UNFINISHED]
    run("lint", "once.docx", "-o", "twice.docx")
    assert "Which log?" in comments("twice.docx")
    assert len(comments("twice.docx")) == len(comments("once.docx"))
    assert len(marks("twice.docx", "footnotes") + marks("twice.docx", "document")) == len(comments("twice.docx"))


def test_a_comment_that_somebody_answered_stays_and_is_not_made_again(run):
    pond()
    run("lint", "pond.docx", "-o", "once.docx")
    document = docx.Document("once.docx")
    [ours] = [each for each in document.comments if "TODO" in each.text]
    ours.paragraphs[-1]._p.set("{http://schemas.microsoft.com/office/word/2010/wordml}paraId", "0A")
    ours.initials = "kept"
    add_part(document, "commentsExtended", '<threads><commentEx paraId="0B" paraIdParent="0A"/></threads>')
    document.save("answered.docx")
    run("lint", "answered.docx", "-o", "twice.docx")
    assert [each.initials for each in docx.Document("twice.docx").comments if "TODO" in each.text] == ["kept"]
