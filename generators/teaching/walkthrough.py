"""The walkthrough of the first turn, as view.yaml words it."""

from collections.abc import Callable

from rulewright.common.errors import Mistake
from rulewright.generators.view.looks import Looks
from rulewright.model.authoring.tape import rules_applied
from rulewright.model.runtime.pacing import UNTOUCHED
from rulewright.model.runtime.play import Play
from rulewright.model.teaching.chance import FixedChance
from rulewright.model.teaching.first_turn import first_turn
from rulewright.model.teaching.lesson import Lesson, Moment, Step


def walkthrough(looks: Looks, warn: Callable[[Mistake], object]) -> Lesson:
    view = looks.view.get("walkthrough", {})
    start = Play(looks.model)
    luck = FixedChance(view.get("chance", {}), start, looks.pace)
    if luck.settled(start).ending:
        warn(Mistake(*UNTOUCHED))
    turn = Step("", first_turn(start, luck, view.get("say", {})), done=view.get("outro", "That is how play begins."))
    # Only a warning, since somebody who changes the components may make a scripted result impossible.
    for prompt, fault in luck.unused():
        place = looks.file.place("walkthrough", "chance", prompt) if looks.file else None
        warn(Mistake(f"{fault.cause} So chance decides it in the walkthrough.", fault.fix, place))
        break
    return Lesson("walkthrough", "The first turn", [*_intro(looks, start), turn])


def _intro(looks: Looks, start: Play) -> list[Step]:
    """As the view has it, or else the rules that set the game up."""
    still = Moment(start, len(start.events))
    if intro := looks.view.get("walkthrough", {}).get("intro"):
        return [
            Step(each["say"], still, list(filter(None, [each.get("rule")])), each.get("show", [])) for each in intro
        ]
    applied = dict.fromkeys(rules_applied(start.view().events(start.events)))
    return [Step(looks.model.rules[rule].text, still, [rule]) for rule in applied]
