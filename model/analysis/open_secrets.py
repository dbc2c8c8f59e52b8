"""Notices a secret choice or roll whose answer lies in a public field by the time that somebody else must choose.

Only the first to choose in a round is judged, since the last one's answer is rightly shown at once.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from rulewright.model.deciding import NONE
from rulewright.model.game import place_of
from rulewright.model.model import Model
from rulewright.model.phases import Go, Next
from rulewright.model.playout import at_random, play_out
from rulewright.model.tape import CHANCE, TEAM, Prompt, name_of
from rulewright.model.views import View
from rulewright.rulebook.mistakes import Mistake


@dataclass
class _Secret:
    phase: str
    prompt: Prompt
    name: str
    # The public fields as it was chosen, and as its phase ended. What a later phase shows is taken to be meant.
    before: dict[str, Any]
    after: dict[str, Any] | None = None

    def shown_in(self, fields: dict[str, Any]) -> set[str]:
        """The fields that it can be read from. The chooser's own are named without the seat."""
        paths = (path for path, value in fields.items() if _shows(self.name, self.before.get(path), value))
        entry = "." + self.name.replace(",", ".")
        maps = (path.removesuffix(entry) for path in fields if path.endswith(entry) and self._changed(path, fields))
        return {path.removeprefix(f"{self.prompt.actor}.") for path in (*paths, *maps)}

    def _changed(self, path: str, fields: dict[str, Any]) -> bool:
        return bool(fields[path] != self.before.get(path))


def open_secrets(model: Model, games: int, phases: int) -> Iterator[Mistake]:
    answers: dict[tuple[str, str], set[str]] = {}
    always: dict[tuple[str, str], set[str]] = {}
    for seed in range(games):
        for secret, fields in _watch(model, Random(seed), phases):
            key = secret.phase, secret.prompt.id
            answers.setdefault(key, set()).add(secret.name)
            always[key] = always.get(key, fields) & fields
    for (phase, prompt), fields in always.items():
        # A field that is ever something else, or always the same, matched by chance.
        if fields and len(answers[phase, prompt]) > 1:
            cause = f"The secret answer to '{prompt}' shows in the public field '{min(fields)}' before others choose."
            fix = "Give that field private=True, or hidden=True if it is the table's."
            yield Mistake(cause, fix, place_of(model.game.phases[phase].function))


def _watch(model: Model, random: Random, phases: int) -> list[tuple[_Secret, set[str]]]:
    """The secrets of one game, each with the fields that showed it to whoever chose next."""
    judged: list[tuple[_Secret, set[str]]] = []
    waiting: list[_Secret] = []
    # Who has answered what in secret. A round is over when one of these is asked again, after another.
    this_round: list[tuple[str, str]] = []
    running = model.start

    def public() -> dict[str, Any]:
        return View(model, list(model.cells)).fields()

    def decide(prompt: Prompt) -> str:
        name = at_random(prompt, random)
        if prompt.actor == CHANCE and not prompt.bag and prompt.seen_by and len(prompt.seen_by) == 1:
            # A roll under a cup is the secret of whoever looks.
            prompt = replace(prompt, actor=prompt.seen_by[0])
        if prompt.actor in (CHANCE, TEAM):
            return name
        if waiting and waiting[0].prompt.actor != prompt.actor:
            now = public()
            judged.extend((each, each.shown_in(now) & each.shown_in(each.after or now)) for each in waiting)
            waiting.clear()
        if prompt.seen_by is not None:
            if (prompt.actor, prompt.id) in this_round:
                waiting.clear()
                if this_round[-1][0] != prompt.actor:
                    this_round.clear()
            this_round.append((prompt.actor, prompt.id))
            if name != NONE and isinstance(running, Go) and all(actor == prompt.actor for actor, _ in this_round):
                waiting.append(_Secret(running.phase, prompt, name, public()))
        return name

    def watch(_: Go, following: Next) -> None:
        nonlocal running
        if isinstance(following, Go):
            running = following
        for each in waiting:
            each.after = each.after or public()

    play_out(model, decide, watch=watch, most_phases=phases)
    return judged


def _shows(name: str, before: object, value: object) -> bool:
    """Whether a field is the answer, or is a bag or row that the answer has come to or gone from."""
    if isinstance(value, list) and isinstance(before, list):
        old, new = Counter(map(str, before)), Counter(map(str, value))
        return any(old[part] != new[part] for part in name.split(","))
    return isinstance(value, str | int) and name_of(value) == name
