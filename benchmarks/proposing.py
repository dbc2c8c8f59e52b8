"""Shows what finding questions adds to a usual audit: python -m benchmarks.proposing GAME..."""

import sys
import time

from benchmarks.measuring import rulewright
from rulewright import load
from rulewright.model.analysis.assumptions.propose import find_proposals
from rulewright.model.analysis.budget import Budget


def main() -> None:
    for game in sys.argv[1:]:
        whole, model = rulewright("audit", game, "--jobs", "1").cpu, load(game)
        start = time.process_time()
        find_proposals(model, Budget(games=Budget.audit_games))
        finding = time.process_time() - start
        share = f"adds {finding / (whole - finding):.0%}" if model.contents.questions else "is all of its work"
        print(f"{game}: {finding:.1f} s of the {whole:.1f} s of CPU, which {share}", flush=True)


if __name__ == "__main__":
    main()
