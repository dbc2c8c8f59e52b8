"""Shows how the text audit's time and memory grow with the text: python -m benchmarks.lint_growth FOLDER"""

import argparse
import time
import tracemalloc
from pathlib import Path

from benchmarks.lint import books
from rulewright.rulebook.draft import Draft
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.lint import lint


def growth(folder: Path) -> None:
    """All the books as one, and then ten times that."""
    passages = [passage for path in books(folder) for passage in read_draft(path).passages]
    lint(Draft(folder, "", passages))
    costs = []
    for times in (1, 10):
        draft = Draft(folder, "", passages * times)
        start = time.process_time()
        # Equal work for each size, so that a passing load weighs on both.
        for _ in range(10 // times):
            lint(draft)
        seconds = (time.process_time() - start) / (10 // times)
        tracemalloc.start()
        lint(draft)
        costs.append((seconds, tracemalloc.get_traced_memory()[1]))
        tracemalloc.stop()
        words = sum(len(passage.text.split()) for passage in draft.passages)
        print(f"{words:8,} words  {seconds:6.2f} s  {costs[-1][1] / 1e6:6.1f} MB")
    slower, larger = (large / small for small, large in zip(*costs, strict=True))
    print(f"ten times the text: {slower:.1f} times the time, {larger:.1f} times the memory")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    growth(parser.parse_args().folder)
