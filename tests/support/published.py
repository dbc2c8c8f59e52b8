"""Other people's rulebooks, and the lists made from them, which are no part of the project.

RULEWRIGHT_RULEBOOKS names a folder that holds rulebooks/, games/ and lint-cases/. Without it their tests are skipped.
"""

import os
from pathlib import Path

import pytest

_NAMED = os.environ.get("RULEWRIGHT_RULEBOOKS")
PUBLISHED = Path(_NAMED or os.devnull).resolve()
needs_published = pytest.mark.skipif(not _NAMED, reason="RULEWRIGHT_RULEBOOKS names no folder of published rulebooks.")
