"""Tiny games for tests to plant faults in, and ways to change, build and read a folder."""

import json
import re
import subprocess
import sys
import textwrap
from pathlib import Path

from rulewright.model.analysis.evidence import Saved
from rulewright.model.contents.contents import Settings
from rulewright.model.runtime.model import Model

ROOT = Path(__file__).resolve().parents[2]
SAMPLES = ROOT / "tests/stored/1"
DISNEY_GAMES = ["beanstalk", "magic-kingdom", "animated"]
RULES = """\
# Tiny

## Play

- **First.** The first rule. {#first}
- **Second.** The second rule. {#second}
"""
QUESTIONS = """\
questions:
  doubt:
    ask: Which way?
    kind: gap
    rules: [first]
    readings: {this: This way., that: That way.}
    adopted: this
"""
HEAD = """\
import networkx as nx
from rulewright import *

game = Game(players=[1, 2, 3])

class Pawn(Player):
    score = Number(0, 3)
    hand = Bag(["ace", "king"], capacity=2, private=True)

@game.table
class Table(State[Pawn]):
    deck = Bag({"ace": 2, "king": 1}, hidden=True)
    pile = Bag(["ace", "king"], capacity=2)
    row = Row("xyz", start="xy")
    token = Maybe(range(1, 4))
    holder = Somebody[Pawn]()

@game.phase()
def finish(table):
    confirm("team", "finish")
    return win()

@game.phase()
def bonus(table, who):
    who.score += 1
    return resume()
"""

# Bodies for the first phase.
CITES_BOTH = 'rule("first")\nrule("second")\nreturn finish()'
RACE = """
with rule("first"):
    me.score += choose(me, "add", [1, 2], only={"second": lambda n: me.score + n <= 3})
if me.score == (2 if reading("doubt", "that") else 3):
    return win(me)
table.pass_turn()
return start()
"""


def write_game(folder, start, more="", **files):
    """A game whose first phase has the body `start`. `files` are named as in rules_md or view_yaml."""
    folder.mkdir(parents=True, exist_ok=True)
    body = textwrap.indent(textwrap.dedent(start).strip("\n"), "    ")
    code = (
        f"{HEAD}{textwrap.dedent(more)}\n@game.phase(start=True)\ndef start(table):\n    me = table.current\n{body}\n"
    )
    for name, text in ({"rules_md": RULES, "questions_yaml": QUESTIONS, "game_py": code} | files).items():
        (folder / ".".join(name.rsplit("_", 1))).write_text(textwrap.dedent(text), encoding="utf-8")
    return folder


def line_of(path, text):
    """The number of the one line that holds some text."""
    [number] = [n for n, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1) if text in line]
    return number


def edit(path, old, new):
    """Replace the first `old`, and return its line's number."""
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def build(folder, *games):
    built = subprocess.run([sys.executable, "-m", "rulewright", "build", *games, "-o", folder], capture_output=True)
    assert built.returncode == 0, built.stderr.decode()
    return folder


def files_in(folder):
    # Two builds may fall either side of midnight. A site's sitemap is dated, and its manifest has that file's digest.
    paths = (path for path in folder.rglob("*") if path.is_file() and not re.search("sitemap|-site.json", path.name))
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def data_in(script):
    """What the text of a page's data script holds."""
    return json.loads(json.loads(re.search(r"parse\((.*)\);", script)[1]))


def read_fresh(contents):
    """The `settings` and `result` of each entry of evidence.json that is wholly fresh."""
    return {
        kind: [{"settings": each.entry["settings"], "result": each.valid} for each in results if each.is_fresh]
        for kind, results in Saved(Model(contents, Settings())).results.items()
    }
