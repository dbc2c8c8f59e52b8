"""Reads the pictures in a game's icons/ folder. A page shows them as images, in which no script runs."""

import base64
import functools
import io
from collections.abc import Collection
from pathlib import Path

from rulewright.common.errors import Mistake, Place

SUFFIXES = (".jpg", ".jpeg", ".webp", ".png", ".svg")
# Twice the size of a card that is held up to be read.
CARD_PIXELS = 480


def icon_files(folder: Path) -> dict[str, Path]:
    """Each picture by its name without the ending."""
    files = [path for path in sorted(folder.glob("icons/*")) if not path.name.startswith(".")]
    # An SVG file is the sharper, so it wins over an export of itself.
    return {path.stem: path for suffix in SUFFIXES for path in files if path.suffix.lower() == suffix}


def read_icons(folder: Path, on_cards: Collection[str] = ()) -> dict[str, str]:
    """Each as a data URL. Those that are only `on_cards` are made small, since a deck has so many."""
    return {name: _data_url(path, name in on_cards) for name, path in icon_files(folder).items()}


def icon_size(folder: Path, name: str) -> tuple[int, int]:
    """In pixels, as the designer saved it and sees it. An SVG file gives (0, 0)."""
    from PIL import Image, ImageOps

    if (path := icon_files(folder)[name]).suffix.lower() == ".svg":
        return 0, 0
    _data_url(path)
    with Image.open(io.BytesIO(path.read_bytes())) as image:
        return ImageOps.exif_transpose(image).size


def _data_url(path: Path, on_card: bool = False) -> str:
    try:
        raw = path.read_bytes()
        kind, content = ("svg+xml", raw) if path.suffix.lower() == ".svg" else _pixels(raw, on_card)
    except Mistake as error:
        raise Mistake(f"This picture cannot be shown. {error.cause}", error.fix, Place(path)) from None
    return f"data:image/{kind};base64,{base64.b64encode(content).decode()}"


@functools.lru_cache(maxsize=256)
def _pixels(raw: bytes, on_card: bool) -> tuple[str, bytes]:
    """Checked, made small enough for a phone, and rid of a camera's notes such as where it was taken."""
    # Pillow is slow to import, and most games have no such picture.
    from rulewright.rulebook.pictures.raster import checked, shrunk

    picture = shrunk(raw, CARD_PIXELS) if on_card else checked(raw)
    return picture.suffix.replace("jpg", "jpeg"), picture.content
