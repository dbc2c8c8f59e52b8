"""The order in which rules are taught: the goal, the set-up, a turn, the scoring, the exceptions, and advice."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from enum import Enum
from functools import partial
from typing import NamedTuple

from rulewright.model.teaching.files import QUIZ
from rulewright.rulebook.roles import block_roles, named_role
from rulewright.rulebook.rules import Rule, Rulebook, Section

# The share of turns from which a rule is part of an ordinary turn: under the book's heading for a turn, elsewhere,
# and where the book itself words it as a special case.
USUAL_IN_A_TURN, USUAL_ELSEWHERE, USUAL_THOUGH_SPECIAL = 1 / 8, 1 / 6, 1 / 3
_SPECIAL = re.compile(r"special|exception|variant|optional|advanced", re.IGNORECASE)
_SPEAKS_OF_ENDING = re.compile(r"\b(win|won|los[et]|draw|tie|end|over|scor)", re.IGNORECASE)
_DECIDES = re.compile(r"\b(wins?|loses?|ends|is over)\b")
# An ending of more rules than this has a count, which means nothing until a turn is known.
MOST_IN_THE_GOAL = 3
_HAS_A_CONDITION = re.compile(r"(If|Unless|Should) ")


class Stage(Enum):
    GOAL = "The goal"
    SET_UP = "Setting up"
    TURN = "A turn"
    SCORING = "Ending and scoring"
    EXCEPTION = "Special cases"
    ADVICE = "Playing well"


class Topic(NamedTuple):
    """The rules of one lesson."""

    id: str
    title: str
    stage: Stage
    rules: list[Rule]


class Seen(NamedTuple):
    """What real games showed of the rules."""

    # By rule, the share of turns in which it comes up.
    shares: Mapping[str, float]
    # Those that applied only before the first tap, and only as a game ended.
    opening: Collection[str]
    ending: Collection[str]


def topics(rulebook: Rulebook, seen: Seen) -> list[Topic]:
    """A lesson for each stage of each section. Exceptions go commonest first, and all else in the book's order."""
    grouped: dict[tuple[Stage, int], list[Rule]] = defaultdict(list)
    for at, (section, roles) in enumerate(zip(rulebook.sections, block_roles(rulebook), strict=True)):
        rules = [(rule, own) for rule, own in zip(section.blocks, roles, strict=True) if isinstance(rule, Rule)]
        stages = [_stage(rule, section, own, seen) for rule, own in rules]
        if stages.count(Stage.GOAL) > MOST_IN_THE_GOAL:
            stages = [
                _goal_or_scoring(rule) if it == Stage.GOAL else it for (rule, _), it in zip(rules, stages, strict=True)
            ]
        # A section in which nothing runs, such as a list of components, is read before play or else after the rest.
        apart = Stage.ADVICE if any(stage == Stage.TURN for stage, _ in grouped) else Stage.SET_UP
        for index, (rule, _) in enumerate(rules):
            # A rule that never runs goes with the one before it, or else the one after.
            beside = (*reversed(stages[: index + 1]), *stages[index:], apart)
            grouped[next(filter(None, beside)), at].append(rule)
    if not any(stage == Stage.TURN for stage, _ in grouped):
        grouped = {(Stage.TURN if stage == Stage.EXCEPTION else stage, at): it for (stage, at), it in grouped.items()}

    def rarity(stage: Stage, rule: Rule) -> float:
        return -seen.shares.get(rule.id, 0) if stage == Stage.EXCEPTION else 0

    for (stage, _), group in grouped.items():
        group.sort(key=partial(rarity, stage))
    order = sorted(grouped, key=lambda key: (list(Stage).index(key[0]), rarity(key[0], grouped[key][0]), key[1]))
    ids = _ids(rulebook.sections, order)
    return [Topic(ids[key], _title(rulebook.sections, key, order), key[0], grouped[key]) for key in order]


def _stage(rule: Rule, section: Section, roles: tuple[str, ...], seen: Seen) -> Stage | None:
    roles = (*roles, *filter(None, [named_role(rule.title)]))
    if "set-up" in roles:
        return Stage.SET_UP
    if rule.mark == "advice":
        return Stage.ADVICE
    if "goal" in roles or "ending" in roles or (rule.id in seen.ending and _SPEAKS_OF_ENDING.search(rule.text)):
        return Stage.GOAL
    if rule.id in seen.opening:
        return Stage.SET_UP
    if not rule.runs:
        return None
    usual = USUAL_IN_A_TURN if "turn" in roles else USUAL_ELSEWHERE
    if _HAS_A_CONDITION.match(rule.text) or _SPECIAL.search(section.title):
        usual = USUAL_THOUGH_SPECIAL
    return Stage.TURN if seen.shares.get(rule.id, 0) >= usual else Stage.EXCEPTION


def _goal_or_scoring(rule: Rule) -> Stage:
    return Stage.GOAL if _DECIDES.search(rule.text) and not _HAS_A_CONDITION.match(rule.text) else Stage.SCORING


def _ids(sections: list[Section], order: list[tuple[Stage, int]]) -> dict[tuple[Stage, int], str]:
    """One lesson of each section has the section's own id, which is its address and the key of saved progress."""
    ids: dict[tuple[Stage, int], str] = {}
    for stage, at in sorted(order, key=lambda key: (key[1], key[0] != Stage.TURN)):
        name = _slug(sections[at].title).removeprefix(QUIZ)
        numbered = f"section-{sections[at].number or 0}"
        is_first = all(other != at for _, other in ids)
        wanted = [name, numbered] if is_first else [f"{name}-{_slug(stage.value)}" if name else ""]
        names = (*wanted, f"{numbered}-{at}-{_slug(stage.value)}")
        ids[stage, at] = next(each for each in names if each and each not in ids.values())
    return ids


def _title(sections: list[Section], key: tuple[Stage, int], order: list[tuple[Stage, int]]) -> str:
    stage, at = key
    title = sections[at].title
    is_whole_stage = sum(each == stage for each, _ in order) == 1
    is_whole_section = sum(each == at for _, each in order) == 1
    if not title or (is_whole_stage and (stage == Stage.GOAL or not is_whole_section)):
        return stage.value
    return title if is_whole_section or stage == Stage.TURN else f"{title}: {stage.value.lower()}"


def _slug(title: str) -> str:
    return "-".join(re.findall(r"[a-z0-9]+", title.lower()))
