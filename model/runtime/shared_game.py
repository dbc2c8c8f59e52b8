"""Controls one game at a shared screen: people and computer players, undo, hints, and who may look."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from rulewright.common.errors import Mistake
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import TEAM, Answer, Event, Prompt, rules_applied
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.pacing import Pace
from rulewright.model.runtime.play import Play, Refused
from rulewright.model.runtime.players.opponents import Opponents
from rulewright.model.runtime.playout import at_random
from rulewright.model.runtime.views import audience_of

# For a resumed game. Each step holds all the events so far, so keeping every step would fill a phone's memory.
MOST_TO_UNDO = 500


class Actor(NamedTuple):
    """Who must answer, roll or draw: a seat, or the team where it is for all or nobody."""

    seat: str
    # False where the seat is a guess. No hand may be shown on a guess.
    certain: bool = True


class SharedGame(ABC):
    """A step is one tap, or one move of a computer player, and the draws that follow from it.

    Two things depend on the game's wording, which the model does not know, so a subclass supplies them.
    """

    def __init__(
        self,
        model: Model,
        pace: Pace,
        seed: int,
        answers: tuple[Answer, ...],
        computers: Collection[int],
        opponents: Opponents | None = None,
    ) -> None:
        self.pace, self.seed, self._opponents = pace, seed, opponents or Opponents(model)
        self.people = [seat_name(seat) for seat in range(model.game.players) if seat not in computers]
        if not self.people:
            raise Mistake("Every seat is a computer's.", "Take one yourself.")
        # The person who has just been shown something in private, and keeps the screen until they tap.
        self.looking: str | None = None
        # The people who have declined the waiting offer, where it is put to one after another.
        self.declined: list[str] = []
        play = Play(model)
        self.steps: list[Play] = []
        for left, answer in zip(range(len(answers), 0, -1), answers, strict=True):
            if left <= MOST_TO_UNDO and play.prompt and pace.waits(play.prompt):
                self.steps.append(play.copy())
            play.replay([answer])
        self.steps.append(self._settled(play, self._rng(play)))

    @abstractmethod
    def _actor(self, play: Play) -> Actor: ...

    @abstractmethod
    def _is_narrated(self, events: list[Event]) -> bool:
        """Whether any of these events is put into words on the screen."""

    @property
    def play(self) -> Play:
        return self.steps[-1]

    @property
    def computers_move(self) -> bool:
        return not self.looking and self._is_computers(self.play)

    @property
    def can_undo(self) -> bool:
        return bool(self.declined) or not all(map(self._is_computers, self.steps[:-1]))

    @property
    def viewer(self) -> str:
        """The person who must answer or roll. Where that is nobody, or is unknown, only a lone person's hand shows."""
        return self.looking or next(iter(self._yet_to_ask()), None) or self._viewer_of(self.play)

    @property
    def needs_privacy(self) -> bool:
        """Whether the screen may show something that another person here must not see."""
        if len(self.people) == 1 or self.viewer == TEAM:
            return False
        return self.play.view(self.viewer).has_secrets or any(map(audience_of, self.play.events))

    def answer(self, name: str | None) -> None:
        """Answer the prompt. None leaves a roll or a draw to chance, and a computer's move to the computer."""
        if self.looking:
            self.looking = None
            return
        play, mover = self.play.copy(), self._mover
        if name == NONE and len(self._yet_to_ask()) > 1:
            self.declined.append(mover)
            return
        rng = self._rng(play)
        if play.prompt and self.computers_move:
            name = self._computers_answer(play, play.prompt)
        elif play.prompt and play.prompt.verb == "draw" and name:
            # Even being told that there is no such card would give something away.
            raise Refused("A draw is left to chance.")
        elif play.prompt and play.prompt.weights:
            name = name or at_random(play.prompt, rng)
        elif name in self._computers_offered(play.prompt):
            raise Refused("The computer makes up its own mind.")
        self.steps.append(self._settled(play.answer(name or ""), rng))
        self.declined = []
        if play.prompt and mover != self.viewer and self._is_news_to(mover):
            self.looking = mover

    def undo(self) -> None:
        """Go back to the last thing that a person did."""
        if self.declined:
            self.declined.pop()
        elif self.can_undo:
            self.looking = None
            self.steps.pop()
            while self.computers_move:
                self.steps.pop()

    def hint(self) -> str | None:
        prompt = self.play.prompt
        if prompt is None or prompt.weights or self.computers_move or self.looking:
            return None
        others = [name for name in self.people if name != self.viewer] if self._yet_to_ask() else []
        asked = _without(prompt, [*others, *self._computers_offered(prompt)])
        return self._opponents.hint(self.play, asked, self._rng(self.play))

    def new_rules(self, since: int | None = None) -> list[str]:
        """The rules that have just applied for the first time, as far as the viewer knows. Set-up's are not news."""
        view, events = self.play.view(self.viewer), self.play.events
        since = max(self._since if since is None else since, len(self.steps[0].events))
        before, now = (rules_applied(view.events(part)) for part in (events[:since], events[since:]))
        return [rule for rule in dict.fromkeys(now) if rule not in before]

    @property
    def since_own_move(self) -> int:
        """How many events came before the last tap of the person who is to go on. If that is nobody, of any person."""
        people = {self._mover} & set(self.people) or set(self.people)
        taken = (step for step, after in reversed([*pairwise(self.steps)]) if people & self._tappers(step, after))
        return next((len(step.events) for step in taken), 0)

    def _tappers(self, step: Play, after: Play) -> set[str]:
        """The seats that may have made a step."""
        if step.prompt and step.prompt.verb == "offer":
            stepped_in = after.answers[len(step.answers)].name
            return set(step.prompt.options) if stepped_in == NONE else {stepped_in}
        seat = self._actor(step).seat
        return set(self.people) if seat == TEAM else {seat}

    def _settled(self, play: Play, rng: Random) -> Play:
        """Make the draws that follow. An offer is left out if the same people get one that does as well at once."""
        chance = partial(at_random, rng=rng)
        prompt = self.pace.settle(play, chance).prompt
        if not (prompt and prompt.verb == "offer" and prompt.id in self.pace.later):
            return play
        # Whether it is left out must not depend on anybody's hand.
        if prompt.private or self._is_computers(play):
            return play
        after = self.pace.settle(play.copy().answer(NONE), chance)
        again = after.prompt
        if again and again.id == self.pace.later[prompt.id] and not again.private:
            return after if set(prompt.options) <= set(again.options) else play
        return play

    @property
    def _since(self) -> int:
        return len(self.steps[-2].events) if len(self.steps) > 1 else 0

    @property
    def _mover(self) -> str:
        """The viewer, or the person who most likely makes a roll that is shown to all."""
        actor = self._actor(self.play).seat
        return actor if self.viewer == TEAM and actor in self.people else self.viewer

    def _viewer_of(self, play: Play) -> str:
        if len(self.people) == 1:
            return self.people[0]
        seat, certain = self._actor(play)
        return seat if certain and seat in self.people else TEAM

    def _yet_to_ask(self) -> list[str]:
        """People who hold secrets need to see them, so an offer is put to each in turn, in the order that it has."""
        play, prompt = self.play, self.play.prompt
        if prompt is None or prompt.verb != "offer" or len(self.people) == 1 or self._is_computers(play):
            return []
        # If a hand decides who may step in, passing anybody over would tell what is in it.
        offered = [name for name in (prompt.about if prompt.private else prompt.options) if name in self.people]
        secretive = any(play.view(name).has_secrets for name in offered)
        return [name for name in offered if secretive and name not in self.declined]

    def _is_news_to(self, mover: str) -> bool:
        """Whether the last step showed them something in private: in words, or as a card that came to them."""
        news = self.play.events[self._since :]
        secrets = self.play.view(mover).secrets(news)
        if news[0] in secrets or self._is_narrated(secrets):
            return True
        gained = _held_in_private(self.play, mover) - _held_in_private(self.steps[-2], mover)
        # What they picked themselves is no news.
        picked = self.play.answers[len(self.steps[-2].answers)].name
        return bool(gained.keys() - {picked, *picked.split(",")})

    def _missed(self, since: int) -> list[Event]:
        """What the viewer was shown in private while others had the screen, before the event number `since`."""
        earlier, viewer = self.steps[:-1], self.viewer
        last = next((at for at in reversed(range(len(earlier))) if self._viewer_of(earlier[at]) == viewer), None)
        # They saw what came of their own last move, too.
        seen = 0 if last is None else len(self.steps[last + 1].events)
        unseen = self.play.events[seen:since]
        return self.play.view(viewer).secrets(unseen) if any(map(audience_of, unseen)) else []

    def _is_computers(self, play: Play) -> bool:
        """The team's choices are left to the people. An offer goes first to any computer that wants it."""
        if (prompt := play.prompt) is None:
            return False
        if prompt.verb == "offer":
            return not set(prompt.options) & set(self.people) or self._computers_answer(play, prompt) != NONE
        return self._actor(play).seat not in (*self.people, TEAM)

    def _computers_answer(self, play: Play, prompt: Prompt) -> str:
        if prompt.weights:
            return at_random(prompt, self._rng(play))
        asked = _without(prompt, self.people) if prompt.verb == "offer" else prompt
        return self._opponents.answer(play, asked, self._rng(play))

    def _computers_offered(self, prompt: Prompt | None) -> list[str]:
        offered = prompt.options if prompt and prompt.verb == "offer" else ()
        return [name for name in offered if name not in (*self.people, NONE)]

    def _rng(self, play: Play) -> Random:
        """Seeded by the step, so that undoing a bad spin does not give another result."""
        return Random(f"{self.seed}/{len(play.answers)}")


def _held_in_private(play: Play, seat: str) -> Counter[str]:
    """The named things that this seat sees, and the table does not."""
    public = play.view().fields()
    values = (value for path, value in play.view(seat).fields().items() if value != public.get(path))
    things = (thing for value in values for thing in (value if isinstance(value, list) else [value]))
    return Counter(thing for thing in things if isinstance(thing, str))


def _without(prompt: Prompt, names: Collection[str]) -> Prompt:
    return replace(prompt, options=tuple(name for name in prompt.options if name not in names))
