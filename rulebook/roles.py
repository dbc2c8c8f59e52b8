"""Which sections are the goal, the set-up, the turn and the ending: as the author marks them, or else by a guess."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from rulewright.rulebook.draft import Passage
from rulewright.rulebook.rules import Rule, Rulebook

ROLES = ("goal", "set-up", "turn", "ending")
_MARKS = re.compile(r"\s*\{\s*((?:\.(?:goal|set-?up|turn|ending)\s*)+)\}$", re.IGNORECASE)

_GAME = r"(the |a |your )?game"
# For each role, what its heading is called, from the surest name to the least sure.
_NAMES = {
    "goal": (
        r"(the |your |game |game's )?(goal|object|objective|aim|purpose)( of (the )?(game|play))?"
        r"|(spiel)?ziel( des spiels)?|(but|objectif)( du jeu)?|objetivo( d[eo]l? j\w+)?|(scopo|obiettivo)( del gioco)?"
        r"|doel( van het spel)?|cel gry|цель( игры)?|(ゲームの)?目的|游戏目标",
        rf".*\b(goal|object|objective|aim) of {_GAME}.*|.*(\band|&) (goal|objective)|(goal|objective) (and|&) .*",
        r"(.* and )?how (to|do (i|you|we)) win( .*)?|spielidee"
        r"|(game |basic )?(overview|idea|concept|premise)( of (the )?(game|play))?"
        r"|(ゲームの?)?概要|aperçu( du jeu)?|principe du jeu|resumen|[üu]berblick|übersicht|the basics|in a nutshell"
        r"|how (it|the game) works",
        r"winning( the game)?|introduction( to .*)?|intro|about( the game)?|(game )?summary|what is .*"
        r"|einleitung\w*|introducci[oó]n|welcome.*",
    ),
    "set-up": (
        rf"(the |game |basic |general |initial )?(set[- ]?up|preparations?)( (of|for) {_GAME}| for play)?"
        rf"|(setting[- ]up|preparing|set up)( {_GAME}| to play| for play)?|(spiel)?(vorbereitung(en)?|aufbau)"
        r"|mise en place|pr[ée]paration( du jeu)?|prepara(ci[oó]n|zione|ção)( d\w+ \w+( \w+)?)?|voorbereiding"
        r"|przygotowanie( do)?( gry)?|подготовка( к игре)?|(ゲームの)?準備|セットアップ|游戏准备",
        r".*\b(set[- ]?up|setting up)\b.*|getting (started|ready)|before (you|the game|play|start)\w*.*"
        r"|vor (dem (ersten )?spiel|spielbeginn)|avant de (jouer|commencer)|antes de (jugar|empezar)",
        rf"(start|starting|beginning|start of)( {_GAME})?|to (start|begin)|(the )?deal(ing)?|game start"
        r"|prepar\w+ (?!phase).*",
    ),
    "turn": (
        r"(on |during |taking |playing |take )?(a |the |your |each )?(game |player'?s? )?(turns?|rounds?)"
        r"( (order|sequence|structure|overview|phases|actions|of play))?|(sequence|order|course|flow|phases) of"
        r" (play|(a |the )?(game|turn|round))|game ?(flow|phases|structure)|(spiel|runden|zug)?ablauf( .*)?"
        r"|(spiel)?zug|(d[ée]roulement|tour de jeu)( .*)?|(desarrollo|svolgimento|turno|przebieg)( .*)?"
        r"|spielverlauf|spelverloop|ход игры|ゲームの(流れ|進行|進め方)|手番.{0,6}|游戏流程",
        rf"(\w+ )?game ?play( .*)?|how (to|do (i|you|we)) play( .*)?|(playing|play)( {_GAME})?|the play|let'?s play"
        r"|c[oó]mo (se juega|jugar)|comment jouer|come si gioca|como jogar|so wird gespielt|遊び方",
        r"(?!.*\b(end|last|final|first|next|cards?|markers?|track)\b).*\b(turns?|rounds?)\b.*|playing .*"
        r"|(the |player )?actions|(the |basic |game )?rules( of (play|the game))?|(the )?game|spielregeln|ルール",
    ),
    "ending": (
        rf"(the )?(end|ending)( of)?( {_GAME})?|game('s)? (end|ending|over)|end-?game|(spiel)?ende( des spiels)?"
        r"|fin(al|e)? d\w+ (la |della )?(partie|partida|partita|jeu|juego|gioco)|fim d[eo] jogo|einde( van het spel)?"
        r"|koniec gry|(конец|окончание) игры|(ゲームの?)?終了|游戏结束",
        rf".*\b((end of|ending|finishing) {_GAME}|game (end|ends|over))\b.*|(the )?(winning|winner|victory)\b.*"
        r"|how (to|do (i|you|we)) win( .*)?|who wins.*|(win|end|ending) conditions?|.* (a|the) winner|勝利.{0,4}|勝敗",
        r"(final |end[- ]?game )?scor(ing|es?)|.*\bscores|(schluss)?wertung|得点.{0,4}|.*\b(winning|victory)",
        r"end(ing| of) (an?|the) (?!round|turn|phase|step|action|day|night)\w+",
    ),
}
# Where no heading tells, what the section says.
_SAYS = {
    "goal": r"\b(goal|object|objective|aim) (of (the|this) game )?is\b|\bfirst (player|team) to\b.{0,80}\bwins\b"
    r"|\bto win the game,",
    "set-up": r"\bshuffle\b.{0,200}\b(deal|each player)\b|\bplace the (game )?board\b",
    "turn": r"\b(on|during) (your|their|his|each|a player's) turn\b|\btakes? turns\b",
    "ending": r"\bgame (ends|is over)\b|\bwins the game\b|\bis the winner\b",
}
_ASIDE = re.compile(
    r"\b(variants?|variations?|variante\w*|solo|solitaire|advanced|optional|expansions?|examples?|faq|tips?|strategy"
    r"|appendix|glossary|credits|reference|alternat\w+|components|contents|campaigns?)\b"
)
# A heading that goes on from the one before, which layout often sets as high as it.
_GOES_ON = {
    "set-up": re.compile(r".*\b(set[- ]?up|setting up)\b.*|step \w+.*|(starting|beginning) (the game|play)"),
    "turn": re.compile(
        r".*\b(phases?|steps?|actions?|turns?|rounds?|fase|aktion(en)?)\b.*|\w+phase|(draw|play|mov|discard|roll)\w*\b.*"
    ),
    "ending": re.compile(r".*\b(scor(ing|es?)|winn(ing|er)|ties?|tie-?breakers?|losing|(schluss)?wertung)\b.*"),
}
_NUMBER = re.compile(r"^(\W*([0-9]+|[ivx]+(?=[.)])|[a-h](?=[.)])))*\W*")


class Topic(NamedTuple):
    """A heading, and the text that stands under it before the next one."""

    level: int
    title: str
    text: str


def split_marks(heading: str) -> tuple[str, tuple[str, ...]]:
    """A heading without its marks, and the roles that they name."""
    found = _MARKS.search(heading[-80:])
    named = found[1].lower().replace("setup", "set-up") if found else ""
    return heading.removesuffix(found[0]) if found else heading, tuple(role for role in ROLES if role in named)


def format_marks(roles: Sequence[str]) -> str:
    return f" {{{' '.join(f'.{role}' for role in roles)}}}" if roles else ""


def block_roles(rulebook: Rulebook) -> list[list[tuple[str, ...]]]:
    """For each block of each section, the roles of the innermost marked heading over it. With no marks it guesses."""
    headings = [heading for section in rulebook.sections for heading in section.headings]
    is_marked = any(heading.roles for heading in headings)
    marks = iter([heading.roles for heading in headings] if is_marked else guess_roles(list(_topics(rulebook))))
    found: list[list[tuple[str, ...]]] = []
    for section in rulebook.sections:
        roles: list[tuple[str, ...]] = [()] * len(section.blocks)
        above: list[tuple[int, tuple[str, ...]]] = []
        for heading in section.headings:
            above = [each for each in above if each[0] < heading.level]
            above.append((heading.level, next(marks) or (above[-1][1] if above else ())))
            start = max(heading.start - 1, 0)
            roles[start:] = [above[-1][1]] * (len(roles) - start)
        found.append(roles)
    return found


def _topics(rulebook: Rulebook) -> Iterator[Topic]:
    for section in rulebook.sections:
        ends = [*(each.start - 1 for each in section.headings[1:]), len(section.blocks)]
        for heading, end in zip(section.headings, ends, strict=False):
            blocks = section.blocks[heading.start : end]
            texts = (each.text if isinstance(each, Rule) else re.sub("<[^>]*>", "", each) for each in blocks)
            yield Topic(heading.level, heading.title, " ".join(texts).strip())


def with_roles(passages: list[Passage]) -> list[Passage]:
    """The passages with the roles that their headings came with, or else with guessed ones."""
    if any(passage.roles for passage in passages):
        return passages
    starts = [at for at, each in enumerate(passages) if each.kind == "heading" and each.level > 1]
    topics = [
        Topic(passages[at].level, passages[at].text, " ".join(each.text for each in passages[at + 1 : end]))
        for at, end in pairwise([*starts, len(passages)])
    ]
    guessed = dict(zip(starts, guess_roles(topics), strict=True))
    return [replace(each, roles=guessed[at]) if guessed.get(at) else each for at, each in enumerate(passages)]


def guess_roles(topics: Sequence[Topic]) -> list[tuple[str, ...]]:
    """The roles to mark on each heading. A mark also covers the headings under it that have none."""
    names = [_name(topic.title) for topic in topics]
    parents = _parents(topics)
    # How much is said under each, its subsections included.
    sizes = [len(topic.text) for topic in topics]
    for at in reversed(range(len(topics))):
        if (parent := parents[at]) is not None:
            sizes[parent] += sizes[at]
    aside: list[bool] = []
    for name, parent in zip(names, parents, strict=True):
        aside.append(bool(_ASIDE.search(name)) or (parent is not None and aside[parent]))
    candidates = [at for at in range(len(topics)) if sizes[at] and names[at]]
    chosen: dict[str, int] = {}
    for role in ("set-up", "ending", "goal", "turn"):
        ranked = [
            # A mere line under the right name is more likely a summary, or a picture's label.
            (rank + 3 * aside[at] + 1.5 * (sizes[at] < 60) + (topics[at].level > 3), topics[at].level, at)
            for at in candidates
            if (rank := _rank(role, names[at])) is not None and at not in chosen.values()
        ]
        if ranked and min(ranked)[0] < 5:
            chosen[role] = _widened(role, min(ranked)[2], names, parents)
    marked = {role: {at, *_following(role, at, topics, names, aside, chosen)} for role, at in chosen.items()}
    if "set-up" in chosen:
        # A long set-up is often in several sections, with others between them.
        level, end = topics[chosen["set-up"]].level, max(chosen.get("turn", 0), chosen["set-up"])
        before = (at for at in candidates if at < end and topics[at].level == level and not aside[at])
        marked["set-up"] |= {at for at in before if _rank("set-up", names[at]) in (0, 1)}
    taken = {at for each in marked.values() for at in each}
    for at, parent in enumerate(parents):
        taken |= {at} if parent in taken else set()
    for role in (role for role in ("set-up", "turn", "ending", "goal") if role not in chosen):
        # Marking one as the ending would take it out of the section that it is in.
        free = (at for at in candidates if not aside[at] and at not in taken)
        if (said := next((at for at in free if re.search(_SAYS[role], topics[at].text, re.I)), None)) is not None:
            marked[role] = {said}
            taken.add(said)
    if "turn" not in marked and "set-up" in marked and "ending" in marked:
        # Books tell things in the order of play, so a few sections between the two are the play itself.
        last, end = max(marked["set-up"]), min(marked["ending"])
        between = [at for at in candidates if last < at < end and parents[at] == parents[last] and not aside[at]]
        marked["turn"] = set(between) - taken if len(between) <= 3 else set()
    return [tuple(role for role in ROLES if at in marked.get(role, ())) for at in range(len(topics))]


def named_role(title: str) -> str | None:
    """The role that a heading plainly names."""
    name = _name(title)
    named = (role for role in ROLES if _rank(role, name) in ((0, 1) if role == "turn" else (0,)))
    others = {"overview": "goal", "introduction": "goal", "rules": "turn"}
    return next(named, others.get(name.removeprefix("game ")))


def _name(title: str) -> str:
    words = re.sub(r"\(§\d+\)$", "", title[:120]).casefold().replace("\u2019", "'")
    return " ".join(_NUMBER.sub("", words).split()).rstrip(" :.!?\u25a3】」)")


def _rank(role: str, name: str) -> int | None:
    return next((rank for rank, names in enumerate(_NAMES[role]) if re.fullmatch(names, name)), None)


def _parents(topics: Sequence[Topic]) -> list[int | None]:
    parents: list[int | None] = []
    above: list[int] = []
    for at, topic in enumerate(topics):
        above = [each for each in above if topics[each].level < topic.level]
        parents.append(above[-1] if above else None)
        above.append(at)
    return parents


def _widened(role: str, at: int, names: list[str], parents: list[int | None]) -> int:
    """A turn's order is only one part of "How to play"."""
    parent = parents[at]
    return parent if role == "turn" and parent is not None and _rank(role, names[parent]) in (0, 1) else at


def _following(
    role: str, first: int, topics: Sequence[Topic], names: list[str], aside: list[bool], chosen: dict[str, int]
) -> Iterator[int]:
    """The next headings as high as it that go on with it: by their names, their numbers, or because it names them."""
    if role not in _GOES_ON:
        return
    head = topics[first]
    # A short section with nothing under it only outlines the steps that follow.
    is_outline = len(head.text) < 1200 and all(each.level <= head.level for each in topics[first + 1 : first + 2])
    said, is_numbered = head.text.casefold() * is_outline, head.title[:1].isdigit()
    is_parted, step = False, 0
    for at in range(first + 1, len(topics)):
        if topics[at].level > head.level or (aside[at] and topics[at].level == head.level):
            continue
        is_step = role != "ending" and not is_numbered and topics[at].title[:1].isdigit()
        is_named = role == "turn" and len(names[at]) > 3 and names[at][:-1].replace("ing ", " ") in said
        goes_on = is_step or is_named or _GOES_ON[role].fullmatch(names[at]) or _rank(role, names[at]) in (0, 1)
        if topics[at].level < head.level or at in chosen.values():
            return
        # After a section that is none of it, only the next numbered step still is.
        is_parted = is_parted or not goes_on
        if not is_parted or (is_step and step and re.match(rf"{step + 1}\b", topics[at].title)):
            step += is_step
            yield at
