"""Opens a file: holds it to the limits, tells its format from its contents, and decodes its text."""

import codecs
import re
from pathlib import Path
from typing import Literal

from rulewright.common.errors import Mistake
from rulewright.rulebook.draft import Remark

MOST_BYTES = 100_000_000
MOST_PAGES = 1_000
MOST_CHARACTERS = 5_000_000
MOST_MARKUP = 50_000_000
MOST_NESTING = 100

SAVE_AS = "Save it as PDF, Word (.docx), HTML, Markdown or plain text."
RECOGNISE = "Run it through text recognition (OCR) first, or use the document that it was made from."
FETCH_AGAIN = "Download, copy or save it again."

_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\0|MM\0\*|BM....\0\0\0\0|RIFF....WEBP|....ftyp(hei|avif|mif1)|8BPS\0"
    rb"|(<\?xml[^>]*>\s*)?(<!DOCTYPE svg[^>]*>\s*)?<svg\b",
    re.DOTALL,
)
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_BYTE_ORDER_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DECLARED = re.compile(rb"<(?:meta[^>]{0,200}charset|\?xml[^>]{0,80}encoding)\s*=\s*[\"']?([\w-]+)", re.IGNORECASE)
# What other encodings look like when read as Windows-1252: signs inside words, and words of accents alone.
_NOT_WESTERN = re.compile(r"[a-z][³¹¿¡±¶¼¾¥£§ˆ‡†‰ƒŠŽŸÕ¦¤][a-z]|[^\0-\x7f\xa0•—…·]{4}")  # noqa: RUF001
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_MOJIBAKE = re.compile("â€|Ã[\x80-\xbf]|Â[\xa0-\xbf]|ï»¿")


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


def container(raw: bytes, suffix: str) -> Literal["pdf", "word", "text"]:
    """What a file is. Its name counts only where it promises what the contents are not."""
    if raw.lstrip().startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in raw[:1024]):
        return "pdf"
    if raw.startswith((b"PK\3\4", b"PK\5\6")):
        return "word"
    if _PICTURE.match(raw[:1024]):
        raise Mistake("This is a picture, and has no text to read.", RECOGNISE)
    if raw.startswith(_OLD_OFFICE) and "EncryptedPackage".encode("utf-16-le") in raw:
        raise Mistake("This Word file is locked with a password.", "Save a copy without one.")
    if raw.startswith(_OLD_OFFICE):
        raise Mistake("This is in Word's old format (.doc), or is locked with a password.", SAVE_AS)
    if raw.startswith(b"{\\rtf"):
        raise Mistake("This is Rich Text (RTF), which cannot be read.", SAVE_AS)
    if suffix in (".pdf", ".docx"):
        what = "a PDF" if suffix == ".pdf" else "a Word file"
        raise Mistake(f"It is named as {what}, but is not one.", f"{FETCH_AGAIN} If it is text, name it .txt or .html.")
    return "text"


def decode(raw: bytes, remarks: list[Remark]) -> str:
    """The text, with plain line ends."""
    text = _decoded(raw, remarks).removeprefix("\ufeff").rstrip("\0\x1a")
    text = _COLOUR_CODE.sub("", text)
    if len(re.findall("[\0-\x08\x0e-\x1a]", text[:100_000])) > 2 + len(text[:100_000]) // 100:
        raise _not_text()
    if _MOJIBAKE.search(text):
        text = _without_mojibake(text, remarks)
    return re.sub("\r\r?\n?" if "\r\r\n" in text else "\r\n?", "\n", text.replace("\0", ""))


def _decoded(raw: bytes, remarks: list[Remark]) -> str:
    wide = next((name for mark, name in _BYTE_ORDER_MARKS.items() if raw.startswith(mark)), None) or _unmarked(raw)
    try:
        return raw.decode(wide or "utf-8")
    except UnicodeDecodeError as error:
        is_utf8 = not raw[: error.start].isascii() or error.end - error.start > 1
        if error.reason in ("unexpected end of data", "truncated data") and (wide or is_utf8):
            raise Mistake("The file is cut off, in the middle of a character.", FETCH_AGAIN) from None
    if wide or b"\0" in raw:
        raise _not_text()
    return _mixed(raw) or _declared(raw) or _western(raw) or _guessed(raw, remarks)


def _unmarked(raw: bytes) -> str | None:
    """UTF-16 with no byte-order mark, in which every other byte of Latin text is zero."""
    even, odd = raw[:2000:2].count(0), raw[1:2000:2].count(0)
    if max(even, odd) > len(raw[:2000]) // 4 and min(even, odd) * 10 < max(even, odd):
        return "utf-16-be" if even > odd else "utf-16-le"
    return None


def _mixed(raw: bytes) -> str | None:
    """UTF-8 into which some Windows-1252 was pasted."""
    text = raw.decode("utf-8", "surrogateescape")
    stray = re.compile("[\udc80-\udcff]")
    if len(re.findall("[\x80-\ud7ff\ue000-\uffff]", text)) < len(stray.findall(text)):
        return None
    return stray.sub(lambda found: bytes([ord(found.group()) - 0xDC00]).decode("cp1252", "replace"), text)


def _declared(raw: bytes) -> str | None:
    found = _DECLARED.search(raw[:4096])
    name = found[1].decode().lower() if found else "latin1"
    try:
        # Browsers read Latin-1 as Windows-1252, and so pages mean that.
        return None if name in ("latin1", "iso-8859-1") or name.startswith("utf") else raw.decode(name)
    except (LookupError, ValueError):
        return None


def _western(raw: bytes) -> str | None:
    try:
        text = raw.decode("cp1252")
    except UnicodeDecodeError:
        return None
    return text if len(_NOT_WESTERN.findall(text)) * 50 <= len(re.findall("[^\0-\x7f]", text)) else None


def _guessed(raw: bytes, remarks: list[Remark]) -> str:
    from charset_normalizer import from_bytes

    if (best := from_bytes(raw).best()) is None:
        raise _not_text()
    why = f"It is not UTF-8 or Windows-1252, and was read as {best.encoding}. If letters are wrong, save it as UTF-8."
    remarks.append(Remark("doubt", "", why))
    return str(best)


def _without_mojibake(text: str, remarks: list[Remark]) -> str:
    from ftfy import fix_encoding

    mended = "\n".join(fix_encoding(line) if _MOJIBAKE.search(line) else line for line in text.split("\n"))
    if mended != text:
        remarks.append(Remark("rejoined", "", "Letters that an earlier change of encoding had garbled were restored."))
    return mended


def _not_text() -> Mistake:
    return Mistake("This is not a text file, nor any other kind of rulebook.", SAVE_AS)
