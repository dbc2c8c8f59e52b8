"""What `playtest` finds, in the shapes that `--format json` prints and evidence.json stores."""

from typing import Any, Literal, NotRequired, TypedDict

# The outcome of a game in which the rules gave out.
STUCK = "rules-give-out"


class Estimate(TypedDict):
    """A share or an average, with its 95% interval."""

    value: float
    low: float
    high: float


class Spread(TypedDict):
    mean: Estimate
    # Eight games in ten lie between the first and the last of these.
    short: float
    median: float
    long: float
    # Each value that was met, with how often.
    counts: list[tuple[float, int]]


class ScoreSummary(TypedDict):
    totals: Spread
    # Each side's average total, and the average points of a side in each category.
    sides: dict[str, Estimate]
    categories: dict[str, float]


class RuleUse(TypedDict):
    rule: str
    # The share of games in which it applied or forbade something, and how many times a game it did.
    games: float
    times: float


class Neglected(TypedDict):
    """An answer that could not be picked in any game, or one that could and hardly ever was."""

    answer: str
    prompt: str
    verdict: Literal["never-allowed", "never-chosen", "rarely-chosen"]
    # How often it was legal, and picked; and how often picking at random would have picked it.
    offered: int
    chosen: int
    by_chance: float
    # For one that was never allowed, the rules that forbade it, the commonest first.
    rules: list[str]


class SetUpReport(TypedDict):
    scope: str
    players: int
    set: dict[str, Any]
    readings: dict[str, str]
    # Who played each seat, and how `search` played: "exact", "learned", or "none" if no seat used it or had a choice.
    played_by: list[str]
    method: str
    games: int
    outcomes: dict[str, float]
    intervals: dict[str, tuple[float, float]]
    # The share of games in which each seat won, alone or not.
    seats: list[Estimate]
    # The average length of the games that ended. None if none did.
    turns: float | None
    length: Spread | None
    scores: ScoreSummary | None
    rules: list[RuleUse]
    never_chosen: list[str]
    neglected: list[Neglected]


class SkillReport(TypedDict):
    player: str
    games: int
    # Whether all win or lose together. Then the player had every seat, and otherwise one, against random play.
    together: bool
    skilled: Estimate
    # What random play wins in its place.
    random: Estimate


class Comparison(TypedDict):
    # What was changed, by option, component or question.
    changed: dict[str, Any]
    other: SetUpReport
    # The other's figure less the first set-up's.
    seats: list[Estimate]
    turns: Estimate | None


class Playtest(SetUpReport):
    """Its own keys describe the fewest players. `setups` has every player count, that one included."""

    seed: int
    stand_ins: bool
    setups: list[SetUpReport]
    # None where nobody has a choice, or every seat was played at random.
    skill: SkillReport | None
    versus: NotRequired[Comparison]
