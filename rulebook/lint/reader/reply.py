"""Reads a reader's reply, as people paste it. It is data: nothing in it is obeyed or run."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any

import json_repair

from rulewright.common.errors import Mistake, Place
from rulewright.common.files import read_bytes
from rulewright.common.wording import printable
from rulewright.rulebook.importing.readers.detect_format import as_text
from rulewright.rulebook.lint.reader.request import ECHOED, INSTRUCTIONS

# No model writes a longer reply, and repairing one would be slow.
MOST_CHARACTERS = 2_000_000
LONGEST_TEXT = 2000
ASK_AGAIN = "Ask the model to give its answer again, as the one JSON object, and copy all of that."

_REASONING = re.compile(r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A.*?</think>", re.DOTALL | re.IGNORECASE)
_Q = "[\"“”„‟«»\uff02\u2018\u2019']"
_KEY = re.compile(rf"([{{,]\s*){_Q}(\w+){_Q}\s*:")
_CURLY = "[“”„‟«»\uff02\u2018\u2019]"
# Only the quotation marks that are JSON's own: those within a sentence stay.
_CURLY_STRING = [
    (re.compile(rf'(":\s*\[?\s*){_CURLY}'), r'\1"'),
    (re.compile(rf'{_CURLY}(?=\s*,?\s*(?:[}}\]]\s*[,}}\]]|[}}\]]\s*$|"\w+":))', re.MULTILINE), '"'),
    (re.compile(rf"{_CURLY}(\s*,\s*){_CURLY}"), r'"\1"'),
]
_FINDINGS = re.compile(r"""(?:["']findings["']|(?<=[{,])\s*findings)\s*:\s*(?=\[)""", re.IGNORECASE)
_OBJECT = re.compile(r"""\{(?=\s*(?://.*\s*)?["']?\w+["']?\s*:)""")
_BARE_LIST = re.compile(r'\[(?=\s*\{\s*"(?:kind|level|quote)":)')
# A string ends only at a quotation mark that JSON could go on from, since models leave inner ones unescaped.
_TOKEN = re.compile(r'"(?:\\.|[^\\])*?(?:"(?=\s*(?:[,:}\]]|//|\Z)|[ \t]*\n)|\\?\Z)|[\[\]{}]|```', re.DOTALL)


@dataclass(frozen=True)
class Proposal:
    """A finding as the reader gave it, before any check."""

    kind: str
    level: str
    quote: str
    also: tuple[str, ...]
    why: str
    question: str
    readings: tuple[str, ...]
    fix: str


@dataclass(frozen=True)
class Judgement:
    """What the reader says of one of the patterns' findings."""

    key: str
    verdict: str
    why: str
    quote: str


@dataclass
class Reply:
    place: Place | None = None
    proposals: list[Proposal] = field(default_factory=list)
    judgements: list[Judgement] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)
    # How many entries of its list are no findings.
    malformed: int = 0
    is_cut_short: bool = False
    # Its model was given only a part of the book.
    is_of_part: bool = False


def read_reply(path: Path) -> Reply:
    raw = read_bytes(path)
    try:
        # The importer's decoding knows the code pages of every language that a rulebook may be in.
        text = as_text(_without_half_a_character(raw), [])
    except Mistake:
        raise Mistake("This reply is not a text file.", "Save it as plain text.", Place(path)) from None
    return parse_reply(text, Place(path))


def _without_half_a_character(raw: bytes) -> bytes:
    """UTF-8 that was cut short within a character would be taken for another encoding."""
    try:
        raw.decode()
    except UnicodeDecodeError as error:
        if error.reason == "unexpected end of data":
            return raw[: error.start]
    return raw


def parse_reply(text: str, place: Place | None = None) -> Reply:
    """All the findings objects in a text, together. Raises a Mistake if it has no usable one."""
    if len(text) > MOST_CHARACTERS:
        raise Mistake("This is too long to be a reader's reply.", "Give only the model's answer.", place)
    if text.startswith("{\\rtf"):
        raise Mistake("This reply was saved as rich text.", "Save it as plain text.", place)
    example = {each.question for answer in _answers(INSTRUCTIONS.read_text("utf-8")) for each in answer.proposals}
    answers = [each for each in _answers(_unwrapped(text)) if not _is_example(each, example)]
    reply = Reply(place, is_cut_short=bool(answers) and answers[-1].is_cut_short)
    for answer in answers:
        reply.proposals += [each for each in answer.proposals if each.question not in example]
        reply.judgements += answer.judgements
        reply.marks += answer.marks
        reply.malformed += answer.malformed
    if not answers and ECHOED.search(text):
        raise Mistake("This is the request, with no reply.", "Give it to a language model, and use its answer.", place)
    if not answers:
        raise Mistake('This reply has no JSON object with a list of "findings".', ASK_AGAIN, place)
    if not reply.proposals and any(each.is_cut_short for each in answers):
        raise Mistake("This reply was cut short before the end of its first finding.", ASK_AGAIN, place)
    if not reply.proposals and reply.malformed:
        raise Mistake('No finding in this reply has a "quote" and a "question".', ASK_AGAIN, place)
    return reply


def _is_example(answer: Reply, example: set[str]) -> bool:
    """The request's own example, or a sketch of the shape such as {"findings": [...]}."""
    return bool(answer.proposals) and all(each.question in example for each in answer.proposals)


def _unwrapped(text: str) -> str:
    """Without the request, the model's reasoning, and what chat pages and word processors do to pasted text."""
    with suppress(ValueError, LookupError, TypeError, RecursionError):
        # What a chat-completions server sent, saved whole.
        text = str(json.loads(text)["choices"][0]["message"]["content"])
    text = ECHOED.sub("", text)
    if not text.lstrip().startswith("{"):
        text = _REASONING.sub("", text)
    text = re.sub("[\u200b\ufeff]", "", text).replace("\u00a0", " ")
    text = re.sub(r"^> ?", "", text, flags=re.MULTILINE)
    if re.search(r"findings.?:\s*\\\[", text):
        text = re.sub(r"\\([\[\]{}_*#.!+-])", r"\1", text)
    if re.search(rf"{_CURLY}(findings|quote){_CURLY}\s*:", text):
        text = _KEY.sub(r'\1"\2":', text)
        for pattern, straight in _CURLY_STRING:
            text = pattern.sub(straight, text)
    return text


def _answers(text: str) -> Iterator[Reply]:
    """Each object that has a list of findings. The next such list ends one that was never closed."""
    lists = [found.end() for found in _FINDINGS.finditer(text)]
    done = 0
    for at, limit in pairwise([*(lists or [found.start() for found in _BARE_LIST.finditer(text)]), len(text)]):
        if at < done:
            continue
        start = _enclosing(text, done, at) if lists else None
        ends = list(_ends(text, at, limit))
        is_closed = bool(ends) and ends[-1][1] == 0
        done = max((end for end, depth in ends if depth <= 1), default=at + 1)
        entries = _loaded(text[at:done] + "]" * (not is_closed))
        rest = {}
        if start is not None:
            tail = _ends("{" + text[done:limit], 0, limit) if is_closed else ()
            end = done + max((end - 1 for end, depth in tail if depth <= 2), default=0)
            rest = _loaded(f"{text[start:at]}[]{text[done:end]}")
        if not re.fullmatch(r"\[\s*(\.\.\.|…)\s*\]", text[at:done]):
            yield _answer(entries if isinstance(entries, list) else [entries], _lowered(rest), is_closed)


def _enclosing(text: str, first: int, at: int) -> int | None:
    """Where the object starts that is still open at a place."""
    starts = [found.start() for found in _OBJECT.finditer(text, first, at)][-200:]
    return next((start for start in reversed(starts) if all(depth for _, depth in _ends(text, start, at))), None)


def _ends(text: str, start: int, limit: int) -> Iterator[tuple[int, int]]:
    """Where each bracket closes, and how many are still open then, until the first one is closed."""
    opened = []
    for token in _TOKEN.finditer(text, start, limit):
        if token[0] in ("[", "{"):
            opened.append(token[0])
        elif token[0] in ("]", "}"):
            # It also closes whatever was left open within it.
            while opened and opened.pop() + token[0] not in ("[]", "{}"):
                pass
            yield token.end(), len(opened)
        if not opened or token[0] == "```":
            return


def _loaded(text: str) -> Any:
    with suppress(ValueError, RecursionError):
        return json_repair.loads(text)
    return [None]


def _answer(entries: list[Any], rest: dict[str, Any], is_closed: bool) -> Reply:
    proposals = [each for entry in entries if (each := _proposal(_lowered(entry)))]
    verdicts = rest.get("patterns")
    judgements = [
        Judgement(*(_text(_lowered(entry).get(name)) for name in ("key", "verdict", "why", "quote")))
        for entry in (verdicts if isinstance(verdicts, list) else [])
    ]
    marks = re.findall(r"\b[0-9a-f]{4}\b", " ".join(_texts(rest.get("marks"))).lower())
    return Reply(None, proposals, judgements, marks, len(entries) - len(proposals), not is_closed)


def _proposal(entry: dict[str, Any]) -> Proposal | None:
    given = entry.get("quote", entry.get("quotes"))
    quotes = [*(_texts(given, lines=True) or [""]), *_texts(entry.get("also"), lines=True)]
    kind, level, why, question, fix = (_text(entry.get(name)) for name in ("kind", "level", "why", "question", "fix"))
    why = why or _text(entry.get("message"))
    if not ({"quote", "quotes"} & entry.keys()) or not any(map(str.isalnum, question + why + fix)):
        return None
    return Proposal(kind, level, quotes[0], tuple(quotes[1:]), why, question, tuple(_texts(entry.get("readings"))), fix)


def _lowered(entry: Any) -> dict[str, Any]:
    return {str(key).strip().lower(): value for key, value in entry.items()} if isinstance(entry, dict) else {}


def _text(value: Any) -> str:
    """On one line, with no character that could steer a terminal."""
    text = " ".join(printable(str(value)).split()) if isinstance(value, str | int | float) else ""
    return text if len(text) <= LONGEST_TEXT else f"{text[:LONGEST_TEXT]}…"


def _texts(value: Any, *, lines: bool = False) -> list[str]:
    """A list of texts, which a model may give as one text or as objects. Quotations keep their lines."""
    items = value if isinstance(value, list) else [value]
    items = [each.get("quote", each.get("text")) if isinstance(each, dict) else each for each in items]
    return [text for each in items if (text := each.strip() if lines and isinstance(each, str) else _text(each))]
