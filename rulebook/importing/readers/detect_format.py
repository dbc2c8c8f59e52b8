"""Opens a file: holds it to the limits, tells its format from its contents, and decodes its text."""

import re
from pathlib import Path
from typing import Literal

from rulewright.common import files
from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Remark

MOST_BYTES = 100_000_000
MOST_PAGES = 1_000
MOST_CHARACTERS = 5_000_000
MOST_MARKUP = 50_000_000
MOST_NESTING = 100

SAVE_AS = "Save it as PDF, Word (.docx), ODT, HTML, Markdown or plain text."
USE_OCR = "Run it through text recognition (OCR) first, or use the document that it was made from."
FETCH_AGAIN = "Download, copy or save it again."

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|....ftyp(hei|avif|mif1)|8BPS\0"
    rb"|(<\?xml[^>]*>\s*)?(<!DOCTYPE svg[^>]*>\s*)?<svg\b",
    re.DOTALL,
)
_LATEX_START = re.compile(r"(?:\s|%.*+)*+\\(documentclass|documentstyle|RequirePackage|usepackage)\b")
_LATEX_LINE = re.compile(r"^[ \t]*\\([a-zA-Z]{2,}\*?[\[{]|item\b)", re.MULTILINE)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
# UTF-8 with a stray byte of Windows-1252 in it decodes as Latin-1, and is then repaired as mojibake.
_SURE_ENCODINGS = (*files.USUAL_ENCODINGS, "iso8859-1", "utf-16-le", "utf-16-be", "utf-32")
# The Latin code pages of DOS and the Mac are left out, as chardet often takes Windows-1252 for one of them.
_CODE_PAGES = (
    *(f"cp{number}" for number in (866, 874, 932, 949, 1250, 1251, 1253, 1254, 1255, 1256, 1258)),
    *(f"iso8859-{part}" for part in (2, 5, 6, 7, 8)),
    *("big5hkscs", "euc-jp", "gb18030", "koi8-r", "koi8-u"),
)
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_MOJIBAKE = re.compile("â[€\x80]|Ã[\x80-\xbf]|Â[\xa0-\xbf]|ï»¿")


def read_bytes(path: Path) -> bytes:
    try:
        if path.is_dir():
            raise Mistake("This is a folder.", "Name a rulebook's file.")
        if path.stat().st_size > MOST_BYTES:
            raise too_large(f"{MOST_BYTES // 10**6} MB")
        with path.open("rb") as file:
            raw = file.read(path.stat().st_size or MOST_BYTES)
    except OSError as error:
        raise Mistake(f"It cannot be read: {error.strerror}.", "Check the path.") from None
    if not raw.strip():
        raise Mistake("The rulebook is empty.", "Name the file that holds the rules.")
    return raw


def too_large(limit: str) -> Mistake:
    return Mistake(f"It is over the limit of {limit}.", "Split it, or save it again with only the rules in it.")


def too_deep() -> Mistake:
    return Mistake(f"It is nested more than {MOST_NESTING} deep, which is the limit.", "Save it as plain text.")


def format_of(raw: bytes, suffix: str) -> Literal["pdf", "office", "text"]:
    """What a file is. Its name counts only where it promises what the contents are not."""
    if raw.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in raw[:1024]):
        return "pdf"
    if raw.startswith((b"PK\3\4", b"PK\5\6")):
        return "office"
    if _PICTURE.match(raw[:1024]):
        raise Mistake("This is a picture, and has no text to read.", USE_OCR)
    if raw.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in raw:
        raise Mistake("This Word file is locked with a password.", "Save a copy without one.")
    if raw.startswith(_OLD_OFFICE):
        raise Mistake("This is in Word's old format (.doc), or is locked with a password.", SAVE_AS)
    if raw.startswith(b"{\\rtf"):
        raise Mistake("This is Rich Text (RTF), which cannot be read.", SAVE_AS)
    if b"<office:document " in raw[:1024]:
        raise Mistake("This is OpenDocument's flat XML, which cannot be read.", SAVE_AS)
    if what := {".pdf": "a PDF", ".docx": "a Word file", ".odt": "an ODT file"}.get(suffix):
        raise Mistake(f"It is named as {what}, but is not one.", f"{FETCH_AGAIN} If it is text, name it .txt or .html.")
    return "text"


def refuse_latex(text: str, suffix: str) -> None:
    """Its macros can say anything, so only LaTeX itself can tell what the book says."""
    has_commands = len(_LATEX_LINE.findall(text)) >= (1 if suffix in (".tex", ".ltx") else 5)
    if (has_commands and suffix not in (".md", ".markdown", ".html", ".htm")) or _LATEX_START.match(text):
        raise Mistake("This is LaTeX source, which cannot be read.", "Give the PDF that LaTeX makes from it.")


def as_text(raw: bytes, remarks: list[Remark]) -> str:
    """The text, with plain line ends."""
    try:
        text, encoding = files.decode(raw, [*_SURE_ENCODINGS, *_CODE_PAGES])
    except UnicodeDecodeError:
        raise Mistake("The file is cut off or damaged, in the middle of a character.", FETCH_AGAIN) from None
    except UnicodeError:
        raise Mistake("This is not a text file, nor any other kind of rulebook.", SAVE_AS) from None
    if encoding not in _SURE_ENCODINGS:
        why = f"It is not UTF-8 or Windows-1252, and was read as {encoding}. If letters are wrong, save it as UTF-8."
        remarks.append(Remark("doubt", "", why))
    text = _COLOUR_CODE.sub("", text.removeprefix("\ufeff").rstrip("\0\x1a"))
    if _MOJIBAKE.search(text):
        text = _without_mojibake(text, remarks)
    return re.sub("\r\r?\n?" if "\r\r\n" in text else "\r\n?", "\n", text.replace("\0", ""))


def _without_mojibake(text: str, remarks: list[Remark]) -> str:
    from ftfy import fix_encoding

    mended = "\n".join(fix_encoding(line) if _MOJIBAKE.search(line) else line for line in text.split("\n"))
    if mended != text:
        remarks.append(Remark("rejoined", "", "Letters that an earlier change of encoding had garbled were restored."))
    return mended
