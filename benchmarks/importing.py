"""How importing a PDF grows with its pages. Exit status 1 if 25 pages take 5 s, or 250 cost over 12 times as much.

Run: python -m benchmarks.importing

Times are CPU seconds, so that other work on the machine counts for little. Each is the best of three.
"""

import json
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

# The tests have the only writer of PDFs.
sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "tests/support"))

from sample_books import long_pdf

from benchmarks.measuring import rulewright
from rulewright.generators.drafts.import_report import PAGE, import_page
from rulewright.rulebook.importing import read_draft
from rulewright.rulebook.importing.saving import Import

PAGES = (25, 250)
MOST_SECONDS, MOST_GROWTH = 5, 12
RUNS = 3


def do_import(source: Path) -> None:
    with tempfile.TemporaryDirectory() as folder:
        job = Import(read_draft(source), Path(folder))
        job.save({PAGE: import_page(job)})


def work_alone(source: Path) -> tuple[float, float]:
    """Seconds, and the peak of Python's memory in MB, without the start-up that would flatter the ratios."""
    times = []
    for _ in range(RUNS):
        start = time.process_time()
        do_import(source)
        times.append(time.process_time() - start)
    tracemalloc.start()
    do_import(source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return min(times), peak / 1e6


def whole_command(source: Path) -> tuple[float, float]:
    """Seconds, and the peak of the process in MB."""
    runs = [rulewright("import", source, "-o", f"{source}.{run}", "--format", "json") for run in range(RUNS)]
    assert json.loads(runs[0].out)["passages"][-1]["page"] == int(source.stem)
    return min(run.cpu for run in runs), runs[0].peak_bytes / 1e6


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        sources = [Path(folder, f"{pages}.pdf") for pages in PAGES]
        for source, pages in zip(sources, PAGES, strict=True):
            source.write_bytes(long_pdf(pages))
        commands = [whole_command(source) for source in sources]
        small, large = (command + work_alone(source) for command, source in zip(commands, sources, strict=True))
    growth = [after / before for before, after in zip(small, large, strict=True)]
    print(f"{'':<10}{'command, s':>14}{'command, MB':>14}{'work, s':>14}{'work, MB':>14}")
    for name, figures in ((f"{PAGES[0]} pages", small), (f"{PAGES[1]} pages", large), ("ratio", growth)):
        print(f"{name:<10}" + "".join(f"{figure:>14.1f}" for figure in figures))
    return int(small[0] >= MOST_SECONDS or max(growth) > MOST_GROWTH)


if __name__ == "__main__":
    sys.exit(main())
