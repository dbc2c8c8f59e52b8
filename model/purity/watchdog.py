"""Stops a game's code that will never return. A thread samples the stacks, so phases run no slower."""

import ast
import gc
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from types import FrameType

from rulewright.common.errors import Place
from rulewright.model.authoring.errors import EndlessLoopError
from rulewright.model.authoring.tape import Tape
from rulewright.model.contents.snapshot import snapshot_of

SECONDS_BETWEEN_SAMPLES = 0.1
# One call may run for as long as this machine takes over so many iterations of an empty loop: some seconds.
MOST_ITERATIONS = 200_000_000
TIMED_ITERATIONS = 2_000_000
NAME = "rulewright-watchdog"

# While a game's code waits for a call into one of these packages, the time does not count against it.
UNTIMED_PACKAGES = ["importlib."]


@dataclass
class _Call:
    """A call of a game's function that has been seen running."""

    seconds: float = 0
    lines: set[int] = field(default_factory=set)


def start_watchdog() -> None:
    """Watch every thread of this process from now on. Does nothing where there are no threads, as in a browser."""
    if all(thread.name != NAME for thread in threading.enumerate()):
        with suppress(RuntimeError):
            threading.Thread(target=_watch, name=NAME, daemon=True).start()


def _watch() -> None:
    """Only processor time counts, so a busy machine, a debugger and a person who thinks raise no alarm."""
    calls: dict[FrameType, _Call] = {}
    while True:
        before = time.process_time()
        time.sleep(SECONDS_BETWEEN_SAMPLES)
        calls = _sample(calls, time.process_time() - before)


def _sample(known: dict[FrameType, _Call], seconds: float) -> dict[FrameType, _Call]:
    calls: dict[FrameType, _Call] = {}
    for thread, (working, waiting) in _stacks().items():
        calls |= {frame: known.get(frame) or _Call() for frame in working + waiting}
        lasting = {frame: calls[frame] for frame in working if frame in known}
        for frame, call in lasting.items():
            call.seconds += seconds
            call.lines.add(frame.f_lineno or frame.f_code.co_firstlineno)
        if lasting and max(call.seconds for call in lasting.values()) > MOST_ITERATIONS * _seconds_per_iteration():
            _stop(thread, lasting)
    return calls


def _stacks() -> dict[int, tuple[list[FrameType], list[FrameType]]]:
    """CPython 3.11 can deadlock or crash if it collects garbage while it lists or walks other threads' frames."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        return {thread: _game_frames(top) for thread, top in sys._current_frames().items()}
    finally:
        if collecting:
            gc.enable()


def _game_frames(frame: FrameType | None) -> tuple[list[FrameType], list[FrameType]]:
    """Innermost first: those that are running, and those that wait for an answer, an import or a search."""
    working: list[FrameType] = []
    waiting: list[FrameType] = []
    found = working
    while frame:
        module, code = str(frame.f_globals.get("__name__")), frame.f_code
        if snapshot_of(frame.f_globals):
            if code.co_name == "<module>":
                # A game may take its time to load.
                return [], []
            found.append(frame)
        elif code is Tape.ask.__code__ or module.startswith(tuple(UNTIMED_PACKAGES)):
            found = waiting
        frame = frame.f_back
    return working, waiting


@cache
def _seconds_per_iteration() -> float:
    before = time.thread_time()
    for _ in range(TIMED_ITERATIONS):
        pass
    # A coarse clock may not have ticked, and no machine is quicker than this.
    return max((time.thread_time() - before) / TIMED_ITERATIONS, 1e-8)


def _stop(thread: int, calls: dict[FrameType, _Call]) -> None:
    import ctypes  # Slow to import.

    *_, (outermost, whole) = calls.items()
    frame, call = next((frame, call) for frame, call in calls.items() if call.seconds >= whole.seconds / 2)
    is_phase = outermost.f_back and outermost.f_back.f_code.co_name == "run_phase"
    cause = f"The {'phase' if is_phase else 'function'} '{outermost.f_code.co_name}' loops for ever."
    fix = "Give this loop a way out, or if it is only slow, do its work once as the game loads."
    EndlessLoopError.pending[thread] = cause, fix, _enclosing_loop(frame, call.lines)
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), ctypes.py_object(EndlessLoopError))


def _enclosing_loop(frame: FrameType, lines: set[int]) -> Place:
    """The innermost loop that holds all these lines."""
    file, first, last = Path(frame.f_code.co_filename), min(lines), max(lines)
    if snapshot := snapshot_of(frame.f_globals):
        with suppress(ValueError):
            nodes = ast.walk(snapshot.tree(snapshot.name_of(file)))
            loops = (node for node in nodes if isinstance(node, ast.While | ast.For))
            first = max(loop.lineno for loop in loops if loop.lineno <= first and last <= (loop.end_lineno or 0))
    return Place(file, first)
