"""Decides which passages are rules, and gives each an id that depends on its own words and never on its place."""

import hashlib
import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import groupby

from rulewright.rulebook.changes.match_passages import pair_up
from rulewright.rulebook.draft import Passage
from rulewright.rulebook.importing.cleanup import classify, section_names

_FILLER = re.compile(
    r"a|an|the|of|to|and|or|in|on|at|as|is|are|be|it|its|if|you|your|their|they|that|this|these|then|will|with|for"
    r"|from|has|have|s|t|ll|re|der|die|das|den|dem|ein|eine[mnrs]?|und|wird|le|la|les|de|du|un|une|et|el|los|las|y"
)
# Nearly every rule has these, so they tell none apart.
_EVERYDAY = re.compile(
    r"\b((?<!first )(?<!next )(?<!last )players?|each|every|all|may|must|can|them|there|who|whoever|which|by|into|onto"
    r"|also|now)\b"
)
# It says when, and what follows it says what happens.
_WHEN = re.compile(r"^(at the|on (your|their|each|a)|when(ever)?|after|before|once|during|to (start|begin))\b[^,.:;]*,")
_ADVICE = re.compile(r"(?i)((pro|strategy) )?(tip|hint):")
# What a box says of its game: "A bluffing game for 3 players", "Ages 8 and up", "2-4 players, 30 minutes".
_TAGLINE = re.compile(
    r"(?i)(an?|the) ([\w'\u2019,-]+ ){0,6}game( (for|of|by|about)\b.*|\W*)"
    r"|(for )?(ages? \d+|(\d+|one|two|three)( ?(-|\u2013|to|or) ?\w+)?\+? (players?|minutes))"
    r"(\W+(\d+|ages?|aged|and|up|to|or|over|years|about|min|mins|minutes|players?))*\W*"
)
# With one of these, or a second sentence, it says more than that.
_SAYS_MORE = re.compile(
    r"(?i)\b(you|must|may|can|is|are|has|have|each|wins?|takes?|lasts|ends|uses|needs)\b|[.!?:;] \w"
)
# How many rules from the top a tagline can be.
TAGLINES = 3
WORDS_IN_ID = 4


def with_ids(passages: list[Passage], earlier: list[Passage]) -> list[Passage]:
    """A rule that `earlier` had, even in other words, keeps the id that it had there."""
    rules = _rules(passages)
    before = [passage for passage in earlier if passage.id]
    pairs = pair_up([each.text for each in before], [passages[at].text for at in rules])
    ids = {rules[new]: before[old].id for old, new in pairs}
    # The id of a rule that was dropped is not handed on, as links to it would then mislead.
    taken = {passage.id for passage in before}
    names = {at: _name(passages[at]) for at in rules if at not in ids}
    shared, copies = Counter(names.values()), Counter[str]()
    for at, name in names.items():
        if shared[name] > 1 or name in taken or not name:
            name = f"{name or 'rule'}-{hashlib.sha256(passages[at].text.encode()).hexdigest()[:4]}"
        ids[at] = name
        while ids[at] in taken:
            copies[name] += 1
            ids[at] = f"{name}-{copies[name] + 1}"
        taken.add(ids[at])
    advice = {at for at in rules if _ADVICE.match(passages[at].text)}
    advice |= {at for at in rules[:TAGLINES] if _is_a_tagline(passages[at].text)}
    return [
        replace(passage, id=ids[at], mark="advice" * (at in advice)) if at in ids else passage
        for at, passage in enumerate(passages)
    ]


def _is_a_tagline(text: str) -> bool:
    return len(text) <= 120 and bool(_TAGLINE.fullmatch(text)) and not _SAYS_MORE.search(text)


def _rules(passages: list[Passage]) -> list[int]:
    rules = []
    placed = list(enumerate(section_names.in_parts(passages)))
    for kind, stretch in groupby(placed, key=lambda each: each[1][1].kind):
        together = [(at, part, passage) for at, (part, passage) in stretch]
        # A list of names belongs to the sentence that leads into it.
        is_names = kind == "item" and len(together) > 1 and all(_is_name(passage.text) for *_, passage in together)
        if kind in ("paragraph", "item") and not is_names:
            rules += [at for at, part, passage in together if _is_rule(part, passage)]
    return rules


def _is_name(text: str) -> bool:
    return classify.length(text) <= 4 and classify.is_open(text) and not re.search(r"[:=]", text)


def _is_rule(part: section_names.Part, passage: Passage) -> bool:
    text = passage.text
    if passage.caption or passage.damaged or part in ("glossary", "credits") or re.fullmatch(r"https?://\S+", text):
        return False
    if not any(map(str.isalpha, text)):
        return False
    if part == "components":
        return passage.kind == "paragraph" and classify.is_finished(text)
    is_label = classify.length(text) <= 4 and not classify.is_finished(text) and not re.search(r"\d", text)
    if classify.ends_in_colon(text):
        return not (is_label and (classify.length(text) <= 2 or passage.lead or text.istitle()))
    return not (is_label and passage.kind == "paragraph")


def _name(passage: Passage) -> str:
    has_a_title = 3 < len(passage.lead) < 40 and passage.text[len(passage.lead) - 1 :][:2].strip()[-1:] in ".:"
    lead = passage.lead if has_a_title else ""
    letters = unicodedata.normalize("NFKD", (lead or passage.text[:200]).casefold())
    letters = re.sub(r"n['\u2019]t\b", "nt", letters)
    letters = "".join(each for each in letters if not unicodedata.combining(each))
    chosen = (_content_words(letters) if lead else _main_clause_words(letters))[:WORDS_IN_ID]
    latin = [word[:20] for word in chosen if word.isascii() and word.isalnum()]
    return "-".join(latin) if len(latin) * 2 > len(chosen) and not "".join(latin).isdigit() else ""


def _content_words(text: str) -> list[str]:
    return [word for word in re.findall(r"\w+", text) if not _FILLER.fullmatch(word)]


def _main_clause_words(text: str) -> list[str]:
    """The words of the first sentence's main clause, or of more where those are too few to know it by."""
    sentence = re.split(r"[.!?;] ", text, maxsplit=1)[0]
    main = _WHEN.sub("", sentence)
    for stretch in (re.split(r",| and | then ", main)[0], main, sentence):
        if len(words := _content_words(_EVERYDAY.sub("", stretch))) > 1:
            return words
    return _content_words(text)
