"""A component that the list has, and that nothing else in the book names."""

from collections.abc import Iterator

from rulewright.rulebook.lint.book import Book
from rulewright.rulebook.lint.findings import Finding
from rulewright.rulebook.lint.text.names import NounPhrase
from rulewright.rulebook.lint.text.words import COLOURS, DESCRIPTIVE, PIECES, is_english, vocabulary

# These need no rule.
OBVIOUS = vocabulary("""
    rule rulebook instruction manual booklet reference summary aid overview help guide promotional promo blank spare
    replacement score scoring pad sheet box bag tray stand holder base clip sticker storage insert player game""")
USED_IN_PLAY = (PIECES | vocabulary("timer hourglass spinner")) - vocabulary("board mat sheet pad bag pouch sack")
# Two words that start with this many of the same letters may be one, as "score" and "scoring" are.
ROOT = 4


def check(book: Book) -> Iterator[Finding]:
    # A box may hold other booklets, and cards that name it.
    if book.why_partial or book.is_boxed:
        return
    entries = [each.name for each in book.box.components if each.count and not each.is_part]
    listed = {each.sentence.at for each in entries}
    elsewhere = (word for each in book.sentences if each.at not in listed for word in each.words)
    roots = {part[:ROOT] for word in elsewhere for form in (word.low, word.lemma) for part in form.split("-")}
    unused = [each for each in entries if _is_unused(each, roots)]
    # Where much of the list is unused, its rules are elsewhere: on the cards, or in another booklet.
    for name in unused if len(unused) <= max(1, len(entries) / 4) else ():
        message = f'The component list has "{name.text}", but no rule names that.'
        question, fix = (
            f'What do we do with the "{name.text}"?',
            "Say how it is used, by this name, or take it off the list.",
        )
        yield Finding("unused-component", "hint", " ".join(name.lemmas), message, question, fix, name.spot())


def _is_unused(name: NounPhrase, roots: set[str]) -> bool:
    # An entry that says more than its name may say what it is for.
    is_bare = len(name.sentence.passage.text) <= len(name.text) + 16
    if name.head not in USED_IN_PLAY or not is_bare or not OBVIOUS.isdisjoint(name.sentence.topic):
        return False
    own = [word for word in name.words[:-1] if word.low not in DESCRIPTIVE | COLOURS and word.lemma not in PIECES]
    if not own:
        # "4 pawns" are used if the rules speak of pieces or markers.
        return name.head in ("die", "timer", "hourglass", "spinner") and roots.isdisjoint(
            {"die": ("die", "dice", "roll", "thro"), "spinner": ("spin",)}.get(name.head, ("time", "hour", "sand"))
        )
    is_a_sort = all(
        is_english(word.low) and len(word.low) > 2 and not word.low.endswith(("ed", "able")) for word in own
    )
    return is_a_sort and roots.isdisjoint(form[:ROOT] for word in own for form in (word.low, word.lemma))
