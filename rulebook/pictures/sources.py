"""Gets the picture that an address names: a file within the book's folder, or a data: URL. Nothing is fetched."""

import base64
import re
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, unquote_to_bytes

from rulewright.common.errors import Mistake

MOST_BYTES = 30_000_000
PUT_BESIDE = "Put the picture in the rulebook's folder, and name it by its path from there."
WEB_ADDRESS = re.compile(r"(https?:)?//", re.IGNORECASE)


def too_many_bytes() -> Mistake:
    return Mistake(f"It is over the limit of {MOST_BYTES // 10**6} MB.", "Save it smaller.")


def name_of(address: str) -> str:
    """What to call the picture where it cannot be shown."""
    return "" if address.startswith("data:") else PurePosixPath(_path(address)).name[:80]


def load(address: str, folder: Path) -> bytes:
    if address[:5].lower() == "data:":
        return _decoded(address)
    if WEB_ADDRESS.match(address):
        raise Mistake("It is on the web, and links are never fetched.", PUT_BESIDE)
    if not (name := _path(address)):
        raise Mistake("No file is named for it.", PUT_BESIDE)
    try:
        path = (folder / name).resolve()
        if re.match(r"/|\w+:", name) or not path.is_relative_to(folder.resolve()):
            raise Mistake("It is outside the rulebook's folder.", PUT_BESIDE)
        if not path.is_file():
            raise Mistake("There is no such file.", PUT_BESIDE)
        if path.stat().st_size > MOST_BYTES:
            raise too_many_bytes()
        return path.read_bytes()
    except (OSError, ValueError, RuntimeError):
        raise Mistake("Its file cannot be read.", PUT_BESIDE) from None


def _path(address: str) -> str:
    return unquote(re.split(r"[?#]", address.strip())[0]).replace("\\", "/")


def _decoded(address: str) -> bytes:
    head, _, data = address.partition(",")
    if len(data) > MOST_BYTES * 4 // 3:
        raise too_many_bytes()
    try:
        raw = unquote_to_bytes(data)
        return base64.b64decode(raw + b"==") if head.lower().endswith(";base64") else raw
    except ValueError:
        raise Mistake("Its data is damaged.", PUT_BESIDE) from None
