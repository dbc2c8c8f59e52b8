"""A reference to a section, a figure or a page that is not there."""

from collections.abc import Iterator

from rapidfuzz import fuzz, process

from rulewright.rulebook.lint.book import Sentence
from rulewright.rulebook.lint.cues import Cue, Span
from rulewright.rulebook.lint.findings import Finding, Level
from rulewright.rulebook.lint.reading import Reading
from rulewright.rulebook.lint.words import Word, content, stem, vocabulary

POINTS_TO = Cue("""
    see [also]; refer [back] to; consult; described|explained|detailed|listed|covered|outlined|defined|given|shown|found|discussed in|under
    set out in|under; as in; turn|skip|jump to; section|chapter on|called|titled|entitled|headed; according to; rules in|under""")
ALWAYS_A_REFERENCE = vocabulary("see refer consult section chapter")
SECTION_WORDS = vocabulary("section chapter appendix sidebar rule table chart list below above page heading")
# The same thing under any of these words.
SORTS = {
    **dict.fromkeys(["figure", "fig", "diagram", "illustration", "picture", "image"], "figure"),
    **dict.fromkeys(["section", "chapter", "rule", "§", "part", "paragraph"], "section"),
    **dict.fromkeys(["page", "p", "pg", "pp"], "page"),
    **{word: word for word in ("table", "appendix", "step", "example")},
}
UNNUMBERED = Cue("""
    table|chart|diagram|illustration|picture|figure|list|example|map below|above|opposite|overleaf
    following table|chart|diagram; see|in the appendix|glossary|faq|index""")
SMALL_WORDS = vocabulary("of the and a an to & in on for your with - 's up out")
ELSEWHERE = Cue(
    "card|board|mat|sheet|aid|screen|box|website|app|booklet|tile|online|video|deck|pile|track; base|core game"
)
STANDS_FOR = dict.fromkeys(["setup", "set-up", "setting", "preparation"], "set") | {
    "contents": "component",
    "content": "component",
}


class Targets:
    """Whatever a reference can lead to."""

    def __init__(self, book: Reading) -> None:
        self.titles: list[set[str]] = []
        self.numbered: set[tuple[str, str]] = set()
        for sentence in book.everything:
            passage = sentence.passage
            if sentence is book.everything[0] or book.everything[sentence.index - 1].at != sentence.at:
                is_short = len(sentence.words) <= 6 and (
                    passage.kind != "item" or len(passage.text) > len(sentence.text)
                )
                if title := sentence.label or (sentence.words if is_short and not POINTS_TO(sentence.words) else []):
                    self.titles.append(_title(title))
                self._number(sentence)
        self._spelled = [" ".join(sorted(title)) for title in self.titles]
        self._words = {word for title in self.titles for word in title}
        self.last_page = max((passage.page or 0 for passage in book.draft.passages), default=0)

    def _number(self, sentence: Sentence) -> None:
        passage = sentence.passage
        for span, sort, number in _numbered(sentence):
            if (
                span.start <= 1
                and sentence.low(0) != "see"
                and (
                    passage.kind == "heading"
                    or passage.caption
                    or not sentence.low(span.end).isalpha()
                    or sentence.words[span.end].is_capital
                )
            ):
                self.numbered.add((sort, number))
        own = passage.label.strip(".)(") or (sentence.low(0) if sentence.low(0)[0].isdigit() else "")
        if own:
            self.numbered.add(("step", own.lower()))
            if passage.kind != "item" or "." in own:
                self.numbered.add(("section", own.lower()))

    def has_any(self, sort: str) -> bool:
        return any(each == sort for each, _ in self.numbered)

    def has_title(self, wanted: set[str]) -> bool:
        if wanted <= self._words and any(wanted <= title for title in self.titles):
            return True
        return (
            process.extractOne(" ".join(sorted(wanted)), self._spelled, scorer=fuzz.ratio, score_cutoff=86) is not None
        )


def check(book: Reading) -> Iterator[Finding]:
    targets = Targets(book)
    torn = any(passage.damaged for passage in book.draft.passages)
    for sentence in book.sentences:
        if sentence.passage.kind == "heading":
            continue
        found = [
            *_to_titles(book, sentence, targets),
            *_to_numbers(sentence, targets),
            *_to_neighbours(book, sentence, targets),
        ]
        for span, level, lack in found[:1]:
            text = sentence.quote(span)
            yield Finding(
                "dangling-reference",
                "hint" if torn else level,
                text,
                f'This points to "{text}", but {lack}.',
                f'Where do I find "{text}"?',
                "Add what is missing, or correct the reference.",
                sentence.spot(span),
            )


def _title(words: list[Word]) -> set[str]:
    return {STANDS_FOR.get(lemma) or stem(lemma) for lemma in content(words) - SECTION_WORDS or content(words)}


def _to_titles(book: Reading, sentence: Sentence, targets: Targets) -> Iterator[tuple[Span, Level, str]]:
    starts = {span.end: sentence.low(span.start) for span in POINTS_TO.all(sentence.words)}
    starts |= {
        at + 1: ""
        for at, word in enumerate(sentence.words)
        if word.low == "the" and at + 1 not in starts and at not in starts
    }
    for at, verb in starts.items():
        span, quoted = _title_at(sentence, at)
        if span.start == span.end:
            continue
        words = sentence.words[span.start : span.end]
        after = sentence.low(span.end + quoted)
        is_section = after in ("section", "chapter", "appendix", "sidebar") or (
            verb and after in ("below", "above", "table", "chart", "rules")
        )
        on_a_piece = (
            ELSEWHERE(sentence.words[span.end - 1 : span.end + 1])
            or (after in ("of", "on") and ELSEWHERE(sentence.words[span.end : span.end + 6]))
            or (after in ("table", "chart") and ELSEWHERE(sentence.words[span.end : span.end + 8]))
        )
        is_numbered = words[0].lemma in SORTS and (
            len(words) == 1 or len(words[1].low) == 1 or words[1].number is not None
        )
        if is_numbered or (on_a_piece and not quoted) or not content(words):
            continue
        if not verb and (
            not is_section
            or after == "section"
            and sentence.low(at - 2) not in ("in", "see", "under", "to", "per")
            or book.box.lists((words[-1].lemma,))
        ):
            continue
        pointed = verb in ALWAYS_A_REFERENCE and (verb != "see" or _is_an_order(sentence, at))
        if not (
            pointed
            or is_section
            or (verb.endswith("ed") and verb not in ("listed", "covered"))
            or (quoted and verb != "see")
        ):
            continue
        if not targets.has_title(_title(words)):
            related = any(
                _title(words) & title and len(title) <= len(_title(words)) and title <= _title(words)
                for title in targets.titles[:2000]
            )
            yield span, "hint" if related or len(book.headings) < 3 else "problem", "no section has that name"


def _is_an_order(sentence: Sentence, after_see: int) -> bool:
    """ "(see Scoring)" and not "if you see a Dragon"."""
    before = sentence.low(after_see - 2 - (sentence.low(after_see - 1) == "also"))
    return not before.isalpha() or before in ("please", "but", "and", "also", "details", "information")


def _title_at(sentence: Sentence, at: int) -> tuple[Span, bool]:
    """The title that starts here, in quotes or in capitals, and whether it is in quotes."""
    while (
        sentence.low(at) in ("the", "section", "chapter", "on", "called", "titled")
        and sentence.words[at].text.islower()
    ):
        at += 1
    if sentence.low(at) in ('"', "'"):
        close = next(
            (end for end in range(at + 1, min(at + 12, len(sentence.words))) if sentence.low(end) == sentence.low(at)),
            at + 1,
        )
        return Span(at + 1, close), True
    end = at
    for each in range(at, min(at + 8, len(sentence.words))):
        word = sentence.words[each]
        if word.is_capital and (each == at or word.lemma not in SORTS):
            end = each + 1
        elif end == at or word.low not in SMALL_WORDS - {"on", "for", "in"}:
            break
    if end == at:
        # "see the scoring section"
        end = next(
            (each for each in range(at + 1, at + 4) if sentence.low(each) in ("section", "chapter", "appendix")), at
        )
        if not all(
            word.is_content and word.low not in ("next", "following", "previous", "relevant", "last")
            for word in sentence.words[at:end]
        ) or sentence.low(at - 2) not in ("see", "to", "in"):
            end = at
    return Span(at, end), False


def _numbered(sentence: Sentence) -> Iterator[tuple[Span, str, str]]:
    for at, word in enumerate(sentence.words[:-1]):
        if sort := SORTS.get(word.lemma):
            number_at = at + 1 + (sentence.low(at + 1) == "." and len(word.low) <= 3)
            number = sentence.words[number_at] if number_at < len(sentence.words) else word
            if number.low[0].isdigit() or (
                number.text.isupper() and len(number.low) == 1 and sort not in ("page", "step")
            ):
                yield Span(at, number_at + 1), sort, number.low


def _to_numbers(sentence: Sentence, targets: Targets) -> Iterator[tuple[Span, Level, str]]:
    for span, sort, number in _numbered(sentence):
        word = sentence.words[span.start]
        pointed = (
            word.is_capital
            or POINTS_TO(sentence.words[max(span.start - 4, 0) : span.start])
            or sentence.low(span.start - 1) in ("(", "in", "on", "to", "from", "under")
        )
        if (
            (sort, number) in targets.numbered
            or not pointed
            or sort == "example"
            or word.lemma == "part"
            and not word.is_capital
        ):
            continue
        if sort == "page":
            if not targets.last_page:
                yield span, "hint", "this file has no pages"
            elif number.isdecimal() and int(number[:6]) > targets.last_page:
                # Two printed pages may share one sheet.
                yield (
                    span,
                    "problem" if int(number[:6]) > 2 * targets.last_page else "hint",
                    f"the last page is {targets.last_page}",
                )
        elif sort == "step":
            if targets.has_any("step") and span.start:
                yield span, "problem", "no step has that number"
        elif (
            sort == "section"
            and ("step", number.rpartition(".")[2]) in targets.numbered
            and (
                word.lemma == "rule"
                or ("section", number.rpartition(".")[0]) in targets.numbered
                and "." not in "".join(each for _, each in targets.numbered)
            )
        ):
            continue
        else:
            # Pictures, and the words in them, are lost when text is taken from a file.
            sure = targets.has_any(sort) or sort in ("appendix", "section")
            yield span, "problem" if sure else "hint", f"no {sort} is marked so"


def _to_neighbours(book: Reading, sentence: Sentence, targets: Targets) -> Iterator[tuple[Span, Level, str]]:
    for span in UNNUMBERED.all(sentence.words):
        said = {word.lemma for word in sentence.words[span.start : span.end]}
        backwards = "above" in said
        near = (
            book.everything[max(sentence.index - 40, 0) : sentence.index]
            if backwards
            else book.everything[sentence.index + 1 : sentence.index + 25]
        )
        if part := said & {"appendix", "glossary", "faq", "index"}:
            if not targets.has_title(part) and not any(
                part & content(each.words) or "question" in each.topic for each in book.headings
            ):
                yield span, "problem", "the book has none"
        elif said & {"table", "chart"}:
            is_furniture = (
                "table" in said
                and sentence.low(span.start - 2) in ("on", "onto")
                and sentence.low(span.end) in ("the", "your", "it")
            )
            if (
                not is_furniture
                and not any(each.passage.kind == "row" for each in near)
                and not any(each.passage.kind == "item" for each in near[:2])
            ):
                yield span, "hint" if targets.last_page else "problem", "there is no table near it"
        elif (
            said & {"diagram", "illustration", "picture", "figure"}
            and not targets.last_page
            and not any(each.passage.caption for each in near)
        ):
            yield span, "hint", "no picture was found near it"
