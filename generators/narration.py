"""Prompts, events, refusals and endings as sentences. Where the view has no wording, the rules' own is used."""

from collections.abc import Iterable
from itertools import islice

from rulewright.generators.looks import Json, Looks, PromptView, capital, in_words
from rulewright.model.deciding import NONE
from rulewright.model.play import Play
from rulewright.model.tape import CHANCE, Applied, Event, Facts, Prompt, Ruled
from rulewright.model.views import UNSEEN

# Of why nobody was asked.
MOST_REASONS = 2


def lines(looks: Looks, events: Iterable[Event]) -> list[Json]:
    told: list[Json] = []
    worded = looks.view.get("events")
    for event in events:
        if isinstance(event, Applied):
            if worded is None:
                told.append({"text": looks.model.rules[event.rule].title, "rule": event.rule})
            elif event.rule in worded:
                text = looks.say(worded[event.rule], event.facts, "events", event.rule)
                told.append({"text": text, "rule": event.rule})
        elif isinstance(event, Ruled):
            if text := looks.view.get("rulings", {}).get(event.question, {}).get(event.reading, ""):
                rules = looks.model.contents.questions[event.question].rules
                told.append({"text": text, **({"rule": rules[0]} if rules else {})})
        elif event.forced and event.name == NONE:
            # Nobody was asked, so say why not.
            every = (reason for name in event.prompt.refusals for reason in reasons(looks, event.prompt, name))
            told += islice(every, MOST_REASONS)
        elif worded is None and event.name != UNSEEN:
            who = "" if event.prompt.actor == CHANCE else f"{looks.label(event.prompt.actor)}, "
            told.append({"text": capital(f"{who}{in_words(event.prompt.id)}: {looks.label(event.name)}.")})
    return told


def prompt_view(looks: Looks, prompt: Prompt) -> PromptView:
    return looks.view.get("prompts", {}).get(prompt.id, {})


def question(looks: Looks, prompt: Prompt) -> str:
    usual = "" if prompt.actor == CHANCE else "{actor}: "
    sentence = prompt_view(looks, prompt).get("text", f"{usual}{in_words(prompt.id)}")
    return looks.say(sentence, {"actor": prompt.actor, **prompt.facts}, "prompts", prompt.id)


def answer_label(looks: Looks, prompt: Prompt, name: str) -> str:
    view = prompt_view(looks, prompt)
    if name in view.get("answers", {}):
        return view["answers"][name]
    if "label" in view and name in prompt.about:
        return looks.say(view["label"], _facts(prompt, name), "prompts", prompt.id, "label")
    return capital(looks.label(name))


def reasons(looks: Looks, prompt: Prompt, name: str) -> list[Json]:
    """Why a candidate is refused: one line for each rule that forbids it."""
    worded = looks.view.get("refusals", {})
    return [
        {
            "text": looks.say(worded[rule], _facts(prompt, name), "refusals", rule)
            if rule in worded
            else looks.model.rules[rule].text,
            "rule": rule,
        }
        for rule in prompt.refusals[name]
    ]


def ending(looks: Looks, play: Play) -> Json | None:
    if play.gap:
        return {"text": f"The rules do not say what happens now. {play.gap}", "outcome": "gap"}
    if play.ending is None:
        return None
    outcome = "win" if play.ending.winners else play.ending.outcome
    usual = {"win": "{winners} won!", "loss": "Everybody loses.", "draw": "It is a draw."}[outcome]
    winners = play.ending.outcome.split("+") if play.ending.winners else "everybody"
    sentence = looks.view.get("endings", {}).get(outcome, usual)
    return {"text": looks.say(sentence, {"winners": winners}, "endings", outcome), "outcome": outcome}


def _facts(prompt: Prompt, name: str) -> Facts:
    return {"actor": prompt.actor, "answer": name, **prompt.facts, **prompt.about.get(name, {})}
