"""Runs each command that makes a shipped game's tests and evidence, unless what is saved is fresh and as strong.

`make evidence` runs it for every game: python scripts/remake_evidence.py [GAME ...]
"""

import json
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import rulewright
from rulewright.common.files import is_up_to_date
from rulewright.generators.coverage.pytest_files import pytest_files
from rulewright.model.analysis.coverage.cases import from_data
from rulewright.model.analysis.evidence import Saved
from rulewright.model.analysis.set_ups import other_set_ups
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import shipped_games
from rulewright.model.runtime.model import Model

AUDIT_GAMES, WITHIN = 1_200, 5


class Plan(NamedTuple):
    # Each set-up to prove, with the flags of its search.
    proofs: tuple[tuple[Settings, str], ...] = ()
    # For the search of every set-up.
    limits: str = ""
    odds: bool = False
    mutants: bool = False
    # For the audit, where only a longer search makes its impacts exact.
    audit: str = ""
    # The flags of the playtest, if there is to be one.
    playtest: str = ""


def scopes(*names: str) -> tuple[tuple[Settings, str], ...]:
    return tuple((Settings(scope=name), "--thorough") for name in names)


# These two branch too widely for a longer search to get any deeper.
WIDE = "--states 20000 --games 400"
# The built-in player takes minutes for each player count, unless it can solve the game.
BY_POLICY = "--seats policy --games 200"
PLANS = {
    "animated": Plan(scopes("last-turn", "last-round"), WIDE, mutants=True, playtest=BY_POLICY),
    "beanstalk": Plan(
        ((Settings(), "--thorough"), (Settings(3), "--thorough"), *scopes("toy", "medium")),
        "--engine sampled --games 400",
        mutants=True,
        playtest=BY_POLICY,
    ),
    "four-in-a-row": Plan(scopes("small"), playtest=BY_POLICY),
    "goose": Plan(odds=True, playtest="--games 1000"),
    "heronmere": Plan(limits="--states 2000 --games 100", playtest=BY_POLICY),
    "magic-kingdom": Plan(scopes("one-land", "two-lands"), WIDE, mutants=True, playtest=BY_POLICY),
    "orchard": Plan(odds=True, playtest="--games 400"),
    "pig": Plan(scopes("short"), odds=True, audit="--thorough", playtest=BY_POLICY),
}


def steps(model: Model, plan: Plan) -> Iterator[tuple[str, Callable[[Saved], bool]]]:
    """Each command, and how to tell that it is not needed."""
    yield "tests", has_tests
    yield f"audit --games {AUDIT_GAMES} --within {WITHIN} {plan.audit}", has_audit
    for settings, flags in plan.proofs:
        one = model.set_up(settings)
        yield f"verify {pinned(one)} {flags}", partial(has_proof, one)
    yield f"verify {plan.limits}", has_every_set_up
    yield "audit --proposed", lambda saved: saved.fresh("proposals") is not None
    if plan.playtest:
        yield f"playtest {plan.playtest}", lambda saved: saved.fresh("playtest") is not None
    if plan.odds:
        yield "odds", lambda saved: saved.fresh("odds") is not None
    if plan.mutants:
        yield "tests --mutate", has_every_mutant


def pinned(model: Model) -> str:
    """Flags that leave verify no other set-up to try."""
    words = ["--players", str(model.game.players), *(["--scope", model.given.scope] if model.given.scope else [])]
    for name, value in model.options.items():
        words += ["--set", f"{name}={value if isinstance(value, str) else json.dumps(value)}"]
    return shlex.join(words)


def has_tests(saved: Saved) -> bool:
    data = saved.fresh("coverage")
    files = pytest_files(saved.model, from_data(saved.model, data)) if data else {}
    return bool(files) and all(is_up_to_date(path, text) for path, text in files.items())


def has_audit(saved: Saved) -> bool:
    if not (audit := saved.fresh("audit")):
        return False
    findings = audit["questions"]
    wins = [impact["win_rate"] for each in findings for impact in each.get("impacts", ()) if impact["win_rate"]]
    widest = max((max(win["high"] - win["change"], win["change"] - win["low"]) for win in wins), default=0)
    gave_up = any(each["verdict"] in ("no-difference-seen", "never-reached") for each in findings)
    # The figures are rounded.
    return 100 * widest <= WITHIN + 0.01 and not (gave_up and audit["games"] < AUDIT_GAMES)


def has_proof(model: Model, saved: Saved) -> bool:
    return bool((result := saved.fresh("verify", model)) and result["complete"])


def has_every_set_up(saved: Saved) -> bool:
    return all(saved.fresh("verify", each) for each in [saved.model, *other_set_ups(saved.model, lambda _: None)])


def has_every_mutant(saved: Saved) -> bool:
    return bool((scores := saved.fresh("mutants")) and scores["total"] == scores["of"])


def remake(game: str, plan: Plan) -> list[str]:
    """Returns the commands that had to be run."""
    model = rulewright.load(game)
    saved, ran = Saved(model), []
    for step, is_done in steps(model, plan):
        if is_done(saved):
            continue
        name, *flags = shlex.split(step)
        command = ["rulewright", name, game, *flags, "--save"]
        print(shlex.join(command), flush=True)
        done = subprocess.run([sys.executable, "-m", *command], stdout=subprocess.DEVNULL if name == "audit" else None)
        # Goose can really get stuck, so verify may exit with 1.
        if done.returncode not in ((0, 1) if name == "verify" else (0,)):
            sys.exit(done.returncode)
        saved = Saved(model)
        ran.append(name)
    if short := [step for step, is_done in steps(model, plan) if ran and not is_done(saved)]:
        sys.exit(f"{game} still lacks what these should have saved: {'; '.join(short)}")
    return ran


if __name__ == "__main__":
    for each in sys.argv[1:] or shipped_games():
        if not remake(each, PLANS.get(each, Plan())):
            print(f"{each}: all is fresh.")
