"""How a sensible player chooses: from the fullest tree. `odds` shows that nothing does better."""

from rulewright import Choice, Player

from .game import Table


def decide(table: Table, me: Player, choice: Choice) -> str:
    return max(choice.options, key=lambda tree: len(table.trees[tree]))
