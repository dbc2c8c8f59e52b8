"""Gives a draft a glossary: its own, in the usual form, or else one of the sentences that define a term."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from rulewright.rulebook.draft import Passage, StyleSpan
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.text_runs import cut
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
    rf"\b(?:(?:is|are) (?:called|known as)|referred to as|, called) (?:an? |the |your |their )?{_NAME}(?=[\"”]?[.,;)])"
)
_CALLED_PLAINLY = re.compile(rf"\b(?:is|are) (?:called|known as) (?:an? |the |your |their ){_TERM}\.$")
_NO_TERM = re.compile(
    r"(?i)(this|that|these|those|there|here|it|they|you|your|he|she|we|each|every|if|when|which|what|all|no|some|one"
    r"|game|goal|object|objective|aim|winners?|players?|result|following|first|last|next|other|below|above)\b"
)
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][\w-]+(?: [A-Z][\w-]+)*")
_COLUMN_NAME = re.compile(r"(?i)term|keyword|word|name|begriff|terme|término")
_SEPARATOR = re.compile(r" ?[:\uff1a] ?| [-\u2013=] | ?\u2014 ?|\. ")


def with_glossary(passages: list[Passage]) -> list[Passage]:
    found: list[Passage] = []
    has_own, term = False, ""
    for part, passage in section_names.in_parts(passages):
        if part != "glossary" or passage.figure:
            found.append(passage)
        elif passage.kind == "heading" and not has_own:
            has_own = True
            found.append(replace(passage, text=HEADING.text, level=HEADING.level))
        elif passage.kind == "heading" and not term:
            term = passage.text
        elif not (passage.cells and _COLUMN_NAME.fullmatch(passage.cells[0])):
            found.append(_entry(term, passage) if term else _own_entry(passage))
            term = ""
    gathered = [] if has_own else _entries_from_rules(passages)
    return found + ([HEADING, *gathered] if gathered else [])


def _entry(term: str, definition: Passage) -> Passage:
    term = term.strip(" .:") + "."
    text = f"{term} {definition.text}"
    lines = definition.lines[:1]
    shift = len(term) + 1
    icons = (span._replace(start=span.start + shift, end=span.end + shift) for span in definition.spans if span.icon)
    return Passage("item", text, 1, definition.page, lines, spans=(StyleSpan(0, len(term), bold=True), *icons))


def _own_entry(passage: Passage) -> Passage:
    if any(span.icon for span in passage.spans):
        return passage
    if len(passage.cells) == 2 and all(passage.cells):
        return _entry(passage.cells[0], replace(passage, text=passage.cells[1]))
    if passage.kind not in ("paragraph", "item") or passage.damaged or passage.id:
        return passage
    lead = passage.lead.rstrip(" .:")
    separator = _SEPARATOR.match(passage.text, len(lead)) if lead else _SEPARATOR.search(passage.text)
    term = passage.text[: separator.start()] if separator else ""
    if separator and classify.length(term) <= 5 and passage.text[separator.end() :]:
        return _entry(term, cut(passage, separator.end()))
    return _entry(lead, passage) if lead and lead != passage.text else passage


def _entries_from_rules(passages: list[Passage]) -> list[Passage]:
    """Each definition is the rulebook's own sentence, whole. A term must be used again, or nobody looks it up."""
    everything = " ".join(passage.text for passage in passages if passage.kind != "heading")
    words, names = Counter(re.findall(r"\w+", everything.lower())), Counter(_CAPITALISED.findall(everything))
    # A name that heads several sections is explained by none of them.
    headings = Counter(passage.text.removeprefix("The ") for passage in passages if passage.kind == "heading")
    defined: dict[str, Passage] = {}
    explained: dict[str, Passage] = {}
    for heading, passage in _rules(passages):
        label, rest = _label(passage)
        if names[label] > 1 and rest.text:
            explained.setdefault(label, cut(rest, 0, len(sentences(rest.text)[0][1])))
        for start, sentence in sentences(passage.text):
            whole = cut(passage, start, start + len(sentence))
            if (term := _defined(sentence, passage)) and words[re.split(r"\W", term.lower())[-1]] > 1:
                defined.setdefault(term[0].upper() + term[1:], whole)
            if names[heading] > 1 and heading in sentence and headings[heading] < 2:
                explained.setdefault(heading, whole)
    terms = {term.lower(): (term, each) for term, each in (explained | defined).items() if not _NO_TERM.match(term)}
    return [_entry(*terms[key]) for key in sorted(terms) if classify.is_finished(terms[key][1].text)]


def _rules(passages: list[Passage]) -> Iterator[tuple[str, Passage]]:
    """Each with the term that its heading would be."""
    heading = ""
    for part, passage in section_names.in_parts(passages):
        if passage.kind == "heading":
            heading = (passage.text.title() if passage.text.isupper() else passage.text).removeprefix("The ")
            heading *= passage.level > 1 and not section_names.is_usual(heading)
        elif part == "rules" and passage.kind != "row" and not (passage.damaged or passage.caption):
            yield heading, passage


def _label(passage: Passage) -> tuple[str, Passage]:
    """The name that it starts with, in bold or before a colon, and the rest."""
    lead = passage.lead.rstrip(".:") or passage.text.partition(": ")[0]
    separator = _SEPARATOR.match(passage.text, len(lead))
    return (lead, cut(passage, separator.end())) if separator else ("", passage)


def _defined(sentence: str, passage: Passage) -> str:
    if found := _MEANS.match(sentence) or _CALLED.search(sentence) or _CALLED_PLAINLY.search(sentence):
        return found["term"]
    if found := _IS.match(sentence):
        is_marked = any(passage.text[span.start : span.end] == found["term"] for span in passage.spans)
        return found["term"] if is_marked or found.start("term") > 0 else ""
    return ""
