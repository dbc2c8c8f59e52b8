"""A scope's opening: answers that are taken as given, so that a search covers only the part of a game that follows."""

import copy

from rulewright.common.errors import Mistake, suggest
from rulewright.model.authoring.phases import Go
from rulewright.model.authoring.tape import Answer, Prompt
from rulewright.model.runtime.executor import Position, new_tape, run_from, starting
from rulewright.model.runtime.model import Model


def opened(model: Model) -> tuple[Model, list[Answer]]:
    """The game as it starts after the phase that takes the opening's last answer, and those answers."""
    scope, file = model.settings.scope, model.contents.components_file
    if not scope or not (names := model.contents.scopes[scope].get("opening")):
        return model, []
    answers: list[Answer] = []

    def wrong(cause: str, fix: str) -> Mistake:
        return Mistake(cause, fix, file.place("scopes", scope, "opening", len(answers)) if file else None)

    def decide(prompt: Prompt) -> str:
        if len(answers) == len(names):
            cause = f"The opening stops in the middle of a phase, which goes on to ask '{prompt.id}'."
            raise wrong(cause, f"Add its answer, one of: {', '.join(prompt.options)}.")
        if (name := str(names[len(answers)])) not in prompt.options:
            raise wrong(f"'{name}' is no answer to '{prompt.id}' here.", suggest(name, prompt.options))
        answers.append(Answer(prompt.id, prompt.actor, name))
        return name

    tape, position = new_tape(model, decide), starting(model)
    while isinstance(position.next, Go) and len(answers) < len(names):
        if not isinstance(result := run_from(model, position, tape), Position):
            raise wrong(f"The opening runs into a gap in the rules. {result}", "Mend the gap, or stop before it.")
        position = result
    if not isinstance(position.next, Go):
        raise wrong("The game is over by the end of the opening.", "Leave out its last answers.")
    later = copy.copy(model)
    later.start, later.starting_cells, later.opened = position.next, position.cells, True
    return later, answers
