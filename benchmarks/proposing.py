"""Shows what finding questions adds to the time of a usual audit: python -m benchmarks.proposing GAME..."""

import sys
from statistics import median

from benchmarks.measuring import python

RUNS = 3
AUDIT = "from rulewright.cli import main; main()"
NO_SEARCH = """
import contextlib, rulewright.cli.proposals as proposals
proposals.searching_meanwhile = lambda *_, **__: contextlib.nullcontext(list)
"""


def main() -> None:
    for game in sys.argv[1:]:
        pairs = [[python("-c", each, "audit", game) for each in (NO_SEARCH + AUDIT, AUDIT)] for _ in range(RUNS)]
        without, whole = (median(each.wall for each in runs) for runs in zip(*pairs, strict=True))
        cpu = median(two.cpu / one.cpu for one, two in pairs)
        added = f"which adds {whole / without - 1:.0%} by the clock and {cpu - 1:.0%} in CPU"
        print(f"{game}: {without:.1f} s without finding and {whole:.1f} s with it, {added}", flush=True)


if __name__ == "__main__":
    main()
