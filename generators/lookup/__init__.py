"""The pages that people use during a game: the rules, help at the table, and the reference sheet."""

from typing import TYPE_CHECKING

from rulewright.generators.looks import Looks
from rulewright.model.analysis.results import Obligation
from rulewright.model.records import Record

if TYPE_CHECKING:
    from rulewright.generators.pages import GamePages


def add_lookup(pages: "GamePages", looks: Looks | None, examples: dict[Obligation, Record]) -> None:
    """`looks` is None, and there are no examples, for a game with no model."""
    pages.add_page("rules", readings=looks.model.readings if looks else {})
