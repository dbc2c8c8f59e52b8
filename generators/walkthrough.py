"""The first turn as a tree of frames, worked out at build time, so that its page needs no Python."""

from collections import Counter
from random import Random

from rulewright.generators.frames import frame
from rulewright.generators.looks import Json, Looks
from rulewright.model.play import Play
from rulewright.model.playout import at_random
from rulewright.model.tape import Applied, Prompt
from rulewright.rulebook.mistakes import Mistake, suggest

# The tree multiplies with each decision, so a long first turn is cut short.
MOST_DECISIONS = 3
MOST_STEPS = 12
MOST_NODES = 300


class Walkthrough:
    def __init__(self, looks: Looks) -> None:
        self.looks = looks
        self.view = looks.view.get("walkthrough", {})
        self.warnings: list[Mistake] = []
        self.start = self._settle(Play(looks.model))

    def data(self) -> Json:
        nodes: list[Json] = []
        first_seat = self.start.table.turn
        queue = [(self.start, 0, 0, 0)]
        for play, since, steps, decisions in queue:
            node: Json = {"frame": frame(self.looks, play, since), "say": "", "next": {}}
            nodes.append(node)
            prompt = play.prompt
            answers = () if prompt is None else ("",) if prompt.weights else prompt.options
            short = decisions < MOST_DECISIONS and steps < MOST_STEPS and len(queue) + len(answers) <= MOST_NODES
            if prompt is None or play.table.turn != first_seat or not (short or steps == 0):
                node["frame"]["ask"] = None
                continue
            said = self.view.get("say", {}).get(prompt.id, [])
            node["say"] = next(iter(said[_times_asked(play, prompt) :]), "")
            node["next"] = {answer: len(queue) + offset for offset, answer in enumerate(answers)}
            for answer in answers:
                after = self._settle(play.copy().answer(answer or self._chance(play, prompt)))
                queue.append((after, len(play.events), steps + 1, decisions + bool(answer)))
        return {"intro": self._intro(), "nodes": nodes, "outro": self.view.get("outro", "That is how play begins.")}

    def _intro(self) -> list[Json]:
        """As the view has it, or else the rules that set the game up."""
        if "intro" in self.view:
            return [
                {
                    "text": step["say"],
                    "show": step.get("show", []),
                    **({"rule": step["rule"]} if "rule" in step else {}),
                }
                for step in self.view["intro"]
            ]
        seen = self.start.view().events(self.start.events)
        applied = Counter(event.rule for event in seen if isinstance(event, Applied))
        return [{"text": self.looks.model.rules[rule].text, "rule": rule, "show": []} for rule in applied]

    def _settle(self, play: Play) -> Play:
        while play.prompt and play.prompt.verb == "draw":
            play.answer(self._chance(play, play.prompt))
        return play

    def _chance(self, play: Play, prompt: Prompt) -> str:
        """The result that the view fixes. One that other components rule out must not stop their owner's build."""
        fixed = self.view.get("chance", {}).get(prompt.id, [])[_times_asked(play, prompt) :]
        if fixed and str(fixed[0]) in prompt.options:
            return str(fixed[0])
        if fixed and self.looks.file and not self.warnings:
            cause = f"The walkthrough's '{prompt.id}' cannot give '{fixed[0]}', so chance decides it."
            place = self.looks.file.place("walkthrough", "chance", prompt.id)
            self.warnings.append(Mistake(cause, suggest(fixed[0], prompt.options), place))
        return at_random(prompt, Random(str(play.answers)))


def _times_asked(play: Play, prompt: Prompt) -> int:
    return sum(answer.prompt == prompt.id for answer in play.answers)
