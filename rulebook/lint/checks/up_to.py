"""An "up to" followed by a fixed remainder: "Keep up to two. Discard the remaining card." """

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Cue, Span
from rulewright.rulebook.lint.text.sentence import Sentence

UP_TO = Cue("up to #; at most #; any number of; as many .. as you|they; no more than #; a maximum of #")
KEEPS = Cue("keep|take|choose|pick|play|select|add|buy|place|discard")
REST = Cue("the remaining|other|last|leftover|unchosen|third|fourth|fifth [#]; the # remaining|other")


def check(book: Book) -> Iterator[Finding]:
    for sentence in book.rules:
        free = UP_TO(sentence.words)
        if not free or not KEEPS(sentence.before(free.start, 3)):
            continue
        for near in book.around(sentence, 0, 1):
            rests = (span for span in REST.all(near.words) if near is not sentence or span.start >= free.end)
            if rest := next(filter(None, (_fixed_remainder(book, sentence, near, span) for span in rests)), None):
                offer, left = sentence.quote(free), near.quote(rest)
                message = f'"{offer}" leaves the number free, but "{left}" takes it as fixed.'
                question = "May I take fewer, and what happens to the others if I do?"
                fix = 'Give an exact number, or speak of "the rest".'
                also = () if near is sentence else (near.spot(rest),)
                yield Finding("up-to", "problem", f"{offer} {left}", message, question, fix, sentence.spot(free), also)
                break


def _fixed_remainder(book: Book, offer: Sentence, sentence: Sentence, rest: Span) -> Span | None:
    """The remainder, if it is of the things on offer and is said to be one or some other exact number."""
    is_counted = any(word.number for word in sentence.within(rest))
    thing = book.name_from(sentence, rest.end, 1)
    if thing is None or thing.span.start != rest.end:
        is_an_idiom = sentence.low(rest.start - 1) in ("after", "or", "to")
        is_the_other = sentence.low(rest.end - 1) == "other" and not is_an_idiom
        return rest if is_counted or is_the_other else None
    names = (name for each in book.around(offer, 1, 0) for name in book.names_in(each))
    offered = {name.head for name in names if name.words[-1].is_plural and name is not thing} - {"player"}
    is_exact = is_counted or not thing.words[-1].is_plural
    return Span(rest.start, thing.span.end) if thing.head in offered and is_exact else None
