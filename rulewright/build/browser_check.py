"""Finds what would stop a game from running in the browser, so that no broken free play is built."""

import ast
import inspect
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx

from rulewright.build.archives import game_files, load_set_ups
from rulewright.common.errors import Mistake, Place
from rulewright.model.contents.imports import imported_names
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.contents.syntax import last_name, live_nodes
from rulewright.model.loading.dependencies import may_read
from rulewright.model.runtime.model import Model

DO_WITHOUT = "To have free play, use only the standard library and networkx, or work the values out once into a file."
MOST_SET_UPS_TRIED = 16


def why_no_free_play(model: Model) -> Mistake | None:
    """None if the game can run in the browser."""
    snapshot, set_ups = model.contents.snapshot, load_set_ups(model)
    used = snapshot.by_game | snapshot.by_policy
    names = sorted(name for name in used.modules if snapshot.read(name) is not None)
    for name in names:
        for module, line in _needed(snapshot.tree(name)):
            if module in used.libraries:
                return _lacks(module, Place(snapshot.folder / name, line))
    if any(may_read(snapshot, name) or _may_need_numpy(snapshot, name) for name in names):
        return _try_in_subprocess(model, [asdict(each) for each in set_ups[:MOST_SET_UPS_TRIED]])
    return None


def _lacks(module: str, place: Place) -> Mistake:
    return Mistake(f"Free play is left out, since this needs '{module}', which the browser lacks.", DO_WITHOUT, place)


def _needed(tree: ast.Module) -> Iterator[tuple[str, int]]:
    """The packages that a file imports with no `except` to fall back on."""
    tries = (node for node in live_nodes(tree) if isinstance(node, ast.Try) and node.handlers)
    optional = {node for each in tries for statement in each.body for node in ast.walk(statement)}
    for node in live_nodes(tree):
        if isinstance(node, ast.stmt | ast.expr) and node not in optional:
            yield from ((name.partition(".")[0], node.lineno) for level, name in imported_names(node) if not level)


def _may_need_numpy(snapshot: Snapshot, name: str) -> bool:
    """Whether a file names a function of networkx whose own file mentions another package."""
    words = set(map(last_name, live_nodes(snapshot.tree(name))))
    if b"networkx" not in (snapshot.read(name) or b""):
        return False
    functions = (vars(networkx)[word] for word in words & vars(networkx).keys())
    files = {inspect.getmodule(each) for each in functions if callable(each) and not isinstance(each, type)}
    return any(re.search(r"\n +import (numpy|scipy|pandas)", inspect.getsource(each)) for each in files if each)


def _try_in_subprocess(model: Model, set_ups: list[dict[str, object]]) -> Mistake | None:
    with TemporaryDirectory() as scratch:
        for name, content in game_files(model, {}).items():
            (path := Path(scratch, name)).parent.mkdir(parents=True, exist_ok=True)
            path.mkdir(exist_ok=True) if name.endswith("/") else path.write_bytes(content)
        folder = str(Path(scratch, "game").resolve())
        command = [sys.executable, "-B", "-m", "rulewright.build.browser_trial", folder]
        ran = subprocess.run(command, input=json.dumps(set_ups), capture_output=True, text=True, cwd=scratch)
    if ran.returncode:
        said = "".join(ran.stderr.strip().splitlines()[-1:])
        return Mistake(f"Free play is left out, since the game did not run away from its folder: {said}")
    if (found := json.loads(ran.stdout.splitlines()[-1])) is None:
        return None
    place = Place(model.contents.folder / found["file"], found["line"])
    if lacking := re.search(r"No module named '(\w+)'", found["cause"]):
        return _lacks(lacking[1], place)
    cause = f"Free play is left out, since the game does not run from a copy of its folder. {found['cause']}"
    fix = 'Find each file from the code\'s own place, as in Path(__file__).parent / "cards.json".'
    return Mistake(cause, fix, place)
