"""Draws a shared game for whoever holds the screen. model/runtime/shared_game.py decides who that is."""

from collections.abc import Collection

from rulewright.generators.player import narration
from rulewright.generators.player.actors import actor_of
from rulewright.generators.player.frames import frame, offer_to_one_player
from rulewright.generators.view.looks import Json, Looks
from rulewright.model.authoring.tape import Answer, Event
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.opponents import Opponents
from rulewright.model.runtime.shared_game import Actor, SharedGame

# The prompt of a person who has just been shown a secret. Like a roll, it takes one tap and no answer.
DONE_LOOKING: Json = {
    "id": "",
    "kind": "roll",
    "text": "Have a look before you pass it on.",
    "button": "Done",
    "options": [],
    "refusals": [],
}


class SharedScreen(SharedGame):
    def __init__(
        self,
        looks: Looks,
        seed: int,
        answers: tuple[Answer, ...] = (),
        computers: Collection[int] = (),
        opponents: Opponents | None = None,
    ) -> None:
        self.looks = looks
        super().__init__(looks.model, looks.pace, seed, answers, computers, opponents)

    def frame(self, since: int | None = None) -> Json:
        """It tells the last step, or else all from the event number `since` on."""
        since = self._since if since is None else since
        shown, view = frame(self.looks, self.play, self._since, self.viewer), self.play.view(self.viewer)
        told = narration.lines(self.looks, view.events(self.play.events[since:]))
        shown["lines"] = narration.lines(self.looks, self._missed(since)) + told
        if self.looking:
            rolled = shown["roll"] if shown["roll"] and shown["roll"]["result"] else None
            return shown | {"turn": self.looks.of(self.looking), "roll": rolled, "ask": DONE_LOOKING}
        if self.computers_move:
            return shown | {"ask": None}
        if self._yet_to_ask():
            return offer_to_one_player(shown, self.looks, self.viewer)
        if passed_over := self._computers_offered(self.play.prompt):
            shown["ask"]["options"] = [each for each in shown["ask"]["options"] if each["answer"] not in passed_over]
        return shown

    def public_lines(self) -> list[Json]:
        """What the last step did, without any secret."""
        return narration.lines(self.looks, self.play.view().events(self.play.events[self._since :]))

    def _actor(self, play: Play) -> Actor:
        return actor_of(self.looks, play)

    def _is_narrated(self, events: list[Event]) -> bool:
        return bool(narration.lines(self.looks, events))
