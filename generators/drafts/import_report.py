"""What an import did: in a few lines for the terminal, and passage by passage beside the source on one page."""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, field, replace

from rulewright.common.wording import counted
from rulewright.generators.site.templates import render
from rulewright.rulebook.draft import Draft, Passage, Remark, where
from rulewright.rulebook.importing.saving import MARK, Import
from rulewright.rulebook.roles import ROLES

PAGE = "import.html"
MOST_DOUBTS = 12
WORDS = {"dropped": "dropped", "rejoined": "rejoined", "doubt": "in doubt"}
UNACCOUNTED = {"number": "numbers", "words": "words"}


@dataclass
class _ReportRow:
    """A passage, or the place where something was dropped."""

    line: int | None
    page: int | None
    passage: Passage | None = None
    remarks: list[Remark] = field(default_factory=list)
    pictures: list[str] = field(default_factory=list)


def summary(job: Import) -> list[str]:
    draft = job.draft
    kinds = Counter[str](remark.kind for remark in draft.remarks)
    counts = ", ".join(f"{kinds[kind]} {word}" for kind, word in WORDS.items())
    pictures = f" and {counted(len(job.pictures.files), 'picture')}" * bool(job.pictures.files)
    doubts = []
    for doubt in (remark for remark in draft.remarks if remark.kind == "doubt"):
        quote = f" “{_short(doubt.quote)}”" if doubt.quote else ""
        doubts.append(f"{where(doubt.line, doubt.page) or 'whole file'}: {doubt.why}{quote}")
    return [
        f"{draft.title}: {sum(bool(each.id) for each in job.passages)} rules{pictures}. Of the source, {counts}.",
        *_listed(doubts),
        *check_lines(job),
        *role_lines(job),
    ]


def check_lines(job: Import) -> list[str]:
    """Numbers come first, as a wrong one is the hardest to notice."""
    found = sorted(job.unaccounted, key=lambda each: each.kind != "number")
    shortened = (replace(each, quote=_short(each.quote), context=_short(each.context, 110)) for each in found)
    return [_verdict(job), *_listed([f"{each.place}: {each.sentence}" for each in shortened])]


def role_lines(job: Import) -> list[str]:
    if not job.are_marks_guessed:
        return []
    width = max(map(len, ROLES))
    lines = [f"  {role:<{width}}  {_short(titles, 90)}" for role, titles in _roles(job).items()]
    return [
        "For “Teach us”, these sections were guessed. To change one, move its mark in rules.md, such as {.turn}:",
        *lines,
    ]


def _verdict(job: Import) -> str:
    kinds = Counter[str](each.kind for each in job.unaccounted)
    if not kinds:
        return "Every number and word of the source's text is accounted for."
    counts = [f"{name} in {counted(kinds[kind], 'place')}" for kind, name in UNACCOUNTED.items() if kinds[kind]]
    return f"Not accounted for: {', and '.join(counts)}. Check these against the original."


def _roles(job: Import) -> dict[str, str]:
    return {role: "; ".join(each.text for each in job.marked if role in each.roles) or "none found" for role in ROLES}


def _short(text: str, width: int = 70) -> str:
    return text if len(text) <= width else f"{text[: width - 1].rstrip()}…"


def _listed(lines: list[str]) -> list[str]:
    more = [f"and {len(lines) - MOST_DOUBTS} more"] * (len(lines) > MOST_DOUBTS)
    return [f"  {line}" for line in (*lines[:MOST_DOUBTS], *more)]


def import_page(job: Import) -> str:
    draft = job.draft
    entries = _entries(draft, job.passages)
    files = {each: job.pictures.addresses.get(each.picture) for each in draft.pictures}
    # Each picture is shown with the passage that it is in, or stands before.
    rows_of = sorted((entry.passage.position, at) for at, entry in enumerate(entries) if entry.passage)
    for each, file in files.items():
        if file and rows_of:
            entries[rows_of[min(bisect_left(rows_of, (each.position, 0)), len(rows_of) - 1)][1]].pictures.append(file)
    rows = [
        {"place": where(entry.line, entry.page), "source": _source(draft, entry), **vars(entry)} for entry in entries
    ]
    return render(
        "import.html.jinja",
        mark=MARK,
        draft=draft,
        rows=rows,
        counts=Counter(remark.kind for remark in draft.remarks),
        rules=sum(bool(passage.id) for passage in job.passages),
        words=WORDS,
        verdict=_verdict(job),
        unaccounted=job.unaccounted,
        roles=_roles(job) if job.are_marks_guessed else {},
    )


def _entries(draft: Draft, passages: list[Passage]) -> list[_ReportRow]:
    entries = [_ReportRow(passage.line_at(), passage.page, passage) for passage in passages]
    by_place: dict[int, list[_ReportRow]] = {}
    for entry, passage in zip(entries, passages, strict=True):
        for place in {line for _, line in passage.lines} or {passage.page or 0, (passage.page or 0) + 1}:
            by_place.setdefault(place, []).append(entry)
    apart = []
    for remark in draft.remarks:
        near = by_place.get(remark.line or remark.page or -1, []) if remark.kind != "dropped" else []
        words = remark.quote.partition(" / ")[0].rstrip("-")
        about = [entry for entry in near if words and entry.passage and words in entry.passage.text]
        if found := about or near * bool(remark.line):
            found[0].remarks.append(remark)
        else:
            apart.append(_ReportRow(remark.line, remark.page, remarks=[remark]))
    # The passages keep their order, which is not that of their lines where columns stood side by side.
    places = [entry.line or entry.page or 0 for entry in entries]
    slots = [(at + 0.5, entry) for at, entry in enumerate(entries)]
    slots += [(bisect_right(places, entry.line or entry.page or 0), entry) for entry in apart]
    return [entry for _, entry in sorted(slots, key=lambda slot: slot[0])]


def _source(draft: Draft, entry: _ReportRow) -> str:
    """The file's own lines, where they are fit to read and something was done to them."""
    numbers = sorted({line for _, line in entry.passage.lines}) if entry.passage and entry.remarks else []
    return "\n".join(draft.source[number - 1] for number in numbers if 0 < number <= len(draft.source))
