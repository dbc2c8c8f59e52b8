"""One game at a shared screen: people and computer players, undo, hints, and whose eyes are on it."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from rulewright.generators import narration
from rulewright.generators.frames import frame, settle_draws
from rulewright.generators.looks import Json, Looks
from rulewright.model.deciding import NONE
from rulewright.model.play import Play, Refused
from rulewright.model.playout import at_random
from rulewright.model.state import seat_name
from rulewright.model.tape import CHANCE, TEAM, Answer, Applied, Prompt
from rulewright.model.views import Advisor
from rulewright.rulebook.mistakes import Mistake


class Sitting:
    """A step is one tap, or one move of a computer player, and the draws that follow from it."""

    def __init__(
        self, looks: Looks, seed: int, answers: tuple[Answer, ...] = (), computers: Collection[int] = ()
    ) -> None:
        self.looks, self.seed = looks, seed
        self.people = [seat_name(seat) for seat in range(looks.model.game.players) if seat not in computers]
        if not self.people:
            raise Mistake("Every seat is a computer's.", "Take one yourself.")
        play = Play(looks.model)
        self.steps: list[Play] = []
        for answer in answers:
            if play.prompt and play.prompt.verb != "draw":
                self.steps.append(play.copy())
            play.replay([answer])
        self.steps.append(settle_draws(play, self._luck(play)))

    @property
    def play(self) -> Play:
        return self.steps[-1]

    @property
    def computers_move(self) -> bool:
        return self._is_computers(self.play)

    @property
    def can_undo(self) -> bool:
        return not all(map(self._is_computers, self.steps[:-1]))

    @property
    def viewer(self) -> str:
        """The person who must answer or roll. While nobody must, only a lone person's own things can stay in sight."""
        actor = self.play.prompt.actor if self.play.prompt else TEAM
        actor = seat_name(self.play.turn) if actor == CHANCE else actor
        return actor if actor in self.people else self.people[0] if len(self.people) == 1 else TEAM

    @property
    def needs_privacy(self) -> bool:
        """Whether the screen shows something that another person here must not see."""
        return len(self.people) > 1 and self.play.view(self.viewer).has_secrets

    def answer(self, name: str | None) -> None:
        """Answer the prompt. None leaves a roll to chance, and a computer's move to the computer."""
        play = self.play.copy()
        luck = self._luck(play)
        if play.prompt and self.computers_move:
            name = self._computers_answer(play, play.prompt)
        elif play.prompt and play.prompt.weights:
            name = name or at_random(play.prompt, luck)
        elif name in self._computers_offered(play.prompt):
            raise Refused("The computer makes up its own mind.")
        self.steps.append(settle_draws(play.answer(name or ""), luck))

    def undo(self) -> None:
        """Go back to the last thing that a person did."""
        if self.can_undo:
            self.steps.pop()
            while self.computers_move:
                self.steps.pop()

    def hint(self) -> str | None:
        prompt = self.play.prompt
        if prompt is None or prompt.weights or self.computers_move:
            return None
        return self._advice(self.play, _without(prompt, self._computers_offered(prompt)))

    def frame(self) -> Json:
        shown = frame(self.looks, self.play, self._since, self.viewer)
        if self.computers_move:
            return shown | {"ask": None}
        if passed_over := self._computers_offered(self.play.prompt):
            shown["ask"]["options"] = [each for each in shown["ask"]["options"] if each["answer"] not in passed_over]
        return shown

    def public_lines(self) -> list[Json]:
        """What the last step did, as anybody may hear it."""
        return narration.lines(self.looks, self.play.view().events(self.play.events[self._since :]))

    def new_rules(self) -> list[str]:
        """The rules that have just applied for the first time, as far as the viewer knows. Set-up's are not news."""
        view, events = self.play.view(self.viewer), self.play.events
        before, now = (
            [event.rule for event in view.events(part) if isinstance(event, Applied)]
            for part in (events[: self._since], events[self._since :])
        )
        return [rule for rule in dict.fromkeys(now) if rule not in before] if len(self.steps) > 1 else []

    @property
    def _since(self) -> int:
        return len(self.steps[-2].events) if len(self.steps) > 1 else 0

    def _is_computers(self, play: Play) -> bool:
        """The team's choices are left to the people. An offer goes first to any computer that wants it."""
        if (prompt := play.prompt) is None:
            return False
        if prompt.verb == "offer":
            return not set(prompt.options) & set(self.people) or self._computers_answer(play, prompt) != NONE
        actor = seat_name(play.turn) if prompt.actor == CHANCE else prompt.actor
        return actor not in (*self.people, TEAM)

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


def _without(prompt: Prompt, names: Collection[str]) -> Prompt:
    return replace(prompt, options=tuple(name for name in prompt.options if name not in names))
