"""An effect that is skipped or cut short because something is empty, full or at its end, where no rule says so."""

import re
from itertools import chain

from rulewright.common.errors import Mistake
from rulewright.model.analysis.assumptions.book import Book, cues, numbers_in, stems
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.probes import WAS_FALSE, WAS_TRUE
from rulewright.model.analysis.assumptions.sites import Limit
from rulewright.model.analysis.assumptions.survey import Survey
from rulewright.model.analysis.assumptions.trials import Trial
from rulewright.model.authoring.gaps import Gap
from rulewright.model.runtime.model import Model
from rulewright.rulebook.sentences import sentences

_EITHER = (
    r"if (?:you|they|he|she|it|\w+ \w+) (?:can|could|cannot|can't)|can't|cannot|unable",
    r"(?:if|where|when) (?:possible|able)",
    r"as (?:many|much|far|few) as|what(?:ever)? (?:is|are|you|they|it|remains|fits)",
    r"stops? (?:there|(?:at|on) (?:\d+|zero|the (?:end|top|last|bottom)))",
    r"no (?:further|effect|more(?! than))|nothing|is lost|are lost",
    r"wasted|waived|ignored?|(?<!may )skip\w*|forfeit\w*|miss(?:es)? out",
    r"at (?:the|either|its|an) (?:end|edge)|off the|falls? off|wraps?|only one neighbou?r",
    r"(?:if|where) there (?:is|are)",
)
EMPTY = cues(
    *_EITHER,
    r"(?:is|are|be|if|when|once|now|even an|from an|with an|finds? (?:it|an|the \w+)) empty",
    r"an empty \w+ (?:is|\w+s)",
    r"empties|emptied|bare|dry|exhausted|gone|used up|(?:runs?|ran|running) (?:out|short|dry|low)|out of \w+s",
    r"none|no \w+(?: \w+)? (?:left|remains?)|(?:has|have|holds?|with|are|is|finds?) no(?! \w+ than)",
    r"without|lacks?|short|shortfall|enough|too (?:few|little)|fewer|less than|lasts?(?=[.,;])",
    r"are left|is left|remain\w*|all (?:you|they|that|it) \w+",
    r"if (?:\w+ ){0,3}(?:any|some|one)|if \w+(?: \w+)? (?:has|have|holds?)|must have|afford\w*|at least",
    r"(?:below|under|past) (?:0|zero|1|start|the)|negative|minimum|down to|up to|debt|owes?|reshuffl\w*",
    r"shuffle the discard\w*",
)
FULL = cues(
    *_EITHER,
    r"full|filled|no (?:room|space|free|empty)|every (?:slot|space)",
    r"(?:has|have|is) (?:(?:room|space)(?! for (?!it|an?|them|the))|a free|an empty)",
    r"(?:never|not|no)(?: \w+){0,3} (?:above|beyond|past|over|exceed\w*|higher|more than)|maximum|max|cap|capped",
    r"at most(?=[^.]*[,;])|limit of|up to|excess|extra|surplus|overflow\w*|overshoot\w*|spill\w*|already|exact\w*",
    r"(?:or|and) (?:pass\w*|beyond|more|further|higher)|(?:beyond|past|above) (?:the|it|that|\d+)|run out of",
    r"left ?over",
    r"(?:fewer|less) than|until|refill\w*|top(?:ped|s)? up|back to|bounce\w*",
)
# In the rule itself, a clause that qualifies it is taken to be about its limit.
_QUALIFIED = cues(
    r"no|not|never|nothing|none|nobody|without|unless|if|whenever|when|should|only|just|however|though|but|whatever",
    r"otherwise|except|instead|simply|as long as|as soon as|stop|the (?:rest|others)|shorter|fewer|less",
    r"both ends|either end|remainder|any (?:more|extra|that)|(?:re)?shuffl\w*(?=[^.]*discard)",
)
_OPENING = re.compile(r"(?:if|when\w*|unless|after|on|at|once|each|every)\b[^,.]*,(?: if\b[^,.]*,)?", re.IGNORECASE)
# In another rule, these alone do not show which limit is meant.
_VAGUE = cues(r"cannot|can't|nothing|never runs? (?:out|dry|short)|(?:start|begin)s? (?:with no\w*|empty)")
_REFILLING = cues(r"(?:re)?shuffl\w*|refill\w*")
_GAINING = cues(r"(?:gain|get|take|draw|collect|receive)s?")
_TRIGGER = re.compile(r"^unless\b[^,.]*,", re.IGNORECASE)
_CONDITION = cues(
    r"if|when|whenever|should|unless|once|while|never|cannot|can't",
    r"(?:^|(?<=: )|with )(?:no|any)|even|an empty \w+ (?:is|\w+s)",
)
_UNIVERSAL = cues(
    r"n?ever|always|any time|at (?:the very )?most|maximum|minimum|limit|cannot|can't",
    r"stops? (?:at|there)|can (?:hold|carry)",
)
_TOPIC = cues(
    r"empty|full|run(?:s|ning)? out|none|no \w+ left|fewer|enough|short|limit|further|past|supply|all \w+ \w+ \w+ are"
)


def limit_met(trial: Trial) -> Limit | None:
    """The limit that the site keeps play within, if the other decision would break one with nobody choosing to."""
    if trial.site.shape == "look-up":
        return trial.site.limits[trial.switch.variant]
    forced = trial.forced
    if (limit := trial.site.limits.get(trial.switch.variant)) and not isinstance(forced.stop, Gap):
        return limit if trial.differs else None
    if isinstance(forced.stop, Mistake):
        is_off_the_end = isinstance(forced.stop.__cause__, LookupError) and not forced.positions
        return Limit("", True) if is_off_the_end and trial.site.is_range else None
    if not isinstance(gap := forced.stop, Gap):
        return None
    if not gap.path:
        has_nothing_to_pick = gap.kind == "no-option" and not forced.positions and trial.site.pile
        return Limit(trial.site.pile, False, is_pile=True) if has_nothing_to_pick else None
    # An option that is withheld is no effect.
    if any(trial.played.choices.get(key) != options for key, options in forced.choices.items()):
        return None
    # A `while`, or a phase that repeats itself, fills or empties something and then ends as it was meant to.
    repeats = any(each.next == trial.phase.start.next != trial.phase.end.next for each in forced.positions[:1])
    is_finished = (trial.site.stops_early or repeats) and (gap.over or trial.site.is_whole_test)
    limit = limit_of(gap, trial.game.model)
    # Any test that sends play to the wrong phase can end in a gap there, and overfilling one pile can empty another.
    is_astray = (forced.positions or "full" in trial.site.names) and limit.name not in trial.site.names
    return None if is_finished or is_astray else limit


def limit_of(gap: Gap, model: Model) -> Limit:
    seats = set(map(str, model.layout.seats))
    name = next(part for part in gap.path.split(".") if part not in seats)
    return Limit(name, gap.over, gap.bound, gap.path.split(".")[0] not in seats, gap.bound is None)


def skipped(trial: Trial, limit: Limit, book: Book, survey: Survey) -> Doubt | None:
    rule = _rule_of(trial, limit, book)
    if rule is None or not _varies(trial, survey) or is_settled(trial, rule, limit, book, survey):
        return None
    if _is_its_own_condition(trial, book):
        return None
    # A count that ends the game is no limit, though a move past the finish is.
    if trial.aftermaths()[0].ending and not trial.site.limits:
        return None
    # What a look-up does not find may be just what the rule's own "if" is about.
    is_missing = trial.site.shape == "look-up" and limit.name and not limit.is_pile
    if is_missing and _OPENING.match(book.body(rule)):
        return None
    name = "-".join(filter(None, ["full" if limit.over else "empty", re.sub("[^a-z0-9]+", "", limit.name.lower())]))
    situation = f"there is no “{limit.name}”" if is_missing else in_words(limit)
    played = "It is filled again." if trial.site.refills else "You do what you can, and skip the rest."
    other = "You do something else instead, or none of it."
    if limit.is_shared and limit.bound == 0 and not limit.over and _GAINING.search(book.body(rule)):
        situation = f"the supply of {limit.name.replace('_', ' ')} has run out"
    elif limit.bound is not None and limit.over:
        played, other = f"It goes no higher than {limit.bound}.", "It goes higher, or something else happens."
    rules = _with_its_fellows(trial, rule, limit, book)
    ask = f"In {' or '.join(map(book.name, rules))}, what happens when {situation}?"
    return Doubt(f"{name}-{rules[0]}", "skipped", tuple(rules), ask, played, other, _TOPIC, runs=False)


def _with_its_fellows(trial: Trial, rule: str, limit: Limit, book: Book) -> list[str]:
    """A test that stands before several rules may guard any of them, unless play has shown which."""
    behind = book.likeliest(trial.site.later_cites)
    if rule not in behind or rule in trial.forced.cited:
        return [rule]
    return book.in_order([rule, *(each for each in behind if stems(limit.name) & stems(book.text(each)))])


def _is_its_own_condition(trial: Trial, book: Book) -> bool:
    """Whether the test is the "if" with which the rule under it opens."""
    own = (book.body(each) for each in trial.site.cites[:1] if each in book.rules)
    openings = (_OPENING.match(each) for each in own if not _REFILLING.search(each))
    tested = stems(" ".join(trial.site.names))
    return trial.site.is_whole_test and any(it[0][:3] == "If " and stems(it[0]) & tested for it in openings if it)


def _varies(trial: Trial, survey: Survey) -> bool:
    """A test that always comes out one way guards no effect that the game has."""
    ways = {trial.switch._replace(variant=each) for each in (WAS_TRUE, WAS_FALSE)}
    return trial.site.shape != "condition" or ways <= survey.arisen


def in_words(limit: Limit) -> str:
    name = limit.name.replace("_", " ")
    if not name:
        return "it would go off the end"
    if limit.bound is not None:
        return f"the {name} would go {'above' if limit.over else 'below'} {limit.bound}"
    if not limit.is_pile:
        return f"the {name} would go past the limit"
    return f"there is no room in the {name}" if limit.over else f"there is not enough left in the {name}"


def rules_of(trial: Trial, book: Book) -> list[str]:
    """Those whose effect may be the one that is cut short, the likeliest first."""
    at, cited = trial.arising.at, trial.phase.cited
    shielded = [each for each in trial.forced.cited[at:] if each not in cited[at:]]
    return book.likeliest([trial.inside, *shielded[::-1], *trial.site.later_cites, *trial.nearby_rules])


def _rule_of(trial: Trial, limit: Limit, book: Book) -> str | None:
    rules = rules_of(trial, book)
    naming = (each for each in rules if stems(limit.name) & stems(book.text(each)))
    return rules[0] if rules[:1] == [trial.inside] else next(chain(naming, rules), None)


def _is_qualified(text: str) -> bool:
    """Whether a clause after the rule's effect qualifies it. One that says when the effect happens does not count."""
    rest = text[opening.end() :] if (opening := _OPENING.match(text)) else text
    first, *later = [_TRIGGER.sub("", each) for _, each in sentences(rest)] or [""]
    # With no condition before it, "instead" only offers a choice.
    first = re.split(r"\d", first, maxsplit=1)[-1].replace("instead", "")
    return any(map(_QUALIFIED.search, [first, *later]))


def _speaks_of_it(text: str, noun: frozenset[str], words: re.Pattern[str], book: Book) -> bool:
    """A thing that a long book names everywhere must stand close to the words for its limit."""
    if not book.is_everywhere(noun):
        return bool(noun & stems(text))
    around = (
        [*text[: each.start()].split()[-3:], each[0], *text[each.end() :].split()[:3]] for each in words.finditer(text)
    )
    return any(noun & stems(" ".join(each)) for each in around)


def is_settled(trial: Trial, rule: str, limit: Limit, book: Book, survey: Survey) -> bool:
    words, own = FULL if limit.over else EMPTY, book.body(rule)
    cited = [each for each in trial.phase.cited if not book.is_inferred(each)]
    if any(survey.only_with(each, trial.switch) for each in cited if each != rule or each in trial.site.cites):
        return True
    if words.search(book.text(rule)) or _is_qualified(own):
        return True
    # As in "whoever reaches or passes the line wins".
    endings = (each for each in trial.played.cited[-2:] if trial.aftermaths()[0].ending and limit.over)
    if any(words.search(book.text(each)) for each in endings):
        return True
    # The number that the code tests for, or the top of the field, is the rule's own condition.
    if numbers_in(own) & {*trial.site.numbers, limit.bound if limit.over else 0} - {0, 1}:
        return True
    if trial.site.refills and "shuffl" in own.lower():
        return True
    noun = stems(limit.name)
    # A rule that was carried out, and still left the pile short, does not say what happens then.
    in_vain = set(trial.forced.cited) - set(cited) if isinstance(trial.forced.stop, Gap) else set()
    for other, _, text in (each for each in book.sentences if words.search(_VAGUE.sub("", each.text))):
        if other in in_vain and _REFILLING.search(text):
            continue
        is_near = book.refers_to(text, rule, rarely=True) or (bool(other) and book.links(rule, other))
        is_universal, names_it = _UNIVERSAL.search(text), _speaks_of_it(text, noun, words, book)
        is_near |= bool(is_universal and book.rare(stems(own) & stems(text)))
        if is_universal and (names_it or is_near or (limit.over and limit.bound in numbers_in(text))):
            return True
        # A rule that changes the same field speaks only of its own case.
        is_a_case = other in trial.phase.cited and survey.only_with(other, rule)
        is_general = is_a_case or limit.name not in book.fields.get(other, ())
        if _CONDITION.search(text) and (is_near or names_it) and is_general:
            return True
    return False
