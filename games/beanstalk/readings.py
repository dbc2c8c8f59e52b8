"""The readings that are not adopted, in the order of the functions of game.py that they change."""

from collections.abc import Callable
from operator import itemgetter

from rulewright import Next, Tokens, choose, confirm, draw, lose, reading, rule

from .game import (
    after_plate,
    arrive_home,
    brings_harp,
    choose_edge,
    courage_stops_him,
    courage_stops_plates,
    drop_the_rest,
    earns_courage,
    edges_to_try,
    end_slide,
    end_turn,
    enough_figures,
    giant_moves,
    go_on_to_move,
    harp_saved,
    has_room,
    lock_food,
    lock_from,
    lock_one_item,
    lock_up,
    may_go_on_wild,
    may_stop_before_giant,
    move,
    note_filled,
    pile_to_lock,
    place,
    plate,
    slides,
    sneak_past,
    spaces_seen,
    spin_again,
    start_turn,
    stay_home,
    staying_is_a_stop,
    take_from,
    unlock,
)
from .houses import matches, matching_spots, stranded
from .pieces import (
    ASKS,
    EDGES,
    HARP,
    HOUSE_OF,
    HOUSES,
    KEY,
    LOCK_BOX,
    MAT_SPOTS,
    SHAPE,
    VALLEY,
    WILD,
    WITH_COURAGE,
    clockwise,
    rim,
)
from .table import Character, Table


def can_unlock(table: Table) -> bool:
    return table.current.at == LOCK_BOX and KEY in table.current.mat


@start_turn.reading("when-to-unlock", "before-spinning-too", when=can_unlock)
def unlock_first(usual: Callable[..., Next], table: Table) -> Next:
    unlock(table, table.current)
    return usual(table)


@plate.reading("plate-limit", "one", when=lambda locked: locked)
def second_plate_is_free(table: Table, shape: str, locked: tuple[str, ...]) -> Next:
    return spin_again(table, locked)


def pile_is_empty(table: Table, shape: str) -> bool:
    return not table.piles[shape]


@plate.reading("lock-empty-pile", "lose", when=pile_is_empty)
def lose_to_plate(table: Table, shape: str, locked: tuple[str, ...]) -> Next:
    return all_lose()


def all_lose() -> Next:
    with rule("one-team"):
        return lose()


@courage_stops_plates.reading("courage-and-plates", "sightings-only")
def plates_cannot_be_stopped() -> bool:
    return False


@after_plate.reading("courage-and-plates", "stops-both", when=lambda food: not food)
def no_second_spin(table: Table, food: str | None, locked: tuple[str, ...]) -> Next:
    with rule("next-player"):
        return end_turn()


@after_plate.reading("plate-limit", "one", when=lambda food: food)
@after_plate.reading("plate-then-sneak", "saved", when=lambda food: food)
def remember_food(table: Table, food: str, locked: tuple[str, ...]) -> Next:
    return spin_again(table, (*locked, food))


@sneak_past.reading("plate-then-sneak", "saved", when=lambda locked: locked)
def put_food_back(usual: Callable[..., Next], table: Table, steps: int, locked: tuple[str, ...]) -> Next:
    for food in locked:
        table.piles[SHAPE[food]].add(table.box.remove(food))
    return usual(table, steps, locked)


@giant_moves.reading("same-colour", "sees-nobody", when=lambda table, colour: EDGES[table.giant] == colour)
def stays_and_sees_nobody(table: Table, colour: str, steps: int) -> Next:
    return go_on_to_move(steps)


@edges_to_try.reading("same-colour", "looks-again", when=lambda start, colour: EDGES[start] == colour)
def stays_and_looks(start: str, colour: str) -> list[str]:
    return [start]


@choose_edge.reading("nearest-edge-tie", "clockwise", when=lambda nearest: len(nearest) > 1)
def go_clockwise(usual: Callable[..., str], table: Table, colour: str, nearest: list[str]) -> str:
    return usual(table, colour, clockwise.nearest(table.giant, nearest))


@spaces_seen.reading("seen-in-passing", "all-the-way", when=lambda start, end: start != end)
def every_space_passed(start: str, end: str) -> list[str]:
    return min(clockwise.route(start, end), rim.route(start, end), key=len)[1:]


@lock_one_item.reading("may-lock", "may-decline")
def ask_the_team(
    usual: Callable[..., Next],
    table: Table,
    seen: tuple[Character, ...],
    carrier: Character | None,
    shape: str | None,
    steps: int,
) -> Next:
    return usual(table, seen, carrier, shape, steps) if confirm("team", "let-giant-lock") else go_on_to_move(steps)


@harp_saved.reading("harp-saved", "food-instead", when=lambda shape: shape)
def lock_food_instead(table: Table, shape: str, steps: int) -> Next:
    return lock_food(table, shape, steps)


@lock_food.reading("lock-empty-pile", "lose", when=pile_is_empty)
def lose_to_giant(table: Table, shape: str, steps: int) -> Next:
    return all_lose()


@pile_to_lock.reading("lock-empty-pile", "another-pile", when=pile_is_empty)
def lock_from_another_pile(table: Table, shape: str) -> Tokens | None:
    return another_pile(table)


def another_pile(table: Table) -> Tokens | None:
    shapes = [shape for shape, pile in table.piles.items() if pile]
    return table.piles[choose(table.current, "another-pile", shapes)] if shapes else None


@lock_from.reading("flip-or-courage", "flip-first", when=lambda: WITH_COURAGE)
def turn_it_over_first(table: Table, pile: Tokens, stoppable: bool) -> str | None:
    food = draw("lock", pile)
    if stoppable and courage_stops_him(table, food):
        pile.add(food)
        return None
    return lock_up(table, food)


@may_stop_before_giant.reading("stay-before-giant", "allowed", when=lambda start, to: to == start)
def may_stay_put(start: str, to: str) -> bool:
    return True


@slides.reading("slide-cost", "one-step", when=lambda spare: not spare)
def no_step_left_to_slide(me: Character, start: str, spare: int) -> bool:
    return False


@slides.reading("leaf-slide", "my-choice")
def slides_if_wanted(me: Character, start: str, spare: int) -> bool:
    return confirm(me, "slide")


@slides.reading("leaf-slide", "always")
def always_slides(me: Character, start: str, spare: int) -> bool:
    return True


@end_slide.reading("slide-cost", "free-and-go-on")
def keep_spare_steps(spare: int, sneak: bool) -> Next:
    return arrive_home(spare, sneak)


@staying_is_a_stop.reading("zero-move", "must-arrive")
def only_by_stepping_off_and_back(me: Character, steps: int) -> bool:
    return steps >= 2 and reading("step-back", "allowed") and confirm(me, "step-back")


def fits_but_for_a_key(player: Character, for_key: bool) -> bool:
    if len(player.mat) < MAT_SPOTS:
        return False
    return for_key or (KEY in player.mat and len(player.mat) == MAT_SPOTS)


@has_room.reading("key-as-item", "extra", when=fits_but_for_a_key)
def key_takes_no_spot(player: Character, for_key: bool) -> bool:
    return True


@take_from.reading("must-take", "optional")
def take_if_wanted(usual: Callable[..., None], table: Table, me: Character, pile: Tokens) -> None:
    if confirm(me, "take"):
        usual(table, me, pile)


@take_from.reading("take-empty-pile", "another-pile", when=lambda pile: not pile)
def take_from_another_pile(usual: Callable[..., None], table: Table, me: Character, pile: Tokens) -> None:
    if has_room(me, False) and (other := another_pile(table)):
        usual(table, me, other)


@brings_harp.reading("harp-alone", "needs-food", when=lambda me: HARP in me.mat and not me.has_food)
def no_drop_off_without_food(me: Character) -> bool:
    return False


@matches.reading(
    "what-matches", "shape", when=lambda food, spot: ASKS[spot] != food and SHAPE.get(ASKS[spot]) == SHAPE[food]
)
def same_shape_will_do(food: str, spot: str) -> bool:
    return True


@may_go_on_wild.reading("wild-first", "matching-first", when=lambda table, food: matching_spots(table, food))
def matching_spot_first(table: Table, food: str) -> bool:
    return False


def others_helped(house: str, spot: str, filled: tuple[str, ...]) -> bool:
    return not set(HOUSES[house]) <= {*filled, spot}


@earns_courage.reading("who-earns-courage", "all-three", when=others_helped)
def must_fill_all_three(house: str, spot: str, filled: tuple[str, ...]) -> bool:
    return False


@note_filled.reading("who-earns-courage", "all-three", when=lambda: WITH_COURAGE)
def remember_spot(filled: tuple[str, ...], spot: str) -> tuple[str, ...]:
    return (*filled, spot)


@drop_the_rest.reading("stranded-food", "movable", when=lambda stuck: stuck)
def move_stuck_food(table: Table, dropped: str, stuck: str, spare: int, sneak: bool, filled: tuple[str, ...]) -> Next:
    me = table.current
    wilds = [spot for spot in ASKS if ASKS[spot] == WILD and table.spots[spot] == stuck]
    table.spots[choose(me, "unstrand", wilds, facts={"house": HOUSE_OF.get})] = None
    place(table, me, stuck, next(iter(matching_spots(table, stuck))), filled)
    return drop_the_rest(table, dropped, stranded(table, dropped), spare, sneak, filled)


@drop_the_rest.reading("stranded-food", "lost", when=lambda stuck: stuck)
def lose_at_once(table: Table, dropped: str, stuck: str, spare: int, sneak: bool, filled: tuple[str, ...]) -> Next:
    return all_lose()


@enough_figures.reading("who-must-be-home", "all-four", when=lambda count: count < 4)
def all_four_are_needed(count: int) -> bool:
    return False


@stay_home.reading("slide-cost", "free-and-go-on", when=lambda spare: spare)
def move_on(table: Table, spare: int, sneak: bool) -> Next:
    with rule("spin-number", who=table.current, steps=spare):
        return move(spare, sneak)


def friends_here(table: Table) -> list[Character]:
    me = table.current
    return [friend for friend in table.others(me) if friend.at == me.at != VALLEY]


@end_turn.reading("trading", "hand-over", when=lambda table: friends_here(table) and table.current.mat)
def hand_over_first(usual: Callable[..., Next], table: Table) -> Next:
    me = table.current
    gifts = [(item, friend) for item in me.mat.kinds() for friend in friends_here(table)]
    facts = {"item": itemgetter(0), "friend": itemgetter(1)}
    gift = choose(me, "give", gifts, optional=True, facts=facts, only={
        "three-items": lambda gift: has_room(gift[1], gift[0] == KEY),
        "one-key": lambda gift: gift[0] != KEY or KEY not in gift[1].mat,
    })  # fmt: skip
    if gift:
        item, friend = gift
        friend.mat.add(me.mat.remove(item))
    return usual(table)
