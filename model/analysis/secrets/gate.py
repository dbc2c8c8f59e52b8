"""Refuses free play for a game that leaks a secret."""

from collections.abc import Iterable, Iterator

from rulewright.common.errors import Mistake
from rulewright.model.analysis.secrets.check import KEEPS_SECRETS, check_secrets, declares_secrets
from rulewright.model.analysis.secrets.leaks import place_of_event
from rulewright.model.analysis.set_ups import other_set_ups
from rulewright.model.results import Verification
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.records import Record

# Few enough that nobody waits long for a game to begin.
ANSWERS, ANSWERS_PER_VARIANT = 2_000, 500
REFUSAL = "This game shows a secret, so it cannot be played until that is mended."


def leak_in(model: Model, answers: int = ANSWERS) -> Mistake | None:
    if not (secrecy := check_secrets(model, answers)) or not (leak := secrecy.leak):
        return None
    return Mistake(f"{REFUSAL} {leak.cause}", leak.fix, place_of_event(model, leak.answers, leak.event))


def leak_on_site(model: Model, verified: Iterable[Verification]) -> Mistake | None:
    """Checks every set-up that free play offers, and every reading, since the players may choose those too."""
    results = [each for each in verified if each["scope"] == (model.settings.scope or "full")]
    for found in (each for result in results for each in result["properties"] if each["name"] == KEEPS_SECRETS):
        if found["witness"]:
            record = Record.from_data(found["witness"])
            place = place_of_event(model.set_up(record.settings), record.answers, found["event"])
            return Mistake(f"{REFUSAL} {found['detail']}", "", place)
    done = [(each["players"], each.get("set")) for each in results if not each.get("readings")]
    set_ups = [model, *other_set_ups(model, lambda _: None)]
    untried = [each for each in set_ups if (each.game.players, each.settings.set) not in done]
    other_readings = _with_other_readings(model) if declares_secrets(model) else ()
    leaks = (leak_in(each, ANSWERS if each is model else ANSWERS_PER_VARIANT) for each in [*untried, *other_readings])
    return next(filter(None, leaks), None)


def _with_other_readings(model: Model) -> Iterator[Model]:
    """As few models as put each reading that is not adopted in force at least once."""
    others = {
        question: [name for name in readings if name != model.readings[question]]
        for question, readings in model.questions.items()
    }
    for number in range(max(map(len, others.values()), default=0)):
        yield model.reading({question: names[number] for question, names in others.items() if number < len(names)})
