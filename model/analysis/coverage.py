"""Finds a game from a legal set-up for every rule and every transition of the turn machine."""

from collections.abc import Iterator
from copy import deepcopy
from random import Random

from rulewright.model.analysis.explore import (
    MOST_ATTEMPTS,
    MOST_PHASES,
    Progress,
    batches,
    fan_out,
    following,
    quietly,
    set_ups,
    shrink,
)
from rulewright.model.analysis.results import Coverage, Obligation
from rulewright.model.analysis.trails import Trails, setting_out
from rulewright.model.machine import read_machine
from rulewright.model.model import Model
from rulewright.model.phases import Next, transition
from rulewright.model.play import Play
from rulewright.model.playout import Decide, Playout, play_out
from rulewright.model.records import Record
from rulewright.model.source import read_citations
from rulewright.model.tape import Answered, Applied, Event, Prompt, Waiting

BATCH = 30
ROUND = 4 * BATCH
Lead = tuple[int, dict[str, str], Playout]


def obligations(model: Model) -> list[Obligation]:
    """A rule that the code never names is one too, so that it shows as open."""
    cited = read_citations(model.contents)
    rules = []
    for rule in model.rules.values():
        if rule.id in cited.applied or (rule.runs and rule.id not in cited.guards):
            rules.append(Obligation("applies", rule.id))
        if rule.id in cited.guards:
            rules.append(Obligation("forbids", rule.id))
    machine = read_machine(model)
    edges = ((here, there) for here, there, edge in machine.edges(data=True) if edge["kind"] != "afterwards")
    return rules + [Obligation("transition", *edge) for edge in dict.fromkeys(edges)]


def cover(
    model: Model, *, games: int, seed: int = 0, jobs: int = 1, progress: Progress = quietly, transitions: bool = True
) -> Coverage:
    """Play up to `games` games. After the first round, every other one reads some questions otherwise."""
    models = set_ups(model)
    wanted = [each for each in obligations(model) if transitions or each.kind != "transition"]
    leads: dict[Obligation, Lead] = {}
    trails = Trails()
    for numbers in batches(range(games), ROUND):
        sought = {each for each in wanted if each not in leads}
        if not sought:
            break
        searches = [(models, sought, deepcopy(trails), seed, batch) for batch in batches(numbers, BATCH)]
        for found, walked in fan_out(_search, searches, jobs):
            trails.merge(walked)
            for obligation, lead in found.items():
                leads[obligation] = min(leads.get(obligation, lead), lead, key=_cost)
        progress("Playing games", numbers.stop, games)
    met = [each for each in wanted if each in leads]
    tasks = [(models[leads[each][0]], each, *leads[each][1:], min(games // 3, MOST_ATTEMPTS)) for each in met]
    witnessed: dict[Obligation, Record] = {}
    for obligation, record in zip(met, fan_out(_shrunk, tasks, jobs), strict=True):
        witnessed[obligation] = record
        progress("Shrinking games", len(witnessed), len(met))
    return Coverage(witnessed, [each for each in wanted if each not in witnessed])


def _cost(lead: Lead) -> tuple[bool, int, int]:
    set_up, readings, game = lead
    return bool(readings), len(game.answers), set_up


def _search(
    models: list[Model], sought: set[Obligation], trails: Trails, seed: int, numbers: range
) -> tuple[dict[Obligation, Lead], Trails]:
    walked = Trails()
    leads: dict[Obligation, Lead] = {}
    for number in numbers:
        random = Random(f"{seed}/{number}")
        set_up, trail = trails.pick(number, len(models), random)
        model, readings = models[set_up], {}
        if number >= ROUND and random.random() < 0.5:
            free = [question for question in model.questions if question not in model.given.readings]
            readings = {each: random.choice(list(model.questions[each])) for each in free if random.random() < 0.5}
            model = model.reading(readings)
        game, met = _play(model, setting_out(model, trail, random))
        walked.note(set_up, game)
        for obligation, given in met.items():
            if obligation in sought:
                lead = (set_up, readings, Playout(game.answers[:given]))
                leads[obligation] = min(leads.get(obligation, lead), lead, key=_cost)
    return leads, walked


def _play(model: Model, decide: Decide) -> tuple[Playout, dict[Obligation, int]]:
    """A game, and for each obligation that it meets, how many answers had been given when it first did."""
    events: list[Event] = []
    game = play_out(model, decide, events=events, most_phases=MOST_PHASES)
    first: dict[Obligation, int] = {}
    for obligation, given in _in_order(game, events):
        first.setdefault(obligation, given)
    return game, first


def _in_order(game: Playout, events: list[Event]) -> Iterator[tuple[Obligation, int]]:
    given = 0
    for event in events:
        if isinstance(event, Answered):
            yield from ((Obligation("forbids", by[0]), given) for by in event.prompt.refusals.values() if len(by) == 1)
            given += not event.forced
        elif isinstance(event, Applied):
            yield Obligation("applies", event.rule), given
    onward: list[tuple[Next, int]] = [*game.phases[1:], *([(game.ending, given)] if game.ending else [])]
    for (here, _), (there, given) in zip(game.phases, onward, strict=False):
        yield Obligation("transition", *transition(here, there)), given


def _shrunk(model: Model, obligation: Obligation, readings: dict[str, str], game: Playout, attempts: int) -> Record:
    # A refusal is seen only once its prompt is answered, so any last answer will do.
    def attempt(model: Model, decide: Decide) -> Playout | None:
        tried, met = _play(model, _and_one_more(decide))
        return Playout(tried.answers[: met[obligation]]) if obligation in met else None

    for question in list(readings):
        fewer = {each: name for each, name in readings.items() if each != question}
        if tried := attempt(model.reading(fewer), following(game.answers)):
            readings, game = fewer, tried
    model = model.reading(readings)
    return Play(model).replay(shrink(game, lambda decide: attempt(model, decide), attempts).answers).record()


def _and_one_more(decide: Decide) -> Decide:
    spare = [True]

    def generous(prompt: Prompt) -> str:
        try:
            return decide(prompt)
        except Waiting:
            if not spare:
                raise
            spare.pop()
            return prompt.options[0]

    return generous
