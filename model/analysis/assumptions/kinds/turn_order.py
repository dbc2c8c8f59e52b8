"""An order among players or things that one rule sets off together, where the order decides who gets what."""

import re
from operator import itemgetter

from rulewright.model.analysis.assumptions.book import Book, cues, stems
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.meetings import Meeting, is_settled
from rulewright.model.analysis.assumptions.kinds.ties import TIE, first_found, superlative
from rulewright.model.analysis.assumptions.sites import Limit
from rulewright.model.analysis.assumptions.survey import Survey
from rulewright.model.analysis.assumptions.trials import Trial
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.tape import CHANCE
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import picks_winners

_EACH = cues(r"each|every\w*|all|both|players|and another|whoever|those|anybody|anyone|\w+s (?:take|draw|get|gain)")
_ONCE_ALL = re.compile(r"^(?:once|after|when) (?:all|every\w*|each|both)\b[^,.]*,", re.IGNORECASE)
_EACH_ONE = cues(r"(?:each|every|all(?: the)?|both) (?!turn|round|time)\w+|every(?:body|one)")
_EACH_TAKES = cues(
    r"(?:(?:each|every|all(?: the)?|both) (?!turn|round|time)\w+|every(?:body|one))(?: [^.,;]*)?"
    r" (?:takes?|draws?|gets?|gains?|collects?|receives?|claims?)|(?:give|deal|pay)s? (?:each|every)"
)
ORDER = cues(
    r"in (?!this |that |the following )(?:\w+[ -]){0,2}order|in turn|order of|(?:anti|counter)?-?clockwise",
    r"(?:starting|beginning) (?:with|from|at)",
    r"(?:going|go|goes|passing) (?:a)?round|round the table|to (?:the|your|their) (?:left|right)|by seat",
    r"alphabetical\w*",
    r"(?:left|right|top|bottom|north|south|east|west|front|back) to \w+",
    r"from (?:the )?(?:first|last|left|right|top|bottom|front|back|\w{3,}est)|onwards?",
    r"(?<!the )first(?! (?:to|turn|round|game))",
    r"before|ahead of|priority|precedence|sequence|followed by|then (?:the )?(?:other|next|rest)|\w+, then \w+",
    r"at random",
)
_SEVERAL = cues(r"several|more than one|two (?:or more|players)|both|only one|nearest|closest|quickest")
_PLAIN_ORDER = cues(r"order|\w*clockwise|in turn|(?:starting|beginning) with|first|priority")
_STARTING = cues(r"(?:starting|beginning) (?:with|from|at)|one by one|one at a time|in turn")
# A word that ranks speaks of "each" or "all" if it comes no later than so many characters after it.
NEAR = 60
_ALWAYS = cues("whenever|always|several|more than one|same time|at once")
TOPIC = cues(r"order|first|before|after|enough")


def in_a_loop(trial: Trial, book: Book, survey: Survey) -> Doubt | None:
    """For a loop that cites the same rules in either order."""
    rule = next(iter(book.likeliest(trial.nearby_rules)), None)
    if rule is None:
        return None
    if trial.site.shape == "together":
        return _doubt(rule, book, trial.arising.over) if trial.differs else None
    if _is_ordered(trial, rule, book, survey):
        return None
    text, over = book.body(rule), trial.arising.over
    if over != "players" and trial.first.cited != trial.phase.cited:
        return None
    if trial.site.stops_early and trial.phase.end.next != trial.phase.start.next:
        # A ranking is the ties' to judge, and a list's order may well be on the board.
        if over == "list" or superlative(text) or not _is_contested(trial):
            return None
        return _doubt(rule, book, over) if _EACH_ONE.search(text) else first_found(trial, rule, book, survey)
    # In "the highest bidder takes each card", the loop only looks for the highest.
    text = _ONCE_ALL.sub("", text)
    each, contest = _EACH.search(text), superlative(text)
    is_ranking = each and contest and (contest.start() < each.start() + NEAR or TIE.search(text, contest.end()))
    is_for_each = _EACH_TAKES.search(text) or (each and not is_ranking)
    return _doubt(rule, book, over) if is_for_each and _is_contested(trial) else None


def of_several_rules(trial: Trial, meeting: Meeting, book: Book, survey: Survey) -> Doubt | None:
    """For a loop under a rule such as "every building works", in which each thing has a rule of its own."""
    rule = trial.inside
    if not (book.text(rule) and _EACH_ONE.search(book.body(rule))) or _is_ordered(trial, rule, book, survey):
        return None
    if is_settled(meeting, "", trial.phase.cited, book, survey) or not trial.differs:
        return None
    return _doubt(rule, book, trial.arising.over)


def at_a_supply(trial: Trial, limit: Limit, rule: str, book: Book, survey: Survey) -> Doubt | None:
    """For a shared supply that runs short under a rule for everybody, however the code goes round the players."""
    found = _EACH_TAKES.search(book.body(rule))
    players = f"player|every(?:body|one)|{type(trial.game.model.table.players[0]).__name__}"
    takes = found and re.search(players, found[0], re.IGNORECASE)
    if not (limit.is_shared and not limit.over and takes) or _is_ordered(trial, rule, book, survey):
        return None
    return _doubt(rule, book, "players", runs=False)


def stepping_in(rule: str, model: Model, book: Book) -> Doubt | None:
    """For an `offer` that was open to several rivals. The model lets whichever of them is named have it."""
    if not picks_winners(model.contents):
        return None
    about = (text for other, _, text in book.sentences if other == rule or book.refers_to(text, rule, rarely=True))
    if any(ORDER.search(text) or _SEVERAL.search(text) for text in about):
        return None
    ask = f"In {book.name(rule)}, who gets to do it when two players both want to?"
    texts = "Whoever speaks first.", "The one whose turn would come first."
    return Doubt(f"order-{rule}", "order", (rule,), ask, *texts, cues("two|both|several|first"), runs=False)


def _is_ordered(trial: Trial, rule: str, book: Book, survey: Survey) -> bool:
    for other, _, text in book.saying(ORDER):
        # The order of turns, or of an earlier step, is not that of this effect.
        is_beside = other in trial.phase.cited and survey.only_with(other, rule)
        is_later = book.in_order([rule, other])[0] == rule
        is_beside &= is_later and "pass_turn" not in book.fields.get(other, ())
        is_of_the_same = _STARTING.search(text) and book.rare(stems(text) & stems(book.body(rule)))
        is_next = bool(other) and book.follows(other, rule) and ("order" in text or is_of_the_same)
        is_about = (is_later and book.refers_to(text, rule, rarely=True)) or _ALWAYS.search(text)
        if other == rule or is_beside or is_next or (is_about and _PLAIN_ORDER.search(text)):
            return True
    return False


def _is_contested(trial: Trial) -> bool:
    """Whether the order changes more than whose luck is whose."""
    if not trial.differs:
        return False
    played, other = trial.played, trial.other
    if trial.options_differ:
        return True
    if any(key[2] is None and prompt.actor == CHANCE and prompt.bag for key, prompt, _ in played.asked):
        # The same cards have gone to other hands, so only how many each has can tell.
        sizes = itemgetter(*(at for at, cell in enumerate(trial.game.model.layout.plan) if cell.counts is None))
        ours, theirs = ({(each.next, sizes(each.cells)) for each in run.positions} for run in (played, other))
        if not ours.isdisjoint(theirs):
            return False
    if not other.positions or played.positions[0].cells != other.positions[0].cells:
        return True
    # Only what comes next differs: the winner, or who is to act in some later phases.
    is_by_luck = any(prompt.actor == CHANCE for _, prompt, _ in played.asked)
    picks_the_winner = trial.site.stops_early and isinstance(trial.phase.end.next, Ending)
    return picks_the_winner or not (is_by_luck or played.ending)


def _doubt(rule: str, book: Book, over: str, runs: bool = True) -> Doubt:
    if over == "players":
        ask = f"In {book.name(rule)}, which player goes first? It changes who gets what."
        played, other = "The players go in an order that no printed rule gives.", "Another player goes first."
    else:
        ask = f"In {book.name(rule)}, several things happen at once. Which comes first?"
        played, other = "They happen in an order that no printed rule gives.", "Another of them comes first."
    return Doubt(f"order-{rule}", "order", (rule,), ask, played, other, TOPIC, runs)
