"""Other readings of the Event cards, and of cancelling them."""

from collections.abc import Callable

from rulewright import Next, offer, rule

from ..events import (
    after_event,
    can_be_cancelled,
    cancelled_in_play,
    cancels_pass,
    choose_attraction,
    discard_event,
    draw_event,
    held_autograph_can_undo,
    is_a_move,
    is_numbered,
    keep_pass,
    may_cancel,
    may_send,
    move_by_event,
    new_autograph_can_undo,
    reaches_parade,
    refill_deck,
    rivals_can_cancel,
    who_cancels,
)
from ..landing import would_win
from ..park import ATTRACTIONS, SERVICES
from ..pieces import Event
from ..table import Family, Table


@refill_deck.reading("empty-deck", "no-more")
def leave_empty(table: Table) -> None:
    pass


@keep_pass.reading("cancel-pass", "when-drawn", when=rivals_can_cancel)
def rivals_may_cancel_now(usual: Callable[..., Next], table: Table, card: str) -> Next:
    if cancels_pass(table, card):
        with rule("cancel-in-time"):
            return discard_event(cancelled=True)
    return usual(table, card)


@cancelled_in_play.reading("cancel-pass", "never", when=rivals_can_cancel)
@cancelled_in_play.reading("cancel-pass", "when-drawn", when=rivals_can_cancel)
def safe_in_play(table: Table, card: str) -> bool:
    return False


@keep_pass.reading("pass-limit", "one-of-each", when=lambda table, card: card in table.current.passes)
def discard_second_pass(table: Table, card: str) -> Next:
    with rule("turn-steps"):
        return discard_event()


@is_a_move.reading("already-there", "lands-again", when=lambda who, to: to == who.at)
def lands_again(who: Family, to: str) -> bool:
    return True


@can_be_cancelled.reading("sent-home", "no-reply", when=lambda who, to: would_win(who, to))
def wins_before_any_reply(who: Family, to: str) -> bool:
    return False


@choose_attraction.reading("send-myself", "needs-card", when=lambda me, who: not me.hand and who == me)
def nowhere_to_go(me: Family, who: Family, says: Event) -> str | None:
    return None


@may_send.reading("send-myself", "needs-card", when=lambda me, who, to: who == me and to in ATTRACTIONS)
def only_with_its_card(me: Family, who: Family, to: str) -> bool:
    return me.needs(to)


@is_numbered.reading("services", "destinations-too", when=lambda space: space in SERVICES)
def services_count(space: str) -> bool:
    return True


@reaches_parade.reading("parade", "every-card", when=lambda says: says["who"] != "another")
def every_card_reaches(says: Event) -> bool:
    return True


@held_autograph_can_undo.reading("cancel-when", "before")
def only_beforehand() -> bool:
    return False


@new_autograph_can_undo.reading("sent-to-character", "cancel-at-once")
def usable_at_once() -> bool:
    return True


@move_by_event.reading("event-texts", "other-effects", when=lambda to: to in SERVICES)
def also_lose_a_turn(usual: Callable[..., None], who: Family, to: str) -> None:
    usual(who, to)
    who.delayed = True


@after_event.reading("cancelled-event", "redraw", when=lambda cancelled: cancelled)
def draw_another(cancelled: bool) -> Next:
    return draw_event()


@may_cancel.reading("own-event", "rivals-only", when=lambda table: table.current.autographs)
def rivals_only(table: Table) -> list[Family]:
    return list(table.others(table.current))


@who_cancels.reading("two-cancel", "turn-order", when=lambda holding: len(holding) > 1)
def ask_in_turn(prompt: str, holding: list[Family], facts: dict[str, object]) -> Family | None:
    return next((player for player in holding if offer(prompt, [player], facts=facts)), None)
