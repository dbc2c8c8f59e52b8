"""One thing under two names, and a name that is never explained."""

from collections import defaultdict
from collections.abc import Iterator

from rulewright.rulebook.lint.cues import Cue
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.names import Name
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.synonyms import synonyms
from rulewright.rulebook.lint.terms import Terms
from rulewright.rulebook.lint.words import COLOURS, DESCRIPTIVE, PIECE_GROUPS, PIECES, stem, vocabulary

Lemmas = tuple[str, ...]
HEAD_GROUPS = [
    *PIECE_GROUPS,
    vocabulary("phase step stage"),
    vocabulary("space square spot cell"),
    vocabulary("row display line area zone"),
    vocabulary("supply pool reserve bank"),
]
# Pieces that a game has few of, so that a new name for one is more likely a slip than a new sort.
SINGLE = vocabulary(
    "marker pawn meeple figure piece track board mat bag die deck pile token tile card cube disc counter phase"
)
EVERYDAY = DESCRIPTIVE | COLOURS | vocabulary("player game draw discard opponent colour color type sort kind")
BOTH_NAMES = Cue("also called|known; or|aka|( ; called|known|referred")


def check(book: Reading, terms: Terms) -> Iterator[Finding]:
    used = {
        lemmas: [name for name in names if name.sentence.part not in ("aside",)]
        for lemmas, names in book.called.items()
    }
    used = {lemmas: names for lemmas, names in used.items() if names}
    reported: set[Lemmas] = set()
    for finder in (_other_head, _other_word, _in_the_same_company, _other_modifier):
        for stray, usual, level in finder(book, terms, used):
            if stray not in reported and not _told_apart(used[stray], used[usual]):
                reported |= {stray}
                yield _finding(used[stray], used[usual], level)


def _rarer_first(book: Reading, used: dict[Lemmas, list[Name]], one: Lemmas, other: Lemmas) -> tuple[Lemmas, Lemmas]:
    def standing(lemmas: Lemmas) -> tuple[bool, int, int]:
        return book.box.lists(lemmas), len(used[lemmas]), -used[lemmas][0].sentence.index

    return (one, other) if standing(one) < standing(other) else (other, one)


def _other_head(book: Reading, terms: Terms, used: dict[Lemmas, list[Name]]) -> Iterator[tuple[Lemmas, Lemmas, Level]]:
    """ "Storm token" and "Storm marker"."""
    for lemmas in used:
        modifier, head = lemmas[:-1], lemmas[-1]
        if not modifier or set(modifier) <= EVERYDAY - {"draw", "discard", "player", "first"}:
            continue
        for other in sorted(
            {(*modifier, each) for group in HEAD_GROUPS if head in group for each in group - {head}} & used.keys()
        ):
            stray, usual = _rarer_first(book, used, lemmas, other)
            if stray != lemmas or book.box.lists(stray) or not any(name.sentence.is_rule for name in used[stray]):
                continue
            close = {stray[-1], usual[-1]} <= PIECE_GROUPS[0] or not {stray[-1], usual[-1]} & {
                "card",
                "deck",
                "pile",
                "stack",
                "space",
                "spot",
                "area",
                "row",
                "zone",
                "line",
                "step",
            }
            listed = book.box.lists(usual)
            yield (
                stray,
                usual,
                "problem"
                if (listed and (close or "card" in (stray[-1], usual[-1]) and len(used[stray]) < len(used[usual])))
                or (close and used[stray][0].capitals)
                else "hint",
            )


def _other_word(book: Reading, terms: Terms, used: dict[Lemmas, list[Name]]) -> Iterator[tuple[Lemmas, Lemmas, Level]]:
    """ "Coins" and "gold", "Treasure cards" and "Loot cards"."""
    by_word: dict[str, list[Lemmas]] = defaultdict(list)
    for lemmas in used:
        if terms.knows(lemmas) or len(used[lemmas]) > 2:
            for word in lemmas:
                by_word[word].append(lemmas)
    for stray, names in used.items():
        rules = [
            name
            for name in names
            if name.sentence.is_rule
            and name.sentence.part != "goal"
            and name.sentence.section > 1
            or len(book.headings) < 2
        ]
        if not any(
            name.count or name.determiner in ("the", "your", "their") or name.capitals for name in rules
        ) or book.box.lists(stray):
            continue
        for at, word in enumerate(stray):
            if len(stray) == 1 and (
                terms.knows((word,))
                and names[0].sentence.part != "setup"
                or word
                in (
                    "turn",
                    "round",
                    "point",
                    "start",
                    "score",
                    "order",
                    "row",
                    "area",
                    "power",
                    "goal",
                    "box",
                    "token",
                    "marker",
                )
            ):
                continue
            for other in synonyms(word):
                usual = (*stray[:at], other, *stray[at + 1 :])
                twins = (
                    [usual]
                    if usual in by_word[other]
                    else [
                        each
                        for each in by_word[other]
                        if len(stray) == 1
                        and book.box.lists(each)
                        and (each[-1] == other or each[-1] in PIECES and each[-2] == other)
                    ]
                )
                if (
                    twins
                    and len(book.mentioning(word)) <= max(len(book.mentioning(other)), 2)
                    and (len(stray) > 1 or other not in ("turn", "round", "box", "order", "row", "area"))
                ):
                    counted = any(name.count or name.capitals for name in rules) or len(stray) > 1
                    yield (
                        stray,
                        twins[0],
                        "problem" if counted and book.box.lists(twins[0]) and not terms.knows(stray) else "hint",
                    )


def _in_the_same_company(
    book: Reading, terms: Terms, used: dict[Lemmas, list[Name]]
) -> Iterator[tuple[Lemmas, Lemmas, Level]]:
    """Two lists of the same things, in which one name has changed."""
    lists = [[name for name in book.names_in(each) if name.capitals] for each in book.rules if each.text.count(",") > 1]
    lists = [names for names in lists if len(names) > 2][:60]
    for at, one in enumerate(lists):
        for other in lists[at + 1 :]:
            shared = [
                a
                for a in one
                if any(
                    a.lemmas[-1] == b.lemmas[-1] and (set(a.lemmas) <= set(b.lemmas) or set(b.lemmas) <= set(a.lemmas))
                    for b in other
                )
            ]
            lone = [
                [
                    name
                    for name in names
                    if all(len(book.mentioning(word)) <= 2 for word in name.lemmas[:1])
                    and len(book.called[name.lemmas]) == 1
                    and not terms.knows(name.lemmas)
                    and not any(name.head == each.head for each in shared)
                ]
                for names in (one, other)
            ]
            if len({name.lemmas for name in shared}) > 1 and len(lone[0]) == len(lone[1]) == 1:
                yield lone[1][0].lemmas, lone[0][0].lemmas, "hint"


def _other_modifier(
    book: Reading, terms: Terms, used: dict[Lemmas, list[Name]]
) -> Iterator[tuple[Lemmas, Lemmas, Level]]:
    """A piece that is not in the box, beside one of the same shape that is."""
    by_head: dict[str, list[Lemmas]] = defaultdict(list)
    for lemmas in used:
        if len(lemmas) > 1 and terms.knows(lemmas) and not set(lemmas[:-1]) <= EVERYDAY - {"draw", "discard"}:
            by_head[lemmas[-1]].append(lemmas)
    for stray, names in used.items():
        new = [word for word in stray[:-1] if word not in EVERYDAY and not terms.knows((word,))]
        if (
            not new
            or not any(name.sentence.is_rule for name in names)
            or not (stray[-1] in SINGLE or len(names[0].capitals) == len(stray))
        ):
            continue
        if not names[0].capitals and (
            stray[-2].endswith(("ed", "ing", "est"))
            or names[0].words[-2].low != stray[-2]
            or not names[0].determiner
            and not names[0].count
        ):
            continue
        twins = by_head[stray[-1]][:20]
        if twins:
            around = {word for name in names[:10] for word in name.sentence.topic} - set(stray)
            yield (
                stray,
                max(
                    twins,
                    key=lambda twin: book.likeness(
                        around, {word for name in used[twin][:10] for word in name.sentence.topic}
                    ),
                ),
                "hint",
            )


def _told_apart(stray: list[Name], usual: list[Name]) -> bool:
    """A sentence with both names either means two things, or says that they are one."""
    return bool({name.sentence for name in stray} & {name.sentence for name in usual})


def _finding(stray: list[Name], usual: list[Name], level: Level) -> Finding:
    first = next((name for name in stray if name.sentence.is_rule), stray[0])
    return Finding(
        "two-names",
        level,
        " ".join(sorted([" ".join(first.lemmas), " ".join(usual[0].lemmas)])),
        f'"{first.text}" seems to be another name for "{usual[0].text}" ({usual[0].spot().where}).',
        f'Are "{first.text}" and "{usual[0].text}" the same thing?',
        "Use one name throughout. If they are two things, introduce both.",
        first.spot(),
        tuple(dict.fromkeys(name.spot() for name in [usual[0], *stray[:8]] if name.sentence is not first.sentence)),
    )
