"""After `serve` has shown an edit, finishes the slow searches in another process, and then has the site built again."""

import pickle
import subprocess
import sys
import uuid
from dataclasses import replace
from pathlib import Path

from rulewright.build.site import SiteRequest, gather
from rulewright.build.store import Store
from rulewright.common.garbage import collect_seldom
from rulewright.model.analysis.budget import Budget


class CatchingUp:
    """The process leaves its results in the store, and then writes to `signal`, a file that the server watches."""

    def __init__(self, signal: Path) -> None:
        self.signal = signal
        self._process: subprocess.Popen[bytes] | None = None
        self._ticket = ""
        signal.touch()

    def start(self, request: SiteRequest) -> None:
        self._ticket = uuid.uuid4().hex
        command = [sys.executable, "-P", "-m", __name__, str(self.signal), self._ticket]
        # The build that follows reports whatever goes wrong.
        quiet = subprocess.DEVNULL
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet)
        assert self._process.stdin
        with self._process.stdin as pipe:
            pipe.write(pickle.dumps((list(request.games), request.settings, request.budget.seed)))

    def stop(self) -> bool:
        """Returns whether it had finished."""
        if not (process := self._process):
            return False
        self._process = None
        process.kill()
        process.wait()
        return self.signal.is_file() and self.signal.read_text("utf-8") == self._ticket


def _main(signal: str, ticket: str) -> None:
    collect_seldom()
    games, settings, seed = pickle.load(sys.stdin.buffer)
    try:
        gather(SiteRequest(games, settings, replace(Budget.quick(), seed=seed), store=Store.usual()))
    finally:
        Path(signal).write_text(ticket, "utf-8")


if __name__ == "__main__":
    _main(*sys.argv[1:])
