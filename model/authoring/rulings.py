"""How a game's code depends on an open question: by asking `reading`, or by a function for each reading."""

import inspect
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache, partial
from itertools import groupby
from operator import attrgetter
from types import CodeType, FunctionType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, ParamSpec, TypeVar

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.errors import unknown_question
from rulewright.model.authoring.tape import RUNNING, Ruled, running

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")

USUAL = "usual"


def reading(question: str, name: str) -> bool:
    """Return whether the reading called `name` is in force for `question`, which is an id in questions.yaml.

    The audit plays the game under each reading. To keep a long reading out of the main code, use `game.ruling`.

        fewest = 0 if reading("staying", "allowed") else 1
    """
    tape = RUNNING.get() or running()
    if name not in tape.questions.get(question, ()):
        check_reading(question, name, tape.questions)
    tape.consulted.add(question)
    if tape.events is not None and not tape.peeked:
        ruled = Ruled(question, tape.readings[question])
        tape.events += [] if tape.events[-1:] == [ruled] else [ruled]
    return tape.readings[question] == name


def check_reading(question: str, name: str, questions: Mapping[str, Iterable[str]]) -> None:
    if question not in questions:
        raise unknown_question(question, questions)
    if name not in questions[question]:
        raise Mistake(f"The question '{question}' has no reading '{name}'.", suggest(name, questions[question]))


@lru_cache(maxsize=1024)
def _code(source: str) -> CodeType:
    """Each set-up of a game declares the same rulings."""
    return compile(source, "<string>", "exec")


class Alternative(NamedTuple):
    """What a function does under one reading."""

    name: str
    function: Callable[..., Any]
    when: Callable[..., object] | None
    # The parameters that `when` takes.
    asks_about: list[str]
    # The function, with `usual` filled in if it takes that.
    run: Callable[..., Any]


class Ruling(Generic[Arguments, Result]):
    """A function marked with `game.ruling`. It settles its first question, and leaves the others to `usual`."""

    def __init__(self, function: Callable[Arguments, Result], questions: Sequence[str]) -> None:
        if not (isinstance(function, FunctionType) and function.__qualname__.isidentifier()):
            fix = "Put it right above a `def` that is in no class or function, and below any @game.phase."
            raise Mistake("`game.ruling` marks a plain function.", fix)
        self.__name__ = function.__name__
        self.__signature__ = inspect.signature(function)
        self._parameters = list(self.__signature__.parameters)
        if any(each.kind is not each.POSITIONAL_OR_KEYWORD for each in self.__signature__.parameters.values()):
            raise Mistake(f"The ruling '{self.__name__}' must take plain arguments.", "Remove any * or / from them.")
        self.function: Callable[..., Result] = function
        self.question, *later = questions
        self.usual: Callable[..., Result] = Ruling(function, later) if later else function
        self.alternatives: list[Alternative] = []
        self._dispatch = self._compiled()

    if TYPE_CHECKING:

        def __call__(self, *args: Arguments.args, **kwargs: Arguments.kwargs) -> Result: ...

    else:
        # Unlike a method, this adds no Python call of its own.
        __call__ = property(attrgetter("_dispatch"))

    def reading(
        self, question: str, name: str, *, when: Callable[..., object] | None = None
    ) -> Callable[[Callable[..., Result]], Callable[..., Result]]:
        """Decorate a function that runs in place of this one while `question` has the reading called `name`.

        It takes the same parameters. To add to the rule, and not replace it, it takes `usual` before them, and calls
        that for what would have happened otherwise.

        `when` takes any of those parameters, by name, and says whether the question arises in this call. Where it is
        false the function does not run, and the question does not count as coming up.

            @lap_bonus.reading("bonus", "doubled-for-last", when=lambda table, me: is_last(table, me))
            def doubled(usual, table, me):
                return 2 * usual(table, me)
        """
        layer = next((each for each in self.layers() if each.question == question), None)
        if layer is None:
            fix = f'Add "{question}" to the @game.ruling above it.'
            raise Mistake(f"'{self.__name__}' is not marked as a ruling on '{question}'.", fix)

        def declare(function: Callable[..., Result]) -> Callable[..., Result]:
            if any(each.name == name for each in layer.alternatives):
                cause = f"'{self.__name__}' already has a function for the reading '{name}' of '{question}'."
                raise Mistake(cause, "Keep one.")
            run = partial(function, layer.usual) if self._takes_usual(function) else function
            layer.alternatives.append(Alternative(name, function, when, self._parameters_of(when), run))
            for each in self.layers():
                each._dispatch = each._compiled()
            return function

        return declare

    def layers(self) -> Iterator["Ruling[..., Result]"]:
        """One for each question, in the order in which they are asked."""
        yield self
        if isinstance(self.usual, Ruling):
            yield from self.usual.layers()

    def other_functions(self) -> dict[str, Callable[..., Any]]:
        """Those of its readings and their conditions, by what a message calls them."""
        found: dict[str, Callable[..., Any]] = {}
        for layer in self.layers():
            for each in layer.alternatives:
                title = f"reading '{each.name}' of '{layer.question}', for '{self.__name__}',"
                found[f"The {title}"] = each.function
                found |= {f"The `when` of the {title}": each.when} if each.when else {}
        return found

    def _compiled(self) -> Callable[..., Result]:
        """The `if` lines that a game would otherwise hold. A loop over the readings slowed play by up to a third."""
        names: dict[str, Any] = {"__name__": __name__, "__reading": reading, "__plain": self.function}
        given = ", ".join(self._parameters)
        lines = [f"def {self.__name__}({given}):"]
        every = [(layer.question, each) for layer in self.layers() for each in layer.alternatives]
        for (when, asks_about), sharing in groupby(every, lambda pair: (pair[1].when, pair[1].asks_about)):
            names[test := f"__when_{len(names)}"] = when
            lines.append(f" if {test}({', '.join(asks_about)}):" if when else " if True:")
            for question, each in sharing:
                names[run := f"__run_{len(names)}"] = each.run
                lines.append(f"  if __reading({question!r}, {each.name!r}): return {run}({given})")
        exec(_code("\n".join([*lines, f" return __plain({given})"])), names)
        dispatch: Callable[..., Result] = names[self.__name__]
        dispatch.__defaults__ = self.function.__defaults__
        return dispatch

    def _takes_usual(self, function: Callable[..., Any]) -> bool:
        if not isinstance(function, FunctionType):
            raise Mistake("A reading is a plain function.", "Put @....reading(...) right above its `def`.")
        taken = list(inspect.signature(function).parameters)
        if taken not in (self._parameters, [USUAL, *self._parameters]):
            cause = f"'{function.__name__}' must take the same parameters as '{self.__name__}'."
            heading = f"def {function.__name__}({', '.join(self._parameters)})"
            raise Mistake(cause, f"Write {heading}, with `{USUAL}` first if it needs that.")
        return taken != self._parameters

    def _parameters_of(self, when: Callable[..., object] | None) -> list[str]:
        if when is not None and not callable(when):
            raise Mistake("`when` takes a function, which is asked at each call.", "Write when=lambda table: ...")
        wanted = list(inspect.signature(when).parameters) if when else []
        for name in (name for name in wanted if name not in self._parameters):
            fix = suggest(name, self._parameters, f"Use any of its own: ({', '.join(self._parameters)}).")
            raise Mistake(f"`when` takes '{name}', which is no parameter of '{self.__name__}'.", fix)
        return wanted
