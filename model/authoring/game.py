"""The object with which a game.py declares its players, components, table, phases and invariants."""

import sys
from collections.abc import Callable, Iterable, Sequence
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Concatenate, TypeVar, cast

from rulewright.common.errors import Mistake, Place, suggest
from rulewright.common.wording import series
from rulewright.formats.typed_data import DataError, fit
from rulewright.model.authoring.errors import unknown_question
from rulewright.model.authoring.phases import Arguments, Next, Phase
from rulewright.model.authoring.rulings import Ruling
from rulewright.model.authoring.sides import checked_team, sides_of
from rulewright.model.authoring.state import State
from rulewright.model.contents.card_rows import fit_rows
from rulewright.model.contents.contents import BadSetting, Contents, Settings

if TYPE_CHECKING:
    from rulewright.model.authoring.board import Board

T = TypeVar("T")
Table = TypeVar("Table", bound=State[Any])
Value = TypeVar("Value", str, int, bool)


@dataclass
class Loading:
    """What a game.py is being run for. It is run afresh for each set-up, so its constants may depend on that."""

    contents: Contents
    settings: Settings
    game: "Game | None" = None


class RequirementError(Mistake):
    """Raised by `game.require`, so the game refuses these settings on purpose."""


LOADING: ContextVar[Loading | None] = ContextVar("loading", default=None)


@dataclass(frozen=True)
class Invariant:
    name: str
    holds: Callable[..., object]
    # The invariant is stated once for each of these. None where it is about the whole table.
    each: tuple[Any, ...] | None


class Game:
    """Declares a game. Each game.py makes exactly one, before it declares its table and phases.

    `players` is the number of players that the game allows, or several such numbers. Most games can ignore `depth`. It
    limits how many phases may wait at once for others to finish: see `Go.then`.

        game = Game(players=[2, 3, 4])

    `game.players` is the number of players in the set-up that is being loaded. You can set these attributes:

    - `game.board` is the `Board` that the pages draw.
    - `game.side_boards` holds further boards by name, such as tracks and markets. They are drawn among the diagrams.
    - `game.things` says what is printed on each token, card or face, as in `{"green-3": {"kind": "giant"}}`.
      view.yaml uses it for looks and labels.
    - `game.printed` says what is printed on an empty place, by the path of its field. `"track:0"` is the first
      place of the row `track`.
    """

    def __init__(self, *, players: int | Iterable[int], depth: int = 16) -> None:
        loading = LOADING.get()
        if loading is None:
            raise Mistake("A game.py cannot be run or imported on its own.", "Use rulewright.load(folder).")
        if loading.game is not None:
            raise Mistake("This folder already has a Game.", "Import the first one instead.")
        loading.game = self
        self._contents, self._settings = loading.contents, loading.settings
        self.counts = [players] if isinstance(players, int) else sorted(players)
        self.players = self.counts[0] if self._settings.players is None else self._settings.players
        if self.players not in self.counts:
            nearest = min(self.counts, key=lambda count: abs(count - self.players))
            cause = f"{self._contents.title} is for {series(self.counts, 'or')} players, not {self.players}."
            raise BadSetting(cause, f"Try {nearest} players.").of("players")
        self.depth = depth
        self.board: Board | None = None
        self.side_boards: dict[str, Board] = {}
        self.printed: dict[str, str] = {}
        self.things: dict[str, dict[str, Any]] = {}
        self.teams: dict[str, tuple[int, ...]] = {}
        self.aliases: list[tuple[str, ...]] = []
        self.options: dict[str, tuple[Any, ...]] = {}
        self.state: type[State[Any]] = State
        self.phases: dict[str, Phase[...]] = {}
        self.start: Phase[...] | None = None
        self.invariants: list[Invariant] = []
        self.rulings: list[Ruling[..., Any]] = []

    def option(self, name: str, values: Sequence[Value]) -> Value:
        """Declare a variant or a difficulty called `name`, and return the value that is in force.

        `values` lists the possible values, with the default first. `--set NAME=VALUE` chooses another.

            HARD = game.option("hard", [False, True])
        """
        if LOADING.get() is None and name not in self.options:
            fix = "Declare it at the top of game.py, and keep its value in a constant."
            raise Mistake(f"The option '{name}' is declared during play, where no set-up can offer it.", fix)
        self.options[name] = tuple(values)
        value = self._chosen().get(name, values[0])
        for each in values:
            if str(each).lower() == str(value).lower():
                return each
        spelt = [str(each).lower() if isinstance(each, bool) else each for each in values]
        raise BadSetting(f"The option '{name}' cannot be '{value}'.", suggest(value, spelt)).of("set", name)

    def team(self, name: str, *, seats: Iterable[int]) -> None:
        """Declare a team called `name`, of the players at these `seats`, which count from 0.

        Partners win together, and the outcome is their team's name. A player who is in no team plays alone.

            game.team("sun", seats=[0, 2])
            game.team("moon", seats=[1, 3])
        """
        if LOADING.get() is None:
            fix = "Declare it at the top of game.py. If sides change during play, give `win` all the winners."
            raise Mistake(f"The team '{name}' is declared during play.", fix)
        self.teams[name] = checked_team(name, seats, self.teams, self.players)

    @property
    def sides(self) -> dict[str, tuple[int, ...]]:
        return sides_of(range(self.players), self.teams)

    def component(self, name: str, shape: type[T]) -> T:
        """Return the component called `name` in components.yaml, checked against the type `shape`.

        [A game's files](files.md#componentsyaml) lists the types that you can ask for.

            PRICES = game.component("prices", dict[str, int])
        """
        components, file = self._contents.components, self._contents.components_file
        if name not in components:
            fix = suggest(name, components, "Add it there, as printed or as a stand-in.")
            raise Mistake(f"components.yaml has no component '{name}'.", fix)
        value = self._chosen().get(name, components[name]["value"])
        try:
            return cast(T, self._fitted(name, value, shape))
        except DataError as error:
            if name in self._settings.set:
                raise BadSetting(f"The setting {error.cause}", error.fix).of("set", name) from None
            raise Mistake(error.cause, error.fix, file.place(*error.keys) if file else None) from None

    def require(self, holds: object, component: str, otherwise: str) -> None:
        """Stop loading unless `holds` is true, with an error at the line of `component` in components.yaml.

        `otherwise` is the sentence that tells the reader what the rules need.

            game.require(len(PADS) >= 2, "pads", "The pond needs at least two pads.")
        """
        if not holds:
            file = self._contents.components_file
            place = file.place(*self._keys(component)) if file else None
            raise RequirementError(f"'{component}' does not fit the rules.", otherwise, place)

    def stands_in(self, component: str) -> bool:
        """Return whether the value in force for `component` is a stand-in, and not what the real game prints."""
        return component in self._chosen() or "stand-in" in self._contents.components[component]

    def same_thing(self, *names: str) -> None:
        """Declare that all these `names` are one component, such as a tile and the same tile turned round.

        `verify` then counts them together when it checks that no component is lost or duplicated.
        """
        if not all(isinstance(name, str) for name in names):
            raise Mistake("`same_thing` takes names one by one.", "Write game.same_thing(*names).")
        self.aliases.append(names)

    def table(self, state: type[Table]) -> type[Table]:
        """Decorate the class `state`, a subclass of `State`, to make it the game's table."""
        self.state = state
        return state

    def phase(
        self, *, group: str = "", start: bool = False
    ) -> Callable[[Callable[Concatenate[Any, Arguments], Next]], Phase[Arguments]]:
        """Decorate a function to make it a phase, which is one step of play.

        The function takes the table, and then any arguments: numbers, names, players, or tuples of them. Play begins
        at the one phase that has `start=True`. A large turn diagram is drawn one `group` of phases at a time.

            @game.phase(start=True)
            def throw(table):
                return hop(roll("die", [1, 2]))
        """

        def declare(function: Callable[Concatenate[Any, Arguments], Next]) -> Phase[Arguments]:
            phase: Phase[Arguments] = Phase(function, group)
            if phase.name in self.phases:
                raise Mistake(f"There are two phases called '{phase.name}'.", "Rename one.")
            if start and self.start:
                raise Mistake(f"Play already starts at '{self.start.name}'.", "Keep one start=True.")
            self.phases[phase.name] = phase
            self.start = phase if start else self.start
            return phase

        return declare

    def ruling(self, *questions: str) -> Callable[[Callable[Arguments, T]], Ruling[Arguments, T]]:
        """Decorate a function that plays the adopted reading of `questions`, which are ids in questions.yaml.

        Each other reading is then a function of its own, decorated with this one's `reading` method, in any file that
        the game imports. The first function runs under every reading that has none of its own.

            @game.ruling("staying")
            def shortest_hop():
                return 0

            @shortest_hop.reading("staying", "must-hop")
            def one_pad():
                return 1

        A call asks the questions in the order given, so a reading of the first can wrap a reading of the second.
        To mark a phase, put this below `game.phase`.
        """
        if not questions or not all(isinstance(each, str) for each in questions):
            raise Mistake("`game.ruling` takes the ids of its questions.", 'Write @game.ruling("question").')
        for question in (each for each in questions if each not in self._contents.questions):
            raise unknown_question(question, self._contents.questions)

        def declare(function: Callable[Arguments, T]) -> Ruling[Arguments, T]:
            self.rulings.append(ruling := Ruling(function, list(dict.fromkeys(questions))))
            return ruling

        return declare

    def invariant(self, *, each: Iterable[Any] | None = None) -> Callable[[Callable[..., T]], Callable[..., T]]:
        """Decorate a function of the table that must return true between any two phases. `verify` checks it.

        With `each`, the function is called once for each of those things, which it takes as a second argument.

            @game.invariant(each=["wood", "stone"])
            def supply_never_runs_out(table, kind):
                return kind in table.supply
        """

        def declare(holds: Callable[..., T]) -> Callable[..., T]:
            name = holds.__name__.replace("_", "-")
            self.invariants.append(Invariant(name, holds, None if each is None else tuple(each)))
            return holds

        return declare

    def _fitted(self, component: str, value: object, shape: Any) -> object:
        keys = (component,) if component in self._settings.set else self._keys(component)
        # A game that asks for a Board has imported it. Importing it here would load networkx for every game.
        if (boards := sys.modules.get("rulewright.model.authoring.board")) and shape is boards.Board:
            from rulewright.model.contents.board_rows import graph_of

            return boards.Board(graph_of(value, keys), stand_in=self.stands_in(component))
        from_file = "file" in self._contents.components[component]
        return fit_rows(value, shape, keys) if from_file else fit(value, shape, keys)

    def _chosen(self) -> dict[str, Any]:
        scope = self._settings.scope
        return {**(self._contents.scopes[scope]["set"] if scope else {}), **self._settings.set}

    def _keys(self, component: str) -> tuple[str, ...]:
        scope = self._settings.scope
        if scope and component in self._contents.scopes[scope]["set"]:
            return ("scopes", scope, "set", component)
        return ("components", component, "value")


def place_of(function: Callable[..., Any]) -> Place:
    code = (function.function if isinstance(function, Ruling) else function).__code__
    return Place(Path(code.co_filename), code.co_firstlineno)
