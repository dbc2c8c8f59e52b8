"""The zip archive that a Word or ODT file is: its XML parts and its pictures, each unpacked only up to a limit."""

import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from xml.etree.ElementTree import Element, ParseError, iterparse

from rulewright.common.errors import Mistake
from rulewright.rulebook.importing.readers import detect_format
from rulewright.rulebook.importing.readers.detect_format import FETCH_AGAIN, SAVE_AS
from rulewright.rulebook.pictures import raster, sources, svg

# Left, top, right and bottom.
Margins = tuple[float, float, float, float]


class Archive:
    def __init__(self, raw: bytes) -> None:
        self._kind = "ODT" if b"opendocument" in raw[:100] else "Word"
        with self._unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(raw))
        self.names = set(self._zip.namelist())
        self.word_document = min(
            (name for name in self.names if re.fullmatch(r"word/document\d?\.xml", name)), default=""
        )

    @contextmanager
    def _unpacking(self) -> Iterator[None]:
        try:
            yield
        except (zipfile.BadZipFile, zlib.error, ParseError, EOFError, ValueError, LookupError, OSError):
            raise Mistake(f"This {self._kind} file is cut off or damaged.", FETCH_AGAIN) from None
        except RuntimeError:
            raise Mistake(
                f"This {self._kind} file is locked, or packed in a way that cannot be read.", SAVE_AS
            ) from None

    def _read(self, name: str, most: int, too_large: Mistake) -> bytes:
        if self._zip.getinfo(name).file_size > most:
            raise too_large
        # The size that the archive states may be a lie, so no more than the limit is asked for.
        with self._unpacking(), self._zip.open(name) as file:
            if self._zip.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise RuntimeError
            return file.read(most + 1)

    def part(self, name: str) -> Element:
        """One of its XML files, without the namespaces, which differ between Word's two standards."""
        element, depth, most = Element("missing"), 0, detect_format.MOST_MARKUP
        if name not in self.names:
            return element
        xml = self._read(name, most, detect_format.too_large(f"{most // 10**6} MB of unpacked text"))
        with self._unpacking():
            if b"<!DOCTYPE" in xml.replace(b"\0", b""):
                raise ParseError
            for event, element in iterparse(io.BytesIO(xml), ("start", "end")):
                depth += 1 if event == "start" else -1
                if depth > detect_format.MOST_NESTING:
                    raise detect_format.too_deep()
                if event == "end":
                    element.tag = element.tag.rpartition("}")[2]
                    element.attrib = {key.rpartition("}")[2]: value for key, value in element.items()}
        return element

    def picture(self, name: str, hidden: Margins = (0, 0, 0, 0), *, in_inches: bool = False) -> bytes:
        """Without what the author cropped off, which the file still holds."""
        if name not in self.names:
            raise Mistake("The document only links to it, and links are never fetched.", "Embed it in the document.")
        raw = self._read(name, sources.MOST_BYTES, sources.too_many_bytes())
        return raster.cropped(raw, hidden, in_inches=in_inches) if max(hidden) > 0 and not svg.is_svg(raw) else raw
