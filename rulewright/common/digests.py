"""The digest that a generated file carries, which shows on any machine whether the file has changed since."""

import csv
import hashlib
import io
import json
import re
import zipfile
import zlib

DIGITS = 16
BLANK = "rulewright-digest:" + "0" * DIGITS
STAMP = re.compile(rb"rulewright-digest:[0-9a-f]{%d}" % DIGITS)
# The name of the CSV column and of the JSON key.
KEY = "digest"
ZIP = b"PK\x03\x04"
WORD_PROPERTIES = "docProps/core.xml"


def checksum(content: bytes) -> str:
    # Version control may change the line ends, which is no edit. A pattern that begins with a plain byte is quicker.
    return hashlib.sha256(re.sub(rb"\r\r*\n", b"\n", content)).hexdigest()


def stamped(content: bytes) -> bytes:
    """The content with its digest, in a place where the programs that read its format pass over it."""
    if content.startswith(ZIP):
        return _stamped_word_file(content)
    # A PDF's readers pass over a comment after its end.
    is_pdf = content.startswith(b"%PDF-")
    blank = content + f"% {BLANK}\n".encode() if is_pdf else _with_blank(content.decode()).encode()
    return blank.replace(BLANK.encode(), _stamp(blank))


def has_stamp(content: bytes) -> bool:
    return STAMP.search(unpacked(content)) is not None


def matches_stamp(content: bytes) -> bool:
    whole = unpacked(content)
    return _stamp(whole) in whole


def unpacked(content: bytes) -> bytes:
    """The parts of a Word file end to end, its properties first. Any other content as it is."""
    try:
        return _joined(_parts(content)) if content.startswith(ZIP) else content
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError):
        return content


def columns(content: bytes) -> list[str]:
    """The column names of a CSV file of ours, which starts with a byte order mark. Other files have none."""
    first = content.partition(b"\n")[0].decode(errors="replace")
    return next(csv.reader(first[1:].splitlines()), []) if first.startswith("\ufeff") else []


def _stamp(content: bytes) -> bytes:
    digits = checksum(STAMP.sub(BLANK.encode(), content))[:DIGITS]
    return (BLANK[:-DIGITS] + digits).encode()


def _with_blank(text: str) -> str:
    """The format is told from how our own files begin, since users choose the names."""
    if text.startswith("\ufeff"):
        return _with_column(text)
    if re.match(r'\{\s*"', text):
        return _with_key(text)
    if text.startswith('"""'):
        return f"# {BLANK}\n{text}"
    if text.startswith("<!"):
        return text.replace("\n", f"\n<!-- {BLANK} -->\n", 1)
    if text.startswith("// "):
        return text.replace("\n", f"\n// {BLANK}\n", 1)
    return f"{text}{BLANK}\n"


def _with_column(text: str) -> str:
    """Each row gets the digest, so that it outlasts sorting and deleting rows."""
    header, *rows = csv.reader(io.StringIO(text[1:], newline=""))
    out = io.StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_ALL if text[1] == '"' else csv.QUOTE_MINIMAL)
    writer.writerows([[*header, KEY], *([*row, BLANK] for row in rows)])
    return f"\ufeff{out.getvalue()}"


def _with_key(text: str) -> str:
    if comment := re.search(r'^ "(note|\$comment)": ".*(?=",?$)', text, re.MULTILINE):
        return f"{text[: comment.end()]} {BLANK}{text[comment.end() :]}"
    entry = f'"{KEY}": "{BLANK}"'
    # SARIF allows a key of our own only in a property bag.
    entry = f'"properties": {{{entry}}}' if "sarif" in json.loads(text).get("$schema", "") else entry
    return f"{text.rstrip().removesuffix('}').rstrip()},\n {entry}\n}}\n"


def _stamped_word_file(content: bytes) -> bytes:
    parts, end = _parts(content), b"</cp:lastModifiedBy>"
    parts[WORD_PROPERTIES] = parts[WORD_PROPERTIES].replace(end, f" {BLANK}".encode() + end)
    parts[WORD_PROPERTIES] = parts[WORD_PROPERTIES].replace(BLANK.encode(), _stamp(_joined(parts)))
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return out.getvalue()


def _parts(content: bytes) -> dict[str, bytes]:
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _joined(parts: dict[str, bytes]) -> bytes:
    return b"".join(parts[name] for name in sorted(parts, key=lambda name: (name != WORD_PROPERTIES, name)))
