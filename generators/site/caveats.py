"""Warnings about what a run of a model leaves out: rules that do not run yet, and readings that change nothing."""

from collections.abc import Iterator, Mapping

from rulewright.common.errors import Mistake
from rulewright.model.authoring.rulings import check_reading
from rulewright.model.contents.contents import Contents
from rulewright.model.source.citations import read_citations, uncited

MOST_NAMED = 8


def caveats(contents: Contents, readings: Mapping[str, str]) -> Iterator[Mistake]:
    if contents.has_model and (not_running := list(uncited(contents))):
        more = f" and {len(not_running) - MOST_NAMED} more" if not_running[MOST_NAMED:] else ""
        named = ", ".join(not_running[:MOST_NAMED])
        yield Mistake(f"These rules do not run yet, so this leaves them out: {named}{more}.")
    yield from unused_readings(contents, readings)


def unused_readings(contents: Contents, readings: Mapping[str, str]) -> Iterator[Mistake]:
    """A warning for each of these readings that the model never asks about."""
    for question, name in readings.items():
        check_reading(question, name, {each.id: each.readings for each in contents.questions.values()})
        if question not in read_citations(contents).questions:
            cause = f"The model never asks about '{question}', so it plays the same under every reading."
            yield Mistake(cause, f'To make it run, ask reading("{question}", "{name}") in a phase.')
