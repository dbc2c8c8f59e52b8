"""Times `rulewright --help` against its target, and against an empty Python. It exits with 1 on a miss."""

import os
import subprocess
import sys
import tempfile
import time

TARGET = 0.3
RUNS = 10


def quickest(*arguments: str) -> float:
    """Seconds on the clock, with bytecode cached as it is after an install. The least is the least disturbed."""
    times = []
    with tempfile.TemporaryDirectory() as cache:
        settings = os.environ | {"PYTHONPYCACHEPREFIX": cache, "PYTHONDONTWRITEBYTECODE": ""}
        for _ in range(RUNS):
            start = time.perf_counter()
            subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL, env=settings)
            times.append(time.perf_counter() - start)
    return min(times)


def main() -> int:
    empty, helping = quickest("-c", ""), quickest("-m", "rulewright", "--help")
    print(f"--help: {helping:.2f} s, {helping / TARGET:.2f} of its target, {helping / empty:.1f} times an empty Python")
    return helping > TARGET


if __name__ == "__main__":
    sys.exit(main())
