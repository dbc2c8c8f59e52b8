"""Finding rare positions: many games with lopsided luck and habits, and then shrinking the one that got there."""

import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from rulewright.common.errors import Mistake
from rulewright.model.loading.contents import BadSetting, Settings
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.playout import Decide, Playout
from rulewright.model.runtime.tape import CHANCE, Answer, Prompt, Waiting
from rulewright.model.runtime.views import Advisor

# Called with what is being done, how much is done, and how much there is to do at most.
Progress = Callable[[str, int, int], None]
# Plays a game by some answers. If it shows what is sought, returns that game, cut where it does.
Attempt = Callable[[Decide], Playout | None]

# Long enough for a whole game, and short enough that one which drifts costs little.
MOST_PHASES = 1_200
MOST_ATTEMPTS = 400
# Each set-up is a model to load and keep.
MOST_SET_UPS = 256
CHANGE_OF_MOOD = 0.03


def quietly(job: str, done: int, total: int) -> None:
    """Progress that nobody watches."""


def set_ups(model: Model, most: int = MOST_SET_UPS) -> list[Model]:
    """The first `most` of `all_set_ups`, with those that change at most one option first, by player count.

    Options that the game's code refuses to load together are no set-up.
    """

    def refused(settings: Settings, mistake: Mistake) -> None:
        if options_changed(model, settings) <= 1:
            raise mistake

    found = islice(all_set_ups(model, refused), most)
    return sorted(found, key=lambda each: (options_changed(model, each.given) > 1, each.game.players))


def options_changed(model: Model, settings: Settings) -> int:
    return len(settings.set) - len(model.given.set)


def all_set_ups(model: Model, refused: Callable[[Settings, Mistake], object] | None = None) -> Iterator[Model]:
    """Every combination of player count and options that is not pinned, each loaded when it is asked for.

    The defaults come first at each count, from the fewest players up; then one option changed, then two, and so on.
    A combination whose code does not load raises its Mistake, unless there is a `refused` to pass it to.
    """
    given, pinned = model.given, pinned_names(model)
    counts = model.game.counts if given.players is None else [given.players]
    # Each with the last option that was changed. Only later ones are changed next, so no combination comes twice.
    queue: deque[tuple[Settings, str | None]] = deque((replace(given, players=count), None) for count in counts)
    while queue:
        settings, changed = queue.popleft()
        try:
            loaded = Model(model.contents, settings)
        except Mistake as mistake:
            if isinstance(mistake, BadSetting) and mistake.keys[:1] == ("set",) and mistake.keys[1] in given.set:
                continue  # The pinned option, or its value, does not exist in this combination.
            if refused is None:
                raise
            refused(settings, mistake)
            continue
        yield loaded
        # Which options there are, and their values, can depend on the count and on the options declared earlier.
        names = list(loaded.options)
        for name in names[names.index(changed) + 1 :] if changed else names:
            values = () if name in pinned else dict.fromkeys(loaded.game.options[name])
            queue += [(settings | Settings(set={name: each}), name) for each in values if each != loaded.options[name]]


def pinned_names(model: Model) -> set[str]:
    """The options and components that were given a value, directly or by the scope."""
    scope = model.given.scope
    return {*model.given.set, *(model.contents.scopes[scope]["set"] if scope else ())}


def has_stand_ins(model: Model) -> bool:
    return any(model.game.stands_in(name) for name in model.contents.components)


def adventurously(model: Model, random: Random) -> Decide:
    """A player with whims of its own, and dice loaded its own way. Every game that it plays is legal.

    Fair games all look alike. One that loves a single food, or never spins a plate, empties piles and reaches endings.
    """
    advisor = Advisor.at_the_table(model)
    strength = random.choice((0.0, 1.5, 3.0))
    liking: dict[str, float] = defaultdict(lambda: math.exp(random.gauss(0, strength)))
    # How often the policy is ignored at each prompt. A change of mood draws these anew, so that one game can
    # get far by playing well, and then dawdle.
    wayward: dict[str, float] = defaultdict(lambda: random.choice((0.0, 0.0, 0.0, 0.1, 0.5, 1.0)))

    def decide(prompt: Prompt) -> str:
        if random.random() < CHANGE_OF_MOOD:
            wayward.clear()
        listens = prompt.actor != CHANCE and random.random() >= wayward[prompt.id]
        if listens and (advice := advisor.advise(prompt)):
            return advice
        return random.choices(prompt.options, [liking[name] for name in prompt.options])[0]

    return decide


def following(answers: Iterable[Answer]) -> Decide:
    """Give these answers, passing over those that no longer fit, and stop when they run out."""
    unread = iter(answers)

    def decide(prompt: Prompt) -> str:
        for answer in unread:
            if answer.prompt == prompt.id and answer.actor == prompt.actor and answer.name in prompt.options:
                return answer.name
        raise Waiting(prompt)

    return decide


def continuing(answers: Iterable[Answer], beyond: Decide) -> Decide:
    """Follow these answers to their end, and go on in another way."""
    so_far = following(answers)

    def decide(prompt: Prompt) -> str:
        try:
            return so_far(prompt)
        except Waiting:
            return beyond(prompt)

    return decide


def shrink(game: Playout, attempt: Attempt, most: int = MOST_ATTEMPTS) -> Playout:
    """Drop ever shorter stretches of answers while the game still shows its point. The result is not the shortest."""
    left = most
    size = max(len(game.answers) // 2, 1)
    while size and left:
        start = 0
        while start + size <= len(game.answers) and left:
            left -= 1
            tried = attempt(following(game.answers[:start] + game.answers[start + size :]))
            if tried and len(tried.answers) < len(game.answers):
                game = tried
            else:
                start += max(size // 2, 1)
        size = size * 2 // 3
    return game


def batches(numbers: range, size: int) -> list[range]:
    return [numbers[start : start + size] for start in range(0, len(numbers), size)]
