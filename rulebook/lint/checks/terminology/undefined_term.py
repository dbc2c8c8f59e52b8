"""A term that rules depend on, and that nothing explains."""

from collections.abc import Iterator
from itertools import groupby

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.names import is_proper
from rulewright.rulebook.lint.text.sentence import Phrase, Sentence, spots_of
from rulewright.rulebook.lint.text.terms import IntroducedTerms, is_defined_at
from rulewright.rulebook.lint.text.words import COLOURS, DESCRIPTIVE, PIECES, VERBS, is_english, stem, vocabulary

# What players know without being told.
COMMON = (DESCRIPTIVE | COLOURS | PIECES) | vocabulary("""
    player game turn round hand point victory action phase step setup rule rulebook supply space table score start
    finish end ace king queen jack joker spade heart diamond club trump suit north south east west left right active
    winner dealer note example important yes ok figure fig page section appendix chapter vp team level side bank wild
    room choice doubt tie question play front place reach range line row column way chance option enough trouble luck
    time tbd tbc todo xx number total pair double majority lead possession stock order case fun problem idea hurry
    progress monday tuesday wednesday thursday friday saturday sunday mum mom dad mother father""")
PLAIN_STATES = vocabulary("""
    tied occupied unoccupied finished completed allowed required permitted needed connected unconnected blocked
    eliminated numbered coloured colored printed pictured listed described stuck done satisfied unclaimed unopened
    unrevealed closed opened hidden owned controlled limited unlimited defeated destroyed captured surrounded enclosed
    touching interested agreed forced supposed indicated specified seated located involved affected attached reached
    depleted emptied unfinished uncovered unplayed undecided targeted named desired preferred marked failed stacked
    caught able unable ready equal correct wrong right true false successful possible legal illegal present gone odd
    unsure happy alone complete visible higher lower greater close low high short long necessary clear lucky safe
    associated unexplored missing playing moving experienced advanced printed shaded highlighted vacant""")
IS_SO = Cue("if|when|whenever|while|unless|who|whose|that|which ... be [not|still|currently] [in] [the] $")
HAS_ONE = Cue("if|when|whenever|while|unless|who|that ... have|hold|make|complete|achieve [a|an|the] $; during a|an $")
BEFORE_A_CONDITION = Cue("""
    if|when|whenever|while|unless|who|that ... be [not|still] [in] [a|an] $; each|every|per $; ^ on|during a|an $
    if|when|whenever|while|unless|who|that ... a|an $""")
THOSE_WHO = Cue("^ [a|an|any|each|every] _ who|that be|'s|have [in|on]; ^ [a|an|any] _ with")
IS_RULED = Cue("^ _ can|may|must|do|move|roll|take|score|lose|pay|draw|get")
CLAUSE_ENDS = vocabulary(", . may can must and or at cannot") | {""}
# These are named on the board or the piece, where a player can read them.
PRINTED = PIECES | vocabulary("space square spot area zone side icon symbol slot row column section face")
NAMES_A_FACE = Cue("roll|draw|spin|play|reveal|flip|find|hold|buy|enter|reach a|an $; land|stop|be on a|an $")
MOST_READ = 30


def check(book: Book, terms: IntroducedTerms, claimed: set[tuple[int, int]]) -> Iterator[Finding]:
    """`claimed` holds the sentences in which another check has already accounted for an unknown name."""
    found = (use for each in book.rules if not each.is_question for use in _possible_terms(book, each))
    uses = group_by(found, lambda use: use.lemmas)
    initials = {"".join(word.low[0] for word in name.words[-3:])[-size:] for name in book.names for size in (2, 3)}
    undefined = [
        each
        for lemmas, each in uses.items()
        if not _is_known(terms, lemmas, any(map(_stands_alone, each)))
        and " ".join(lemmas) not in initials
        and not any(is_defined_at(use.sentence, use.span) for use in each)
        and not any(book.is_preamble(use.sentence) for use in each)
        and claimed.isdisjoint((use.sentence.at, use.sentence.words[0].start) for use in each)
    ]
    # A book that is full of unexplained names has them printed on its board.
    is_crowded = len(undefined) > 4 + book.size / 600
    for each in undefined:
        if not is_crowded or any(_is_a_condition(use) or _is_a_state(use) for use in each):
            yield finding(each, _is_sure(book, each) and not is_crowded)


def _possible_terms(book: Book, sentence: Sentence) -> list[Phrase]:
    tested = (*_only_in_conditions(book, sentence), *_qualifications(book, sentence))
    return [Phrase(sentence, span) for span in dict.fromkeys((*_capitalised(sentence), *_marked(sentence), *tested))]


def _capitalised(sentence: Sentence) -> Iterator[Span]:
    if sum(word.is_capital for word in sentence.words) > 0.6 * len(sentence.words) or "http" in sentence.text:
        return
    for is_term, group in groupby(range(len(sentence.words)), key=lambda at: _is_part_of_a_term(sentence, at)):
        places = list(group)
        if is_term and not _is_only_a_name(sentence, span := Span(places[0], places[-1] + 1)):
            yield span


def _is_part_of_a_term(sentence: Sentence, at: int) -> bool:
    word = sentence.words[at]
    return is_proper(sentence, at) and len(word.low) > 1 and (word.is_content or word.low == "first")


def _is_only_a_name(sentence: Sentence, span: Span) -> bool:
    """Of a section that is pointed to, or in a list of sorts; or a word that is stressed in capitals."""
    first, following = sentence.words[span.start], sentence.low(span.end)
    is_stressed = first.text.isupper() and len(first.low) > 3 and is_english(first.low)
    sides = ((span.start - 1, span.start - 2), (span.end, span.end + 1))
    neighbours = (other for joint, other in sides if sentence.low(joint) in (",", "or", "and") and sentence.low(other))
    in_a_list = any(is_proper(sentence, each) for each in neighbours)
    ends_a_title = following in ("section", "chapter") or (following == '"' and sentence.low(span.start - 1) != '"')
    is_pointed_to = any(word.low == "see" for word in sentence.before(span.start, 3))
    return is_stressed or in_a_list or ends_a_title or is_pointed_to


def _marked(sentence: Sentence) -> Iterator[Span]:
    """A word or two in quotes, bold or italics, in a condition."""
    quotes = [at for at, word in enumerate(sentence.words) if word.low == '"']
    spans = [Span(start + 1, end) for start, end in zip(quotes[::2], quotes[1::2], strict=False)]
    for mark in sentence.passage.spans[:MOST_READ]:
        inside = [at for at, word in enumerate(sentence.words) if mark.start <= word.start < mark.end]
        spans += [Span(inside[0], inside[-1] + 1)] if inside and not mark.link else []
    for span in spans:
        words = sentence.within(span)
        is_a_term = 0 < len(words) <= 2 and words[-1].is_content and words[0].text.islower()
        if is_a_term and sentence.in_condition(span.start) and not words[-1].low.endswith("ly"):
            yield span


def _only_in_conditions(book: Book, sentence: Sentence) -> Iterator[Span]:
    """As in "if your ship is becalmed" or "a fortified town", where nothing becalms or fortifies."""
    for at, word in enumerate(sentence.words):
        root = stem(word.lemma)
        is_rare = len(word.low) > 3 and len(book.mentioning(root)) <= 4
        if not (is_rare and word.is_content) or word.low in PLAIN_STATES or word.lemma in VERBS:
            continue
        # "Unsold" means no more than "not sold".
        if word.low.startswith("un") and word.low.endswith("ed") and is_english(word.low[2:]):
            continue
        if not is_proper(sentence, at) and _is_tested(sentence, at):
            meant = (each for each in book.mentioning(root) if each is sentence or not book.is_preamble(each))
            places = ((each, place) for each in meant for place in range(len(each.words)))
            uses = [(each, place) for each, place in places if stem(each.words[place].lemma) == root]
            is_one_form = all(each.low(place) == word.low for each, place in uses)
            if is_one_form and (word.low.endswith("ed") or all(_is_tested(*use) for use in uses)):
                yield Span(at, at + 1)


def _is_tested(sentence: Sentence, at: int) -> bool:
    before, following = sentence.before(at, 10), sentence.after(at + 1, 1)
    if sentence.low(at).endswith("ed") and following and following[0].is_content:
        return sentence.low(at - 1) in ("", "a", "an", "each", "every", "any", "per", "your", "only", "all")
    ends_there = sentence.low(at + 1) in CLAUSE_ENDS
    is_a_test = IS_SO(before) or (HAS_ONE(before) and not sentence.words[at].is_plural)
    return ends_there and sentence.in_condition(at) and bool(is_a_test)


def _qualifications(book: Book, sentence: Sentence) -> Iterator[Span]:
    """As in "Ships that are in convoy pay less", where the book has "convoy" nowhere else."""
    if not (who := THOSE_WHO(sentence.words)):
        return
    end = who.end
    while end < min(who.end + 2, len(sentence.words)) and sentence.words[end].is_content:
        if end > who.end and (sentence.words[end].lemma in VERBS or sentence.words[end].is_plural):
            break
        end += 1
    words = sentence.words[who.end : end]
    is_plain = any(word.low in PLAIN_STATES or word.number is not None for word in words)
    if not words or is_plain or words[-1].lemma in VERBS:
        return
    if all(each is sentence or book.is_preamble(each) for each in book.mentioning(words[-1].lemma)[:MOST_READ]):
        yield Span(who.end, end)


def _stands_alone(use: Phrase) -> bool:
    """As in "A Special pays double", where a word that usually describes is the name of something."""
    sentence, span = use.sentence, use.span
    following = sentence.after(span.end, 1)
    has_no_noun = not following or not following[0].is_content or following[0].lemma in VERBS
    return sentence.low(span.start - 1) in ("a", "an") and has_no_noun


def _is_known(terms: IntroducedTerms, lemmas: tuple[str, ...], is_a_noun: bool) -> bool:
    own = tuple(lemma for lemma in lemmas if lemma not in COMMON or (is_a_noun and lemma in DESCRIPTIVE))
    if not own:
        return len(lemmas) == 1 or lemmas[-1] not in ("action", "turn", "round") or terms.knows(lemmas)
    return terms.knows(own) or (len(own) > 1 and all(terms.knows((lemma,)) for lemma in own))


def _is_sure(book: Book, uses: list[Phrase]) -> bool:
    """Every use of it is a condition, and none could be its definition."""
    sentence, span, words = uses[0].sentence, uses[0].span, uses[0].words
    is_printed = words[-1].lemma in PRINTED or sentence.low(span.end).rstrip("s") in PRINTED
    is_a_sort = len(words) == 1 and sentence.low(span.start - 1) in ("each", "every")
    if is_printed or is_a_sort or NAMES_A_FACE(sentence.before(span.start, 3)) or not words[0].is_capital:
        return False
    return all(map(_is_a_condition, uses)) and len(book.mentioning(words[-1].lemma)) <= len(uses)


def _is_a_condition(use: Phrase) -> bool:
    sentence, at = use.sentence, use.span.start
    is_tested = sentence.in_condition(at) or at < 3 or sentence.low(at - 1) in ("each", "every", "per")
    return is_tested and bool(BEFORE_A_CONDITION(sentence.before(at, 12)))


def _is_a_state(use: Phrase) -> bool:
    """As in "A Weary scout cannot climb". No board has that printed on it."""
    sentence, span = use.sentence, use.span
    return span.end - span.start == 1 and span.start < 2 and bool(IS_RULED(sentence.after(span.end, 3)))


def finding(uses: list[Phrase], sure: bool) -> Finding:
    first, term = uses[0], uses[0].text
    message = f'"{term}" is used as if it had been explained, but it never is.'
    question, fix = f'What does "{term}" mean?', "Define it where it is first used, or in a glossary."
    also = spots_of(each for each in uses[1:9] if each.sentence is not first.sentence)
    return Finding("undefined-term", "problem" if sure else "hint", term, message, question, fix, first.spot(), also)
