"""evidence.json: the results of long searches, each keyed on what it was computed from."""

from typing import Any

from rulewright.model.analysis.evidence.saved import Saved
from rulewright.model.analysis.evidence.saving import check, save, save_all
from rulewright.model.analysis.evidence.storage import Kind
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.runtime.model import Model

__all__ = ["Kind", "Saved", "check", "read_fresh", "save", "save_all"]


def read_fresh(contents: Contents) -> dict[Kind, list[dict[str, Any]]]:
    """The `settings` and `result` of each entry that is wholly fresh."""
    return {
        kind: [{"settings": each.entry["settings"], "result": each.holding} for each in results if each.is_fresh]
        for kind, results in Saved(Model(contents, Settings())).results.items()
    }
