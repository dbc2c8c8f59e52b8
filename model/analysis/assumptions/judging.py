"""Goes through a game, tries the decisions that arise in it, and asks the kinds whether the rules settle each."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from functools import cache, partial
from typing import NamedTuple

from rulewright.model.analysis.assumptions.book import Book
from rulewright.model.analysis.assumptions.code import ANY_RULE
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.kinds import hand_overs, limits, meetings, ties, turn_order
from rulewright.model.analysis.assumptions.kinds.landings import Landings
from rulewright.model.analysis.assumptions.kinds.meetings import Meeting
from rulewright.model.analysis.assumptions.kinds.second_tries import SecondTries
from rulewright.model.analysis.assumptions.kinds.steps import step_order
from rulewright.model.analysis.assumptions.planting import Planted
from rulewright.model.analysis.assumptions.probes import Switch
from rulewright.model.analysis.assumptions.survey import PhaseRun, Survey, SurveyedGame
from rulewright.model.analysis.assumptions.trials import Run, Trial, in_turn
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.state import TURN_CELL
from rulewright.model.authoring.tape import Answer

# Two phases that are further apart than this are not one moment.
FARTHEST_PHASES = 6
# A condition guards a limit if forcing it breaks one in this share of the trials. One index that is out of range counts
# for more, since Python takes a negative one from the back without complaint.
MOSTLY = 0.7
# Where a decision is made: at a site, or else in the phases that cite two rules, or one.
Source = Switch | Meeting


class Sighting(NamedTuple):
    """A doubt, and one moment of a game in which it matters."""

    doubt: Doubt
    source: Source
    game: SurveyedGame
    answers: Sequence[Answer]
    # Gives what each decision leads to.
    aftermaths: Callable[[], tuple[Run, Run]]


class Judge:
    def __init__(self, planted: Planted, book: Book, survey: Survey, numbers: Mapping[int, Doubt]) -> None:
        """`numbers` has the doubt about each site that is a number."""
        self._planted, self._book, self._survey, self._numbers = planted, book, survey, numbers
        # For each condition and clamp: a score that stays above zero if it mostly keeps play within a limit.
        self._guarding: dict[Switch, float] = defaultdict(float)
        self._may_meet = cache(self._are_set_off_together)
        self._stepping_in = cache(partial(turn_order.stepping_in, book=book))
        self._landings, self._second_tries = Landings(book, survey.games), SecondTries(book, survey.games)

    def sightings(self, game: SurveyedGame, is_wanted: Callable[[Source], bool]) -> Iterator[Sighting]:
        for number, phase in enumerate(game.phases):
            for switch, arising in phase.arisen.items():
                site = self._planted.sites[switch.site]
                # Moving a statement above one that did nothing shows nothing.
                is_idle = site.shape == "pair" and not _has_any(phase.cited[arising.at :], site.cites)
                if not is_idle and is_wanted(switch):
                    trial = Trial(game, number, site, switch, self._planted.probes)
                    for doubt in filter(None, self._doubts(trial)):
                        yield Sighting(doubt, switch, game, trial.answers, trial.aftermaths)
                if (mover := self._landings.mover_behind(site)) and is_wanted(source := Meeting(mover, mover)):
                    trial = Trial(game, number, site, switch, self._planted.probes)
                    if staying := self._landings.not_moving(trial, mover):
                        yield Sighting(staying, source, game, trial.answers, trial.aftermaths)
            yield from self._between_phases(game, number, is_wanted)
            yield from self._other_endings(game, number, is_wanted)
        for kind in (self._races, self._landings.in_game, self._second_tries.in_game):
            for doubt, given in kind(game):
                if is_wanted(source := Meeting(doubt.rules[0], doubt.rules[-1])):
                    yield Sighting(doubt, source, game, game.answers[:given], lambda: (Run(), Run()))

    def is_guard(self, source: Source) -> bool:
        """False for a condition that only now and then happens to lead to a gap when it is forced."""
        return not isinstance(source, Switch) or self._guarding[source] >= 0

    def _races(self, game: SurveyedGame) -> Iterator[tuple[Doubt, int]]:
        """Where one of several players stepped in."""
        for offer in (each for each in game.offers if each.is_taken and each.players > 1):
            phase = game.phases[offer.phase]
            rules = self._book.likeliest(phase.cited[offer.cited :])
            if rules and (race := self._stepping_in(rules[0], game.model)):
                yield race, phase.given.stop

    def _doubts(self, trial: Trial) -> Iterator[Doubt | None]:
        book, survey, shape = self._book, self._survey, trial.site.shape
        if shape == "number":
            yield self._numbers[trial.switch.site] if trial.differs else None
        elif shape == "hand-over":
            yield hand_overs.untimed(trial, book)
        elif shape in ("ranking", "comparison", "equals-best"):
            yield ties.ranked(trial, book, survey)
        elif shape in ("condition", "handler", "clamp", "look-up"):
            limit = limits.limit_met(trial)
            if limit:
                self._guarding[trial.switch] += 1 - MOSTLY if limit.name else 2
            elif trial.forced.positions[:1] != [trial.phase.end]:
                self._guarding[trial.switch] -= MOSTLY
            if limit and (rules := limits.rules_of(trial, book)):
                yield limits.skipped(trial, limit, book, survey)
                yield turn_order.at_a_supply(trial, limit, rules[0], book, survey)
        elif trial.arising.over != "players" and (meeting := meetings.meeting_in(trial, survey)):
            doubt = meetings.judged(meeting, meetings.cited_with(trial, meeting), book, survey, shape == "together")
            is_fair = not trial.site.is_exception or (meetings.is_absolute(meeting, book) and trial.first.stop is None)
            is_fair &= trial.site.are_tested or trial.site.is_exception or self._may_meet(*meeting[:2])
            if doubt and is_fair:
                yield doubt if trial.differs else None
            elif shape == "loop" and not meeting.pre_empts:
                yield turn_order.of_several_rules(trial, meeting, book, survey)
        elif shape != "pair":
            yield turn_order.in_a_loop(trial, book, survey)

    def _are_set_off_together(self, first: str, second: str) -> bool:
        in_steps = step_order(self._book, first, second)
        return first != second and (in_steps is False or meetings.shared_moment(self._book, first, second) is not None)

    def _between_phases(self, game: SurveyedGame, at: int, is_wanted: Callable[[Source], bool]) -> Iterator[Sighting]:
        """Two rules of one moment, each in a phase of its own."""
        one = game.phases[at]
        for last, other in enumerate(game.phases[at + 1 : at + 1 + FARTHEST_PHASES], at + 1):
            if other.name == one.name or not _both_change_the_table(one, other):
                continue
            pairs = (Meeting(first, second) for first in one.cited for second in other.cited)
            for meeting in (each for each in pairs if self._may_meet(each.first, each.second) and is_wanted(each)):
                if self._is_next_time(game.phases[at : last + 1], game.phases[at - 1], meeting):
                    continue
                cited = [rule for phase in game.phases[at : last + 1] for rule in phase.cited]
                doubt = meetings.judged(meeting, cited[: cited.index(meeting.second) + 1], self._book, self._survey)
                run = partial(in_turn, game, self._planted.probes, one.start.cells)
                if doubt and (played := run([one, other])) and (swapped := run([other, one])):
                    yield from _if_unlike(doubt, meeting, game, other, played, swapped)

    def _is_next_time(self, phases: list[PhaseRun], before: PhaseRun, meeting: Meeting) -> bool:
        """Whether the second rule belongs to a later turn, or to the next such moment."""
        first, second, _ = meeting
        if step_order(self._book, first, second) is not None:
            return len({each.start.cells[TURN_CELL] for each in phases}) > 1
        return self._survey.began_before(second, first) and second in before.cited

    def _other_endings(self, game: SurveyedGame, at: int, is_wanted: Callable[[Source], bool]) -> Iterator[Sighting]:
        """A phase ends the game, where the phase that usually follows it would have ended it otherwise."""
        one = game.phases[at]
        followers = self._survey.followers.get(one.name, {})
        if not (isinstance(one.end.next, Ending) and one.cited and len(followers) == 1):
            return
        [other] = followers.values()
        follower = other._replace(start=other.start._replace(cells=one.end.cells), given=range(0))
        swapped = in_turn(game, self._planted.probes, one.end.cells, [follower])
        if swapped and swapped.ending and swapped.cited and swapped.cited[-1] != one.cited[-1]:
            meeting = Meeting(one.cited[-1], swapped.cited[-1], True)
            if is_wanted(meeting) and (doubt := meetings.judged(meeting, one.cited, self._book, self._survey)):
                yield from _if_unlike(doubt, meeting, game, one, Run([one.end], cells=one.end.cells), swapped)


def _if_unlike(
    doubt: Doubt, meeting: Meeting, game: SurveyedGame, last: PhaseRun, played: Run, swapped: Run
) -> Iterator[Sighting]:
    if played.ending != swapped.ending if played.ending or swapped.ending else _table(played) != _table(swapped):
        yield Sighting(doubt, meeting, game, game.answers[: last.given.stop], lambda: (played, swapped))


def _table(run: Run) -> tuple[object, ...]:
    return run.cells[:TURN_CELL] + run.cells[TURN_CELL + 1 :]


def _both_change_the_table(one: PhaseRun, other: PhaseRun) -> bool:
    return one.start.cells != one.end.cells and other.start.cells != other.end.cells


def _has_any(cited: list[str], rules: Collection[str]) -> bool:
    return not rules or ANY_RULE in rules or any(each in rules for each in cited)
