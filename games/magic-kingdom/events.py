"""Event cards, and the Autographs that cancel them."""

from collections.abc import Iterable
from typing import NamedTuple

from rulewright import Next, choose, draw, offer, resume, rule

from .landing import BY_EVENT, land, put, station_at
from .park import ATTRACTIONS, GAMEPATH, PARADE, SPACES, STATIONS, game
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
    if not table.deck:
        refill_deck(table)
    if not table.deck:
        with rule("turn-steps"):
            return resume()
    card = table.event = draw("event", table.deck)
    if card in PASSES:
        with rule("keep-pass", card=card):
            return keep_pass(card)
    with rule("obey-event", card=card, goes=EVENTS[card]["who"], to=EVENTS[card]["to"]):
        return aim_event(card)


@game.ruling("empty-deck")
def refill_deck(table: Table) -> None:
    table.discards.pour_into(table.deck)


@game.phase(group="event")
@game.ruling("cancel-pass", "pass-limit")
def keep_pass(table: Table, card: str) -> Next:
    table.current.passes.add(card)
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
    if to is None or not is_a_move(who, to):
        with rule("turn-steps"):
            return discard_event()
    if can_be_cancelled(who, to) and cancels(table, "cancel", may_cancel(table), card=card, who=who, to=to):
        with rule("cancel-in-time"):
            return discard_event(cancelled=True)
    with rule("send-player", who=who, to=to):
        return send(who, to)


@game.ruling("already-there")
def is_a_move(who: Family, to: str) -> bool:
    """A player who is already there does not land again."""
    return to != who.at


@game.ruling("sent-home")
def can_be_cancelled(who: Family, to: str) -> bool:
    """Any Event can, even one that would win the game."""
    return True


def destination(table: Table, who: Family, says: Event) -> str | None:
    """Where a card sends this player. None if there is nowhere that it may."""
    me = table.current
    if says["to"] in CHARACTERS:
        return table.characters[says["to"]]
    if says["to"] == ANY_STATION:
        return choose(me, "station", STATIONS, facts={"who": who})
    if says["to"] == ANY_ATTRACTION:
        return choose_attraction(me, who, says)
    return says["to"] if may_send(me, who, says["to"]) else None


@game.ruling("send-myself")
def choose_attraction(me: Family, who: Family, says: Event) -> str | None:
    places = [space for space in SPACES if space not in GAMEPATH]
    to = choose(me, "attraction", places, facts={"who": who}, only={
        "numbered-only": is_numbered,
        "parade-counts": lambda to: to != PARADE or reaches_parade(says),
        "need-card": lambda to: may_send(me, who, to),
    })  # fmt: skip
    if to == PARADE:
        rule("parade-counts")
    return to


@game.ruling("services")
def is_numbered(space: str) -> bool:
    return space in (*ATTRACTIONS, PARADE)


@game.ruling("parade")
def reaches_parade(says: Event) -> bool:
    return says["who"] == "another"


@game.ruling("send-myself")
def may_send(me: Family, who: Family, to: str) -> bool:
    """A player needs no card to be sent to an Attraction, even by their own Event."""
    return True


@game.phase(group="event")
def send(table: Table, who: Family, to: str) -> Next:
    announced = to
    if to not in ATTRACTIONS and not may_join(table, who, to):
        with rule("next-open", who=who, taken=to):
            to = choose(who, "push", nearest_open(table, who, to), facts={"taken": to})
    # The holders have just let this move pass, so they are asked again only where more can come of it.
    eventful = to != announced or to in ATTRACTIONS or table.character_on(to) or station_at(to) == table.monorail
    can_undo = (eventful and any(map(table.holder, CHARACTERS)) and held_autograph_can_undo()) or (
        table.character_on(to) and new_autograph_can_undo()
    )
    before = remember(table) if can_undo else None
    move_by_event(who, to)
    with rule("turn-steps"):
        if before:
            return land(who, BY_EVENT).then(undo_event(who, before))
        return land(who, BY_EVENT).then(discard_event())


@game.ruling("cancel-when")
def held_autograph_can_undo() -> bool:
    """An Autograph can cancel an Event even after it has moved a pawn."""
    return True


@game.ruling("sent-to-character")
def new_autograph_can_undo() -> bool:
    """An Autograph cannot cancel the Event that brought it."""
    return False


@game.ruling("event-texts")
def move_by_event(who: Family, to: str) -> None:
    """The card does nothing more than send the player."""
    put(who, to, BY_EVENT)


@game.phase(group="event")
def undo_event(table: Table, who: Family, before: Before) -> Next:
    def usable(character: str) -> bool:
        was_held = table.holder(character) == before.holders[CHARACTERS.index(character)]
        return held_autograph_can_undo() if was_held else new_autograph_can_undo()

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
        return after_event(cancelled)


@game.ruling("cancelled-event")
def after_event(cancelled: bool) -> Next:
    """No card is drawn in place of one that was cancelled."""
    return resume()


@game.ruling("own-event")
def may_cancel(table: Table) -> list[Family]:
    """Anybody, even the player who drew the card."""
    me = table.current
    return [*table.others(me), *([me] if me.autographs else [])]


def cancels(
    table: Table, prompt: str, players: Iterable[Family], usable: Iterable[str] = CHARACTERS, **facts: object
) -> str | None:
    """The Autograph that one of these players spends to cancel a card, if anybody does."""
    cards = [character for character in usable if table.holder(character)]
    holding = [player for player in players if any(card in player.autographs for card in cards)]
    canceller = who_cancels(prompt, holding, facts) if holding else None
    if canceller is None:
        return None
    character = choose(canceller, "autograph", [card for card in cards if card in canceller.autographs])
    rule("cancel-event", who=canceller, character=character, card=facts["card"])
    with rule("return-autograph", character=character):
        table.autographs.add(canceller.autographs.remove(character))
    if any(other.autographs for other in table.others(canceller)):
        rule("no-counter-cancel")
    return character


@game.ruling("two-cancel")
def who_cancels(prompt: str, holding: list[Family], facts: dict[str, object]) -> Family | None:
    """Whichever of them speaks first."""
    return offer(prompt, holding, facts=facts)


def play_pass(table: Table, card: str) -> bool:
    """Spend a pass, and say whether it works."""
    cancelled = cancelled_in_play(table, card)
    discard_pass(table, card)
    return not cancelled


@game.ruling("cancel-pass")
def cancelled_in_play(table: Table, card: str) -> bool:
    return rivals_can_cancel(table) and cancels_pass(table, card)


def rivals_can_cancel(table: Table) -> bool:
    return any(rival.autographs for rival in table.others(table.current))


def cancels_pass(table: Table, card: str) -> bool:
    return bool(cancels(table, "cancel-pass", table.others(table.current), card=card, who=table.current))


def discard_pass(table: Table, card: str) -> None:
    with rule("discard-event"):
        table.discards.add(table.current.passes.remove(card))
