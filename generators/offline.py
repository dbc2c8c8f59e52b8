"""Lists a finished site's files for its service worker, which is what makes it work with no network."""

import hashlib
import json
from pathlib import Path

from rulewright.rulebook.files import write_atomically

WORKER = "service-worker.js"
# No page needs these: they are downloads, source maps, and search's rules for other languages.
UNNEEDED = (".*", "sitemap.*", "*.map", "*.csv", "*.dot", "*.graphml", "witnesses/*", "lunr/*", "lunr/min/*", WORKER)
PYTHON = ("pyodide/*", "*.zip")


def write_service_worker(site: Path) -> None:
    """The list goes into the script itself, since a browser looks for a new build by comparing that."""
    listed: dict[str, dict[str, str]] = {"pages": {}, "python": {}}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site)
        if path.is_file() and not name.parts[0].startswith(".") and not any(map(name.match, UNNEEDED)):
            kind = "python" if any(map(name.match, PYTHON)) else "pages"
            listed[kind][name.as_posix()] = hashlib.sha256(path.read_bytes()).hexdigest()[:12]
    script = (site / WORKER).read_text(encoding="utf-8")
    write_atomically(site / WORKER, script.replace("{ pages: {}, python: {} }", json.dumps(listed), 1))
