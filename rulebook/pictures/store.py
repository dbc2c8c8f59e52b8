"""Gathers one book's pictures as files that are safe to publish, each named after its content."""

import hashlib

from rulewright.common.errors import Mistake
from rulewright.rulebook.pictures import raster, svg
from rulewright.rulebook.pictures.raster import PictureFile

FOLDER = "pictures"
MOST_BYTES_IN_ALL = 200_000_000
MOST_PIXELS_IN_ALL = 2_000_000_000


class PictureStore:
    def __init__(self) -> None:
        # By their paths from the book's folder.
        self.files: dict[str, PictureFile] = {}
        self._paths: dict[str, str] = {}
        self._bytes = self._pixels = 0

    def add(self, raw: bytes) -> str:
        """Its path. Raises a Mistake if it cannot be shown."""
        name = hashlib.sha256(raw).hexdigest()[:12]
        if name not in self._paths:
            if self._bytes > MOST_BYTES_IN_ALL or self._pixels > MOST_PIXELS_IN_ALL:
                raise Mistake("The pictures before it reach the limit for one book.", "Save them smaller.")
            file = svg.checked(raw) if svg.is_svg(raw) else raster.checked(raw)
            self._bytes += len(file.content)
            self._pixels += 0 if file.suffix == "svg" else file.width * file.height
            self._paths[name] = f"{FOLDER}/{name}.{file.suffix}"
            self.files[self._paths[name]] = file
        return self._paths[name]
