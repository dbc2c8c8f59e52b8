"""What a phase can do besides moving things on the table: ask, roll, draw, cite a rule, consult a reading."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import AbstractContextManager, nullcontext
from itertools import combinations_with_replacement
from typing import Any, Literal, TypeVar, overload

from rulewright.model.containers import Tokens
from rulewright.model.gaps import Gap
from rulewright.model.state import Player
from rulewright.model.tape import CHANCE, TEAM, Applied, Facts, Prompt, Tape, name_of, plain, running
from rulewright.rulebook.mistakes import Mistake, suggest

T = TypeVar("T")
Who = TypeVar("Who", bound=Player)
Actor = Player | Literal["team"]
# Rule id to a test of one candidate, which is true where that rule allows it.
Guards = Mapping[str, Callable[[T], object]]
Told = Mapping[str, Any] | None

NONE = "none"
_BLOCK = nullcontext()


def rule(rule_id: str, /, *, seen_by: Player | None = None, **facts: object) -> AbstractContextManager[None]:
    """This rule applies now: it is narrated, linked and counted. Use `with` to hold what it does.

    With `seen_by`, the other players learn nothing of it.
    """
    tape = running()
    _check_rule(tape, rule_id)
    if tape.events is not None:
        told = {name: plain(fact) for name, fact in facts.items()}
        tape.events.append(Applied(rule_id, told, seen_by and str(seen_by)))
    return _BLOCK


def reading(question: str, name: str) -> bool:
    """Whether this is the reading in force for an open question."""
    tape = running()
    check_reading(question, name, tape.questions)
    tape.consulted.add(question)
    return tape.readings[question] == name


@overload
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: Literal[False] = False,
    secret: bool = False,
    facts: Told = None,
) -> T: ...
@overload
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: bool,
    secret: bool = False,
    facts: Told = None,
) -> T | None: ...
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: bool = False,
    secret: bool = False,
    facts: Told = None,
) -> T | None:
    """A player, or "team", picks one candidate that every guard in `only` allows.

    With one legal option the choice makes itself, and with none it is a gap in the rules, unless it is `optional`.
    A `secret` choice is always asked, since skipping it would tell, and only the chooser learns the answer.
    `facts` feed the wording; one that is a function is asked about each candidate.
    """
    return _decide("choose", actor, prompt, candidates, only or {}, optional, secret, facts)


def confirm(actor: Actor, prompt: str, *, secret: bool = False, facts: Told = None) -> bool:
    """A player, or "team", says yes or no."""
    return bool(_decide("confirm", actor, prompt, (True, False), {}, False, secret, facts))


def offer(prompt: str, players: Iterable[Who], *, only: Guards[Who] | None = None, facts: Told = None) -> Who | None:
    """Any one eligible player may step in, on anybody's turn. Returns who did, or None."""
    return _decide("offer", "team", prompt, players, only or {}, True, False, facts)


class Selection:
    """The ways to pick several of some things, each judged as a whole. It is true if any way is legal."""

    def __init__(
        self, things: Iterable[str], size: int | Iterable[int], *, only: Guards[tuple[str, ...]] | None = None
    ) -> None:
        self.counts = Counter(things)
        self.sizes = [size] if isinstance(size, int) else list(size)
        self.only = only or {}

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        """Every way, legal or not, sorted so that its name does not hang on the order of the things."""
        for size in self.sizes:
            for way in combinations_with_replacement(sorted(self.counts), size):
                if all(way.count(kind) <= self.counts[kind] for kind in way):
                    yield way

    def __bool__(self) -> bool:
        return any(all(guard(way) for guard in self.only.values()) for way in self)


def choose_many(
    actor: Actor, prompt: str, selection: Selection, *, secret: bool = False, facts: Told = None
) -> tuple[str, ...]:
    """A player, or "team", picks one legal way of a selection, such as a payment."""
    return choose(actor, prompt, selection, only=selection.only, secret=secret, facts=facts)


def roll(prompt: str, faces: Iterable[T] | Mapping[T, int], *, facts: Told = None) -> T:
    """Roll a die or spin a spinner. A face is as likely as it is often listed, or as its weight in a mapping."""
    tape = running()
    weights = {face: weight for face, weight in Counter(faces).items() if weight}
    if not weights or any(not isinstance(weight, int) or weight < 0 for weight in weights.values()):
        raise Mistake(f"The roll '{prompt}' needs faces with whole, positive weights.", "Write {'hit': 1, 'miss': 2}.")
    named = _named(prompt, weights)
    asked = Prompt(prompt, "roll", CHANCE, tuple(named), tuple(weights.values()), _common(facts))
    return named[tape.ask(asked)]


def draw(prompt: str, bag: Tokens, *, seen_by: Player | None = None) -> str:
    """Take one thing from a bag at random. With `seen_by`, only that player learns what it is."""
    kinds = tuple(bag.kinds())
    if not kinds:
        raise Gap("empty-draw", f"Something must be drawn from '{bag.path}', which is empty.")
    weights = tuple(bag.count(kind) for kind in kinds)
    asked = Prompt(prompt, "draw", CHANCE, kinds, weights, seen_by=seen_by and str(seen_by))
    return bag.remove(running().ask(asked))


def check_reading(question: str, name: str, questions: Mapping[str, Iterable[str]]) -> None:
    if question not in questions:
        fix = suggest(question, questions, "Add it to questions.yaml, or use an id from there.")
        raise Mistake(f"There is no question '{question}'.", fix)
    if name not in questions[question]:
        raise Mistake(f"The question '{question}' has no reading '{name}'.", suggest(name, questions[question]))


def unknown_rule(rule_id: str, rules: Iterable[str]) -> Mistake:
    fix = suggest(rule_id, rules, f"End its paragraph in rules.md with {{#{rule_id}}}.")
    return Mistake(f"rules.md has no rule '{rule_id}'.", fix)


def _check_rule(tape: Tape, rule_id: str) -> None:
    if rule_id not in tape.rules:
        raise unknown_rule(rule_id, tape.rules)


def _decide(
    verb: str,
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    only: Guards[T],
    optional: bool,
    secret: bool,
    facts: Told,
) -> T | None:
    tape = running()
    if not isinstance(actor, Player) and actor != TEAM:
        raise Mistake(f"{actor!r} cannot answer '{prompt}'.", 'Give a player, such as table.current, or "team".')
    named = _named(prompt, candidates)
    legal = list(named)
    for rule_id, guard in only.items():
        _check_rule(tape, rule_id)
        legal = [name for name in legal if guard(named[name])]
    if optional:
        if NONE in named:
            raise Mistake(f"In the optional '{prompt}', '{NONE}' already means declining.", "Rename the candidate.")
        legal.append(NONE)
    if not legal:
        raise Gap("no-option", f"{actor} must answer '{prompt}', and has no legal option.")
    asked = Prompt(prompt, verb, str(actor), tuple(legal), (), _common(facts), str(actor) if secret else None)
    if tape.events is not None:
        _explain(asked, named, only, facts)
    return named.get(tape.ask(asked, forced=len(legal) == 1 and not secret))


def _named(prompt: str, candidates: Iterable[T]) -> dict[str, T]:
    if isinstance(candidates, set | frozenset):
        raise Mistake(f"The candidates of '{prompt}' are a set, whose order changes.", "Pass sorted(...) of it.")
    named: dict[str, T] = {}
    for candidate in candidates:
        if named.setdefault(name_of(candidate), candidate) != candidate:
            raise Mistake(f"Two candidates of '{prompt}' are both called '{name_of(candidate)}'.", "Rename one.")
    return named


def _common(facts: Told) -> Facts:
    return {key: plain(fact) for key, fact in facts.items() if not callable(fact)} if facts else {}


def _explain(prompt: Prompt, named: dict[str, T], only: Guards[T], facts: Told) -> None:
    """Add what only a listener needs. Each guard sees each refused candidate, so none may rely on another."""
    facts = facts or {}
    for name, candidate in named.items():
        if name not in prompt.options:
            prompt.refusals[name] = tuple(rule_id for rule_id, guard in only.items() if not guard(candidate))
        prompt.about[name] = {key: plain(fact(candidate)) for key, fact in facts.items() if callable(fact)}
