"""Reads the manual's examples: the files that it tells a reader to write, and the commands with what they print."""

import re
import shlex
from typing import NamedTuple

from making import ROOT
from markdown_it import MarkdownIt

DOCS = ROOT / "docs"


class File(NamedTuple):
    path: str
    text: str


class Command(NamedTuple):
    words: list[str]
    status: int
    # Whole lines that it prints, in which "..." stands for anything.
    prints: list[str]

    def unprinted(self, output):
        patterns = {line: ".*".join(map(re.escape, line.split("..."))) for line in self.prints}
        return [line for line, pattern in patterns.items() if not re.search(f"^{pattern}$", output, re.MULTILINE)]


def examples(page):
    """Every fence is a console session, or else a file whose path starts the paragraph before it."""
    lead = ""
    for token in MarkdownIt().parse((DOCS / page).read_text(encoding="utf-8")):
        if token.type == "inline":
            lead = token.content
        elif token.info == "console":
            for session in re.split(r"^\$ ", token.content, flags=re.MULTILINE)[1:]:
                line, *prints = session.splitlines()
                yield Command(shlex.split(line, comments=True), int("# exits with 1" in line), prints)
        elif token.type == "fence":
            path = re.match(r"`([\w/.-]+\.\w+)`", lead)
            assert path, f"{page} does not say which file this is: {token.content[:60]}"
            yield File(path[1], token.content)


def write(file, folder):
    (folder / file.path).parent.mkdir(parents=True, exist_ok=True)
    (folder / file.path).write_text(file.text, encoding="utf-8")


def write_pond(folder):
    """The game as the tutorial leaves it."""
    for example in examples("tutorial.md"):
        if isinstance(example, File):
            write(example, folder)
    return folder / "pond"
