"""What the searches find, in the shapes that `--format json` prints and evidence.json stores.

It is outside model/analysis/, so that lessons and generators can read a result without importing a search.
"""

from typing import Any, Literal, NamedTuple, NotRequired, TypedDict

from rulewright.model.runtime.records import Record, RecordData

Verdict = Literal["diverges", "harmless", "no-difference-seen", "never-reached", "text-only"]
Label = Literal["textual", "robust", "stand-in-dependent"]
# How the choices were made for some odds: there are none, or at best for the team or for each rival, or by the policy.
Playing = Literal["chance-only", "co-operative", "zero-sum", "policy"]
NEVER_ENDS = "never-ends"
# How the names of generated test files begin. A game's other tests are its examples.
GENERATED = "test_generated_"


class Property(TypedDict):
    name: str
    verdict: Literal["proved", "violated", "bounded", "sampled"]
    witness: RecordData | None
    detail: str
    # Only for a leak: the number of the witness's event that shows the secret.
    event: NotRequired[int]


class Note(TypedDict):
    name: str
    witness: RecordData
    detail: str


class Verification(TypedDict):
    engine: str
    scope: str
    players: int
    # Every option, with any component that was given a value; and the questions that were read otherwise.
    set: NotRequired[dict[str, Any]]
    readings: NotRequired[dict[str, str]]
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
    # Why each search that met a limit stopped, and the notes that a finished symbolic search had no time for.
    stopped: NotRequired[list[str]]
    unsettled: NotRequired[list[str]]
    # Only where `states` takes in positions that may be unreachable: how many were seen to be reachable.
    reached: NotRequired[int]
    # How many answers of the scope's opening were taken as given.
    opening: NotRequired[int]


class Odds(TypedDict):
    playing: Playing
    scope: str
    players: int
    set: NotRequired[dict[str, Any]]
    readings: NotRequired[dict[str, str]]
    states: int
    stand_ins: bool
    outcomes: dict[str, float]
    error_bound: float
    # Over the games that end. None if none does.
    expected_turns: float | None
    turns_error_bound: float | None


class Shown(TypedDict):
    """Something that some seats are shown under one reading only."""

    reading: str
    seats: list[str]
    what: str


class Parting(TypedDict):
    """A game that goes the same way under two readings until its last answer, and then does not."""

    reading: str
    witness: RecordData
    # Other questions that had to be read otherwise for the two to part. Empty as a rule.
    given: dict[str, str]
    # Only where the two differ in who sees what.
    shown: NotRequired[list[Shown]]


class Change(TypedDict):
    """A mean under each reading, the difference, and its 95% interval."""

    adopted: float
    other: float
    change: float
    low: float
    high: float


class Unended(TypedDict):
    adopted: int
    other: int


class Exact(TypedDict):
    states: int
    # The chance of a game that never ends. Winning and length are over the games that do.
    never_ends: Change


# Who made the choices: the game's policy, chance, the exact solver, or a player that learned the game by self-play.
Played = Literal["policy.py", "random", "best-play", "learned"]


class Check(TypedDict):
    """An impact's clearest change in winning, measured again by players who know each reading."""

    verdict: Literal["holds", "depends-on-play", "unclear", "too-long"]
    # The rest is absent if the games are too long to learn from.
    policy: NotRequired[Played]
    learned_from: NotRequired[int]
    games: NotRequired[int]
    # An index of `seats`, or None for `win_rate`.
    seat: NotRequired[int | None]
    win_rate: NotRequired[Change]


class Impact(TypedDict):
    """What one reading does, in pairs of games by a policy in one set-up."""

    reading: str
    policy: Played
    scope: str
    players: int
    set: dict[str, Any]
    stand_ins: bool
    games: int
    # Pairs in which a game hit a gap or was stopped. `win_rate` and `turns` leave them out.
    unfinished: int
    # Only where there are any: how many such games there were under each reading.
    unended: NotRequired[Unended]
    # The share of games in which the readings part.
    arises: float
    winner: Literal["team", "first-player"]
    # None where it is withheld.
    win_rate: Change | None
    # Each seat's win rate, and the share of games whose winners change. Empty, and None, where too few games end.
    seats: list[Change]
    # In a game with teams: the seats of each team, and of each player who is in none, counted from 0.
    sides: NotRequired[dict[str, list[int]]]
    other_winner: float | None
    turns: Change
    # Only where `win_rate`, `seats` and `turns` are worked out from every position, and not from the pairs.
    exact: NotRequired[Exact]
    # Only for a clear change in one of the chief questions.
    check: NotRequired[Check]


class VerdictSettings(TypedDict):
    """The settings that a verdict holds for. For `harmless`, that is every combination of them."""

    scope: str
    players: list[int]
    options: dict[str, list[Any]]
    # The components that were given a value, and the questions that were read otherwise.
    set: dict[str, Any]
    readings: dict[str, str]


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
    # The largest of `impacts` on the components in force. A quick pass weighs and labels nothing.
    impact: Impact | None
    impacts: NotRequired[list[Impact]]
    label: NotRequired[Label]
    # The other sets of stand-ins on which it diverges too.
    recurs_on: NotRequired[list[str]]
    # Only where it is harmless: at how many decisions, rolls and endings the readings were compared.
    states: NotRequired[int]
    # For every verdict but `text-only`.
    settings: NotRequired[VerdictSettings]
    # Only where the readings agree in every game with the pinned settings: at how many points, and if it was found,
    # a set-up in which they do not.
    agrees_at: NotRequired[int]
    diverges_with: NotRequired[VerdictSettings]


class Audit(TypedDict):
    scope: str
    games: int
    seed: int
    stand_ins: bool
    questions: list[Finding]


ProposalKind = Literal["tie", "order", "skipped", "clash", "text-mismatch", "gap"]


class Aftermath(TypedDict):
    """Where one decision leaves the game. At most one of `prompt`, `ending` and `gap` is set."""

    # By their paths, the fields that the two decisions leave unlike, face down or not.
    table: dict[str, Any]
    prompt: "Asked | None"
    ending: str | None
    gap: str | None
    scores: NotRequired[dict[str, dict[str, int]]]


class Proposal(TypedDict):
    """A question that the audit found by itself: the code decides something that no rule says."""

    id: str
    kind: ProposalKind
    rules: list[str]
    ask: str
    # What the code does, and another way to play, each in a sentence.
    played: str
    other: str
    # The file within the game's folder, and the line with its text. All are None for what the code lacks.
    file: str | None
    line: int | None
    code: str | None
    witness: RecordData | None
    # These two are None where the other decision cannot be run.
    after_played: Aftermath | None
    after_other: Aftermath | None
    # The share of `games` fair games in which it arises. None where that was not measured.
    arises: float | None


class Proposals(TypedDict):
    scope: str
    games: int
    seed: int
    stand_ins: bool
    proposed: list[Proposal]


class Obligation(NamedTuple):
    """Something that a test must show.

    A rule "applies", or alone "forbids"; a "reading" is consulted; a "transition" is taken; an "ending" is reached.
    That a rule "allows" what it forbade earlier is shown where it happens, but is not counted: many never do.
    """

    kind: str
    subject: str
    # For a transition, where it leads. For a reading, whose subject is the question, its name.
    to: str = ""


class Asked(TypedDict):
    id: str
    actor: str
    options: list[str]


class Then(TypedDict):
    """What is seen after a case's last answer. One of `prompt`, `ending` and `gap` is set."""

    # Where a rule forbids: what it alone refuses.
    refused: str | None
    changes: dict[str, Any]
    prompt: Asked | None
    ending: str | None
    gap: str | None
    fingerprint: str
    # Where the ending has a score sheet: each side's points by category.
    scores: NotRequired[dict[str, dict[str, int]]]


class Case(TypedDict):
    kind: str
    subject: str
    to: str
    witness: RecordData
    then: Then


class Unmet(TypedDict):
    kind: str
    subject: str
    to: str
    reason: str


class CoverageData(TypedDict):
    games: int
    seed: int
    stand_ins: bool
    cases: list[Case]
    unreachable: list[Unmet]
    open: list[Unmet]


class Coverage(NamedTuple):
    cases: dict[Obligation, Case]
    # Each with its reason.
    unreachable: dict[Obligation, str]
    open: dict[Obligation, str]
    games: int

    @property
    def witnessed(self) -> dict[Obligation, Record]:
        return {each: Record.from_data(case["witness"]) for each, case in self.cases.items() if each.kind != "allows"}


# Which tests caught a mutant. The generated ones are tried only where the examples did not.
Killer = Literal["examples", "generated"] | None


class Mutant(TypedDict):
    """One small change to a game's rule code."""

    file: str
    line: int
    operator: str
    change: str
    killed_by: Killer


class Mutation(TypedDict):
    total: int
    killed_by_examples: int
    killed_by_all: int
    # How many mutants the code has. More than `total` where only a sample was run.
    of: int
    seed: int
    # Of the test files, since the scores hold only for them.
    tests_hash: str
    # Those that the examples let through, whether or not a generated test caught them.
    survivors: list[Mutant]
    # The same, each as its number and its killer, which hold however the code is laid out.
    numbers: NotRequired[list[tuple[int, Killer]]]
    # Whether any test ran the policy.
    uses_policy: NotRequired[bool]


def violations(result: Verification) -> list[Property]:
    return [each for each in result["properties"] if each["verdict"] == "violated"]


def ranked_impacts(finding: Finding, scope: str) -> list[Impact]:
    """Those measured in one scope, with the largest change in winning first."""
    own = (impact for impact in finding.get("impacts", ()) if impact["scope"] == scope)
    return sorted(own, key=lambda impact: -_size(impact))


def largest_impact(finding: Finding, scope: str) -> Impact | None:
    """That of the reading which changes winning most in one scope."""
    return next((each for each in ranked_impacts(finding, scope) if each["win_rate"]), None)


def rate_of(impact: Impact, seat: int | None) -> Change:
    """A seat's; or with None the team's, or that of whoever goes first."""
    rate = impact["win_rate"] if seat is None else impact["seats"][seat]
    assert rate
    return rate


def nearest_bound(change: Change, widened: float = 1) -> float:
    """How far the interval stays from zero, or 0 if it includes zero."""
    return max(abs(change["low"] + change["high"]) - widened * (change["high"] - change["low"]), 0) / 2


def check_verdict(impact: Impact, check: Check) -> Literal["holds", "depends-on-play", "unclear", "too-long"]:
    """It depends on play if the check's whole interval falls short of the impact's, and of half its change."""
    if "win_rate" not in check or not impact["win_rate"]:
        return "too-long" if check["verdict"] == "too-long" else "unclear"
    first, again = rate_of(impact, check["seat"]), check["win_rate"]
    least, most = sorted(bound * (1 if first["change"] > 0 else -1) for bound in (again["low"], again["high"]))
    if most < min(nearest_bound(first), abs(first["change"]) / 2):
        return "depends-on-play"
    return "holds" if least > 0 else "unclear"


def win_rates(impact: Impact) -> list[Change]:
    """The team's; or in a contest, that of whoever goes first and each seat's. None where they are withheld."""
    if impact["win_rate"] is None:
        return []
    return [impact["win_rate"], *(impact["seats"] if impact["winner"] != "team" else ())]


def _size(impact: Impact) -> float:
    """Games that change hands count half, since as many may go one way as the other."""
    changes = [abs(each["change"]) for each in win_rates(impact)]
    return max(*changes, (impact["other_winner"] or 0) / 2) if changes else 0
