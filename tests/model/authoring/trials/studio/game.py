"""A cut-down trial, with invented parts: actions that hand over to other players, and payments with wilds."""

from collections import Counter
from itertools import product

from rulewright import (
    Bag,
    Game,
    Maybe,
    Next,
    Number,
    Player,
    Row,
    Selection,
    State,
    choose,
    choose_many,
    confirm,
    draw,
    lose,
    reading,
    resume,
    rule,
    win,
)

game = Game(players=[2, 3])

ALICE, SNOW_WHITE, ALADDIN = range(3)
TRACK = ["sound", "magic", "paint", "animation", "background"]
CARDS = dict.fromkeys(["focus", "grit", "heart"], 5)
PAINT = dict.fromkeys(["blue", "red", "wild"], 2)
SIZES = {"sky": 1, "tree": 2, "house": 2}
ICONS = {"tree": "sound", "house": "background"}
COSTS = {"blot": ["focus"], "smudge": ["focus"], "flood": ["red", "blue", "heart"]}
WISHES = {"animation": 3, "background": 2, "paint": 2}
HAND, DWARFS, MAGIC, ROUNDS = 3, 4, 6, 4


class Animator(Player):
    hand = Bag(list(CARDS), capacity=sum(CARDS.values()), private=True)
    paint = Bag(list(PAINT), capacity=sum(PAINT.values()))
    tiles = Bag(dict.fromkeys(SIZES, 1))  # Those not yet laid.
    magic = Number(0, MAGIC, start=1)
    dwarfs = Number(0, DWARFS)


@game.table
class Table(State[Animator]):
    track = Row(TRACK, start=TRACK)
    deck = Bag(CARDS, hidden=True)
    discards = Bag(list(CARDS), capacity=sum(CARDS.values()))
    paint = Bag(PAINT)
    calamities = Bag(dict.fromkeys(COSTS, 1))
    dwarfs = Number(0, DWARFS, start=DWARFS)
    cat = Maybe(range(1, 6))
    genie = Maybe(range(1, 6))
    round = Number(1, ROUNDS)

    def value(self, action: str) -> int:
        return self.track.index(action) + 1


@game.invariant(each=CARDS)
def no_card_is_lost(table: Table, card: str) -> bool:
    piles = [table.deck, table.discards, *(player.hand for player in table.players)]
    return sum(pile.count(card) for pile in piles) == CARDS[card]


@game.phase(start=True)
def deal(table: Table, seat: int = 0) -> Next:
    if seat == len(table.players):
        return pick()
    with rule("deal", who=table.players[seat]):
        return draw_cards(table.players[seat], HAND).then(deal(seat + 1))


@game.phase(group="turn")
def pick(table: Table) -> Next:
    me = table.current
    tile = choose(me, "pick", TRACK)
    value = table.value(tile)
    how = choose(me, "how", ["act", "give-up"], only={"magic": lambda how: how != "act" or can_do(me, tile)})
    if how == "give-up":
        with rule("give-up", who=me):
            me.magic += 1
            return slide(tile)
    with rule("pick", who=me, tile=tile, value=value):
        return act(me, tile, value).then(cat(tile, table.cat == value)).then(genie(tile)).then(slide(tile))


def can_do(who: Animator, action: str) -> bool:
    return action != "magic" or who.magic > 0


@game.phase(group="turn")
def cat(table: Table, tile: str, was_there: bool) -> Next:
    me, value = table.current, table.value(tile)
    if table.cat != value or not (was_there or reading("cat-timing", "without-limit")):
        return resume()
    copier = choose(me, "copier", table.players, optional=True, only={
        "cat": lambda who: who != me,
        "magic": lambda who: can_do(who, tile),
    })  # fmt: skip
    if copier is None:
        return resume()
    with rule("cat", who=copier, action=tile, value=value):
        table.cat = None
        if reading("cat-timing", "without-limit"):
            return act(copier, tile, value).then(cat(tile, False))
        return act(copier, tile, value)


@game.phase(group="turn")
def genie(table: Table, tile: str) -> Next:
    if table.genie != table.value(tile) or not confirm(table.current, "genie"):
        return resume()
    with rule("genie"):
        table.genie = None
        return wish(table.current).then(wish(table.players[ALADDIN]))


@game.phase(group="turn")
def wish(table: Table, who: Animator) -> Next:
    action = choose(who, "wish", WISHES)
    with rule("genie", who=who):
        return act(who, action, WISHES[action])


@game.phase(group="turn")
def slide(table: Table, tile: str) -> Next:
    with rule("slide", tile=tile):
        table.track.insert(0, table.track.remove(tile))
        return remove_calamities()


@game.phase(group="action")
def act(table: Table, who: Animator, action: str, value: int) -> Next:
    if extra := choose(who, "dwarfs", range(who.dwarfs + 1)):
        with rule("dwarfs", who=who, extra=extra):
            who.dwarfs -= extra
            table.dwarfs += extra
    return ACTIONS[action](who, value + extra)


@game.phase(group="action")
def animation(table: Table, who: Animator, value: int) -> Next:
    with rule("animation", who=who, value=value):
        return draw_cards(who, min(3, (value + 1) // 2))


@game.phase(group="action")
def draw_cards(table: Table, who: Animator, left: int) -> Next:
    if not table.deck:
        with rule("reshuffle"):
            for card in table.discards:
                table.deck.add(table.discards.remove(card))
            if not table.deck:
                return resume()
    draw("card", table.deck, into=who.hand)
    return draw_cards(who, left - 1) if left > 1 else resume()


@game.phase(group="action")
def paint(table: Table, who: Animator, value: int) -> Next:
    colour = choose(who, "paint", table.paint.kinds(), optional=True)
    if colour is None:
        return resume()
    with rule("paint", who=who, colour=colour):
        who.paint.add(table.paint.remove(colour))
        return paint(who, value - 1) if value > 1 else resume()


@game.phase(group="action")
def background(table: Table, who: Animator, value: int) -> Next:
    tile = choose(who, "lay", who.tiles, optional=True, only={"background": lambda tile: SIZES[tile] <= value})
    if tile is None:
        return resume()
    with rule("background", who=who, tile=tile):
        left = value - SIZES[who.tiles.remove(tile)]
        if tile not in ICONS:
            return background(who, left)
    action = ICONS[tile]
    friend = choose(who, "bonus", table.players, facts={"action": action})
    with rule("icon", who=friend, action=action, value=table.value(action)):
        return act(friend, action, table.value(action)).then(background(who, left))


@game.phase(group="action")
def magic(table: Table, who: Animator, value: int) -> Next:
    action = choose(who, "magic", TRACK, only={"magic": lambda action: action != "magic"})
    with rule("magic", who=who, action=action):
        who.magic -= 1
        return act(who, action, value)


@game.phase(group="action")
def sound(table: Table, who: Animator, value: int) -> Next:
    if who.seat == SNOW_WHITE:
        with rule("sound-dwarfs", value=value):
            return hand_out_dwarfs(who, value)
    if who.seat == ALADDIN:
        with rule("sound-genie", value=value):
            table.genie = min(value, len(TRACK))
            return resume()
    with rule("sound-alice", value=value):
        table.cat = min(value, len(TRACK))
        return draw_cards(who, 2)


@game.phase(group="action")
def hand_out_dwarfs(table: Table, who: Animator, left: int) -> Next:
    if not left or not table.dwarfs:
        return resume()
    table.dwarfs -= 1
    choose(who, "give-dwarf", table.players).dwarfs += 1
    return hand_out_dwarfs(who, left - 1)


ACTIONS = {"animation": animation, "background": background, "magic": magic, "paint": paint, "sound": sound}


def payments(who: Animator, cost: list[str]) -> Selection:
    """Every way to pay. It is true if there is one, so it also serves as a guard."""
    ways = [[[need], ["wild"]] if need in PAINT else [[need], *([card] * 3 for card in CARDS)] for need in cost]
    exact = [Counter(thing for part in parts for thing in part) for parts in product(*ways)]
    sizes = sorted({way.total() for way in exact})
    return Selection([*who.hand, *who.paint], sizes, only={"pay": lambda way: Counter(way) in exact})


@game.phase(group="turn")
def remove_calamities(table: Table) -> Next:
    me = table.current
    calamity = choose(me, "remove", table.calamities, optional=True, only={
        "pay": lambda calamity: payments(me, COSTS[calamity]),
    })  # fmt: skip
    if calamity is None:
        return end_turn()
    paid = choose_many(me, "pay", payments(me, COSTS[calamity]))
    with rule("remove", who=me, calamity=calamity, paid=paid):
        table.calamities.remove(calamity)
        for thing in paid:
            source, pile = (me.paint, table.paint) if thing in PAINT else (me.hand, table.discards)
            pile.add(source.remove(thing))
        return remove_calamities()


@game.phase(group="turn")
def end_turn(table: Table) -> Next:
    if not table.calamities and not any(player.tiles for player in table.players):
        with rule("win"):
            return win()
    table.pass_turn()
    if table.turn == 0:
        if table.round == ROUNDS:
            with rule("deadline"):
                return lose()
        table.round += 1
    return pick()
