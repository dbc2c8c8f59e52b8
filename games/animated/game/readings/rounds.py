"""Other readings of the Villain Phase."""

from collections.abc import Callable

from rulewright import Next, rule

from ..pieces import LAST_SPACE
from ..rounds import end_round, next_villain, out_of_time, top_villain_acts
from ..supplies import discard_calamity
from ..table import Table


@out_of_time.reading("reaching-deadline", "lose", when=lambda table: not table.overran and table.deadline == LAST_SPACE)
def no_last_turns(table: Table) -> bool:
    return True


@top_villain_acts.reading("top-villain-placed", "nobody-acts", when=lambda table: table.top_villain_placed)
def nobody_acts(table: Table) -> Next:
    with rule("calamity-effects"):
        for calamity in table.calamities:
            discard_calamity(table, calamity)
        return next_villain()


@end_round.reading("first-player-moves", "passes-left")
def pass_first_player(usual: Callable[..., Next], table: Table) -> Next:
    assert table.first_player
    table.first_player = table.others(table.first_player)[0]
    return usual(table)
