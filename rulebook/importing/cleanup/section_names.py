"""The names that rulebooks give their usual parts, in the languages in which most games are published."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Literal

from rulewright.rulebook.draft import Passage

Part = Literal["components", "glossary", "credits", "rules"]


def _heading(names: str) -> re.Pattern[str]:
    """With any number before it, and any colon after."""
    return re.compile(rf"(?i)[\W\d]{{0,12}}(?:{names})\W{{0,3}}")


CONTENTS = _heading("(table of )?contents|in this (post|guide|article)|inhalt(sverzeichnis)?|sommaire|[ií]ndice|目次")
_COMPONENTS = _heading(
    r"((game|box|list of) )?(components?|contents|materials?|equipment|pieces)( list| (for|of) .{1,40})?"
    r"|(what('s|\u2019s| is) )?in(side)? the box|(what )?you( will|'ll)? need|(spiel)?material|(spiel)?inhalt"
    r"|mat[ée]riel( de jeu)?|contenu( de la bo[îi]te)?|componentes|contenido|materiales|componenti|contenuto"
    r"|materiale|conteúdo|(spel)?materiaal|inhoud|zawartość( pudełka)?|elementy gry|состав игры|компоненты"
    r"|内容物|準備するもの|配件"
)
_GLOSSARY = _heading(
    r"glossary( of .{1,20})?|definitions|terminology|(key|game|important) terms|terms|keywords|glossar|begriffe"
    r"|glossaire|lexique|glosario|glossario|glossário|woordenlijst|słowniczek|глоссарий|用語集?|术语"
)
_CREDITS = _heading(
    r"credits?( (and|&) .{1,20})?|acknowledge?ments|(special )?thanks|thank you|licen[cs]e|copyright|impressum"
    r"|danksagung|cr[ée]dit(s|os|i)|remerciements"
)
_USUAL = _heading(
    r"(game )?(overview|introduction|set[- ]?up|preparation|play|summary)|gameplay|how to (play|win)|scoring"
    r"|(goal|object(ive)?|aim)( of the game)?|winning( the game)?|end of (the )?game|game end|on your turn"
    r"|(spiel)?(ziel|vorbereitung|ablauf|ende)|ziel des spiels|but du jeu|mise en place|objetivo( del juego)?"
    r"|preparaci[oó]n|概要"
)


def names_components(heading: str) -> bool:
    return bool(_COMPONENTS.fullmatch(heading))


def is_apart(heading: str) -> bool:
    """Whether it names a part that does not say how to play."""
    return any(names.fullmatch(heading) for names in (_COMPONENTS, _GLOSSARY, _CREDITS, CONTENTS))


def is_usual(heading: str) -> bool:
    """Whether it names a part of any rulebook, and so is no game's title."""
    return any(names.fullmatch(heading) for names in (_COMPONENTS, _GLOSSARY, _CREDITS, _USUAL))


def in_parts(passages: list[Passage]) -> Iterator[tuple[Part, Passage]]:
    """Each passage with the part that it is in, which lasts until a heading as high as the one that named it."""
    named: dict[Part, re.Pattern[str]] = {"components": _COMPONENTS, "glossary": _GLOSSARY, "credits": _CREDITS}
    part: Part = "rules"
    level, titles = 0, Counter(passage.text for passage in passages if passage.kind == "heading")
    for passage in passages:
        if passage.kind == "heading" and (part == "rules" or passage.level <= level or is_usual(passage.text)):
            part = next((name for name, names in named.items() if names.fullmatch(passage.text)), "rules")
            # Each faction or card can have its own list of keywords.
            part = "rules" if part == "glossary" and titles[passage.text] > 1 else part
            level = passage.level
        yield part, passage
