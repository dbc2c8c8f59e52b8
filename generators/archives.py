"""The Python that free play runs in the browser, packed from the very files that the tests and the audit run."""

import functools
import io
import json
import zipfile
from importlib import metadata
from pathlib import Path

import networkx

from rulewright.generators.looks import Looks
from rulewright.model.imports import code_files

HERE = Path(__file__).resolve().parent


@functools.cache
def engine_archive() -> bytes:
    # The package's own __init__.py is beside these folders in a wheel, and one folder in in a checkout.
    front = next(
        path for path in (HERE.parent / "__init__.py", HERE.parent / "rulewright/__init__.py") if path.exists()
    )
    files = {"rulewright/__init__.py": front.read_bytes()}
    for layer in ("generators", "model", "rulebook"):
        files |= {f"rulewright/{layer}/{path.name}": path.read_bytes() for path in (HERE.parent / layer).glob("*.py")}
    graphs = Path(networkx.__file__).parent
    for path in graphs.rglob("*.py"):
        if "tests" not in path.relative_to(graphs).parts:
            files[path.relative_to(graphs.parent).as_posix()] = path.read_bytes()
    for listed in metadata.files("networkx") or ():
        if listed.name.startswith("LICENSE"):
            files[f"networkx/{listed.name}"] = listed.read_binary()
    return _zipped(files)


def game_archive(looks: Looks) -> bytes:
    model = looks.model
    snapshot, given = model.contents.snapshot, model.given
    files = {f"game/{name}": snapshot.read(name) or b"" for name in code_files(snapshot)}
    built = {"view": looks.view, "scope": given.scope, "set": dict(given.set), "readings": dict(given.readings)}
    files["game/contents.json"] = model.contents.to_json().encode()
    files["game/built.json"] = json.dumps(built).encode()
    return _zipped(files)


def _zipped(files: dict[str, bytes]) -> bytes:
    """With no dates and in a fixed order, so that the same sources give the same site."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED)
    return packed.getvalue()
