"""A rule that `first().then(second())` puts before or after the rest of an action, where the text gives it no time."""

from collections.abc import Iterable

from rulewright.model.analysis.assumptions.book import Book, cues, stems
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.meetings import TOPIC, has_a_time
from rulewright.model.analysis.assumptions.trials import Trial

_OPENS_WITH_ITS_CASE = cues(r"if|when\w*|whoever")
# A hand-over's own rule is cited within so many phases.
PHASES = 2


def untimed(trial: Trial, book: Book) -> Doubt | None:
    action, later = trial.inside, trial.game.phases[trial.number + 1 :]
    second = next((at for at, each in enumerate(later) if each.name == trial.arising.over), None)
    # A phase that goes on to itself is a loop.
    if not book.text(action) or not second or trial.arising.over == trial.phase.name:
        return None
    firsts, seconds = (each[:PHASES] for each in (later[:second], later[second:]))
    for phases, when, otherwise in ((firsts, "Before", "After"), (seconds, "After", "Before")):
        rule = _own_rule((rule for each in phases for rule in each.cited), book)
        if rule and rule != action and not _is_settled(rule, action, book) and _can_change_places(trial, rule):
            rules = book.in_order([action, rule])
            ask = f"Does {book.name(rule)} come before or after the rest of {book.name(action)}?"
            return Doubt(
                "-".join(["order", *rules]), "order", tuple(rules), ask, f"{when} it.", f"{otherwise} it.", TOPIC
            )
    return None


def _own_rule(cited: Iterable[str], book: Book) -> str | None:
    return next((each for each in cited if book.text(each) and _OPENS_WITH_ITS_CASE.match(book.body(each))), None)


def _is_settled(rule: str, action: str, book: Book) -> bool:
    # Within a section, things happen in the order in which they are written.
    if book.section_of[rule] is book.section_of[action]:
        return True
    # "If you perform it" comes after "Perform it".
    verb = next(filter(None, map(stems, book.body(action).split())), frozenset[str]())
    if verb & stems(book.body(rule).partition(",")[0]):
        return True
    naming = (text for other, _, text in book.sentences if other and book.links(other, rule))
    return any(map(has_a_time, [book.body(rule).partition(". ")[0], book.body(action), *naming]))


def _can_change_places(trial: Trial, rule: str) -> bool:
    """The rule must apply in either order, or it is only a result of the action."""
    return rule in trial.other.cited and trial.differs
