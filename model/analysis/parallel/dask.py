"""Runs a search's tasks on a Dask cluster. Dask gives a lost worker's tasks to another, seeds and all."""

import asyncio
import logging
import pickle
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from rulewright.common.errors import Mistake
from rulewright.model.analysis.parallel.bundle import Bundle, bundle_folder, pack, run_task, unpack
from rulewright.model.analysis.parallel.pool import Pool, Tasks
from rulewright.model.loading.folder import read_contents

T = TypeVar("T")

SECONDS_TO_ANSWER = 10
SECONDS_OF_SILENCE = SECONDS_WITH_NO_WORKER = 60
START_WORKERS = "Start some with `dask worker ADDRESS --nworkers auto --nthreads 1`."


class Cluster(Pool):
    """Its size is the number of workers at the start. Any that join later are used too."""

    def __init__(self, client: Any, folder: Path, bundle: Bundle) -> None:
        super().__init__(_count_workers(client))
        # A task and not scattered data, since Dask can make a task's result again when its worker is lost.
        self._client, self._folder, self._bundle = client, folder, client.submit(pickle.loads, pickle.dumps(bundle))

    def run(self, work: Callable[..., T], tasks: Tasks) -> Iterator[T]:
        packed = [pack((work, task), self._folder) for task in tasks]
        with _errors_as_mistakes():
            futures = [self._client.submit(_on_a_worker, self._bundle, each, pure=False) for each in packed]
        for future in futures:
            with _errors_as_mistakes():
                result = unpack(self._awaited(future), self._folder)
            if isinstance(result, Mistake):
                raise result
            yield result

    def _awaited(self, future: Any) -> bytes:
        """Dask itself would wait for ever once the last worker has gone."""
        while True:
            try:
                return bytes(future.result(timeout=1))
            except TimeoutError:
                if future.status == "error":
                    raise
            _count_workers(self._client)


@contextmanager
def connected(address: str, folder: Path) -> Iterator[Cluster]:
    """The cluster whose scheduler is at this address, for work on the game in this folder."""
    try:
        import distributed
    except ImportError:
        raise Mistake("--cluster needs Dask, which is not installed.", "Install rulewright[cluster].") from None
    fix = "Give the address that `dask scheduler` prints, as in tcp://127.0.0.1:8786."
    # With no address Dask would start a cluster of its own, and with no host it would pick one.
    if not address.split("://")[-1].rpartition(":")[0].strip():
        raise Mistake(f"'{address}' is not a host and a port.", fix)
    bundle = bundle_folder(folder, read_contents(folder).snapshot.files)
    dask: Any = distributed
    with _logging_disabled():
        try:
            # A client waits for ever on a port that accepts the connection and then sends nothing.
            with ThreadPoolExecutor(1) as beside:  # The caller's thread may have an event loop, as a notebook's does.
                beside.submit(asyncio.run, asyncio.wait_for(_probe(dask, address), SECONDS_TO_ANSWER)).result()
            client = dask.Client(address, timeout=SECONDS_TO_ANSWER, set_as_default=False)
        except Exception:  # Whatever else is on that port may say anything.
            raise Mistake(f"No Dask scheduler answers at {address}.", fix) from None
        try:
            with _errors_as_mistakes():
                cluster = Cluster(client, folder, bundle)
            yield cluster
        finally:
            with suppress(OSError):
                client.close(timeout=SECONDS_TO_ANSWER)


async def _probe(dask: Any, address: str) -> None:
    line = await dask.comm.connect(address, **dask.Security().get_connection_args("client"))
    await line.close()


def _on_a_worker(bundle: Bundle, packed: bytes) -> bytes:
    from distributed import get_worker

    # Dask clears this folder, even after a worker that was killed.
    return run_task(bundle, packed, get_worker().local_directory)


def _count_workers(client: Any) -> int:
    deadline = time.monotonic() + SECONDS_WITH_NO_WORKER
    while not (workers := len(client.nthreads(callback_timeout=SECONDS_OF_SILENCE))):
        if time.monotonic() > deadline:
            raise Mistake(f"The cluster has had no worker for {SECONDS_WITH_NO_WORKER} seconds.", START_WORKERS)
        time.sleep(0.2)
    return workers


@contextmanager
def _errors_as_mistakes() -> Iterator[None]:
    try:
        yield
    except Mistake:
        raise
    except Exception as error:
        said = "".join(str(error).strip().splitlines()[:1]).rstrip(".")
        fix = "Check that it is still running, and that its scheduler and workers have rulewright[cluster] installed."
        raise Mistake(f"The cluster could not do the work ({type(error).__name__}: {said}).", fix) from error


@contextmanager
def _logging_disabled() -> Iterator[None]:
    """Dask logs a traceback for each failure that we put into one message."""
    before = logging.root.manager.disable
    logging.disable(logging.ERROR)
    try:
        yield
    finally:
        logging.disable(before)
