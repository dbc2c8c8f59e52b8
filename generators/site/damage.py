"""Warns of text that reached a site damaged, or did not reach it, since the pages themselves show no mark."""

import textwrap
from collections.abc import Iterator

from rulewright.common.errors import Mistake, Place
from rulewright.model.contents.contents import Contents

MOST_WARNINGS = 12


def damaged_text(contents: Contents) -> list[Mistake]:
    found = list(_in_source(contents) if contents.draft else _in_rules(contents))
    if not (rest := found[MOST_WARNINGS:]):
        return found
    fix = "`rulewright import` lists them all." if contents.draft else "Mend those above, and build again."
    more = Mistake(
        f"The text is damaged in {len(rest)} more places.", fix, Place(contents.folder / contents.rules_file)
    )
    return [*found[:MOST_WARNINGS], more]


def _damaged(text: str) -> str:
    quote = textwrap.shorten(text, 70, placeholder="…")
    return f"“{quote}” {'has a character that could not be read' if chr(0xFFFD) in text else 'was torn in extraction'}."


def _in_rules(contents: Contents) -> Iterator[Mistake]:
    for line, text in contents.rulebook.damaged:
        fix = "Mend it from the original." + " Then take off its mark." * ("\ufffd" not in text)
        yield Mistake(_damaged(text), fix, Place(contents.folder / contents.rules_file, line))


def _in_source(contents: Contents) -> Iterator[Mistake]:
    # Slow to import, and a game with a model never needs them.
    from rulewright.rulebook.importing.checking import check_import
    from rulewright.rulebook.importing.to_markdown import as_markdown, named

    draft = contents.draft
    assert draft
    markdown = as_markdown(draft, named(draft, []), draft.addresses)
    found = [(each.sentence, each.line, each.page) for each in check_import(draft, markdown, set())]
    damaged = (each for each in draft.passages if each.damaged or "\ufffd" in each.text)
    found += [(_damaged(each.text), each.line_at(), each.page) for each in damaged]
    for cause, line, page in found:
        fix = "Import the book, and mend its rules.md from the original."
        yield Mistake(f"On page {page}, {cause}" if page else cause, fix, Place(draft.path, line))
