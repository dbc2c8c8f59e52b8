"""evidence.json: the results of long searches, each keyed on what it was computed from."""

from rulewright.model.analysis.evidence.saved import Saved
from rulewright.model.analysis.evidence.saving import open_for_saving, save, save_all
from rulewright.model.analysis.evidence.storage import ResultKind

__all__ = ["ResultKind", "Saved", "open_for_saving", "save", "save_all"]
