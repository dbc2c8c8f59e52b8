"""What a phase can do besides moving things on the table: ask, roll, draw, or cite a rule."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import AbstractContextManager
from functools import lru_cache
from itertools import compress
from typing import Any, Literal, TypeVar, cast, overload

from rulewright.common.errors import Mistake
from rulewright.model.authoring.containers import Lineup, Tokens
from rulewright.model.authoring.errors import unknown_rule
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.guards import Actor, GivenFacts, Guards, common_facts, decide, named_candidates
from rulewright.model.authoring.state import Player, seat_names
from rulewright.model.authoring.tape import CHANCE, RUNNING, Applied, Prompt, Tape, plain, running, untracked

T = TypeVar("T")
Who = TypeVar("Who", bound=Player)
Audience = Player | Iterable[Player] | None
# Its faces by name, their names, and their weights.
Die = tuple[dict[str, T], tuple[str, ...], tuple[int, ...]]
_TEXT_OR_NUMBER = frozenset({str, int})


class _Block:
    """Like nullcontext, in a third of the time: its two methods are built-ins that return a false value."""

    __enter__, __exit__ = type(None), "".format


_BLOCK = cast(AbstractContextManager[None], _Block())


def rule(rule_id: str, /, *, seen_by: Audience = None, **facts: object) -> AbstractContextManager[None]:
    """Say that the rule `rule_id` applies now, so that it is told to the players and counted by the tests.

    Call it alone, or in a `with` statement round the code that carries the rule out. `facts` fill the blanks in the
    rule's sentence in view.yaml. `seen_by` is a player or several, and the others then learn nothing of the rule.
    Facts may hold a secret only if `seen_by` is given.

        with rule("score", who=me, points=3):
            me.points += 3
    """
    tape = RUNNING.get() or running()
    if rule_id not in tape.fired:
        if rule_id not in tape.rules:
            raise unknown_rule(rule_id, tape.rules)
        tape.fired.add(rule_id)
    if tape.events is not None:
        with untracked(tape):
            told = {name: plain(fact) for name, fact in facts.items()}
        tape.events.append(Applied(rule_id, told, _seats(seen_by)))
    return _BLOCK


@overload
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: Literal[False] = False,
    secret: bool | None = None,
    facts: GivenFacts = None,
) -> T: ...
@overload
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: bool,
    secret: bool | None = None,
    facts: GivenFacts = None,
) -> T | None: ...
def choose(
    actor: Actor,
    prompt: str,
    candidates: Iterable[T],
    *,
    only: Guards[T] | None = None,
    optional: bool = False,
    secret: bool | None = None,
    facts: GivenFacts = None,
) -> T | None:
    """Ask `actor` to pick one of `candidates`, and return it.

    - `only` maps rule ids to guards. A guard takes one candidate, and returns whether that rule allows it. A player
      who picks a forbidden candidate is told the rule.
    - `optional=True` lets the actor decline, and the result is then None. Otherwise, having no legal option is a gap.
    - `secret=True` hides the answer from the other players. `secret=False` says that they hear it on purpose.

    A choice with one legal option answers itself, unless that would give away a private field that was just read.

        pad = choose(me, "hop", PADS, only={"one-frog": lambda pad: pad not in taken})
    """
    return decide("choose", actor, prompt, candidates, only or {}, optional, secret, facts)


def confirm(actor: Actor, prompt: str, *, secret: bool | None = None, facts: GivenFacts = None) -> bool:
    """Ask `actor` for a yes or a no, and return True or False. `secret` works as it does in `choose`."""
    return bool(decide("confirm", actor, prompt, (True, False), {}, False, secret, facts))


def offer(
    prompt: str, players: Iterable[Who], *, only: Guards[Who] | None = None, facts: GivenFacts = None
) -> Who | None:
    """Let any one of `players` step in, on anybody's turn. Return the player who did, or None.

    `only` maps rule ids to guards, each of which takes a player and returns whether that rule lets them step in.

        challenger = offer("challenge", table.others(me))
    """
    return decide("offer", "team", prompt, players, only or {}, True, None, facts)


class Selection:
    """The ways to pick several of `things` at once, for `choose_many`.

    `size` is how many to pick: a number, or several numbers. `only` maps rule ids to guards, each of which takes a
    whole pick as a tuple. A selection is false if no pick is legal.
    """

    _form = "selection"

    def __init__(
        self, things: Iterable[str], size: int | Iterable[int], *, only: Guards[tuple[str, ...]] | None = None
    ) -> None:
        self.counts, self.path = Counter(things), getattr(things, "path", "")
        self.sizes = [size] if isinstance(size, int) else list(size)
        self.only = only or {}

    def __iter__(self) -> Iterator[tuple[str, ...]]:
        """Every way, legal or not, sorted so that its name does not depend on the order of the things."""
        for size in self.sizes:
            yield from self._ways(sorted(self.counts), size)

    def _ways(self, kinds: list[str], size: int) -> Iterator[tuple[str, ...]]:
        if size == 0:
            yield ()
        elif kinds:
            for taken in range(min(size, self.counts[kinds[0]]), -1, -1):
                yield from ((kinds[0],) * taken + rest for rest in self._ways(kinds[1:], size - taken))

    def __bool__(self) -> bool:
        return any(all(guard(way) for guard in self.only.values()) for way in self)


def choose_many(
    actor: Actor, prompt: str, selection: Selection, *, secret: bool | None = None, facts: GivenFacts = None
) -> tuple[str, ...]:
    """Ask `actor` for one legal pick from `selection`, and return it as a sorted tuple.

    With `secret=True`, only the actor learns what was picked. This asks for one card or two, face down:

        cards = choose_many(me, "lay", Selection(me.hand, [1, 2]), secret=True)
    """
    return choose(actor, prompt, selection, only=selection.only, secret=secret, facts=facts)


def roll(prompt: str, faces: Iterable[T] | Mapping[T, int], *, seen_by: Audience = None, facts: GivenFacts = None) -> T:
    """Roll a die or spin a spinner, and return the face that comes up.

    `faces` is a list, in which a repeated face is more likely, or a dict of each face's weight as a whole number.
    Everybody sees the result, unless `seen_by` names the player or players who do. A roll with `seen_by` is made as a
    draw is, without waiting for a tap.

        result = roll("attack", {"hit": 1, "miss": 2})
    """
    tape = RUNNING.get() or running()
    named, options, weights = _die(prompt, faces)
    asked = Prompt(prompt, "roll", CHANCE, options, weights)
    if facts:
        asked.facts = common_facts(facts)
    if seen_by is not None:
        asked.verb, asked.seen_by = "draw", _seats(seen_by)
    return named[tape.ask(asked)]


def _die(prompt: str, faces: Iterable[T] | Mapping[T, int]) -> Die[T]:
    """Most dice are rolled again and again, so one whose faces are text or numbers is worked out once."""
    if type(faces) is dict:
        if _TEXT_OR_NUMBER.issuperset(map(type, parts := (*faces, *faces.values()))):
            return _kept_die(prompt, True, parts)
    elif type(faces) in (list, tuple, range) and _TEXT_OR_NUMBER.issuperset(map(type, parts := tuple(faces))):
        return _kept_die(prompt, False, parts)
    return _new_die(prompt, faces)


@lru_cache(maxsize=256)
def _kept_die(prompt: str, is_weighted: bool, parts: tuple[Any, ...]) -> Die[Any]:
    half = len(parts) // 2
    return _new_die(prompt, dict(zip(parts[:half], parts[half:], strict=True)) if is_weighted else parts)


def _new_die(prompt: str, faces: Iterable[T] | Mapping[T, int]) -> Die[T]:
    weights = _weights(faces)
    if not weights:
        raise Mistake(f"The roll '{prompt}' needs faces with whole, positive weights.", "Write {'hit': 1, 'miss': 2}.")
    named = named_candidates(prompt, weights)
    return named, tuple(named), tuple(weights.values())


def _weights(faces: Iterable[T] | Mapping[T, int]) -> dict[T, int]:
    """The weights of the faces that can come up. Empty if any weight is not a count."""
    if isinstance(faces, Mapping):
        weights = {face: weight for face, weight in faces.items() if weight}
        return weights if all(isinstance(weight, int) and weight > 0 for weight in weights.values()) else {}
    weights = {}
    for face in faces:
        weights[face] = weights.get(face, 0) + 1
    return weights


def draw(
    prompt: str, bag: Tokens, *, into: Tokens | Lineup | None = None, seen_by: Audience = None, facts: GivenFacts = None
) -> str:
    """Take one thing at random from `bag`, add it to the bag or row `into` if that is given, and return it.

    If the thing ends up in a concealed field, by `into` or otherwise, it is seen only by those who see that field, or
    a concealed `bag`. Otherwise everybody sees it. `seen_by` overrides this with a player or several. An empty bag is
    a gap.

        draw("deal", table.deck, into=me.hand)
    """
    tape = RUNNING.get() or running()
    kind = tape.picker.draw(bag) if tape.picker else _drawn(tape, prompt, bag, into, seen_by, facts)
    if kind is None:
        raise Gap("empty-draw", f"Something must be drawn from '{bag.path}', which is empty.", bag.path)
    bag.remove(kind)
    if isinstance(into, Lineup):
        into.append(kind)
    elif into is not None:
        into.add(kind)
    return kind


def _drawn(
    tape: Tape, prompt: str, bag: Tokens, into: Tokens | Lineup | None, seen_by: Audience, facts: GivenFacts
) -> str | None:
    counts = bag._read_counts()
    if not (kinds := tuple(compress(bag.possible, counts))):
        return None
    asked = Prompt(prompt, "draw", CHANCE, kinds, tuple(filter(None, counts)))
    asked.bag = bag.path
    if seen_by is not None:
        asked.seen_by = _seats(seen_by)
    elif into is not None and into.seen_by is not None:
        asked.seen_by, asked.into = seat_names(bag.seen_by, into.seen_by), into.path
    if facts:
        asked.facts = common_facts(facts)
    return tape.ask(asked)


def together(things: Iterable[T]) -> list[T]:
    """Say that these `things` happen at one moment, in no order that the rules give, and return them as a list.

    They can be anything that a loop then goes through, such as cards, players or functions. A game takes them as they
    are listed. `audit` tries the other orders too, and asks which comes first if that changes the game.

        for effect in together([breed, fox]):
            effect(me)
    """
    return list(things)


def _seats(audience: Audience) -> tuple[str, ...] | None:
    if audience is None:
        return None
    return tuple(map(str, [audience] if isinstance(audience, Player) else audience))
