"""Gathers everything that a site holds, before any of it is written: loads each game, and finds its evidence."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.effort import QUICK, Effort
from rulewright.generators import vendor
from rulewright.generators.archives import engine_archive
from rulewright.generators.audit_pages import add_audit
from rulewright.generators.coverage_page import add_coverage
from rulewright.generators.findings import Findings
from rulewright.generators.pages import TITLES, GamePages
from rulewright.generators.templates import for_theme, render
from rulewright.generators.view_file import read_looks, read_view
from rulewright.model.analysis import evidence
from rulewright.model.analysis.audit import audit, still_parts, text_only
from rulewright.model.analysis.coverage import cover
from rulewright.model.analysis.explore import Progress, quietly
from rulewright.model.analysis.mutation import hash_of_tests
from rulewright.model.analysis.results import CoverageData, Mutation, Obligation
from rulewright.model.analysis.verify import verify
from rulewright.model.analysis.weighing import weighed_audit
from rulewright.model.contents import Contents, Settings
from rulewright.model.folder import read_contents, shipped_games
from rulewright.model.model import Model
from rulewright.model.records import Record
from rulewright.model.source import uncited
from rulewright.model.teaching.course import read_course
from rulewright.rulebook.mistakes import Mistake, Place

SHIM = "assets/iframe-worker.js"
RESERVED = ("assets", "search")


@dataclass(frozen=True)
class Order:
    """What site is wanted. With no games named, it has every shipped one."""

    games: Sequence[str] = ()
    settings: Settings = field(default_factory=Settings)
    seed: int = 0
    jobs: int = 1
    # If given, the searches are made afresh with this effort, whatever is saved.
    effort: Effort | None = None
    save: bool = False
    progress: Progress = quietly


@dataclass
class Gathered:
    files: dict[str, str | bytes] = field(default_factory=dict)
    nav: list[Any] = field(default_factory=list)
    warnings: list[Mistake] = field(default_factory=list)
    # Worth saying, though nothing is wrong.
    remarks: list[str] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)


def gather(order: Order) -> Gathered:
    site = Gathered(nav=[{"All games": "index.md"}])
    games = _read_all(order.games or shipped_games())
    pyodide = _add_engine(site) if any(contents.has_model for contents in games) else ""
    if shim := vendor.search_shim():
        site.files[SHIM] = shim
    built: list[GamePages] = []
    for contents in games:
        order.progress(f"Building {contents.name}", len(built), len(games))
        built.append(_game_pages(contents, order, pyodide, site))
    for pages in built:
        name = pages.contents.name
        site.files |= {f"{name}/{path}": content for path, content in pages.files.items()}
        site.nav.append(
            {for_theme(pages.contents.title): [{TITLES[each]: f"{name}/{each}.md"} for each in pages.pages]}
        )
        site.warnings += pages.warnings
    site.files["index.md"] = render("home.md.jinja", games=built)
    return site


def _read_all(games: Sequence[str]) -> list[Contents]:
    named: dict[str, Contents] = {}
    for contents in map(read_contents, games):
        clash = named.setdefault(contents.name.casefold(), contents).folder != contents.folder
        if clash or contents.name.casefold() in RESERVED or contents.name.startswith("."):
            cause = f"The site cannot give '{contents.name}' an address of its own."
            raise Mistake(cause, "Rename the game's folder.", Place(contents.folder))
    return list(named.values())


def _add_engine(site: Gathered) -> str:
    """Add what free play runs on, and return the address from which a game's page loads Pyodide."""
    site.files["assets/engine.zip"] = engine_archive()
    if files := vendor.pyodide():
        site.files |= {f"assets/pyodide/{name}": content for name, content in files.items()}
        return "../assets/pyodide/"
    site.remarks.append("Pyodide could not be got through npm, so free play will load it from Pyodide's own CDN.")
    return vendor.PYODIDE_CDN


def _game_pages(contents: Contents, order: Order, pyodide: str, site: Gathered) -> GamePages:
    site.sources.append(contents.folder if contents.is_folder else contents.folder / contents.rules_file)
    if not contents.has_model:
        pages = GamePages(contents, read_view(contents.folder)[0] if contents.is_folder else {}, [])
        if contents.questions:
            add_audit(pages, Findings(text_only(contents)), None, None)
        pages.add_text(None, {})
        return pages
    looks = read_looks(Model(contents, order.settings))
    idle = uncited(contents)
    site.warnings += idle.values()
    pages = GamePages(contents, looks.view, list(idle))
    findings = _findings(looks.model, order)
    if findings.quick:
        site.remarks.append(
            f"{contents.name} has no fresh saved {' or '.join(findings.quick)}, so a quick pass was made."
        )
    course = read_course(looks.model, lambda: findings.examples, site.warnings.append)
    if course.untaught:
        site.remarks.append(f"{contents.name}'s lessons never teach: {', '.join(course.untaught)}.")
    pages.add_model(looks, findings, course, pyodide)
    add_coverage(pages, looks, *_test_results(looks.model))
    pages.add_text(looks, findings.examples)
    return pages


def _findings(model: Model, order: Order) -> Findings:
    """The saved evidence where it is fresh and replays, and otherwise a search made now."""
    saved, settings = evidence.read_fresh(model.contents), evidence.settings_of(model)
    effort, quick = order.effort or QUICK, []
    common: dict[str, Any] = {"games": effort.games, "seed": order.seed, "jobs": order.jobs, "progress": order.progress}
    audited = next((each["result"] for each in saved["audit"] if each["settings"] == settings), None)
    if order.effort or audited is None or not still_parts(model, audited):
        audited = weighed_audit(model, within=effort.within, **common) if order.effort else audit(model, **common)
        quick.append("audit")
    # Results for other scopes and player counts are shown too, but not those for other rules.
    same_rules = [each for each in saved["verify"] if _same_rules(each["settings"], settings)]
    verified = [each["result"] for each in same_rules if not (order.effort and each["settings"] == settings)]
    if order.effort or not any(each["settings"] == settings for each in same_rules):
        verified.insert(0, verify(model, "auto" if effort.states else "sampled", states=effort.states, **common))
        quick.append("verify")
    examples, searched = find_examples(model, order)
    quick += ["tests"] * searched
    if order.save:
        evidence.save(model, "audit", audited)
        evidence.save(model, "verify", verified[0])
    odds = [each["result"] for each in saved["odds"] if _same_rules(each["settings"], settings)]
    return Findings(audited, verified, odds, examples, [] if order.effort else quick)


def _test_results(model: Model) -> tuple[CoverageData | None, Mutation | None]:
    """Only as saved, since both take minutes. Scores hold only for the tests that earned them."""
    saved, settings = evidence.read_fresh(model.contents), evidence.settings_of(model)
    coverage = (each["result"] for each in saved["coverage"] if each["settings"] == settings)
    scores = (each["result"] for each in saved["mutants"])
    tests = hash_of_tests(model.contents.folder)
    return next(coverage, None), next((each for each in scores if each["tests_hash"] == tests), None)


def _same_rules(one: dict[str, Any], other: dict[str, Any]) -> bool:
    return all(one[key] == other[key] for key in ("set", "readings"))


def find_examples(model: Model, order: Order) -> tuple[dict[Obligation, Record], bool]:
    """A game for each rule, and whether they had to be searched for."""
    saved, settings = evidence.read_fresh(model.contents)["examples"], evidence.settings_of(model)
    for each in saved:
        if each["settings"] == settings and not order.effort:
            return evidence.games_of(each["result"]), False
    games = (order.effort or QUICK).games
    found = cover(model, games=games, seed=order.seed, jobs=order.jobs, progress=order.progress, transitions=False)
    if order.save:
        evidence.save(model, "examples", evidence.examples_of(found))
    return found.witnessed, True
