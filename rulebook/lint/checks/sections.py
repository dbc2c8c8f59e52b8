"""What the outline shows: a section that is missing or empty, and a heading that comes again with another number."""

from collections.abc import Iterator

from rulewright.rulebook.grouping import group_by
from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.checks.essentials import why_not_checked
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.cues import Cue
from rulewright.rulebook.lint.text.sentence import Sentence
from rulewright.rulebook.lint.text.words import PIECES

# Under this many words, a book is a note and needs no sections.
FEWEST_WORDS = 250
TELLS_THE_PIECES = Cue("""
    ^ [_] [_] components|contents|content|material|materials|equipment|elements|pieces $|:|(|list
    standard|regular|ordinary|normal .. deck|pack|set; # - card deck|pack; playing cards; chess|chessboard
    game|box|set|deck|pack consist|contain|include|come|comprise [of|with] #; deck|pack of # [_] cards
    included be|:; game|box include|contain $; each player .. own|build|bring|construct .. deck""")
SETS_UP = Cue("""
    setup|set-up|preparation|prepare; set|setting up; shuffle|deal; start|begin .. with; start|starting position|hand
    start|beginning of the|every|each game; before .. play|begin|start; to start|begin
    each player take|get|receive|choose|place""")
NEEDED = Cue("setup|set-up|winning|scoring|gameplay; set|setting up; end of the game; game end; how to play")
# As in "Steep Slopes (Target: 5+)".
A_VALUE = Cue("( _ [_] :|= #; ( # [+] _ ); ( cost|target|worth|value|difficulty|limit #")


def check(book: Book) -> Iterator[Finding]:
    if book.size >= FEWEST_WORDS and not why_not_checked(book):
        yield from _missing(book)
    if book.is_typed:
        yield from map(_empty_finding, filter(lambda each: _is_empty(book, each), book.headings))
    yield from _repeated_headings(book)


def _missing(book: Book) -> Iterator[Finding]:
    parts = {each.part for each in book.sentences}
    pieces = [name for name in book.names if name.head in PIECES]
    # A list can stand under any heading, or under none.
    counted = {each.sentence.at for each in pieces if each.count and not each.start and each.sentence.part != "setup"}
    is_told = len(counted) > 2 or any(TELLS_THE_PIECES(each.words) for each in book.sentences)
    # A printed book may show its pieces, or leave the list to the box.
    may_be_shown = book.is_boxed or (not book.is_typed and (book.draft.figures or not book.draft.passages[0].page))
    if "components" not in parts and len(pieces) >= 10 and not is_told and not may_be_shown:
        message, question = "The book has no list of components.", "What should be in the box, and how many of each?"
        yield Finding("missing-section", "hint", "components", message, question, "List each piece, with its count.")
    if "setup" not in parts and not any(SETS_UP(each.words) for each in book.sentences):
        message, question = "The book never says how to set the game up.", "What goes where before the first turn?"
        yield Finding("missing-section", "hint", "setup", message, question, "Add the set-up, step by step.")


def _is_empty(book: Book, heading: Sentence) -> bool:
    passages, at = book.draft.passages, heading.at
    following = passages[at + 1] if at + 1 < len(passages) else None
    if following and (following.kind != "heading" or following.level > heading.passage.level):
        return False
    # Titles, bylines and list entries are often set as headings, to make them large.
    is_a_title = heading.words[0].low.isalpha() and len(heading.words) <= 6 and not heading.has_any(".", "!", ",", ":")
    if not is_a_title or all(each.kind == "heading" for each in passages[: min(at, 5)]) or book.has_figure_after(at):
        return False
    if not (book.draft.source and heading.passage.lines):
        # Three headings in a row are a list, such as a table of contents.
        is_alone = all(each.kind != "heading" for each in (passages[at - 1], *passages[at + 2 : at + 3]))
        return bool(following and following.level == heading.passage.level and is_alone)
    # A line of plain text, or one in bold, is only guessed to be a heading.
    if not book.draft.source[heading.passage.lines[0][1] - 1].lstrip().startswith("#"):
        return False
    # Markdown may hold something there that gives no passage, such as a video.
    end = (following.line_at() or 0) - 1 if following else None
    return not "".join(book.draft.source[heading.passage.lines[-1][1] : end]).strip(" \t\r\n-=")


def _empty_finding(heading: Sentence) -> Finding:
    message, question = (
        f'There is nothing under the heading "{heading.text}".',
        f'What are the rules for "{heading.text}"?',
    )
    fix = "Write the section, or take the heading out."
    is_needed = heading.passage.lines and (heading.part == "components" or NEEDED(heading.words))
    return Finding(
        "empty-section", "problem" if is_needed else "hint", heading.text, message, question, fix, heading.spot()
    )


def _repeated_headings(book: Book) -> Iterator[Finding]:
    valued = (each for each in book.headings if each.part != "variant" and (span := A_VALUE(each.words)) and span.start)
    wordings = group_by(valued, lambda each: tuple(word.low if word.number is None else "#" for word in each.words))
    for wording, same in wordings.items():
        first, last = same[0], same[-1]
        has_own_number = "#" in wording[: wording.index("(")]
        differs = [word.number for word in first.words] != [word.number for word in last.words]
        # Side by side, they are two cases of one thing.
        if (
            len(same) == 2
            and differs
            and not has_own_number
            and last.section > first.section + 1
            and "players" not in wording
        ):
            message = f'This says "{last.text}", but the same heading at {first.spot().where} says "{first.text}".'
            subject = " ".join(wording[: wording.index("(")])
            fix = "Make the two agree, or say when each holds."
            yield Finding(
                "two-numbers", "problem", subject, message, "Which number is right?", fix, last.spot(), (first.spot(),)
            )
