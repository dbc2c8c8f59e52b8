"""The checkpoint file of a thorough audit, which is keyed on the same inputs as its saved result would be."""

from pathlib import Path

from rulewright.model.analysis.checkpoint import Checkpoint
from rulewright.model.analysis.evidence.keys import InputParts
from rulewright.model.analysis.evidence.packing import digest
from rulewright.model.analysis.evidence.saved import settings_for
from rulewright.model.analysis.evidence.versions import VERSIONS
from rulewright.model.analysis.set_ups import set_ups
from rulewright.model.runtime.model import Model


def open_checkpoint(model: Model, cache: Path, asked: object) -> Checkpoint:
    """`asked` is the rest of the audit's arguments, as plain data."""
    # A resumed run may never load the other set-ups, but its result still depends on their files.
    set_ups(model)
    settings = settings_for("audit", model)
    engines = [VERSIONS[name] for name in ("executor", "symbolic", "audit", "impact")]
    # The checkpoint holds a finding for every question, even one that the code never consults.
    questions = [
        (each.id, each.kind, each.rules, list(each.readings), each.adopted)
        for each in model.contents.questions.values()
    ]
    inputs = InputParts(model.contents).digests("audit", settings)
    key = [str(model.contents.folder), engines, settings, inputs, questions, asked]
    return Checkpoint(cache / f"audit-{digest(key)}.json", model)
