"""Two rules that apply at one moment, where the code puts one first, or lets one win, and the text does not."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from rulewright.model.analysis.assumptions.book import NUMBER_WORDS, Book, cues, stems
from rulewright.model.analysis.assumptions.code import ANY_RULE
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.endings import is_an_ending
from rulewright.model.analysis.assumptions.kinds.steps import misordered, step_order
from rulewright.model.analysis.assumptions.survey import Survey
from rulewright.model.analysis.assumptions.trials import Trial
from rulewright.model.authoring.phases import Ending
from rulewright.model.results import ProposalKind
from rulewright.rulebook.sentences import sentences

_MOMENTS = (
    re.compile(
        r"\bat (?:the |each |every )?(?:very )?(?:start|end|beginning|close) of"
        r"(?: (?:the|a|each|every|your|their|any|own|\w+'s))* \w+(?: phase| step)?"
    ),
    re.compile(
        r"(?:^|(?<=[.!?] ))(?:when|whenever|at|after|as|before|once|on|upon|if|each|every|during) [^,.;:]+(?=[,:])"
    ),
    re.compile(r"\b(?:when|whenever|each time|every time|as soon as) [^,.;:]+"),
    re.compile(r"\b(?:at|each|every) (?:dawn|dusk|night(?:fall)?|noon|midnight|sun\w+|morning|evening|winter|harvest)"),
)
# These are not one moment, but a stretch of play in which things happen in the order in which they are written.
_TOO_LONG = (frozenset[str](), {"turn"}, {"round"}, {"game"})
_OPENING = re.compile(r"(?:on|at|when|whenever|upon|during) \w+(?: (?!each|every|all|you|the|an? )\w+)*")
_MOMENT_HEADING = re.compile(
    r"when|(?:at )?(?:the )?(?:end|start) of (?!the game|play)|at (?:night|dawn|dusk|noon|midnight|sun)", re.IGNORECASE
)
_CONDITIONAL = cues(
    r"if|when\w*|who\w*|that|which|while|should|with|always|never|cannot|can't|may not|any\w*|first to|as soon as|once",
    r"and your?|and the (?:player|next)|the (?:moment|instant)",
    r"(?:^|(?<=[.!?] ))(?:in|on|for|during|an?|each|every|at|\w+ing)|\w+(?=\?)",
)
_OPENS_WITH_WHEN = cues(r"^when\w*")
_TURNS = cues(r"take turns|turns|alternat\w+|seat order|clockwise|play (?:\w+ )?(?:passes|goes|proceeds|moves)")
# A rule that passes the turn is a case of its own only with one of these.
_ONLY_IF = cues(
    r"if|when\w*|who\w*|unless|should|and (?:your?|the player|the next)|\w+(?=\?)|(?:^|(?<=\. ))(?:on|after)"
)
_NEVER = cues(r"never|cannot|can't|no \w+ (?:ever|can|may)|nobody|nothing can|immune|safe from")
_ALWAYS = cues(r"always|any|anybody|anyone|every\w*|whoever|all|must")
_TOGETHER = cues(r"at the same (?:time|moment)|simultaneous\w*|all at once|(?:both|all) of these")
_SEQUENCE = cues(
    r"before\w*|after\w*|first(?! (?:to|player|\w+ (?:to|who|with)))|last(?! \w)|lastly|finally",
    r"(?<!plays )(?<!goes )next(?! \w)|prior|earlier",
    r"later|follow(?:s|ed|ing)|preced\w*|already|in (?:this|that|any|either|the|\w+) order",
    r"once \w+(?: \w+){0,3} (?:has|have)|wait\w*|\w+(?<!and) then",
)
_OPENS_IN_SEQUENCE = re.compile(
    r"(?:[^,.;:]*\b(?:then|still|now)\b|[^,.;:]*,(?: \w+){1,2} then\b|next\b|second|third)", re.IGNORECASE
)
_PRIORITY = cues(
    r"unless|instead|otherwise|except\w*|not even|even (?:if|when|though|so|then|while|with|after|[oi]n|at|an?)",
    r"regardless|whether|no matter|however (?:many|much|\w+ly)|despite|in spite|provided|as long as|in place of",
    r"but not|save (?:only|that|for|the|when|where)|(?:any|all|every) other|other than|apart from",
    r"over(?:rid|rul)\w*|prevails?|priority|precedence|trumps?|out(?:rank|weigh)\w*|wins? (?:out|over)|last word",
    r"all the same|anyway|alike|either way|nevertheless|nonetheless|does not apply",
    r"(?:if|when) (?:nobody|no one|neither)|(?:has|have) not (?:\w+ed|won|lost|yet)",
)
# After a rule's own "if", "otherwise" opens that rule's other case.
_OWN_ELSE = re.compile(r"(\bif\b.*)\botherwise\b", re.IGNORECASE)
# These give a priority only where they stand with something of the other rule's.
_MAY_BE_PRIORITY = cues(r"both|as well|also|only|whatever|ignor\w*|cancel\w*|ahead of|then|once|beats?|still|not|never")
# Two names with no more than so many words between them are spoken of together.
CLOSE = 5
_JOINED = re.compile(rf"\W*(?:over )?(?:and|or|nor)?\W*(?:an?|the|\d+|{'|'.join(NUMBER_WORDS)})?\W*")
_AT_ONCE = cues(
    r"at once|immediately|instantly|on the spot|there and then|straight away|right away|the moment|as soon as"
)
_GENERAL = cues(
    r"order (?:in which they are |that they are )?(?:listed|given|printed|shown|written|above|below)|top to bottom",
    r"(?:conflict|clash|disagree|contradict)\w*|prevails?|one rule[^.]* another|in (?:this|that|the following) order",
    r"(?:decides?|chooses?|picks?) (?:which|the order)|order (?:of|you|they) (?:your |their )?(?:choice|choose|like)",
)
TOPIC = cues(r"order|first|before|after|both|also|same (?:time|turn|moment)|instead|too|still|win")


class Meeting(NamedTuple):
    """The rule that the code puts first, and the one that would be first otherwise."""

    first: str
    second: str
    # Whether the first keeps the second from applying.
    pre_empts: bool = False


def meeting_in(trial: Trial, survey: Survey) -> Meeting | None:
    """Where the two decisions first cite different rules."""
    played, other, site = trial.phase.cited, trial.first.cited, trial.site
    parting = next(((one, two) for one, two in zip(played, other, strict=False) if one != two), None)
    if parting is None:
        return None
    for rule, cites in zip(parting, (site.cites, site.later_cites), strict=True):
        if site.shape == "pair" and cites and rule not in cites and ANY_RULE not in cites:
            return None
    outer = (each for each in site.cites if each in played and not survey.only_with(each, parting[0]))
    if site.shape == "pair" and any(survey.only_with(parting[0], each) for each in outer):
        return None  # It is a case of another rule in the same statement.
    if site.shape == "pair" and [each for each in played if each in parting] == [*parting, parting[0]]:
        return None  # The other rule is a step within the first.
    is_ended = isinstance(trial.phase.end.next, Ending)
    if is_ended and not trial.first.ending and trial.first.cells == trial.phase.end.cells:
        return None  # The other rule would only put the ending off.
    both_apply = parting[1] in played[trial.arising.at :], parting[0] in other[trial.arising.at :]
    if all(both_apply) and is_ended and trial.first.ending:
        # Both name a winner, and the later one has the last word.
        return Meeting(parting[1], parting[0], True)
    return Meeting(*parting, not any(both_apply))


def cited_with(trial: Trial, meeting: Meeting) -> list[str]:
    """The rules of the phase up to the meeting, with any that its statements cite. Later ones are not about it."""
    cited, own = trial.phase.cited, {*trial.site.cites, *trial.site.later_cites}
    last = max((at for at, each in enumerate(cited) if each in meeting[:2]), default=0)
    return [each for at, each in enumerate(cited) if at <= last or each in own]


def moments(book: Book, rule: str) -> Iterator[tuple[str, frozenset[str]]]:
    """The phrases that say when it happens, each with its stems."""
    text = book.body(rule).lower()
    phrases = [found[0] for pattern in _MOMENTS for found in pattern.finditer(text)]
    return ((each, words) for each in phrases if (words := stems(each) - {"time", "soon", "veri"}) not in _TOO_LONG)


@lru_cache(maxsize=4096)
def shared_moment(book: Book, one: str, other: str) -> str | None:
    """The words by which the text sets both off together. They are empty if it has none to quote."""
    for phrase, words in moments(book, one):
        for wording, theirs in moments(book, other):
            is_alike = 3 * len(words & theirs) >= 2 * len(words | theirs)
            if is_alike and phrase.startswith(("once", "after")) == wording.startswith(("once", "after")):
                return phrase
    # With no comma to end it, the phrase is whatever both rules open with.
    openings = zip(*(book.body(each).lower().split() for each in (one, other)), strict=False)
    shared = " ".join(word for word, _ in takewhile(lambda words: words[0] == words[1], openings))
    if (opening := _OPENING.match(shared)) and stems(opening[0]) not in _TOO_LONG:
        return opening[0]
    section = book.section_of[one]
    if section is not book.section_of[other]:
        return None
    said = [each for each in book.sentences if each.section == section.number and _TOGETHER.search(each.text)]
    is_led_in = any(not each.rule or all(book.refers_to(each.text, it) for it in (one, other)) for each in said)
    return "" if is_led_in or _MOMENT_HEADING.match(section.title) else None


def has_a_time(text: str) -> bool:
    return bool(_SEQUENCE.search(text) or _AT_ONCE.search(text) or "then" in text.lower().split())


def is_absolute(meeting: Meeting, book: Book) -> bool:
    """Whether one rule says "never" of what the other says of everybody. Neither is then worded as the exception."""
    return bool(_NEVER.search(book.body(meeting.first)) and _ALWAYS.search(book.body(meeting.second)))


def judged(meeting: Meeting, cited: list[str], book: Book, survey: Survey, declared: bool = False) -> Doubt | None:
    """`cited` are the rules of that moment. With `declared`, the author has said that the order is open."""
    first, second, pre_empts = meeting
    if (in_steps := step_order(book, first, second)) is not None and not declared:
        is_right = in_steps or pre_empts or _goes_round(meeting, cited, book, survey)
        return None if is_right else misordered(book, first, second)
    moment = shared_moment(book, first, second)
    if not declared:
        # Each has been seen without the other, so each has a condition of its own.
        are_apart = not survey.only_with(first, second) and not survey.only_with(second, first)
        are_apart &= not any(_is_a_default(book, each) for each in (first, second))
        if (moment is None and not are_apart) or is_settled(meeting, moment, cited, book, survey):
            return None
    rules = book.in_order([first, second])
    both = " and ".join(map(book.name, rules))
    one, two = book.name(first), book.name(second)
    # The text alone decides this, so that one pair of rules has one id however it was seen to meet.
    is_order = (declared or moment is not None) and not all(is_an_ending(book, each) for each in rules)
    kind: ProposalKind = "order" if is_order else "clash"
    if pre_empts and not is_order:
        texts = f"What happens when {both} both apply?", f"{one} counts.", f"{two} counts."
    else:
        when = f"both happen “{moment}”" if moment else "can apply at the same moment"
        texts = f"{both} {when}. Which comes first?", f"{one} comes first.", f"{two} comes first."
    return Doubt("-".join([kind, *rules]), kind, tuple(rules), *texts, TOPIC)


def _is_a_default(book: Book, rule: str) -> bool:
    """Whether it only says that play passes on, or how a game that has run its course is won."""
    text, passes = book.body(rule), "pass_turn" in book.fields.get(rule, ())
    if passes and (_TURNS.search(text) or not _ONLY_IF.search(text)):
        return True
    return is_an_ending(book, rule) and not _CONDITIONAL.search(text)


def _goes_round(meeting: Meeting, cited: list[str], book: Book, survey: Survey) -> bool:
    """Whether a step that follows a later one belongs to the next turn or round."""
    first, second, _ = meeting
    earlier = [each for each in book.rules if step_order(book, each, second)]
    between = cited[cited.index(first) :] if first in cited else []
    return any(each in between for each in earlier) if earlier else survey.began_before(second, first)


def is_settled(meeting: Meeting, moment: str | None, cited: list[str], book: Book, survey: Survey) -> bool:
    first, second, pre_empts = meeting
    if book.is_inferred(first) or book.is_inferred(second) or book.links(first, second) or book.links(second, first):
        return True
    own = {rule: _without(book.body(rule), moment, book, rule) for rule in (first, second)}
    has_priority = any(_PRIORITY.search(_OWN_ELSE.sub(r"\1", text)) for text in own.values())
    if has_priority or _OPENS_IN_SEQUENCE.match(book.body(second)):
        return True
    if _AT_ONCE.search(own[first]) and not _AT_ONCE.search(own[second]):
        return True
    both_ways = ((first, second), (second, first))
    if any(_speaks_of(book, own[rule], other, pre_empts, moment is not None) for rule, other in both_ways):
        return True
    are_endings = all(is_an_ending(book, rule) for rule in own)
    if moment is None and not are_endings and any(_is_timed(book, rule) for rule in own):
        return True
    for sentence in (each for each in book.sentences if each.rule not in own):
        rule, _, text = sentence
        # A rule that comes up only with one of the two, and not always, is about a case of that one.
        is_a_case = rule in cited and any(survey.only_with(rule, it) and not survey.only_with(it, rule) for it in own)
        says_which = any(sentence in book.saying(cue) for cue in (_SEQUENCE, _PRIORITY, _MAY_BE_PRIORITY))
        is_beside = rule in cited and any(survey.only_with(rule, it) for it in own) and _PRIORITY.search(text)
        is_linked = bool(rule) and all(book.links(rule, each) for each in own)
        if (
            sentence in book.saying(_GENERAL)
            or is_beside
            or is_a_case
            or (says_which and (is_linked or _compares(book, text, *own)))
        ):
            return True
    return False


def _speaks_of(book: Book, text: str, other: str, pre_empts: bool, has_moment: bool) -> bool:
    """Whether a rule's text places it against another: by that rule's name or condition, or by a word of order."""
    sequence = _SEQUENCE.search(text)
    if book.refers_to(text, other, rarely=not sequence):
        return True
    # "After moving" is only its own trigger, unless both rules share one or it goes on to speak of the other.
    is_after = sequence and sequence[0].lower() == "after"
    is_trigger = sequence and is_after and not book.rare(stems(text[sequence.end() :]) & stems(book.body(other)))
    if sequence and not pre_empts and (has_moment or not is_trigger):
        return True
    said = [each for _, each in sentences(text)]
    main = next((at for cue in (_OPENS_WITH_WHEN, _CONDITIONAL) for at, each in enumerate(said) if cue.search(each)), 0)
    if book.refers_to(" ".join(said[1:]), other):
        return True
    condition = {word for _, words in moments(book, other) for word in words} - stems(" ".join(said[: main + 1]))
    return not stems(" ".join(said[main + 1 :])).isdisjoint(condition - {"turn", "end", "start"})


def _compares(book: Book, text: str, one: str, other: str) -> bool:
    """Whether a sentence names both rules, and does more than list them."""
    words = list(re.finditer(r"\w+", text))
    names = set(book.names(one)), set(book.names(other))
    places = [[each for each in words if stems(each[0]) & own] for own in (names[0] - names[1], names[1] - names[0])]
    if not all(places):
        return _orders_their_things(book, text, one, other)
    earlier, later = sorted((each[0] for each in places), key=re.Match.start)
    between = text[earlier.end() : later.start()]
    is_close = (
        len(between.split()) <= CLOSE or _PRIORITY.search(text) or _SEQUENCE.search(between) or " once " in between
    )
    return sum(map(len, places)) > 2 or bool(is_close and not _JOINED.fullmatch(between))


def _orders_their_things(book: Book, text: str, one: str, other: str) -> bool:
    """As in "the leak comes before the panels", where each of those is a word of only one of the two rules."""
    ours, theirs = (book.rare(stems(book.text(each))) for each in (one, other))
    found = re.search(r"((?:\w+ ){1,3})(?:before|after|ahead of|precedes?)((?: \w+){1,3})", text)
    sides = list(map(stems, found.groups())) if found else []
    return len(sides) == 2 and any(
        left & ours - theirs and right & theirs - ours for left, right in (sides, sides[::-1])
    )


def _without(text: str, moment: str | None, book: Book, rule: str) -> str:
    """The rest of a rule, less its words for the shared moment."""
    shared = stems(moment or "")
    alike = (phrase for phrase, words in moments(book, rule) if shared and len(words - shared) <= 1)
    return re.sub(re.escape(next(alike, "\0")), "", text, flags=re.IGNORECASE)


def _is_timed(book: Book, rule: str) -> bool:
    return any(re.match(r"at|after|before|once", phrase) for phrase, _ in moments(book, rule))
