"""A tie that the code breaks, or lets stand, where no rule says what a tie does."""

import re

from rulewright.model.analysis.assumptions.book import Book, cues, stems
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.probes import FULL_TIE
from rulewright.model.analysis.assumptions.survey import Survey
from rulewright.model.analysis.assumptions.trials import Trial
from rulewright.rulebook.sentences import sentences

_NO_RANK = """
    arrest attest behest chest conquest contest crest detest digest earnest forest guest harvest honest infest interest
    invest manifest midwest modest molest northwest priest protest quest request southwest suggest tempest unrest wrest
"""
_NOT_SUPERLATIVES = frozenset(_NO_RANK.split())
_SUPERLATIVE = cues(
    r"\w{3,}est|best|worst|(?<!at )(?:most|least)|majority|plurality|\w+most",
    r"top (?:score|scorer|bid|bidder|roll|total|rank)\w*",
    r"at the (?:back|rear|front|top|bottom)(?! of)",
    r"leader|leading|in the lead|in front(?! of)|last place|first place|trailing|ahead(?! of)|behind(?= [a-z]+s\b)",
)
_COMPARATIVE = cues(
    r"(?:the|with|has|have|holds?|rolls?|scores?|bids?|is|owns?|shows?|plays?)"
    r" (?:more|fewer|less|better|worse|(?:high|low|larg|bigg|small|great|rich|poor|long|short|heavi|light|strong|weak"
    r"|fast|slow|near|clos|furth|farth|tall|quick|old|young|deep|loud|wealthi|cheap|dear)er)|high(?= (?:card|roll|bid))"
)
TIE = cues(
    r"ties?|tied|tie-?break\w*|dead heat|deadlock\w*|stand-?off|stalemate|jointly|joint",
    r"equal(?! to\b)\w*|identical|of one (?:size|length|value|rank|height|weight|strength)|alike|evenly|equidistant",
    r"just as \w+|as \w+ as (?:each other|one another)",
    r"(?:if|are|is|it's|be|when|finish|end|stay|dead) (?:level|even)|level (?:on|with|at|for|\w+s)",
    r"same(?! (?:time|moment|turn|way|round|space|order|player))",
    r"(?:is|it's|are) (?:a draw|drawn)|a draw|(?:wins?|rule|scores?) together|all win|both win|inseparable",
    r"neck and neck",
    r"(?:then|failing that|followed by),? (?:by |to )?(?:the )?(?:most|fewest|least|\w{3,}est)|match(?:es)? on",
    r"in favou?r of",
    r"(?:earl(?:y|ier|iest)|later|latest|first|last) (?:such |of (?:them|these|those)|in (?:turn|seat|play)\w* order)",
    r"shar(?:e|es|ing) (?:it|(?:the |that |in the )?(?:win|victory|lead|first|top|most|fewest|\w{3,}est|prize|honou?r"
    r"|glory|title|crown|spoils|pot|points|reward|same))|shared|split\w*|between them",
    r"(?:both|all|each) (?:of them |of you )?(?:win|score|get|take|gain|lose|pay|receive)s?(?= [^.]*\b(?:if|when)\b)",
    r"(?:if|when|where|should|among) (?:there (?:is|are) )?(?:several|more than one|two|2|multiple|no one|nobody)",
    r"several of (?:you|them|these|those)|more than one of",
    r"(?:if|when) (?:you )?both\b[^.,]*\b(?:most|fewest|least|\w{3,}est|reach|qualify|do)",
    r"(?:each|every|all|any) (?:of the )?\w+ (?:with|who|that|holding)[^.,]*\b(?:most|fewest|least|\w{3,}est)",
    r"(?:everyone|everybody|all those|all who)\b[^.,]*\b(?:most|fewest|least|\w{3,}est)|matching the",
    r"more than (?:any|every)",
)
# These settle a tie only in the rule that has the contest: the first by its sentence's end, the second after it.
_SOLE = cues(r"outright|strictly|sole(?:ly)?|single|alone|clear(?= \w+)(?! the| away)")
_AFTERTHOUGHT = cues(
    r"(?<!across )(?<!from )(?<!in )(?<!of )both",
    r"neither|several|match\w*|among|of (?:them|those|these)|enough|(?:actually|must) beat",
    r"(?:left|right|\w+ern|top|bottom|fore)most",
)
_FORBIDS_THE_SAME = cues(r"(?:may not|must not|cannot|can't|never) \w+ the same")
_CASE = cues(r"if|when|where|should|among|between|of|given|faced|with")
_PICKS_ONE = cues(r"the one|whichever|whoever|first|last|all of them|nobody|no one")
# Words that take a tie beyond its first tie-break.
_STILL = cues(r"still|also|too|again|as well|further|remain\w*|after that|failing that|finally|then")
_EVERY_TIE = cues(r"(?:all|any|every|other) ties?|ties? (?:are|is) always|whenever[^.]* tie[ds]?|ties? of any")
_AT_ONCE = cues(r"(?:same|one) (?:time|moment|turn|round)|simultaneous\w*|together|several|more than one|both")


def superlative(text: str) -> re.Match[str] | None:
    """A word that ranks, such as "heaviest". "More than" leaves no tie open, so it does not count."""
    found = (each for each in _SUPERLATIVE.finditer(text) if each[0].lower() not in _NOT_SUPERLATIVES)
    bare = (each for each in _COMPARATIVE.finditer(text) if not re.match(r"[^.,;]*\bthan\b", text[each.end() :]))
    return next(found, None) or next(bare, None)


def ranked(trial: Trial, book: Book, survey: Survey) -> Doubt | None:
    """For a site that picks the greatest or the least."""
    rule = next(
        (
            each
            for each in book.likeliest([*trial.nearby_rules, *trial.site.later_cites])
            if superlative(book.body(each))
        ),
        None,
    )
    if rule is None:
        return None
    is_second = trial.switch.variant == FULL_TIE and trial.arising.over == "criteria"
    said = " ".join(tie_rules(trial, rule, book, survey))
    if said and not (
        is_second and len(TIE.findall(said)) == 1 and not (_STILL.search(said) or _AFTERTHOUGHT.search(said))
    ):
        return None
    if trial.site.shape == "equals-best" and trial.first.thrown < 2:
        return None
    # A comparison that only changes the options is a guard's.
    goes_elsewhere = {each.next[0] for each in trial.first.positions} - {trial.phase.end.next[0]}
    if not (goes_elsewhere or trial.differs) or (trial.site.shape == "comparison" and trial.options_differ):
        return None
    tie = "the tie-break is tied too" if said else f"there is a tie for {_contest(book.body(rule))}"
    played = "It breaks the tie in a way that no printed rule gives."
    ask = f"In {book.name(rule)}, what happens when {tie}?"
    return Doubt(f"tie-{rule}", "tie", (rule,), ask, played, "The tie is broken the other way, or shared.", TIE)


def first_found(trial: Trial, rule: str, book: Book, survey: Survey) -> Doubt | None:
    """For a loop that stops at the first player, or the first thing in a bag, that will do."""
    if tie_rules(trial, rule, book, survey) or _AT_ONCE.search(book.text(rule)):
        return None
    if trial.arising.over == "players":
        ask = f"In {book.name(rule)}, what happens when it is true of two players at once?"
        played, other = "Whoever sits earliest counts.", "Another of them counts."
    else:
        ask = f"In {book.name(rule)}, which one is taken when several would do?"
        played, other = "The game takes the first in its list.", "Another of them is taken."
    return Doubt(f"tie-{rule}", "tie", (rule,), ask, played, other, TIE)


def tie_rules(trial: Trial, rule: str, book: Book, survey: Survey) -> list[str]:
    """The sentences that say what a tie does in this rule. One for another contest does not count."""
    own, found = book.rare(stems(TIE.sub("", book.body(rule)))), []
    # A rule that comes up only where this site has something to decide, and not every time that its own rule does.
    with_it = (each for each in trial.phase.cited if survey.only_with(each, trial.switch))
    dedicated = [each for each in with_it if each != rule and not survey.only_with(rule, each)]
    body = book.body(rule)
    if (contest := superlative(body)) and _settles_itself(body, contest):
        found.append(body)
    of_ties = {each.text for each in book.saying(TIE) if TIE.search(_FORBIDS_THE_SAME.sub("", each.text))}
    for other, _, text in book.sentences:
        if other in dedicated and (
            other not in book.fields or book.follows(other, rule) or not superlative(book.body(other))
        ):
            found.append(text)
        elif text in of_ties and not (other == rule and found == [body]):
            # A rule with a contest of its own, before its word for a tie, speaks of that contest.
            whole = book.text(other) if other else text
            first_tie, contest = TIE.search(whole), superlative(whole)
            is_free = not (first_tie and contest and contest.start() < first_tie.start())
            is_near = bool(other) and (book.follows(other, rule) or book.links(other, rule) or book.links(rule, other))
            is_about = is_near or other in trial.nearby_rules or bool(own & stems(text))
            if other == rule or _EVERY_TIE.search(text) or (is_free and is_about) or book.refers_to(text, rule):
                found.append(text)
    return found


def _settles_itself(text: str, contest: re.Match[str]) -> bool:
    """Whether the rule that has the contest deals with a tie, though it has no word for one."""
    rest = text[contest.end() :]
    first, *later = [each for _, each in sentences(rest)] or [""]
    if _SOLE.search(text[: contest.end()] + f" {first}") or _AFTERTHOUGHT.search(rest):
        return True
    cases = filter(_CASE.match, later)
    return f"of the {contest[0]}" in rest or any(
        superlative(each) or _PICKS_ONE.search(each) or stems(contest[0]) & stems(each) for each in cases
    )


def _contest(text: str) -> str:
    """The words that name it, as in "the heaviest pumpkin"."""
    found = superlative(text)
    assert found
    start = found.end() - len(found[0].split()[-1]) if _COMPARATIVE.fullmatch(found[0]) else found.start()
    word = text[start : found.end()].lower()
    noun = re.match(r" (\w+)", text[found.end() :])
    is_noun = noun and stems(noun[1]) and not re.fullmatch(r"wins|takes|gets|loses|goes|scores|gains|pays", noun[1])
    return f"“{word}{noun[0] if noun and is_noun else ''}”"
