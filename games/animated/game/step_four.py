"""The last step of a turn: place and use Characters, remove Calamities, and place the Villain."""

from rulewright import Next, choose, confirm, resume, rule, win

from .paying import Cost, can_pay, fee_name, pay
from .pieces import (
    CALAMITIES,
    COST,
    DWARF,
    FILM_OF,
    KRUNCHIE,
    MAGIC,
    NEEDS,
    SECTION,
    STUCK,
    TOP_VALUE,
    VALUE_SHOWN,
    VILLAIN,
    game,
)
from .powers import about, use_power
from .supplies import discard_calamity, give_back, krunchies_of
from .table import Animator, Table

DISCARD, END_TURN = "discard", "end-turn"
CARDS_FOR_HEARTS = 10


@game.phase(group="step-four")
def step_four(table: Table) -> Next:
    me = table.current
    jobs = [*me.cels.kinds(), *me.characters.kinds(), *table.calamities.kinds(), *villain_to_place(me)]
    return do_one_of(table, [*jobs, DISCARD] if tokens(me) else jobs)


def villain_to_place(me: Animator) -> list[str]:
    assert me.film
    return [] if me.villain else [VILLAIN[me.film]]


@game.ruling("helping-to-pay")
def do_one_of(table: Table, jobs: list[str]) -> Next:
    """Nobody lends the player anything."""
    return do_job(table, choose_job(table, jobs))


def choose_job(table: Table, jobs: list[str]) -> str:
    me = table.current
    cels, cast, villain = me.cels.kinds(), me.characters.kinds(), villain_to_place(me)
    return choose(me, "step-four", [*jobs, END_TURN], facts=progress(table, me), only={
        "section-first": lambda job: job not in cels or me.section_done(job),
        "place-character": lambda job: job not in cels or can_pay(table, me, COST[job]),
        "once-a-turn": lambda job: job not in cast or job not in table.used,
        "power-fee": lambda job: job not in cast or can_pay(table, me, fee(job)),
        "cannot-remove": lambda job: job != STUCK,
        # `matched` is empty as we play, since these go when the tile is picked.
        "value-calamity": lambda job: job not in VALUE_SHOWN or job in table.matched,
        "paid-calamity": lambda job: job not in NEEDS or payers(table, job),
        "villain-last": lambda job: job not in villain or me.flipped,
        "chernabog-condition": lambda job: job != "chernabog" or table.music.full,
        "cruella-condition": lambda job: job != "cruella" or all(krunchies_of(table, each) for each in table.players),
        "jafar-condition": lambda job: job != "jafar" or table.genie == TOP_VALUE,
        "queen-condition": lambda job: job != "queen" or not table.dwarfs,
        "hearts-condition": lambda job: job != "queen-of-hearts" or len(me.hand) >= CARDS_FOR_HEARTS,
        "place-villain": lambda job: job not in villain or can_pay(table, me, COST[job]),
    })  # fmt: skip


def do_job(table: Table, job: str) -> Next:
    with rule("step-four"):
        if job in FILM_OF:
            return place_character(job) if job in table.current.cels else use_character(job)
        if job in CALAMITIES:
            return remove_calamity(job)
        if job in VILLAIN.values():
            return place_villain(job)
        return discard_tokens() if job == DISCARD else end_turn()


def progress(table: Table, me: Animator) -> dict[str, object]:
    """For the wording: what each job costs, and how near the player is to being able to do it."""
    cast = me.characters.kinds()
    return {
        "verb": lambda job: "use" if job in cast else "place" if job in COST else "remove",
        "cost": lambda job: fee_name(job) if job in cast else COST.get(job) or NEEDS.get(job) or VALUE_SHOWN.get(job),
        "tiles": lambda job: sum(tile in SECTION.get(job, ()) for tile in me.tiles),
        "paint": lambda _: list(me.paint),
        "cels": lambda _: len(me.cels),
        "cards": lambda _: len(me.hand),
        "music": lambda _: len(table.music),
        "dwarfs": lambda _: table.dwarfs,
        "genie": lambda _: f"space-{table.genie}" if table.genie else "no-space",
        "without": lambda _: [player for player in table.players if not player.krunchies],
    }


@game.ruling("hare-fee")
def fee(character: str) -> Cost:
    """Every Character has a fee, the March Hare too."""
    return (character,)


def payers(table: Table, calamity: str) -> list[Animator]:
    able = [player for player in table.from_current() if can_pay(table, player, (NEEDS[calamity],))]
    return [player for player in able if may_pay(table, player)]


@game.ruling("helping-to-pay")
def may_pay(table: Table, who: Animator) -> bool:
    return who == table.current


@game.phase(group="step-four")
def place_character(table: Table, character: str) -> Next:
    me = table.current
    paid = pay(table, me, COST[character], character)
    with rule("place-character", who=me, character=character, paid=paid):
        me.characters.add(me.cels.remove(character))
    if me.flipped:
        rule("flip-board", who=me)
    if confirm(me, "free-use", facts=about(character)):
        with rule("free-use", who=me, character=character):
            return use_power(character).then(step_four())
    return decline_free_use(table, character)


@game.ruling("free-use-declined")
def decline_free_use(table: Table, character: str) -> Next:
    """The power can still be paid for on this turn."""
    with rule("step-four"):
        return step_four()


@game.phase(group="step-four")
def use_character(table: Table, character: str) -> Next:
    paid = pay(table, table.current, fee(character), character)
    with rule("power-fee", who=table.current, character=character, paid=paid):
        return use_power(character).then(step_four())


@game.phase(group="step-four")
def remove_calamity(table: Table, calamity: str) -> Next:
    if table.calamities.count(calamity) > 1:
        rule("one-at-a-time")
    if calamity in VALUE_SHOWN:  # Only under the reading in which these wait for step four.
        with rule("value-calamity", value=VALUE_SHOWN[calamity]):
            discard_calamity(table, table.matched.remove(calamity))
            return step_four()
    who = choose("team", "payer", payers(table, calamity))
    with rule("paid-calamity", who=who, paid=pay(table, who, (NEEDS[calamity],), calamity)):
        discard_calamity(table, calamity)
        return step_four()


@game.phase(group="step-four")
def place_villain(table: Table, villain: str) -> Next:
    me = table.current
    rule("place-villain", who=me, villain=villain, paid=pay(table, me, COST[villain], villain))
    return finish_film(table, me, villain)


@game.ruling("top-villain-placed")
def finish_film(table: Table, me: Animator, villain: str) -> Next:
    with rule("film-done", who=me, film=me.film):
        me.villain = table.villains.remove(villain)
        if table.villains:
            return step_four()
    rule("one-team")
    with rule("win"):
        return win()


@game.ruling("which-tokens")
def tokens(me: Animator) -> list[str]:
    """What a player may throw away at the end of their turn."""
    wooden = [token for token, count in ((DWARF, me.dwarfs), (KRUNCHIE, me.krunchies)) if count]
    return [*me.paint.kinds(), *([MAGIC] if me.magic else []), *wooden]


@game.phase(group="step-four")
def discard_tokens(table: Table) -> Next:
    me = table.current
    if token := choose(me, "discard", tokens(me), optional=True):
        with rule("discard-tokens", who=me, token=token):
            give_back(table, me, token)
            return discard_tokens()
    with rule("step-four"):
        return end_turn()


@game.phase(group="step-four")
def end_turn(table: Table) -> Next:
    for memory in (table.used, table.matched):
        for thing in memory:
            memory.remove(thing)
    with rule("player-phase"):
        return resume()
