"""A cluster gives what one process gives, though it lacks the game's folder and loses a worker."""

import asyncio
import json
import os
import signal
import socket
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from distributed import Client, LocalCluster
from making import line_of, write_game

from rulewright import Mistake
from rulewright.model.analysis.parallel import bundle, dask

# Wherever it is loaded it notes its process and its folder. The first worker to find the trap set waits to be killed.
SPY = """
import os, pathlib, time
NOTES = pathlib.Path({notes!r})
if not __file__.startswith(str(NOTES)):
    with open(NOTES / "folders", "a") as folders:
        print(pathlib.Path(__file__).parent, file=folders)
    try:
        caught = (NOTES / "trap").rename(NOTES / f"caught-{{os.getsid(0)}}")
        # A worker's child outlives it, so it is let go once the worker is dead.
        for _ in range(2_400):
            if not caught.exists():
                break
            time.sleep(0.05)
    except FileNotFoundError:
        pass
"""
RACE = """
with rule("first"):
    if roll("die", range(4)) >= (2 if reading("doubt", "this") else 1):
        me.score += 1
if me.score == 2:
    rule("second")
    return win(me)
table.pass_turn()
return start()
"""
EXAMPLE = """
from pathlib import Path
from rulewright.testing import given

def test_a_two_scores():
    assert given(Path(__file__).parent.parent, players=2).answer("2").table.players[0].score == 1
"""


class Local:
    """A scheduler and its workers on 127.0.0.1. No worker is restarted."""

    def __init__(self, scheduler, scratch):
        self.address, self.scratch, self.workers = scheduler.scheduler_address, scratch, {}

    def fill(self, count):
        command = [sys.executable, "-c", "from distributed.cli.dask_worker import main; main()"]
        command += [self.address, "--host", "127.0.0.1", "--nthreads", "1", "--no-nanny", "--no-dashboard"]
        command += ["--dashboard-address", "127.0.0.1:0", "--local-directory", self.scratch]
        while len(self.workers) < count:
            worker = subprocess.Popen(command, cwd=self.scratch, stderr=subprocess.DEVNULL, start_new_session=True)
            self.workers[worker.pid] = worker
        with Client(self.address, set_as_default=False) as client:
            client.wait_for_workers(count, timeout=120)

    def kill(self, pid):
        worker = self.workers.pop(pid)
        os.kill(pid, signal.SIGKILL)
        worker.wait()

    def kill_the_one_caught(self, notes):
        for _ in range(2_400):
            for caught in notes.glob("caught-*"):
                self.kill(int(caught.name.removeprefix("caught-")))
                return caught.unlink()
            time.sleep(0.05)
        raise AssertionError("No worker loaded the game.")


def scheduler():
    web = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    return LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None, scheduler_kwargs=web)


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    with scheduler() as started:
        local = Local(started, tmp_path_factory.mktemp("workers"))
        yield local
        for pid in list(local.workers):
            local.kill(pid)


@pytest.fixture
def game(tmp_path):
    folder = write_game(tmp_path / "race", RACE, "from . import spy", spy_py=SPY.format(notes=str(tmp_path)))
    (folder / "tests").mkdir()
    (folder / "tests/test_examples.py").write_text(EXAMPLE)
    return folder


@pytest.mark.slow
@pytest.mark.parametrize(
    "command",
    [["audit", "--players", "2"], ["tests", "--mutate"], ["playtest", "--games", "60"]],
    ids=["audit", "mutation", "playtest"],
)
def test_a_worker_killed_mid_run_changes_no_result(run, local, game, tmp_path, command):
    assert run("tests", game, "--save", "--jobs", 1).status == 0
    alone = run(*command, game, "--format", "json", "--jobs", 1)
    found = json.loads(alone.out)
    if command[0] == "playtest":
        assert found["games"] == 60
    else:
        assert found["mutants"]["killed_by_examples"] if "--mutate" in command else found["questions"][0]["impacts"]
    local.fill(2)
    (tmp_path / "trap").touch()

    with ThreadPoolExecutor() as beside:
        killing = beside.submit(local.kill_the_one_caught, tmp_path)
        spread = run(*command, game, "--format", "json", "--cluster", local.address)
        killing.result()

    assert (spread.status, spread.out, len(local.workers)) == (0, alone.out, 1)
    folders = (tmp_path / "folders").read_text().splitlines()
    # One for each worker.
    assert len(set(folders)) == 2
    assert all(folder.startswith(str(local.scratch.resolve())) for folder in folders)


def test_a_mistake_on_a_worker_names_the_file_here(run, local, tmp_path):
    local.fill(1)
    game = write_game(tmp_path / "race", f"assert __file__.startswith({str(tmp_path)!r}){RACE}")
    ran = run("audit", game, "--cluster", local.address)
    assert ran.status == 2
    assert f"error: race/game.py:{line_of(game / 'game.py', '__file__')}: The game's code raised" in ran.err


def test_a_caller_that_runs_an_event_loop_reaches_the_cluster(local, game):
    async def as_in_a_notebook():
        with dask.connected(local.address, game) as workers:
            return workers.size

    local.fill(1)
    # In a thread, since this one may be running the browser tests' loop.
    with ThreadPoolExecutor() as beside:
        assert beside.submit(asyncio.run, as_in_a_notebook()).result() == len(local.workers)


def test_a_worker_of_another_version_is_refused(run, local, game, monkeypatch):
    local.fill(1)
    monkeypatch.setattr(bundle, "version", lambda _: "0.0.1")
    ran = run("audit", game, "--cluster", local.address)
    assert (ran.status, "and this is 0.0.1. Install the same version" in ran.err) == (2, True)


def test_losing_the_last_worker_ends_the_wait(run, local, game, tmp_path, monkeypatch):
    local.fill(1)
    monkeypatch.setattr(dask, "SECONDS_WITH_NO_WORKER", 0)
    (tmp_path / "trap").touch()
    with ThreadPoolExecutor() as beside:
        beside.submit(local.kill_the_one_caught, tmp_path)
        ran = run("audit", game, "--cluster", local.address)
    assert (ran.status, ran.err.startswith("error: The cluster has had no worker")) == (2, True)


@pytest.mark.parametrize("listening", [False, True], ids=["refusing", "silent"])
def test_an_address_that_does_not_answer_gets_one_message(run, game, monkeypatch, listening):
    monkeypatch.setattr(dask, "SECONDS_TO_ANSWER", 0.5)
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        if listening:
            held.listen()
        address = f"tcp://127.0.0.1:{held.getsockname()[1]}"
        ran = run("audit", game, "--cluster", address)
    [message] = ran.err.splitlines()
    assert (ran.status, ran.out, message.startswith(f"error: No Dask scheduler answers at {address}.")) == (2, "", True)


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ([""], "'' is not a host and a port."),
        (["8786"], "'8786' is not a host and a port."),
        (["tcp://:8786"], "is not a host and a port."),
        (["", "--jobs", "2"], "Leave out --jobs."),
    ],
)
def test_bad_flags_are_refused_before_anything_is_called(run, game, monkeypatch, flags, said):
    monkeypatch.setattr("distributed.Client", pytest.fail)
    ran = run("tests", game, "--mutate", "--cluster", *flags)
    assert (ran.status, said in ran.err) == (2, True)


def test_without_the_extra_it_says_what_to_install(run, game, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    ran = run("audit", game, "--cluster", "")
    assert ran == (2, "", "error: --cluster needs Dask, which is not installed. Install rulewright[cluster].\n")


def test_hidden_files_and_environments_stay_behind_and_too_much_is_refused(tmp_path, monkeypatch):
    for name in ["game.py", "cards/deck.csv", ".env", ".git/config", "env/pyvenv.cfg", "env/lib.py", "evidence.json"]:
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(name)
    assert bundle.bundle_folder(tmp_path).files == {"game.py": b"game.py", "cards/deck.csv": b"cards/deck.csv"}
    monkeypatch.setattr(bundle, "MOST_MEGABYTES", 0)
    with pytest.raises(Mistake, match="too much to send"):
        bundle.bundle_folder(tmp_path)
