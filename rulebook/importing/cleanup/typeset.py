"""Corrects headings that were told by their type, since a cover and a slogan are set in large type too."""

import re
from collections import Counter
from dataclasses import replace
from itertools import accumulate

from rulewright.rulebook.draft import Figure, Passage
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.importing.text_runs import substitute
from rulewright.rulebook.roles import named_role

# What a box says of its game, who made it, and where to find them.
_FACTS = re.compile(
    r"(?i)(\w+ )?\d+ ?(-|\u2013|to|à|bis|a) ?\d+ ?(players?|min\w*|spieler\w*|joueurs|jugadores)\W*(age.*|\d.*)?"
    r"|(for )?(ages?|ab|[aà] partir de|dès) \d+.*"
)
_CREDIT = re.compile(
    r"(?i:((a )?game( design)?|design(ed)?|illustrat\w+|art(work)?|created|written|rules) )?[Bb]y [A-Z]\w+ [A-Z].*"
    r"|(?i:[\w.-]+\.(com|org|net|de|fr|uk)(/\S*)?)"
)
_FIRST_LETTER = re.compile(r"^[^\W\d]|(?<=^\d[:.] )[^\W\d]")
# A cover has no more characters than this.
COVER = 400


def with_true_headings(passages: list[Passage], figures: list[Figure]) -> list[Passage]:
    passages = [_as_text(each) if _is_blurb(each, passages[0], passages[-1]) else each for each in passages]
    passages = _without_subtitles(passages, {figure.position for figure in figures})
    return _capitalised(_side_by_side(_in_series(_without_only_chapter(passages))))


def _capitalised(passages: list[Passage]) -> list[Passage]:
    """Where many headings start small, their font draws capitals whatever was typed."""
    headings = [each.text for each in passages if each.kind == "heading"]
    if sum(map(classify.starts_lower, headings)) < max(3, len(headings) / 3):
        return passages
    return [
        substitute(each, _FIRST_LETTER, lambda found: found[0].upper()) if each.kind == "heading" else each
        for each in passages
    ]


def _is_blurb(passage: Passage, first: Passage, last: Passage) -> bool:
    if passage.kind != "heading":
        return False
    # Further on, the same words can head a variant for so many players.
    is_on_cover = passage.page == first.page and (passage.position < first.position + 20 or last.page != first.page)
    is_teaser = passage is first and passage.text.endswith(("...", "…"))
    return bool(is_teaser or _CREDIT.fullmatch(passage.text) or (is_on_cover and _FACTS.fullmatch(passage.text)))


def _as_text(heading: Passage) -> Passage:
    """With no figure in it, it can hardly be a rule."""
    return replace(heading, kind="paragraph", level=0, caption=not re.search(r"\d", heading.text))


def _without_subtitles(passages: list[Passage], figures: set[int]) -> list[Passage]:
    """A line under the title, in type that nothing else has, would else be one chapter with the whole book in it."""
    headings = [at for at, each in enumerate(passages) if each.kind == "heading"]
    uses = Counter(passages[at].level for at in headings)
    front = [at for at in headings[:6] if sum(len(each.text) for each in passages[:at]) < COVER]
    title = min(front, key=lambda at: passages[at].level, default=None)
    if title is None or section_names.is_usual(passages[title].text):
        return passages
    found = list(passages)
    for at in front:
        heading, after = passages[at], passages[at + 1 : at + 2]
        if at == title or section_names.is_usual(heading.text) or named_role(heading.text) or heading.text[0].isdigit():
            continue
        later = [passages[other].level for other in headings if other > at and other != title]
        is_only_chapter = uses[heading.level] == 1 and len(later) > 1 and heading.level < min(later)
        is_bare = all(each.kind == "heading" and each.level <= heading.level for each in after)
        on_page = [each for each in passages[:20] if each.page == heading.page]
        is_sparse = len(on_page) < 10 and all(classify.is_open(each.text) and each.kind != "item" for each in on_page)
        is_on_cover = is_sparse and passages[title].page == heading.page != passages[-1].page
        if is_only_chapter or is_on_cover or (is_bare and heading.position + 1 not in figures):
            found[at] = _as_text(heading)
    return found


def _without_only_chapter(passages: list[Passage]) -> list[Passage]:
    """A foreword's heading can be larger than all those after it, though the rules are no part of it."""
    found, read = list(passages), list(accumulate((len(each.text) for each in passages), initial=0))
    headings = [at for at, each in enumerate(passages) if each.kind == "heading" and read[at] >= COVER]
    if len(headings) > 2:
        first, *later = headings
        highest = min(passages[at].level for at in later)
        if passages[first].level < highest and {"set-up", "turn"} <= {named_role(passages[at].text) for at in later}:
            found[first] = replace(found[first], level=highest)
    return found


def _in_series(passages: list[Passage]) -> list[Passage]:
    """A numbered heading is as high as those with the numbers before and after its own."""
    found = list(passages)
    labels = ((at, re.match(r"(\d{1,2})\.? ", each.text)) for at, each in enumerate(passages) if each.kind == "heading")
    numbered = [(at, int(label[1])) for at, label in labels if label]
    for (before, first), (at, number), (after, last) in zip(numbered, numbered[1:], numbered[2:], strict=False):
        if first + 1 == number == last - 1 and passages[before].level == passages[after].level:
            found[at] = replace(found[at], level=passages[before].level)
    return found


def _side_by_side(passages: list[Passage]) -> list[Passage]:
    """The turn is no part of the goal, nor is the set-up of the parts list, though its heading is in smaller type."""
    found = list(passages)
    headings = [at for at, each in enumerate(passages) if each.kind == "heading"]
    # The headings that the present one stands under, with the part that each names.
    above: list[tuple[int, str | None]] = []
    # The ranks that are raised, until a heading as high ends that.
    raised: dict[int, int] = {}
    for at in headings:
        text, own = passages[at].text, passages[at].level
        part = "components" if section_names.names_components(text) else named_role(text)
        raised = {low: high for low, high in raised.items() if own > high}
        rank = raised.get(own, own)
        if above and above[-1][1] == "components" and rank == above[-1][0] and re.match(r"\d+ \D*s$", text):
            found[at] = replace(found[at], level=rank + 1)
            continue
        above = [each for each in above if each[0] < rank]
        if part and above and own < classify.UNDERLINED_RANK and _is_apart(part, above[-1][1]):
            rank = raised[own] = above.pop()[0]
        found[at] = replace(found[at], level=rank)
        above.append((rank, part))
    return found


def _is_apart(part: str, over: str | None) -> bool:
    """Anything can be a part of how to play. The pieces are often listed within the set-up."""
    return over not in (None, "turn", part) and (over, part) not in (("set-up", "components"), ("ending", "goal"))
