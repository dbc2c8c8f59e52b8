"""Prompts, events, refusals and endings as sentences. Where the view has no wording, the rules' own is used."""

from collections.abc import Iterable
from itertools import islice, takewhile

from rulewright.generators.player.sentences import prompts, rules
from rulewright.generators.player.sentences.deals import draws_joined, folded
from rulewright.generators.view.looks import Json, Looks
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
    return (_worded_lines if "events" in looks.view else _plain_lines)(looks, list(events))


def _worded_lines(looks: Looks, events: list[Event]) -> list[Json]:
    told: list[Json] = []
    # Cards that are drawn in private with nothing said in between share a line, as a deal does.
    drawn: list[str] = []
    drawn_line: Json | None = None
    events = draws_joined(looks.view["events"], events)
    for at, event in enumerate(events):
        if not isinstance(event, Answered) or _nobody_was_asked(event):
            told += _remarks(looks, event)
        elif _is_private_draw(event) and not _is_put_in_words(looks, event.name, islice(events, at + 1, None)):
            how = "Drawn" if event.prompt.bag else "Rolled"
            how += " in private" if leaves_out(event.prompt.seen_by, max(looks.model.game.players, 2)) else ""
            if not told or told[-1] is not drawn_line or not told[-1]["text"].startswith(f"{how}:"):
                drawn, drawn_line = [], {}
                told.append(drawn_line)
            drawn.append(event.name)
            told[-1]["text"] = f"{how}: {looks.label(drawn)}."
    return told


def _plain_lines(looks: Looks, events: list[Event]) -> list[Json]:
    """With no wording, every answer is told too. A rule round an answer, or one that repeats it, shares its line."""
    told: list[Json] = []
    last: Event | None = None
    for event, results in folded(events):
        if not isinstance(event, Answered) or _nobody_was_asked(event):
            said = _remarks(looks, event)
            may_repeat = isinstance(last, Answered) or (
                last == event and isinstance(event, Applied) and not event.facts
            )
            if may_repeat and [each["text"] for each in said] == [told[-1]["text"]]:
                told.pop()
        elif event.name == UNSEEN:
            continue
        else:
            is_chance = event.prompt.actor == CHANCE
            said = [
                {"text": prompts.chance(looks, event.prompt, results) if is_chance else prompts.choice(looks, event)}
            ]
            if (
                isinstance(last, Applied)
                and last == Applied(last.rule, {})
                and prompts.is_about(looks, last.rule, event.prompt)
            ):
                said = [told.pop() | said[0]]
        told += said
        last = event if said else None
    return told


def _nobody_was_asked(event: Answered) -> bool:
    return event.forced and event.name == NONE


def _remarks(looks: Looks, event: Event) -> list[Json]:
    """On a rule that applies, on a ruling, or on why nobody was asked."""
    if isinstance(event, Applied):
        return [{"text": text, "rule": event.rule}] if (text := _applied(looks, event)) else []
    if isinstance(event, Ruled):
        text = looks.view.get("rulings", {}).get(event.question, {}).get(event.reading, "")
        cited = looks.model.contents.questions[event.question].rules if text else ()
        return [{"text": text, **({"rule": cited[0]} if cited else {})}] if text else []
    every = (reason for name in event.prompt.refusals for reason in reasons(looks, event.prompt, name))
    return list(islice(every, MOST_REASONS))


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
    return rules.applied(looks, event)


def prompt_view(looks: Looks, prompt: Prompt) -> PromptView:
    return looks.view.get("prompts", {}).get(prompt.id, {})


def question(looks: Looks, prompt: Prompt, turn: str = "the player") -> str:
    """`turn` is the seat whose turn it is."""
    if (sentence := prompt_view(looks, prompt).get("text")) is None:
        return prompts.question(looks, prompt, turn)
    return looks.say(sentence, {"actor": prompt.actor, "turn": turn, **prompt.facts}, "prompts", prompt.id)


def answer_label(looks: Looks, prompt: Prompt, name: str) -> str:
    view = prompt_view(looks, prompt)
    if name in view.get("answers", {}):
        return view["answers"][name]
    if "label" in view and (name in prompt.about or (prompt.verb == "offer" and name != NONE)):
        return looks.say(view["label"], _facts(prompt, name), "prompts", prompt.id, "label")
    return prompts.label(looks, prompt, name)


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
