"""Turns the tally of one set-up's games into its figures."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from rulewright.model.analysis.playtest.estimates import mean, share, spread
from rulewright.model.analysis.playtest.tally import Tally
from rulewright.model.authoring.guards import NONE
from rulewright.model.playtest_results import Neglected, RuleUse, ScoreSummary, SetUpReport
from rulewright.model.results import NEVER_ENDS
from rulewright.model.runtime.model import Model

# An answer is judged only if picking at random would have picked it this often, or it was refused in so many games.
ENOUGH = 8
# It is rarely chosen if it is picked no more than this share of as often as at random.
RARELY = 0.25


def set_up_report(model: Model, players: Sequence[str], method: str, tally: Tally, allowed: set[str]) -> SetUpReport:
    """`allowed` has each answer that was legal in these games, or in others of this set-up."""
    games, seats = tally.games, range(model.game.players)
    usual = ["win", "loss"] if is_together(tally) else [*model.game.sides, "draw"]
    names = [*dict.fromkeys([*usual, *sorted(tally.outcomes.keys() - {NEVER_ENDS})]), NEVER_ENDS]
    outcomes = {name: share(tally.outcomes[name], games) for name in names}
    length = spread(tally.turns) if tally.turns else None
    candidates = {key[1] for key in tally.offered} | {key[1] for key in tally.refused}
    return {
        "scope": model.settings.scope or "full",
        "players": model.game.players,
        "set": dict(model.settings.set),
        "readings": dict(model.settings.readings),
        "played_by": list(players),
        "method": method,
        "games": games,
        "outcomes": {name: each["value"] for name, each in outcomes.items()},
        "intervals": {name: (each["low"], each["high"]) for name, each in outcomes.items()},
        "seats": [share(tally.wins[seat], games) for seat in seats],
        "turns": length["mean"]["value"] if length else None,
        "length": length,
        "scores": _scores(tally) if tally.totals else None,
        "rules": _rules(model, tally),
        "never_chosen": sorted(candidates - {answer for _, answer in tally.chosen}),
        "neglected": [*_never_allowed(tally, allowed), *_passed_over(tally)],
    }


def is_together(tally: Tally) -> bool:
    """Whether the players won or lost as one."""
    named = tally.outcomes.keys() & {"win", "loss"}
    return bool(named) and len(set(tally.wins.values())) <= 1 and not any("seat-" in each for each in tally.outcomes)


def _scores(tally: Tally) -> ScoreSummary:
    sides, categories = _by_name(tally.totals), _by_name(tally.points)
    return {
        "totals": spread(sum(sides.values(), Counter())),
        "sides": {name: mean(sides[name]) for name in sorted(sides)},
        "categories": {name: mean(each)["value"] for name, each in categories.items()},
    }


def _by_name(counts: Counter[tuple[str, float]]) -> dict[str, Counter[float]]:
    named: dict[str, Counter[float]] = defaultdict(Counter)
    for (name, value), count in counts.items():
        named[name][value] = count
    return named


def _rules(model: Model, tally: Tally) -> list[RuleUse]:
    """Every rule that can run, the commonest first."""
    running = [name for name, rule in model.rules.items() if rule.runs]
    running.sort(key=lambda name: (-tally.rule_games[name], -tally.rule_times[name]))
    games, times = tally.rule_games, tally.rule_times
    return [
        {"rule": name, "games": round(games[name] / tally.games, 4), "times": round(times[name] / tally.games, 2)}
        for name in running
    ]


def _never_allowed(tally: Tally, allowed: set[str]) -> Iterator[Neglected]:
    """A card that may be bought but not played is as designed, so only what no prompt ever allowed counts."""
    reasons: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for (prompt, answer, rule), games in sorted(tally.refused.items()):
        if answer not in allowed:
            reasons[prompt, answer][rule] = games
    for (prompt, answer), rules in reasons.items():
        if max(rules.values()) >= ENOUGH:
            yield {
                "answer": answer,
                "prompt": prompt,
                "verdict": "never-allowed",
                "offered": 0,
                "chosen": 0,
                "by_chance": 0,
                "rules": [rule for rule, _ in rules.most_common()],
            }


def _passed_over(tally: Tally) -> Iterator[Neglected]:
    """The least chosen first. Declining, and which player to name, say nothing of a component."""
    offered: Counter[tuple[str, str]] = Counter()
    by_chance: dict[tuple[str, str], float] = defaultdict(float)
    for (prompt, answer, holding, options), times in sorted(tally.offered.items()):
        if answer != NONE and not answer.startswith("seat-"):
            offered[prompt, answer] += times
            by_chance[prompt, answer] += times * holding / options
    for key in sorted(by_chance, key=lambda key: tally.chosen[key] / by_chance[key]):
        if by_chance[key] >= ENOUGH and (chosen := tally.chosen[key]) <= RARELY * by_chance[key]:
            yield {
                "answer": key[1],
                "prompt": key[0],
                "verdict": "rarely-chosen" if chosen else "never-chosen",
                "offered": offered[key],
                "chosen": chosen,
                "by_chance": round(by_chance[key], 1),
                "rules": [],
            }
