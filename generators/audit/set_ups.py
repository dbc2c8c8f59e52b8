"""A set-up in the players' words, with the view's labels for its options."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.common.wording import counted, series, setting_text
from rulewright.generators.view.looks import Looks, capital, in_words
from rulewright.model.contents.contents import Contents
from rulewright.model.results import Impact, Odds, VerdictSettings, Verification
from rulewright.model.runtime.records import RecordData


@dataclass(frozen=True)
class SetUpNames:
    """A game with no model has no `looks`."""

    contents: Contents
    looks: Looks | None = None

    def of(self, result: Impact | Verification | Odds) -> str:
        """As in "2 players, without Courage"."""
        given: Mapping[str, Any] = result
        values = {name: [value] for name, value in given.get("set", {}).items()}
        return self._words([given["players"]], values, given["scope"], given.get("readings", {}))

    def of_all(self, settings: VerdictSettings) -> str:
        """As in "2 or 3 players, with or without Courage"."""
        values = settings["options"] | {name: [value] for name, value in settings["set"].items()}
        return self._words(settings["players"], values, settings["scope"], settings["readings"])

    def unusual(self, result: Impact | RecordData) -> str:
        """How it differs from the usual set-up, as in "with 3 players". Empty if it does not."""
        assert self.looks
        model = self.looks.model
        said = [f"with {counted(result['players'], 'player')}"] * (result["players"] != model.game.players)
        for name, value in result.get("set", {}).items():
            if value != model.settings.set.get(name):
                said.append(("" if isinstance(value, bool) else "with ") + self._option(name, [value]))
        if (scope := result.get("scope") or "full") != (model.settings.scope or "full"):
            said.append(self._scope(scope))
        return ", ".join(said)

    def _words(
        self, counts: Sequence[int], values: Mapping[str, list[Any]], scope: str, readings: Mapping[str, str]
    ) -> str:
        is_a_range = len(counts) > 2 and len(counts) == counts[-1] - counts[0] + 1
        players = f"{counts[0]} to {counts[-1]}" if is_a_range else series(counts, "or")
        said = [f"{players} player{'s' * (list(counts) != [1])}"]
        said += [self._option(name, each) for name, each in values.items()]
        said += [self._scope(scope)] * (scope != "full")
        questions = self.contents.questions
        said += [
            f"answering {in_quotes(questions[name].ask)} with {in_quotes(questions[name].readings[reading])}"
            for name, reading in readings.items()
            if name in questions and reading in questions[name].readings
        ]
        return ", ".join(said)

    def _scope(self, scope: str) -> str:
        is_a_guess = scope in self.contents.scopes and self.contents.scopes[scope].get("stand-in-set")
        what = "with another set of invented components" if is_a_guess else "in a changed version of the game"
        return f"{what} ({in_quotes(in_words(scope))})"

    def _option(self, name: str, values: Iterable[Any]) -> str:
        view = self.looks.view.get("options", {}).get(name, {}) if self.looks else {}
        label, listed = view.get("label", capital(in_words(name))), list(values)
        if all(isinstance(each, bool) for each in listed):
            return f"{' or '.join('with' if each else 'without' for each in sorted(listed, reverse=True))} {label}"
        worded = view.get("values", {})
        spelt = (worded.get(text, in_words(text)) for text in map(setting_text, listed))
        return f"{label} set to {series(map(in_quotes, spelt), 'or')}"


def in_quotes(text: str) -> str:
    return f"\u201c{text}\u201d"
