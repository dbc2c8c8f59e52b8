"""Which of the names in a book it has introduced: listed, set up, given a heading or defined."""

from collections import defaultdict

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import Word, stem

_THE = '[a|an|the|your|their] [new] ["]'
NAMES_WHAT_FOLLOWS = Cue(f"""
    call|named|termed|dubbed [this|it|them|these] {_THE} $; known|referred [to] as {_THE} $
    say|shout|announce|declare|yell [,] ["] $; ( [a|an|the|or] ["] $""")
MAKES_WHAT_FOLLOWS = Cue(f"""
    this|that|these|it|which|they be|'s|form|make|become|count|start|trigger|begin|cause [as] [now] {_THE} $
    become|form|create|make|as|considered {_THE} $; be a|an|the|your|their ["] $
    be|become [now|then] [in] ["] $; : a|an $""")
EXPLAINED_IN_PLACE = Cue('^ ["] (|=; ^ ["] , that is; ^ ["] , meaning|which; ^ ["] — ; ^ ["] , i . e')
DEFINED_BY_WHAT_FOLLOWS = Cue("""
    ^ ["] be a|an|the|any|when|your|made|formed|what|where|how|#|used|simply|each|all|one
    ^ ["] mean|refer|consist|occur|happen|represent|equal|let|allow|show|contain|stand|start|begin|measure|track
    ^ ["] :""")
# "A ship that is Adrift sinks" takes the term for granted. "A ship that has no sail is Adrift" does not.
IN_A_CONDITION = Cue("""
    ^ if|when|whenever|while|unless|once|during; if|while|when|unless ... $; whose _ be $
    player|anyone|card|piece|token|tile|one that|which be [not] [a|an] $; who be [not] [a|an] $
    ^ [a|an|any] _ that|who be [not] [in|on] $""")
# "When both dice match, you have rolled a Twin."
FOLLOWS_FROM = Cue("have [_] a|an $")
MOST_GROUPS = 50


class IntroducedTerms:
    def __init__(self, book: Book) -> None:
        # For each word, the groups of words that it was introduced in.
        self._introduced: dict[str, list[frozenset[str]]] = defaultdict(list)
        for sentence in book.sentences:
            if sentence.passage.kind == "heading" or sentence.part == "components":
                self._add(sentence.words)
            self._add(sentence.label if len(sentence.label) < 8 else [])
            if len(sentence.words) <= 3 and sentence.words[-1].low.isalpha():
                self._add(sentence.words)
        for name in book.names:
            if name.sentence.part in ("setup", "glossary") or is_defined_at(name.sentence, name.span):
                self._add(name.sentence.words[name.start : name.span.end])

    def _add(self, words: list[Word]) -> None:
        group = frozenset(stem(word.lemma) for word in words)
        for word in group:
            if len(self._introduced[word]) < MOST_GROUPS and group not in self._introduced[word]:
                self._introduced[word].append(group)

    def knows(self, lemmas: tuple[str, ...]) -> bool:
        wanted = {stem(lemma) for lemma in lemmas}
        return any(wanted <= group for group in self._introduced.get(stem(lemmas[0]), ()))


def is_defined_at(sentence: Sentence, span: Span) -> bool:
    before, after = sentence.before(span.start, 8), sentence.after(span.end, 5)
    is_explained = EXPLAINED_IN_PLACE(after) and sentence.low(span.end + 1) != "see"
    if NAMES_WHAT_FOLLOWS(before) or is_explained or (span.start == 1 and sentence.low(0) == "to"):
        return True
    clause = sentence.words[sentence.clause(span.start).start : span.start]
    if IN_A_CONDITION(clause):
        return False
    opens = len(clause) <= 2 and DEFINED_BY_WHAT_FOLLOWS(after)
    return bool(MAKES_WHAT_FOLLOWS(before) or opens or (sentence.in_condition(1) and FOLLOWS_FROM(clause)))
