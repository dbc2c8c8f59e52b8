"""How a sensible player chooses: hold at about 20, dare more when behind, and go all out when the end is near."""

from rulewright import Choice

from .game import GOAL, Racer, Table


def decide(table: Table, me: Racer, choice: Choice) -> str:
    [rival] = table.others(me)
    end_is_near = GOAL - max(me.score, rival.score) < 30
    return "yes" if end_is_near or table.at_stake < 21 + (rival.score - me.score) / 8 else "no"
