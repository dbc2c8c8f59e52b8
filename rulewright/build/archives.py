"""Zips the Python that free play runs in the browser, from the same files that the tests and the audit run."""

import fnmatch
import functools
import io
import json
import zipfile
from importlib import metadata
from itertools import islice
from pathlib import Path

import networkx

from rulewright.common.errors import Mistake
from rulewright.generators.site.templates import SITE
from rulewright.generators.view.looks import Looks
from rulewright.model.analysis.learning.preparing import prepare_opponent
from rulewright.model.analysis.set_ups import all_set_ups
from rulewright.model.contents.contents import Settings
from rulewright.model.contents.imports import code_files, imported_names
from rulewright.model.contents.snapshot import Snapshot
from rulewright.model.contents.syntax import live_nodes
from rulewright.model.loading.dependencies import may_read
from rulewright.model.runtime.model import Model

# The package's own folder in a wheel, and the top of a checkout.
TOOLKIT = SITE.parent
# What the build adds to a game's own files.
ADDED_FILES = ("contents.json", "built.json")
# Every count and every value of each option comes long before this many combinations of them.
MOST_SET_UPS = 512


@functools.cache
def engine_archive() -> bytes:
    files = _engine_files()
    graphs = Path(networkx.__file__).parent
    for path in graphs.rglob("*.py"):
        if "tests" not in path.relative_to(graphs).parts:
            files[path.relative_to(graphs.parent).as_posix()] = path.read_bytes()
    for listed in metadata.files("networkx") or ():
        if listed.name.startswith("LICENSE"):
            files[f"networkx/{listed.name}"] = listed.read_binary()
    return _zipped(files)


def _engine_files() -> dict[str, bytes]:
    """The toolkit's modules that free play can import, at any depth."""
    toolkit, files = Snapshot(TOOLKIT), {}
    queue = ["rulewright", "rulewright.generators.player.browser_api"]
    for module in queue:
        package, _, inner = module.partition(".")
        if package != "rulewright":
            continue
        # In a checkout, only model/ and its like lie at the top. The rest is in rulewright/.
        inner = inner.replace(".", "/")
        more = {module.rpartition(".")[0]}
        if name := toolkit.module_file(inner or "__init__") or toolkit.module_file(module.replace(".", "/")):
            files[f"rulewright/{name.removeprefix('rulewright/')}"] = toolkit.read(name) or b""
            more |= {dotted for node in live_nodes(toolkit.tree(name)) for _, dotted in imported_names(node)}
        queue += more.difference(queue)
    return files


def learned_for_free_play(model: Model) -> object:
    """A browser has no time to learn a game, so the build does. None where the opponent needs to learn nothing."""
    skill = prepare_opponent(model)
    return skill and skill.learned and {"players": model.game.players, "networks": skill.learned.to_data()}


def game_archive(looks: Looks, learned: object = None) -> bytes:
    return _zipped(game_files(looks.model, looks.view, learned))


def game_files(model: Model, view: object, learned: object = None) -> dict[str, bytes]:
    """What any set-up imports or reads, and no more. A file that is only listed goes empty."""
    load_set_ups(model)
    snapshot, given = model.contents.snapshot, model.given
    used = snapshot.by_game | snapshot.by_policy
    own = {name: b"" for pattern in used.listings for name in snapshot.matching(pattern)}
    own |= {name: content for name in used.modules | used.data if (content := snapshot.read(name)) is not None}
    patterns = [each.removeprefix("**/") for each in used.listings]
    sees_added = {*ADDED_FILES} & used.data or any(fnmatch.filter(ADDED_FILES, each) for each in patterns)
    inside = "own/" if sees_added else ""
    built = {"view": view, "scope": given.scope, "set": dict(given.set), "readings": dict(given.readings)}
    built |= {"learned": learned} if learned else {}
    ours = zip(ADDED_FILES, (model.contents.to_json(inside), json.dumps(built)), strict=True)
    files = {f"game/{inside}{name}": content for name, content in own.items()}
    return files | {f"game/{name}": text.encode() for name, text in ours}


def load_set_ups(model: Model) -> list[Settings]:
    """Load every set-up, so that the snapshot records the files of each. Skipped if no more files can be needed."""
    snapshot = model.contents.snapshot
    names, loaded = code_files(snapshot), (snapshot.by_game | snapshot.by_policy).modules
    if all(each in loaded for each in names) and not any(may_read(snapshot, each) for each in names):
        return [model.given]
    if (key := ("set-ups", repr(model.given))) not in snapshot.cache:
        loads = islice(all_set_ups(_unpinned(model), lambda *_: None), MOST_SET_UPS)
        snapshot.cache[key] = [each.given for each in loads]
    return list(snapshot.cache[key])


def _unpinned(model: Model) -> Model:
    """Free play offers every option, even one that the build or its scope has set."""
    contents, given = model.contents, model.given
    scoped = contents.scopes[given.scope]["set"] if given.scope else {}
    kept = {name: value for name, value in {**scoped, **given.set}.items() if name not in model.options}
    try:
        return Model(contents, Settings(None, None, kept, given.readings))
    except Mistake:
        return model


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates and in a fixed order, so that the same sources give the same site."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
