"""Lists a finished site's files for its service worker, which is what makes it work with no network."""

import hashlib
import json
from pathlib import Path

from rulewright.common.files import write_atomically
from rulewright.generators.site import vendor

WORKER = "service-worker.js"
# No page needs these: they are downloads, source maps, and search's rules for other languages.
UNNEEDED = (".*", "sitemap.*", "*.map", "*.csv", "*.dot", "*.graphml", "witnesses/*", "lunr/*", "lunr/min/*", WORKER)
EMPTY_LIST = "{ pages: {}, python: {}, cdn: [] }"
PYTHON = ("pyodide/*", "*.zip")


def write_service_worker(site: Path) -> None:
    """The list goes into the script itself, since a browser looks for a new build by comparing that."""
    listed: dict[str, dict[str, str]] = {"pages": {}, "python": {}}
    for path in sorted(site.rglob("*")):
        name = path.relative_to(site)
        if path.is_file() and not name.parts[0].startswith(".") and not any(map(name.match, UNNEEDED)):
            kind = "python" if any(map(name.match, PYTHON)) else "pages"
            listed[kind][name.as_posix()] = _fingerprint(path)
    uses_cdn = "assets/engine.zip" in listed["python"] and not (site / "assets/pyodide").is_dir()
    cdn = [vendor.PYODIDE_CDN + name for name in vendor.PYODIDE_FILES] if uses_cdn else []
    script = (site / WORKER).read_text(encoding="utf-8")
    write_atomically(site / WORKER, script.replace(EMPTY_LIST, json.dumps({**listed, "cdn": cdn}), 1))


def _fingerprint(path: Path) -> str:
    """A page's hash covers the bytes before </body>, and says how many: `serve` and some hosts add a script there."""
    content = path.read_bytes()
    if path.suffix == ".html" and (end := content.rfind(b"</body>")) > 0:
        return f"{hashlib.sha256(content[:end]).hexdigest()[:12]}-{end}"
    return hashlib.sha256(content).hexdigest()[:12]
