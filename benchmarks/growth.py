"""Builds generated games of two sizes, and prints how CPU time and peak memory grow. It exits with 1 if too fast.

Usage: python -m benchmarks.growth [--times N] [--keep DIR] [SHAPE...]
"""

import argparse
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.measuring import rulewright

# Size 1 has as many of each as Animated.
RULES, QUESTIONS, PHASES, SECTIONS = 123, 64, 57, 12
SPACES = 200
SYLLABLES = [first + second for first in "bdfgklmnprstvz" for second in "aeiou"]
HEAD = """\
import networkx as nx

from rulewright import Board, Game, Number, Player, State, Symbol, choose, reading, roll, rule, win

game = Game(players=2)
"""
TURN = """
class Pawn(Player):
    score = Number(0, 40)


@game.table
class Table(State[Pawn]):
    turns = Number(0, 20)


def gain(table, points):
    table.current.score = min(table.current.score + points, 40)


@game.phase(start=True)
def begin(table):
    return SECTIONS[12 * roll("dozen", range(len(SECTIONS) // 12)) + roll("section", range(12))]()


@game.phase()
def end(table):
    table.turns += 1
    if table.turns == 20:
        return win(max(table.players, key=lambda each: each.score))
    table.pass_turn()
    return begin()
"""
PHASE = """
@game.phase(group="part-{section}")
def phase_{number}(table):
    points = choose(table.current, "take-{number}", range(3), only={{"{guard}": lambda points: points > 0}})
    gain(table, points{bonuses})
{citations}
    return {following}()
"""
WALK = """
grid = nx.grid_2d_graph({width}, {height})
{positions}
board = game.board = Board(nx.relabel_nodes(grid, lambda at: f"s{{at[0]}}x{{at[1]}}"))


class Pawn(Player):
    at = Symbol(board)


@game.table
class Table(State[Pawn]):
    turns = Number(0, 20)


@game.phase(start=True)
def walk(table):
    me, start = table.current, table.current.at
    steps = roll("die", [1, 2, 3])
    least = 0 if reading("q0", "this") else 1
    me.at = choose(me, "walk", board, only={{"r0": lambda to: least <= board.distance(start, to) <= steps}})
    table.turns += 1
    if table.turns == 20:
        with rule("r1"):
            return win(me)
    with rule("r2"):
        table.pass_turn()
        return walk()
"""
PLACED = "nx.set_node_attributes(grid, {at: (80 * at[0], 80 * at[1]) for at in grid}, 'position')"


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def sentence(random: Random) -> str:
    words = ("".join(random.choices(SYLLABLES, k=2)) for _ in range(18))
    return f"A player takes {' '.join(words)}."


def rulebook(sections: list[list[int]]) -> str:
    random, lines = Random(0), ["# Growth"]
    for section, rules in enumerate(sections):
        lines += ["", f"## Part {section}", ""]
        lines += [f"- **Rule {rule}.** {sentence(random)} {{#r{rule}}}" for rule in rules]
    return "\n".join(lines) + "\n"


def questions(about: list[int]) -> str:
    rest = "kind: gap, readings: {this: This way., that: That way.}, adopted: this"
    return "questions:\n" + "".join(
        f"  q{number}: {{ask: Which way is {number}, rules: [r{rule}], {rest}}}\n" for number, rule in enumerate(about)
    )


def shares(count: int, among: int) -> list[range]:
    return [range(count * each // among, count * (each + 1) // among) for each in range(among)]


def many_rules(size: int) -> dict[str, str]:
    """Each of twenty turns goes through the phases of one section, which two dice pick."""
    sections = shares(PHASES * size, SECTIONS * size)
    rules, asked = shares(RULES * size, PHASES * size), shares(QUESTIONS * size, PHASES * size)
    code = [HEAD, TURN]
    for section, phases in enumerate(sections):
        code += [
            PHASE.format(
                section=section,
                number=number,
                guard=f"r{rules[number][0]}",
                bonuses="".join(f' + reading("q{question}", "that")' for question in asked[number]),
                citations="\n".join(f'    rule("r{rule}")' for rule in rules[number][1:]),
                following="end" if number == phases[-1] else f"phase_{number + 1}",
            )
            for number in phases
        ]
    code.append(f"SECTIONS = {{{', '.join(f'{at}: phase_{each[0]}' for at, each in enumerate(sections))}}}\n")
    return {
        "rules.md": rulebook([[rule for number in phases for rule in rules[number]] for phases in sections]),
        "questions.yaml": questions([rules[number][0] for number, own in enumerate(asked) for _ in own]),
        "game.py": "\n".join(code),
    }


def grid(spaces: int, positions: str) -> dict[str, str]:
    """Twenty moves on a grid, with every space a candidate for each."""
    width = max(each for each in range(1, int(spaces**0.5) + 1) if spaces % each == 0)
    code = HEAD + WALK.format(width=width, height=spaces // width, positions=positions)
    return {"rules.md": rulebook([[0, 1, 2]]), "questions.yaml": questions([0]), "game.py": code}


SHAPES: dict[str, Callable[[int], dict[str, str]]] = {
    "rules": many_rules,
    "board": lambda size: grid(SPACES * size, PLACED),
    "unplaced-board": lambda size: grid(SPACES * size, ""),
}


def cost_of_building(files: dict[str, str], folder: Path) -> Cost:
    """Of the whole process and of Graphviz. Worker processes would not be counted, so there are none."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    ran = rulewright("build", folder, "--jobs", 1, "-o", f"{folder}-site")
    return Cost(ran.cpu, ran.peak_bytes / 2**20)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("shapes", nargs="*", metavar="SHAPE", help=f"Of {', '.join(SHAPES)}. All unless told.")
    parser.add_argument("--times", type=int, default=10, help="How much larger the second game is.")
    parser.add_argument("--keep", type=Path, help="A folder in which to leave the games and their sites.")
    given = parser.parse_args()
    too_fast = False
    with tempfile.TemporaryDirectory() as scratch:
        root = given.keep or Path(scratch)
        # What every build pays would hide growth, so the ratios are also given without it.
        empty = cost_of_building(grid(4, PLACED), root / "smallest")
        print(f"smallest game: {empty.seconds:.1f} s of CPU, {empty.megabytes:.0f} MB", flush=True)
        for shape in given.shapes or SHAPES:
            small, large = (cost_of_building(SHAPES[shape](n), root / f"{shape}-{n}") for n in (1, given.times))
            for unit, fixed, one, other in zip(("s of CPU", "MB"), empty, small, large, strict=True):
                net = (other - fixed) / max(one - fixed, 0.01)
                print(f"{shape}: {one:.1f} to {other:.1f} {unit}, x{other / one:.1f} (net x{net:.1f})", flush=True)
                too_fast |= other / one > given.times
    return too_fast


if __name__ == "__main__":
    sys.exit(main())
