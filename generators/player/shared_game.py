"""One game at a shared screen: people and computer players, undo, hints, and whose eyes are on it."""

from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from functools import partial
from random import Random

from rulewright.common.errors import Mistake
from rulewright.generators.player import narration
from rulewright.generators.player.frames import actor_of, frame, put_to
from rulewright.generators.player.rollers import roller_of
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answer, Event, Prompt, rules_applied
from rulewright.model.runtime.play import Play, Refused
from rulewright.model.runtime.playout import at_random
from rulewright.model.runtime.views import Advisor, audience_of

# In a game that is picked up again. Each step holds the whole story so far, so all of a long one would fill a phone.
MOST_TO_UNDO = 500
# Asked as a roll is: one tap, with no answer.
LOOKED: Json = {
    "id": "",
    "kind": "roll",
    "text": "Have a look before you pass it on.",
    "button": "Done",
    "options": [],
    "refusals": [],
}


class Sitting:
    """A step is one tap, or one move of a computer player, and the draws that follow from it."""

    def __init__(
        self, looks: Looks, seed: int, answers: tuple[Answer, ...] = (), computers: Collection[int] = ()
    ) -> None:
        self.looks, self.seed = looks, seed
        self.people = [seat_name(seat) for seat in range(looks.model.game.players) if seat not in computers]
        if not self.people:
            raise Mistake("Every seat is a computer's.", "Take one yourself.")
        # The person who has just been shown something in private, and keeps the screen until they have taken it in.
        self.looking: str | None = None
        # The people who have let the waiting offer go, where it is put to one after another.
        self.declined: list[str] = []
        play = Play(looks.model)
        self.steps: list[Play] = []
        for left, answer in zip(range(len(answers), 0, -1), answers, strict=True):
            if left <= MOST_TO_UNDO and play.prompt and looks.pace.waits(play.prompt):
                self.steps.append(play.copy())
            play.replay([answer])
        self.steps.append(looks.pace.settle(play, partial(at_random, random=self._luck(play))))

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
        luck = self._luck(play)
        if play.prompt and self.computers_move:
            name = self._computers_answer(play, play.prompt)
        elif play.prompt and play.prompt.verb == "draw" and name:
            # Even being told that there is no such card would give something away.
            raise Refused("A draw is left to chance.")
        elif play.prompt and play.prompt.weights:
            name = name or at_random(play.prompt, luck)
        elif name in self._computers_offered(play.prompt):
            raise Refused("The computer makes up its own mind.")
        self.steps.append(self.looks.pace.settle(play.answer(name or ""), partial(at_random, random=luck)))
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
        return self._advice(self.play, _without(prompt, [*others, *self._computers_offered(prompt)]))

    def frame(self) -> Json:
        shown = frame(self.looks, self.play, self._since, self.viewer)
        shown["lines"] = narration.lines(self.looks, self._missed()) + shown["lines"]
        if self.looking:
            rolled = shown["roll"] if shown["roll"] and shown["roll"]["result"] else None
            return shown | {"turn": self.looks.of(self.looking), "roll": rolled, "ask": LOOKED}
        if self.computers_move:
            return shown | {"ask": None}
        if self._yet_to_ask():
            return put_to(shown, self.looks, self.viewer)
        if passed_over := self._computers_offered(self.play.prompt):
            shown["ask"]["options"] = [each for each in shown["ask"]["options"] if each["answer"] not in passed_over]
        return shown

    def public_lines(self) -> list[Json]:
        """What the last step did, as anybody may hear it."""
        return narration.lines(self.looks, self.play.view().events(self.play.events[self._since :]))

    def new_rules(self) -> list[str]:
        """The rules that have just applied for the first time, as far as the viewer knows. Set-up's are not news."""
        view, events = self.play.view(self.viewer), self.play.events
        before, now = (rules_applied(view.events(part)) for part in (events[: self._since], events[self._since :]))
        return [rule for rule in dict.fromkeys(now) if rule not in before] if len(self.steps) > 1 else []

    @property
    def _since(self) -> int:
        return len(self.steps[-2].events) if len(self.steps) > 1 else 0

    @property
    def _mover(self) -> str:
        """The viewer, or the person who most likely makes a roll that is shown to all."""
        actor = actor_of(self.looks, self.play)
        return actor if self.viewer == TEAM and actor in self.people else self.viewer

    def _viewer_of(self, play: Play) -> str:
        if len(self.people) == 1:
            return self.people[0]
        if play.prompt and play.prompt.actor == CHANCE and not roller_of(self.looks, play.prompt, play.turn).certain:
            return TEAM
        actor = actor_of(self.looks, play)
        return actor if actor in self.people else TEAM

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
        if news[0] in secrets or narration.lines(self.looks, secrets):
            return True
        gained = _held_in_private(self.play, mover) - _held_in_private(self.steps[-2], mover)
        # What they picked themselves is no news.
        picked = self.play.answers[len(self.steps[-2].answers)].name
        return bool(gained.keys() - {picked, *picked.split(",")})

    def _missed(self) -> list[Event]:
        """What the viewer was shown in private while others had the screen, before the last step."""
        earlier, viewer = self.steps[:-1], self.viewer
        last = next((at for at in reversed(range(len(earlier))) if self._viewer_of(earlier[at]) == viewer), None)
        # They saw what came of their own last move, too.
        seen = 0 if last is None else len(self.steps[last + 1].events)
        unseen = self.play.events[seen : self._since]
        return self.play.view(viewer).secrets(unseen) if any(map(audience_of, unseen)) else []

    def _is_computers(self, play: Play) -> bool:
        """The team's choices are left to the people. An offer goes first to any computer that wants it."""
        if (prompt := play.prompt) is None:
            return False
        if prompt.verb == "offer":
            return not set(prompt.options) & set(self.people) or self._computers_answer(play, prompt) != NONE
        return actor_of(self.looks, play) not in (*self.people, TEAM)

    def _computers_answer(self, play: Play, prompt: Prompt) -> str:
        if prompt.weights:
            return at_random(prompt, self._luck(play))
        return self._advice(play, _without(prompt, self.people) if prompt.verb == "offer" else prompt)

    def _computers_offered(self, prompt: Prompt | None) -> list[str]:
        offered = prompt.options if prompt and prompt.verb == "offer" else ()
        return [name for name in offered if name not in (*self.people, NONE)]

    def _advice(self, play: Play, prompt: Prompt) -> str:
        return Advisor(play.model, list(play.cells)).advise(prompt) or at_random(prompt, self._luck(play))

    def _luck(self, play: Play) -> Random:
        """Tied to the step, so that undoing a bad spin does not buy a better one."""
        return Random(f"{self.seed}/{len(play.answers)}")


def _held_in_private(play: Play, seat: str) -> Counter[str]:
    """The named things that this seat sees, and the table does not."""
    public = play.view().fields()
    values = (value for path, value in play.view(seat).fields().items() if value != public.get(path))
    things = (thing for value in values for thing in (value if isinstance(value, list) else [value]))
    return Counter(thing for thing in things if isinstance(thing, str))


def _without(prompt: Prompt, names: Collection[str]) -> Prompt:
    return replace(prompt, options=tuple(name for name in prompt.options if name not in names))
