"""What every kind of question starts from: a move of a real game, and the rule that it is to test."""

import re
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property
from random import Random

from rulewright.generators.teaching.examples import move_in_words, mover
from rulewright.generators.teaching.marks import Marks
from rulewright.generators.view.looks import Looks
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.state import NOBODY, Fixed, seat_name
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.generated.lessons import stated
from rulewright.model.teaching.generated.sample import Tap
from rulewright.model.teaching.lesson import Moment, Question, Reason, Response, Step
from rulewright.model.teaching.questions import MOST_RESPONSES

# How many of a prompt's other answers are played, to see what they would have led to.
MOST_OTHERS = 8


class Asking:
    def __init__(self, looks: Looks, tap: Tap, rule: str, taught: Collection[str], taps: Sequence[Tap]) -> None:
        self.looks, self.tap, self.rule, self.taught, self.taps = looks, tap, rule, taught, taps
        self.seat, self.rng = mover(looks, tap), Random(f"{rule}/{len(tap.before.answers)}")

    @cached_property
    def marks(self) -> Marks:
        return Marks(self.looks, self.tap.before, self.seat)

    @property
    def move(self) -> str:
        return move_in_words(self.looks, self.tap, with_prompt=True)

    def why(self, rule: str, lead: str = "") -> Reason:
        return Reason(f"{lead} {self.words(rule)}".strip(), rule)

    def words(self, rule: str) -> str:
        return stated(self.looks.model.rules[rule], self.looks.model.rules)

    def others(self, play: Play, but: str = "") -> dict[str, Play]:
        """Where some of the answers to what is waiting lead, up to the first draw."""
        names = [name for name in (play.prompt.options if play.prompt else ()) if name != but]
        return {name: play.copy().answer(name) for name in self.rng.sample(names, min(len(names), MOST_OTHERS))}

    def is_foreseeable(self, seat: str) -> bool:
        """Whether what follows depends on nothing that this seat cannot see, the order of a deck aside."""
        layout, prompt = self.looks.model.layout, self.tap.prompt
        bags = {path for path, it in layout.shown.items() if isinstance(it, Fixed) and isinstance(it.thing, Tokens)}
        covered = any(cell.seen_by == NOBODY and cell.place not in bags for cell in layout.plan)
        is_told = prompt.seen_by is None or seat in prompt.seen_by
        owners, number = tuple(f"{seat_name(each)}." for each in self.tap.peeked), int(seat.removeprefix("seat-")) - 1
        unseen = any(
            cell.seen_by and cell.path.startswith(owners) and not cell.is_seen_by(number) for cell in layout.plan
        )
        return is_told and not covered and not unseen

    def step(self, say: str, responses: Iterable[Response], show: Iterable[str], *, goes_on: bool) -> Step | None:
        """The right answer must come first. None if no wrong one reads differently from it."""
        by_label: dict[str, Response] = {}
        for each in responses:
            by_label.setdefault(each.label.casefold(), each)
        kept = sorted(list(by_label.values())[:MOST_RESPONSES], key=_reading_order)
        if len(kept) < 2:
            return None
        tap = self.tap
        after = Moment(tap.after, len(tap.before.events)) if goes_on else None
        # The story need not tell what the table shows.
        start = Moment(tap.before, len(tap.before.events) if self.marks.handed() else tap.lead_in or 0)
        return Step(say, start, [self.rule], list(show), question=Question(kept, after), seat=self.seat, example=tap)

    def named(self, *rules: str) -> list[str]:
        """The mover's pieces, and what these rules speak of."""
        return [*self.marks.own_pieces(), *self.marks.named(" ".join(map(self.words, rules)))]


def echoes(answer: str, text: str, others: Iterable[str]) -> bool:
    """Whether an answer can be told from the others by a word that it shares with the text, with no rule known."""

    def words(of: str) -> set[str]:
        return set(re.findall(r"[^\W\d]{3,}", of.casefold())) - {"the", "and", "for", "player"}

    return bool(words(answer) & words(text) - words(" ".join(others)))


def _reading_order(response: Response) -> list[str]:
    """By the alphabet, and numbers by size, so that an answer's place says nothing about it."""
    return [part.zfill(9) if part.isdigit() else part for part in re.split(r"(\d+)", response.label.casefold())]
