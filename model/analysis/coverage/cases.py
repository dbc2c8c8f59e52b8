"""A test case: a game from set-up, and what must be seen when its last answer has been given."""

import hashlib
import json

from rulewright.model.authoring.tape import Answered, Applied, Event
from rulewright.model.results import Case, Obligation, Then
from rulewright.model.runtime.play import Play


def case_of(obligation: Obligation, play: Play) -> Case:
    kind, subject, to = obligation
    prompt = play.prompt
    refused = (each[0] for each in play.forbidden if kind == "forbids" and each[1:] == (subject,))
    then: Then = {
        "refused": next(refused, None),
        "changes": play.changes,
        "prompt": {"id": prompt.id, "actor": prompt.actor, "options": list(prompt.options)} if prompt else None,
        "ending": play.ending.outcome if play.ending else None,
        "gap": play.gap.kind if play.gap else None,
        "fingerprint": fingerprint(play),
    }
    return {"kind": kind, "subject": subject, "to": to, "witness": play.record().to_data(), "then": then}


def fingerprint(play: Play) -> str:
    """Return a short hash of `play` so far, which the generated tests assert.

    It covers every choice that was offered, every refusal, rule and ruling, and the table as it stands.
    """
    story = [*map(_told, play.events), play.prompt and _told(Answered(play.prompt, "")), play.cells]
    return hashlib.sha256(json.dumps(story, sort_keys=True, default=str).encode()).hexdigest()[:12]


def _told(event: Event) -> object:
    if isinstance(event, Answered):
        asked = event.prompt
        return asked.id, asked.actor, asked.options, asked.weights, asked.refusals, asked.facts, event.name
    return (event.rule, event.facts) if isinstance(event, Applied) else event
