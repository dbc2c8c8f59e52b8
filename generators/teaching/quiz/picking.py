"""Picks a quiz's questions: each on another rule and from another position, in as many kinds as the game allows."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import islice
from random import Random
from typing import NamedTuple

from rulewright.generators.teaching.quiz.allowed import what_is_allowed
from rulewright.generators.teaching.quiz.asking import Asking
from rulewright.generators.teaching.quiz.outcomes import new_value, what_happens, who_wins
from rulewright.generators.view.looks import Looks
from rulewright.model.teaching.generated.lessons import EVERYDAY
from rulewright.model.teaching.generated.sample import Tap, announced, opening_rules, shares
from rulewright.model.teaching.lesson import Step
from rulewright.rulebook.roles import block_roles
from rulewright.rulebook.rules import Rule, Rulebook

MOST_QUESTIONS = 6
# How many positions are tried for one rule and one kind of question.
MOST_TRIES = 4
Kind = Callable[[Asking], Step | None]


class Syllabus(NamedTuple):
    """The rules of one part of a course."""

    fresh: set[str]
    # Those that it comes back to. They are asked about only in the part's own positions, which show the finer point.
    again: set[str]
    # All that a question may need.
    taught: set[str]


def quiz_steps(looks: Looks, taps: Sequence[Tap], syllabus: Syllabus, shown: Sequence[Tap]) -> list[Step]:
    """`taps` are from real games. Those that the part's lessons have `shown` come last."""
    fresh, again, taught = syllabus
    rng, played, known = Random(0), shares(taps), {id(tap) for tap in shown}
    usual = dict.fromkeys(shares(shown), 0.0) | played
    every = {id(tap): tap for tap in (*taps, *shown)}.values()
    fair = [
        tap for tap in every if tap.lead_in is not None and tap.prompt.verb != "offer" and _is_same_game(looks, tap)
    ]
    fair = sorted(rng.sample(fair, len(fair)), key=lambda tap: id(tap) in known)
    opening = opening_rules(taps[0].before) if taps else set()
    steps: list[Step] = []

    def questions(kind: Kind) -> Iterator[Step]:
        """The rarer a rule is in these games, the more a move in which it comes up is about it."""
        for rule in sorted(
            (rule for rule in usual if rule in fresh or rule in again),
            key=lambda it: (it in again, it not in played, usual[it], it),
        ):
            if all(step.rules != [rule] for step in steps):
                unused = (tap for tap in fair if all(step.example is not tap for step in steps))
                unused = (tap for tap in unused if rule in fresh or id(tap) in known)
                found = islice((tap for tap in unused if _suits(kind, tap, rule, usual, taught, opening)), MOST_TRIES)
                asked = (kind(Asking(looks.of_model(tap.before.model), tap, rule, taught, fair)) for tap in found)
                yield from islice((new for new in asked if new and all(_differ(new, old) for old in steps)), 1)

    kinds = {kind: questions(kind) for kind in (who_wins, what_is_allowed, new_value, what_happens)}
    used: Counter[Kind] = Counter()
    while kinds and len(steps) < MOST_QUESTIONS:
        kind = min(kinds, key=used.__getitem__)
        step = next(kinds[kind], None)
        steps += [step] if step else []
        used[kind] += 1
        if step is None or (kind is who_wins and used[kind] == 2):
            del kinds[kind]
    # From the everyday to the rare, and the end of the game last.
    return sorted(steps, key=lambda step: (bool(step.end.play.ending), -usual[step.rules[0]]))


def _differ(one: Step, other: Step) -> bool:
    """Two rules may forbid the same thing at the same prompt, which makes one question twice."""
    labels = [{each.label for each in step.question.responses} for step in (one, other) if step.question]
    is_alike = one.example and other.example and one.example.prompt.id == other.example.prompt.id
    return one.say != other.say and not (
        is_alike and labels[0] == labels[1] and len(labels[0]) > 2 and not one.end.play.ending
    )


def set_up_rules(rulebook: Rulebook) -> set[str]:
    """They are followed once, with the book open, so nobody needs them by heart."""
    blocks = (block for section in rulebook.sections for block in section.blocks)
    roles = (each for section in block_roles(rulebook) for each in section)
    return {it.id for it, own in zip(blocks, roles, strict=True) if isinstance(it, Rule) and "set-up" in own}


def _is_same_game(looks: Looks, tap: Tap) -> bool:
    model = tap.before.model
    return (model.readings, model.options) == (looks.model.readings, looks.model.options)


def _suits(
    kind: Kind, tap: Tap, rule: str, usual: dict[str, float], taught: Collection[str], opening: Collection[str]
) -> bool:
    if kind is what_is_allowed:
        return (rule,) in tap.prompt.refusals.values()
    if rule not in tap.applied or (kind is who_wins) != bool(tap.sure.ending) or not set(tap.applied) <= set(taught):
        return False
    # A rule that opens a turn does not follow from the move. Among everyday rules, the first is the move itself.
    own = [each for each in tap.applied if each not in opening]
    own = [each for each in own if each not in announced(tap.before)] or own
    return kind is who_wins or rule == min(own, key=lambda each: min(usual[each], EVERYDAY), default=None)
