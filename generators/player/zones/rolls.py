"""A frame's roll: as dice where its faces are those of dice, and otherwise as a spinner."""

import functools
import math
import re
from collections import Counter
from itertools import combinations_with_replacement, groupby, product

from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tape import CHANCE, TEAM, Answered, Prompt
from rulewright.model.runtime.play import Play

SIDES = 6
# Dice with these numbers of sides have figures in place of pips.
OTHER_SIDES = (4, 8, 10, 12, 20)
MOST_DICE = 6


def roll(looks: Looks, play: Play, waiting: Prompt | None, since: int) -> Json | None:
    """The last roll, unless it has already been shown and either another die is awaited or play has moved on."""
    prompt, result, fresh, at = None, None, False, 0
    for at in reversed(range(play.set_by_hand or 0, len(play.events))):
        if isinstance(event := play.events[at], Answered) and event.prompt.verb == "roll":
            later = [each.prompt for each in play.events[at:] if isinstance(each, Answered)]
            if at >= since or not _is_asked_again([*later, waiting] if waiting else later):
                prompt, result, fresh = event.prompt, event.name, at >= since
            break
    if waiting and waiting.verb == "roll" and not fresh:
        prompt, result, at = waiting, None, len(play.events)
    if prompt is None:
        return None
    shown = {"result": result, "fresh": fresh}
    if dice := _dice(looks, prompt, result):
        earlier = _rolled_with(looks, play, prompt, at)
        said = [name for name, _ in earlier] + ([result] if result else [])
        dice = [die for _, each in earlier for die in each] + dice
        return shown | {"dice": dice} | ({"caption": looks.label(said)} if said else {})
    weighed = zip(prompt.options, prompt.weights, strict=True)
    return shown | {"faces": [{**looks.of(name), "answer": name, "weight": weight} for name, weight in weighed]}


def _is_asked_again(prompts: list[Prompt]) -> bool:
    """Whether somebody is asked again after another has been. Until then, each may be using the same roll."""
    asked = (each.actor for each in prompts if each.actor not in (CHANCE, TEAM) and each.verb != "offer")
    in_turn = [actor for actor, _ in groupby(asked)]
    return len(in_turn) > len(set(in_turn))


def _rolled_with(looks: Looks, play: Play, prompt: Prompt, at: int) -> list[tuple[str, list[Json]]]:
    """The results and dice of the rolls just before event number `at`, with no rule or choice in between."""
    rolls: list[tuple[str, list[Json]]] = []
    for event in reversed(play.events[max(play.set_by_hand or 0, at + 1 - MOST_DICE) : at]):
        if not (isinstance(event, Answered) and event.prompt.verb == "roll" and event.prompt.facts == prompt.facts):
            break
        rolls.insert(0, (event.name, _dice(looks, event.prompt, event.name)))
    return [each for each in rolls if each[1]]


def _dice(looks: Looks, prompt: Prompt, result: str | None) -> list[Json]:
    """Each has `pips` or a look, and neither until it is rolled. There are none if the roll needs a spinner."""
    if looks.view.get("prompts", {}).get(prompt.id, {}).get("spinner"):
        return []
    numbers = {name: _numbers(looks.label(name)) or _numbers(name) for name in prompt.options}
    sides = sum(prompt.weights) // math.gcd(*prompt.weights)
    look = looks.of(result) if result else {}
    colour = {"colour": look["colour"]} if "colour" in look else {}
    if all(numbers.values()) and (count := _dice_thrown(numbers, prompt.weights)) > 1:
        return [{"pips": pips, **colour} for pips in _thrown(numbers, result, count)] if result else [{}] * count
    counted = all(len(each) == 1 for each in numbers.values())
    if counted and SIDES % sides == 0 and all(each[0] <= SIDES for each in numbers.values()):
        sign = {"look": look} if "icon" in look else {}
        return [{"pips": numbers[result][0], **colour, **sign} if result else {}]
    if counted and sides == len(numbers) in OTHER_SIDES:
        return [{"sides": sides} | ({"look": look} if result else {})]
    if SIDES not in (sides, sum(prompt.weights)):
        return []
    if result and "icon" not in look and len(pips := numbers[result]) == 1 and pips[0] <= SIDES:
        return [{"pips": pips[0], **colour}]
    return [{"look": look} if result else {}]


def _numbers(name: str) -> tuple[int, ...]:
    """Those of a face such as 4, 3+6, "3 and 6" or die-4."""
    found = re.fullmatch(r"(?:(?:die|dice|pips?|face)[- ])?(\d+(?:(?:[+, -]| and |, )\d+)*)", name)
    return tuple(map(int, re.findall(r"\d+", found[1]))) if found else ()


def _dice_thrown(numbers: dict[str, tuple[int, ...]], weights: tuple[int, ...]) -> int:
    """How many ordinary dice give these totals with these odds, or 0 if none do."""
    totals: Counter[int] = Counter()
    for each, weight in zip(numbers.values(), weights, strict=True):
        totals[sum(each)] += weight
    if not 1 <= (count := min(totals)) <= MOST_DICE or max(totals) != count * SIDES:
        return 0
    ways = _ways(count)
    fair = all(totals[total] == totals[count] * ways[total] for total in ways)
    named = all(
        len(each) == 1 or (len(each) == count and 1 <= min(each) <= max(each) <= SIDES) for each in numbers.values()
    )
    return count if fair and named else 0


@functools.cache
def _ways(count: int) -> Counter[int]:
    return Counter(map(sum, product(range(1, SIDES + 1), repeat=count)))


def _thrown(numbers: dict[str, tuple[int, ...]], result: str, count: int) -> tuple[int, ...]:
    """Where the game knows only the total, a throw that makes it and is no face of its own. Doubles are avoided."""
    if len(pips := numbers[result]) == count:
        return pips
    apart = {tuple(sorted(each)) for each in numbers.values()}
    throws = [each for each in combinations_with_replacement(range(1, SIDES + 1), count) if sum(each) == pips[0]]
    return min(throws, key=lambda each: (each in apart, -len(set(each)), each[-1] - each[0]))
