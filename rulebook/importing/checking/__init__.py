"""Checks that a rules.md has each number and word of its source, or that there was good reason to leave it out.

It compares the source's raw text with the Markdown that was written, and so trusts nothing that lies between them.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from rulewright.rulebook.draft import Draft, SourceText, where
from rulewright.rulebook.importing.checking import matching, reasons
from rulewright.rulebook.importing.checking.tokens import Token, source_tokens, words_of, written_tokens
from rulewright.rulebook.importing.cleanup import section_names

CONTEXT = 30


@dataclass(frozen=True)
class Unaccounted:
    """A number or a run of words that the source has and rules.md lacks, or a number that only rules.md has."""

    kind: Literal["number", "words"]
    change: Literal["lost", "added"]
    quote: str
    # The text that it stands in: the source's if it was lost, and that of rules.md if it was added.
    context: str
    line: int | None
    page: int | None

    @property
    def place(self) -> str:
        return where(self.line, self.page) or "whole file"

    @property
    def sentence(self) -> str:
        around = f", in “{self.context}”," if self.context != self.quote else ""
        has = "is not in the source" if self.change == "added" else "was not imported"
        return f"“{self.quote}”{around} {has}."


def check_import(draft: Draft, markdown: str, pages_without_figures: set[int | None]) -> list[Unaccounted]:
    """Lettering in a figure counts as imported, except on the pages where a figure could not be brought."""
    source = [each for each in draft.source_text() if not each.hidden]
    if not source:
        return []
    glossary = [words_of(each.text) for part, each in section_names.in_parts(draft.passages) if part == "glossary"][:1]
    had, written = source_tokens(source), written_tokens(markdown, with_glossary=bool(glossary))
    lost, spare = matching.unmatched(had, written)
    lost = [each for each in lost if not each.text.in_figure or each.text.page in pages_without_figures]
    lost = matching.without_respelt(reasons.without_good_reason(lost, had, draft), had, spare, draft.remarks)
    lost = matching.without_moved(lost, spare)
    # A title such as "Rules" gives way to the file's name, and a glossary's heading to "Glossary".
    renamed = [words_of(each.text) for each in draft.passages if each.kind == "heading" and each.level == 1] + glossary
    lost = [it for it in lost if it.is_number or len(it.text.text) > 40 or words_of(it.text.text) not in renamed]
    found = [*_grouped(lost, "lost"), *_grouped(matching.invented(spare, had), "added")]
    return sorted(found, key=lambda each: (each.page or 0, each.line or 0))


def _grouped(tokens: list[Token], change: Literal["lost", "added"]) -> Iterator[Unaccounted]:
    """Neighbours make one report, so that a lost table or paragraph is not told a word at a time."""
    for run in matching.runs(tokens):
        kind: Literal["number", "words"] = "number" if any(token.is_number for token in run) else "words"
        # A lone letter is a drop capital, a bullet in a symbol font or a picture's label.
        if kind == "number" or sum(len(token.word.encode()) for token in run) > 1:
            first = run[0].near or run[0].text
            yield Unaccounted(kind, change, _quote(run, 0), _quote(run, CONTEXT), first.line, first.page)


def _quote(run: list[Token], around: int) -> str:
    lines: list[tuple[SourceText, list[Token]]] = []
    for _, tokens in groupby(run, key=lambda token: id(token.text)):
        lines += [(inner[0].text, inner) for inner in [list(tokens)]]
    pieces = []
    for source, inner in lines:
        start, end, text = max(inner[0].start - around, 0), inner[-1].end + around, source.text
        start = text.find(" ", start, inner[0].start) + 1 or start if start and around else start
        end = max(text.rfind(" ", inner[-1].end, end), inner[-1].end) if around and end < len(text) else end
        pieces.append(text[start:end])
    return " ".join(" ".join(pieces).replace("\xad", "-").replace("\ufffe", "-").replace(" | ", " ").split()).strip(
        " |"
    )
