"""Runs a command in a process of its own, and tells what it cost."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple


class Measured(NamedTuple):
    status: int
    cpu: float
    wall: float
    peak_bytes: int
    out: str
    err: str


def measure(*command: object, folder: Path | None = None) -> Measured:
    """Through a bare Python, since a child's peak memory starts from its parent's."""
    with NamedTemporaryFile() as cost:
        launcher = [sys.executable, "-I", "-S", __file__, cost.name]
        ran = subprocess.run([*launcher, *map(str, command)], cwd=folder, capture_output=True, text=True, check=True)
        return Measured(*json.load(cost), ran.stdout, ran.stderr)


def rulewright(*arguments: object) -> Measured:
    """One of our commands, which must succeed. Worker processes count only once they have been waited for."""
    return python("-m", "rulewright", *arguments)


def python(*arguments: object) -> Measured:
    """It must succeed."""
    ran = measure(sys.executable, *arguments)
    if ran.status:
        sys.exit(ran.err)
    return ran


def _launch(cost: str, *command: str) -> None:
    start = time.perf_counter()
    _, status, used = os.wait4(os.posix_spawnp(command[0], command, os.environ), 0)
    peak = used.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    figures = [os.waitstatus_to_exitcode(status), used.ru_utime + used.ru_stime, time.perf_counter() - start, peak]
    Path(cost).write_text(json.dumps(figures))


if __name__ == "__main__":
    _launch(*sys.argv[1:])
