"""Times plain `verify` against each engine by name, on the shipped games and their scopes.

    python -m benchmarks.engines [GAME | GAME:SCOPE ...]

A game by itself stands for all its scopes, and `GAME:full` for none. It prints a Markdown table of CPU times, and exits
with 1 if `auto` takes more than 1.5 times as long as an engine, or leaves unsettled what an engine settles sooner.
"""

import json
import math
import signal
import sys
from collections.abc import Iterator
from typing import NamedTuple

from benchmarks.measuring import measure
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.search.size_estimate import looks_larger
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import read_contents, shipped_games
from rulewright.model.runtime.model import Model

TARGET = 1.5
# No scope has these sizes, which lie near the point at which `auto` changes engine.
OTHER_SIZES = {"four-in-a-row": {"5x3": {"width": 5, "height": 3}}}


class Run(NamedTuple):
    cpu: float
    # The engine on which the verdicts rest, if they are settled.
    settled_by: str = ""
    # How many positions are known to be reachable.
    reached: int = 0
    said: str = ""


def set_ups(game: str) -> Iterator[tuple[str, Model]]:
    contents = read_contents(game)
    yield "full", Model(contents, Settings())
    yield from ((scope, Model(contents, Settings(scope=scope))) for scope in contents.scopes)
    yield from ((name, Model(contents, Settings(set=each))) for name, each in OTHER_SIZES.get(game, {}).items())


def timed(model: Model, engine: str, most: float | None = None) -> Run:
    """The players and options are pinned, so that no other set-up is searched. It is killed after `most` seconds."""
    flags = ["--engine", engine, "--players", model.game.players, "--jobs", 1, "--format", "json"]
    flags += ["--scope", model.settings.scope] if model.settings.scope else []
    flags += [f"--set={name}={json.dumps(each)}" for name, each in {**model.options, **model.settings.set}.items()]
    limit = ["sh", "-c", f'ulimit -t {math.ceil(most)}; exec "$@"', "sh"] if most else []
    ran = measure(*limit, sys.executable, "-m", "rulewright", "verify", model.contents.name, *flags)
    if most and -ran.status in (signal.SIGKILL, signal.SIGXCPU):
        return Run(ran.cpu, said="cut off")
    if ran.status not in (0, 1):
        sys.exit(ran.err or f"verify ended with the status {ran.status}.")
    result = json.loads(ran.out)
    settled_by = result["engine"] if result["complete"] else ""
    said = f"{ran.cpu:.1f} s" + (", unsettled" if not settled_by else f", {settled_by}" if engine == "auto" else "")
    return Run(ran.cpu, settled_by, result.get("reached", result["states"]), said)


def compare(model: Model) -> tuple[list[Run], float | None]:
    """With how many times longer `auto` took than the quickest engine that settled it, if one did."""
    auto, most = timed(model, "auto"), Budget.usual().exact_states
    # The explicit engine gives up on these by itself, so it cannot be the better one.
    is_too_large = auto.reached > most or (not auto.settled_by and looks_larger(model, most))
    explicit = Run(0, said="too large") if is_too_large else timed(model, "explicit", auto.cpu)
    runs = [auto, explicit, timed(model, "symbolic", auto.cpu)]
    if not (settled := [each.cpu for each in runs[1:] if each.settled_by]):
        return runs, None
    return runs, auto.cpu / min(settled) if auto.settled_by else math.inf


def main(asked: list[str]) -> bool:
    """Returns whether the target was missed."""
    missed = False
    print("| Game and scope | `auto` | `explicit` | `symbolic` | `auto` over the better |\n|---|--:|--:|--:|--:|")
    for game, _, only in (each.partition(":") for each in asked or shipped_games()):
        for name, model in (each for each in set_ups(game) if only in ("", each[0])):
            runs, ratio = compare(model)
            missed |= (misses := ratio is not None and ratio > TARGET)
            verdict = "neither is better" if ratio is None else f"{ratio:.2f}{', missed' * misses}"
            print(f"| {game} {name} | {' | '.join(each.said for each in runs)} | {verdict} |", flush=True)
    return missed


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
