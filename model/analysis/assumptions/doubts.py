"""A doubt is a proposal before it has its witness. This also says whether a question already covers one."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from re import Pattern

from rulewright.model.results import ProposalKind
from rulewright.rulebook.rules import Question


@dataclass(frozen=True)
class Doubt:
    # It lasts while the rules keep their ids, since a dismissal names it.
    id: str
    kind: ProposalKind
    rules: tuple[str, ...]
    ask: str
    played: str
    other: str
    # The words by which a question on one of these rules is known to be about the same thing.
    topic: Pattern[str]
    # Whether its trial shows the other decision. If not, the trial only shows that the code avoids a gap.
    runs: bool = True

    def is_covered(self, questions: Iterable[Question], consulted: Collection[str] = ()) -> bool:
        """`consulted` are the questions that the deciding function already asks about."""
        for question in questions:
            shared = set(question.rules) & set(self.rules)
            is_on_topic = self.topic.search(" ".join([question.ask, *question.readings.values()]))
            if question.id == self.id or len(shared) > 1:
                return True
            if sum(map(bool, (shared, is_on_topic, question.id in consulted))) > 1:
                return True
        return False
