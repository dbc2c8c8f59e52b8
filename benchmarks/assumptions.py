"""Scores the questions that the audit proposes, on a folder of games that each decide one thing in silence.

    python -m benchmarks.assumptions FOLDER

FOLDER/index.tsv has the columns name, kind and rules. FOLDER/NAME is a game, and FOLDER/NAME.fixed its twin, whose
rules settle the point. A game's point is found if a proposal names one of its rules. Any proposal accuses a twin.
"""

import argparse
import csv
from pathlib import Path
from typing import NamedTuple

import rulewright
from rulewright.common.files import read_text
from rulewright.model.analysis.assumptions.propose import find_proposals
from rulewright.model.analysis.budget import Budget
from rulewright.model.results import Proposal


class Score(NamedTuple):
    name: str
    kind: str
    # The proposals that name one of its rules, the others, and those for its twin.
    found: list[Proposal]
    others: list[Proposal]
    accusing: list[Proposal]


def scores(folder: Path, games: int = Budget.audit_games) -> list[Score]:
    found = []
    for row in csv.DictReader(read_text(folder / "index.tsv").splitlines(), delimiter="\t"):
        models = (rulewright.load(folder / f"{row['name']}{suffix}") for suffix in ("", ".fixed"))
        proposed, accusing = (find_proposals(each, Budget(games=games))["proposed"] for each in models)
        right = [each for each in proposed if set(each["rules"]) & set(row["rules"].split(","))]
        found.append(Score(row["name"], row["kind"], right, [each for each in proposed if each not in right], accusing))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    results = scores(parser.parse_args().folder)
    for each in results:
        found, others, accusing = (" ".join(it["id"] for it in group) or "none" for group in each[2:])
        print(f"{each.name} ({each.kind}): found {found}; others {others}; twin {accusing}")
    found_count, accused = sum(bool(each.found) for each in results), sum(bool(each.accusing) for each in results)
    print(f"Found {found_count} of {len(results)}. Twins accused: {accused}.")


if __name__ == "__main__":
    main()
