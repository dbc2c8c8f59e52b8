"""Other readings of the Villains' effects."""

from collections.abc import Callable, Sequence
from itertools import combinations

from rulewright import Next, choose

from ..effects import (
    advance_deadline,
    can_lose_cards,
    cruella_unpaid,
    discard_after_effect,
    discard_all_the_same,
    held_paint,
    jafar_unpaid,
    lose_music,
    lose_random_card,
    lose_three,
    lose_two_cards,
    pay_cruella,
    payments_owed,
    queen_unpaid,
    steps_for_matches,
)
from ..pieces import LAST_SPACE, STUCK
from ..supplies import give_back, turn_cards
from ..table import Animator, Table


@advance_deadline.reading("past-the-end", "lose", when=lambda table: table.deadline == LAST_SPACE)
def overrun(table: Table) -> None:
    table.overran = True


@discard_after_effect.reading("cannot-remove-lingers", "stays", when=lambda calamity: calamity == STUCK)
@discard_all_the_same.reading("failed-effect", "stays")
def leave_face_up(table: Table, calamity: str) -> None:
    pass


@discard_all_the_same.reading("failed-effect", "retried")
def retry(table: Table, calamity: str) -> None:
    """Nothing changes between tries, so each fails as the first did."""
    table.deadline = LAST_SPACE


@lose_three.reading("chernabog-mix", "one-at-a-time")
def one_thing_at_a_time(table: Table) -> tuple[int, list[str]]:
    music, cards = 0, []
    for _ in range(3):
        if lose_music(table, [0, 1]):
            music += 1
        else:
            cards += turn_cards(table, 1)
    return music, cards


@lose_three.reading("chernabog-mix", "threes")
def three_of_a_kind(table: Table) -> tuple[int, list[str]]:
    music = lose_music(table, [0, 3])
    return music, turn_cards(table, choose("team", "chernabog-cards", [0, 3] if music else [3]))


@steps_for_matches.reading("chernabog-match", "each-pair", when=lambda cards: cards)
def count_pairs(table: Table, cards: list[str]) -> int:
    return sum(one == other for one, other in combinations(cards, 2))


@steps_for_matches.reading("chernabog-match", "whole-phase", when=lambda cards: cards)
def match_earlier_cards_too(usual: Callable[..., int], table: Table, cards: list[str]) -> int:
    steps = 1 if any(card in table.types_turned for card in cards) else usual(table, cards)
    for card in cards:
        if card not in table.types_turned:
            table.types_turned.add(card)
    return steps


@payments_owed.reading("cruella-count", "every-one-showing", when=lambda table: len(table.calamities) > 1)
def one_for_each_calamity(table: Table) -> int:
    return len(table.calamities)


@cruella_unpaid.reading(
    "half-an-effect", "pay-what-we-can", when=lambda table, affordable: affordable or held_paint(table)
)
def pay_cruella_in_part(usual: Callable[..., Next], table: Table, calamity: str, affordable: int) -> Next:
    for _ in range(affordable):
        pay_cruella(table)
    for who, colour in held_paint(table):
        give_back(table, who, colour)
    return usual(table, calamity, affordable)


@jafar_unpaid.reading("jafar-unpaid", "twice")
def advance_twice(usual: Callable[..., Next], table: Table, calamity: str) -> Next:
    advance_deadline(table)
    return usual(table, calamity)


def two_hands(losers: tuple[Animator, ...]) -> bool:
    return losers[0] != losers[1] and all(player.hand for player in losers)


@can_lose_cards.reading("queen-hands", "one-hand", when=two_hands)
def not_from_two_hands(losers: tuple[Animator, ...]) -> bool:
    return False


def card_holders(table: Table) -> list[Animator]:
    return [player for player in table.players if player.hand]


@queen_unpaid.reading("half-an-effect", "pay-what-we-can", when=card_holders)
def pay_queen_in_part(usual: Callable[..., Next], table: Table, calamity: str) -> Next:
    lose_random_card(table, choose("team", "queen-one", card_holders(table)))
    return usual(table, calamity)


@lose_two_cards.reading("queen-hands", "one-at-a-time")
def one_card_at_a_time(table: Table, ways: Sequence[tuple[Animator, ...]]) -> list[str]:
    return [lose_random_card(table, choose("team", "queen-one", card_holders(table))) for _ in range(2)]
