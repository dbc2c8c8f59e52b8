"""Prompts, events, refusals and endings as sentences. Where the view has no wording, the rules' own is used."""

from collections.abc import Iterable
from itertools import islice, takewhile

from rulewright.generators.view.looks import Json, Looks, capital, in_words
from rulewright.generators.view.view_shape import PromptView
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.phases import Ending
from rulewright.model.authoring.state import seat_name
from rulewright.model.authoring.tape import CHANCE, TEAM, Answered, Applied, Event, Facts, Prompt, Ruled, leaves_out
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.views import UNSEEN

# The most reasons that are given for why nobody was asked.
MOST_REASONS = 2


def lines(looks: Looks, events: Iterable[Event]) -> list[Json]:
    told: list[Json] = []
    listed = list(events)
    # Cards that are drawn in private with nothing said in between share a line, as a deal does.
    drawn: list[str] = []
    drawn_line: Json | None = None
    for at, event in enumerate(listed):
        if isinstance(event, Applied):
            if text := _applied(looks, event):
                told.append({"text": text, "rule": event.rule})
        elif isinstance(event, Ruled):
            if text := looks.view.get("rulings", {}).get(event.question, {}).get(event.reading, ""):
                rules = looks.model.contents.questions[event.question].rules
                told.append({"text": text, **({"rule": rules[0]} if rules else {})})
        elif event.forced and event.name == NONE:
            # Nobody was asked, so say why not.
            every = (reason for name in event.prompt.refusals for reason in reasons(looks, event.prompt, name))
            told += islice(every, MOST_REASONS)
        elif "events" not in looks.view and event.name != UNSEEN:
            who = "" if event.prompt.actor == CHANCE else f"{looks.label(event.prompt.actor)}, "
            told.append({"text": capital(f"{who}{in_words(event.prompt.id)}: {looks.label(event.name)}.")})
        elif _is_private_draw(event) and not _is_put_in_words(looks, event.name, islice(listed, at + 1, None)):
            how = "Drawn" if event.prompt.bag else "Rolled"
            how += " in private" if leaves_out(event.prompt.seen_by, max(looks.model.game.players, 2)) else ""
            if not told or told[-1] is not drawn_line or not told[-1]["text"].startswith(f"{how}:"):
                drawn, drawn_line = [], {}
                told.append(drawn_line)
            drawn.append(event.name)
            told[-1]["text"] = f"{how}: {looks.label(drawn)}."
    return told


def _is_private_draw(event: Answered) -> bool:
    return event.prompt.verb == "draw" and event.prompt.seen_by is not None and event.name != UNSEEN


def _is_put_in_words(looks: Looks, card: str, later: Iterable[Event]) -> bool:
    """Whether the view's own wording names the card in private, before the next choice or roll."""
    soon = takewhile(lambda event: not isinstance(event, Answered) or event.prompt.verb == "draw", later)
    private = (event for event in soon if isinstance(event, Applied) and event.seen_by is not None)
    return any(looks.label(card).casefold() in _applied(looks, event).casefold() for event in private)


def _applied(looks: Looks, event: Applied) -> str:
    secrets, worded = looks.view.get("secrets", {}), looks.view.get("events")
    if event.seen_by is not None and event.rule in secrets:
        return looks.say(secrets[event.rule], event.facts, "secrets", event.rule)
    if worded is not None:
        return looks.say(worded.get(event.rule, ""), event.facts, "events", event.rule)
    # A card that is shown and put away is nowhere on the table, so with no wording the facts are listed.
    title = looks.model.rules[event.rule].title
    facts = ", ".join(f"{in_words(name)} {looks.label(fact)}" for name, fact in event.facts.items())
    in_private = ", in private" if leaves_out(event.seen_by, looks.model.game.players) else ""
    return f"{title}{in_private}: {facts}." if facts else title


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
    worded, facts = looks.view.get("refusals", {}), _facts(prompt, name)

    def text(rule: str) -> str:
        return looks.say(worded[rule], facts, "refusals", rule) if rule in worded else looks.model.rules[rule].text

    return [{"text": text(rule), "rule": rule} for rule in prompt.refusals[name]]


def ending(looks: Looks, play: Play) -> Json | None:
    if play.gap:
        return {"text": f"The rules do not say what happens now. {play.gap}", "outcome": "gap"}
    if play.ending is None:
        return None
    outcome = "win" if play.ending.winners else play.ending.outcome
    usual = {"win": "{winners} won!", "loss": "Everybody loses.", "draw": "It is a draw."}[outcome]
    winners = play.ending.outcome.split("+") if play.ending.winners else "everybody"
    sentence = looks.view.get("endings", {}).get(outcome, usual)
    told = {"text": looks.say(sentence, {"winners": winners}, "endings", outcome), "outcome": outcome}
    return {**told, "scores": _score_sheet(looks, play.ending)} if play.ending.sheet else told


def _score_sheet(looks: Looks, ending: Ending) -> Json:
    winning = {*ending.outcome.split("+"), *map(seat_name, ending.winners)}
    rows = [
        {
            **({"label": "Everybody"} if side == TEAM else looks.of(side)),
            "side": side,
            "points": list(points.values()),
            "total": ending.totals[side],
            "won": ending.outcome == "win" or side in winning,
        }
        for side, points in ending.scores.items()
    ]
    return {"categories": [looks.of(category) for category, _ in ending.sheet[0][1]], "rows": rows}


def _facts(prompt: Prompt, name: str) -> Facts:
    return {"actor": prompt.actor, "answer": name, **prompt.facts, **prompt.about.get(name, {})}
