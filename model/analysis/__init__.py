"""Searches over a model. The core never imports them."""

from rulewright.model.purity.watchdog import UNTIMED_PACKAGES

# A symbolic search does much of its work inside a phase's reads of the table.
UNTIMED_PACKAGES.append(f"{__name__}.")
