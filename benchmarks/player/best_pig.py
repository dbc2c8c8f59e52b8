"""The best play in Pig, worked out apart from Rulewright, and what a player loses against it."""

from functools import cache
from random import Random
from typing import Any

from rulewright.model.authoring.tape import CHANCE, Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.computer import Computer
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.playout import at_random, play_out


@cache
def chances(goal: int) -> dict[tuple[int, int, int], tuple[float, float]]:
    """By my score, the other's and what is at stake: my chance of winning if I roll, and if I hold."""
    found, starts = {}, dict[tuple[int, int], float]()
    for total in reversed(range(2 * goal - 1)):
        pairs = [(mine, total - mine) for mine in range(goal) if 0 <= total - mine < goal]
        moved = 1.0
        while moved > 1e-10:
            moved = 0.0
            for mine, theirs in pairs:
                best, after_one = [1.0] * (goal - mine + 6), 1 - starts.get((theirs, mine), 0.5)
                for stake in reversed(range(goal - mine)):
                    roll = (after_one + sum(best[stake + 2 : stake + 7])) / 6
                    found[mine, theirs, stake] = roll, (1 - starts[theirs, mine + stake] if stake else 0.0)
                    best[stake] = max(found[mine, theirs, stake])
                moved = max(moved, abs(best[0] - starts.get((mine, theirs), 0)))
                starts[mine, theirs] = best[0]
    return found


def loss_in_pig(model: Model, goal: int, skill: Skill, seed: int, work: float) -> float:
    """The chance of winning that the player's choices give away in one game against the best play.

    On average that is how far its win rate falls short, and it varies far less than who wins does.
    """
    seat, lost = seed % 2, 0.0
    table: Any = model.table
    computer, play, rng = Computer(model, work, skill, solves=False), Play(model.with_own_table()), Random(seed)

    def decide(prompt: Prompt) -> str:
        nonlocal lost
        if prompt.actor == CHANCE:
            name = at_random(prompt, rng)
        else:
            roll, hold = chances(goal)[table.current.score, table.players[1 - table.turn].score, table.at_stake]
            name = computer.choose(play, prompt, rng) if table.turn == seat else "yes" if roll > hold else "no"
            lost += max(roll, hold) - (roll if name == "yes" else hold)
        play.answer(name)
        return name

    play_out(model, decide)
    return lost
