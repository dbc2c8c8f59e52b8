"""What planted code calls. It runs as written and notes each decision, unless a switch tells it to decide otherwise."""

import math
import operator
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from itertools import islice, permutations
from typing import Any, NamedTuple, TypeVar

from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.phases import RESUME, Go
from rulewright.model.authoring.scores import Scores
from rulewright.model.authoring.state import Player
from rulewright.model.purity.caches import CELL_FREE_MODULES

# A game's calls of these helpers do not stop a cache from keeping a result.
CELL_FREE_MODULES.add(__name__)

T = TypeVar("T")
NAME = "_rulewright_decisions"
# With this variant a site runs as written, but is watched as it would be with any other.
AS_WRITTEN = 0
# The variants of a ranking: tied things change places; or so do those that are tied on the first of several criteria.
FULL_TIE, FIRST_CRITERION = 1, 2
# The variants of a condition, by the value that it has as written.
WAS_TRUE, WAS_FALSE = 1, 2
REVERSED = 1
# Of a list in a constant, each of so many is also tried last. Of things that happen together, so many orders are tried.
MOST_DEFERRED, MOST_ORDERS = 5, 120
# A condition that is always forced could keep a loop going for ever.
MOST_FORCED = 3
_REORDERED: tuple[type, ...] = list, tuple, dict, type({}.items()), Tokens, Sequence
_COMPARE = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


class Switch(NamedTuple):
    site: int
    variant: int


class Arising(NamedTuple):
    """Where in a phase a site first had something to decide."""

    # The rule whose `with` block was running, if any, and how many citations the phase had made.
    inside: str
    at: int
    # For a loop: "players", "bag" or "list". For a hand-over: the phase that it goes on to afterwards.
    over: str = ""


class Step(NamedTuple):
    """A citation, or with no rule `cited`, the end of a block or of the phase."""

    cited: str
    # The rule whose block has been running, if any.
    inside: str
    # Whose turn it is, and then the cells that are being followed.
    places: tuple[Any, ...]


class Probes:
    def __init__(self) -> None:
        # While it is set, it gives the places for each step.
        self.look: Callable[[], tuple[Any, ...]] | None = None
        self.begin()

    def begin(self, switch: Switch | None = None) -> None:
        """Call this before each phase."""
        self.switch = switch
        self.cited: list[str] = []
        self.steps: list[Step] = []
        self.arisen: dict[Switch, Arising] = {}
        # How often the switch has had its effect, and the thing that a watched loop has reached.
        self.thrown = 0
        self.item: str | None = None
        # The rule whose block an exception first came out of.
        self.failed_in = ""
        self._inside: list[str] = []

    @contextmanager
    def muted(self) -> Iterator[None]:
        """For asking a policy, which may call the game's functions."""
        kept = dict(vars(self))
        self.begin()
        try:
            yield
        finally:
            vars(self).update(kept)

    def cite(self, rule: Callable[..., object], rule_id: str, /, **facts: object) -> "Probes":
        rule(rule_id, **facts)
        self.cited.append(rule_id)
        self.step(rule_id)
        return self

    def step(self, cited: str = "") -> None:
        if self.look:
            self.steps.append(Step(cited, self._inside[-1] if self._inside else "", self.look()))

    def __enter__(self) -> None:
        self._inside.append(self.cited[-1])

    def __exit__(self, error: object, *_: object) -> None:
        self.step()
        left = self._inside.pop()
        self.failed_in = self.failed_in or (left if error else "")

    def switched(self, site: int, variant: int = 1, over: str = "") -> bool:
        """Called where a variant would change something. Returns whether it is to."""
        # A plain tuple equals a Switch, and is much quicker to make.
        if (key := (site, variant)) not in self.arisen:
            self.arisen[Switch(*key)] = Arising(self._inside[-1] if self._inside else "", len(self.cited), over)
        self.thrown += (is_thrown := key == self.switch)
        return is_thrown

    def stays(self, *sites: int) -> bool:
        """Whether a statement runs in its own place, and has not been moved up by one of these sites."""
        return not (self.switch and self.switch.variant and self.switch.site in sites)

    def condition(self, site: int, value: object) -> bool:
        holds = bool(value)
        return holds != (self.switched(site, WAS_TRUE if holds else WAS_FALSE) and self.thrown <= MOST_FORCED)

    def compare(self, site: int, left: Any, sign: str, right: Any) -> Any:
        holds = _COMPARE[sign](left, right)
        return not holds if left == right and self.switched(site) else holds

    def equals_best(self, site: int, value: object) -> bool:
        """Of those that equal the best, the first is passed over. That is a tie only if `thrown` shows a second."""
        return bool(value) and not (self.switched(site) and self.thrown == 1)

    def clamp(self, site: int, function: Callable[..., Any], *pair: Any) -> Any:
        """The variant is the number of the argument that is picked as written."""
        picked = function(*pair)
        first, second = pair
        if type(first) is not int or type(second) is not int or first == second:
            return picked
        return first + second - picked if self.switched(site, 1 if picked == first else 2) else picked

    def found(self, site: int, value: T) -> T:
        """For a look-up that gives None where there is nothing to find."""
        if value is None:
            self.switched(site)
        return value

    def either(self, value: T | None, default: T) -> T:
        return default if value is None else value

    def enough(self, site: int, things: T, count: object) -> T:
        """For what a slice is cut from. A slice that is too long is silently cut short."""
        if isinstance(things, list | tuple) and isinstance(count, int) and len(things) < abs(count):
            self.switched(site)
        return things

    def number(self, site: int, value: T, written: int, instead: int) -> T | int:
        return instead if value == written and self.switched(site) else value

    def rank(self, site: int, function: Callable[..., Any], /, *given: Any, **options: Any) -> Any:
        """In place of `max`, `min` or `sorted`."""
        if function not in (max, min, sorted):
            return function(*given, **options)
        things = list(given[0] if len(given) == 1 else given)
        usual = function(things, **options)
        if not (key := options.get("key")) and not all(isinstance(each, tuple) for each in things):
            return usual
        key = key or (lambda each: each)
        keys = list(map(key, things))
        if (other := function(things[::-1], **options)) != usual:
            is_second_tie = isinstance(keys[0], tuple) and len(keys[0]) > 1
            return other if self.switched(site, FULL_TIE, "criteria" if is_second_tie else "") else usual
        if keys and all(isinstance(each, tuple) and len(each) > 1 for each in keys):
            best_last = sorted(things, key=key, reverse=function is max or bool(options.get("reverse")))[::-1]
            options["key"] = lambda each: key(each)[0]
            other = function(best_last, **options)
            if other != usual and self.switched(site, FIRST_CRITERION):
                return other
        return usual

    def leaders(self, site: int, scores: T) -> T:
        """For a score sheet that decides the winners. Of those that still tie, only the last wins."""
        if not (isinstance(scores, Scores) and scores.tied and self.switched(site, FULL_TIE)):
            return scores
        untied = copy(scores)
        untied.leaders = scores.leaders[-1:]
        return untied

    def method(self, site: int, owner: Any, name: str, /, *given: Any, **options: Any) -> Any:
        """In place of a call of `sort`, `most_common`, `index`, `nearest` or `route`."""
        if name == "sort" and isinstance(owner, list):
            owner[:] = self.rank(site, sorted, owner, **options)
            return None
        usual = other = getattr(owner, name)(*given, **options)
        if name == "most_common" and isinstance(owner, Counter):
            other = Counter(dict(reversed(owner.items()))).most_common(*given, **options)
        elif name == "index" and isinstance(owner, list | tuple):
            other = len(owner) - 1 - owner[::-1].index(given[0])
        elif name == "route" and isinstance(usual, list) and len(usual) > 2:
            detour = owner.route(*given, **options | {"avoiding": [*options.get("avoiding", ()), usual[1]]})
            other = detour if len(detour) == len(usual) else usual
        elif name == "nearest" and isinstance(usual, list) and len(usual) > 1:
            # Code that takes the last is unmoved by the first variant.
            return usual[-1:] if self.switched(site) else usual[:1] if self.switched(site, 2) else usual
        return other if other != usual and self.switched(site) else usual

    def loop(self, site: int, things: Iterable[T], is_constant: bool, is_bag: bool) -> Iterable[T]:
        """In place of what a loop goes through. Iterators and a list that the loop changes are left alone."""
        listed = list(things) if isinstance(things, _REORDERED) else []
        if len(listed) < 2 or isinstance(things, (range, str)):
            return things
        is_bag = is_bag or isinstance(things, Tokens)
        over = "players" if isinstance(listed[0], Player) else "bag" if is_bag else "list"
        order = listed[::-1] if self.switched(site, REVERSED, over) else None
        for at in range(min(len(listed) - 1, MOST_DEFERRED) if is_constant and len(listed) > 2 else 0):
            if self.switched(site, REVERSED + 1 + at, over):
                order = [*listed[:at], *listed[at + 1 :], listed[at]]
        return self._watched(order or listed) if self.switch and self.switch.site == site else things

    def then(self, site: int, first: Any, second: Any) -> Any:
        """In place of `first.then(second)`."""
        are_phases = all(isinstance(each, Go) and each != RESUME for each in (first, second))
        return second.then(first) if are_phases and self.switched(site, over=second.phase) else first.then(second)

    def seats(self, site: int, players: Sequence[T]) -> Sequence[T]:
        """In place of the players, where they are copied into a queue."""
        return players[::-1] if self.switched(site, REVERSED, "players") else players

    def together(self, site: int, things: list[T], is_loop: bool) -> Iterable[T]:
        over = "players" if things and isinstance(things[0], Player) else "list"
        orders = range(1, min(math.factorial(len(things)), MOST_ORDERS))
        variant = max((each for each in orders if self.switched(site, each, over)), default=0)
        if variant == REVERSED:
            things = things[::-1]
        elif variant:
            # The last permutation is the reversal, which comes first here so that long lists get it too.
            things = list(next(islice(permutations(things), variant - 1, None)))
        return self._watched(things) if is_loop and self.switch and self.switch.site == site else things

    def _watched(self, things: list[T]) -> Iterator[T]:
        """So that each thing gets the same rolls and choices, whenever its turn comes."""
        try:
            for thing in things:
                self.item = repr(thing)
                yield thing
        finally:
            self.item = None
