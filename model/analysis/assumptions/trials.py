"""Runs one moment of a game again with the other decision, and sees whether the difference lasts."""

from collections import defaultdict, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.common.errors import Mistake
from rulewright.model.analysis.assumptions.probes import AS_WRITTEN, Arising, Probes, Switch
from rulewright.model.analysis.assumptions.sites import Site
from rulewright.model.analysis.assumptions.survey import PhaseRun, SurveyedGame
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.phases import Ending, Go
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import CHANCE, Answer, Prompt, Waiting
from rulewright.model.runtime.executor import Position, new_tape, run_from
from rulewright.model.runtime.model import Model

# A difference that is gone within so many phases is none. So many answers of the game are at hand for them.
HORIZON, ANSWERS_AHEAD = 12, 80
PHASES_GUARDED = 3
# A prompt's id and actor, and the thing that a watched loop had reached.
Key = tuple[str, str, str | None]


@dataclass
class Run:
    """Some phases of play, from one position."""

    # After each phase that was finished.
    positions: list[Position] = field(default_factory=list)
    # Why it went no further, unless it reached an ending or had run its phases. A Mistake is a crash of the code.
    stop: Prompt | Gap | Mistake | None = None
    cells: tuple[object, ...] = ()
    cited: list[str] = field(default_factory=list)
    arisen: set[Switch] = field(default_factory=set)
    # How often the switch had its effect, and each prompt with its answer, in order.
    thrown: int = 0
    asked: list[tuple[Key, Prompt, str]] = field(default_factory=list)

    @property
    def ending(self) -> Ending | None:
        last = self.positions[-1].next if self.positions else None
        return last if isinstance(last, Ending) else None

    @property
    def choices(self) -> dict[Key, frozenset[str]]:
        """The options that the players first had at each prompt."""
        made = reversed(self.asked)
        return {key: frozenset(prompt.options) for key, prompt, _ in made if prompt.actor != CHANCE}


class Runner:
    def __init__(self, model: Model, probes: Probes) -> None:
        self.model, self.probes = model, probes

    def run(
        self,
        start: Position,
        script: Sequence[tuple[Key, str]],
        switch: Switch | None,
        phases: int,
        any_luck: bool = False,
    ) -> Run:
        """Each prompt gets the next answer that the script has for it. The switch holds for the first phase."""
        queues: dict[Key, deque[str]] = defaultdict(deque)
        for key, name in script:
            queues[key].append(name)
        run, probes = Run(), self.probes

        def decide(prompt: Prompt) -> str:
            key = prompt.id, prompt.actor, probes.item
            queue = queues[key] or queues[prompt.id, prompt.actor, None]
            if not queue or queue[0] not in prompt.options:
                if any_luck and prompt.actor == CHANCE:
                    return prompt.options[0]
                raise Waiting(prompt)
            run.asked.append((key, prompt, queue.popleft()))
            return run.asked[-1][2]

        tape = new_tape(self.model, decide)
        while len(run.positions) < phases and isinstance(start.next, Go) and not run.stop:
            probes.begin(None if run.positions else switch)
            try:
                result: Position | Gap | Prompt | Mistake = run_from(self.model, start, tape)
            except Mistake as mistake:
                result = mistake
            run.cited += probes.cited
            run.arisen.update(probes.arisen)
            run.thrown += probes.thrown
            if isinstance(result, Position):
                run.positions.append(start := result)
            else:
                run.stop = result
        run.cells = tuple(self.model.cells)
        return run


def script_of(answers: Sequence[Answer]) -> list[tuple[Key, str]]:
    return [((prompt, actor, None), name) for prompt, actor, name in answers]


class Trial:
    """One phase of a game in which a site had something to decide. Nothing is run until it is asked for."""

    def __init__(self, game: SurveyedGame, number: int, site: Site, switch: Switch, probes: Probes) -> None:
        self.game, self.number, self.site, self.switch = game, number, site, switch
        self.phase: PhaseRun = game.phases[number]
        self.arising: Arising = self.phase.arisen[switch]
        self._runner = Runner(game.model, probes)

    @property
    def answers(self) -> list[Answer]:
        """The game up to the end of this phase."""
        return self.game.answers[: self.phase.given.stop]

    @property
    def inside(self) -> str:
        """The rule that was being carried out, if that is plain."""
        return self.arising.inside or next(iter(self.site.under), "")

    @cached_property
    def nearby_rules(self) -> list[str]:
        """The rules that the decision may belong to, the likeliest first."""
        cited, at = self.phase.cited, self.arising.at
        earlier = (each.cited for each in reversed(self.game.phases[max(self.number - 3, 0) : self.number]))
        before = cited[:at] or next(filter(None, earlier), [])
        found = [self.inside, *self.site.cites[:3], *cited[at : at + 2], *before[-1:]]
        return [each for each in dict.fromkeys(found) if each in self.game.model.rules]

    @cached_property
    def played(self) -> Run:
        return self._play(self._script(ANSWERS_AHEAD), AS_WRITTEN, HORIZON)

    @cached_property
    def other(self) -> Run:
        return self._play([(key, name) for key, _, name in self.played.asked], self.switch.variant, HORIZON)

    @cached_property
    def first(self) -> Run:
        """The other decision, for this phase alone."""
        return self._play(self._script(0), self.switch.variant, 1)

    @cached_property
    def forced(self) -> Run:
        """The other decision for a few phases, since a test can guard an effect in a later one. Any luck will do."""
        return self._runner.run(self.phase.start, self._script(0), self.switch, PHASES_GUARDED, any_luck=True)

    @cached_property
    def differs(self) -> bool:
        """Whether the other decision leads to other options, another ending, or a table that stays unlike."""
        has_choices = bool(self.first.choices) and self.site.shape in ("loop", "together", "ranking")
        if isinstance(self.first.stop, Mistake) or (self.first.positions == [self.phase.end] and not has_choices):
            return False
        played, other = self.played, self.other
        if isinstance(other.stop, Mistake):
            return False
        if self.first.positions != [self.phase.end] and _have_other_options(played, other):
            return True
        if isinstance(self.phase.end.next, Ending) and other.ending:
            return played.ending != other.ending
        return self.options_differ or set(played.positions).isdisjoint(other.positions)

    @property
    def options_differ(self) -> bool:
        """Whether somebody has another choice within the phase."""
        usual = self._play(self._script(0), AS_WRITTEN, 1)
        again = self._play([(key, name) for key, _, name in usual.asked], self.switch.variant, 1)
        return _have_other_options(usual, again)

    def aftermaths(self) -> tuple[Run, Run]:
        """Each decision, run on until somebody is asked something."""
        played = self._play(self._script(0), AS_WRITTEN, HORIZON)
        return played, self._play([(key, name) for key, _, name in played.asked], self.switch.variant, HORIZON)

    def _script(self, ahead: int) -> list[tuple[Key, str]]:
        return script_of(self.game.answers[self.phase.given.start : self.phase.given.stop + ahead])

    def _play(self, script: Sequence[tuple[Key, str]], variant: int, phases: int) -> Run:
        return self._runner.run(self.phase.start, script, self.switch._replace(variant=variant), phases)


def _have_other_options(one: Run, other: Run) -> bool:
    usual = one.choices
    return any(usual.get(key, options) != options for key, options in other.choices.items())


def in_turn(game: SurveyedGame, probes: Probes, cells: tuple[object, ...], phases: Sequence[PhaseRun]) -> Run | None:
    """These phases one after another from a table, each on its own player's turn. None if one cannot be run so."""
    runner, run = Runner(game.model, probes), Run()
    for phase in phases:
        table = (*cells[:TURN_CELL], phase.start.cells[TURN_CELL], *cells[TURN_CELL + 1 :])
        script = script_of(game.answers[phase.given.start : phase.given.stop])
        run = runner.run(Position(phase.start.next, table), script, None, 1)
        if run.stop:
            return None
        if run.ending:
            break
        cells = run.cells
    return run
