"""What the waiting phase was handed, such as the lot that is being bid on, as far as it is no secret."""

from typing import Any

from rulewright.generators.view.looks import Looks
from rulewright.generators.view.zones.open_arguments import open_parameters
from rulewright.generators.view.zones.shape import HANDED
from rulewright.model.authoring.phases import Seat
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import Answered
from rulewright.model.runtime.play import Play


def handed(looks: Looks, play: Play) -> dict[str, Any]:
    """By path, as if they were fields. They are the same for every viewer."""
    views = looks.view.get("zones")
    wanted = not views or any(field["path"].startswith(HANDED) for zone in views for field in zone["fields"])
    if not (wanted and play.arguments and play.prompt):
        return {}
    answered = (event.prompt for event in play.events if isinstance(event, Answered))
    secret = frozenset(prompt.id for prompt in answered if prompt.seen_by is not None)
    named = zip(open_parameters(play.model, secret)[play.phase], play.arguments, strict=False)
    return {f"{HANDED}{name}": _plain(value) for name, value in named if name}


def _plain(value: object) -> Any:
    if isinstance(value, tuple):
        return [name for each in value if each is not None for name in _names(each)]
    return seat_name(value.number) if isinstance(value, Seat) else value


def _names(value: object) -> list[str]:
    return list(map(str, plain)) if isinstance(plain := _plain(value), list) else [str(plain)]
