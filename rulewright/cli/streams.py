"""Terminal input and output, which survive a closed pipe, a full disk and a character that the encoding lacks."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TextIO

from rulewright.common.errors import Mistake

NAMES = {"stdout": "Standard output", "stderr": "Standard error"}
# The first failure of each stream, by its name in NAMES.
failures: dict[str, OSError] = {}


def show(text: object) -> None:
    """Print a result, on standard output."""
    print(text, flush=True)


def tell(text: object) -> None:
    """Print a warning or a remark, on standard error."""
    print(text, file=sys.stderr, flush=True)


def read_line() -> str:
    """A line from standard input, or "quit" if input has ended or output has failed."""
    if failures or sys.stdin is None:
        return "quit"
    try:
        print("> ", end="", file=sys.stderr, flush=True)
        return input().strip()
    except (EOFError, KeyboardInterrupt):
        return "quit"


class _Guard(io.BufferedIOBase):
    """After a failed write the command goes on without its output, since it may have results to save."""

    def __init__(self, name: str, stream: TextIO) -> None:
        self._name, self._stream = name, stream
        self.name = f"<{name}>"

    def write(self, data: Any, /) -> int:
        try:
            self._stream.buffer.write(data)
            self._stream.buffer.flush()
        except OSError as error:
            # A reader such as `head` may leave early, which is no fault.
            if not isinstance(error, BrokenPipeError):
                failures.setdefault(self._name, error)
            # Python flushes the stream again as it exits, and would complain.
            with suppress(OSError), Path(os.devnull).open("wb") as nowhere:
                os.dup2(nowhere.fileno(), self.fileno())
        return len(data)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._stream.fileno()

    def isatty(self) -> bool:
        return self._stream.isatty()


@contextmanager
def guarded() -> Iterator[None]:
    """Guards every writer at once: our commands, Typer, MkDocs's log and a game's own `print`."""
    before = {name: getattr(sys, name) for name in NAMES}
    failures.clear()
    if isinstance(sys.stdin, io.TextIOWrapper):
        with suppress(io.UnsupportedOperation):
            sys.stdin.reconfigure(errors="replace")
    with Path(os.devnull).open("w", encoding="utf-8") as nowhere:
        for name, stream in before.items():
            setattr(sys, name, _wrapped(name, stream or nowhere))
        try:
            yield
        finally:
            for name, stream in before.items():
                setattr(sys, name, stream)


def check_written() -> None:
    for name, error in failures.items():
        cause = f"{NAMES[name]} cannot be written: {error.strerror or error}."
        raise Mistake(cause, "Free some space, or send it somewhere else.")


def _wrapped(name: str, stream: TextIO) -> TextIO:
    if not hasattr(stream, "buffer"):
        return stream
    # An escape, unlike a question mark, keeps two suits or two names apart.
    return io.TextIOWrapper(_Guard(name, stream), stream.encoding, "backslashreplace", write_through=True)
