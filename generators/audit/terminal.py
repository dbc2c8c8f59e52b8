"""An audit as lines for the terminal."""

from collections.abc import Iterator, Sequence

from rulewright.common.wording import counted
from rulewright.generators.audit.findings import ABOUT_GROUPS, INVENTED, LIKELIHOODS, SEVERITIES, Findings
from rulewright.generators.audit.proposals import ABOUT, FINDS_ONLY, ShownProposal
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


def proposal_lines(found: Findings, proposed: Sequence[ShownProposal], dismissed: int) -> list[str]:
    """The questions that the audit found by itself. They come after any that were noted."""
    title, aside = found.contents.title, f" Dismissed: {dismissed}." * bool(dismissed)
    lines = [""] * bool(found.entries)
    if not proposed:
        return [*lines, f"{title}: the computer found no new question. {FINDS_ONLY}{aside}"]
    lines += [f"{title}: the computer found {counted(len(proposed), 'new question')}. {ABOUT}{aside}"]
    for shown in proposed:
        lines += ["", *_proposal(found, shown)]
    keep = f"To keep one as a question, run `{proposed[0].accept}`."
    return [*lines, "", f'{keep} To set it aside, give --dismiss in place of --accept, and --reason "why".']


def _proposal(found: Findings, shown: ShownProposal) -> Iterator[str]:
    proposal, rules = shown.proposal, found.contents.rulebook.rules
    yield f"{proposal['ask']} [{proposal['id']}]"
    yield f"   {shown.kind}. {shown.arises}".rstrip()
    yield from (f"   Rule {rules[each].number}: {rules[each].text}" for each in proposal["rules"])
    yield from [f"   {shown.source}: {proposal['code']}"] * bool(shown.source)
    yield f"   As the computer plays: {proposal['played']}"
    yield f"   Another way: {proposal['other']}"
    if shown.story:
        story = _told(shown.story, shown.lead_in)
        yield f"     {' '.join(filter(None, ['An example', shown.set_up]))}. {story}"
    if shown.sides:
        yield from (
            f"       {line}" for line in sides_in_words(("As the computer plays", "The other way"), shown.sides)
        )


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
    yield f"     {found.example_title(parting)}. {_told(shown.story, shown.lead_in)}"
    yield from (f"       {line}" for line in sides_in_words(("By our ruling", "By this reading"), shown.sides))


def _told(story: Sequence[str], lead_in: Sequence[str]) -> str:
    is_whole = len(story) <= WHOLE_STORY
    return " ".join(["From the start:", *story] if is_whole else ["In the middle of a game:", *lead_in])
