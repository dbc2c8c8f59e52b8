"""Mickey and the Beanstalk: the rules that run, in the order in which a turn meets them.

A function marked `@game.ruling` holds the adopted answer to the questions that it names, from questions.yaml. The other
readings are in readings.py.
"""

from rulewright import Next, Those, Tokens, choose, draw, lose, offer, roll, rule, win

from .houses import fits, is_needed, stranded
from .pieces import (
    ASKS,
    DRAWBRIDGES,
    EDGES,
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
    SPINNER,
    TURKEY,
    VALLEY,
    WEDGES,
    WILD,
    WITH_COURAGE,
    board,
    game,
    rim,
)  # fmt: skip
from .table import Character, Table


@game.phase(start=True)
def set_up(table: Table) -> Next:
    with rule("giant-start"):
        table.giant = LOCK_BOX
    rule("food-piles")
    rule("key-pile")
    with rule("harp-start"):
        table.box.add(HARP)
    if WITH_COURAGE:
        with rule("courage-start"):
            for house in HOUSES:
                table.courage[house] = True
    else:
        rule("no-courage-yet")
    with rule("start-in-valley"):
        for player in table.players:
            player.at = VALLEY
    with rule("youngest-first", who=table.current):
        return start_turn()


@game.phase(group="spin")
@game.ruling("when-to-unlock")
def start_turn(table: Table) -> Next:
    with rule("turn-steps"):
        return spin()


@game.phase(group="spin")
def spin(table: Table, locked: tuple[str, ...] = ()) -> Next:
    """`locked` is the Food that plates have cost on this turn, kept only under readings that need it."""
    me = table.current
    wedge = SPINNER[roll("spin", WEDGES, facts={"who": me})]
    if "plate" in wedge:
        with rule("spin-plate", shape=wedge["plate"]):
            return plate(wedge["plate"], locked)
    rule("spin-number", who=me, steps=wedge["steps"])
    if "colour" in wedge:
        with rule("spin-giant", colour=wedge["colour"]):
            return giant_moves(wedge["colour"], wedge["steps"])
    with rule("spin-sneak"):
        return sneak_past(table, wedge["steps"], locked)


@game.phase(group="spin")
@game.ruling("plate-limit", "lock-empty-pile")
def plate(table: Table, shape: str, locked: tuple[str, ...]) -> Next:
    pile = pile_to_lock(table, shape)
    if not pile:
        return spin_again(table, locked)
    food = lock_from(table, pile, courage_stops_plates())
    return giant_wins() if table.box.full else after_plate(table, food, locked)


@game.ruling("courage-and-plates")
def courage_stops_plates() -> bool:
    return True


@game.ruling("courage-and-plates", "plate-then-sneak", "plate-limit")
def after_plate(table: Table, food: str | None, locked: tuple[str, ...]) -> Next:
    """The player spins again, whether the plate cost a Food or Courage stopped it."""
    return spin_again(table, locked)


def spin_again(table: Table, locked: tuple[str, ...]) -> Next:
    with rule("spin-again", who=table.current):
        return spin(locked)


@game.ruling("plate-then-sneak")
def sneak_past(table: Table, steps: int, locked: tuple[str, ...]) -> Next:
    """What earlier plates have cost stays locked up."""
    return move(steps, True)


@game.phase(group="giant")
@game.ruling("same-colour")
def giant_moves(table: Table, colour: str, steps: int) -> Next:
    start = table.giant
    table.giant = choose_edge(table, colour, rim.nearest(start, edges_to_try(start, colour)))
    seen = tuple(player for space in spaces_seen(start, table.giant) for player in table.players if player.at == space)
    if seen:
        with rule("giant-sees", seen=seen):
            return giant_looks(seen, steps)
    return go_on_to_move(steps)


@game.ruling("same-colour")
def edges_to_try(start: str, colour: str) -> list[str]:
    """He always moves, so his own edge counts only if no other has the colour."""
    return [edge for edge in EDGES if EDGES[edge] == colour and edge != start] or [start]


@game.ruling("nearest-edge-tie")
def choose_edge(table: Table, colour: str, nearest: list[str]) -> str:
    """If two are equally near, the player who spun picks."""
    return choose(table.current, "giant-edge", nearest, facts={"colour": colour})


@game.ruling("seen-in-passing")
def spaces_seen(start: str, end: str) -> list[str]:
    """He looks only where he stops."""
    return [end]


@game.phase(group="giant")
def giant_looks(table: Table, seen: tuple[Character, ...], steps: int) -> Next:
    carrier = next((player for player in seen if HARP in player.mat), None)
    shape = next((FOOD_AT[player.at] for player in seen if player.at in FOOD_AT), None)
    if carrier or shape:
        return lock_one_item(table, seen, carrier, shape, steps)
    with rule("lucky-escape"):
        return move(steps, False)


@game.ruling("may-lock")
def lock_one_item(
    table: Table, seen: tuple[Character, ...], carrier: Character | None, shape: str | None, steps: int
) -> Next:
    """The Harp comes first, and otherwise a Food. The players cannot decline."""
    if len(seen) > 1:
        rule("one-item-only")
    if carrier:
        return lock_harp(table, carrier, shape, steps)
    assert shape
    return lock_food(table, shape, steps)


def lock_harp(table: Table, carrier: Character, shape: str | None, steps: int) -> Next:
    if courage_stops_him(table, HARP):
        return harp_saved(table, shape, steps)
    with rule("giant-locks-harp", who=carrier):
        table.box.add(carrier.mat.remove(HARP))
    return after_giant(table, steps)


@game.ruling("harp-saved")
def harp_saved(table: Table, shape: str | None, steps: int) -> Next:
    """He does not take a Food instead."""
    return after_giant(table, steps)


@game.ruling("lock-empty-pile")
def lock_food(table: Table, shape: str, steps: int) -> Next:
    with rule("giant-locks-food", shape=shape):
        if pile := pile_to_lock(table, shape):
            lock_from(table, pile, True)
    return after_giant(table, steps)


def after_giant(table: Table, steps: int) -> Next:
    return giant_wins() if table.box.full else go_on_to_move(steps)


def go_on_to_move(steps: int) -> Next:
    with rule("turn-steps"):
        return move(steps, False)


@game.ruling("lock-empty-pile")
def pile_to_lock(table: Table, shape: str) -> Tokens | None:
    """If that pile is empty, he locks up nothing."""
    return table.piles[shape]


@game.ruling("flip-or-courage")
def lock_from(table: Table, pile: Tokens, stoppable: bool) -> str | None:
    """The Food that the Giant locks up, or None if he is stopped. Courage is spent before the token is turned over."""
    if stoppable and courage_stops_him(table, "food"):
        return None
    return lock_up(table, draw("lock", pile))


def lock_up(table: Table, food: str) -> str:
    with rule("lock-up", food=food, free=table.box.capacity - len(table.box) - 1):
        table.box.add(food)
    return food


def courage_stops_him(table: Table, item: str) -> bool:
    brave = [player for player in table.players if player.courage]
    if not brave:
        return False
    hero = offer("courage", brave, only={"courage-upstairs": lambda who: who.at != VALLEY}, facts={"item": item})
    if hero:
        with rule("spend-courage", who=hero):
            hero.courage -= 1
        if hero != table.current:
            rule("courage-any-turn", who=hero)
    return hero is not None


def giant_wins() -> Next:
    rule("one-team")
    with rule("lose"):
        return lose()


@game.phase(group="move")
def move(table: Table, steps: int, sneak: bool) -> Next:
    me = table.current
    start = me.at

    def away(to: str) -> float:
        return board.distance(start, to, avoiding=[TURKEY] if to != TURKEY else [])

    me.at = choose(me, "move", board, facts={"steps": steps, "away": away}, only={
        "not-before-giant": lambda to: sneak or to != table.giant or may_stop_before_giant(start, to),
        "turkey-blocks": lambda to: to != TURKEY and not board.distance(start, to) <= steps < away(to),
        "way-home": lambda to: to != VALLEY or start == VALLEY,
        "move-up-to": lambda to: to == VALLEY or board.distance(start, to) <= steps,
    })  # fmt: skip
    route = board.route(start, me.at, avoiding=[TURKEY])
    note_route(table, me, route)
    if sneak and me.at == table.giant:
        rule("sneak-stop", who=me)
    spare = steps - (len(route) - 1)
    if me.at == LEAF and slides(me, start, spare):
        with rule("slide-down", who=me):
            me.at = VALLEY
            return end_slide(spare, sneak)
    with rule("turn-steps"):
        if me.at in (*FOOD_AT, KEY_SPACE, LOCK_BOX) and (me.at != start or staying_is_a_stop(me, steps)):
            return open_lock_box() if me.at == LOCK_BOX else take()
        return end_turn()


@game.ruling("stay-before-giant")
def may_stop_before_giant(start: str, to: str) -> bool:
    """Not even a player who is there already."""
    return False


def note_route(table: Table, me: Character, route: list[str]) -> None:
    """Cite what a move was allowed to do, taking it to have gone the shortest way."""
    if len(route) == 1:
        rule("stay-put", who=me)
    else:
        rule("move-up-to", who=me, to=me.at, steps=len(route) - 1)
    if VALLEY in route[:-1]:
        rule("climb", who=me)
    if any(space in DRAWBRIDGES for space in route[1:]):
        rule("drawbridges", who=me)
    if len(route) > 1 and route[-2] in DRAWBRIDGES and FOOD_AT.get(me.at) == "square":
        rule("square-first", who=me)
    if any(friend.at in route[1:] for friend in table.others(me)):
        rule("share-space", who=me)
    if table.giant in route[1:-1]:
        rule("pass-giant", who=me)


@game.ruling("slide-cost", "leaf-slide")
def slides(me: Character, start: str, spare: int) -> bool:
    """Whoever stops on the leaf slides, at no cost, unless they have just climbed up."""
    return start != VALLEY


@game.ruling("slide-cost")
def end_slide(spare: int, sneak: bool) -> Next:
    """The rest of the move is lost."""
    return arrive_home(0, False)


@game.ruling("zero-move")
def staying_is_a_stop(me: Character, steps: int) -> bool:
    """A move of no spaces ends on a space, like any other."""
    return True


@game.phase(group="take")
def take(table: Table) -> Next:
    me = table.current
    key = me.at == KEY_SPACE
    if key and KEY in me.mat:
        rule("one-key", who=me)
    elif not has_room(me, key):
        rule("three-items", who=me)
    else:
        take_from(table, me, table.keys if key else table.piles[FOOD_AT[me.at]])
    with rule("next-player"):
        return end_turn()


@game.ruling("key-as-item")
def has_room(player: Character, for_key: bool) -> bool:
    """A Key takes a spot, like any item."""
    return len(player.mat) < MAT_SPOTS


@game.ruling("must-take", "take-empty-pile")
def take_from(table: Table, me: Character, pile: Tokens) -> None:
    """The player must take, and an empty pile gives nothing."""
    if not pile:
        return
    if pile is table.keys:
        with rule("take-key", who=me):
            me.mat.add(pile.remove(KEY))
    else:
        food = draw("flip", pile)
        with rule("take-food", who=me, food=food):
            me.mat.add(food)


@game.phase(group="take")
def open_lock_box(table: Table) -> Next:
    me = table.current
    if KEY in me.mat:
        unlock(table, me)
    else:
        rule("key-needed", who=me)
    with rule("next-player"):
        return end_turn()


def unlock(table: Table, me: Character) -> None:
    room = {"three-items": lambda _: len(me.mat) - 1 < MAT_SPOTS}
    if item := choose(me, "unlock", table.box, only=room, optional=True):
        with rule("unlock", who=me, item=item):
            table.keys.add(me.mat.remove(KEY))
            me.mat.add(table.box.remove(item))
        if item != HARP and not is_needed(table, item):
            rule("unneeded-food", food=item)


@game.phase(group="home")
def arrive_home(table: Table, spare: int, sneak: bool) -> Next:
    """`spare` and `sneak` are what is left of the move, under the reading that lets it go on."""
    me = table.current
    if brings_harp(me):
        with rule("deliver-harp", who=me):
            me.mat.remove(HARP)
            table.harp_home = True
    if KEY in me.mat:
        rule("keep-key", who=me)
    with rule("drop-off"):
        return drop_off(spare, sneak) if me.has_food else check_win(spare, sneak)


@game.ruling("harp-alone")
def brings_harp(me: Character) -> bool:
    """With or without Food."""
    return HARP in me.mat


@game.phase(group="home")
def drop_off(table: Table, spare: int, sneak: bool, filled: tuple[str, ...] = ()) -> Next:
    """`filled` is the spots filled since this slide, kept only under the reading that needs it."""
    me = table.current
    food = choose(me, "drop", Those(SHAPE, lambda food: food in me.mat))
    if is_needed(table, food):
        facts = {"food": food, "asks": ASKS.get, "house": HOUSE_OF.get}
        spot = choose(me, "place", table.free_spots(), facts=facts, only={
            "matching-spot": lambda spot: fits(food, spot),
            "wild-spot": lambda spot: ASKS[spot] != WILD or may_go_on_wild(table, food),
        })  # fmt: skip
        place(table, me, me.mat.remove(food), spot, filled)
        filled = note_filled(filled, spot)
    else:
        with rule("no-spot", food=food):
            table.piles[SHAPE[food]].add(me.mat.remove(food))
    return drop_the_rest(table, food, stranded(table, food), spare, sneak, filled)


@game.ruling("wild-first")
def may_go_on_wild(table: Table, food: str) -> bool:
    """Even while a spot that matches it is free."""
    return True


def place(table: Table, me: Character, food: str, spot: str, filled: tuple[str, ...]) -> None:
    house = HOUSE_OF[spot]
    with rule("wild-spot" if ASKS[spot] == WILD else "matching-spot", food=food, house=house):
        table.spots[spot] = food
    if table.fed(house):
        rule("feed-house", house=house)
        if table.courage[house] and earns_courage(house, spot, filled):
            with rule("earn-courage", who=me):
                table.courage[house] = False
                me.courage += 1
            rule("courage-no-room", who=me)


@game.ruling("who-earns-courage")
def earns_courage(house: str, spot: str, filled: tuple[str, ...]) -> bool:
    """Filling the last spot is enough, whoever filled the others."""
    return True


@game.ruling("who-earns-courage")
def note_filled(filled: tuple[str, ...], spot: str) -> tuple[str, ...]:
    """It does not matter who filled a spot, so nothing is noted."""
    return filled


@game.ruling("stranded-food")
def drop_the_rest(
    table: Table, dropped: str, stuck: str | None, spare: int, sneak: bool, filled: tuple[str, ...]
) -> Next:
    """Food stays where it was put, even if it is `stuck` on a Wild spot while a house needs it."""
    with rule("drop-off"):
        return drop_off(spare, sneak, filled) if table.current.has_food else check_win(spare, sneak)


@game.phase(group="home")
def check_win(table: Table, spare: int, sneak: bool) -> Next:
    """Only a slide can bring the last of the three things about, so this is the one place to look."""
    all_home = table.harp_home and not table.free_spots() and all(player.at == VALLEY for player in table.players)
    if all_home and enough_figures(len(table.players)):
        rule("one-team")
        with rule("win"):
            return win()
    return stay_home(table, spare, sneak)


@game.ruling("who-must-be-home")
def enough_figures(count: int) -> bool:
    """Only those who are playing need be home."""
    return True


@game.ruling("slide-cost")
def stay_home(table: Table, spare: int, sneak: bool) -> Next:
    with rule("next-player"):
        return end_turn()


@game.phase()
@game.ruling("trading")
def end_turn(table: Table) -> Next:
    with rule("next-player"):
        table.pass_turn()
        return start_turn()


from . import readings  # noqa: E402, F401  It builds on the functions above.
