"""Which of the names in a book it has introduced: listed, set up, given a heading or defined."""

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue
from rulewright.rulebook.lint.names import Name
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import Word, stem

DEFINES_WHAT_FOLLOWS = Cue("""
    call|called|named|termed|dubbed [this|it|them|these] [a|an|the|your|their] ["] $; known|referred [to] as [a|an|the|your] ["] $
    this|that|these|it|which|they be|form|make|become|count|start|trigger|begin|cause [as] [now] [a|an|the|your|their] ["] $
    become|form|create|forming|creating|make|making [a|an|the|your|their] [new] ["] $; as [a|an|the|your|their] ["] $
    be the|your|their ["] $; say|shout|announce|declare|yell [,] ["] $; ( [a|an|the|or] ["] $; considered|marked [a|an] $; : [a|an|the] $""")
DEFINED_BY_WHAT_FOLLOWS = Cue("""
    ^ ["] be a|an|the|any|when|one|two|three|four|five|your|made|formed|what|where|how|#|used|worth|simply|each|all
    ^ ["] mean|refer|consist|occur|happen|represent|equal|let|allow|show|contain|stand; ^ ["] :|=|(|—""")
# "A ship is Adrift when ...", "If you have no oars, you are Adrift."
STATE_DEFINED = Cue("^ ... be|become|count [as] [now] [a|an] $")


class Terms:
    def __init__(self, book: Reading) -> None:
        self._book = book
        # For each word, the groups of words that it was introduced in.
        self._introduced: dict[str, list[frozenset[str]]] = {}
        for sentence in book.sentences:
            if sentence.passage.kind in ("heading", "row") or sentence.part == "components":
                self._add(sentence.words)
            self._add(sentence.label or (sentence.words if len(sentence.words) <= 4 else []))
        for name in book.names:
            if name.sentence.part in ("setup", "glossary") or _is_defined_here(name):
                self._add(name.words)

    def _add(self, words: list[Word]) -> None:
        group = frozenset(stem(word.lemma) for word in words)
        for word in group:
            groups = self._introduced.setdefault(word, [])
            if len(groups) < 50 and group not in groups:
                groups.append(group)

    def knows(self, lemmas: tuple[str, ...]) -> bool:
        wanted = {stem(lemma) for lemma in lemmas}
        return any(wanted <= group for group in self._introduced.get(stem(lemmas[0]), ()))


def _is_defined_here(name: Name) -> bool:
    sentence = name.sentence
    before = sentence.words[max(name.span.start - 8, 0) : name.span.start]
    in_condition = _in_condition(sentence, name.span.start)
    if DEFINES_WHAT_FOLLOWS(before) and not in_condition:
        return True
    opens = name.start <= sentence.clause(name.span.start).start + 1 or sentence.low(name.span.end) in (":", "=", "(")
    if opens and DEFINED_BY_WHAT_FOLLOWS(name.after[:4]) and not in_condition:
        return True
    return not in_condition and bool(STATE_DEFINED(before)) and bool(name.capitals)


def _in_condition(sentence: Sentence, at: int) -> bool:
    clause = sentence.clause(at)
    return any(
        word.low in ("if", "when", "whenever", "while", "unless", "once", "who")
        for word in sentence.words[clause.start : at]
    )
