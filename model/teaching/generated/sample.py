"""Real games, cut into taps: the moves from which generated steps and quiz questions are picked."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from random import Random
from typing import Any

from rulewright.model.authoring.tape import Answered, Event, Prompt, Waiting, plain, rules_applied
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play, forced_prompts
from rulewright.model.runtime.playout import Decide, at_random, play_out, policy_player
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.chance import FixedChance
from rulewright.rulebook.roles import named_role

# How much is played: the time that a build takes grows with the answers.
MOST_GAMES = 12
MOST_ANSWERS, MOST_IN_A_GAME = 360, 180
# The share of choices that are made at random, so that the games differ even where nothing is rolled.
CARELESS = 0.15
# How many earlier taps may be told, to explain a position.
MOST_LEAD_IN = 4


@dataclass
class Tap:
    """An answer that the game waited for, and all that followed until it waited again."""

    before: Play
    name: str
    # As far as the answer alone decides, which is up to the first draw.
    sure: Play
    after: Play
    # The event from which the story must be told for the position to make sense. None if that is too long ago.
    lead_in: int | None
    # The seats whose private fields went into what followed.
    peeked: frozenset[int]

    @property
    def prompt(self) -> Prompt:
        assert self.before.prompt
        return self.before.prompt

    @property
    def is_choice(self) -> bool:
        return not self.prompt.weights

    @cached_property
    def applied(self) -> list[str]:
        return applied_between(self.before, self.after)

    @property
    def refusing(self) -> set[str]:
        """The rules that forbid a candidate of this very prompt."""
        return {rule for rules in self.prompt.refusals.values() for rule in rules}

    @property
    def prompts(self) -> list[Prompt]:
        """Its own, and the choices that then make themselves."""
        return [self.prompt, *forced_prompts(self.after.events[len(self.before.events) :])]

    @cached_property
    def forbidding(self) -> set[str]:
        """The rules that forbid a candidate here, or in a choice that then makes itself."""
        return {rule for prompt in self.prompts for rules in prompt.refusals.values() for rule in rules}


def applied_between(before: Play, after: Play) -> list[str]:
    """The rules of a move. One that announces a prompt goes with the answer to that prompt."""
    own = after.events[len(before.events) : len(after.events) - len(_announcing(after))]
    return list(dict.fromkeys(rules_applied([*_announcing(before), *own])))


def announced(play: Play) -> list[str]:
    return rules_applied(_announcing(play))


def _announcing(play: Play) -> list[Event]:
    """What a phase has said on its way to its first prompt, or to a roll, as in `with rule("roll"): roll(...)`."""
    said = list(takewhile(lambda event: not isinstance(event, Answered), reversed(play.in_phase)))
    is_heading = play.prompt and (play.prompt.verb == "roll" or len(said) == len(play.in_phase))
    return said[::-1] if is_heading else []


def opening_rules(opening: Play) -> set[str]:
    """Those that apply before anybody has moved, or are named as the set-up. No move is about them."""
    named = {rule.id for rule in opening.model.rules.values() if named_role(rule.title) == "set-up"}
    return (set(rules_applied(opening.events)) - set(announced(opening))) | named


def sample(model: Model, pace: Pace, most: int = MOST_ANSWERS) -> list[Tap]:
    """The taps of a few games, one after another, mostly as the policy plays. They are the same in every build."""
    taps: list[Tap] = []
    left = most
    for seed in range(MOST_GAMES):
        game = list(_taps(model, pace, _player(model, Random(seed)), min(left, MOST_IN_A_GAME)))
        taps += game
        if not game or (left := left - len(game[-1].after.answers)) <= 0:
            break
    return taps


def last_taps(model: Model, pace: Pace, record: Record) -> list[Tap]:
    """The last tap of a recorded game, and one more, since the record may stop where a rule forbids something."""
    model = model.set_up(model.given | record.settings)
    names, onward = [answer.name for answer in reversed(record.answers)], _player(model, Random(0))
    more = 1

    def decide(prompt: Prompt) -> str:
        nonlocal more
        if names:
            return names.pop()
        if pace.waits(prompt) and (more := more - 1) < 0:
            raise Waiting(prompt)
        return onward(prompt)

    return list(_taps(model, pace, decide, len(names) + MOST_IN_A_GAME))[-2:]


def tap_at(before: Play, name: str, pace: Pace, since: int) -> Tap:
    """A tap in a written lesson, whose story is told from the event `since`. Any hand may have gone into it."""
    sure = before.copy().answer(name)
    after = FixedChance({}, sure, pace).settled(sure.copy())
    everybody = frozenset(range(before.model.game.players))
    return Tap(before, name, sure, after, _lead_in(before, before.arguments, [since]), everybody)


def shares(taps: Sequence[Tap]) -> dict[str, float]:
    """For each rule, the share of turns in which it applies or forbids something. In solo play, each tap is a turn."""
    turns: list[set[str]] = [set()]
    for tap in taps:
        turns[-1] |= {*tap.applied, *tap.forbidding}
        if tap.after.turn != tap.before.turn or tap.after.prompt is None or tap.before.model.game.players == 1:
            turns.append(set())
    counts = Counter(rule for turn in turns for rule in turn)
    return {rule: count / max(len(turns) - 1, count) for rule, count in counts.items()}


def _player(model: Model, rng: Random) -> Decide:
    careful = policy_player(model, rng)
    return lambda prompt: at_random(prompt, rng) if rng.random() < CARELESS else careful(prompt)


def _taps(model: Model, pace: Pace, decide: Decide, most: int) -> Iterator[Tap]:
    # By the number of answers given: the seats whose private fields were then read, and what the phase was given.
    peeked: dict[int, set[int]] = defaultdict(set)
    given = 0

    def noting(prompt: Prompt) -> str:
        nonlocal given
        # Whoever is asked next has had their own hand read for the asking, which decides nothing yet.
        peeked[given] |= {seat for seat in model.layout.peeked if prompt.actor != f"seat-{seat + 1}"}
        if given == most:
            raise Waiting(prompt)
        name = decide(prompt)
        given += 1
        return name

    game = play_out(model, noting, watch=lambda *_: peeked[given].update(model.layout.peeked))
    # Of the phases that began after as many answers, the last is the one that asks.
    arguments = {at: go.arguments for go, at in game.phases}
    plays = [Play(model)]
    for answer in game.answers:
        plays.append(plays[-1].copy().answer(answer.name))
    stops = [at for at, play in enumerate(plays[:-1]) if play.prompt and pace.waits(play.prompt)]
    plays[-1] = FixedChance({}, plays[-1], pace).settled(plays[-1].copy())
    for number, (at, end) in enumerate(zip(stops, [*stops[1:], len(game.answers)], strict=False)):
        earlier = [len(plays[each].events) for each in stops[max(number - MOST_LEAD_IN, 0) : number]]
        carried = arguments[max(each for each in arguments if each <= at)]
        # A choice in the middle of a turn may hang on what was just rolled. Nothing else needs the story by itself.
        asked = plays[at].prompt
        is_fresh = number == 0 or plays[stops[number - 1]].turn != plays[at].turn or bool(asked and asked.weights)
        starts = [*[len(plays[at].events)] * is_fresh, *reversed(earlier), *[0] * (number < MOST_LEAD_IN)]
        lead_in = _lead_in(plays[at], carried, starts)
        if not plays[end].gap:
            yield Tap(plays[at], game.answers[at].name, plays[at + 1], plays[end], lead_in, frozenset(peeked[at + 1]))


def _lead_in(play: Play, arguments: tuple[Any, ...], starts: list[int]) -> int | None:
    """A phase's arguments, such as the highest bid, lie nowhere on the table. So the story must have told them."""
    assert play.prompt
    given = (each for argument in arguments for each in (argument if isinstance(argument, tuple) else [argument]))
    untold = {str(each) for each in given if each and type(each) in (int, str)}
    untold -= {str(plain(fact)) for fact in play.prompt.facts.values()}
    for start in starts:
        if untold <= {event.name for event in play.events[start:] if isinstance(event, Answered)}:
            return start
    return None
