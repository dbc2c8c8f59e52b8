"""Times the commands that people wait for, against their targets on two cores. It exits with 1 if one is missed."""

import sys
import tempfile

from benchmarks.measuring import rulewright


def main() -> int:
    missed = False
    with tempfile.TemporaryDirectory() as site:
        for name, arguments, target in (
            ("build", ["build", "-o", site], 60),
            ("audit beanstalk", ["audit", "beanstalk", "--jobs", "2"], 60),
            ("audit animated", ["audit", "animated", "--jobs", "2"], 300),
        ):
            _, cpu, seconds, *_ = rulewright(*arguments)
            print(f"{name}: {seconds:.0f} s ({cpu:.0f} s of CPU), {seconds / target:.2f} of its target", flush=True)
            missed |= seconds > target
    return missed


if __name__ == "__main__":
    sys.exit(main())
