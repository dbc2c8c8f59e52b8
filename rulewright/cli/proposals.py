"""The audit command's proposed questions: finding them, and accepting or dismissing them in questions.yaml."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any

from rulewright.cli.options import Run
from rulewright.cli.streams import tell
from rulewright.common.errors import Mistake, Place, suggest
from rulewright.model.analysis import evidence
from rulewright.model.analysis.budget import Budget
from rulewright.model.contents.contents import Contents
from rulewright.model.results import CoverageData, Proposal, Proposals, Verification
from rulewright.model.runtime.model import Model
from rulewright.rulebook.question_edits import add_entries

KINDS = {"clash": "contradiction", "text-mismatch": "contradiction"}


@contextmanager
def searching_meanwhile(run: Run, model: Model, games: int, reuse: bool) -> Iterator[Callable[[], list[Proposal]]]:
    """Gives a function that returns the proposals. If the block first does long work, they are sought beside it.

    With `reuse`, a saved search serves if it is fresh. It is the one whose ids the site shows.
    """
    fresh, verified, cases = None, list[Verification](), None
    # The audit does not need evidence.json, so a damaged one stops it only where it is to be saved.
    with suppress(Mistake):
        saved = evidence.Saved(model)
        fresh = saved.fresh("proposals") if reuse else None
        verified, cases = saved.all_valid("verify"), saved.as_saved("coverage")
    task = model, games, run.seed or 0, verified, cases

    def proposals() -> list[Proposal]:
        if fresh:
            return list(fresh["proposed"])
        begun = withdraw()
        with run.searching() as usual:
            usual.progress("Looking for questions", 0, games)
            found = begun.result() if begun else _search(*task, pool=usual.pool, progress=usual.progress)
        if run.save and not reuse:
            evidence.save(model, "proposals", found, tell)
        return found["proposed"]

    with run.pool.meanwhile(_search, *task) as withdraw:
        yield proposals


def _search(
    model: Model, games: int, seed: int, verified: list[Verification], cases: CoverageData | None, **here: Any
) -> Proposals:
    """`here` is the part of a budget that cannot be sent to another process."""
    from rulewright.model.analysis.assumptions.propose import find_proposals

    return find_proposals(model, Budget(games=games, seed=seed, **here), verified, cases)


def settle(
    contents: Contents, proposed: Sequence[Proposal], accept: Sequence[str], dismiss: Sequence[str], reason: str
) -> None:
    """Nothing is written unless every name is known."""
    path = contents.folder / "questions.yaml"
    accepted = {name: _question(_named(proposed, name)) for name in accept if name not in contents.questions}
    dismissed = {_named(proposed, name)["id"]: reason.strip() for name in dismiss}
    if accepted:
        add_entries(path, "questions", accepted)
    for name in accept:
        tell(f"'{name}' is {'now' if name in accepted else 'already'} a question in {Place(path)}.")
    if accepted:
        tell("Put its readings in your own words. To see what they change, have the code ask for the `reading`.")
    if dismissed:
        add_entries(path, "dismissed", dismissed)
        tell(f"Kept the dismissal in {Place(path)}. Delete its line there to bring it back.")


def _named(proposed: Sequence[Proposal], name: str) -> Proposal:
    known = {each["id"]: each for each in proposed}
    if name not in known:
        fix = "List them with --proposed, and give the same flags here as there."
        raise Mistake(f"The audit proposes no question '{name}'.", suggest(name, known, fix))
    return known[name]


def _question(proposal: Proposal) -> dict[str, Any]:
    return {
        "ask": proposal["ask"],
        "kind": KINDS.get(proposal["kind"], "gap"),
        "rules": proposal["rules"],
        "readings": {"as-played": proposal["played"], "otherwise": proposal["other"]},
        "adopted": "as-played",
    }
