"""An audit as lines for the terminal."""

from collections.abc import Iterator

from rulewright.generators.audit.findings import ABOUT_GROUPS, INVENTED, LIKELIHOODS, SEVERITIES, Findings
from rulewright.generators.audit.ranking import GROUPS, TOP, RankedQuestion
from rulewright.generators.audit.witnesses import example
from rulewright.generators.view.looks import Json
from rulewright.model.results import Parting

# A game that has told no more than this is told whole.
WHOLE_STORY = 6


def audit_lines(found: Findings) -> list[str]:
    title, to_fix = found.contents.title, found.groups["fix"]
    if not found.entries:
        return [f"{title} has no open questions. Note any that the rules leave in questions.yaml."]
    lines = [f"{title}: {found.summary()}"]
    if to_fix[1:]:
        lines += ["", "Fix these first:"]
        for number, entry in enumerate(to_fix[:TOP], 1):
            lines += [f"  {number}. {entry.question.ask}", f"     Fix: {found.fix(entry.question)}"]
    for number, entry in enumerate(to_fix, 1):
        lines += ["", *_finding(found, entry, number)]
    for name, about in ABOUT_GROUPS.items():
        if found.groups[name]:
            lines += ["", f"{GROUPS[name]}. {about}"]
            lines += [f"  {entry.question.ask} [{entry.question.id}]" for entry in found.groups[name]]
    if notes := found.method():
        notes += [INVENTED] * found.audit["stand_ins"]
        notes.append("`rulewright build` makes a page with every reading, and every example from its first move.")
        notes.append("The names in square brackets are those in questions.yaml.")
        lines += ["", "How this was found:", *(f"  {note}" for note in notes)]
    return lines


def sides_in_words(names: tuple[str, str], sides: list[Json]) -> Iterator[str]:
    """What happens on each side of an example, and how things then stand."""
    for name, side in zip(names, sides, strict=True):
        yield f"{name}: {' '.join([*side['told'], *side['differences']])}"


def _finding(found: Findings, entry: RankedQuestion, number: int) -> Iterator[str]:
    question, finding = entry.question, entry.finding
    yield f"{number}. {question.ask} [{question.id}]"
    yield f"   {SEVERITIES[question.severity]}."
    for name, text in (("Where", found.place(question)), ("The rulebook", found.passage(question))):
        yield from [f"   {name}: {text}"] * bool(text)
    yield f"   Fix: {found.fix(question)}"
    yield f"   Our ruling: {question.readings[finding['adopted']]} [{finding['adopted']}]"
    for name in entry.others:
        if not entry.is_likely(name):
            yield f"   {LIKELIHOODS[question.likelihood_of(name)].capitalize()}: {question.readings[name]} [{name}]"
            continue
        yield f"   Another reading: {question.readings[name]} [{name}]"
        yield from (f"     {found.impact(entry, each)}" for each in entry.impacts_of(name))
        if parting := entry.parting_of(name):
            yield from _example(found, question.id, parting)
    if finding["verdict"] != "diverges":
        yield f"   {found.verdict(finding)}"
    elif doubt := found.doubt(finding):
        yield f"   {doubt}"


def _example(found: Findings, question: str, parting: Parting) -> Iterator[str]:
    assert found.looks
    shown = example(found.looks, question, parting)
    is_whole = len(shown.story) <= WHOLE_STORY
    story = ["From the start:", *shown.story] if is_whole else ["In the middle of a game:", *shown.lead_in]
    yield f"     {found.example_title(parting)}. {' '.join(story)}"
    yield from (f"       {line}" for line in sides_in_words(("By our ruling", "By this reading"), shown.sides))
