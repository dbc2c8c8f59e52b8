"""The tape from which the verbs read their answers, and the events that they write to it."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from rulewright.common.errors import Mistake
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.errors import ImpurePhaseError, NondeterministicPhaseError
from rulewright.model.authoring.state import Player

CHANCE = "chance"
TEAM = "team"
Facts = dict[str, Any]
# A phase that is given this many answers in one run is taken to be in an endless loop.
MOST_ANSWERS = 1_000
# A NamedTuple's own constructor takes twice as long.
new_tuple = tuple.__new__


class Answer(NamedTuple):
    """One line of a record. It holds no wording, index or seed, so it outlives changes to any of them."""

    prompt: str
    actor: str
    name: str


class Source(NamedTuple):
    """Where a choice's candidates came from, so that a page can offer them there."""

    # The path of a bag or row, if they are its things.
    field: str = ""
    # "selection" or "numbers", if they are.
    form: str = ""


class _EmptyDict:
    """A default that is made when it is first read, since most prompts are answered without anybody reading it."""

    def __set_name__(self, _: type, name: str) -> None:
        self._name = name

    def __get__(self, prompt: object, _: type) -> object:
        return self if prompt is None else vars(prompt).setdefault(self._name, {})


@dataclass(init=False)
class Prompt:
    """One decision or chance event, waiting for its answer."""

    id: str
    # "choose", "confirm", "offer", "roll" or "draw".
    verb: str
    # A seat's name, TEAM or CHANCE.
    actor: str
    options: tuple[str, ...]
    # For chance: how likely each option is, in proportion.
    weights: tuple[int, ...] = ()
    facts: Facts = _EmptyDict()  # type: ignore[assignment]
    # For a draw: the path of its bag. A roll in private is a draw with no bag.
    bag: str = ""
    # For a draw into a concealed field: its path.
    into: str = ""
    # The seats that learn the answer. None where all do.
    seen_by: tuple[str, ...] | None = None
    # Whether somebody's private fields went into the options.
    private: bool = False
    # For a choice: whether the model says if it is secret, one way or the other.
    declared: bool = False
    # Only on a tape that records events: each candidate that is not an option, with all the rules that forbid it,
    # and the facts about each candidate.
    refusals: dict[str, tuple[str, ...]] = _EmptyDict()  # type: ignore[assignment]
    about: dict[str, Facts] = _EmptyDict()  # type: ignore[assignment]
    source: Source = field(default=Source(), compare=False)

    def __init__(
        self, id: str, verb: str, actor: str, options: tuple[str, ...], weights: tuple[int, ...] = (), **others: Any
    ) -> None:
        """It leaves the defaults on the class. Setting them all took as long as a small phase does."""
        self.id = id
        self.verb = verb
        self.actor = actor
        self.options = options
        self.weights = weights
        if others:
            vars(self).update(others)

    @property
    def receivers(self) -> set[str]:
        """For a draw or roll in private: the seats that it is likely to be for, other than the owner of its bag."""
        owner = self.into.partition(".")[0]
        seats = [owner] if owner.startswith("seat-") else self.seen_by or ()
        return set(seats) - {self.bag.partition(".")[0]}

    def check_same(self, again: "Prompt") -> None:
        """Raise an error unless a phase that is run again has come to the same prompt."""
        if (self.id, self.actor, self.options, self.weights) != (again.id, again.actor, again.options, again.weights):
            raise NondeterministicPhaseError


class Applied(NamedTuple):
    """A rule applied, with the facts that its telling needs."""

    rule: str
    facts: Facts
    seen_by: tuple[str, ...] | None = None


class Ruled(NamedTuple):
    """An open question came up, and was settled by this reading."""

    question: str
    reading: str


class Answered(NamedTuple):
    """A prompt was answered, or, if `forced`, it had one option and answered itself."""

    prompt: Prompt
    name: str
    forced: bool = False


Event = Applied | Ruled | Answered


def leaves_out(seen_by: tuple[str, ...] | None, players: int) -> bool:
    """Whether one of so many players is not among those who see it."""
    return seen_by is not None and len(set(seen_by)) < players


def is_drawing(prompt: Prompt | None) -> bool:
    """Whether a game waits only for a draw, or a roll in private. Those are made without a tap."""
    return prompt is not None and prompt.verb == "draw"


def rules_applied(events: Iterable[Event]) -> list[str]:
    return [event.rule for event in events if isinstance(event, Applied)]


class Waiting(BaseException):
    """The tape ran out. It is no Exception, so that a game's own `except Exception` lets it through."""

    def __init__(self, prompt: Prompt) -> None:
        self.prompt = prompt


class Picker(Protocol):
    """Answers first and checks the answer afterwards, so that a phase need not look at all the other candidates."""

    def choose(
        self, prompt: str, candidates: Iterable[Any], only: Mapping[str, Callable[[Any], object]], optional: bool
    ) -> Any: ...

    def draw(self, bag: Tokens) -> str | None:
        """A kind that is in the bag, or None if it is empty."""


@dataclass(slots=True)
class Tape:
    """Everything that a running phase can learn from outside the table."""

    decide: Callable[[Prompt], str]
    readings: Mapping[str, str]
    # The rule ids that the game has, and each question's readings.
    rules: Collection[str]
    questions: Mapping[str, Collection[str]]
    # The seats whose private fields have been read since the phase began or last asked anything.
    peeked: set[int]
    # The same list as `Layout.log`. Each prompt adds its verb.
    log: list[str]
    # None if no events are wanted, which saves computing facts and refusals.
    events: list[Event] | None = None
    # The questions whose reading has been asked for.
    consulted: set[str] = field(default_factory=set)
    # The rules that have applied, or have forbidden something that no earlier guard had.
    fired: set[str] = field(default_factory=set)
    # Only a symbolic search sets it.
    picker: Picker | None = None
    # How many answers this run of a phase has been given.
    answered: int = 0
    teams: Mapping[str, tuple[int, ...]] = field(default_factory=dict)
    # If there is a list, each answer that `decide` gives is added to it.
    answers: list[Answer] | None = None

    def ask(self, prompt: Prompt, forced: bool = False) -> str:
        if forced:
            name = prompt.options[0]
        else:
            self.answered += 1
            if self.answered > MOST_ANSWERS:
                what = f"can loop for ever: it asks '{prompt.id}' after {MOST_ANSWERS:,} other answers"
                raise ImpurePhaseError(what, "Make each lap a phase, which goes round by returning itself.")
            name = self.decide(prompt)
            if self.answers is not None:
                self.answers.append(new_tuple(Answer, (prompt.id, prompt.actor, name)))
            if name not in prompt.options:
                raise NondeterministicPhaseError
        if self.peeked:
            self.peeked.clear()
        self.log.append(prompt.verb)
        if self.events is not None:
            self.events.append(Answered(prompt, name, forced))
        return name


RUNNING: ContextVar[Tape | None] = ContextVar("running", default=None)


@contextmanager
def untracked(tape: Tape) -> Iterator[None]:
    """For work that only the events need. It leaves no trace on the tape, so recording events changes no game."""
    kept = tape.events, tape.consulted
    peeked = set(tape.peeked)
    tape.events, tape.consulted = None, set()
    try:
        yield
    finally:
        tape.events, tape.consulted = kept
        tape.peeked &= peeked


def running() -> Tape:
    tape = RUNNING.get()
    if tape is None:
        raise Mistake("A verb was used while no phase was running.", "Move the call into a phase.")
    return tape


def name_of(candidate: object) -> str:
    """The permanent name by which a candidate is answered."""
    if isinstance(candidate, str):
        return candidate
    if isinstance(candidate, bool):
        return "yes" if candidate else "no"
    if isinstance(candidate, (int, Player)):
        return str(candidate)
    if isinstance(candidate, tuple):
        return ",".join([each if type(each) is str else name_of(each) for each in candidate]) or "nothing"
    raise Mistake(f"{candidate!r} has no name to answer with.", "Use names, numbers, players or tuples of them.")


def plain(fact: object) -> Any:
    """A fact as it is now, in terms that JSON has."""
    if fact is None or isinstance(fact, (str, int, float)):
        return fact
    if isinstance(fact, Player):
        return str(fact)
    if isinstance(fact, Mapping):
        return {name_of(key): plain(each) for key, each in fact.items()}
    if isinstance(fact, Iterable):
        return [plain(each) for each in fact]
    raise Mistake(f"{fact!r} cannot be a fact.", "Use names, numbers, players or lists of them.")
