"""The shape of the source: small folders, and no import circle. pyproject.toml has the contracts on its layers."""

from collections import Counter
from pathlib import Path

import grimp
import networkx as nx

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ("benchmarks", "games", "generators", "model", "rulebook", "rulewright", "scripts")
MOST_MODULES = 15


def test_no_folder_of_source_has_over_fifteen_modules():
    modules = {path.resolve() for folder in SOURCE for path in (ROOT / folder).rglob("*.py")}
    sizes = Counter(path.parent.relative_to(ROOT).as_posix() for path in modules)
    assert sizes["model/runtime"] > 1
    assert {folder: size for folder, size in sizes.items() if size > MOST_MODULES} == {}


def test_no_modules_import_each_other_in_a_circle():
    """An import counts wherever it stands: in a function and under TYPE_CHECKING too."""
    found = grimp.build_graph("rulewright", cache_dir=None)
    imports = nx.DiGraph({module: found.find_modules_directly_imported_by(module) for module in found.modules})
    assert "rulewright.model.runtime.model" in imports
    assert [sorted(circle) for circle in nx.strongly_connected_components(imports) if len(circle) > 1] == []
