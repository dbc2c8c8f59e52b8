"""Decides which draws wait for a tap. Most are made at once, since nobody wants to tap for each card of a deal."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from rulewright.model.authoring.tape import Answered, Event, Prompt
from rulewright.model.runtime.play import Play

# The cause and the fix, for a game in which nothing waits.
UNTOUCHED = (
    "The game is over before anybody is asked anything, since draws and choices with one option make themselves.",
    "In view.yaml, under `prompts`, give `wait: true` to the draw that a player makes.",
)


@dataclass(frozen=True)
class Pace:
    # By prompt id, whether a draw waits, where the view says.
    wanted: Mapping[str, bool] = field(default_factory=dict)
    # By an offer's id, that of a later one which does as well.
    later: Mapping[str, str] = field(default_factory=dict)

    def waits(self, prompt: Prompt) -> bool:
        """Taking a card from another player's hand is a move, so by default it waits."""
        if prompt.verb != "draw":
            return True
        owner = prompt.bag.partition(".")[0]
        taken = owner.startswith("seat-") and bool(prompt.receivers)
        return self.wanted.get(prompt.id, taken)

    def is_tap(self, event: Event) -> bool:
        """Whether it is an answer that the game waited for."""
        return isinstance(event, Answered) and not event.forced and self.waits(event.prompt)

    def settle(self, play: Play, chance: Callable[[Prompt], str]) -> Play:
        """Make draws until something waits."""
        while play.prompt and not self.waits(play.prompt):
            play.answer(chance(play.prompt))
        return play
