"""The turn machine as a player meets it: a few steps in order, the rules of each, and where each rule leads."""

import ast
import inspect
from collections import Counter, defaultdict
from collections.abc import Callable, Container, Iterable, Iterator
from typing import Any, TypeGuard, TypeVar

import networkx as nx

from rulewright.model.authoring.game import place_of
from rulewright.model.authoring.phases import GO_BACK
from rulewright.model.authoring.rulings import USUAL, Ruling
from rulewright.model.runtime.machine import ENDINGS, read_machine
from rulewright.model.runtime.model import Model
from rulewright.model.source.aliases import ASKING
from rulewright.model.source.citations import literals
from rulewright.model.source.transitions import ExitReader, cited_by
from rulewright.rulebook.rules import Rule

StepKey = TypeVar("StepKey")


class TurnOutline:
    """A step begins at some phases, and takes in whatever follows them until another step begins."""

    def __init__(self, model: Model, opening: Container[str] = ()) -> None:
        """A turn begins at one of the phases of `opening`, if play comes round to any."""
        self.model = model
        self.machine = read_machine(model)
        self._onward: nx.DiGraph[str] = nx.DiGraph()
        self._onward.add_nodes_from(self.machine)
        edges = self.machine.edges(data=True)
        self._onward.add_edges_from((here, there) for here, there, edge in edges if edge["kind"] != "hand-over")
        self._reader = ExitReader(model.readings)
        loop = self._longest_loop()
        # All that comes before it is set-up.
        self.first = loop[0]
        begins = next((phase for phase in loop if phase in opening), None) or self._default_opening(loop)
        self.order = list(self._in_order(begins, {*ENDINGS, GO_BACK}))
        self.place = {phase: at for at, phase in enumerate(self.order)}

    def default_steps(self) -> dict[str, list[str]]:
        """By its name, where each step begins: at each group, or else at each phase that has none."""
        steps: dict[str, list[str]] = {}
        for phase in self.order:
            steps.setdefault(self.machine.nodes[phase]["group"] or phase, []).append(phase)
        return steps

    def phases(self, starts: Iterable[str], all_starts: Container[str]) -> list[str]:
        """The phases of the step that begins at `starts`."""
        own = {phase for phase in starts if phase in self.place}
        open_to_it = nx.subgraph_view(
            self.machine, filter_node=lambda phase: phase in own or (phase in self.place and phase not in all_starts)
        )
        return sorted(own.union(*(nx.descendants(open_to_it, phase) for phase in own)), key=self.place.__getitem__)

    def rules(self, phases: Iterable[str]) -> list[Rule]:
        """What these phases and their helpers cite, in the rulebook's order."""
        cited: set[str] = set()
        for node in self._code(phases):
            cited.update(literals(node, "rule")[:1])
            if isinstance(node, ast.Dict):
                cited.update(str(key.value) for key in node.keys if isinstance(key, ast.Constant))
        return [rule for rule in self.model.rules.values() if rule.id in cited]

    def leads_to(self, phases: Iterable[str], rule: str) -> set[str]:
        """Where play goes from these phases by this rule."""
        edges = self.machine.out_edges(phases, data=True)
        return {there for _, there, edge in edges if edge["rule"] == rule and edge["kind"] != "afterwards"}

    def arrows(
        self, step: int, phases: list[str], number: dict[str, int], shown: list[str]
    ) -> tuple[dict[str, int], list[int]]:
        """The step to which each `shown` rule sends play, and the steps that can come next otherwise.

        `number` has the step that begins at each phase.
        """
        ways = {(number[there], rule) for there, rule in self._ways_out(phases, number) if there in number}
        by_rule = {}
        if len({there for there, _ in ways}) != 1:
            non_final = self._non_final_rules(phases)
            for rule in (rule for rule in shown if rule not in non_final):
                onward = {number.get(there, step) for there in self.leads_to(phases, rule)}
                if len(onward) == 1 and step not in onward:
                    by_rule[rule] = onward.pop()
        return by_rule, sorted({there for there, rule in ways if rule not in by_rule} - {step})

    def ending_rules(self) -> list[Rule]:
        cited = {edge["rule"] for _, there, edge in self.machine.edges(data=True) if there in ENDINGS}
        return [rule for rule in self.model.rules.values() if rule.id in cited]

    def _ways_out(self, phases: list[str], starts: Container[str]) -> set[tuple[str, str | None]]:
        """Where play can go as a step ends or begins anew, and by which rule. Empty if that depends on a hand-over."""
        edges = self.machine.out_edges(phases, data=True)
        within = self._onward.subgraph([*phases, GO_BACK])
        resumes = any(GO_BACK in nx.descendants(within, phase) for phase in phases if phase in starts)
        if resumes or any(edge["kind"] == "hand-over" and there not in phases for _, there, edge in edges):
            return set()
        return {(there, edge["rule"]) for _, there, edge in edges if there not in phases[1:]}

    def _non_final_rules(self, phases: Iterable[str]) -> set[str]:
        """The rules after which these phases may cite another one."""
        blocks = (getattr(node, part, None) for node in self._code(phases) for part in ("body", "orelse"))
        return {rule for block in blocks if isinstance(block, list) for rule in _followed_by_another(block)}

    def _longest_loop(self) -> list[str]:
        """Its phases, hand-overs aside, from the one at which play enters it."""
        start, onward = self.model.start.phase, self._onward
        distance = nx.single_source_shortest_path_length(onward, start)
        parts = nx.strongly_connected_components(onward.subgraph(distance))
        loops = [sorted(part) for part in parts if onward.subgraph(part).number_of_edges()]
        longest = max(sorted(loops), key=lambda loop: (len(loop), distance[loop[0]]), default=[start])
        return sorted(longest, key=distance.__getitem__)

    def _default_opening(self, loop: list[str]) -> str:
        """Set-up may enter the loop at a phase that asks nothing and passes the turn, which is how a turn ends."""
        code = list(self._code(loop[:1]))
        asks = any(isinstance(node, ast.Name) and node.id in ASKING for node in code)
        onward = [phase for phase in self._onward[loop[0]] if phase in loop]
        return onward[0] if len(onward) == 1 and not asks and any(map(_passes_the_turn, code)) else loop[0]

    def _in_order(self, entry: str, placed: set[str]) -> Iterator[str]:
        """Each phase before those that it leads to, and what is handed over to after the last phase that does so."""
        # Backwards, since the branch that the search takes last comes first in the result.
        line = list(nx.dfs_postorder_nodes(self._onward, entry, sort_neighbors=lambda each: [*each][::-1]))[::-1]
        line = [phase for phase in line if phase not in placed]
        placed |= {*line}
        handed = self.machine.out_edges(line, data=True)
        last_caller = {there: here for here, there, edge in handed if edge["kind"] == "hand-over"}
        for phase in line:
            yield phase
            for called in (called for called, caller in last_caller.items() if caller == phase):
                yield from self._in_order(called, placed)

    def _code(self, phases: Iterable[str]) -> Iterator[ast.AST]:
        """Every node of these phases, and of the helpers that they name."""
        functions = [self.model.game.phases[phase].function for phase in phases]
        for called in functions:
            for function, usual in self._reader.in_force(called):
                for node in ast.walk(self._reader.definition(function)):
                    yield node
                    if isinstance(node, ast.Name):
                        named = usual if usual and node.id == USUAL else function.__globals__.get(node.id)
                        functions += [named] if self._is_helper(named) and named not in functions else []

    def _is_helper(self, function: object) -> TypeGuard[Callable[..., Any]]:
        if not (inspect.isfunction(function) or isinstance(function, Ruling)):
            return False
        return function.__name__ != "<lambda>" and place_of(function).file.is_relative_to(self.model.contents.folder)


def _passes_the_turn(node: ast.AST) -> bool:
    """Whether it passes the turn on from the current player. Giving it to a round's first player does not count."""
    if isinstance(node, ast.Assign) and any(getattr(each, "attr", "") == "turn" for each in node.targets):
        return any(getattr(each, "attr", "") in ("current", "turn") for each in ast.walk(node.value))
    return getattr(node, "attr", "") == "pass_turn"


def _followed_by_another(block: list[ast.stmt]) -> Iterator[str]:
    for at, statement in enumerate(block):
        if isinstance(statement, ast.With):
            calls, under = [item.context_expr for item in statement.items], statement.body
        elif isinstance(statement, ast.Expr):
            calls, under = [statement.value], []
        else:
            continue
        rest = under if under and isinstance(under[-1], ast.Return) else under + block[at + 1 :]
        if any(literals(node, "rule") for each in rest for node in ast.walk(each)):
            yield from filter(None, map(cited_by, calls))


def main_steps(cited: dict[StepKey, list[Rule]]) -> dict[str, StepKey]:
    """For each rule, of the steps that cite it, the one with the largest share of rules from its section."""
    shares: dict[str, dict[StepKey, float]] = defaultdict(dict)
    for step, rules in cited.items():
        sections = Counter(rule.number.partition(".")[0] for rule in rules)
        for rule in rules:
            shares[rule.id][step] = sections[rule.number.partition(".")[0]] / len(rules)
    return {rule: max(steps, key=steps.__getitem__) for rule, steps in shares.items()}
