"""Mickey and the Beanstalk: the rules that run, in the order in which a turn meets them."""

from operator import itemgetter

from rulewright import Next, Those, Tokens, choose, confirm, draw, lose, offer, reading, roll, rule, win

from .pieces import (
    ASKS,
    COPIES,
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
    clockwise,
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
def start_turn(table: Table) -> Next:
    me = table.current
    if me.at == LOCK_BOX and KEY in me.mat and reading("when-to-unlock", "before-spinning-too"):
        unlock(table, me)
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
        if locked and reading("plate-then-sneak", "saved"):
            for food in locked:
                table.piles[SHAPE[food]].add(table.box.remove(food))
        return move(wedge["steps"], True)


@game.phase(group="spin")
def plate(table: Table, shape: str, locked: tuple[str, ...]) -> Next:
    counts = not (locked and reading("plate-limit", "one"))
    if counts and not table.piles[shape] and reading("lock-empty-pile", "lose"):
        with rule("one-team"):
            return lose()
    if counts and (pile := pile_to_lock(table, shape)):
        food = lock_from(table, pile, stoppable=not reading("courage-and-plates", "sightings-only"))
        if table.box.full:
            return giant_wins()
        if not food and reading("courage-and-plates", "stops-both"):
            with rule("next-player"):
                return end_turn()
        if food and (reading("plate-then-sneak", "saved") or reading("plate-limit", "one")):
            locked += (food,)
    with rule("spin-again", who=table.current):
        return spin(locked)


@game.phase(group="giant")
def giant_moves(table: Table, colour: str, steps: int) -> Next:
    start = table.giant
    edges = [edge for edge in EDGES if EDGES[edge] == colour]
    if start in edges and reading("same-colour", "sees-nobody"):
        with rule("turn-steps"):
            return move(steps, False)
    if start in edges and len(edges) > 1 and reading("same-colour", "other-edge"):
        edges.remove(start)
    nearest = rim.nearest(start, edges)
    if len(nearest) > 1 and reading("nearest-edge-tie", "clockwise"):
        nearest = clockwise.nearest(start, nearest)
    table.giant = choose(table.current, "giant-edge", nearest, facts={"colour": colour})
    faced = [table.giant]
    if table.giant != start and reading("seen-in-passing", "all-the-way"):
        faced = min(clockwise.route(start, table.giant), rim.route(start, table.giant), key=len)[1:]
    seen = tuple(player for space in faced for player in table.players if player.at == space)
    if seen:
        with rule("giant-sees", seen=seen):
            return giant_looks(seen, steps)
    with rule("turn-steps"):
        return move(steps, False)


@game.phase(group="giant")
def giant_looks(table: Table, seen: tuple[Character, ...], steps: int) -> Next:
    carrier = next((player for player in seen if HARP in player.mat), None)
    shape = next((FOOD_AT[player.at] for player in seen if player.at in FOOD_AT), None)
    if not carrier and not shape:
        with rule("lucky-escape"):
            return move(steps, False)
    if reading("may-lock", "may-decline") and not confirm("team", "let-giant-lock"):
        with rule("turn-steps"):
            return move(steps, False)
    if len(seen) > 1:
        rule("one-item-only")
    if carrier and not courage_stops_him(table, HARP):
        with rule("giant-locks-harp", who=carrier):
            table.box.add(carrier.mat.remove(HARP))
    elif shape and (not carrier or reading("harp-saved", "food-instead")):
        if not table.piles[shape] and reading("lock-empty-pile", "lose"):
            with rule("one-team"):
                return lose()
        with rule("giant-locks-food", shape=shape):
            if pile := pile_to_lock(table, shape):
                lock_from(table, pile, stoppable=True)
    if table.box.full:
        return giant_wins()
    with rule("turn-steps"):
        return move(steps, False)


def pile_to_lock(table: Table, shape: str) -> Tokens | None:
    if not table.piles[shape] and reading("lock-empty-pile", "another-pile"):
        return another_pile(table)
    return table.piles[shape]


def lock_from(table: Table, pile: Tokens, *, stoppable: bool) -> str | None:
    """The Food that the Giant locks up, or None if he is stopped."""
    flipped = draw("lock", pile) if WITH_COURAGE and reading("flip-or-courage", "flip-first") else None
    if stoppable and courage_stops_him(table, flipped or "food"):
        if flipped:
            pile.add(flipped)
        return None
    food = flipped or draw("lock", pile)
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
        "not-before-giant": lambda to: (
            sneak or to != table.giant or (to == start and reading("stay-before-giant", "allowed"))
        ),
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
            return arrive_home(spare, sneak) if reading("slide-cost", "free-and-go-on") else arrive_home(0, False)
    with rule("turn-steps"):
        if me.at in (*FOOD_AT, KEY_SPACE, LOCK_BOX) and (me.at != start or staying_is_a_stop(me, steps)):
            return open_lock_box() if me.at == LOCK_BOX else take()
        return end_turn()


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


def slides(me: Character, start: str, spare: int) -> bool:
    if not spare and reading("slide-cost", "one-step"):
        return False
    if reading("leaf-slide", "my-choice"):
        return confirm(me, "slide")
    return start != VALLEY or reading("leaf-slide", "always")


def staying_is_a_stop(me: Character, steps: int) -> bool:
    if reading("zero-move", "counts"):
        return True
    return steps >= 2 and reading("step-back", "allowed") and confirm(me, "step-back")


@game.phase(group="take")
def take(table: Table) -> Next:
    me = table.current
    key = me.at == KEY_SPACE
    pile: Tokens | None = table.keys if key else table.piles[FOOD_AT[me.at]]
    if key and KEY in me.mat:
        rule("one-key", who=me)
    elif not has_room(me, for_key=key):
        rule("three-items", who=me)
    elif reading("must-take", "must") or confirm(me, "take"):
        if not pile and reading("take-empty-pile", "another-pile") and has_room(me):
            pile = another_pile(table)
        if pile is table.keys and pile:
            with rule("take-key", who=me):
                me.mat.add(pile.remove(KEY))
        elif pile:
            food = draw("flip", pile)
            with rule("take-food", who=me, food=food):
                me.mat.add(food)
    with rule("next-player"):
        return end_turn()


def has_room(player: Character, *, for_key: bool = False) -> bool:
    if len(player.mat) < MAT_SPOTS:
        return True
    spare_key = KEY in player.mat and len(player.mat) == MAT_SPOTS
    return (for_key or spare_key) and reading("key-as-item", "extra")


def another_pile(table: Table) -> Tokens | None:
    shapes = [shape for shape, pile in table.piles.items() if pile]
    return table.piles[choose(table.current, "another-pile", shapes)] if shapes else None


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
    if HARP in me.mat and (me.has_food or reading("harp-alone", "delivered")):
        with rule("deliver-harp", who=me):
            me.mat.remove(HARP)
            table.harp_home = True
    if KEY in me.mat:
        rule("keep-key", who=me)
    with rule("drop-off"):
        return drop_off(spare, sneak) if me.has_food else check_win(spare, sneak)


@game.phase(group="home")
def drop_off(table: Table, spare: int, sneak: bool, filled: tuple[str, ...] = ()) -> Next:
    """`filled` is the spots filled since this slide, kept only under the reading that needs it."""
    me = table.current
    food = choose(me, "drop", Those(SHAPE, lambda food: food in me.mat))
    if is_needed(table, food):
        facts = {"food": food, "asks": ASKS.get, "house": HOUSE_OF.get}
        spot = choose(me, "place", table.free_spots(), facts=facts, only={
            "matching-spot": lambda spot: fits(food, spot),
            "wild-spot": lambda spot: (
                ASKS[spot] != WILD or not matching_spots(table, food) or reading("wild-first", "free-choice")
            ),
        })  # fmt: skip
        place(table, me, me.mat.remove(food), spot, filled)
        if WITH_COURAGE and reading("who-earns-courage", "all-three"):
            filled += (spot,)
    else:
        with rule("no-spot", food=food):
            table.piles[SHAPE[food]].add(me.mat.remove(food))
    while (stuck := stranded(table, food)) and reading("stranded-food", "movable"):
        wilds = [spot for spot in ASKS if ASKS[spot] == WILD and table.spots[spot] == stuck]
        table.spots[choose(me, "unstrand", wilds, facts={"house": HOUSE_OF.get})] = None
        place(table, me, stuck, next(iter(matching_spots(table, stuck))), filled)
    if stuck and reading("stranded-food", "lost"):
        with rule("one-team"):
            return lose()
    with rule("drop-off"):
        return drop_off(spare, sneak, filled) if me.has_food else check_win(spare, sneak)


def matches(food: str, spot: str) -> bool:
    asks = ASKS[spot]
    return asks == food or (SHAPE.get(asks) == SHAPE[food] and reading("what-matches", "shape"))


def fits(food: str, spot: str) -> bool:
    return ASKS[spot] == WILD or matches(food, spot)


def is_needed(table: Table, food: str) -> bool:
    return any(fits(food, spot) and not table.spots[spot] for spot in ASKS)


def matching_spots(table: Table, food: str) -> Those[str]:
    return Those(ASKS, lambda spot: matches(food, spot) and not table.spots[spot])


def place(table: Table, me: Character, food: str, spot: str, filled: tuple[str, ...]) -> None:
    house = HOUSE_OF[spot]
    with rule("wild-spot" if ASKS[spot] == WILD else "matching-spot", food=food, house=house):
        table.spots[spot] = food
    if table.fed(house):
        rule("feed-house", house=house)
        alone = set(HOUSES[house]) <= {*filled, spot}
        if table.courage[house] and (alone or reading("who-earns-courage", "last-spot")):
            with rule("earn-courage", who=me):
                table.courage[house] = False
                me.courage += 1
            rule("courage-no-room", who=me)


def stranded(table: Table, dropped: str) -> str | None:
    """A Food on a Wild spot that a house needs, now that all that would do in place of the dropped one is placed."""
    for spot in matching_spots(table, dropped):
        would_do = [food for food in SHAPE if matches(food, spot)]
        for food in would_do:
            on_wild = any(ASKS[wild] == WILD and table.spots[wild] == food for wild in ASKS)
            if on_wild and all(table.placed(each) == COPIES[each] for each in would_do):
                return food
    return None


@game.phase(group="home")
def check_win(table: Table, spare: int, sneak: bool) -> Next:
    """Only a slide can bring the last of the three things about, so this is the one place to look."""
    done = table.harp_home and not table.free_spots() and all(player.at == VALLEY for player in table.players)
    if done and (len(table.players) == 4 or reading("who-must-be-home", "those-playing")):
        rule("one-team")
        with rule("win"):
            return win()
    if spare and reading("slide-cost", "free-and-go-on"):
        with rule("spin-number", who=table.current, steps=spare):
            return move(spare, sneak)
    with rule("next-player"):
        return end_turn()


@game.phase()
def end_turn(table: Table) -> Next:
    me = table.current
    friends = [friend for friend in table.others(me) if friend.at == me.at != VALLEY]
    if friends and me.mat and reading("trading", "hand-over"):
        hand_over(me, friends)
    with rule("next-player"):
        table.pass_turn()
        return start_turn()


def hand_over(me: Character, friends: list[Character]) -> None:
    gifts = [(item, friend) for item in me.mat.kinds() for friend in friends]
    facts = {"item": itemgetter(0), "friend": itemgetter(1)}
    gift = choose(me, "give", gifts, optional=True, facts=facts, only={
        "three-items": lambda gift: has_room(gift[1], for_key=gift[0] == KEY),
        "one-key": lambda gift: gift[0] != KEY or KEY not in gift[1].mat,
    })  # fmt: skip
    if gift:
        item, friend = gift
        friend.mat.add(me.mat.remove(item))
