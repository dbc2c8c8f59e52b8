"""Mends words that typesetting broke: spaced letters, hyphens at line ends, zero-width spaces and lost ligatures."""

import functools
import math
import re

from rulewright.rulebook.draft import Passage, Remark
from rulewright.rulebook.importing import text_runs
from rulewright.rulebook.importing.cleanup.vocabulary import Vocabulary
from rulewright.rulebook.importing.text_runs import LINE_END_HYPHEN, UNSPACED_LETTER, ZERO_WIDTH, remark, substitute

_LETTERS = rf"[^\W\d_{text_runs.UNSPACED}]"
_BETWEEN_WORDS = re.compile(rf"(?<!{_LETTERS})({_LETTERS}++){ZERO_WIDTH}+(?=({_LETTERS}+))")
_ANY_ZERO_WIDTH = re.compile(rf" ?{ZERO_WIDTH}[ {ZERO_WIDTH}]*")
_HYPHENATED = re.compile(rf"(?<!\w)(\w*+){LINE_END_HYPHEN}(?=(\w*))")
_SPACED = re.compile(r"(?<![\w'\u2019])[^\W\d_]++(?: [^\W\d_]++)+(?![\w'\u2019])")
_BROKEN = re.compile(r"(?<![\w\ufffd\ue000-\uf8ff])(?=\w{0,12}[f\ufffd\ue000-\uf8ff])[\w\ufffd\ue000-\uf8ff]{3,20}+")
_UNNAMED = re.compile("[\ufffd\ue000-\uf8ff]")
_LIGATURES = ("fi", "fl", "ff", "ffi", "ffl")
LONGEST_WORD = 24


def fix_spacing(passages: list[Passage], words: Vocabulary, remarks: list[Remark]) -> list[Passage]:
    """Zero-width spaces and letter-spacing, which must go before a line can be judged by its words."""
    gaps = [found.groups() for passage in passages for found in _BETWEEN_WORDS.finditer(passage.text)]
    are_spaces = sum(not words.knows(first + second) for first, second in gaps) * 2 > len(gaps)

    def zero_width(found: re.Match[str]) -> str:
        first, second = found.groups()
        if words.knows(first + second):
            is_space = are_spaces and not words.uses(first + second) and words.is_likely_pair(first, second)
        else:
            is_space = (words.knows(first) and words.knows(second)) or (are_spaces and not words.is_english)
            is_space = is_space or (are_spaces and (words.uses(first) or words.uses(second)))
        return first + " " * is_space

    mended = []
    for passage in passages:
        if ZERO_WIDTH in passage.text:
            passage = substitute(substitute(passage, _BETWEEN_WORDS, zero_width), _ANY_ZERO_WIDTH, _beside_punctuation)
        if len(passage.text) < 160 and not passage.drawing:
            closed = substitute(passage, _SPACED, lambda found: _closed_up(found.group(), words))
            if closed is not passage:
                remarks.append(remark("rejoined", closed, f"Its letters were spaced out, as “{passage.text}”."))
            passage = closed
        mended.append(passage)
    return [passage for passage in mended if passage.text]


def _beside_punctuation(found: re.Match[str]) -> str:
    before, after = found.string[: found.start()][-2:], found.string[found.end() :][:1]
    parts = re.search(r"[^\W\d][,;:.!?)]\n[^\W\d]|\d\n[^\W\d]|[^\W\d]\n[\d(]", f"{before}\n{after}")
    is_space = " " in found.group() or (parts and not UNSPACED_LETTER.search(before + after))
    return " " * bool(before and after and is_space)


def _closed_up(text: str, words: Vocabulary) -> str:
    pieces = text.split()
    if all(len(piece) == 1 for piece in pieces):
        # Not a list of letters, as in "A B C D".
        is_word = len(pieces) > 3 and sorted(pieces) != pieces and text[1:] in (text[1:].upper(), text[1:].lower())
        return (_likeliest(pieces, words) or "".join(pieces)) if is_word else text
    if not text.isupper() or not any(_is_piece(piece, words) for piece in pieces):
        return text
    closed = _likeliest(pieces, words)
    if closed is None and len(pieces) > 3 and len(text) < 3.5 * len(pieces) and not any(map(words.knows, pieces)):
        return "".join(pieces)
    return closed or text


def _is_piece(letters: str, words: Vocabulary) -> bool:
    """Of a word, and no word itself. A long one that is unknown is more likely a name."""
    return letters not in "AI" if len(letters) == 1 else len(letters) < 5 and not words.knows(letters)


def _likeliest(pieces: list[str], words: Vocabulary) -> str | None:
    """The likeliest known words that the pieces join up into. Spaces are only ever taken out."""

    @functools.cache
    def best(start: int) -> tuple[float, tuple[str, ...]]:
        choices: list[tuple[float, tuple[str, ...]]] = [(0.0 if start == len(pieces) else math.inf, ())]
        for end in range(start + 1, min(start + LONGEST_WORD, len(pieces)) + 1):
            word = "".join(pieces[start:end])
            cost = words.surprisal(word)
            # A piece that is no word may be a name. Two real words side by side stay two.
            if end == start + 1 and len(word) > 4:
                cost = min(cost, 30)
            elif end > start + 1 and all(len(each) > 2 and words.uses(each) for each in pieces[start:end]):
                cost += 10
            if cost < math.inf and (len(word) > 1 or word.upper() in "AIYOE"):
                choices.append((cost + best(end)[0], (word, *best(end)[1])))
        return min(choices)

    return " ".join(best(0)[1]) if best(0)[0] < math.inf else None


def resolve_hyphens(passages: list[Passage], words: Vocabulary, remarks: list[Remark]) -> list[Passage]:
    """A hyphen at a line's end stays if the word has one, and goes if it only broke the word."""

    def settled(found: re.Match[str], passage: Passage) -> str:
        first, second = found.groups()
        if second in ("und", "oder", "and", "or") and not words.knows(first + second):
            return f"{first}- "
        is_compound = words.uses(f"{first}-{second}") or (second[:1].isupper() and not first.isupper())
        if not is_compound and not words.knows(first + second) and words.is_english:
            is_compound = words.knows(first) and words.knows(second)
        # French joins a pronoun to its verb: "placez-les".
        is_compound = is_compound or (first.endswith("ez") and second in ("vous", "le", "la", "les", "en", "y", "lui"))
        if is_compound or not second.isalpha():
            return f"{first}-"
        why = "A hyphen broke it at the end of a line."
        remarks.append(Remark("rejoined", first + second, why, passage.line_at(found.start()), passage.page))
        return first

    return [substitute(passage, _HYPHENATED, functools.partial(settled, passage=passage)) for passage in passages]


def restore_ligatures(passages: list[Passage], words: Vocabulary, remarks: list[Remark]) -> list[Passage]:
    """Some PDFs give "fi" as "f", or as no letter at all: "frst". One such word alone is the author's misprint."""

    broken = {word: _whole(word, words) for passage in passages for word in _BROKEN.findall(passage.text)}
    mended = {word: whole for word, whole in broken.items() if whole != word}
    if len(mended) < 2:
        mended = {word: whole for word, whole in mended.items() if _UNNAMED.search(word)}

    def restored(found: re.Match[str], passage: Passage) -> str:
        if (word := mended.get(found.group(), found.group())) != found.group():
            why = f"The file has “{found.group()}”, as its font loses joined letters."
            remarks.append(Remark("rejoined", word, why, passage.line_at(found.start()), passage.page))
        return word

    passages = [substitute(passage, _BROKEN, functools.partial(restored, passage=passage)) for passage in passages]
    why = "Its font does not say which character \ufffd is. Take it from the page."
    for passage in passages:
        if unnamed := [word for word in passage.text.split() if "\ufffd" in word]:
            remarks.append(Remark("doubt", " ".join(unnamed[:10]), why, page=passage.page))
    return passages


def _whole(word: str, words: Vocabulary) -> str:
    if _UNNAMED.search(word):
        known = filter(words.knows, (_UNNAMED.sub(each, word) for each in _LIGATURES))
        return min(known, key=words.surprisal, default=word)
    places = re.finditer("f", word) if word.islower() else ()
    guesses = [word[: at.start()] + each + word[at.end() :] for at in places for each in _LIGATURES]
    best = max(guesses, key=words.frequency, default=word)
    return best if words.frequency(best) > max(100 * words.frequency(word), 1e-6) else word
