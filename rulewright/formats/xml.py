"""XML as a tree that remembers its lines. Tags lose their namespace prefixes."""

import math
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from xml.parsers import expat

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_text
from rulewright.formats.yaml import MOST_DEPTH


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    place: Place
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return "".join(self.pieces).strip()

    def all(self, tag: str) -> list["Element"]:
        return [child for child in self.children if child.tag == tag]

    def __getitem__(self, name: str) -> str:
        if not self.attributes.get(name, "").strip():
            raise Mistake(f"This <{self.tag}> has no {name}.", f'Add {name}="...".', self.place)
        return self.attributes[name].strip()

    def number(self, text: str) -> float:
        with suppress(ValueError):
            if math.isfinite(value := float(text)):
                return value
        raise Mistake(f"'{text[:40]}' is not a number.", "Write it in plain digits, as in 12 or 1.5.", self.place)


def read_xml(path: Path) -> Element:
    parser = expat.ParserCreate()
    open_elements = [Element("", {}, Place(path, 1))]

    def start(tag: str, attributes: dict[str, str]) -> None:
        element = Element(tag.rpartition(":")[2], attributes, Place(path, parser.CurrentLineNumber))
        if len(open_elements) > MOST_DEPTH:
            raise Mistake(f"This is nested more than {MOST_DEPTH} deep.", "Make it flatter.", element.place)
        open_elements[-1].children.append(element)
        open_elements.append(element)

    def refuse(*_: object) -> None:
        cause = "This file declares entities or defaults of its own, which can stand for any amount of text."
        raise Mistake(cause, "Remove its <!DOCTYPE>, and write them out.", Place(path, parser.CurrentLineNumber))

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _: open_elements.pop()
    parser.CharacterDataHandler = lambda text: open_elements[-1].pieces.append(text)
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    # It is decoded already, and XML allows nothing before its declaration.
    text = re.sub(r"\A(\s*)<\?xml\s[^>\n]*>", r"\1", unicodedata.normalize("NFC", read_text(path)))
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        fix = "Save it again as GraphML. In text, write & as &amp; and < as &lt;."
        cause = f"This is not valid XML: {expat.ErrorString(error.code)}."
        raise Mistake(cause, fix, Place(path, error.lineno)) from None
    return open_elements[0].children[0]
