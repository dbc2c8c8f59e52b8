"""What each Villain does for one Calamity that is left."""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from operator import itemgetter

from rulewright import Next, choose, draw, reading, resume, rule

from .pieces import KRUNCHIE, LAST_SPACE, MAGIC, STUCK, game
from .supplies import discard_calamity, give_back, krunchies_of, turn_card, turn_cards
from .table import Animator, Table

HOLDING = {"who": itemgetter(0), "thing": itemgetter(1)}


def advance_deadline(table: Table) -> None:
    if table.deadline < LAST_SPACE:
        table.deadline += 1
    elif reading("past-the-end", "lose"):
        table.overran = True


def completed(table: Table, calamity: str) -> Next:
    with rule("effect-done"):
        clear(table, calamity)
        return resume()


def failed(table: Table, calamity: str) -> Next:
    with rule("effect-fails"):
        advance_deadline(table)
        if reading("failed-effect", "discarded"):
            clear(table, calamity)
        elif reading("failed-effect", "retried"):
            # Nothing changes between tries, so each fails as the first did.
            table.deadline = LAST_SPACE
        return resume()


def clear(table: Table, calamity: str) -> None:
    if calamity != STUCK or reading("cannot-remove-lingers", "discarded"):
        discard_calamity(table, calamity)


@game.phase(group="effects")
def chernabog(table: Table, calamity: str) -> Next:
    cards: list[str] = []
    if reading("chernabog-mix", "one-at-a-time"):
        music = 0
        for _ in range(3):
            if silence(table, [0, 1]):
                music += 1
            else:
                cards += turn_cards(table, 1)
    elif reading("chernabog-mix", "threes"):
        music = silence(table, [0, 3])
        cards = turn_cards(table, choose("team", "chernabog-cards", [0, 3] if music else [3]))
    else:
        music = silence(table, range(4))
        cards = turn_cards(table, 3 - music)
    with rule("chernabog-effect", music=music, cards=cards):
        for card in cards:
            table.discards.add(card)
    for _ in range(matches(table, cards)):
        with rule("chernabog-match"):
            advance_deadline(table)
    return completed(table, calamity)


def silence(table: Table, counts: Sequence[int]) -> int:
    """The team takes some number of Music tokens off the tiles."""
    music = len(table.music)
    count = choose("team", "chernabog", counts, facts={"music": music}, only={
        "chernabog-effect": lambda count: count <= music,
    })  # fmt: skip
    if count:
        for tile in choose("team", "lose-music", combinations(table.music, count)):
            table.music.remove(tile)
            table.spare_music += 1
    return count


def matches(table: Table, cards: list[str]) -> int:
    pairs = sum(one == other for one, other in combinations(cards, 2))
    if cards and reading("chernabog-match", "whole-phase"):
        pairs += sum(card in table.types_turned for card in cards)
        for card in cards:
            if card not in table.types_turned:
                table.types_turned.add(card)
    return pairs if pairs > 1 and reading("chernabog-match", "each-pair") else min(pairs, 1)


@game.phase(group="effects")
def cruella(table: Table, calamity: str) -> Next:
    showing = len(table.calamities)
    charges = showing if showing > 1 and reading("cruella-count", "every-one-showing") else 1
    can_meet = len(held_paint(table)) // 2 + sum(krunchies_of(table, player) for player in table.players)
    if can_meet >= charges:
        for _ in range(charges):
            pay_cruella(table)
        return completed(table, calamity)
    if (can_meet or held_paint(table)) and reading("half-an-effect", "pay-what-we-can"):
        for _ in range(can_meet):
            pay_cruella(table)
        for who, colour in held_paint(table):
            give_back(table, who, colour)
    return failed(table, calamity)


def held_paint(table: Table) -> list[tuple[Animator, str]]:
    return [(player, colour) for player in table.players for colour in player.paint]


def pay_cruella(table: Table) -> None:
    paint = held_paint(table)
    krunchies = [(player, KRUNCHIE) for player in table.players if krunchies_of(table, player)]
    rule("must-suffer")
    who, thing = choose("team", "cruella", [*krunchies, *paint], facts=HOLDING, only={
        "cruella-effect": lambda held: held[1] == KRUNCHIE or len(paint) >= 2,
    })  # fmt: skip
    with rule("cruella-effect", who=who, thing=thing):
        give_back(table, who, thing)
    if thing != KRUNCHIE:
        rule("share-the-cost")
        who, thing = choose("team", "cruella-again", held_paint(table), facts=HOLDING)
        with rule("cruella-effect", who=who, thing=thing):
            give_back(table, who, thing)


@game.phase(group="effects")
def jafar(table: Table, calamity: str) -> Next:
    magic = [(player, MAGIC) for player in table.players if player.magic]
    krunchies = [(player, KRUNCHIE) for player in table.players if krunchies_of(table, player)]
    if magic:
        rule("must-suffer")
    if krunchies:
        rule("krunchie-for-jafar")
    if paid := choose("team", "jafar", [*magic, *krunchies], optional=not magic, facts=HOLDING):
        with rule("jafar-effect", who=paid[0], thing=paid[1]):
            give_back(table, *paid)
        return completed(table, calamity)
    if reading("jafar-unpaid", "twice"):
        advance_deadline(table)
    return failed(table, calamity)


@game.phase(group="effects")
def queen(table: Table, calamity: str) -> Next:
    def can_give(hands: tuple[Animator, ...]) -> bool:
        enough = all(len(player.hand) >= hands.count(player) for player in hands)
        return enough and (hands[0] == hands[1] or not reading("queen-hands", "one-hand"))

    def holders() -> list[Animator]:
        return [player for player in table.players if player.hand]

    ways = [hands for hands in combinations_with_replacement(table.players, 2) if can_give(hands)]
    if not ways:
        if holders() and reading("half-an-effect", "pay-what-we-can"):
            lose_random_card(table, choose("team", "queen-one", holders()))
        return failed(table, calamity)
    rule("must-suffer")
    rule("share-the-cost")
    if reading("queen-hands", "one-at-a-time"):
        cards = [lose_random_card(table, choose("team", "queen-one", holders())) for _ in range(2)]
    else:
        cards = [lose_random_card(table, player) for player in choose("team", "queen", ways)]
    if cards[0] == cards[1]:
        with rule("queen-match"):
            advance_deadline(table)
    return completed(table, calamity)


def lose_random_card(table: Table, who: Animator) -> str:
    card = draw("lose-card", who.hand, into=table.discards)
    rule("queen-effect", who=who, card=card)
    return card


@game.phase(group="effects")
def queen_of_hearts(table: Table, calamity: str) -> Next:
    card = turn_card(table)
    with rule("hearts-effect", card=card):
        table.discards.add(card)
    if card == "heart":
        with rule("hearts-match"):
            advance_deadline(table)
    return completed(table, calamity)


EFFECTS = {
    "chernabog": chernabog,
    "cruella": cruella,
    "jafar": jafar,
    "queen": queen,
    "queen-of-hearts": queen_of_hearts,
}
