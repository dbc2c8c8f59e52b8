"""Knows a dismissed finding again in another reply, which may cut its quotation, name its kind and ask it otherwise."""

from collections.abc import Mapping, Sequence

from rapidfuzz import fuzz

from rulewright.rulebook.draft import Draft
from rulewright.rulebook.lint.findings import Finding, Spot
from rulewright.rulebook.lint.reader.quotations import BookIndex
from rulewright.rulebook.lint.reader.repeats import ONE_A_BOOK, likeness, overlap, whole_sentences

# A dismissed finding's key, quote and question.
Earlier = tuple[str, str, str]
# Readers use these kinds for one fault by turns.
FAMILIES = (
    {"contradiction", "example-mismatch", "count-mismatch"},
    {"unhandled-case", "missing-step", "tie", "empty-pile"},
    {"ambiguous", "unhandled-case", "missing-step", "who-acts", "timing", "undefined-term", "no-duration"},
)


def recognised(earlier: Mapping[int, Earlier], findings: Sequence[Finding], draft: Draft) -> dict[int, Finding]:
    """Pairs them off, the most alike first, so that one dismissal never hides two faults of a sentence."""
    if not earlier or not findings:
        return {}
    index = BookIndex(draft)
    places = {at: [whole_sentences(spot, draft) for spot in index.find(each[1])] for at, each in earlier.items()}
    scores = [(_score(earlier[at], places[at], finding), at, finding) for at in earlier for finding in findings]
    pairs: dict[int, Finding] = {}
    for score, at, finding in sorted(scores, key=lambda each: -each[0]):
        if score and at not in pairs and finding not in pairs.values():
            pairs[at] = finding
    return pairs


def _score(earlier: Earlier, place: list[Spot], finding: Finding) -> float:
    """0 if it is another fault. `place` is where the earlier quotation stands now, if it does."""
    key, quote, question = earlier
    kind, alike = key.partition(":")[0], likeness(question, finding.question)
    has_key = key.partition(".")[0] == finding.key.partition(".")[0]
    is_related = "other" in (kind, finding.kind) or any({kind, finding.kind} <= each for each in FAMILIES)
    if kind == finding.kind and kind in ONE_A_BOOK:
        is_same = True
    elif not quote and not question:
        # It was typed by hand.
        is_same = key == finding.key
    elif overlap(place, finding.spots):
        is_same = kind == finding.kind or alike >= (0.15 if is_related else 0.4)
    elif quote and not place:
        # The sentence has been edited.
        is_same = has_key and fuzz.partial_ratio(quote, finding.quote) >= 80
    else:
        # Of something that is missing, each reply may quote another rule, or none.
        is_near = not (place and finding.spot) or any(place[0].passage == spot.passage for spot in finding.spots)
        is_same = is_near and (kind == finding.kind or is_related) and alike >= 0.5
    return is_same * (1 + alike + 0.3 * (kind == finding.kind) + 0.1 * has_key)
