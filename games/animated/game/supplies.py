"""Cards and tokens on their way from the supplies and back."""

from rulewright import Next, Tokens, choose, draw, reading, resume, rule

from .pieces import COLUMNS, DALMATIANS, DWARF, KRUNCHIE, MAGIC, PAINTS, PRICE, ROWS, game
from .table import Animator, Table


@game.phase(group="animation-action")
def draw_cards(table: Table, who: Animator, count: int) -> Next:
    left = len(table.deck) + len(table.discards)
    if count > left:
        count = 0 if reading("no-cards-left", "all-or-nothing") else left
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
    me, *others = table.from_current()
    seating = (me, *others) if reading("who-goes-first", "active-first") else (*others, me)
    return tuple(player for player in seating if player in players)


def turn_card(table: Table) -> str:
    if not table.deck:
        reshuffle(table)
    card = draw("card", table.deck)
    if not table.deck and table.discards and reading("when-to-reshuffle", "at-once"):
        reshuffle(table)
    return card


def turn_cards(table: Table, count: int) -> list[str]:
    """Cards off the deck, or as many as there are. The caller must put them somewhere."""
    return [turn_card(table) for _ in range(min(count, len(table.deck) + len(table.discards)))]


def reshuffle(table: Table) -> None:
    with rule("reshuffle"):
        table.discards.pour_into(table.deck)


def discard_calamity(table: Table, calamity: str) -> None:
    with rule("calamity-discards", calamity=calamity):
        table.calamity_discards.add(table.calamities.remove(calamity))


def gain_magic(table: Table, who: Animator) -> None:
    if table.magic:
        table.magic -= 1
    elif reading("magic-runs-out", "substitute"):
        table.substitutes += 1
    else:
        return
    who.magic += 1


def give_wooden(table: Table, giver: Animator, token: str, to: Animator) -> None:
    """Hand a Dwarf or a Krunchie to a player, if there is one to hand."""
    if not (table.dwarfs if token == DWARF else table.krunchies):
        if reading("supply-short", "give-what-there-is"):
            return
        holders = [each for each in table.others(to) if (each.dwarfs if token == DWARF else each.krunchies)]
        holder = choose(giver, "take-from", holders, optional=True, facts={"token": token, "to": to})
        if holder is None:
            return
        give_back(table, holder, token)
    with rule("give-tokens", who=to, token=token):
        if token == DWARF:
            table.dwarfs -= 1
            to.dwarfs += 1
        else:
            table.krunchies -= 1
            to.krunchies += 1


def krunchies_of(table: Table, who: Animator) -> int:
    """The Krunchies that a player can spend, and that count as theirs for Cruella."""
    if who.film == DALMATIANS and table.krunchies and reading("own-krunchies", "supply-too"):
        return who.krunchies + table.krunchies
    return who.krunchies


def give_back(table: Table, who: Animator, thing: str) -> None:
    """Discard one card or token to where it belongs."""
    if thing in PAINTS:
        return_paint(table, who, thing)
    elif thing == MAGIC:
        with rule("tokens-go-back"):
            who.magic -= 1
            if table.substitutes:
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
