"""The first three steps of a turn: pick a tile, act, slide. The Genie, the Cat and Music all depend on the pick."""

from rulewright import Go, Next, choose, confirm, resume, rule

from .actions import act, can_do, can_sound, has_magic
from .pieces import ALADDIN, ALICE, ANIMATION, BACKGROUND, MAGIC, PAINT, SOUND, VALUE_SHOWN, game
from .step_four import step_four
from .supplies import discard_calamity, gain_magic, in_order
from .table import Animator, Table

GIVE_UP, GENIE, CAT = "give-up", "genie", "cat"
WISHES = {ANIMATION: 3, BACKGROUND: 2, PAINT: 2}


@game.phase(group="turn")
def pick_tile(table: Table) -> Next:
    """Giving up is asked along with the tiles, so that an ordinary pick takes one tap."""
    me = table.current
    facts = {"value": lambda tile: 0 if tile == GIVE_UP else table.value(tile)}
    tile = choose(me, "pick", [*table.track, GIVE_UP], facts=facts, only={
        "magic-action": lambda tile: tile != MAGIC or has_magic(table, me),
        "flip-board": lambda tile: tile != SOUND or can_sound(me),
    })  # fmt: skip
    if given_up := tile == GIVE_UP:
        tile = choose(me, "give-up", table.track, facts=facts, only={
            "magic-action": lambda tile: may_give_up(table, tile),
        })  # fmt: skip
    with rule("pick-tile", who=me, tile=tile, value=table.value(tile)):
        table.picked = tile
        if pick_removes_calamity(given_up):
            match_value(table, me, table.value(tile))
        return give_up(tile) if given_up else perform(tile)


@game.ruling("magic-tile-without-token")
def may_give_up(table: Table, tile: str) -> bool:
    """Any action can be given up, even one that the player could not perform."""
    return True


@game.ruling("given-up-value", "which-value")
def pick_removes_calamity(given_up: bool) -> bool:
    return not given_up


def match_value(table: Table, who: Animator, value: int) -> None:
    """Remove one Calamity that shows this value."""
    met = [calamity for calamity, shown in VALUE_SHOWN.items() if table.has_unmatched(calamity) and meets(value, shown)]
    if met:
        remove_value_calamity(table, choose(who, "match", met), value)


@game.ruling("higher-value")
def meets(value: int, shown: int) -> bool:
    return value == shown


@game.ruling("value-calamity-when")
def remove_value_calamity(table: Table, calamity: str, value: int) -> None:
    if table.calamities.count(calamity) > 1:
        rule("one-at-a-time")
    with rule("value-calamity", value=value):
        discard_calamity(table, calamity)


def above(table: Table, tile: str) -> tuple[str, ...]:
    """Which of the Genie and the Cat stand above a tile's space."""
    return tuple(name for name, space in ((GENIE, table.genie), (CAT, table.cat)) if space == table.value(tile))


@game.phase(group="turn")
@game.ruling("bonus-order")
def perform(table: Table, tile: str) -> Next:
    with rule("perform"):
        return act_and_call_helpers(table, tile, above(table, tile)).then(slide(tile, True))


@game.ruling("bonus-order")
def act_and_call_helpers(table: Table, tile: str, waiting: tuple[str, ...]) -> Go:
    return act(table.current, tile, table.value(tile), True).then(call_helpers(tile, waiting))


@game.phase(group="turn")
def give_up(table: Table, tile: str) -> Next:
    with rule("give-up", who=table.current):
        gain_magic(table, table.current)
        return after_giving_up(table, tile, above(table, tile))


@game.ruling("tile-or-action")
def after_giving_up(table: Table, tile: str, waiting: tuple[str, ...]) -> Next:
    """The Genie and the Cat still work, but Music does not hold the track."""
    return call_helpers(tile, waiting).then(slide(tile, False))


@game.phase(group="helpers")
def call_helpers(table: Table, tile: str, waiting: tuple[str, ...], returned: tuple[str, ...] = ()) -> Next:
    """`waiting` were above the tile when it was picked, and `returned` have been sent back on this turn."""
    helper = choose(table.current, "helper", above(table, tile), optional=True, facts={"returned": returned}, only={
        "there-when-picked": lambda helper: in_time(helper, waiting, returned),
    })  # fmt: skip
    if helper is None:
        with rule("move-on"):
            return resume()
    again = call_helpers(tile, waiting, tuple(sorted({*returned, helper})))
    if helper == GENIE:
        with rule("return-tokens"):
            return genie().then(again)
    with rule("return-tokens"):
        return cat(tile).then(again)


@game.ruling("same-turn-return")
def in_time(helper: str, waiting: tuple[str, ...], returned: tuple[str, ...]) -> bool:
    return helper in waiting and helper not in returned


@game.phase(group="helpers")
def genie(table: Table) -> Next:
    with rule("genie-wish", who=table.current):
        table.genie = None
        return grant_wishes(table, table.current, table.maker_of(ALADDIN))


@game.ruling("own-genie")
def grant_wishes(table: Table, me: Animator, aladdin: Animator) -> Next:
    if me == aladdin:
        return wish(me)
    first, second = in_order(table, me, aladdin)
    return wish(first).then(wish(second))


@game.phase(group="helpers")
def wish(table: Table, who: Animator) -> Next:
    action = choose(who, "wish", WISHES, facts={"value": WISHES.get})
    with rule("three-wishes", who=who, action=action, value=WISHES[action]):
        return act(who, action, WISHES[action])


@game.phase(group="helpers")
def cat(table: Table, tile: str) -> Next:
    me, alice = table.current, table.maker_of(ALICE)
    table.cat = None
    action, value = (table.performed, table.performed_at) if table.performed else (tile, table.value(tile))
    picker, barred = picker_and_barred(me, alice)
    able = [player for player in table.others(barred) if can_do(table, player, action)]
    copier = choose(picker, "copier", able, optional=True, facts={"action": action, "value": value})
    if copier is None:
        with rule("move-on"):
            return resume()
    with rule("cat-copy", who=copier, action=action, value=value):
        return act(copier, action, value)


@game.ruling("who-picks-copier")
def picker_and_barred(me: Animator, alice: Animator) -> tuple[Animator, Animator]:
    """The Alice player names who copies the action, and cannot name the player whose turn it is."""
    return alice, me


@game.phase(group="turn")
def slide(table: Table, tile: str, music_counts: bool) -> Next:
    held = table.track_held  # Only another reading holds the track before now.
    table.picked, table.performed, table.performed_at, table.track_held = None, None, 0, False
    if not held and music_counts and tile in table.music and confirm(table.current, "hold", facts={"tile": tile}):
        table.music.remove(tile)
        table.spare_music += 1
        held = True
    if held:
        with rule("music-holds", tile=tile):
            return step_four()
    with rule("slide", tile=tile):
        slide_tiles(table, tile)
        return step_four()


@game.ruling("which-tiles-slide")
def slide_tiles(table: Table, tile: str) -> None:
    """Those to the left of the gap close it, and the picked tile goes on space 1."""
    table.track.insert(0, table.track.remove(tile))
