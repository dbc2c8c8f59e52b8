"""The fifteen Characters' powers, film by film. Whoever's turn it is uses them."""

from itertools import combinations

from rulewright import Next, choose, confirm, resume, rule

from .actions import act, can_do, has_magic
from .paying import can_pay, fee_name, pay
from .pieces import (
    ACTIONS,
    ALADDIN,
    ALICE,
    DALMATIANS,
    DWARF,
    FANTASIA,
    FILM_OF,
    KRUNCHIE,
    MAGIC,
    PRICE,
    SNOW_WHITE,
    STUCK,
    TOP_VALUE,
    game,
)
from .supplies import (
    discard_a_card,
    discard_calamity,
    draw_cards,
    finish_taking_paint,
    gain_magic,
    give_wooden,
    in_order,
    stocked,
    take_paint,
    turn_cards,
)
from .table import Animator, Table


@game.phase(group="powers")
def use_power(table: Table, character: str) -> Next:
    with rule("once-a-turn"):
        if character not in table.used:
            table.used.add(character)
        return FILM_POWERS[FILM_OF[character]](character)


def about(character: str) -> dict[str, str]:
    """For the wording of a prompt: a Character, and the name under which the view tells of their power."""
    return {"character": character, "power": f"{character}-power"}


@game.phase(group="dalmatians-powers")
def dalmatians_power(table: Table, character: str) -> Next:
    return {"anita": anita, "pongo": pongo_and_perdita, "roger": roger}[character](table, table.current)


def anita(table: Table, me: Animator) -> Next:
    first, second = in_order(table, me, choose(me, "partner", table.others(me), facts=about("anita")))
    with rule("anita"):
        return card_or_paint(first).then(card_or_paint(second))


@game.phase(group="dalmatians-powers")
def card_or_paint(table: Table, who: Animator) -> Next:
    cheap = {space: colour for space, colour in stocked(table).items() if PRICE[space] == 1}
    gift = choose(anita_chooser(table, who), "anita", ["card", *cheap], facts={"who": who, "colour": cheap.get})
    with rule("anita"):
        if gift == "card":
            return draw_cards(who, 1)
        take_paint(table, gift, who.paint)
        finish_taking_paint(table)
        return resume()


@game.ruling("anita-chooser")
def anita_chooser(table: Table, who: Animator) -> Animator:
    """Each player chooses their own gift."""
    return who


@game.ruling("pongo-count")
def cards_for_pongo(colours: list[str]) -> int:
    return colours.count("black") + colours.count("white")


def pongo_and_perdita(table: Table, me: Animator) -> Next:
    cards = turn_cards(table, cards_for_pongo(list(stocked(table).values())))
    with rule("pongo", cards=cards):
        if cards:
            kept = choose(me, "keep", cards)
            cards.remove(kept)
            me.hand.add(kept)
        for card in cards:
            table.discards.add(card)
        return resume()


def roger(table: Table, me: Animator) -> Next:
    with rule("roger"):
        give_wooden(table, me, KRUNCHIE, choose(me, "krunchie-to", table.players))
        return resume()


@game.phase(group="aladdin-powers")
def aladdin_power(table: Table, character: str) -> Next:
    return {"abu": abu_and_carpet, "aladdin": aladdin, "jasmine": jasmine}[character](table, table.current)


def abu_and_carpet(table: Table, me: Animator) -> Next:
    facts = {"values": lambda pair: [table.value(tile) for tile in pair]}
    tiles = choose(me, "swap", combinations(ACTIONS, 2), facts=facts)
    with rule("abu", tiles=tiles):
        swap(table, table.value(tiles[0]), table.value(tiles[1]))
        return resume()


@game.ruling("what-swaps")
def swap(table: Table, one: int, other: int) -> None:
    """Trade the tiles at two values. Music lies on a tile, so it goes along. The Genie and the Cat stay."""
    table.track.swap(one - 1, other - 1)


def aladdin(table: Table, me: Animator) -> Next:
    with rule("aladdin"):
        if table.discards:
            friend = choose(me, "partner", table.players, facts=about("aladdin"))
            friend.hand.add(table.discards.remove(choose(friend, "retrieve", table.discards.kinds())))
        return resume()


def jasmine(table: Table, me: Animator) -> Next:
    pair = in_order(table, me, choose(me, "partner", table.others(me), facts=about("jasmine")))
    with rule("jasmine"):
        return draw_cards(pair[0], 2).then(draw_cards(pair[1], 2)).then(discard_one_each(pair))


@game.phase(group="aladdin-powers")
def discard_one_each(table: Table, pair: tuple[Animator, ...]) -> Next:
    with rule("jasmine"):
        for who in pair:
            if who.hand:
                discard_a_card(table, who, "discard-card")
        return resume()


@game.phase(group="alice-powers")
def alice_power(table: Table, character: str) -> Next:
    return {"alice": alice, "mad-hatter": mad_hatter, "march-hare": march_hare}[character](table, table.current)


def alice(table: Table, me: Animator) -> Next:
    with rule("alice"):
        return draw_cards(me, 3)


def mad_hatter(table: Table, me: Animator) -> Next:
    with rule("mad-hatter"):
        return new_hands(in_order(table, *table.players))


@game.phase(group="alice-powers")
def new_hands(table: Table, players: tuple[Animator, ...]) -> Next:
    who, count = players[0], len(players[0].hand)
    following = new_hands(players[1:]) if players[1:] else resume()
    with rule("mad-hatter"):
        if count and confirm(who, "new-hand"):
            who.hand.pour_into(table.discards)
            return draw_cards(who, count).then(following)
        return following


def march_hare(table: Table, me: Animator) -> Next:
    placed = [each for player in table.from_current() for each in player.characters if each != "march-hare"]
    character = choose(me, "hare", placed, optional=True, facts={"cost": fee_name}, only={
        "march-hare": lambda each: hare_reaches(me, each),
        "once-a-turn": lambda each: hare_may_use(table, each),
        "power-fee": lambda each: can_pay(table, me, (each,)),
    })  # fmt: skip
    with rule("march-hare"):
        if character is None:
            return resume()
        rule("power-fee", who=me, character=character, paid=pay(table, me, (character,), character))
        return use_power(character)


@game.ruling("hare-reach")
def hare_reaches(me: Animator, character: str) -> bool:
    """He reaches a Character on anybody's board."""
    return True


@game.ruling("hare-reach")
def hare_may_use(table: Table, character: str) -> bool:
    return character not in table.used


@game.phase(group="fantasia-powers")
def fantasia_power(table: Table, character: str) -> Next:
    return {"broom-1": broom_1, "broom-2": broom_2, "mickey": sorcerer_mickey}[character](table, table.current)


def broom_1(table: Table, me: Animator) -> Next:
    with rule("broom-1"):
        return magic_for_cards(in_order(table, *table.players))


@game.phase(group="fantasia-powers")
def magic_for_cards(table: Table, players: tuple[Animator, ...]) -> Next:
    who = players[0]
    following = magic_for_cards(players[1:]) if players[1:] else resume()
    with rule("broom-1"):
        if has_magic(table, who) and confirm(who, "buy-cards"):
            pay(table, who, (MAGIC,), "broom-1")
            return draw_cards(who, 2).then(following)
        return following


def broom_2(table: Table, me: Animator) -> Next:
    with rule("broom-2"):
        # There is a Music token for every tile, so a bare tile means that one is spare.
        if MAGIC not in table.music:
            table.spare_music -= 1
            table.music.add(MAGIC)
        swap(table, table.value(MAGIC), TOP_VALUE)
        return resume()


def sorcerer_mickey(table: Table, me: Animator) -> Next:
    with rule("mickey"):
        for who in in_order(table, *table.players):
            if discard_a_card(table, who, "sell-card", optional=True):
                gain_magic(table, who)
        return resume()


@game.phase(group="snow-white-powers")
def snow_white_power(table: Table, character: str) -> Next:
    powers = {"forest-friends": forest_friends, "prince": prince, "snow-white": snow_white}
    return powers[character](table, table.current)


def forest_friends(table: Table, me: Animator) -> Next:
    friend = choose(me, "partner", table.players, facts=about("forest-friends"))
    action = choose(friend, "small-action", ACTIONS, optional=True, only={
        "magic-action": lambda action: action != MAGIC or has_magic(table, friend),
        "flip-board": lambda action: action == MAGIC or can_do(table, friend, action),
    })  # fmt: skip
    with rule("forest-friends"):
        return act(friend, action, 1) if action else resume()


def prince(table: Table, me: Animator) -> Next:
    showing = table.calamities.kinds()
    calamity = choose(me, "prince", showing, optional=showing in ([], [STUCK]), only={
        "cannot-remove": lambda calamity: calamity != STUCK,
    })  # fmt: skip
    with rule("prince"):
        if calamity:
            discard_calamity(table, calamity)
            table.forget_spare_match(calamity)
        return resume()


def snow_white(table: Table, me: Animator) -> Next:
    friend = choose(me, "partner", table.players, facts=about("snow-white"), only={
        "snow-white": lambda who: may_be_partner(me, who),
    })  # fmt: skip
    with rule("snow-white"):
        for who in dwarf_takers(table, me, friend):
            give_wooden(table, me, DWARF, who)
        return resume()


@game.ruling("snow-white-herself")
def may_be_partner(me: Animator, who: Animator) -> bool:
    return who != me


@game.ruling("snow-white-herself")
def dwarf_takers(table: Table, me: Animator, friend: Animator) -> tuple[Animator, ...]:
    return in_order(table, me, friend)


FILM_POWERS = {
    DALMATIANS: dalmatians_power,
    ALADDIN: aladdin_power,
    ALICE: alice_power,
    FANTASIA: fantasia_power,
    SNOW_WHITE: snow_white_power,
}
