"""The turn machine as a player meets it: a few steps in order, the rules of each, and where each rule leads."""

import ast
import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

import networkx as nx

from rulewright.model.exits import ExitReader
from rulewright.model.game import place_of
from rulewright.model.machine import ENDINGS, read_machine
from rulewright.model.model import Model
from rulewright.model.phases import GO_BACK
from rulewright.model.source import literals
from rulewright.rulebook.rules import Rule

Step = TypeVar("Step")


class Turn:
    """A step begins at some phases, and takes in whatever follows them until another step begins."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.machine = read_machine(model)
        self._onward: nx.DiGraph[str] = nx.DiGraph()
        self._onward.add_nodes_from(self.machine)
        edges = self.machine.edges(data=True)
        self._onward.add_edges_from((here, there) for here, there, edge in edges if edge["kind"] != "hand-over")
        self.first = self._first_phase()
        self.order = list(self._in_order(self.first, {*ENDINGS, GO_BACK}))
        self._reader = ExitReader(model.readings)

    def usual_steps(self) -> dict[str, list[str]]:
        """By its name, where each step begins: at each group, or else at each phase that has none."""
        steps: dict[str, list[str]] = {}
        for phase in self.order:
            steps.setdefault(self.machine.nodes[phase]["group"] or phase, []).append(phase)
        return steps

    def phases(self, starts: Iterable[str], all_starts: Iterable[str]) -> list[str]:
        """Those of the step that begins at `starts`."""
        own = [phase for phase in starts if phase in self.order]
        open_to_it = self.machine.subgraph({*self.order} - {*all_starts} | {*own})
        reached = {*own}.union(*(nx.descendants(open_to_it, phase) for phase in own))
        return [phase for phase in self.order if phase in reached]

    def rules(self, phases: Iterable[str]) -> list[Rule]:
        """What these phases and their helpers cite, in the rulebook's order."""
        seen: set[Callable[..., Any]] = set()
        cited = {rule for phase in phases for rule in self._cited(self.model.game.phases[phase].function, seen)}
        return [rule for rule in self.model.rules.values() if rule.id in cited]

    def leads_to(self, phases: Iterable[str], rule: str) -> set[str]:
        """Where play goes from these phases by this rule."""
        edges = self.machine.out_edges(phases, data=True)
        return {there for _, there, edge in edges if edge["rule"] == rule and edge["kind"] != "afterwards"}

    def ending_rules(self) -> list[Rule]:
        cited = {edge["rule"] for _, there, edge in self.machine.edges(data=True) if there in ENDINGS}
        return [rule for rule in self.model.rules.values() if rule.id in cited]

    def _first_phase(self) -> str:
        """Where play enters its longest loop, hand-overs aside. All that comes before is set-up."""
        start, onward = self.model.start.phase, self._onward
        distance = nx.single_source_shortest_path_length(onward, start)
        parts = nx.strongly_connected_components(onward.subgraph(distance))
        loops = [sorted(part) for part in parts if onward.subgraph(part).number_of_edges()]
        longest = max(sorted(loops), key=lambda loop: (len(loop), distance[loop[0]]), default=[start])
        return min(longest, key=distance.__getitem__)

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

    def _cited(self, function: Callable[..., Any], seen: set[Callable[..., Any]]) -> Iterator[str]:
        seen.add(function)
        for node in ast.walk(self._reader.definition(function)):
            yield from literals(node, "rule")[:1]
            if isinstance(node, ast.Dict):
                yield from (str(key.value) for key in node.keys if isinstance(key, ast.Constant))
            named = function.__globals__.get(node.id) if isinstance(node, ast.Name) else None
            if inspect.isfunction(named) and named not in seen and self._is_helper(named):
                yield from self._cited(named, seen)

    def _is_helper(self, function: Callable[..., Any]) -> bool:
        return function.__name__ != "<lambda>" and place_of(function).file.is_relative_to(self.model.contents.folder)


def home_of(rule: Rule, cited: dict[Step, list[Rule]]) -> Step:
    """Of the steps that cite a rule, the one that draws most on its section of the rulebook."""

    def share(step: Step) -> float:
        sections = [each.number.partition(".")[0] for each in cited[step]]
        return sections.count(rule.number.partition(".")[0]) / len(sections)

    return max((step for step in cited if rule in cited[step]), key=share)
