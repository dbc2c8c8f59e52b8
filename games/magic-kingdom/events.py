"""Event cards, and the Autographs that cancel them."""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright import Next, choose, draw, offer, reading, resume, rule

from .landing import BY_EVENT, land, put, station_at, would_win
from .park import ATTRACTIONS, GAMEPATH, PARADE, SERVICES, SPACES, STATIONS, game
from .pieces import ANY_ATTRACTION, ANY_STATION, CHARACTERS, EVENTS, PASSES, Event
from .table import Family, Table
from .walking import may_join, nearest_open


class Standing(NamedTuple):
    at: str
    on_foot: bool
    delayed: bool
    visited: tuple[str, ...]


class Before(NamedTuple):
    """All that an Event can change, kept so that an Autograph can undo it."""

    families: tuple[Standing, ...]
    holders: tuple[Family | None, ...]
    booths: tuple[str, ...]
    monorail: str


def remember(table: Table) -> Before:
    families = tuple(Standing(each.at, each.on_foot, each.delayed, tuple(each.visited)) for each in table.players)
    return Before(families, tuple(map(table.holder, CHARACTERS)), tuple(table.characters.values()), table.monorail)


def put_back(table: Table, before: Before, spent: str) -> None:
    """Undo everything but the spending of the Autograph."""
    for family, was in zip(table.players, before.families, strict=True):
        family.at, family.on_foot, family.delayed = was.at, was.on_foot, was.delayed
        for card in [card for card in family.visited if card not in was.visited]:
            family.hand.add(family.visited.remove(card))
    for character, holder, booth in zip(CHARACTERS, before.holders, before.booths, strict=True):
        table.characters[character] = booth
        if character != spent:
            (holder or table).autographs.add((table.holder(character) or table).autographs.remove(character))
    table.monorail = before.monorail


@game.phase(group="event")
def draw_event(table: Table) -> Next:
    if not table.deck and reading("empty-deck", "reshuffle"):
        table.discards.pour_into(table.deck)
    if not table.deck:
        with rule("turn-steps"):
            return resume()
    card = table.event = draw("event", table.deck)
    if card in PASSES:
        with rule("keep-pass", card=card):
            return keep_pass(card)
    with rule("obey-event", card=card, goes=EVENTS[card]["who"], to=EVENTS[card]["to"]):
        return aim_event(card)


@game.phase(group="event")
def keep_pass(table: Table, card: str) -> Next:
    me = table.current
    if rivals_can_cancel(table) and reading("cancel-pass", "when-drawn") and cancels_pass(table, card):
        with rule("cancel-in-time"):
            return discard_event(cancelled=True)
    if card in me.passes and reading("pass-limit", "one-of-each"):
        with rule("turn-steps"):
            return discard_event()
    me.passes.add(card)
    table.event = None
    with rule("turn-steps"):
        return resume()


@game.phase(group="event")
def aim_event(table: Table, card: str) -> Next:
    me, says = table.current, EVENTS[card]
    who = me
    if says["who"] != "self":
        who = choose(me, "who", table.players, facts={"card": card, "to": says["to"]}, only={
            "another-player": lambda who: who != me or says["who"] == "any",
        })  # fmt: skip
        rule("any-player" if says["who"] == "any" else "another-player")
    to = destination(table, who, says)
    if to is None or (to == who.at and reading("already-there", "nothing")):
        with rule("turn-steps"):
            return discard_event()
    too_late = would_win(who, to) and reading("sent-home", "no-reply")
    if not too_late and cancels(table, "cancel", may_cancel(table), card=card, who=who, to=to):
        with rule("cancel-in-time"):
            return discard_event(cancelled=True)
    with rule("send-player", who=who, to=to):
        return send(who, to)


def destination(table: Table, who: Family, says: Event) -> str | None:
    """Where a card sends this player. None if there is nowhere that it may."""
    me = table.current

    def has_business(to: str) -> bool:
        return who != me or to not in ATTRACTIONS or reading("send-myself", "allowed") or me.needs(to)

    if says["to"] in CHARACTERS:
        return table.characters[says["to"]]
    if says["to"] == ANY_STATION:
        return choose(me, "station", STATIONS, facts={"who": who})
    if says["to"] != ANY_ATTRACTION:
        return says["to"] if has_business(says["to"]) else None
    if not me.hand and who == me and reading("send-myself", "needs-card"):
        return None
    places = [space for space in SPACES if space not in GAMEPATH]
    to = choose(me, "attraction", places, facts={"who": who}, only={
        "numbered-only": lambda to: (
            to in (*ATTRACTIONS, PARADE) or (to in SERVICES and reading("services", "destinations-too"))
        ),
        "parade-counts": lambda to: to != PARADE or says["who"] == "another" or reading("parade", "every-card"),
        "need-card": has_business,
    })  # fmt: skip
    if to == PARADE:
        rule("parade-counts")
    return to


@game.phase(group="event")
def send(table: Table, who: Family, to: str) -> Next:
    announced = to
    if to not in ATTRACTIONS and not may_join(table, who, to):
        with rule("next-open", who=who, taken=to):
            to = choose(who, "push", nearest_open(table, who, to), facts={"taken": to})
    # The holders have just let this move pass, so they are asked again only where more can come of it.
    eventful = to != announced or to in ATTRACTIONS or table.character_on(to) or station_at(to) == table.monorail
    can_undo = (eventful and any(map(table.holder, CHARACTERS)) and reading("cancel-when", "afterwards-too")) or (
        table.character_on(to) and reading("sent-to-character", "cancel-at-once")
    )
    before = remember(table) if can_undo else None
    put(who, to, BY_EVENT)
    if to in SERVICES and reading("event-texts", "other-effects"):
        who.delayed = True
    with rule("turn-steps"):
        if before:
            return land(who, BY_EVENT).then(undo_event(who, before))
        return land(who, BY_EVENT).then(discard_event())


@game.phase(group="event")
def undo_event(table: Table, who: Family, before: Before) -> Next:
    def usable(character: str) -> bool:
        if table.holder(character) == before.holders[CHARACTERS.index(character)]:
            return reading("cancel-when", "afterwards-too")
        return reading("sent-to-character", "cancel-at-once")

    visited = len(who.visited) > len(before.families[who.seat].visited)
    cards = filter(usable, CHARACTERS)
    spent = cancels(table, "undo", may_cancel(table), cards, card=table.event, who=who, visited=visited)
    if not spent:
        with rule("turn-steps"):
            return discard_event()
    put_back(table, before, spent)
    rule("undo-event", who=who, at=who.at)
    with rule("cancel-in-time"):
        return discard_event(cancelled=True)


@game.phase(group="event")
def discard_event(table: Table, cancelled: bool = False) -> Next:
    with rule("discard-event"):
        if table.event:
            table.discards.add(table.event)
        table.event = None
        return draw_event() if cancelled and reading("cancelled-event", "redraw") else resume()


def may_cancel(table: Table) -> list[Family]:
    me = table.current
    return [*table.others(me), *([me] if me.autographs and reading("own-event", "allowed") else [])]


def cancels(
    table: Table, prompt: str, players: Iterable[Family], usable: Iterable[str] = CHARACTERS, **facts: object
) -> str | None:
    """The Autograph that one of these players spends to cancel a card, if anybody does."""
    cards = [character for character in usable if table.holder(character)]
    fans = [player for player in players if any(card in player.autographs for card in cards)]
    if len(fans) > 1 and reading("two-cancel", "turn-order"):
        fan = next((fan for fan in fans if offer(prompt, [fan], facts=facts)), None)
    else:
        fan = offer(prompt, fans, facts=facts) if fans else None
    if fan is None:
        return None
    character = choose(fan, "autograph", [card for card in cards if card in fan.autographs])
    rule("cancel-event", who=fan, character=character, card=facts["card"])
    with rule("return-autograph", character=character):
        table.autographs.add(fan.autographs.remove(character))
    if any(other.autographs for other in table.others(fan)):
        rule("no-counter-cancel")
    return character


def rivals_can_cancel(table: Table) -> bool:
    return any(rival.autographs for rival in table.others(table.current))


def cancels_pass(table: Table, card: str) -> bool:
    return bool(cancels(table, "cancel-pass", table.others(table.current), card=card, who=table.current))


def play_pass(table: Table, card: str, *, keep: bool = False) -> bool:
    """Spend a pass, and say whether it works. One that is cancelled is lost even where it could be kept."""
    me = table.current
    stopped = rivals_can_cancel(table) and reading("cancel-pass", "when-played") and cancels_pass(table, card)
    if stopped or not keep:
        with rule("discard-event"):
            table.discards.add(me.passes.remove(card))
    return not stopped
