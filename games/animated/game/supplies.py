"""Cards and tokens on their way from the supplies and back."""

from rulewright import Next, Tokens, choose, draw, resume, rule

from .pieces import COLUMNS, DWARF, KRUNCHIE, MAGIC, PAINTS, PRICE, ROWS, game
from .table import Animator, Table


@game.phase(group="animation-action")
@game.ruling("no-cards-left")
def draw_cards(table: Table, who: Animator, count: int) -> Next:
    count = min(count, cards_left(table))
    if count:
        card = turn_card(table)
        with rule("into-hand", who=who, card=card):
            who.hand.add(card)
            return draw_cards(who, count - 1) if count > 1 else resume()
    with rule("nothing-to-draw", who=who):
        return resume()


def in_order(table: Table, *players: Animator) -> tuple[Animator, ...]:
    """Those of whom one rule asks something, in the order in which they do it."""
    rule("who-goes-first")
    return tuple(player for player in acting_order(table) if player in players)


@game.ruling("who-goes-first")
def acting_order(table: Table) -> tuple[Animator, ...]:
    return table.from_current()


def cards_left(table: Table) -> int:
    return len(table.deck) + len(table.discards)


def turn_card(table: Table) -> str:
    if not table.deck:
        reshuffle(table)
    card = draw("card", table.deck)
    after_drawing(table)
    return card


@game.ruling("when-to-reshuffle")
def after_drawing(table: Table) -> None:
    """Nothing: an empty deck stays empty until a card is needed."""


def turn_cards(table: Table, count: int) -> list[str]:
    """Cards off the deck, or as many as there are. The caller must put them somewhere."""
    return [turn_card(table) for _ in range(min(count, cards_left(table)))]


def reshuffle(table: Table) -> None:
    with rule("reshuffle"):
        table.discards.pour_into(table.deck)


def discard_calamity(table: Table, calamity: str) -> None:
    with rule("calamity-discards", calamity=calamity):
        table.calamity_discards.add(table.calamities.remove(calamity))


@game.ruling("magic-runs-out")
def gain_magic(table: Table, who: Animator) -> None:
    if table.magic:
        table.magic -= 1
        who.magic += 1


def in_supply(table: Table, token: str) -> bool:
    return table.dwarfs > 0 if token == DWARF else table.krunchies > 0


@game.ruling("supply-short")
def takers(table: Table, token: str) -> tuple[Animator, ...]:
    """Who can be handed a Dwarf or a Krunchie: anybody, while the supply lasts."""
    return table.players if in_supply(table, token) else ()


@game.ruling("supply-short")
def give_wooden(table: Table, giver: Animator, token: str, to: Animator) -> None:
    """Hand a Dwarf or a Krunchie to a player, if the supply has one."""
    if not in_supply(table, token):
        return
    with rule("give-tokens", who=to, token=token):
        if token == DWARF:
            table.dwarfs -= 1
            to.dwarfs += 1
        else:
            table.krunchies -= 1
            to.krunchies += 1


@game.ruling("own-krunchies")
def krunchies_of(table: Table, who: Animator) -> int:
    """The Krunchies that a player can spend, and that count as theirs for Cruella."""
    return who.krunchies


def give_back(table: Table, who: Animator, thing: str) -> None:
    """Discard one card or token to where it belongs."""
    if thing in PAINTS:
        return_paint(table, who, thing)
    elif thing == MAGIC:
        with rule("tokens-go-back"):
            who.magic -= 1
            if table.substitutes:  # Only under the reading in which Magic never runs out.
                table.substitutes -= 1
            else:
                table.magic += 1
    elif thing == DWARF:
        with rule("return-tokens"):
            who.dwarfs -= 1
            table.dwarfs += 1
    elif thing == KRUNCHIE:
        # One that is spent straight from the supply, as a reading allows, is already where it would go.
        if who.krunchies:
            with rule("return-tokens"):
                who.krunchies -= 1
                table.krunchies += 1
    else:
        table.discards.add(who.hand.remove(thing))


def discard_a_card(table: Table, who: Animator, prompt: str, *, optional: bool = False) -> str | None:
    card = choose(who, prompt, who.hand.kinds(), optional=optional, facts={"cards": len(who.hand)})
    if card:
        give_back(table, who, card)
    return card


def stocked(table: Table) -> dict[str, str]:
    """The Paint in the market, by its space, from the bottom row up."""
    return {space: colour for space in PRICE if (colour := table.market[space])}


def take_paint(table: Table, space: str, into: Tokens) -> str:
    colour = table.market[space]
    assert colour
    table.market[space] = None
    into.add(colour)
    return colour


@game.ruling("when-paint-drops")
def finish_taking_paint(table: Table) -> None:
    """Paint drops after a Sound or a power, just as after Ink & Paint."""
    drop_paint(table)


def drop_paint(table: Table) -> None:
    with rule("paint-drops"):
        for column in COLUMNS:
            colours = [colour for space in column if (colour := table.market[space])]
            for height, space in enumerate(column):
                table.market[space] = colours[height] if height < len(colours) else None


def return_paint(table: Table, who: Animator, colour: str) -> None:
    gaps = [space for space in PRICE if not table.market[space]]
    lowest = next(row for row in ROWS if gaps[0] in row)
    only = {"paint-returns": lowest.__contains__}
    space = choose(who, "return-paint", gaps, only=only, facts={"colour": colour, "column": column_of})
    with rule("paint-returns", who=who, colour=colour, cost=PRICE[space]):
        table.market[space] = who.paint.remove(colour)


def column_of(space: str) -> int:
    return next(number for number, column in enumerate(COLUMNS, 1) if space in column)
