"""Gives each open question a verdict, with a game for each reading that diverges from the one in force."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from rulewright.common.errors import Mistake
from rulewright.model.analysis.audit.all_set_ups import Agreement, compare_everywhere, excluded_set_ups, settings_of
from rulewright.model.analysis.audit.directed import ROUND, DivergenceSearch
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.disclosures import can_conceal, disclosures_in, what_in_words
from rulewright.model.analysis.compare.divergence import Alternative, Baseline, alternatives
from rulewright.model.analysis.parallel.pool import batches
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.search.shrink import MOST_ATTEMPTS, shrink_answers
from rulewright.model.analysis.set_ups import MOST_SET_UPS, has_stand_ins, pinned_names, set_ups
from rulewright.model.authoring.tape import Answer
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.results import Audit, Finding, Parting, Shown, Verdict, VerdictSettings
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Mismatch, Play, forked
from rulewright.model.runtime.records import Record, RecordData
from rulewright.rulebook.rules import Question

# Readings that never diverged in play are then compared exhaustively. For each game of the budget, that may take in
# this many points of a game, and this many set-ups.
POINTS_A_GAME, SET_UPS_A_GAME = 20, 4
Partings = dict[Alternative, Parting]


def find_witnesses(model: Model, budget: Budget, known: Audit | None = None) -> Audit:
    """An audit with no impacts. It stops before the budget's games are played if every reading has diverged.

    `known` is an earlier audit, perhaps out of date. Its witnesses are kept if they still diverge.
    """
    every = set_ups(model, _most_set_ups(budget) + 1)
    kept = _kept(model, known) if known else {}
    search = DivergenceSearch(every[:MOST_SET_UPS], kept.keys(), budget)
    search.run()
    agreement = compare_everywhere(every, search.missing(), budget.games * POINTS_A_GAME, budget.progress)
    if len(every) > _most_set_ups(budget):
        agreement.alike.clear()
    found = {each: (every[game.set_up], game.readings, game.answers) for each, game in search.found.items()}
    for each, (there, answers) in agreement.diverged.items():
        if (diverging := _divergence(there, each, answers)) is not None:
            found[each] = there, {}, diverging
    for each, (there, given, game) in found.items():
        # Impact is measured in the usual set-up, so an example is easier to relate to it if it has that too.
        if there.settings != model.settings and not given and (usual := _divergence(model, each, game)) is not None:
            found[each] = model, {}, usual
    partings = dict(kept)
    tasks = [(each, *game, min(budget.games // 3, MOST_ATTEMPTS)) for each, game in found.items()]
    for each, parting in zip(found, budget.pool.run(_parting, tasks), strict=True):
        partings[each] = parting
        budget.progress("Shrinking witnesses", len(partings) - len(kept), len(found))
    findings = []
    for question in model.contents.questions.values():
        runs, consulted = question.id in search.running, search.consulted[question.id]
        findings.append(finding := _finding(question, model.readings[question.id], runs, consulted, partings))
        if witness := finding["witness"]:
            finding["settings"] = _settings_of_witness(model, witness)
        elif runs:
            finding["settings"] = settings_of(search.models[: search.played])
    _mark_harmless(model, every, findings, agreement, budget)
    scope, played, seed = model.settings.scope or "full", search.played, budget.seed
    return {"scope": scope, "games": played, "seed": seed, "stand_ins": has_stand_ins(model), "questions": findings}


def text_only(contents: Contents) -> Audit:
    """The audit of a game that has no model."""
    findings = [_finding(question, question.adopted, False, 0, {}) for question in contents.questions.values()]
    return {"scope": "full", "games": 0, "seed": 0, "stand_ins": False, "questions": findings}


def still_diverges(model: Model, result: Audit) -> bool:
    """Whether every witness of a saved audit replays, and diverges at its last answer as it did."""
    for alternative, _, record in _witnesses(result["questions"]):
        if _divergence(model.set_up(record.settings), alternative, record.answers) != list(record.answers):
            return False
    return True


def recurring(model: Model, findings: list[Finding], budget: Budget) -> list[str]:
    """Which of these questions diverge on this model's components too, by their witnesses or else in new games."""
    diverged: set[str] = set()
    for each, parting, record in _witnesses(findings):
        if each.question not in diverged and not parting["given"]:
            there = model.set_up(record.settings | model.given)
            if _divergence(there, each, record.answers, with_secrets="shown" in parting) is not None:
                diverged.add(each.question)
    search = DivergenceSearch(set_ups(model), (), budget)
    for numbers in batches(range(budget.games), ROUND):
        left = {each["id"] for each in findings} - diverged
        if not (sought := [each for each in alternatives(model) if each.question in left]):
            break
        budget.progress(f"Trying the stand-ins '{model.settings.scope}'", numbers.start, budget.games)
        # Narration is examined only where that is how the readings diverge on the usual components.
        with_secrets = any("shown" in each for it in findings if it["id"] in left for each in it["partings"])
        search.play_round(sought, numbers, with_secrets)
        diverged |= {each.question for each in search.found}
    return sorted(diverged)


def _most_set_ups(budget: Budget) -> int:
    return max(budget.games * SET_UPS_A_GAME, MOST_SET_UPS)


def _witnesses(findings: list[Finding]) -> Iterator[tuple[Alternative, Parting, Record]]:
    for finding in findings:
        for parting in finding["partings"]:
            yield Alternative(finding["id"], parting["reading"]), parting, Record.from_data(parting["witness"])


def _divergence(
    model: Model, alternative: Alternative, answers: Sequence[Answer], with_secrets: bool = True
) -> list[Answer] | None:
    """Answers that do not fit the model are skipped, so what is played is a legal game."""
    return Baseline(model, following(answers)).divergence(alternative.applied_to(model), with_secrets=with_secrets)


def _mark_harmless(
    model: Model, searched: list[Model], findings: list[Finding], pinned: Agreement, budget: Budget
) -> None:
    """Readings that agree in the searched set-ups are harmless only if they agree in those that pinning excluded."""
    agreeing = []
    for finding in findings:
        own = [Alternative(finding["id"], name) for name in finding["readings"] if name != finding["adopted"]]
        if pinned.alike.keys() >= set(own) and not pinned.consulted.isdisjoint(own):
            agreeing.append((finding, own))
    if not agreeing:
        return
    others, elsewhere = excluded_set_ups(model, searched, _most_set_ups(budget)), Agreement()
    if others is not None:
        sought = [each for _, own in agreeing for each in own]
        # A fault in a set-up that was not asked for only leaves the verdict weaker.
        with suppress(Mistake):
            elsewhere = compare_everywhere(others, sought, budget.games * POINTS_A_GAME, budget.progress)
    for finding, own in agreeing:
        if elsewhere.alike.keys() >= set(own):
            finding["verdict"], finding["settings"] = "harmless", settings_of([*searched, *(others or ())])
            finding["states"] = max(pinned.alike[each] + elsewhere.alike[each] for each in own)
            continue
        finding["verdict"], finding["settings"] = "no-difference-seen", settings_of(searched)
        finding["agrees_at"] = max(pinned.alike[each] for each in own)
        for each in (each for each in own if each in elsewhere.diverged):
            finding["diverges_with"] = settings_of([elsewhere.diverged[each][0]])


def _settings_of_witness(model: Model, witness: RecordData) -> VerdictSettings:
    values = witness.get("set", {})
    options = {name: [value] for name, value in values.items() if name not in model.contents.components}
    return settings_of([model]) | {"players": [witness["players"]], "options": options}


def _kept(model: Model, known: Audit) -> Partings:
    """The earlier witnesses that are games of this model's settings and still diverge, recorded afresh."""
    kept: Partings = {}
    fixed = {*pinned_names(model), *model.contents.components}
    for alternative, parting, record in _witnesses(known["questions"]):
        if parting["given"] or alternative not in alternatives(model):
            continue
        # Its options may be gone by now. A fault in the code is reported by the search that follows.
        with suppress(Mistake):
            options = {name: each for name, each in record.settings.set.items() if name not in fixed}
            there = model.set_up(Settings(record.settings.players, set=options) | model.given)
            if (answers := _divergence(there, alternative, record.answers)) is not None:
                kept[alternative] = _parting(alternative, there, {}, answers, attempts=0)
    return kept


def _parting(
    alternative: Alternative, model: Model, given: dict[str, str], answers: Sequence[Answer], attempts: int
) -> Parting:
    """Shrinks a game that diverges when the `given` questions are read otherwise, and records it."""
    model = model.reading(given)
    other = alternative.applied_to(model)
    shortest = Baseline(model, following(answers))
    with_secrets = shortest.divergence(other, with_secrets=False) is None

    def attempt(fewer: list[Answer]) -> list[Answer] | None:
        nonlocal shortest
        game = shortest.replayed(fewer)
        if (diverging := game.divergence(other, with_secrets=with_secrets)) is not None:
            shortest = game
        return diverging

    play, fork = Play(model), None
    for answer in shrink_answers(answers, attempt, attempts):
        fork = forked(play, alternative.question, other) or fork
        play.replay([answer])
    parting: Parting = {"reading": alternative.reading, "witness": play.record().to_data(), "given": given}
    if can_conceal(model) and (shown := _shown(alternative.question, play, fork or Play(other), with_secrets)):
        parting["shown"] = shown
    return parting


def _shown(question: str, play: Play, fork: Play, thorough: bool) -> list[Shown]:
    """What only one reading shows at the end of `play`. The `fork` has yet to be given the last of its answers."""
    try:
        plays = [play, fork.replay(play.answers[len(fork.answers) :])]
    except Mismatch:
        return []
    return [
        Shown(reading=plays[side].model.readings[question], seats=list(seats), what=what_in_words(what))
        for side, seats, what in disclosures_in(plays, thorough=thorough)
    ]


def _finding(question: Question, adopted: str, runs: bool, consulted: int, partings: Partings) -> Finding:
    own = [partings[each] for name in question.readings if (each := Alternative(question.id, name)) in partings]
    witness = next((parting["witness"] for parting in own if not parting["given"]), None)
    otherwise: Verdict = "no-difference-seen" if consulted else "never-reached" if runs else "text-only"
    return {
        "id": question.id,
        "kind": question.kind,
        "rules": question.rules,
        "readings": list(question.readings),
        "adopted": adopted,
        "verdict": "diverges" if witness else otherwise,
        "witness": witness,
        "partings": own,
        "consulted": consulted,
        "impact": None,
    }
