"""What the searches find, in the shapes that `--format json` prints and evidence.json stores."""

from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from rulewright.model.records import Record, RecordData

Verdict = Literal["diverges", "harmless", "no-difference-seen", "never-reached", "text-only"]
# How the choices were made for some odds: there are none, or at best for the team or for each rival, or by the policy.
Playing = Literal["chance-only", "co-operative", "zero-sum", "policy"]
NEVER_ENDS = "never-ends"


class Property(TypedDict):
    name: str
    verdict: Literal["proved", "violated", "bounded", "sampled"]
    witness: RecordData | None
    detail: str


class Note(TypedDict):
    name: str
    witness: RecordData
    detail: str


class Verification(TypedDict):
    engine: str
    scope: str
    players: int
    states: int
    complete: bool
    # How many phases deep the breadth-first search got, and how many games were sampled.
    depth: int
    games: int
    seed: int
    stand_ins: bool
    properties: list[Property]
    notes: list[Note]
    never_fired: list[str]


class Odds(TypedDict):
    playing: Playing
    scope: str
    players: int
    states: int
    stand_ins: bool
    outcomes: dict[str, float]
    error_bound: float
    # Over the games that end. None if none does.
    expected_turns: float | None
    turns_error_bound: float | None


class Parting(TypedDict):
    """A game that goes the same way under two readings until its last answer, and then does not."""

    reading: str
    witness: RecordData
    # Other questions that had to be read otherwise for the two to part. Empty as a rule.
    given: dict[str, str]


class Finding(TypedDict):
    id: str
    kind: str
    rules: list[str]
    readings: list[str]
    adopted: str
    verdict: Verdict
    witness: RecordData | None
    partings: list[Parting]
    # In how many of the games that were played the question was consulted.
    consulted: int
    impact: dict[str, Any] | None
    # Only where it is harmless: at how many decisions, rolls and endings the readings were compared.
    states: NotRequired[int]


class Audit(TypedDict):
    scope: str
    games: int
    seed: int
    stand_ins: bool
    questions: list[Finding]


class Obligation(NamedTuple):
    """Something that a test must show: a rule "applies", a rule alone "forbids", or a "transition" is taken."""

    kind: str
    subject: str
    # For a transition: where it leads.
    to: str = ""


class Coverage(NamedTuple):
    witnessed: dict[Obligation, Record]
    open: list[Obligation]
