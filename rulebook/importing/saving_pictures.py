"""The pictures of an import, and which of their files it may write or remove."""

import hashlib
import os
import re
from pathlib import Path

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_bytes, write_atomically
from rulewright.rulebook.draft import Draft, Picture, Remark
from rulewright.rulebook.pictures import sources
from rulewright.rulebook.pictures.store import FOLDER, PictureStore

_OURS = re.compile(rf"{FOLDER}/[0-9a-f]{{12}}\.[a-z]+")


class ImportedPictures:
    """Making one writes nothing. It adds a remark to the draft for each picture that is not brought as it is."""

    def __init__(self, draft: Draft, folder: Path, earlier: dict[str, str]) -> None:
        """`earlier` has the checksums of what the last import wrote."""
        self._folder, self._earlier, store = folder, earlier, PictureStore()
        self.addresses: dict[Picture, str] = {}
        self.pages_that_lack_one: set[int | None] = set()
        refused: dict[Picture, str] = {}
        draft.drop_blank_figures()
        for picture, _, line, page in draft.pictures:
            if picture not in self.addresses and picture not in refused:
                try:
                    self.addresses[picture] = store.add(picture.load())
                except Mistake as mistake:
                    refused[picture] = f"This picture is not imported. {mistake.cause} {mistake.fix}"
            if picture in refused:
                self.pages_that_lack_one.add(page)
                name = sources.name_of(picture.address) or picture.description
                draft.remarks.append(Remark("doubt", name, refused[picture], line, page))
        self.files = {name: file.content for name, file in store.files.items()}
        self.checksums = {name: _checksum(content) for name, content in self.files.items()}
        inner = folder / FOLDER
        if self.files and (inner.is_symlink() or inner.is_file()):
            raise Mistake(
                "This is in the way of the pictures.", "Move it away, or choose another folder.", Place(inner)
            )
        for name in self.files:
            if self._found(name) not in (None, self.checksums[name], earlier.get(name)):
                draft.remarks.append(
                    Remark("doubt", name, "Somebody has changed this picture, so it is left as it is.")
                )

    def save(self) -> list[Path]:
        for name, content in self.files.items():
            if (found := self._found(name)) is None or (found == self._earlier.get(name) != self.checksums[name]):
                write_atomically(self._folder / name, content)
        for name, written in self._earlier.items():
            is_left_over = name not in self.files and _OURS.fullmatch(name) and not (self._folder / FOLDER).is_symlink()
            if is_left_over and self._found(name) == written:
                (self._folder / name).unlink()
        return [self._folder / name for name in self.files]

    def _found(self, name: str) -> str | None:
        """The checksum of what is there, if anything is."""
        path = self._folder / name
        if not os.path.lexists(path):
            return None
        return _checksum(read_bytes(path)) if path.is_file() and not path.is_symlink() else ""


def _checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]
