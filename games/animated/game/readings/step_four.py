"""Other readings of step four."""

from collections.abc import Callable
from operator import itemgetter

from rulewright import Next, choose, rule

from ..paying import Cost
from ..pieces import DWARF, KRUNCHIE
from ..step_four import choose_job, decline_free_use, do_job, do_one_of, fee, finish_film, may_pay, step_four, tokens
from ..table import Animator, Table

BORROW = "borrow"


@do_one_of.reading("helping-to-pay", "pooled")
def borrow_or_do_job(table: Table, jobs: list[str]) -> Next:
    job = choose_job(table, [*jobs, BORROW] if loans(table) else jobs)
    if job != BORROW:
        return do_job(table, job)
    with rule("step-four"):
        borrow(table, table.current)
        return step_four()


def loans(table: Table) -> list[tuple[Animator, str]]:
    friends = table.others(table.current)
    return [(friend, thing) for friend in friends for thing in (*friend.hand.kinds(), *friend.paint.kinds())]


def borrow(table: Table, me: Animator) -> None:
    friend, thing = choose("team", "borrow", loans(table), facts={"who": itemgetter(0), "thing": itemgetter(1)})
    theirs, mine = (friend.hand, me.hand) if thing in friend.hand.kinds() else (friend.paint, me.paint)
    mine.add(theirs.remove(thing))


@fee.reading("hare-fee", "copied-only", when=lambda character: character == "march-hare")
def no_fee(character: str) -> Cost:
    return ()


@may_pay.reading("helping-to-pay", "calamities", when=lambda table, who: who != table.current)
def anybody_pays(table: Table, who: Animator) -> bool:
    return True


@decline_free_use.reading("free-use-declined", "used-up")
def use_up(usual: Callable[..., Next], table: Table, character: str) -> Next:
    table.used.add(character)
    return usual(table, character)


def uncovers_another(table: Table, villain: str) -> bool:
    return table.villains[0] == villain and len(table.villains) > 1


@finish_film.reading("top-villain-placed", "next-stays", when=uncovers_another)
@finish_film.reading("top-villain-placed", "nobody-acts", when=uncovers_another)
def note_top_villain_placed(usual: Callable[..., Next], table: Table, me: Animator, villain: str) -> Next:
    table.top_villain_placed = True
    return usual(table, me, villain)


@tokens.reading("which-tokens", "paint-and-magic", when=lambda me: me.dwarfs or me.krunchies)
def no_wooden_tokens(usual: Callable[..., list[str]], me: Animator) -> list[str]:
    return [token for token in usual(me) if token not in (DWARF, KRUNCHIE)]
