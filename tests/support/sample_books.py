"""Rulebooks for the tests and the benchmark to read, made on the spot."""

import io
import textwrap
import zipfile
from random import Random
from typing import NamedTuple

from PIL import Image

from rulewright.rulebook.importing import read_draft

WIDTH, HEIGHT = 595, 842
FONTS = {"plain": "Helvetica", "bold": "Helvetica-Bold", "note": "Times-Italic", "fixed": "Courier"}

SECTIONS = {
    "Setup": [
        "Each player takes a ferry and puts it on the near bank of the river. Shuffle the lantern cards and deal three "
        "of them to each player, face down.",
        "The player who last crossed a river goes first, and play then passes to the left around the table.",
    ],
    "Crossing": [
        "On your turn, roll the die and move your ferry that many spaces towards the far bank. A ferry may pass "
        "another, but it may never stop on a space that is taken.",
        "If you stop beside a jetty, you may play one lantern card from your hand and light the jetty with it.",
    ],
    "Storms": [
        "When somebody draws the storm card, every ferry that is not beside a lit jetty drifts two spaces back towards "
        "the near bank. Then shuffle the storm card into the pile again.",
        "A ferry that would drift past the near bank stops there, and its owner draws one card in consolation.",
    ],
    "Winning": ["The first player to reach the far bank with no lantern cards left in hand wins the game at once."],
}
WHOLE = [each for heading, paragraphs in SECTIONS.items() for each in (heading, *paragraphs)]


def read(folder, name, content):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return read_draft(folder / name)


def texts(draft, kind=None):
    return [each.text for each in draft.passages if kind in (None, each.kind)]


def outline(draft):
    """Each passage on a line, much as Markdown would have it."""
    signs = {"heading": "{hashes} ", "item": "{indent}{label} ", "row": "| ", "paragraph": ""}
    return [
        signs[each.kind].format(hashes="#" * each.level, indent="  " * (each.level - 1), label=each.label or "-")
        + each.text
        for each in draft.passages
    ]


def quotes(draft, kind):
    return [remark.quote for remark in draft.remarks if remark.kind == kind]


class Text(NamedTuple):
    x: float
    # From the top of the page.
    y: float
    words: str
    font: str = "plain"
    size: float = 10


def set_lines(paragraphs, width=44):
    """Lines as (words, font), with None for the gap after a paragraph. One with no full stop is a heading."""
    lines = []
    for paragraph in paragraphs:
        lines += [(line, "plain" if "." in paragraph else "bold") for line in textwrap.wrap(paragraph, width)] + [None]
    return lines


def column(lines, x, y=100):
    return [Text(x, y + 12 * at, *line) for at, line in enumerate(lines) if line]


def pdf(*pages, trailer="", turned=False, width=WIDTH, extra=""):
    """A page is drawing commands, or a list of those and Texts in the order to store them."""
    fonts = " ".join(
        f"/{key} << /Type /Font /Subtype /Type1 /BaseFont /{name} /Encoding /WinAnsiEncoding >>"
        for key, name in FONTS.items()
    )
    kids = " ".join(f"{4 + 2 * at} 0 R" for at in range(len(pages)))
    objects = ["<< /Type /Catalog /Pages 2 0 R >>", f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>"]
    objects.append(f"<< /Font << {fonts} >> >>")
    box = f"[0 0 {HEIGHT} {WIDTH}] /Rotate 90" if turned else f"[0 0 {width} {HEIGHT}] {extra}"
    for at, page in enumerate(pages):
        stream = f"0 1 -1 0 {HEIGHT} 0 cm " * turned + (page if isinstance(page, str) else "\n".join(map(_drawn, page)))
        objects.append(f"<< /Type /Page /Parent 2 0 R /MediaBox {box} /Resources 3 0 R /Contents {5 + 2 * at} 0 R >>")
        objects.append(f"<< /Length {len(stream)} >>\nstream\n{stream}\nendstream")
    file, offsets = io.StringIO(), []
    file.write("%PDF-1.4\n")
    for number, each in enumerate(objects, 1):
        offsets.append(f"{file.tell():010} 00000 n \n")
        file.write(f"{number} 0 obj\n{each}\nendobj\n")
    start, size = file.tell(), len(objects) + 1
    file.write(f"xref\n0 {size}\n0000000000 65535 f \n{''.join(offsets)}")
    file.write(f"trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\nstartxref\n{start}\n%%EOF\n")
    return file.getvalue().encode()


def _drawn(text):
    if isinstance(text, str):
        return text
    return f"BT /{text.font} {text.size} Tf {text.x} {HEIGHT - text.y} Td <{text.words.encode('cp1252').hex()}> Tj ET"


SCAN = f"q {WIDTH} 0 0 {HEIGHT} 0 0 cm BI /W 1 /H 1 /CS /G /BPC 8 /F /AHx ID 80> EI Q"


def box(x, y, width, height, colour="0 0 0", paint="f"):
    """Filled, or stroked if `paint` is S. Like the shapes below, it is placed by its top left corner."""
    return f"q {colour} rg {colour} RG {x} {HEIGHT - y - height} {width} {height} re {paint} Q"


def diamond(x, y, size, colour="1 0 0"):
    corners = [(x + size / 2, y), (x + size, y + size / 2), (x + size / 2, y + size), (x, y + size / 2)]
    path = " ".join(f"{x} {HEIGHT - y} {'l' if at else 'm'}" for at, (x, y) in enumerate(corners))
    return f"q {colour} rg {path} f Q"


def image(x, y, width, height, shade=lambda x, y: 255 * ((x + y) % 2), pixels=8):
    """A grey picture, which is a chequer board unless `shade` says otherwise."""
    data = bytes(shade(x, y) for y in range(pixels) for x in range(pixels)).hex()
    place = f"{width} 0 0 {height} {x} {HEIGHT - y - height} cm"
    return f"q {place} BI /W {pixels} /H {pixels} /CS /G /BPC 8 /F /AHx ID {data}> EI Q"


def long_pdf(pages):
    """Two full columns a page, of about 800 words, with running heads. No two paragraphs are the same."""
    random, words = Random(0), " ".join(WHOLE).lower().replace(".", "").replace(",", "").split()

    def sentence():
        return " ".join(random.choices(words, k=random.randint(8, 20))).capitalize() + "."

    paragraphs = []
    for number in range(pages * 5):
        paragraphs += [f"Chapter {number}", *(" ".join(sentence() for _ in range(3)) for _ in range(4))]
    lines = set_lines(paragraphs, 52)
    return pdf(
        *(
            [
                Text(50, 30, "Lantern Ferry", size=8),
                *column(lines[120 * at : 120 * at + 60], 40, 60),
                *column(lines[120 * at + 60 : 120 * at + 120], 310, 60),
                Text(290, 825, str(at + 1), size=8),
            ]
            for at in range(pages)
        )
    )


def word(body, files=None, **parts):
    """A Word file from the XML of its body, and of any other parts by name. `files` are added as they are."""
    spaces = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:mc="urn:compatibility"'
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, xml in {"document": f"<w:body>{body}</w:body>", **parts}.items():
            archive.writestr(zipfile.ZipInfo(f"word/{name}.xml"), f"<w:{name} {spaces}>{xml}</w:{name}>", 8)
        for name, content in (files or {}).items():
            archive.writestr(name, content)
    return file.getvalue()


def run(text, look=""):
    return f"<w:r><w:rPr>{look}</w:rPr><w:t>{text}</w:t></w:r>"


def paragraph(*runs, form=""):
    return f"<w:p><w:pPr>{form}</w:pPr>{''.join(each if each.startswith('<') else run(each) for each in runs)}</w:p>"


def odt(body, styles="", files=None):
    """An ODT file from the XML of its text and of its styles. Namespaces are ignored on reading, so it has none."""
    content = f"<document><automatic-styles>{styles}</automatic-styles><body><text>{body}</text></body></document>"
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.text", zipfile.ZIP_STORED)
        for name, each in {"content.xml": content, **(files or {})}.items():
            archive.writestr(name, each)
    return file.getvalue()


def picture(colour="red", size=(40, 20), kind="PNG", **options):
    file = io.BytesIO()
    Image.new("RGB", size, colour).save(file, kind, **options)
    return file.getvalue()
