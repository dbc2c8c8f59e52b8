"""What each Villain does for one Calamity that is left."""

from collections.abc import Sequence
from itertools import combinations, combinations_with_replacement
from operator import itemgetter

from rulewright import Next, choose, draw, resume, rule

from .pieces import KRUNCHIE, LAST_SPACE, MAGIC, game
from .supplies import discard_calamity, give_back, krunchies_of, turn_card, turn_cards
from .table import Animator, Table

HOLDING = {"who": itemgetter(0), "thing": itemgetter(1)}


@game.ruling("past-the-end")
def advance_deadline(table: Table) -> None:
    if table.deadline < LAST_SPACE:
        table.deadline += 1


def completed(table: Table, calamity: str) -> Next:
    with rule("effect-done"):
        discard_after_effect(table, calamity)
        return resume()


def failed(table: Table, calamity: str) -> Next:
    with rule("effect-fails"):
        advance_deadline(table)
        discard_all_the_same(table, calamity)
        return resume()


@game.ruling("cannot-remove-lingers")
def discard_after_effect(table: Table, calamity: str) -> None:
    """A Calamity of any kind goes, Cannot Remove too."""
    discard_calamity(table, calamity)


@game.ruling("failed-effect")
def discard_all_the_same(table: Table, calamity: str) -> None:
    discard_after_effect(table, calamity)


@game.phase(group="effects")
def chernabog(table: Table, calamity: str) -> Next:
    music, cards = lose_three(table)
    with rule("chernabog-effect", music=music, cards=cards):
        for card in cards:
            table.discards.add(card)
    for _ in range(steps_for_matches(table, cards)):
        with rule("chernabog-match"):
            advance_deadline(table)
    return completed(table, calamity)


@game.ruling("chernabog-mix")
def lose_three(table: Table) -> tuple[int, list[str]]:
    """How many Music tokens go, and which cards. The mix is fixed before any card is turned."""
    music = lose_music(table, range(4))
    return music, turn_cards(table, 3 - music)


def lose_music(table: Table, counts: Sequence[int]) -> int:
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


@game.ruling("chernabog-match")
def steps_for_matches(table: Table, cards: list[str]) -> int:
    return 1 if len(set(cards)) < len(cards) else 0


@game.phase(group="effects")
def cruella(table: Table, calamity: str) -> Next:
    owed = payments_owed(table)
    affordable = len(held_paint(table)) // 2 + sum(krunchies_of(table, player) for player in table.players)
    if affordable < owed:
        return cruella_unpaid(table, calamity, affordable)
    for _ in range(owed):
        pay_cruella(table)
    return completed(table, calamity)


@game.ruling("cruella-count")
def payments_owed(table: Table) -> int:
    """For one Calamity, however many are face up."""
    return 1


@game.ruling("half-an-effect")
def cruella_unpaid(table: Table, calamity: str, affordable: int) -> Next:
    """The team keeps what it has."""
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
    return jafar_unpaid(table, calamity)


@game.ruling("jafar-unpaid")
def jafar_unpaid(table: Table, calamity: str) -> Next:
    """The Deadline goes up once, as for any effect that fails."""
    return failed(table, calamity)


@game.phase(group="effects")
def queen(table: Table, calamity: str) -> Next:
    ways = [losers for losers in combinations_with_replacement(table.players, 2) if can_lose_cards(losers)]
    if not ways:
        return queen_unpaid(table, calamity)
    rule("must-suffer")
    rule("share-the-cost")
    cards = lose_two_cards(table, ways)
    if cards[0] == cards[1]:
        with rule("queen-match"):
            advance_deadline(table)
    return completed(table, calamity)


@game.ruling("queen-hands")
def can_lose_cards(losers: tuple[Animator, ...]) -> bool:
    """`losers` is one player twice, or two players."""
    return all(len(player.hand) >= losers.count(player) for player in losers)


@game.ruling("half-an-effect")
def queen_unpaid(table: Table, calamity: str) -> Next:
    """The team keeps its one card, if it has one."""
    return failed(table, calamity)


@game.ruling("queen-hands")
def lose_two_cards(table: Table, ways: Sequence[tuple[Animator, ...]]) -> list[str]:
    """Both losers are named before a card is seen."""
    return [lose_random_card(table, player) for player in choose("team", "queen", ways)]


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
