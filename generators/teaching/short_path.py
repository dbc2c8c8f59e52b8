"""For a game with no model: a few cards that teach its goal, its set-up, a turn and the ending in about ten minutes."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from markupsafe import Markup

from rulewright.rulebook.grouping import group_by, stretches
from rulewright.rulebook.importing.cleanup import classify, section_names
from rulewright.rulebook.roles import block_roles
from rulewright.rulebook.rules import Rule, Rulebook, Section

NAMES = {"goal": "The goal", "set-up": "Setting up", "turn": "A turn", "ending": "The end"}
# How many words are shown. They add up to ten minutes' reading aloud, and what one part leaves goes to the others.
WORDS = {"goal": 150, "set-up": 650, "turn": 600, "ending": 200}
# How many headings get cards of their own.
HEADINGS = {"goal": 2, "set-up": 3, "turn": 7, "ending": 2}
# About a phone's screen. A figure takes as much room as so many words.
WORDS_ON_A_CARD, FIGURE = 130, 30
# So few are worth neither a card of their own nor folding away.
FEW_WORDS = 25


class Block(NamedTuple):
    # Its index among all the rulebook's blocks.
    at: int
    content: Rule | str
    section: Section
    # The heading that it is under, as its level, its title and the index of its first block.
    heading: tuple[int, str, int]

    @property
    def text(self) -> str:
        return self.content.text if isinstance(self.content, Rule) else Markup(self.content).striptags()

    @property
    def is_heading(self) -> bool:
        return isinstance(self.content, str) and self.content.startswith(("<h3", "<h4", "<h5", "<h6"))


@dataclass
class Card:
    # Which part of the path it is in. Empty where no part could be told.
    part: str
    title: str
    blocks: list[Block]
    # The rest of its section, which is folded away.
    more: list[Block] = field(default_factory=list)


class ShortPath(NamedTuple):
    cards: list[Card]
    # The sections that no card shows.
    others: list[Section]


def short_path(rulebook: Rulebook) -> ShortPath:
    blocks, roles = list(_blocks(rulebook)), [each for section in block_roles(rulebook) for each in section]
    parts: dict[str, list[Block]] = {role: [] for role in NAMES}
    for block, own in zip(blocks, roles, strict=True):
        # A section that is both the goal and the ending is taught once.
        if role := next((role for role in NAMES if role in own), ""):
            parts[role].append(block)
    if not parts["turn"]:
        # Something must say how to play, and the rest of the book is the best that is left.
        rest = [each for each, own in zip(blocks, roles, strict=True) if not own]
        rest = [each for each in rest if not section_names.is_apart(each.section.title)] or rest
        start = max((each.at for each in parts["set-up"]), default=-1)
        parts["turn"] = [each for each in rest if each.at > start] or rest
    if not parts["goal"] and any(parts[role] for role in ("set-up", "ending")):
        # What a book says before its first heading is usually what the game is about.
        opening = [each for each in blocks if not each.section.title and each not in parts["turn"][:50]]
        parts["goal"] = opening if _words(opening) > 20 else []
    has_turn = any("turn" in own for own in roles)
    shares = _shared([_words(parts[role]) for role in NAMES], [WORDS[role] for role in NAMES])
    cards = [
        card
        for role, words in zip(NAMES, shares, strict=True)
        for card in _cards(NAMES[role] * (role != "turn" or has_turn), parts[role], words, HEADINGS[role])
    ]
    shown = {id(block.section) for card in cards for block in card.blocks}
    return ShortPath(cards, [each for each in rulebook.sections if each.title and id(each) not in shown])


def _blocks(rulebook: Rulebook) -> Iterator[Block]:
    at = 0
    for section in rulebook.sections:
        # A subheading's own block goes with what is under it.
        starts = {max(each.start - 1, 0): (each.level, each.title, at + each.start) for each in section.headings}
        heading = (2, section.title, at)
        for index, content in enumerate(section.blocks):
            heading = starts.get(index, heading)
            yield Block(at + index, content, section, heading)
        at += len(section.blocks)


def _words(blocks: list[Block]) -> int:
    return sum(classify.length(each.text) for each in blocks)


def _shared(needs: list[int], shares: list[int], total: int = 0) -> list[int]:
    """Each gets what it needs or else its share, and what one does not need is shared among the rest."""
    given, left, weight = [0] * len(needs), total or sum(shares), sum(shares)
    for at in sorted(range(len(needs)), key=lambda at: needs[at] / shares[at]):
        given[at] = min(needs[at], left * shares[at] // weight)
        left, weight = left - given[at], weight - shares[at]
    return given


def _cards(part: str, blocks: list[Block], words: int, most: int) -> Iterator[Card]:
    topics = _topics(blocks, most)
    for topic, share in zip(topics, _shared(list(map(_words, topics)), [1] * len(topics), words or 1), strict=True):
        title = topic[0].heading[1]
        shown, folded = _chosen(_ideas(topic[1:] if topic[0].is_heading else topic), share)
        cards, room, left = [Card(part, title, [])], WORDS_ON_A_CARD, sum(map(_words, shown))
        for idea in shown:
            length = _words(idea)
            if length > room and room < WORDS_ON_A_CARD / 2 and left > 2 * FEW_WORDS:
                cards.append(Card(part, title, []))
                room = WORDS_ON_A_CARD
            cards[-1].blocks += idea
            room -= length + FIGURE * sum('class="rw-figure"' in str(each.content) for each in idea)
            left -= length
        cards[-1].more = folded
        yield from (card for card in cards if card.blocks)


def _chosen(ideas: list[list[Block]], words: int) -> tuple[list[list[Block]], list[Block]]:
    """The ideas to show, and the blocks to fold away. Each subsection is begun before any is gone into."""
    under = group_by(range(len(ideas)), lambda at: ideas[at][-1].heading)
    chosen, total = set[int](), sum(map(_words, ideas))
    for _, at in sorted((depth, at) for each in under.values() for depth, at in enumerate(each)):
        length = _words(ideas[at])
        if chosen and length / 2 > words and total > FEW_WORDS:
            break
        chosen.add(at)
        words, total = words - length, total - length
    folded: list[Block] = []
    for each in under.values():
        rest = [block for at in each if at not in chosen for block in ideas[at]]
        first = ideas[each[0]][0]
        folded += [first, *rest] if rest and first.is_heading and each[0] in chosen else rest
    return [ideas[at] for at in sorted(chosen)], folded


def _topics(blocks: list[Block], most: int) -> list[list[Block]]:
    """Parted at each heading, but not at the lowest ones, nor at the last, if that would make too many."""
    topics = [list(group) for _, group in groupby(blocks, key=lambda block: block.heading)]
    for level in range(6, min((each[0].heading[0] for each in topics), default=6), -1):
        merged = topics[:1]
        for before, topic in pairwise(topics):
            if topic[0].heading[0] >= level and before[-1].at + 1 == topic[0].at:
                merged[-1] = merged[-1] + topic
            else:
                merged.append(topic)
        if sum(_has_text(each) for each in topics) > most and (len(merged) > 1 or len(topics) > 2 * most):
            topics = merged
    topics = [[block for topic in each for block in topic] for each in stretches(filter(_has_text, topics), _leads_in)]
    return (
        [*topics[: most - 1], [block for topic in topics[most - 1 :] for block in topic]] if topics[most:] else topics
    )


def _leads_in(before: list[list[Block]], topic: list[Block]) -> bool:
    """Whether a line or two only introduce the subsection that follows."""
    first = before[0]
    is_under = topic[0].heading[0] > first[0].heading[0] and topic[0].section is first[0].section
    return len(before) == 1 and is_under and _words(first) < FEW_WORDS


def _has_text(topic: list[Block]) -> bool:
    return not all(block.is_heading for block in topic)


def _ideas(blocks: list[Block]) -> list[list[Block]]:
    """Blocks that are never parted: a heading or a lead-in and what follows it, and a rule and its figure."""
    ideas: list[list[Block]] = []
    for block in blocks:
        last = ideas[-1][-1] if ideas else None
        is_caption = isinstance(block.content, str) and block.content.startswith("<p><em>")
        if last and (last.is_heading or classify.ends_in_colon(last.text) or not block.text or is_caption):
            ideas[-1].append(block)
        else:
            ideas.append([block])
    return ideas
