"""Decides which pages a site has, and gathers all their files before any is written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulewright.build.archives import engine_archive, game_archive, learned_for_free_play
from rulewright.build.browser_check import why_no_free_play
from rulewright.build.game_cache import GameCache
from rulewright.build.saved_results import ResultFinder
from rulewright.build.store import Store
from rulewright.common.errors import Mistake, Place
from rulewright.generators.audit.pages import SearchResults, add_audit
from rulewright.generators.coverage.case_file import case_file
from rulewright.generators.coverage.page import add_coverage
from rulewright.generators.diagrams.diagrams import diagrams
from rulewright.generators.diagrams.page import add_diagrams
from rulewright.generators.lookup.pages import add_lookup
from rulewright.generators.player.page import add_no_play, add_play
from rulewright.generators.player.stage import stage
from rulewright.generators.playtest.page import add_playtest
from rulewright.generators.site import vendor
from rulewright.generators.site.caveats import unused_readings
from rulewright.generators.site.damage import damaged_text
from rulewright.generators.site.front_pages import Branding, add_front_page, add_game_picture, home_page
from rulewright.generators.site.pages import TITLES, GamePages
from rulewright.generators.site.pictures import add_pictures
from rulewright.generators.site.templates import for_theme
from rulewright.generators.teaching.course_pages import add_course
from rulewright.generators.teaching.drawn_course import draw_course
from rulewright.generators.teaching.short_path import short_path
from rulewright.generators.view.dead_keys import dead_keys
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_file import read_looks, read_view
from rulewright.model.analysis.audit.witnesses import text_only
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.secrets.gate import leak_on_site
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.loading.folder import find_game, read_contents, shipped_games
from rulewright.model.results import Obligation
from rulewright.model.runtime.machine import read_machine
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.records import Record
from rulewright.model.source.citations import uncited

SHIM = "assets/iframe-worker.js"
RESERVED = ("assets", "search")


@dataclass(frozen=True)
class SiteRequest:
    """What site is wanted. With no games named, it has every shipped one."""

    games: Sequence[str] = ()
    settings: Settings = field(default_factory=Settings)
    budget: Budget = field(default_factory=Budget.quick)
    # Whether the searches are made again, whatever is saved.
    afresh: bool = False
    save: bool = False
    # Where the work of earlier builds is kept, if anywhere.
    store: Store | None = None
    # Whether a new search for questions is put off.
    hurried: bool = False


@dataclass
class Site:
    files: dict[str, str | bytes] = field(default_factory=dict)
    nav: list[Any] = field(default_factory=list)
    # By the folder of each game, in the order of their sections in `nav`.
    brandings: dict[str, Branding] = field(default_factory=dict)
    warnings: list[Mistake] = field(default_factory=list)
    # Worth saying, though nothing is wrong.
    remarks: list[str] = field(default_factory=list)
    # Whether a search was put off.
    pending: bool = False


def gather(request: SiteRequest) -> Site:
    site = Site(nav=[{"All games": "index.md"}])
    games = _read_all(request.games or shipped_games())
    pyodide = _add_engine(site, request.store) if any(contents.has_model for contents in games) else ""
    site.files["assets/lookup/lunr.js"] = vendor.lunr()
    if shim := vendor.search_shim():
        site.files[SHIM] = shim
    built: list[GamePages] = []
    for contents in games:
        request.budget.progress(f"Building {contents.name}", len(built), len(games))
        built.append(_remembered_pages(contents, request, pyodide, site))
    for pages in built:
        name = pages.contents.name
        site.brandings[name] = add_front_page(pages)
        site.files |= {f"{name}/{path}": content for path, content in pages.files.items()}
        menu = [{TITLES[page]: f"{name}/{file}"} for page, file in pages.menu.items()]
        site.nav.append({for_theme(pages.contents.title): menu})
        site.warnings += pages.warnings
    site.files["index.md"] = home_page(built, site.brandings)
    return site


def sources(request: SiteRequest) -> list[Path]:
    """The folders and lone rulebooks that a site is made from. None is read, so they may be broken."""
    found = map(find_game, request.games or shipped_games())
    return [path.parent if path.name == "rules.md" else path for path in found]


def _read_all(games: Sequence[str]) -> list[Contents]:
    named: dict[str, Contents] = {}
    for contents in map(read_contents, games):
        clash = named.setdefault(contents.name.casefold(), contents).folder != contents.folder
        if clash or contents.name.casefold() in RESERVED or contents.name.startswith("."):
            cause = f"The site cannot give '{contents.name}' an address of its own."
            raise Mistake(cause, "Rename the game's folder.", Place(contents.folder))
    return list(named.values())


def _add_engine(site: Site, store: Store | None) -> str:
    """Add what free play runs on, and return the address from which a game's page loads Pyodide."""
    site.files["assets/engine.zip"] = store.call(engine_archive) if store else engine_archive()
    if files := vendor.pyodide():
        site.files |= {f"assets/pyodide/{name}": content for name, content in files.items()}
        return "../assets/pyodide/"
    site.remarks.append("Pyodide could not be got through npm, so free play will load it from Pyodide's own CDN.")
    return vendor.PYODIDE_CDN


def _remembered_pages(contents: Contents, request: SiteRequest, pyodide: str, site: Site) -> GamePages:
    limits = {name: each for name, each in vars(request.budget).items() if type(each) is int}
    cache = GameCache(contents, request.store, (request.settings, limits))

    def build(contents: Contents, pyodide: str) -> tuple[dict[str, Any], Site]:
        pages = _game_pages(contents, request, pyodide, said := Site(), cache)
        return {name: each for name, each in vars(pages).items() if name not in ("contents", "remember")}, said

    with cache.saving():
        attributes, said = cache.whole(build, cache.contents, pyodide, keep=lambda built: not built[1].pending)
    vars(pages := GamePages(cache.contents, {}, [])).update(attributes)
    site.warnings += said.warnings
    site.remarks += said.remarks
    site.pending |= said.pending
    return pages


def _game_pages(contents: Contents, request: SiteRequest, pyodide: str, site: Site, cache: GameCache) -> GamePages:
    site.warnings += unused_readings(contents, request.settings.readings)
    if contents.has_model:
        return _model_pages(read_looks(Model(contents, request.settings)), request, pyodide, site, cache)
    pages = GamePages(contents, read_view(contents.folder)[0] if contents.is_folder else {}, [])
    pages.picture = add_game_picture(pages)
    if contents.questions:
        add_audit(pages, SearchResults(text_only(contents)), None, None)
    pages.add_page("lessons", template="read-through", path=short_path(contents.rulebook))
    _add_common_pages(pages, None, {})
    return pages


def _model_pages(looks: Looks, request: SiteRequest, pyodide: str, site: Site, cache: GameCache) -> GamePages:
    model, contents = looks.model, looks.model.contents
    not_running = uncited(contents)
    site.warnings += [*not_running.values(), *dead_keys(looks)]
    finder = ResultFinder(model, request.budget, request.afresh, request.save, cache.search)
    results = finder.search_results(request.hurried)
    site.pending |= results.pending
    if results.quick:
        lacking = f"no fresh saved {' or '.join(results.quick)} for this set-up"
        site.remarks.append(f"{contents.name} has {lacking}, so a quick pass was made.")
    site.remarks += dict.fromkeys([*finder.remarks, *finder.outdated(str(Place(contents.folder)))])
    pages = GamePages(contents, looks.view, list(not_running), cache.drawing)
    pages.picture = add_game_picture(pages)
    course = draw_course(looks, results.examples, pages.warnings.append, cache.drawing)
    no_play = cache.search(leak_on_site, model, results.verifications) or cache.search(why_no_free_play, model)

    staged, machine = stage(looks), read_machine(model)
    drawn = diagrams(looks, machine)
    if untaught := add_course(pages, looks, course, staged, drawn):
        site.remarks.append(f"{contents.name}'s lessons never teach: {', '.join(untaught)}.")
    if no_play:
        site.warnings.append(no_play)
        add_no_play(pages, no_play)
    else:
        add_play(pages, looks, staged, pyodide, game_archive(looks, cache.search(learned_for_free_play, model)))
    add_diagrams(pages, looks, machine, drawn)
    add_audit(pages, results, looks, staged)
    add_playtest(pages, looks, *finder.playtest())
    add_coverage(pages, looks, *finder.test_results())
    if cases := finder.cases():
        pages.files["cases.json"] = cache.drawing(case_file, contents, cases)
    _add_common_pages(pages, looks, results.examples)
    return pages


def _add_common_pages(pages: GamePages, looks: Looks | None, examples: dict[Obligation, Record]) -> None:
    """The pages that every game has, with or without a model. They come last, since they link to the others."""
    add_lookup(pages, looks, examples)
    pages.counts = list(looks.model.game.counts) if looks else []
    pages.warnings += damaged_text(pages.contents)
    add_pictures(pages)
