"""Leads the search for questions, and gives each its place in the code, its witness and how often it arises."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from rulewright.model.analysis.assumptions.book import Book
from rulewright.model.analysis.assumptions.code import Code
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.judging import Judge, Sighting, Source
from rulewright.model.analysis.assumptions.kinds import endings, gaps, numbers, steps
from rulewright.model.analysis.assumptions.kinds.landing_words import landing_rules
from rulewright.model.analysis.assumptions.planting import Planted
from rulewright.model.analysis.assumptions.probes import Switch
from rulewright.model.analysis.assumptions.slices import names_in, rule_slices
from rulewright.model.analysis.assumptions.survey import Survey, watch_game
from rulewright.model.analysis.assumptions.trials import Run
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.search.shrink import shrink
from rulewright.model.analysis.set_ups import has_stand_ins, set_ups
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.authoring.gaps import Gap
from rulewright.model.authoring.tape import Answer, Prompt
from rulewright.model.results import Aftermath, Asked, CoverageData, Proposal, Proposals, Verification, violations
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play, stopped_at
from rulewright.model.runtime.playout import Decide
from rulewright.model.runtime.records import Record, RecordData
from rulewright.model.runtime.views import Overview
from rulewright.model.source.citations import read_citations

MOST_SET_UPS, MOST_GAMES = 8, 3_000
# How often a decision is tried before it is taken to be settled or harmless, for each game of the budget.
TRIALS_A_GAME = {"pair": 1.5, "condition": 0.03, "clamp": 0.1, "loop": 0.5}
USUAL_TRIALS, FEWEST_TRIALS, TRIALS_IN_ONE_GAME = 0.5, 10, 8
# So many answers are replayed in shrinking each witness, for each game of the budget.
ANSWERS_TO_SHRINK = 12
# The search for gaps, for each game of the budget.
POSITIONS_A_GAME, GAMES_A_GAME = 4, 0.1


def find_proposals(
    model: Model, budget: Budget, verified: Iterable[Verification] = (), cases: CoverageData | None = None
) -> Proposals:
    """Plays up to the budget's games. `verified` and `cases` are from longer searches, for gaps and for test cases."""
    search = _Search(model, replace(budget, games=min(budget.games, MOST_GAMES)))
    found: dict[str, Proposal] = {}
    for proposal in (*search.gaps(verified), *search.decisions(), *search.mismatches(cases)):
        found.setdefault(proposal["id"], proposal)
    return {
        "scope": model.settings.scope or "full",
        "games": len(search.survey.fair),
        "seed": budget.seed,
        "stand_ins": has_stand_ins(model),
        "proposed": sorted(found.values(), key=_rank),
    }


def _rank(proposal: Proposal) -> tuple[bool, bool, float, str]:
    """What stops play or is plainly wrong comes first, and then what arises most."""
    return proposal["kind"] != "gap", proposal["kind"] != "text-mismatch", -(proposal["arises"] or 0), proposal["id"]


class _Search:
    def __init__(self, model: Model, budget: Budget) -> None:
        self._model, self._budget = model, budget
        self._code = Code(model.contents)
        slices = rule_slices(self._code)
        fields = {rule: names_in(parts) for rule, parts in slices.items()}
        self._book = Book(model.contents.rulebook, fields, self._code.general_rules)
        plain = set_ups(model, MOST_SET_UPS)
        # These read the code as it is written, so they come before the probes.
        self._numbers = list(numbers.mismatches(self._book, self._code, slices, plain))
        self._steps = list(steps.within_rules(self._book, self._code))
        self._planted = Planted(self._code, {each.span: each.values for each in self._numbers})
        self._models = list(map(self._planted.load, plain))
        self.survey = Survey(self._models, plain, self._planted.probes, budget, bool(landing_rules(self._book)))
        sites = self._planted.number_sites
        doubts = {sites[each.span]: each.doubt for each in self._numbers if each.span in sites}
        self._judge = Judge(self._planted, self._book, self.survey, doubts)
        self._plain = {id(each.game): usual for each, usual in zip(self._models, plain, strict=True)}

    def decisions(self) -> Iterator[Proposal]:
        seen = self._sightings()
        shares = self._shares({each.source for sightings in seen.values() for each in sightings})
        for name, sightings in seen.items():
            best = self._shrunk(min(sightings, key=lambda each: (not each.doubt.runs, len(each.answers))))
            proposal = self._proposal(best.doubt, *self._place(best), self._record(best.game.model, best.answers))
            proposal["arises"] = shares[name] / len(self.survey.fair)
            if best.doubt.runs:
                proposal["after_played"], proposal["after_other"] = _aftermaths(best.game.model, *best.aftermaths())
            yield proposal

    def mismatches(self, cases: CoverageData | None) -> Iterator[Proposal]:
        """Those that were read from the code. One whose other number could be run is among the decisions too."""
        placed = [(each.doubt, each.span[0], each.span[1]) for each in self._numbers]
        unreached = endings.unreached(self._book, self._model, self.survey, self._budget, cases)
        for doubt, file, line in (*placed, *self._steps, *unreached):
            if not doubt.is_covered(self._model.contents.questions.values()):
                yield self._proposal(doubt, file, line, self._game_that_cites(doubt.rules[0]))

    def gaps(self, verified: Iterable[Verification]) -> Iterator[Proposal]:
        games = self._budget.games
        short = Budget(states=POSITIONS_A_GAME * games, games=int(GAMES_A_GAME * games), seed=self._budget.seed)
        given = self._model.given
        # One of another scope or reading is about another game.
        results = [
            it for it in verified if it["scope"] == (given.scope or "full") and it.get("readings", {}) == given.readings
        ]
        # An explicit search cannot stop in the middle of a phase, and one deal can go millions of ways.
        is_small = self.survey.played_all and self.survey.width < short.states
        if (is_small or self.survey.unfinished) and not any(self._outdoes(each, short) for each in results):
            results.append(verify(self._model, "auto" if is_small else "sampled", short))
        found = [(each["name"], each["witness"]) for result in results for each in violations(result)]
        found += [(name, self._record(*game)) for (name, _), game in self.survey.gaps.items()]
        for name, witness in (each for each in found if each[0] in gaps.ASKED):
            assert witness
            record = Record.from_data(witness)
            model = self._model.set_up(record.settings)
            doubt = gaps.gap_doubt(self._book, self._planted.load(model), self._planted.probes, name, record.answers)
            play = Play(model).replay(record.answers)
            if not doubt.is_covered(model.contents.questions.values(), record.settings.readings):
                place = stopped_at(play, play.gap)
                yield self._proposal(doubt, model.contents.snapshot.name_of(place.file), place.line, witness)

    def _outdoes(self, result: Verification, search: Budget) -> bool:
        """Whether it has already searched this set-up further than that budget would."""
        is_ours = (result["players"], result.get("set", {})) == (self._model.game.players, self._model.settings.set)
        is_larger = result["depth"] > 0 and result["states"] >= search.states and result["games"] >= search.games
        return is_ours and (result["complete"] or is_larger) and not result.get("opening")

    def _sightings(self) -> dict[str, list[Sighting]]:
        """By id: for each source of a doubt that no question covers, the earliest moment at which it was seen."""
        tried: Counter[Source] = Counter()
        in_game: Counter[Source] = Counter()
        in_all: Counter[Source] = Counter(
            it for game in self.survey.games for each in game.phases for it in each.arisen
        )
        random = Random(self._budget.seed)
        earliest: dict[tuple[str, Source], Sighting] = {}

        def is_wanted(source: Source) -> bool:
            shape = self._planted.sites[source.site].shape if isinstance(source, Switch) else "pair"
            most = max(TRIALS_A_GAME.get(shape, USUAL_TRIALS) * self._budget.games, FEWEST_TRIALS)
            # The trials are spread over many games, and over the whole of each.
            a_game = max(TRIALS_IN_ONE_GAME * most / self._budget.games, 1)
            if tried[source] >= most or (in_all[source] > most and random.random() * in_game[source] > a_game):
                return False
            tried[source] += 1
            return True

        games = self.survey.games
        for done, game in enumerate(games, 1):
            in_game = Counter(switch for phase in game.phases for switch in phase.arisen)
            for each in self._judge.sightings(game, is_wanted):
                known = earliest.setdefault((each.doubt.id, each.source), each)
                earliest[each.doubt.id, each.source] = min(known, each, key=lambda it: len(it.answers))
            self._budget.progress("Trying other decisions", done, len(games))
        seen: dict[str, list[Sighting]] = defaultdict(list)
        for (name, source), each in earliest.items():
            seen[name] += [each] if self._judge.is_guard(source) else []
        return {name: found for name, found in seen.items() if found and not any(map(self._is_covered, found))}

    def _is_covered(self, sighting: Sighting) -> bool:
        source = sighting.source
        consulted = self._planted.sites[source.site].questions if isinstance(source, Switch) else []
        return sighting.doubt.is_covered(self._model.contents.questions.values(), consulted)

    def _shares(self, sources: set[Source]) -> Counter[str]:
        """In how many of the fair games each doubt arises."""
        shares: Counter[str] = Counter()
        for game in self.survey.fair if sources else ():
            sightings = self._judge.sightings(game, sources.__contains__)
            shares.update({each.doubt.id for each in sightings})
        return shares

    def _shrunk(self, sighting: Sighting) -> Sighting:
        best = sighting

        def attempt(decide: Decide) -> list[Answer] | None:
            nonlocal best
            game, _ = watch_game(sighting.game.model, self._planted.probes, decide, sighting.game.followed)
            again = self._judge.sightings(game, sighting.source.__eq__)
            found = next((each for each in again if each.doubt == sighting.doubt), None)
            best = found if found and len(found.answers) < len(best.answers) else best
            return list(found.answers) if found else None

        shrink(sighting.answers, attempt, ANSWERS_TO_SHRINK * self._budget.games // (len(sighting.answers) + 20))
        return best

    def _game_that_cites(self, rule: str) -> RecordData | None:
        cited = ((phase.given.stop, game) for game in self.survey.games for phase in game.phases if rule in phase.cited)
        given, game = min(cited, key=lambda each: each[0], default=(0, None))
        return game and self._record(game.model, game.answers[:given])

    def _record(self, model: Model, answers: Sequence[Answer]) -> RecordData:
        """Replayed without the probes before it is shown."""
        return Play(self._plain[id(model.game)]).replay(answers).record().to_data()

    def _place(self, sighting: Sighting) -> tuple[str | None, int | None]:
        if isinstance(sighting.source, Switch):
            site = self._planted.sites[sighting.source.site]
            return site.file, site.line
        place = read_citations(self._model.contents).applied.get(sighting.source.first)
        # A rule whose id is computed is cited at no one line.
        return (self._model.contents.snapshot.name_of(place.file), place.line) if place else (None, None)

    def _proposal(self, doubt: Doubt, file: str | None, line: int | None, witness: RecordData | None) -> Proposal:
        return {
            "id": doubt.id,
            "kind": doubt.kind,
            "rules": list(doubt.rules),
            "ask": doubt.ask,
            "played": doubt.played,
            "other": doubt.other,
            "file": file,
            "line": line,
            "code": self._code.line(file, line) if file and line else None,
            "witness": witness,
            "after_played": None,
            "after_other": None,
            "arises": None,
        }


def _aftermaths(model: Model, played: Run, other: Run) -> tuple[Aftermath, Aftermath] | tuple[None, None]:
    """None where the difference has not yet come onto the table."""
    tables = [Overview(model, list(run.cells)).fields() for run in (played, other)]
    unlike = [path for path, value in tables[0].items() if value != tables[1][path]]
    one, two = (
        _aftermath(run, {path: table[path] for path in unlike})
        for run, table in zip((played, other), tables, strict=True)
    )
    return (None, None) if one == two else (one, two)


def _aftermath(run: Run, table: dict[str, Any]) -> Aftermath:
    stop = run.stop
    prompt = Asked(id=stop.id, actor=stop.actor, options=list(stop.options)) if isinstance(stop, Prompt) else None
    ending = run.ending.outcome if run.ending else None
    after = Aftermath(table=table, prompt=prompt, ending=ending, gap=str(stop) if isinstance(stop, Gap) else None)
    if run.ending and run.ending.sheet:
        after["scores"] = run.ending.scores
    return after
