"""Learns the transitions of a game's phases, by executing them symbolically on a set of positions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from rulewright.model.analysis.symbolic.encoding import DomainTooSmall, Mask, Set
from rulewright.model.analysis.symbolic.learning.branching import CellSet, ExecutionTree, NoOption
from rulewright.model.analysis.symbolic.learning.runner import SymbolicRunner
from rulewright.model.authoring.containers import Tokens
from rulewright.model.authoring.errors import unknown_rule
from rulewright.model.authoring.gaps import PROPERTIES, Gap
from rulewright.model.authoring.guards import forbids, named_candidates
from rulewright.model.authoring.phases import Go, Next
from rulewright.model.authoring.state import PASSES_TURN, SETS_TURN
from rulewright.model.authoring.tape import Prompt, running
from rulewright.model.authoring.those import Those
from rulewright.model.runtime.executor import new_tape, run_phase
from rulewright.model.runtime.machine import Transitions
from rulewright.model.runtime.model import Model

# Consecutive answers from chance (True) or from the players (False), each as its option's number.
AnswerGroup = tuple[bool, tuple[int, ...]]
ANY_VALUE = -1
Guards = Mapping[str, Callable[[Any], object]]
AddMark = Callable[[str, str], None]


class Update(NamedTuple):
    """What a phase does to the table."""

    # For each cell that is set: its possible old values (if knowing them saves bits), and its new value's number.
    written: tuple[tuple[int, Mask, int], ...]
    added: tuple[tuple[int, int], ...]


class Transition(NamedTuple):
    """The shared result of some paths through a phase. Its path condition is kept beside it."""

    go: Go
    following: Next
    update: Update
    passes_turn: bool
    # The last group lists no answers, so that paths which differ only there share a transition.
    answer_groups: tuple[AnswerGroup, ...]


class _Marker(set[str]):
    """Replaces a tape's set of rules or questions, to record the path condition under which each comes up."""

    def __init__(self, mark: Callable[[str], None]) -> None:
        self._mark = mark

    def add(self, name: str) -> None:
        self._mark(name)


class Learner:
    """A path condition constrains only the cells that were read, so it also covers unreachable positions."""

    def __init__(self, model: Model, runner: SymbolicRunner, isolated: Collection[str]) -> None:
        self._runner, self._encoding = runner, runner.encoding
        no_option = partial(self._mark_at, ("gap", PROPERTIES["no-option"]))
        self._picker = SymbolicPicker(runner, no_option, self._mark, isolated)
        self._tape = new_tape(runner.model, self._picker.roll)
        self._tape.picker = self._picker
        self._tape.fired, self._tape.consulted = (_Marker(partial(self._mark, each)) for each in ("applies", "asks"))
        self._declared = Transitions(model)
        # The cells whose domains leave out some declared values.
        domains = self._encoding.values
        self._reduced = {at for at, cell in enumerate(model.layout.plan) if len(cell.values) > len(domains[at])}
        self._reads: dict[str, dict[int | None, CellSet]] = defaultdict(dict)
        self._trees: dict[Go, ExecutionTree] = {}
        self._go = model.start
        # The positions for which every path of the next phase has been run.
        self._explored = self._encoding.false
        self._fresh: dict[Transition, list[Set]] = defaultdict(list)
        self._marks: dict[tuple[str, str], dict[Go, set[Set]]] = defaultdict(lambda: defaultdict(set))
        # Each with its path condition.
        self.transitions: dict[Transition, Set] = {}

    def learn(self, positions: Set) -> dict[Transition, Set]:
        """Returns the transitions that are new or have new path conditions, with those conditions."""
        encoding = self._encoding
        if not (unexplored := self._explored.imp_strict(positions)).satisfiable():
            return {}
        explored = []
        for following in encoding.nexts_in(unexplored):
            here = encoding.at(following)
            if isinstance(following, Go):
                self._go = following
                tree = self._trees.setdefault(following, ExecutionTree(self._reads[following.phase]))
                self._runner.explore(("phase", following.phase), tree, unexplored & here, self._run)
                here &= tree.explored(encoding)
            explored.append(here)
        self._explored |= encoding.union(explored)
        fresh = {transition: encoding.union(conditions) for transition, conditions in self._fresh.items()}
        self._fresh.clear()
        self.transitions |= {each: fresh[each] | self.transitions.get(each, encoding.false) for each in fresh}
        return fresh

    def cells_read(self, phase: str) -> CellSet:
        return ExecutionTree(self._reads[phase]).cells

    def marked(self, kind: str) -> list[str]:
        """The names with a kind of mark: a rule "applies", "refuses" or "forbids", a phase "asks", or a "gap"."""
        return [name for each, name in self._marks if each == kind]

    def where(self, kind: str, name: str) -> Set:
        """The positions from which the next phase can make this mark."""
        encoding, marks = self._encoding, self._marks.get((kind, name), {})
        return encoding.union(encoding.at(go) & encoding.union(conditions) for go, conditions in marks.items())

    def gaps(self) -> dict[str, Set]:
        return {name: self.where("gap", name) for name in self.marked("gap")}

    def _run(self) -> None:
        go = self._go
        self._picker.answers.clear()
        try:
            following = run_phase(self._runner.model, go, self._tape)
        except Gap as gap:
            self._mark("gap", gap.violates)
            return
        self._declared.check(go, following)
        passes = PASSES_TURN in self._tape.log or SETS_TURN in self._tape.log
        groups = [(chance, tuple(n for _, n in own)) for chance, own in groupby(self._picker.answers, itemgetter(0))]
        groups[-1:] = [(bool(groups) and groups[-1][0], ())]
        transition = Transition(go, following, self._update(), passes and isinstance(following, Go), tuple(groups))
        self._fresh[transition].append(self._runner.paths.condition)

    def _update(self) -> Update:
        encoding, recorder = self._encoding, self._runner.recorder
        written = []
        for cell, value in sorted(recorder.state.written.items()):
            if value not in encoding.numbers[cell]:
                raise DomainTooSmall(cell)
            number, mask = encoding.numbers[cell][value], recorder.mask(cell)
            if mask != 1 << number:
                written.append((cell, mask if encoding.is_one_hot(cell) else ANY_VALUE, number))
        derived = encoding.derived_cells
        added = sorted((cell, more) for cell, more in recorder.state.added.items() if more and cell not in derived)
        for cell, more in added:
            domain = encoding.numbers[cell]
            if more > 0 and cell in self._reduced and recorder.representative(cell, domain.__contains__) not in domain:
                raise DomainTooSmall(cell)
        return Update(tuple(written), tuple(added))

    def _mark(self, kind: str, name: str) -> None:
        if not self._runner.paths.replaying:
            self._mark_at((kind, name), self._runner.paths.condition)

    def _mark_at(self, mark: tuple[str, str], condition: Set) -> None:
        if condition.satisfiable():
            self._marks[mark][self._go].add(condition)


class SymbolicPicker:
    """Answers prompts during symbolic execution. It picks a candidate first, so that a path tests only that one.

    `no_option` gets the positions in which a choice has no option, and `mark` each rule that refuses.
    A rule in `isolated` is also marked "forbids" where it is the only rule to refuse a candidate.
    """

    def __init__(self, runner: SymbolicRunner, no_option: NoOption, mark: AddMark, isolated: Collection[str]) -> None:
        self._paths, self._recorder = runner.paths, runner.recorder
        self._no_option, self._mark, self._isolated = no_option, mark, isolated
        # This run's answers: whether chance gave each, and the option's number.
        self.answers: list[tuple[bool, int]] = []

    def roll(self, prompt: Prompt) -> str:
        self.answers.append((True, option := self._paths.pick(len(prompt.options))))
        return prompt.options[option]

    def draw(self, bag: Tokens) -> str | None:
        kinds = bag.possible
        return kinds[self._pick(len(kinds), lambda option: kinds[option] in bag, by_chance=True)] if bag else None

    def choose(self, prompt: str, candidates: Iterable[Any], only: Guards, optional: bool) -> Any:
        is_there: Callable[[Any], object] | None = None
        if isinstance(candidates, Tokens):
            is_there, candidates = candidates.__contains__, candidates.possible
        elif isinstance(candidates, Those):
            is_there, candidates = candidates.test, candidates.things
        things = list(dict.fromkeys(candidates)) if self._paths.replaying else _checked(prompt, candidates, only)

        def is_legal(option: int) -> bool:
            if option == len(things):
                return True
            return (not is_there or bool(is_there(things[option]))) and self._allow(things[option], only)

        option = self._pick(len(things) + optional, is_legal, by_chance=False)
        return things[option] if option < len(things) else None

    def _allow(self, candidate: Any, only: Guards) -> bool:
        guards = iter(only.items())
        for rule_id, guard in guards:
            if not guard(candidate):
                self._mark("refuses", rule_id)
                if rule_id in self._isolated and not any(forbids(later, candidate) for _, later in guards):
                    self._mark("forbids", rule_id)
                return False
        return True

    def _pick(self, count: int, is_legal: Callable[[int], bool], by_chance: bool) -> int:
        paths, recorder = self._paths, self._recorder
        depth, state = paths.depth, recorder.state
        while True:
            recorder.state = state.copy()
            option = paths.pick(count, None if by_chance else self._no_option)
            if is_legal(option):
                paths.accept(depth)
                self.answers.append((by_chance, option))
                return option
            paths.refuse(depth)


def _checked(prompt: str, candidates: Iterable[Any], only: Guards) -> list[Any]:
    rules = running().rules
    for rule_id in only:
        if rule_id not in rules:
            raise unknown_rule(rule_id, rules)
    return list(named_candidates(prompt, candidates).values())
