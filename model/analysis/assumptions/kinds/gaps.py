"""A gap that `verify` finds, as a question."""

from collections.abc import Sequence

from rulewright.model.analysis.assumptions.book import Book, cues
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds.limits import in_words, limit_of
from rulewright.model.analysis.assumptions.probes import Probes
from rulewright.model.analysis.assumptions.survey import watch_game
from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.gaps import CAN_END, HAS_WINNER, PROPERTIES
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.model import Model

# The properties whose failure is a hole in the rules. A broken invariant or a lost component is the model's fault.
ASKED = (*PROPERTIES.values(), HAS_WINNER, CAN_END)
_SITUATIONS = {
    PROPERTIES["no-option"]: "a player must choose, and nothing is allowed",
    PROPERTIES["too-deep"]: "one effect sets off another, again and again",
    HAS_WINNER: "nobody qualifies to win",
    CAN_END: "play has reached a point from which the game can never end",
}
TOPIC = cues(r"what (?:happens|now|then)|empty|full|run out|cannot|never|nobody|stuck|for ever|everybody|all")


def gap_doubt(book: Book, model: Model, probes: Probes, violated: str, answers: Sequence[Answer]) -> Doubt:
    """`model` has the probes, and the answers are a witness against the property."""
    game, played = watch_game(model, probes, following(answers))
    cited = [rule for phase in game.phases for rule in phase.cited] + probes.cited
    rules = [probes.failed_in] if probes.failed_in else cited[-1:]
    if violated == CAN_END:
        # What led up to it, since the rule that is cited last is often just the next player's turn.
        rules = book.in_order(next((phase.cited for phase in reversed(game.phases) if phase.given), rules))
    situation = in_words(limit_of(played.gap, model)) if played.gap and played.gap.path else _SITUATIONS[violated]
    where = f"In {book.name(rules[0])}, what" if len(rules) == 1 else "What"
    name = "-".join(["gap", violated, *(rules if len(rules) == 1 else ())])
    texts = "Play stops, since no rule says.", "A rule says how play goes on."
    return Doubt(name, "gap", tuple(rules), f"{where} happens when {situation}?", *texts, TOPIC, runs=False)
