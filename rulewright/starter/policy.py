"""How a sensible player chooses. It guides the hints and the computer's seats, and plays the audit's games."""

from rulewright import Choice

from .game import Squirrel, Table, ring


def decide(table: Table, me: Squirrel, choice: Choice) -> str:
    return min(choice.options, key=lambda tree: ring.distance(tree, table.acorn or tree))
