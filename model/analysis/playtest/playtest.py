"""Plays a game many times at each player count, against random play, and with other settings."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from rulewright.common.errors import Mistake
from rulewright.common.wording import counted, series
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.learning.preparing import prepare
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.playtest.estimates import difference, share
from rulewright.model.analysis.playtest.report import is_together, set_up_report
from rulewright.model.analysis.playtest.tally import Tally, play_games
from rulewright.model.analysis.set_ups import has_stand_ins
from rulewright.model.contents.contents import Settings
from rulewright.model.playtest_results import Comparison, Playtest, SetUpReport, SkillReport
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.players.guide import Skill
from rulewright.model.runtime.players.seating import PLAYERS, check_players

# Games for each set-up, where each choice takes a search and where none does.
SEARCHED_GAMES, QUICK_GAMES = 200, 1_000
# The games are cut into about this many tasks, for the workers and the progress bar.
TASKS = 40


@dataclass
class _Table:
    """One set-up with its players."""

    model: Model
    players: list[str]
    skill: Skill | None
    budget: Budget
    # Each answer that was legal in any game here, whoever played.
    allowed: set[str] = field(default_factory=set)

    @classmethod
    def seat(cls, model: Model, named: Sequence[str], budget: Budget) -> "_Table":
        players = list(named) * (model.game.players // len(named))
        check_players(model, players)
        skill = prepare(model, seed=budget.seed, progress=budget.progress) if "search" in players else None
        return cls(model, players, skill, budget)

    @property
    def method(self) -> str:
        return self.skill.method if self.skill else "none"

    def play(self, games: int, job: str, players: Sequence[str] = ()) -> Tally:
        budget, tally = self.budget, Tally()
        seeds = batches([f"{budget.seed}/{number}" for number in range(games)], -(-games // TASKS))
        tasks = [(self.model, players or self.players, self.skill, each) for each in seeds]
        budget.progress(job, 0, games)
        for part in budget.pool.run(play_games, tasks):
            tally.add(part)
            budget.progress(job, tally.games, games)
        self.allowed.update(key[1] for key in tally.offered)
        return tally

    def report(self, tally: Tally) -> SetUpReport:
        return set_up_report(self.model, self.players, self.method, tally, self.allowed)


def playtest(
    model: Model, budget: Budget, seats: Sequence[str], games: int | None, versus: Mapping[str, Any]
) -> Playtest:
    """`seats` has a player for each seat, or one for all. `versus` has other options, components or readings."""
    models = _set_ups(model, seats)
    other = _changed(models[0], versus) if versus else None
    tables = [_Table.seat(each, seats, budget) for each in models]
    first = tables[0]
    games = games or (SEARCHED_GAMES if any(each.method == "learned" for each in tables) else QUICK_GAMES)
    tallies = [each.play(games, f"Playing with {counted(each.model.game.players, 'player')}") for each in tables]
    whole = {"seed": budget.seed, "stand_ins": has_stand_ins(model), "skill": _skill(first, tallies[0])}
    reports = [table.report(tally) for table, tally in zip(tables, tallies, strict=True)]
    found = cast(Playtest, {**reports[0], **whole, "setups": reports})
    if other:
        table = _Table.seat(other, seats, budget)
        found["versus"] = _compared(reports[0], table.report(table.play(games, "Playing the other setting")), versus)
    return found


def _set_ups(model: Model, seats: Sequence[str]) -> list[Model]:
    counts = model.game.counts if model.given.players is None else [model.given.players]
    if len(seats) > 1 and len(seats) not in counts:
        cause = f"--seats names {len(seats)} players, and the game has {series(counts, 'or')}."
        raise Mistake(cause, "Name one for each seat, or one for them all.")
    return [model.set_up(model.given | Settings(count)) for count in counts if len(seats) in (1, count)]


def _changed(model: Model, versus: Mapping[str, Any]) -> Model:
    readings = {name: str(value) for name, value in versus.items() if name in model.questions}
    values = {name: value for name, value in versus.items() if name not in readings}
    return model.set_up(model.given | Settings(set=values, readings=readings))


def _skill(table: _Table, played: Tally) -> SkillReport | None:
    """The player takes each side in turn, so that going first does not pass for skill."""
    player = next((each for each in PLAYERS if each in table.players), "random")
    if player == "random" or all(options == 1 for *_, options in played.offered):
        return None
    game, together = table.model.game, is_together(played)
    seats = range(game.players)
    sides: list[Sequence[int]] = [seats] if together else [*game.sides.values()]
    each, job = -(-played.games // (2 * len(sides))), "Measuring how much skill counts"
    won = 0
    for side in sides:
        won += table.play(each, job, [player if seat in side else "random" for seat in seats]).wins[side[0]]
    games = each * len(sides)
    unskilled = table.play(games, job, ["random"] * game.players)
    by_luck = share(sum(unskilled.wins[side[0]] for side in sides) / len(sides), games)
    return {"player": player, "games": games, "together": together, "skilled": share(won, games), "random": by_luck}


def _compared(first: SetUpReport, other: SetUpReport, versus: Mapping[str, Any]) -> Comparison:
    before, after = first["length"], other["length"]
    return {
        "changed": dict(versus),
        "other": other,
        "seats": [difference(*pair) for pair in zip(first["seats"], other["seats"], strict=True)],
        "turns": difference(before["mean"], after["mean"]) if before and after else None,
    }
