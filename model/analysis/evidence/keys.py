"""Digests of the rules, questions and components that a result depends on, so that other edits leave it fresh."""

import ast
import hashlib
import json
from collections.abc import Collection
from functools import cached_property
from typing import Any

from rulewright.model.analysis.evidence.storage import ResultKind, SettingsData
from rulewright.model.contents.contents import Contents
from rulewright.model.contents.snapshot import Snapshot, per_snapshot
from rulewright.model.contents.syntax import last_name
from rulewright.model.source.citations import Citations, code_trees, literals, read_citations
from rulewright.model.source.rule_code import rule_files

# An input that is a part of one of these files is named FILE#PART.
RULES, QUESTIONS, COMPONENTS = "rules.md#", "questions.yaml#", "components.yaml#"
ALL_RULES = f"{RULES}all"
# The code's layout, on which a result with line numbers depends.
LINES = "the code#lines"


def is_part(name: str) -> bool:
    return name.startswith((RULES, QUESTIONS, COMPONENTS, LINES))


class InputParts:
    """The parts of a game's rules, questions and components that its code can use. Most leave the wording out."""

    def __init__(self, contents: Contents) -> None:
        self.contents = contents

    @cached_property
    def cited(self) -> Citations:
        return read_citations(self.contents)

    @cached_property
    def questions(self) -> list[str]:
        """Those that the code can consult."""
        return self._named("reading", self.contents.questions)

    def needed(self, kind: ResultKind, settings: SettingsData, result: Any) -> dict[str, str]:
        """The digests to save with a result."""
        found = self.digests(kind, settings)
        if kind == "verify" and self._cites_all_that_fired(result):
            del found[ALL_RULES]
        return found

    def digests(self, kind: ResultKind, settings: SettingsData) -> dict[str, str]:
        """One for every part that a result of this kind can depend on."""
        parts = self._rules(kind) | self._questions(kind, settings) | self._components(kind, settings)
        parts |= self._wording() if kind == "proposals" else {}
        # The order of a component's keys can change a game, so they are not sorted.
        return {name: hashlib.sha256(json.dumps(each).encode()).hexdigest()[:12] for name, each in parts.items()}

    def _wording(self) -> dict[str, object]:
        """Proposed questions alone depend on what the rules and the questions say."""
        contents = self.contents
        blocks = [
            block if isinstance(block, str) else (block.id, block.title, block.html, block.mark)
            for section in contents.rulebook.sections
            for block in (section.title, *section.blocks)
        ]
        asked = [(each.id, each.rules, each.ask, each.readings) for each in contents.questions.values()]
        code = [(contents.snapshot.read(name) or b"").splitlines() for name in rule_files(contents)]
        return {f"{RULES}wording": blocks, f"{QUESTIONS} wording": asked, LINES: repr(code)}

    def _rules(self, kind: ResultKind) -> dict[str, object]:
        rules = self.contents.rulebook.rules
        says_which_run = kind not in ("odds", "audit", "mutants")
        parts: dict[str, object] = {
            f"{RULES}cited": [(name, says_which_run and rules[name].runs) for name in sorted(self.cited.rules)]
        }
        if says_which_run:
            parts[ALL_RULES] = sorted(name for name, rule in rules.items() if rule.runs)
        return parts

    def _questions(self, kind: ResultKind, settings: SettingsData) -> dict[str, object]:
        parts: dict[str, object] = {}
        tries_every_reading = kind not in ("verify", "odds", "playtest")
        for question in map(self.contents.questions.__getitem__, self.questions):
            reading = settings["readings"].get(question.id, question.adopted)
            others = sorted(question.readings) if tries_every_reading else reading in question.readings
            parts[QUESTIONS + question.id] = reading, others
        if tries_every_reading:
            parts[QUESTIONS] = sorted(self.cited.questions)
        return parts

    def _components(self, kind: ResultKind, settings: SettingsData) -> dict[str, object]:
        components, scopes, scope = self.contents.components, self.contents.scopes, settings["scope"]
        own: Any = scopes.get(scope, {}) if scope else {}
        chosen = own.get("set", {}) | settings["set"]
        is_stand_in = {name: name in chosen or "stand-in" in each for name, each in components.items()}
        parts: dict[str, object] = {
            COMPONENTS + name: (chosen.get(name, components[name]["value"]), is_stand_in[name])
            for name in self._components_used
        }
        options = sorted((name, value) for name, value in chosen.items() if name not in components)
        opening = own.get("opening", []) if kind == "verify" else []
        # An audit tries the other sets of stand-ins, and a test may use any scope.
        tried = {
            name: each["set"]
            for name, each in sorted(scopes.items())
            if kind == "mutants" or (kind == "audit" and not scope and each.get("stand-in-set"))
        }
        parts[COMPONENTS] = any(is_stand_in.values()), scope in scopes, options, opening, tried
        return parts

    @cached_property
    def _components_used(self) -> list[str]:
        components = self.contents.components
        return sorted({*self._named("component", components), *self._named("stands_in", components)})

    def _named(self, verb: str, names: Collection[str]) -> list[str]:
        """The names that the code passes to a verb, or all of them if it computes one or passes the verb itself on."""
        found = _passed_to(self.contents.snapshot, verb, *code_trees(self.contents).values())
        return sorted(names if found is None else found & set(names))

    def _cites_all_that_fired(self, result: Any) -> bool:
        """If so, a rule that is later added to the prose alone cannot fire, and the result stays fresh."""
        running = {name for name, rule in self.contents.rulebook.rules.items() if rule.runs}
        return running - set(result["never_fired"]) <= self.cited.rules.keys()


@per_snapshot
def _passed_to(_: Snapshot, verb: str, *trees: ast.Module) -> set[str] | None:
    nodes = [node for tree in trees for node in ast.walk(tree)]
    calls = {node.func: node for node in nodes if isinstance(node, ast.Call)}
    found = set()
    for node in (node for node in nodes if last_name(node) == verb):
        if isinstance(node, ast.alias) and not node.asname:
            continue
        call = calls.get(node) if isinstance(node, ast.expr) else None
        if not (call and call.args and isinstance(call.args[0], ast.Constant)):
            return None
        found.update(literals(call, verb)[:1])
    return found
