"""Times what people wait for, in this checkout and in an earlier one, one after the other.

    python -m benchmarks.waits PATH-OF-THE-EARLIER-CHECKOUT [ROW...]

With `-` for the path, it times this checkout alone. It prints a Markdown table.
"""

import argparse
import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import time
import urllib.request
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.measuring import measure, rulewright

HERE = Path(__file__).resolve().parents[1]
# Each piece of work, with its seconds.
Timings = Iterator[tuple[str, float]]
# Earlier checkouts keep the playouts elsewhere.
PLAYOUTS = """
import sys, time
from random import Random
import rulewright
try:
    from rulewright.model.runtime.playout import at_random, play_out, policy_player
except ImportError:
    from rulewright.model.playout import at_random, play_out, sensibly as policy_player
model, rng = rulewright.load(sys.argv[1]), Random(0)
decide = policy_player(model, rng) if sys.argv[3] == "policy" else lambda prompt: at_random(prompt, rng)
start = time.process_time()
answers = sum(len(play_out(model, decide).answers) for _ in range(int(sys.argv[2])))
print(time.process_time() - start, answers)
"""


def playouts(_: Path) -> Timings:
    for game, random, by_policy in (("four-in-a-row", 5_000, 200), ("beanstalk", 600, 200), ("animated", 150, 40)):
        for player, games in (("random", random), ("policy", by_policy)):
            seconds, answers = measure(sys.executable, "-c", PLAYOUTS, game, games, player).out.split()
            # The count is in the name, so two checkouts that play other games get a line each.
            yield f"{games:,} {player} games of {game}, with {int(answers):,} answers", float(seconds)


def build(_: Path) -> Timings:
    for work in ("`build` of every game, from nothing", "`build` again, with nothing changed"):
        yield work, rulewright("build", "-o", "site", "--jobs", "1").cpu


def serve(game: str, checkout: Path) -> Timings:
    """From the save until the server gives a page with the new words."""
    folder = Path(shutil.copytree(checkout / "games" / game, game))
    lesson = next(each for each in sorted(folder.glob("lessons/*.yaml")) if each.name != "course.yaml")
    # The rule that the most lessons teach.
    taught = (set(re.findall(r"[\w-]+", " ".join(re.findall(r"rules: \[(.*?)]", text)))) for text in _lessons(folder))
    [(quoted, _)] = Counter(rule for rules in taught for rule in sorted(rules)).most_common(1)
    edits = {
        "a lesson": (lesson, r"(?m)^(title: \w+)", "lessons.html"),
        "a rule": (folder / "rules.md", r"(?s)^((?:.*?\{#){20}.*?\w)(?=\. \{#)", "rules.html"),
        "a much taught rule": (folder / "rules.md", rf"(\w)(?=\.\s+\{{#{quoted}[ }}])", "rules.html"),
    }
    with _serving(folder) as (address, server):
        for what, (file, before, page) in edits.items():
            start, cpu, word = time.perf_counter(), sum(server.cpu_times()[:4]), f"new{len(what)}"
            file.write_text(re.sub(before, rf"\1 {word}", file.read_text("utf-8"), count=1), "utf-8")
            while word.encode() not in urllib.request.urlopen(f"{address}/{game}/{page}").read():
                time.sleep(0.05)
            work = f"`serve {game}`, from saving {what} to the new page"
            yield work, sum(server.cpu_times()[:4]) - cpu
            yield f"{work}, on the clock", time.perf_counter() - start


def _lessons(folder: Path) -> list[str]:
    return [each.read_text("utf-8") for each in sorted(folder.glob("lessons/*.yaml"))]


def audit(game: str, _: Path) -> Timings:
    yield f"`audit {game}`", rulewright("audit", game, "--jobs", "1").cpu


def verify(arguments: str, _: Path) -> Timings:
    ran = measure(sys.executable, "-m", "rulewright", "verify", *arguments.split(), "--jobs", "1", "--format", "json")
    verdicts = {each["verdict"] for each in json.loads(ran.out)["properties"] if each["name"] != "keeps-secrets"}
    yield f"`verify {arguments}`: {' and '.join(sorted(verdicts))}", ran.cpu


ROWS: dict[str, Callable[[Path], Timings]] = {
    "playouts": playouts,
    "build": build,
    "serve-beanstalk": partial(serve, "beanstalk"),
    "serve-animated": partial(serve, "animated"),
    "audit-beanstalk": partial(audit, "beanstalk"),
    "audit-animated": partial(audit, "animated"),
    "verify-5x3": partial(verify, "four-in-a-row --set width=5 --set height=3"),
    "verify-5x3-explicit": partial(verify, "four-in-a-row --set width=5 --set height=3 --engine explicit"),
    "verify-beanstalk": partial(verify, "beanstalk --players 2 --set courage=false"),
}


@contextmanager
def _serving(folder: Path) -> Iterator[tuple[str, psutil.Process]]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [sys.executable, "-m", "rulewright", "serve", f"./{folder}", "--port", str(port), "--jobs", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            assert server.stderr
            if not any("Serving on" in line for line in server.stderr):
                sys.exit("The server did not start.")
            # Its watcher takes its first look at the files.
            time.sleep(1)
            yield f"http://127.0.0.1:{port}", psutil.Process(server.pid)
        finally:
            # As Ctrl-C does, so that it ends what it has started.
            server.send_signal(signal.SIGINT)


def _timed(row: str, checkout: Path) -> dict[str, float]:
    """In an empty folder, with a cache that holds only the downloaded packages."""
    from rulewright.generators.site.vendor import cache_folder

    before = os.environ.copy()
    with TemporaryDirectory() as scratch, chdir(scratch):
        for package in cache_folder().glob("*-[0-9]*"):
            shutil.copytree(package, Path("cache", package.name))
        os.environ |= {"PYTHONPATH": str(checkout), "RULEWRIGHT_CACHE": str(Path("cache").resolve())}
        try:
            return dict(ROWS[row](checkout))
        finally:
            os.environ.clear()
            os.environ.update(before)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("earlier")
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"Any of: {', '.join(ROWS)}. By default, all.")
    given = parser.parse_args()
    print("| Work | Earlier | Now | Times faster |\n|---|--:|--:|--:|")
    for row in given.rows or ROWS:
        earlier = {} if given.earlier == "-" else _timed(row, Path(given.earlier).resolve())
        now = _timed(row, HERE)
        for work in earlier | now:
            both = [f"{each[work]:.2f} s" if work in each else "" for each in (earlier, now)]
            ratio = f"{earlier[work] / now[work]:.1f}" if all(both) else ""
            print(f"| {' | '.join([work, *both, ratio])} |", flush=True)


if __name__ == "__main__":
    main()
