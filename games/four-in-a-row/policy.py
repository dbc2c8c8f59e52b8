"""How a sensible player chooses: win, or else block, and never lay the step that the other player wins from."""

from rulewright import Choice, Player

from .game import COLOURS, Table
from .grid import ABOVE, FOURS


def decide(table: Table, me: Player, choice: Choice) -> str:
    mine, theirs = COLOURS[me.seat], COLOURS[1 - me.seat]

    def wins(place: str, colour: str) -> bool:
        return any(table.lines(place, colour))

    def worth(place: str) -> tuple[bool, bool, bool, int]:
        safe = place not in ABOVE or not wins(ABOVE[place], theirs)
        open_lines = sum(all(table.grid[each] != theirs for each in four) for four in FOURS if place in four)
        return wins(place, mine), wins(place, theirs), safe, open_lines

    return max(choice.options, key=worth)
