"""Times the commands that people wait for, against their targets on two cores. It exits with 1 if one is missed."""

import resource
import subprocess
import sys
import tempfile
import time


def timed(*arguments: str) -> tuple[float, float]:
    """Seconds on the clock and of CPU. The first means little on a busy machine."""
    cpu, start = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime, time.perf_counter()
    subprocess.run([sys.executable, "-m", "rulewright", *arguments], check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - cpu


def main() -> int:
    missed = False
    with tempfile.TemporaryDirectory() as site:
        for name, arguments, target in (
            ("build", ["build", "-o", site], 60),
            ("audit beanstalk", ["audit", "beanstalk", "--jobs", "2"], 60),
            ("audit animated", ["audit", "animated", "--jobs", "2"], 300),
        ):
            seconds, cpu = timed(*arguments)
            print(f"{name}: {seconds:.0f} s ({cpu:.0f} s of CPU), {seconds / target:.2f} of its target", flush=True)
            missed |= seconds > target
    return missed


if __name__ == "__main__":
    sys.exit(main())
