"""How a sensible player chooses: take the action that does most for their film, and guard the Villains' conditions."""

from collections import Counter

from rulewright import Choice

from .game.actions import CARDS_DRAWN
from .game.pieces import (
    ACTIONS,
    ALADDIN,
    ALICE,
    ANIMATION,
    BACKGROUND,
    CARDS,
    COST,
    DALMATIANS,
    FANTASIA,
    FEE,
    KRUNCHIE,
    MAGIC,
    NEEDS,
    PAINT,
    PAINTS,
    PRICE,
    SECTION,
    SIZE,
    SNOW_WHITE,
    SOUND,
    SYMBOL,
    TOP_VALUE,
    VALUE_SHOWN,
    VILLAIN,
    WILD,
    fullest,
)
from .game.supplies import stocked
from .game.table import Animator, Table
from .game.turn import WISHES

NONE = "none"


def decide(table: Table, me: Animator | None, choice: Choice) -> str:
    options, facts = choice.options, choice.facts
    if me is None:
        return for_the_team(table, choice)
    match choice.id:
        case "pick":
            return max(options, key=lambda tile: pick_worth(table, me, tile))
        case "give-up":
            return min(options, key=table.value)
        case "magic" | "small-action":
            return max(options, key=lambda action: worth(table, me, action, facts.get("value", 1)))
        case "wish":
            return max(options, key=lambda action: worth(table, me, action, WISHES[action]))
        case "bonus" | "copier":
            players = [who for who in options if who != NONE]
            return max(players, key=lambda who: worth(table, seated(table, who), facts["action"], facts["value"]))
        case "dwarfs":
            spare = options[:1] if unfinished(table, SNOW_WHITE) else options
            return max(spare, key=lambda extra: worth(table, me, facts["action"], facts["value"] + int(extra)))
        case "lay":
            return max(options, key=lambda tile: tile_worth(me, tile, facts["left"]))
        case "take-paint" | "anita":
            return next((space for space in shopping(table, me) if space in options), options[-(NONE in options)])
        case "take-spots":
            if wanted := [space for space in shopping(table, me) if space in options]:
                return wanted[0]
            return options[0] if table.krunchies else NONE
        case "krunchie-to":
            bare = [player for player in table.players if not player.krunchies]
            return str(bare[0] if bare and unfinished(table, DALMATIANS) else neediest(table))
        case "magic-to" | "dwarf-to" | "partner":
            return str(neediest(table)) if str(neediest(table)) in options else options[0]
        case "helper":
            kept = [*facts["returned"], "genie" if table.genie == TOP_VALUE and unfinished(table, ALADDIN) else ""]
            return next(name for name in options if name not in kept)
        case "helper-space":
            return max(options)
        case "hold" | "hold-track":
            return "no" if unfinished(table, FANTASIA) else "yes"
        case "step-four":
            return max(options, key=lambda job: job_worth(table, me, job))
        case "pay":
            return min(options, key=lambda way: sum(dearness(table, me, thing) for thing in way.split(",")))
        case "hand-limit" | "discard-card":
            return min(options, key=lambda card: dearness(table, me, card))
        case "keep" | "retrieve":
            return max(options, key=lambda card: card in lacking(me))
        case "discard":
            return next((token for token in options if token in surplus(me)), NONE)
        case "hare":
            return "alice" if "alice" in options else NONE
        case "swap":
            return max(options, key=lambda pair: raises_sound(table, pair.split(",")))
        case "new-hand":
            return "yes" if not me.villain and not set(me.hand) & set(needs(me)) else "no"
        case "buy-cards":
            return "yes" if short_of_cards(me) else "no"
        case "sell-card" | "take-from":
            return NONE
        case "genie-instead":
            return "no"
    return options[0]


def for_the_team(table: Table, choice: Choice) -> str:
    def loss(held: str) -> float:
        seat, _, thing = held.partition(",")
        return 9 if held == NONE else dearness(table, seated(table, seat), thing)

    def hardship(hands: str) -> float:
        return sum(0 if (who := seated(table, seat)).villain else 1 / len(who.hand) for seat in hands.split(","))

    match choice.id:
        case "cruella" | "cruella-again" | "jafar":
            return min(choice.options, key=loss)
        case "queen" | "queen-one":
            return min(choice.options, key=hardship)
        case "chernabog":
            # Two Music tokens leave one card, which can match nothing.
            return "2" if "2" in choice.options and table.maker_of(FANTASIA).tiles else choice.options[0]
    return choice.options[0]


def seated(table: Table, seat: str) -> Animator:
    return next(player for player in table.players if str(player) == seat)


def unfinished(table: Table, film: str) -> bool:
    return VILLAIN[film] in table.villains


def neediest(table: Table) -> Animator:
    return max(table.players, key=lambda player: len(player.tiles) + len(needs(player)))


def needs(me: Animator) -> list[str]:
    """The Paint and cards that a player's film will still cost."""
    if me.villain or not me.film:
        return []
    return [need for name in (*me.cels, VILLAIN[me.film]) for need in COST[name]]


def lacking(me: Animator) -> Counter[str]:
    return Counter(needs(me)) - Counter([*me.hand, *me.paint])


def surplus(me: Animator) -> Counter[str]:
    """Paint that would do more good back in the market."""
    return Counter(colour for colour in me.paint if colour != WILD or me.villain) - Counter(needs(me))


def short_of_cards(me: Animator) -> bool:
    return any(need in CARDS for need in lacking(me)) or (me.film == ALICE and me.flipped and not me.villain)


def shopping(table: Table, me: Animator) -> list[str]:
    """The market's spaces that hold Paint worth having, the cheapest first."""
    wanted = Counter({need: count for need, count in lacking(me).items() if need in PAINTS})
    short = wanted.total() - me.paint.count(WILD)
    spaces: list[str] = []
    for space in PRICE:
        if len(spaces) >= short:
            break
        if (colour := table.market[space]) and (colour == WILD or wanted[colour] > 0):
            wanted[colour] -= 1
            spaces.append(space)
    return spaces


def clears(table: Table, tile: str) -> bool:
    return any(VALUE_SHOWN.get(calamity) == table.value(tile) for calamity in table.calamities)


def pick_worth(table: Table, me: Animator, tile: str) -> float:
    if tile not in ACTIONS:
        return 0.6
    return worth(table, me, tile, table.value(tile)) + clears(table, tile)


def worth(table: Table, me: Animator, action: str, value: int) -> float:
    """What an action would gain, counted in Background squares."""
    if action == BACKGROUND:
        return fullest((SIZE[tile] for tile in me.tiles), value)
    if action == ANIMATION:
        return CARDS_DRAWN[min(value, TOP_VALUE)] * ((1.5 if me.flipped else 0.7) if short_of_cards(me) else 0.25)
    if action == PAINT:
        spaces = shopping(table, me)
        bought = sum(sum(PRICE[space] for space in spaces[: n + 1]) <= value for n in range(len(spaces)))
        return 1.7 * bought or (0.9 if spaces and not me.tiles else 0)
    if action == MAGIC:
        return max(worth(table, me, other, value) for other in ACTIONS if other != MAGIC) - 0.5
    return sound_worth(table, me, value) if action == SOUND else -1


def sound_worth(table: Table, me: Animator, value: int) -> float:
    if me.villain:
        return 1
    urgency = 1.5 if len(me.tiles) <= 2 else 0.8
    if me.film == SNOW_WHITE:
        return urgency * min(value, table.dwarfs)
    if me.film == FANTASIA:
        return urgency * min(value, len(ACTIONS) - len(table.music))
    if me.film == ALICE:
        return 0.8 + worth(table, me, ANIMATION, 3)
    if me.film == ALADDIN:
        return -1 if table.genie == TOP_VALUE else 5 * urgency if value >= TOP_VALUE else 0.5 * bool(me.tiles)
    spots = sum(colour in ("black", "white", WILD) for colour in stocked(table).values())
    return 2 * min(value, spots, table.krunchies)


def tile_worth(me: Animator, tile: str, left: int) -> float:
    """Waste no square, and then go for symbols and for the section that is nearest to done."""
    if tile == NONE:
        return -1
    rest = [other for other in me.tiles if other != tile]
    section = next(tiles for tiles in SECTION.values() if tile in tiles)
    covered = SIZE[tile] + fullest((SIZE[other] for other in rest), left - SIZE[tile])
    return 10 * covered + SIZE[tile] + (tile in SYMBOL) - sum(other in section for other in rest)


def dearness(table: Table, me: Animator, thing: str) -> float:
    """How much it would hurt to give something up."""
    if thing == KRUNCHIE:
        return 5 if me.krunchies == 1 and unfinished(table, DALMATIANS) else 1.5
    if thing not in CARDS and thing not in PAINTS:
        return 1
    held = (me.hand if thing in CARDS else me.paint).count(thing)
    needed = needs(me).count(thing) >= held or (thing == WILD and not me.villain)
    return 3 if needed else 0.5 / held


def raises_sound(table: Table, pair: list[str]) -> bool:
    return SOUND in pair and table.track[-1] in pair and table.track[-1] != SOUND


def job_worth(table: Table, me: Animator, job: str) -> float:
    """Above zero for what is better than ending the turn."""
    if job in VILLAIN.values() or job in VALUE_SHOWN:
        return 9
    if job in NEEDS:
        need = NEEDS[job]
        return 3 if need in (*me.hand, *me.paint) and dearness(table, me, need) < 1 else -1
    if job in me.cels.kinds():
        return 8
    if job in FEE:
        cheap = me.magic or (FEE[job] in me.hand and dearness(table, me, FEE[job]) < 1)
        return 4 if cheap and power_helps(table, me, job) else -1
    if job == "discard":
        return 1 if surplus(me) else -1
    return 0 if job == "end-turn" else -1


def power_helps(table: Table, me: Animator, character: str) -> bool:
    match character:
        case "alice" | "pongo" | "aladdin" | "jasmine":
            return short_of_cards(me)
        case "prince":
            return any(calamity in NEEDS or calamity in VALUE_SHOWN for calamity in table.calamities)
        case "snow-white" | "roger":
            return bool(table.dwarfs if character == "snow-white" else table.krunchies)
        case "broom-2":
            return MAGIC not in table.music and not me.villain
        case "abu":
            return not me.villain and table.genie != TOP_VALUE and table.track[-1] != SOUND
    return False
