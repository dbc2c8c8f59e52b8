"""What the generated tests of a game must show, and how to tell when a game shows it."""

from collections.abc import Iterator

from rulewright.model.authoring.phases import Ending, Go, Next, transition
from rulewright.model.authoring.tape import Answered, Applied, Event, Prompt
from rulewright.model.results import Obligation
from rulewright.model.runtime.machine import ENDINGS, read_machine
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import read_citations


def obligations(model: Model) -> list[Obligation]:
    """A rule that the code never names is one too, so that it shows as open."""
    cited, machine = read_citations(model.contents), read_machine(model)
    found = []
    for rule in model.rules.values():
        if rule.id in cited.applied or (rule.runs and rule.id not in cited.guards):
            found.append(Obligation("applies", rule.id))
        if rule.id in cited.guards:
            found.append(Obligation("forbids", rule.id))
    for question in (each for each in model.questions if each in cited.questions):
        found += [Obligation("reading", question, name) for name in readings_of(model, question)]
    edges = ((here, there) for here, there, edge in machine.edges(data=True) if edge["kind"] != "afterwards")
    found += [Obligation("transition", *edge) for edge in dict.fromkeys(edges)]
    return found + [Obligation("ending", each) for each in ENDINGS if each in machine]


def readings_of(model: Model, question: str) -> list[str]:
    """Those that a search may try: all of them, unless one was pinned."""
    return [model.readings[question]] if question in model.given.readings else list(model.questions[question])


def shown_by(event: Event | Prompt) -> Iterator[Obligation]:
    """The rule that applies, or those that are each the only reason for some refusal."""
    if isinstance(event, Applied):
        yield Obligation("applies", event.rule)
    elif isinstance(event, Answered):
        yield from shown_by(event.prompt)
    elif isinstance(event, Prompt):
        yield from (Obligation("forbids", rules[0]) for rules in event.refusals.values() if len(rules) == 1)


def shown_on_leaving(go: Go, following: Next) -> Iterator[Obligation]:
    here, there = transition(go, following)
    yield Obligation("transition", here, there)
    if isinstance(following, Ending):
        yield Obligation("ending", there)
