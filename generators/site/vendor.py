"""Fetches pinned browser packages through npm and caches them, so that a site loads nothing from other hosts."""

import os
import shutil
import subprocess
import tarfile
import tempfile
from importlib import resources
from pathlib import Path

import platformdirs

from rulewright.common.files import write_atomically

PYODIDE_VERSION = "314.0.8"
PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")
# Lets Material's search run from disk, where a page may not start a worker.
SHIM_VERSION = "1.0.4"
SECONDS_TO_FETCH = 180


def cache_folder() -> Path:
    return Path(os.environ.get("RULEWRIGHT_CACHE") or platformdirs.user_cache_dir("rulewright"))


def pyodide() -> dict[str, bytes] | None:
    return _package("pyodide", PYODIDE_VERSION, PYODIDE_FILES)


def search_shim() -> bytes | None:
    files = _package("iframe-worker", SHIM_VERSION, ("shim/index.js",))
    return files["shim/index.js"] if files else None


def lunr() -> bytes:
    """The rule search's stemmer. MkDocs installs it, so it needs no npm."""
    return (resources.files("mkdocs") / "contrib/search/templates/search/lunr.js").read_bytes()


def _package(name: str, version: str, files: tuple[str, ...]) -> dict[str, bytes] | None:
    """Some files of a package, or None if it is not in the cache and npm cannot get it."""
    folder = cache_folder() / f"{name}-{version}"
    if not all((folder / file).is_file() for file in files) and not _fetch(f"{name}@{version}", files, folder):
        return None
    return {file: (folder / file).read_bytes() for file in files}


def _fetch(package: str, files: tuple[str, ...], folder: Path) -> bool:
    if not (npm := shutil.which("npm")):
        return False
    command = [npm, "pack", package, "--ignore-scripts", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=SECONDS_TO_FETCH)
        except (OSError, subprocess.SubprocessError):
            return False
        with tarfile.open(next(Path(scratch).glob("*.tgz"))) as archive:
            for file in files:
                if member := archive.extractfile(f"package/{file}"):
                    write_atomically(folder / file, member.read())
    return True
