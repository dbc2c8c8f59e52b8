"""For each open question whose readings run, looks for a game in which they part."""

import math
from collections import Counter
from collections.abc import Collection
from contextlib import suppress
from copy import deepcopy
from functools import partial
from random import Random
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.common.progress import Progress
from rulewright.model.analysis.audit.all_set_ups import Agreement, Rival, compare_everywhere, other_set_ups, settings_of
from rulewright.model.analysis.audit.disclosures import can_conceal, disclosures, what_in_words
from rulewright.model.analysis.audit.divergence import part, part_by_secrets, part_in_any_way, trace
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.search.archive import MOST_STEPS_BACK, Trail, Trails
from rulewright.model.analysis.search.players import biased_player, continuing, following
from rulewright.model.analysis.search.shrink import MOST_ATTEMPTS, Attempt, shrink
from rulewright.model.analysis.set_ups import MOST_SET_UPS, has_stand_ins, pinned_names, set_ups
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.results import Audit, Finding, Parting, Shown, Verdict, VerdictSettings
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import Playout
from rulewright.model.runtime.records import Record, RecordData
from rulewright.model.source.citations import read_citations
from rulewright.rulebook.rules import Question

BATCH = 30
ROUND = 4 * BATCH
# Readings that never parted are then compared everywhere, in a game with at most this many points for each one played.
POINTS_A_GAME = 20
# The same for its set-ups.
SET_UPS_A_GAME = 4
# Looking for a secret in the narration is slow, so it is done in this share of the games.
LISTENING = 0.25
# Its landmarks are a set-up's number, and a rule or a question that came up in it.
Ways = Trails[tuple[int, str]]


class Lead(NamedTuple):
    """A game in which a rival parts, not yet shrunk."""

    set_up: int
    game: Playout
    given: dict[str, str]


def audit(model: Model, budget: Budget, known: Audit | None = None) -> Audit:
    """Play the budget's games, in rounds, and stop early once every reading has parted from the one in force.

    `known` is an earlier audit, perhaps out of date. Its witnesses are kept if they still part.
    """
    games, progress = budget.games, budget.progress
    most_set_ups = max(games * SET_UPS_A_GAME, MOST_SET_UPS)
    every = set_ups(model, most_set_ups + 1)
    kept = _kept(model, known) if known else {}
    sample = _Sample(every[:MOST_SET_UPS], kept.keys(), budget)
    sample.play()
    unparted = sample.unparted()
    agreement = compare_everywhere(every, unparted, games * POINTS_A_GAME, progress)
    if len(every) > most_set_ups:
        agreement.alike.clear()
    leads = {rival: (sample.models[lead.set_up], lead) for rival, lead in sample.leads.items()}
    for rival, (there, answers) in agreement.parted.items():
        if game := part_in_any_way(there, there.reading(dict([rival])), following(answers)):
            leads[rival] = there, Lead(0, game, {})
    partings = dict(kept)
    shrinking = [(there, rival, lead, min(games // 3, MOST_ATTEMPTS)) for rival, (there, lead) in leads.items()]
    for rival, parting in zip(leads, budget.pool.run(_shrunk, shrinking), strict=True):
        partings[rival] = parting
        progress("Shrinking witnesses", len(partings) - len(kept), len(leads))
    findings = []
    for question in model.contents.questions.values():
        runs, consulted = question.id in sample.running, sample.consulted[question.id]
        findings.append(finding := _finding(question, model.readings[question.id], runs, consulted, partings))
        if witness := finding["witness"]:
            finding["settings"] = _settings_of_witness(model, witness)
        elif runs:
            finding["settings"] = settings_of(sample.models[: sample.played])
    _settle(model, every, findings, agreement, games, progress)
    scope, played = model.settings.scope or "full", sample.played
    return {
        "scope": scope,
        "games": played,
        "seed": budget.seed,
        "stand_ins": has_stand_ins(model),
        "questions": findings,
    }


class _Sample:
    """Directed games in all set-ups, in search of a lead for each rival that is not `settled`."""

    def __init__(self, models: list[Model], settled: Collection[Rival], budget: Budget) -> None:
        self.models, self._settled, self._budget = models, settled, budget
        self.running = set(read_citations(models[0].contents).questions)
        self.leads: dict[Rival, Lead] = {}
        self.consulted: Counter[str] = Counter()
        self.played = 0
        self._trails = Ways()

    def unparted(self) -> list[Rival]:
        return [rival for rival in self._sought() if rival.question in self.running]

    def play(self) -> None:
        games = self._budget.games
        for numbers in batches(range(games), ROUND):
            self.consulted += self._round(self._sought(), numbers, listening=False)
            self.played = numbers.stop
            self._budget.progress("Playing games", self.played, games)
            # A question whose ids are computed is missing from the citations, but shows itself in play.
            self.running |= self.consulted.keys()
            if not self.unparted():
                return
        if any(map(can_conceal, self.models)):
            for numbers in batches(range(math.ceil(games * LISTENING)), ROUND):
                if sought := [rival for rival in self.unparted() if self.consulted[rival.question]]:
                    self._round(sought, numbers, listening=True)
        for question in dict.fromkeys(rival.question for rival in self.unparted()):
            if not self.consulted[question]:
                found = _with_another_reading(self.models, question, self.running, self._budget.seed)
                self.leads |= {rival: lead for rival, lead in found.items() if rival not in self._settled}

    def _sought(self) -> list[Rival]:
        return [rival for rival in _rivals(self.models[0]) if rival not in self.leads and rival not in self._settled]

    def _round(self, sought: list[Rival], numbers: range, listening: bool) -> Counter[str]:
        consulted: Counter[str] = Counter()
        shares = batches(numbers, BATCH)
        tasks = [(self.models, sought, deepcopy(self._trails), self._budget.seed, batch, listening) for batch in shares]
        for found, counts, walked in self._budget.pool.run(_search, tasks):
            self._trails.merge(walked)
            consulted += counts
            _keep_shortest(self.leads, found)
        return consulted


def _settle(
    model: Model, searched: list[Model], findings: list[Finding], pinned: Agreement, games: int, progress: Progress
) -> None:
    """Readings that agree throughout are harmless only if they also agree in the set-ups that were pinned out."""
    agreeing = []
    for finding in findings:
        rivals = [Rival(finding["id"], name) for name in finding["readings"] if name != finding["adopted"]]
        if pinned.alike.keys() >= set(rivals) and not pinned.consulted.isdisjoint(rivals):
            agreeing.append((finding, rivals))
    if not agreeing:
        return
    others, elsewhere = other_set_ups(model, searched, max(games * SET_UPS_A_GAME, MOST_SET_UPS)), Agreement()
    if others is not None:
        sought = [rival for _, rivals in agreeing for rival in rivals]
        # A fault in a set-up that was not asked for only leaves the verdict weaker.
        with suppress(Mistake):
            elsewhere = compare_everywhere(others, sought, games * POINTS_A_GAME, progress)
    for finding, rivals in agreeing:
        if elsewhere.alike.keys() >= set(rivals):
            finding["verdict"], finding["settings"] = "harmless", settings_of([*searched, *(others or ())])
            finding["states"] = max(pinned.alike[rival] + elsewhere.alike[rival] for rival in rivals)
            continue
        finding["verdict"], finding["settings"] = "no-difference-seen", settings_of(searched)
        finding["agrees_at"] = max(pinned.alike[rival] for rival in rivals)
        for rival in (rival for rival in rivals if rival in elsewhere.parted):
            finding["diverges_with"] = settings_of([elsewhere.parted[rival][0]])


def _settings_of_witness(model: Model, witness: RecordData) -> VerdictSettings:
    values = witness.get("set", {})
    options = {name: [value] for name, value in values.items() if name not in model.contents.components}
    return settings_of([model]) | {"players": [witness["players"]], "options": options}


def _kept(model: Model, known: Audit) -> dict[Rival, Parting]:
    """The earlier witnesses that are games of this model's settings and still part, recorded afresh."""
    kept: dict[Rival, Parting] = {}
    for finding in known["questions"]:
        for parting in finding["partings"]:
            rival, record = Rival(finding["id"], parting["reading"]), Record.from_data(parting["witness"])
            if parting["given"] or rival not in _rivals(model):
                continue
            # Its options may be gone by now. A fault in the code is reported by the search that follows.
            with suppress(Mistake):
                options = {name: each for name, each in record.settings.set.items() if name not in pinned_names(model)}
                options = {name: each for name, each in options.items() if name not in model.contents.components}
                there = model.set_up(Settings(record.settings.players, set=options) | model.given)
                if game := part_in_any_way(there, there.reading(dict([rival])), following(record.answers)):
                    kept[rival] = _shrunk(there, rival, Lead(0, game, {}), attempts=0)
    return kept


def recurring(model: Model, findings: list[Finding], budget: Budget) -> list[str]:
    """Which of these questions part on this model's components too, by their witnesses or else in new games."""
    models, trails = set_ups(model), Ways()
    parted = {
        finding["id"]
        for finding in findings
        if any(_still_shows(model, finding["id"], each) for each in finding["partings"])
    }
    for numbers in batches(range(budget.games), ROUND):
        unparted = {each["id"] for each in findings} - parted
        sought = [rival for rival in _rivals(model) if rival.question in unparted]
        if not sought:
            break
        budget.progress(f"Trying the stand-ins '{model.settings.scope}'", numbers.start, budget.games)
        # Narration is examined only where that is how the readings part on the usual components.
        listening = any("shown" in each for it in findings if it["id"] in unparted for each in it["partings"])
        tasks = [(models, sought, deepcopy(trails), budget.seed, batch, listening) for batch in batches(numbers, BATCH)]
        for found, _, walked in budget.pool.run(_search, tasks):
            trails.merge(walked)
            parted |= {rival.question for rival in found}
    return sorted(parted)


def _still_shows(model: Model, question: str, parting: Parting) -> bool:
    """Answers that do not fit these components are passed over, so what is played is a legal game."""
    record = Record.from_data(parting["witness"])
    there = model.set_up(record.settings | model.given)
    other = there.reading({question: parting["reading"]})
    return not parting["given"] and _attempt(there, other, "shown" in parting)(following(record.answers)) is not None


def _attempt(model: Model, other: Model, listening: bool) -> Attempt:
    if listening:
        return partial(part_in_any_way, model, other)
    return lambda decide: part(trace(model, decide), other)


def text_only(contents: Contents) -> Audit:
    """The audit of a game that has no model."""
    findings = [_finding(question, question.adopted, False, 0, {}) for question in contents.questions.values()]
    return {"scope": "full", "games": 0, "seed": 0, "stand_ins": False, "questions": findings}


def _rivals(model: Model) -> list[Rival]:
    return [
        Rival(question, name)
        for question, readings in model.questions.items()
        for name in readings
        if name != model.readings[question]
    ]


def _search(
    models: list[Model], sought: list[Rival], trails: Ways, seed: int, numbers: range, listening: bool = False
) -> tuple[dict[Rival, Lead], Counter[str], Ways]:
    leads: dict[Rival, Lead] = {}
    walked = Ways()
    consulted: Counter[str] = Counter()
    for number in numbers:
        random = Random(f"{seed}/{number}")
        set_up, _, answers = _start(trails, number % len(models), random)
        model = models[set_up]
        baseline = trace(model, continuing(answers, biased_player(model, random)))
        met = {(set_up, name): given for name, given in baseline.game.firsts.items()}
        walked.note(Trail(set_up, {}, baseline.game.answers), met)
        consulted.update(baseline.game.consulted)
        for rival in (rival for rival in sought if rival.question in baseline.game.consulted):
            # Once there is a lead, only a shorter one is worth the replay.
            most = len(leads[rival].game.answers) if rival in leads else len(baseline.seen)
            other = model.reading(dict([rival]))
            game = part(baseline._replace(seen=baseline.seen[:most]), other)
            if game is None and listening:
                game = part_by_secrets(model, other, baseline.game.answers[:most])
            if game:
                leads[rival] = Lead(set_up, game, {})
    return leads, consulted, walked


def _start(trails: Ways, set_up: int, random: Random) -> Trail:
    """As often as not from this set-up, and otherwise near a rare landmark."""
    if not trails.cheapest or random.random() < 0.5:
        return Trail(set_up, {})
    trail = trails.cheapest[trails.rare(sorted(trails.cheapest), random, power=2)]
    return trail.cut(max(len(trail.answers) - random.randint(0, MOST_STEPS_BACK), 0))


def _keep_shortest(leads: dict[Rival, Lead], found: dict[Rival, Lead]) -> None:
    for rival, lead in found.items():
        if rival not in leads or len(lead.game.answers) < len(leads[rival].game.answers):
            leads[rival] = lead


def _with_another_reading(models: list[Model], question: str, running: set[str], seed: int) -> dict[Rival, Lead]:
    """A question that never comes up may matter once another, about one of the same rules, is read otherwise."""
    sought = [rival for rival in _rivals(models[0]) if rival.question == question]
    asked = models[0].contents.questions
    related = {each for each in running - {question} if set(asked[each].rules) & set(asked[question].rules)}
    for other in (rival for rival in _rivals(models[0]) if rival.question in related):
        given = dict([other])
        found, *_ = _search(
            [model.reading(given) for model in models], sought, Ways(), seed, range(min(2 * len(models), BATCH))
        )
        if found:
            return {rival: lead._replace(given=given) for rival, lead in found.items()}
    return {}


def _shrunk(model: Model, rival: Rival, lead: Lead, attempts: int) -> Parting:
    model = model.reading(lead.given)
    other = model.reading(dict([rival]))
    listening = part(trace(model, following(lead.game.answers)), other) is None
    answers = shrink(lead.game, _attempt(model, other, listening), attempts).answers
    witness = Play(model).replay(answers).record().to_data()
    parting: Parting = {"reading": rival.reading, "witness": witness, "given": lead.given}
    readings = model.readings[rival.question], rival.reading
    if can_conceal(model) and (found := disclosures(model, other, answers, thorough=listening)):
        shown = (
            Shown(reading=readings[side], seats=list(seats), what=what_in_words(what)) for side, seats, what in found
        )
        parting["shown"] = list(shown)
    return parting


def _finding(question: Question, adopted: str, runs: bool, consulted: int, partings: dict[Rival, Parting]) -> Finding:
    own = [partings[rival] for name in question.readings if (rival := Rival(question.id, name)) in partings]
    witness = next((parting["witness"] for parting in own if not parting["given"]), None)
    unparted: Verdict = "no-difference-seen" if consulted else "never-reached" if runs else "text-only"
    return {
        "id": question.id,
        "kind": question.kind,
        "rules": question.rules,
        "readings": list(question.readings),
        "adopted": adopted,
        "verdict": "diverges" if witness else unparted,
        "witness": witness,
        "partings": own,
        "consulted": consulted,
        "impact": None,
    }


def still_parts(model: Model, result: Audit) -> bool:
    """Whether every witness of a saved audit replays, and parts at its last answer as it did."""
    for finding in result["questions"]:
        for parting in finding["partings"]:
            record = Record.from_data(parting["witness"])
            adopted = model.set_up(record.settings)
            other = adopted.reading({finding["id"]: parting["reading"]})
            game = part_in_any_way(adopted, other, following(record.answers))
            if game is None or tuple(game.answers) != record.answers:
                return False
    return True
