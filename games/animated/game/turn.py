"""The first three steps of a turn: pick a tile, act, slide. The Genie, the Cat and Music all hang on the pick."""

from rulewright import Next, choose, confirm, reading, resume, rule

from .actions import act, can_do, can_sound, has_magic, match_value
from .pieces import ALADDIN, ALICE, ANIMATION, BACKGROUND, FANTASIA, MAGIC, PAINT, SOUND, game
from .step_four import step_four
from .supplies import gain_magic, in_order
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
            "magic-action": lambda tile: (
                tile != MAGIC or has_magic(table, me) or reading("magic-tile-without-token", "may-give-up")
            ),
        })  # fmt: skip
    with rule("pick-tile", who=me, tile=tile, value=table.value(tile)):
        table.picked = tile
        if reading("given-up-value", "goes") if given_up else reading("which-value", "picked-tile"):
            match_value(table, me, table.value(tile))
        return give_up(tile) if given_up else perform(tile)


def above(table: Table, tile: str) -> tuple[str, ...]:
    """Which of the Genie and the Cat stand above a tile's space."""
    return tuple(name for name, space in ((GENIE, table.genie), (CAT, table.cat)) if space == table.value(tile))


@game.phase(group="turn")
def give_up(table: Table, tile: str) -> Next:
    waiting = above(table, tile)
    with rule("give-up", who=table.current):
        gain_magic(table, table.current)
        if (waiting or tile in table.music) and reading("tile-or-action", "must-perform"):
            return slide(tile, False)
        music_counts = not (table.in_play(FANTASIA) and reading("tile-or-action", "music-needs-action"))
        return call_helpers(tile, waiting).then(slide(tile, music_counts))


@game.phase(group="turn")
def perform(table: Table, tile: str) -> Next:
    me, value, waiting = table.current, table.value(tile), above(table, tile)
    if GENIE in waiting and reading("bonus-order", "genie-replaces"):
        waiting = tuple(name for name in waiting if name != GENIE)
        if confirm(me, "genie-instead"):
            with rule("return-tokens"):
                return genie().then(call_helpers(tile, waiting, (GENIE,))).then(slide(tile, True))
    with rule("perform"):
        if waiting and reading("bonus-order", "before"):
            return call_helpers(tile, waiting).then(act(me, tile, value, True)).then(slide(tile, True))
        return act(me, tile, value, True).then(call_helpers(tile, waiting)).then(slide(tile, True))


@game.phase(group="helpers")
def call_helpers(table: Table, tile: str, waiting: tuple[str, ...], returned: tuple[str, ...] = ()) -> Next:
    """`waiting` were above the tile when it was picked, and `returned` have been sent back on this turn."""

    def in_time(name: str) -> bool:
        if name in returned:
            return reading("same-turn-return", "without-limit")
        return name in waiting or not reading("same-turn-return", "not-this-turn")

    helper = choose(table.current, "helper", above(table, tile), optional=True, facts={"returned": returned}, only={
        "there-when-picked": in_time,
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


@game.phase(group="helpers")
def genie(table: Table) -> Next:
    me, aladdin = table.current, table.maker_of(ALADDIN)
    with rule("genie-wish", who=me):
        table.genie = None
        if me == aladdin and reading("own-genie", "one"):
            return wish(me)
        first, second = (me, me) if me == aladdin else in_order(table, me, aladdin)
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
    picker = me if reading("who-picks-copier", "active-player") else alice
    barred = alice if reading("who-picks-copier", "alice-not-herself") else me
    able = [player for player in table.others(barred) if can_do(table, player, action)]
    copier = choose(picker, "copier", able, optional=True, facts={"action": action, "value": value})
    if copier is None:
        with rule("move-on"):
            return resume()
    with rule("cat-copy", who=copier, action=action, value=value):
        return act(copier, action, value)


@game.phase(group="turn")
def slide(table: Table, tile: str, music_counts: bool) -> Next:
    held = table.track_held
    table.picked, table.performed, table.performed_at, table.track_held = None, None, 0, False
    if not held and music_counts and tile in table.music and confirm(table.current, "hold", facts={"tile": tile}):
        table.music.remove(tile)
        table.spare_music += 1
        held = True
    if held:
        with rule("music-holds", tile=tile):
            return step_four()
    with rule("slide", tile=tile):
        gap = table.track.index(tile)
        if table.track[-1] != tile and reading("which-tiles-slide", "all-and-wrap"):
            table.track.swap(gap, -1)
        table.track.insert(0, table.track.remove(tile))
        return step_four()
