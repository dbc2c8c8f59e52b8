"""How a sensible player chooses: fetch what the houses lack, keep the Lock Box low, and go home when loaded."""

from rulewright import Choice, reading

from .pieces import (
    ASKS,
    BOX_SPOTS,
    COPIES,
    FOOD_AT,
    HARP,
    HOUSE_OF,
    HOUSES,
    KEY,
    KEY_SPACE,
    LEAF,
    LOCK_BOX,
    MAT_SPOTS,
    SHAPE,
    TURKEY,
    VALLEY,
    WILD,
    board,
)  # fmt: skip
from .table import Character, Table


def decide(table: Table, me: Character | None, choice: Choice) -> str:
    if me is None:
        return "no"  # The team is only ever asked whether to let the Giant lock something up.
    match choice.id:
        case "move":
            goals = heading(table, me)
            return min(choice.options, key=lambda to: (min(steps(to, goal) for goal in goals), to in FOOD_AT))
        case "giant-edge":
            return min(choice.options, key=lambda edge: sum(player.at == edge for player in table.players))
        case "unlock":
            wanted = lacking(table)
            worth = {item: 3 if item == HARP else 2 * (item in wanted) for item in table.box.kinds()}
            return max(choice.options, key=lambda item: worth.get(item, -1))
        case "drop":
            asked = [ASKS[spot] for spot in table.free_spots()]
            return min(choice.options, key=lambda food: food not in asked)
        case "place":
            return min(choice.options, key=lambda spot: (ASKS[spot] == WILD, gaps(table, spot)))
        case "slide":
            return "yes" if LEAF in heading(table, me) else "no"
        case "give":
            return "none"
    # Otherwise say yes: take a token, and stop the Giant whenever that can be done.
    return choice.options[0]


def heading(table: Table, me: Character) -> list[str]:
    """The spaces that are worth going to next."""
    wanted = lacking(table)
    piles = {SHAPE[food] for food in SHAPE if (food in wanted or WILD in wanted) and in_pile(table, food)}
    locked = [item for item in table.box if item == HARP or item in wanted]
    keys_out = table.carried(KEY)
    crowded = len(table.box) - keys_out >= BOX_SPOTS // 2 - 1
    finished = not wanted and HARP not in table.box
    if can_starve_giant(table, me) or (HARP in me.mat and not me.has_food and reading("harp-alone", "needs-food")):
        return [space for space, shape in FOOD_AT.items() if table.piles[shape]] or [LEAF]
    if KEY in me.mat and len(me.mat) <= MAT_SPOTS and table.box and (locked or crowded or not finished):
        return [LOCK_BOX]
    if len(me.mat) < MAT_SPOTS and HARP not in me.mat and not finished:
        if table.keys and KEY not in me.mat and (crowded or len(locked) > keys_out):
            return [KEY_SPACE]
        if piles:
            return [space for space, shape in FOOD_AT.items() if shape in piles]
    return [VALLEY] if me.at == VALLEY and not me.has_food else [LEAF]


def can_starve_giant(table: Table, me: Character) -> bool:
    """Whether the mats have room for the last few Foods, which he could otherwise fill the Lock Box with."""
    left, free = sum(map(len, table.piles.values())), BOX_SPOTS - len(table.box)
    room = min(MAT_SPOTS + 1, sum(MAT_SPOTS - len(player.mat) for player in table.players))
    must_unlock = KEY in me.mat and free == 1
    return 0 < left <= room and free <= left + 1 and len(me.mat) < MAT_SPOTS and not must_unlock


def lacking(table: Table) -> list[str]:
    """What the houses will still ask for once everybody's Food is home."""
    asked = [ASKS[spot] for spot in table.free_spots()]
    for food in (food for player in table.players for food in player.mat if food in SHAPE):
        if food in asked or WILD in asked:
            asked.remove(food if food in asked else WILD)
    return asked


def in_pile(table: Table, food: str) -> int:
    """The piles are face down, but whatever is not in sight must be in one."""
    return COPIES[food] - table.box.count(food) - table.carried(food) - table.placed(food)


def gaps(table: Table, spot: str) -> int:
    return sum(not table.spots[other] for other in HOUSES[HOUSE_OF[spot]])


def steps(start: str, end: str) -> float:
    return board.distance(start, end, avoiding=[TURKEY])
