"""What every choosing verb shares: naming the candidates, running the guards, and explaining the refusals."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal, TypeVar, cast

from rulewright.common.errors import Mistake
from rulewright.model.authoring.errors import EndlessLoopError, unknown_rule
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.state import Player
from rulewright.model.authoring.tape import (
    RUNNING,
    TEAM,
    Facts,
    Prompt,
    Source,
    Tape,
    name_of,
    plain,
    running,
    untracked,
)

T = TypeVar("T")
Actor = Player | Literal["team"]
# Rule id to a test of one candidate, which is true where that rule allows it.
Guards = Mapping[str, Callable[[T], object]]
GivenFacts = Mapping[str, Any] | None

NONE = "none"


def decide(
    verb: str,
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    only: Guards[T],
    optional: bool,
    secret: bool | None,
    facts: GivenFacts,
) -> T | None:
    tape = RUNNING.get() or running()
    if isinstance(actor, Player):
        who = actor._name
    elif actor == TEAM:
        who = TEAM
    else:
        raise Mistake(f"{actor!r} cannot answer '{prompt}'.", 'Give a player, such as table.current, or "team".')
    if tape.picker:
        return cast("T | None", tape.picker.choose(prompt, candidates, only, optional))
    named = named_candidates(prompt, candidates)
    legal = _allowed(tape, named, only) if only else (*named,)
    if optional:
        if NONE in named:
            raise Mistake(f"In the optional '{prompt}', '{NONE}' already means declining.", "Rename the candidate.")
        legal += (NONE,)
    if not legal:
        raise Gap("no-option", f"{actor} must answer '{prompt}', and has no legal option.")
    asked = Prompt(prompt, verb, who, legal)
    if secret is not None:
        asked.seen_by, asked.declared = (who,) if secret else None, True
    if secret or tape.peeked:
        asked.private = True
    if facts:
        asked.facts = common_facts(facts)
    if tape.events is not None:
        with untracked(tape):
            _explain(asked, named, only, facts or {})
        form = "numbers" if all(type(each) is int for each in named.values()) else getattr(candidates, "_form", "")
        asked.source = Source(path if isinstance(path := getattr(candidates, "path", ""), str) else "", form)
    return named.get(tape.ask(asked, len(legal) == 1 and not asked.private))


def _allowed(tape: Tape, named: dict[str, T], only: Guards[T]) -> tuple[str, ...]:
    """Guards run in order, each on what those before it allowed. What they consult is not narrated."""
    legal = named
    events, tape.events = tape.events, None
    try:
        for rule_id, guard in only.items():
            if rule_id not in tape.rules:
                raise unknown_rule(rule_id, tape.rules)
            # Most guards refuse nothing, so the candidates are copied only once one does.
            before = legal
            for name in before:
                if not guard(before[name]):
                    if legal is before:
                        legal = before.copy()
                        tape.fired.add(rule_id)
                    del legal[name]
    finally:
        tape.events = events
    return (*legal,)


def named_candidates(prompt: str, candidates: Iterable[T]) -> dict[str, T]:
    named: dict[str, T] = {}
    for candidate in candidates:
        name: Any = candidate if type(candidate) is str else name_of(candidate)
        if name not in named:
            named[name] = candidate
        elif named[name] != candidate:
            raise Mistake(f"Two candidates of '{prompt}' are both called '{name}'.", "Rename one.")
    return named


def common_facts(facts: GivenFacts) -> Facts:
    told = {}
    for key, fact in facts.items() if facts else ():
        if type(fact) is str or type(fact) is int:
            told[key] = fact
        elif not callable(fact):
            told[key] = plain(fact)
    return told


def _explain(prompt: Prompt, named: dict[str, T], only: Guards[T], facts: Mapping[str, Any]) -> None:
    legal, of_each = set(prompt.options), [(key, fact) for key, fact in facts.items() if callable(fact)]
    for name, candidate in named.items():
        if name not in legal:
            prompt.refusals[name] = tuple(rule_id for rule_id, guard in only.items() if forbids(guard, candidate))
        prompt.about[name] = {key: plain(fact(candidate)) for key, fact in of_each}


def forbids(guard: Callable[[T], object], refused: T) -> bool:
    """A guard may rely on those before it, and so fail on a candidate that one of them has refused."""
    try:
        return not guard(refused)
    except EndlessLoopError:
        raise
    except Exception:
        return False
