"""For each open question whose readings run, looks for a game in which they part."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from random import Random
from typing import NamedTuple

from rulewright.model.analysis.comparer import Comparer
from rulewright.model.analysis.explore import (
    MOST_ATTEMPTS,
    Progress,
    adventurously,
    batches,
    continuing,
    following,
    has_stand_ins,
    pinned_names,
    quietly,
    set_ups,
    shrink,
)
from rulewright.model.analysis.parting import part, trace
from rulewright.model.analysis.results import Audit, Finding, Parting, Verdict
from rulewright.model.analysis.spreading import fan_out
from rulewright.model.analysis.trails import MOST_STEPS_BACK, Trail, Trails
from rulewright.model.contents import Contents, Settings
from rulewright.model.model import Model
from rulewright.model.play import Play
from rulewright.model.playout import Decide, Playout
from rulewright.model.records import Record
from rulewright.model.source import read_citations
from rulewright.rulebook.mistakes import Mistake
from rulewright.rulebook.rules import Question

BATCH = 30
ROUND = 4 * BATCH
# Readings that never parted are then compared everywhere, in a game with at most this many points for each one played.
POINTS_A_GAME = 20
# Its landmarks are a set-up's number, and a rule or a question that came up in it.
Ways = Trails[tuple[int, str]]


class Rival(NamedTuple):
    """A reading that is not the one in force."""

    question: str
    reading: str


class Lead(NamedTuple):
    """A game in which a rival parts, not yet shrunk."""

    set_up: int
    game: Playout
    given: dict[str, str]


def audit(
    model: Model, *, games: int, seed: int = 0, jobs: int = 1, progress: Progress = quietly, known: Audit | None = None
) -> Audit:
    """Play up to `games` games, in rounds, and stop early once every reading has parted from the one in force.

    `known` is an earlier audit, perhaps out of date. Its witnesses are kept if they still part.
    """
    kept = _kept(model, known) if known else {}
    models = set_ups(model)
    running = set(read_citations(model.contents).questions)
    leads: dict[Rival, Lead] = {}
    consulted: Counter[str] = Counter()
    trails = Ways()
    played = 0
    for numbers in batches(range(games), ROUND):
        sought = [rival for rival in _rivals(model) if rival not in leads and rival not in kept]
        tasks = [(models, sought, deepcopy(trails), seed, batch) for batch in batches(numbers, BATCH)]
        for found, counts, walked in fan_out(_search, tasks, jobs):
            trails.merge(walked)
            consulted += counts
            _keep_shortest(leads, found)
        played = numbers.stop
        progress("Playing games", played, games)
        # A question whose ids are computed is missing from the citations, but shows itself in play.
        running |= consulted.keys()
        if all(rival in leads or rival in kept for rival in _rivals(model) if rival.question in running):
            break
    for question in (each for each in model.questions if each in running and not consulted[each]):
        leads |= _with_another_reading(models, question, running, seed)
    leads = {rival: lead for rival, lead in leads.items() if rival not in kept}
    unparted = [rival for rival in _rivals(model) if rival.question in running and rival not in leads | kept]
    found, alike = _compare_everywhere(models, unparted, games * POINTS_A_GAME, progress)
    leads |= found
    partings = dict(kept)
    shrinking = [(models[lead.set_up], rival, lead, min(games // 3, MOST_ATTEMPTS)) for rival, lead in leads.items()]
    for rival, parting in zip(leads, fan_out(_shrunk, shrinking, jobs), strict=True):
        partings[rival] = parting
        progress("Shrinking witnesses", len(partings) - len(kept), len(leads))
    findings = [
        _finding(question, model.readings[question.id], question.id in running, consulted[question.id], partings)
        for question in model.contents.questions.values()
    ]
    for finding in findings:
        rivals = [Rival(finding["id"], name) for name in finding["readings"] if name != finding["adopted"]]
        if all(rival in alike for rival in rivals):
            finding["verdict"], finding["states"] = "harmless", max(alike[rival] for rival in rivals)
    scope = model.settings.scope or "full"
    return {"scope": scope, "games": played, "seed": seed, "stand_ins": has_stand_ins(model), "questions": findings}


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
                if game := part(trace(there, following(record.answers)), there.reading(dict([rival]))):
                    kept[rival] = _shrunk(there, rival, Lead(0, game, {}), attempts=0)
    return kept


def recurring(
    model: Model, findings: list[Finding], *, games: int, seed: int, jobs: int, progress: Progress
) -> list[str]:
    """Which of these questions part on this model's components too, by their witnesses or else in `games` games."""
    models, trails = set_ups(model), Ways()
    parted = {
        finding["id"]
        for finding in findings
        if any(_still_shows(model, finding["id"], each) for each in finding["partings"])
    }
    for numbers in batches(range(games), ROUND):
        unparted = {each["id"] for each in findings} - parted
        sought = [rival for rival in _rivals(model) if rival.question in unparted]
        if not sought:
            break
        progress(f"Trying the stand-ins '{model.settings.scope}'", numbers.start, games)
        tasks = [(models, sought, deepcopy(trails), seed, batch) for batch in batches(numbers, BATCH)]
        for found, _, walked in fan_out(_search, tasks, jobs):
            trails.merge(walked)
            parted |= {rival.question for rival in found}
    return sorted(parted)


def _still_shows(model: Model, question: str, parting: Parting) -> bool:
    """Answers that do not fit these components are passed over, so what is played is a legal game."""
    record = Record.from_data(parting["witness"])
    there = model.set_up(record.settings | model.given)
    baseline = trace(there, following(record.answers))
    return not parting["given"] and part(baseline, there.reading({question: parting["reading"]})) is not None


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
    models: list[Model], sought: list[Rival], trails: Ways, seed: int, numbers: range
) -> tuple[dict[Rival, Lead], Counter[str], Ways]:
    leads: dict[Rival, Lead] = {}
    walked = Ways()
    consulted: Counter[str] = Counter()
    for number in numbers:
        random = Random(f"{seed}/{number}")
        set_up, _, answers = _start(trails, number % len(models), random)
        model = models[set_up]
        baseline = trace(model, continuing(answers, adventurously(model, random)))
        met = {(set_up, name): given for name, given in baseline.game.firsts.items()}
        walked.note(Trail(set_up, {}, baseline.game.answers), met)
        consulted.update(baseline.game.consulted)
        for rival in (rival for rival in sought if rival.question in baseline.game.consulted):
            # Once there is a lead, only a shorter one is worth the replay.
            most = len(leads[rival].game.answers) if rival in leads else len(baseline.seen)
            if game := part(baseline._replace(seen=baseline.seen[:most]), model.reading(dict([rival]))):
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
        found, *_ = _search([model.reading(given) for model in models], sought, Ways(), seed, range(2 * len(models)))
        if found:
            return {rival: lead._replace(given=given) for rival, lead in found.items()}
    return {}


def _compare_everywhere(
    models: list[Model], rivals: list[Rival], most: int, progress: Progress
) -> tuple[dict[Rival, Lead], dict[Rival, int]]:
    """The rivals that part after all, and for those that come up and never do, at how many points that was checked."""
    leads: dict[Rival, Lead] = {}
    alike: dict[Rival, int] = {}
    # The most players first, since if any set-up is too large it is that.
    comparers = [(set_up, Comparer(model, most)) for set_up, model in enumerate(models)][::-1]
    for done, rival in enumerate(rivals):
        progress("Comparing readings", done, len(rivals))
        states, consulted = 0, False
        for set_up, comparer in comparers:
            model, result = comparer.model, comparer.compare(*rival)
            if result.parting is not None:
                if game := part(trace(model, following(result.parting)), model.reading(dict([rival]))):
                    leads[rival] = Lead(set_up, game, {})
                break
            if not result.complete:
                # The game is too large, as it would be for every other rival.
                return leads, alike
            states, consulted = states + result.states, consulted or result.consulted
        else:
            alike |= {rival: states} if consulted else {}
    return leads, alike


def _shrunk(model: Model, rival: Rival, lead: Lead, attempts: int) -> Parting:
    model = model.reading(lead.given)
    other = model.reading(dict([rival]))

    def attempt(decide: Decide) -> Playout | None:
        return part(trace(model, decide), other)

    answers = shrink(lead.game, attempt, attempts).answers
    witness = Play(model).replay(answers).record().to_data()
    return {"reading": rival.reading, "witness": witness, "given": lead.given}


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
            game = part(trace(adopted, following(record.answers)), other)
            if game is None or tuple(game.answers) != record.answers:
                return False
    return True
