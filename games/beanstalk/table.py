"""What lies on the table during a game, and what must be true of it."""

from rulewright import Bag, Flag, Map, Maybe, Number, Player, State, Symbol, Those, Tokens, reading

from .pieces import ASKS, BOX_SPOTS, COPIES, EDGES, HARP, HOUSES, KEY, KEYS, MAT_SPOTS, PILES, SHAPE, board, game


class Character(Player):
    at = Symbol(board)
    # One spot to spare, for the reading in which a Key needs none.
    mat = Bag([HARP, *SHAPE, KEY], capacity=MAT_SPOTS + 1)
    courage = Number(0, len(HOUSES))

    @property
    def has_food(self) -> bool:
        return len(self.mat) > self.mat.count(HARP) + self.mat.count(KEY)


@game.table
class Table(State[Character]):
    giant = Symbol(EDGES)  # The space that he faces.
    box = Bag([HARP, *SHAPE], capacity=BOX_SPOTS)
    piles = Map(PILES, lambda shape: Bag(PILES[shape], hidden=True))
    keys = Bag({KEY: KEYS})
    spots = Map(ASKS, Maybe(SHAPE))
    courage = Map(HOUSES, Flag())
    harp_home = Flag()

    def fed(self, house: str) -> bool:
        return all(self.spots[spot] for spot in HOUSES[house])

    def free_spots(self) -> Those[str]:
        return Those(ASKS, lambda spot: not self.spots[spot])

    def carried(self, item: str) -> int:
        return sum(player.mat.count(item) for player in self.players)

    def placed(self, food: str) -> int:
        return sum(self.spots[spot] == food for spot in ASKS)


game.printed = {f"spots.{spot}": food for spot, food in ASKS.items()}


@game.invariant(each=SHAPE)
def no_food_is_lost(table: Table, food: str) -> bool:
    loose = table.piles[SHAPE[food]].count(food) + table.carried(food)
    return loose + table.box.count(food) + table.placed(food) == COPIES[food]


@game.invariant()
def no_key_is_lost(table: Table) -> bool:
    return len(table.keys) + table.carried(KEY) == KEYS


@game.invariant()
def there_is_one_harp(table: Table) -> bool:
    return table.box.count(HARP) + table.carried(HARP) + table.harp_home == 1


@game.invariant()
def all_courage_was_earned(table: Table) -> bool:
    return sum(player.courage for player in table.players) + sum(table.courage.values()) <= len(HOUSES)


@game.invariant()
def no_mat_is_overloaded(table: Table) -> bool:
    def within_limits(mat: Tokens) -> bool:
        return mat.count(KEY) <= 1 and (len(mat) <= MAT_SPOTS or (KEY in mat and reading("key-as-item", "extra")))

    return all(within_limits(player.mat) for player in table.players)
