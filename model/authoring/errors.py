"""The errors of a game's code that several modules raise: an unknown id, an impure phase and an endless loop."""

import threading
from collections.abc import Iterable
from typing import ClassVar

from rulewright.common.errors import Mistake, Place, suggest


def unknown_rule(rule_id: str, rules: Iterable[str]) -> Mistake:
    fix = suggest(rule_id, rules, f"End its paragraph in rules.md with {{#{rule_id}}}.")
    return Mistake(f"rules.md has no rule '{rule_id}'.", fix)


def unknown_question(question: str, questions: Iterable[str]) -> Mistake:
    fix = suggest(question, questions, "Add it to questions.yaml, or use an id from there.")
    return Mistake(f"There is no question '{question}'.", fix)


class ImpurePhaseError(BaseException):
    """A running phase has done what none may. The executor, which knows the phase's name, makes this a Mistake."""

    def __init__(self, what: str, fix: str) -> None:
        self.what, self.fix = what, fix


class NondeterministicPhaseError(ImpurePhaseError):
    def __init__(self) -> None:
        what = "went another way when it was run again with the same table and answers"
        super().__init__(what, "Get luck from roll() or draw(), and keep all that changes on the table.")


class EndlessLoopError(Mistake):
    """The watchdog throws this into a thread whose game will never return."""

    # Only a class can be thrown into another thread, so the arguments wait here, by the thread's id.
    pending: ClassVar[dict[int, tuple[str, str, Place]]] = {}

    def __init__(self, *arguments: str | Place | None) -> None:
        super().__init__(*arguments or self.pending[threading.get_ident()])  # type: ignore[arg-type]
