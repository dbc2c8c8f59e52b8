"""Reads a rulebook in any format as a draft."""

from pathlib import Path

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.files import read_text
from rulewright.rulebook.importing.markdown import read_markdown
from rulewright.rulebook.importing.plain import read_plain
from rulewright.rulebook.mistakes import Mistake, Place


def read_draft(path: Path) -> Draft:
    text = read_text(path)
    passages = read_markdown(text) if path.suffix.lower() in (".md", ".markdown") else read_plain(text)
    if not passages:
        raise Mistake("The rulebook is empty.", "Write the rules in it.", Place(path))
    return Draft(path, passages[0].text if passages[0].kind == "heading" else path.stem, passages)
