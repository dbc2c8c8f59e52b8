"""Plain text."""

import re
import unicodedata

from rulewright.rulebook.draft import Passage


def read_plain(text: str) -> list[Passage]:
    passages = []
    for number, raw in enumerate(text.split("\n"), 1):
        line, at = " ".join(unicodedata.normalize("NFKC", raw).split()), ((0, number),)
        if item := re.match(r"([-*•]|\d+[.)]) (.+)", line):
            passages.append(Passage("item", item[2], 1, lines=at))
        elif line and len(line.split()) < 8 and line[0].isupper() and line[-1].isalnum():
            passages.append(Passage("heading", line, 2, lines=at))
        elif line:
            passages.append(Passage("paragraph", line, lines=at))
    return passages
