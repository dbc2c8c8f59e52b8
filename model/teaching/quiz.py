"""A quiz from positions of real games: is this move allowed?"""

from collections import Counter
from collections.abc import Collection
from random import Random

from rulewright.model.authoring.tape import Prompt
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.playout import play_out, policy_player
from rulewright.model.teaching.lesson import Moment, Step

GAMES = 3
PHASES_A_GAME = 150
# The most questions whose answer is no, and yes.
REFUSED, ALLOWED = 3, 2
# The most refusals that are asked about one prompt.
MOST_ALIKE = 2


def positions(model: Model) -> list[tuple[Play, Prompt]]:
    """Moments of the policy's games at which something is allowed, and something else is not."""
    found = []
    for seed in range(GAMES):
        play = Play(model)
        for answer in play_out(model, policy_player(model, Random(seed)), most_phases=PHASES_A_GAME).answers:
            if play.prompt and play.prompt.verb == "choose" and play.prompt.refusals:
                found.append((play.copy(), play.prompt))
            play.answer(answer.name)
    return found


def questions(among: list[tuple[Play, Prompt]], fresh: Collection[str], taught: Collection[str]) -> list[Step]:
    """Each refusal is by one of the `fresh` rules alone. Nothing that is allowed brings up a rule not yet taught."""
    random = Random(0)
    refused: dict[str, Step] = {}
    allowed: dict[str, Step] = {}
    per_prompt: Counter[str] = Counter()
    for play, prompt in random.sample(among, len(among)):
        by_one = {name: rules[0] for name, rules in prompt.refusals.items() if len(rules) == 1 and rules[0] in fresh}
        new = [name for name, rule in by_one.items() if rule not in refused]
        if new and len(refused) < REFUSED and per_prompt[prompt.id] < MOST_ALIKE:
            name = random.choice(new)
            refused[by_one[name]] = _question(play, name)
            per_prompt[prompt.id] += 1
        elif by_one and len(allowed) < ALLOWED and prompt.id not in allowed:
            name = random.choice(prompt.options)
            if all(rule in taught for rule in play.copy().answer(name).applied):
                allowed[prompt.id] = _question(play, name)
    asked = [*refused.values(), *allowed.values()]
    return random.sample(asked, len(asked)) if refused and allowed else []


def _question(play: Play, name: str) -> Step:
    return Step("", Moment(play, len(play.events)), asked=name)
