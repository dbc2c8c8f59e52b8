"""Gives a draft a glossary: its own, in the usual form, or else one of the sentences that define a term."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rulewright.rulebook.draft import Passage, Span
from rulewright.rulebook.importing import parts, shapes
from rulewright.rulebook.importing.runs import cut
from rulewright.rulebook.sentences import sentences

HEADING = Passage("heading", "Glossary", 2)

_TERM = r"(?P<term>[^\W\d][\w'\u2019-]*(?: [\w'\u2019-]+){0,2}?)"
_NAME = r"[\"“]?(?P<term>[A-Z][\w'\u2019-]*(?: [A-Z][\w'\u2019-]*){0,2}|(?<=[\"“])[\w -]{3,30}(?=[.,]?[\"”]))"
_MEANS = re.compile(rf"(?:An? |The |To )?[\"“]?{_TERM}[\"”]? (?:means|refers to|is defined as) ")
_IS = re.compile(
    rf"(?:An? |The )?[\"“]?{_TERM}[\"”]? (?:is|are|consists of|happens when) "
    r"(?:(?<=of )|(?<=when )|(?:an?|any|the|when|one)\b(?! (?:same|only|first|last|winner|best|little|bit)\b))"
)
_CALLED = re.compile(
    rf"\b(?:(?:is|are) (?:called|known as)|referred to as|, called) (?:an? |the |your |their )?{_NAME}"
)
_CALLED_PLAINLY = re.compile(rf"\b(?:is|are) (?:called|known as) (?:an? |the |your |their ){_TERM}\.$")
_NO_TERM = re.compile(
    r"(?i)(this|that|these|those|there|here|it|they|you|your|he|she|we|each|every|if|when|which|what|all|no|some|one"
    r"|game|goal|object|objective|aim|winners?|players?|result|following|first|last|next|other|below|above)\b"
)
_SEPARATOR = re.compile(r" ?[:\uff1a] ?| [-\u2013=] | ?\u2014 ?|\. ")


def with_glossary(passages: list[Passage]) -> list[Passage]:
    found: list[Passage] = []
    has_own, term = False, ""
    for part, passage in parts.in_parts(passages):
        if part != "glossary":
            found.append(passage)
        elif passage.kind == "heading" and not has_own:
            has_own = True
            found.append(replace(passage, text=HEADING.text, level=HEADING.level))
        elif passage.kind == "heading" and not term:
            term = passage.text
        else:
            found.append(_entry(term, passage) if term else _own_entry(passage))
            term = ""
    gathered = [] if has_own else sorted(_gathered(passages), key=lambda entry: entry.text.lower())
    return found + ([HEADING, *gathered] if gathered else [])


def _entry(term: str, definition: Passage) -> Passage:
    term = term.strip(" .:") + "."
    text = f"{term} {definition.text}"
    lines = definition.lines[:1]
    return Passage("item", text, 1, definition.page, lines, spans=(Span(0, len(term), bold=True),))


def _own_entry(passage: Passage) -> Passage:
    if len(passage.cells) == 2 and all(passage.cells):
        return _entry(passage.cells[0], replace(passage, text=passage.cells[1]))
    if passage.kind not in ("paragraph", "item") or passage.damaged or passage.id:
        return passage
    lead = passage.lead.rstrip(" .:")
    separator = _SEPARATOR.match(passage.text, len(lead)) if lead else _SEPARATOR.search(passage.text)
    if separator and shapes.length(term := passage.text[: separator.start()]) <= 5 and passage.text[separator.end() :]:
        return _entry(term, cut(passage, separator.end()))
    return _entry(lead, passage) if lead and lead != passage.text else passage


def _gathered(passages: list[Passage]) -> Iterator[Passage]:
    """Each definition is the rulebook's own sentence, whole."""
    everything, seen = " ".join(passage.text for passage in passages), set()
    for part, passage in parts.in_parts(passages):
        if part != "rules" or passage.kind not in ("paragraph", "item") or passage.damaged or passage.caption:
            continue
        for start, sentence in sentences(passage.text):
            term = _defined(sentence, passage)
            if term and term.lower() not in seen and not _NO_TERM.match(term) and shapes.is_finished(sentence):
                seen.add(term.lower())
                if everything.count(term[1:]) > 1:
                    yield _entry(term[0].upper() + term[1:], cut(passage, start, start + len(sentence)))


def _defined(sentence: str, passage: Passage) -> str:
    if found := _MEANS.match(sentence) or _CALLED.search(sentence) or _CALLED_PLAINLY.search(sentence):
        return found["term"]
    if found := _IS.match(sentence):
        is_marked = any(passage.text[span.start : span.end] == found["term"] for span in passage.spans)
        return found["term"] if is_marked or found.start("term") > 0 else ""
    return ""
