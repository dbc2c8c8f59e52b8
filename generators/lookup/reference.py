"""Fits the most useful lines on one printed page, by choosing the type size and leaving out what matters least."""

import functools
import math
import unicodedata
from bisect import bisect_left
from collections import Counter
from dataclasses import dataclass, replace
from itertools import islice

from rulewright.generators.lookup.help_content import HelpCard, HelpContent
from rulewright.generators.lookup.lines import HelpLine
from rulewright.rulebook.rules import Question

# In points: the columns of reference.css, on a page as narrow as A4 and as short as US Letter.
WIDTH, HEIGHT, GAP = 535, 668, 12
SIZES = (12, 11, 10, 9.5, 9, 8.5, 8, 7.5, 7)
# Finer points and rulings are added only while the type stays this large.
COMFORTABLE = 9.5
# In ems. Letters are as wide as in DejaVu Sans, the widest of the usual fonts, with room lost at line ends.
LETTER, CAPITAL, WIDE, RULE_NUMBER = 0.51, 0.8, 1.05, 3
LINE, BETWEEN_LINES, HEADING = 1.25, 0.3, 2.9


@dataclass
class Sheet:
    goal: list[HelpCard]
    set_up: list[HelpCard]
    steps: list[HelpCard]
    others: list[HelpCard]
    # Whether lines were left out for want of room.
    cut: bool = False

    @property
    def cards(self) -> list[HelpCard]:
        return [*self.goal, *self.set_up, *self.steps, *self.others]

    @property
    def has_unofficial(self) -> bool:
        return any(line.unofficial for card in self.cards for line in card.lines)

    @property
    def size(self) -> float:
        """The largest type in which it fits, or 0."""
        return next((size for size in SIZES if _height(self.cards, size) <= HEIGHT * columns(size)), 0)


def columns(size: float) -> int:
    return 2 if size >= 9 else 3


def reference_sheet(content: HelpContent) -> Sheet:
    def labelled(*cards: HelpCard) -> list[HelpCard]:
        return [replace(card, lines=[_labelled(line, content) for line in card.lines]) for card in cards if card.lines]

    goal = HelpCard("The goal", content.goal(general=True))
    set_up = HelpCard("Setting up", content.set_up(general=True))
    steps = content.steps(general=True)
    sheet = Sheet(labelled(goal), labelled(set_up), labelled(*steps), content.cards(general=True))
    whole = replace(sheet, steps=labelled(*(replace(step, lines=step.lines + step.more) for step in steps)))
    if "turn" not in content.written and whole.size >= COMFORTABLE:
        sheet = whole
    if not sheet.size:
        sheet = _cut_to_fit(sheet)
    rulings = HelpCard("Our rulings, where the rulebook is unclear", [])
    for answer in (each for section in content.answers().values() for each in section):
        if answer.question and _is_worth_printing(answer.question):
            longer = replace(rulings, lines=[*rulings.lines, replace(answer.line, lead=answer.ask)])
            if replace(sheet, others=[*sheet.others, longer]).size >= COMFORTABLE:
                rulings = longer
    return replace(sheet, others=[*sheet.others, rulings]) if rulings.lines else sheet


def _is_worth_printing(question: Question) -> bool:
    """Medium is the default severity, so it counts only where the readings have been graded."""
    is_severe = question.severity == "high" or (question.severity == "medium" and bool(question.likelihood))
    return is_severe and question.divides_readers


def _labelled(line: HelpLine, content: HelpContent) -> HelpLine:
    """Paper cannot hide a line that is for some tables only, so the line begins by saying which."""
    labels = []
    for name, values in line.condition.items():
        choice = content.choices[name]
        named = [choice.values[value] for value in values]
        said = " or ".join(named)
        if not line.text.startswith(said):
            labels.append(said if choice.label in said else f"{choice.label}: {said}")
    return replace(line, lead=f"({'; '.join(labels)}) {line.lead}".strip()) if labels else line


def _cut_to_fit(sheet: Sheet) -> Sheet:
    """Half a set-up is no use, so all of it is dropped first. Then the longest cards lose their last lines."""
    sheet = replace(sheet, set_up=[], cut=True)

    def priority(card: HelpCard, line: int, at: int) -> tuple[int, float, int]:
        return line, 0 if line else _height([replace(card, lines=card.lines[:1])], 1), at

    ranked = sorted(priority(card, line, at) for at, card in enumerate(sheet.cards) for line in range(len(card.lines)))

    def keeping(count: int) -> Sheet:
        kept = Counter(at for *_, at in ranked[:count])
        cards = iter([replace(card, lines=card.lines[: kept[at]]) for at, card in enumerate(sheet.cards)])
        goal, steps, others = (
            [card for card in islice(cards, len(part)) if card.lines]
            for part in (sheet.goal, sheet.steps, sheet.others)
        )
        return Sheet(goal, [], steps, others, cut=True)

    return keeping(bisect_left(range(len(ranked) + 1), True, key=lambda count: not keeping(count).size) - 1)


def _height(cards: list[HelpCard], size: float) -> float:
    across = ((WIDTH + GAP) / columns(size) - GAP) / size

    def rows(text: str) -> int:
        return math.ceil((_width(text) + RULE_NUMBER) / across) + text.count("\n\n")

    headings = sum(HEADING + LINE * (rows(card.title + card.when) - 1) for card in cards)
    return size * (headings + sum(BETWEEN_LINES + LINE * rows(line.text) for card in cards for line in card.lines))


@functools.lru_cache(maxsize=4096)
def _width(text: str) -> float:
    def of(character: str) -> float:
        if character in "mwMW" or unicodedata.east_asian_width(character) in "WF":
            return WIDE
        return CAPITAL if character.isupper() or not character.isascii() else LETTER

    return sum(map(of, text))
