"""What the rules say of landing: which rules it sets off, and whether a move that is forced counts."""

from functools import lru_cache

from rulewright.model.analysis.assumptions.book import Book, cues, stems
from rulewright.model.analysis.assumptions.kinds.endings import is_an_ending
from rulewright.rulebook.sentences import sentences

_LANDING = cues(
    # Leave to stop somewhere, or the need to, sets nothing off.
    r"(?<!can )(?<!may )(?<!not )(?<!must )(?:land|stop|halt|arriv)(?:e?s?|ed|p?ing) (?:exactly )?(?:on|at|in)"
    r"(?! (?:its|the|either) (?:end|top|bottom)| zero)",
    r"(?:end|finish)(?:s|es|ing)? (?:a|the|your|their|his|her|its) (?!turn|game|round)\w+ (?:on|at|in)",
    r"(?<!game )(?<!turn )(?:ends|finishes) (?:on|at|in)",
    r"(?:you|who|that|on) (?:enter(?:s|ing)?|comes? to (?:an?|the|one)|moves? onto)",
)
_REACHING = cues(r"reach(?:es)?|(?:gets?|comes?|returns?) (?:back )?to")
# In the rule that moves the piece, the first kind of words are enough. The second need a word for the place.
_SAYS_WHETHER = cues(
    r"land\w*|arriv\w*|effects?|trigger\w*|sets? off|activat\w*|as (?:if|though|usual|normal)|and so on"
)
_MAY_SAY_WHETHER = cues(
    r"counts?|appl(?:y|ies)|resolv\w*|obey\w*|ignor\w*|acts?|nothing|no|not|never|again|chain\w*|instructions?|follow"
)
_PLACE = cues(r"(?:new|that|the|its|their|this|any|no) (?:space|square)s?|there(?! is| are)|further|else")
# In the rule that it lands under.
_SAYS_HOW = cues(
    r"however|any (?:way|means|reason)|for whatever|even (?:if|when|by|after)|own (?:move|turn|roll)|only|whether by",
    r"by (?:a|the|your|their) (?:roll|die|dice)|after (?:all|any|every|that)",
    r"already (?:there|stand\w*|on|in|at)|(?:on|onto|to) you|vice versa",
)
_BY_FORCE = cues(r"pushed|sent|moved|bumped|knocked|forced|carried|blown|pulled|swapped|only (?:a|the|your) \w+")


def landing_rules(book: Book) -> list[str]:
    return [rule for rule in book.rules if _LANDING.search(book.text(rule))]


def ends_on_reaching(book: Book, rule: str) -> bool:
    return bool(_REACHING.search(book.text(rule))) and is_an_ending(book, rule)


def speaks_of_coming(book: Book, piece: str) -> bool:
    """Whether any sentence says what follows when this neutral piece moves."""
    verbs = r"(?:land|mov|stop|com|end|arriv|walk|step)\w*"
    return bool(book.saying(cues(rf"(?:if|when\w*|should) (?:the )?{piece} {verbs}")))


@lru_cache(maxsize=4096)
def is_settled(book: Book, mover: str, rule: str, piece: str = "") -> bool:
    """Both rules name a neutral `piece`, so that word links them in no way."""
    # The mover's first word of landing is its own trigger.
    moving, landing = _LANDING.sub("", book.text(mover), count=1), book.text(rule)
    of_mover, of_rule = (set(book.names(each)) - stems(piece) for each in (mover, rule))
    if _SAYS_HOW.search(landing) or _LANDING.search(moving) or any(_says_whether(it) for _, it in sentences(moving)):
        return True
    if mover != rule and (of_rule & stems(moving) or of_mover & stems(landing) or book.links(mover, rule)):
        return True
    others = (each for each in book.rules if each not in (mover, rule) and not book.is_inferred(each))
    for text in (_LANDING.sub("", book.body(each)) for each in others):
        words = stems(text)
        names_the_mover = _BY_FORCE.search(text) or of_mover & words
        if names_the_mover and (of_rule & words or any(_says_whether(it) for _, it in sentences(text))):
            return True
        if _SAYS_WHETHER.search(text) and words & stems(moving) and words & stems(landing):
            return True
    return False


def _says_whether(text: str) -> bool:
    return bool(_SAYS_WHETHER.search(text) or (_MAY_SAY_WHETHER.search(text) and _PLACE.search(text)))
