"""A "most", "highest" or "closest" that two can share, with no rule for when they do."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import PIECES, content, vocabulary

_EXTREME = """most|fewest|least|highest|lowest|closest|nearest|farthest|furthest|longest|shortest|largest|biggest|\
smallest|greatest|strongest|weakest|richest|wealthiest|poorest|best|worst|cheapest|fastest|slowest|heaviest|lightest|\
tallest|deepest|majority|plurality|hindmost|rearmost|foremost"""
_HIGHER = (
    "higher|lower|greater|larger|bigger|smaller|stronger|weaker|longer|shorter|closer|nearer|further|farther|faster"
)
EXTREME = Cue(f"""
    {_EXTREME}; high|low|top roll|score|card|bid|total|bidder|scorer|roller; in last|first place; in the lead
    the|whose {_HIGHER}; ^ {_HIGHER}; is|be|roll|bid|score {_HIGHER} win|go|take|start; with|has|have more|fewer|less""")
NO_CONTEST = Cue("""
    at [the] [very] most|least|best|worst; most recently|recent|of|important|importantly|often|likely|common|cases|games|fun
    most people|players|turns|especially; the most of it; best of|way|with|played|to|suited|for|friend|when|if|strategy
    your|their best; nearest whole|integer|number|multiple|ten|#; shortest|longest route|path|way to|between|from
    from|to highest|lowest|most|fewest|least|largest|smallest|best|worst|strongest|weakest to|$; ( highest|lowest|best )
    highest|lowest|most|largest|smallest to highest|lowest|least|largest|smallest|fewest; not least; is|are [the] highest|lowest $|,|and
    closest|nearest [to] you|them|yourself; vast|simple majority; majority of [the] time; a majority
    more|fewer|less|higher|lower|greater|larger|smaller|longer|shorter|closer [_] [_] than; with more|fewer players
    the higher|lower|longer|more|further|closer|bigger|larger the|you|your|a; lowest|highest|closest|nearest row|rows|numbered""")
# Along one line, only one thing can be the nearest.
ONE_WAY = Cue(
    "ahead|behind|above|below|clockwise|forward|forwards|backward|backwards|downstream|upstream; in front; to the|your left|right; that direction"
)
DISTANCES = vocabulary("closest nearest")
PICKS_SOMEONE = Cue("""
    player|team|side|one|person|opponent|anyone|owner ... with|who|whose|that|holding|having|controlling|owning
    whoever|whichever|who|whose; _ with the; win|winner|lose|loser; bidder|scorer|roller; go|goes|play first; player|team|opponent""")
FREE_CHOICE = Cue("of your|their choice; you choose; your|their choice; any of")
ONES_OWN = Cue("your|their|his|her|its [own] [single] _ $")

TIE_RULE = Cue("""
    tie|tied|tying|tiebreak|tiebreaker|tie-break|tie-breaker|tie-breaking|equidistant|deadlock|stalemate|drawn-game
    equally _; be|are|is [still|also|exactly] equal|level|even|drawn; be|in|of a draw; equal totals|scores|bids|rolls|numbers|values|cards|distance
    if|when|should|where ... same number|total|score|amount|value|roll|bid|distance|rank|count|length|strength|size|height|result
    if|when|should|where ... the same $|,; share|split|shared|joint .. win|victory|lead|first|prize|place|honour|honor
    victory|win .. shared; joint winners; if|when|should|where several|multiple|both .. have|share|qualify|be|bid|roll|reach
    if|when|should|where # or more ... have|share|qualify|be|bid|roll|reach; if|when|should|where two .. have|share|qualify|be|bid|roll
    if|when|should|where more than one; if|when there be several|two|more; nobody|no has|have .. majority; re-roll|reroll .. matching|duplicates
    totals|scores|bids|rolls|values match; all .. win together; sole|single|outright|strictly|alone .. most|highest|majority""")
EVERY_TIE = Cue("""
    all|any|every [other] tie|ties; whenever|anytime ... tie|tied; any time ... tie|tied; ties .. always; ^ ties be
    tie|ties|tied ... any kind|sort|reason|time|point; tie|ties|tied ... anything|anywhere|throughout; ^ ties go|favour|favor""")
STILL_TIED = Cue(
    "still|remain|persist|again|further|also|too|share|shared|both|all|then|random|youngest|oldest|order|clockwise"
)
NEVER_EQUAL = Cue("""
    no two .. same|equal|alike|share; never|not .. tie|tied|ties; no ties; ties .. impossible; unique|distinct number|value|rank
    each|every .. different number|value|rank; number|value|rank .. unique|different; bid ... higher|more than; raise .. bid; outbid
    must ... higher|exceed|beat ... bid; only one .. per|on|in .. space; not share .. space""")
RANKED = Cue("card|cards|tile|tiles ... numbered|ranked|rank; standard ... deck|pack; suit|suits|trump|trumps")
BIDDING = vocabulary("bid bidder bidding auction offer")

VICTORY = Cue(
    "win|wins [the] [game] $|,|(|and|.; win the game|match; be|is [declared] [crowned] the winner|champion|victor; winner be; victory; to win"
)
FIRST_TURN = Cue(
    "go|play|move|start first; first|start|starting player; first turn; start|begin [the] [game] $|,|and; deal first"
)
# Words that any contest, or any rule for a tie, may have.
EMPTY = vocabulary(
    "player tie tied case event game win winner number high low many much break take get one go turn equal share roll-off"
)
SAME_MEASURE = {
    "score": "point",
    "scorer": "point",
    "vp": "point",
    "bidder": "bid",
    "roller": "roll",
    "reroll": "roll",
    "re-roll": "roll",
    "near": "close",
    "nearest": "close",
    "closest": "close",
    "equidistant": "close",
    "distance": "close",
}
REACH = 4


@dataclass(frozen=True, eq=False)
class Contest:
    sentence: Sentence
    span: Span
    # The word and what it measures, as in "highest roll".
    phrase: str
    measure: set[str]
    # What it decides: "victory", "first-turn" or something else.
    stake: str


def check(book: Reading) -> Iterator[Finding]:
    rulings = [each for each in book.rules if TIE_RULE(each.words)]
    if any(_settles_all(each) for each in rulings):
        return
    contests = [contest for sentence in book.rules for contest in _contests(book, sentence)]
    ruled = set(rulings)
    first_round = [each for each in contests if each.sentence not in ruled or not _breaks_a_tie(each)]
    settled = _settled(book, first_round, rulings)
    known = {_identity(each) for each in settled}
    open_ones: dict[tuple[str, ...], list[Contest]] = {}
    for contest in first_round:
        if _identity(contest) not in known and not _cannot_tie(book, contest):
            open_ones.setdefault(_identity(contest), []).append(contest)
    for same in open_ones.values():
        yield _finding(same, unclaimed=_could_be_meant(same[0], rulings))
    yield from _second_ties(book, [each for each in contests if each.sentence in ruled and _breaks_a_tie(each)])


def _contests(book: Reading, sentence: Sentence) -> Iterator[Contest]:
    if sentence.is_question or not EXTREME(sentence.words):
        return
    idle = {at for span in NO_CONTEST.all(sentence.words) for at in range(*span)}
    for span in EXTREME.all(sentence.words):
        words = {word.lemma for word in sentence.words[span.start : span.end]}
        if idle & set(range(*span)) or (
            sentence.low(span.start) in DISTANCES and ONE_WAY(sentence.words[span.end : span.end + 7])
        ):
            continue
        if (
            sentence.low(span.start) == "most"
            and (not span.start or sentence.low(span.start - 1) == ",")
            and not VICTORY(sentence.words)
        ):
            continue
        if sentence.low(span.end - 1) in ("more", "fewer", "less") and not PICKS_SOMEONE(
            sentence.words[max(span.start - 3, 0) : span.end]
        ):
            continue
        name = book.name_from(sentence, span.end, 2)
        end = name.span.end if name else span.end
        measure = _topic(content(sentence.words[span.start : end])) or _topic(words) or _topic(sentence.topic)
        yield Contest(sentence, span, sentence.quote(Span(span.start, end)), measure, _stake(sentence))
        return


def _stake(sentence: Sentence) -> str:
    if FIRST_TURN(sentence.words) and sentence.part not in ("ending", "goal"):
        return "first-turn" if sentence.part == "setup" or "round" not in sentence.topic else ""
    in_the_end = sentence.part in ("ending", "goal") or sentence.section <= 1 or {"game", "final"} & sentence.topic
    if sentence.part == "goal" or sentence.section <= 1:
        return "victory" if VICTORY(sentence.words) or sentence.part == "goal" or "point" in sentence.topic else ""
    return "victory" if in_the_end and VICTORY(sentence.words) else ""


def _topic(lemmas: set[str]) -> set[str]:
    return {SAME_MEASURE.get(lemma, lemma) for lemma in lemmas} - EMPTY


def _identity(contest: Contest) -> tuple[str, ...]:
    """The overview and the last section tell of one contest."""
    if contest.stake == "victory":
        return (contest.stake, "variant" * (contest.sentence.part == "variant"))
    return (contest.stake, contest.sentence.low(contest.span.start), *sorted(contest.measure))


def _breaks_a_tie(contest: Contest) -> bool:
    ruling = TIE_RULE(contest.sentence.words)
    return ruling is not None and ruling.start < contest.span.start


def _settles_all(ruling: Sentence) -> bool:
    on_its_own = content(ruling.heading) <= {"tie", "break", "tiebreaker", "general", "rule", "resolve"}
    general = EVERY_TIE(ruling.words)
    if not general or {"reroll", "re-roll"} & ruling.topic:
        return False
    return ruling.low(general.start) != "ties" or on_its_own or "always" in ruling.text


def _settled(book: Reading, contests: list[Contest], rulings: list[Sentence]) -> list[Contest]:
    """A rule for a tie belongs to the contest just before it, and to any other that it names."""
    at = {contest.sentence: contest for contest in contests}
    named: set[str] = set()
    stakes: set[str] = set()
    settled = []
    for ruling in rulings:
        near = [at[each] for each in book.around(ruling, 12, 0) if each in at]
        if near and (ruling.index - near[-1].sentence.index <= REACH or ruling.passage.kind != "item"):
            settled.append(near[-1])
            about = _topic(content(_condition(ruling)))
            # Under a list of contests, a rule that names none of them is for them all.
            if near[-1].sentence.at != ruling.at and not about & near[-1].measure and near[-1].stake != "victory":
                settled += near
            settled += [
                each for each in near if each.sentence.at == ruling.at and not each.stake and not near[-1].stake
            ]
            settled += [each for each in near if about & each.measure]
            if about <= near[-1].measure | _topic(near[-1].sentence.topic):
                continue
        else:
            settled += [at[each] for each in book.around(ruling, 0, 2) if each in at]
            stakes.add(
                "victory" if ruling.part == "ending" or VICTORY(ruling.words) or "victory" in ruling.topic else ""
            )
        stakes.add("first-turn" if FIRST_TURN(_condition(ruling)) else "")
        named |= _topic(content(_condition(ruling)) | content(ruling.label)) - PIECES
        named |= set() if near else _topic(content(ruling.heading)) | _asked(book, ruling)
    stakes.discard("")
    return settled + [
        each
        for each in contests
        if each.stake in stakes
        or named & (each.measure | _topic(content(each.sentence.heading) | content(each.sentence.label)))
    ]


def _condition(ruling: Sentence) -> list:
    """The words that say which tie is meant, and not how it is broken."""
    span = TIE_RULE(ruling.words)
    return ruling.words[: ruling.clause(span.end - 1).end] if span else []


def _asked(book: Reading, ruling: Sentence) -> set[str]:
    return _topic({lemma for each in book.around(ruling, 1, 0) if each.is_question for lemma in each.topic})


def _cannot_tie(book: Reading, contest: Contest) -> bool:
    sentence = contest.sentence
    if FREE_CHOICE(sentence.words) or (
        ONES_OWN(sentence.words[: contest.span.end])
        and not contest.stake
        and sentence.low(contest.span.start) not in DISTANCES
    ):
        return True
    if {"suit", "trump"} & sentence.topic and contest.stake != "victory":
        return True
    near = book.around(sentence, 4, 4)
    if contest.measure & BIDDING:
        return any(NEVER_EQUAL(each.words) for each in near)
    told = [each for lemma in sorted(contest.measure) for each in book.mentioning(lemma)[:30]]
    return contest.stake != "victory" and any(
        NEVER_EQUAL(each.words) and not each.topic & BIDDING for each in told + near
    )


def _could_be_meant(contest: Contest, rulings: list[Sentence]) -> bool:
    """Whether a rule for ties shares enough words with it to leave a doubt."""
    topic = _topic(contest.sentence.topic)
    return any(len(topic & _topic(content(_condition(each)))) > 1 for each in rulings[:50])


def _finding(same: list[Contest], unclaimed: bool) -> Finding:
    contest = next((each for each in same if each.sentence.part == "ending"), same[-1] if same[0].stake else same[0])
    sentence, word = contest.sentence, contest.sentence.low(contest.span.start)
    decides = contest.stake or word in DISTANCES or PICKS_SOMEONE(sentence.words)
    vague = word in ("best", "worst", "majority", "in") or sentence.part in ("goal", "glossary") and not contest.stake
    return Finding(
        "tie",
        "problem" if decides and not vague and not unclaimed else "hint",
        f"{contest.phrase} {contest.stake}",
        f'Two can be level for "{contest.phrase}", and no rule says what happens then.',
        "Two are equally near. Which one counts?"
        if word in DISTANCES
        else f'It is a tie for "{contest.phrase}". What now?',
        'Add "If there is a tie, ...": share it, try again, or name who decides.',
        sentence.spot(contest.span),
        tuple(each.sentence.spot(each.span) for each in same if each is not contest),
    )


def _second_ties(book: Reading, breakers: list[Contest]) -> Iterator[Finding]:
    for contest in breakers:
        later = [each for each in book.around(contest.sentence, 0, 3) if each is not contest.sentence]
        rest = contest.sentence.words[contest.span.end :]
        if (
            STILL_TIED(contest.sentence.words)
            or TIE_RULE(rest)
            or any(TIE_RULE(each.words) or STILL_TIED(each.words) for each in later)
        ):
            continue
        if _condition(contest.sentence)[-1].end > contest.sentence.words[contest.span.start].start:
            continue
        message = f'The tie-break, "{contest.phrase}", can itself be tied.'
        fix = 'Add a last resort, such as "If they are still tied, they share it".'
        yield Finding(
            "tie",
            "hint",
            f"still {contest.phrase}",
            message,
            "We are still level. What now?",
            fix,
            contest.sentence.spot(contest.span),
        )
