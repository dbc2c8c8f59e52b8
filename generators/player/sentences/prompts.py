"""A prompt as a question, and its answer as a statement."""

from collections import Counter

from rulewright.common.wording import series
from rulewright.generators.player.board.spaces import space_at, space_label
from rulewright.generators.player.sentences.grammar import MOVES, sentence, third_person, verb_phrase, with_article
from rulewright.generators.view.looks import Looks, capital, in_words
from rulewright.model.authoring.guards import NONE
from rulewright.model.authoring.tape import CHANCE, TEAM, Answered, Facts, Prompt, leaves_out
from rulewright.model.authoring.tiling.tiles import tile_named

# Of more things than this that are drawn in the open, the rest are counted. The table shows them.
MOST_DRAWN = 8
TIMES = "\N{MULTIPLICATION SIGN}"


def question(looks: Looks, prompt: Prompt, turn: str) -> str:
    name, phrase = in_words(prompt.id), verb_phrase(prompt.id)
    who = player_in(prompt.facts) if prompt.actor == CHANCE else None if prompt.actor == TEAM else prompt.actor
    if prompt.actor == CHANCE:
        verb = "draw" if prompt.bag else "roll"
        asked = name if phrase else f"{verb} the {name}" if name in ("die", "dice") else f"{verb} for the {name}"
    elif prompt.verb == "offer":
        asked = f"who will {name}?" if phrase else f"who steps in ({name})?"
    elif prompt.verb == "confirm":
        asked = f"do you {name}?" if phrase else f"{name}?"
    elif phrase and not phrase[1]:
        asked = f"{_question_word(looks, prompt)} do you {name}?"
    else:
        asked = name if phrase else f"choose ({name})"
    # Whoever may step in must be told against whom, and against what.
    about = {key: fact for key, fact in prompt.facts.items() if prompt.actor != CHANCE or fact != who}
    if prompt.verb == "offer" and turn.startswith("seat-") and turn not in about.values():
        about["turn"] = turn
    return " ".join(filter(None, [sentence(f"{looks.label(who)}," if who else "", asked), _facts(looks, about)]))


def _facts(looks: Looks, facts: Facts) -> str:
    who = player_in(facts)
    told = [f"{in_words(key)}: {looks.label(fact)}" for key, fact in facts.items() if key != "who" or fact != who]
    subject = [looks.label(who)] if who and facts.get("who") == who else []
    return f"({capital('; '.join(subject + told))}.)" if facts else ""


def _question_word(looks: Looks, prompt: Prompt) -> str:
    if prompt.source.form == "numbers":
        return "how much"
    first = next((name for name in prompt.options if name != NONE), "")
    return "where" if _places(looks, prompt, first)[1] else "whom" if first.startswith("seat-") else "what"


def player_in(facts: Facts) -> str | None:
    """The player whom the facts are about: the one called `who`, or the like."""
    players = {key: fact for key, fact in facts.items() if isinstance(fact, str) and fact.startswith("seat-")}
    return next((players[key] for key in ("who", "player", "me", "actor") if key in players), None)


def label(looks: Looks, prompt: Prompt, name: str) -> str:
    """An answer, standing alone."""
    if name == NONE and prompt.verb != "confirm":
        return "Nobody" if prompt.verb == "offer" else "Pass"
    things, places = _places(looks, prompt, name)
    if tile_named(name) or not places or len(things + places) == 1:
        return capital(looks.label(name))
    return capital(" ".join(filter(None, [f"{looks.label(things)} on" if things else "", " to ".join(places)])))


def is_about(looks: Looks, rule: str, prompt: Prompt) -> bool:
    """Whether a rule is named after a prompt, or after what it does."""
    named = in_words(f"{rule} {looks.model.rules[rule].title}").lower().split()
    return not {*in_words(prompt.id).split(), prompt.verb}.isdisjoint(named)


def choice(looks: Looks, event: Answered) -> str:
    prompt, name, phrase = event.prompt, event.name, verb_phrase(event.prompt.id)
    who, what = (name if prompt.verb == "offer" else prompt.actor), in_words(prompt.id)
    subject = {TEAM: "the team", NONE: "nobody"}.get(who) or looks.label(who)
    verb, rest = phrase or ("choose", "")
    aside = "" if phrase else f"({what})"
    if prompt.verb == "offer":
        return sentence(subject, *((third_person(verb), rest) if phrase else ("steps in", aside)))
    if prompt.verb == "confirm" and not phrase:
        return sentence(subject, "says", name, aside)
    if name == NONE or (prompt.verb == "confirm" and name == "no"):
        return sentence(subject, f"does not {what}" if phrase else f"passes {aside}")
    if prompt.verb == "confirm":
        return sentence(subject, third_person(verb), rest)
    chosen = _object(looks, prompt, name, verb)
    return sentence(subject, third_person(verb), f"{rest}:" if rest else "", chosen, aside, _privately(looks, prompt))


def _object(looks: Looks, prompt: Prompt, name: str, verb: str) -> str:
    if prompt.source.form == "numbers":
        return name
    tile = tile_named(name)
    things, places = _places(looks, prompt, f"{tile.name},{tile.place}" if tile else name)
    where = ""
    if len(places) == 2:
        where = f"from {places[0]} to {places[1]}"
    elif places:
        where = ("to " if verb in MOVES else "at " if things or verb != "choose" else "") + series(places)
    return " ".join(filter(None, [listed(looks, things) if things else "", where]))


def _places(looks: Looks, prompt: Prompt, name: str) -> tuple[list[str], list[str]]:
    """An answer's parts: the names of those that are no spaces, and the labels of those that are."""
    items, things, places = name.split(","), [], []
    while items:
        space, size = (prompt.source.form != "numbers" and space_at(looks, items, 0, prompt.actor)) or (None, 1)
        if space:
            places.append(space_label(looks, space).removeprefix("place "))
        else:
            things.append(items[0])
        items = items[size:]
    return things, places


def listed(looks: Looks, things: list[str], most: int | None = None) -> str:
    kinds = Counter(things).most_common() if most else list(Counter(things).items())
    named = [with_article(looks, name) if n == 1 else f"{looks.label(name)} {TIMES}{n}" for name, n in kinds[:most]]
    left = len(things) - sum(n for _, n in kinds[:most])
    return series([*named, *([f"{left} more"] if left else [])])


def chance(looks: Looks, prompt: Prompt, results: list[str]) -> str:
    """One roll, or all that one player drew from one bag."""
    who, name = drawer(prompt), in_words(prompt.id)
    privately = _privately(looks, prompt)
    things = listed(looks, results, None if privately else MOST_DRAWN) if prompt.bag else looks.label(results)
    if who:
        verb = "is dealt" if name.startswith("deal") else "draws" if prompt.bag else "rolls"
        return sentence(looks.label(who), verb, things, privately)
    if len(results) == 1 and not verb_phrase(prompt.id):
        return sentence("the", name, "show" if name == "dice" else "is" if prompt.bag else "shows", things, privately)
    done = "dealt" if name.startswith("deal") else "drawn" if prompt.bag else "rolled"
    return sentence(things, "is" if len(results) == 1 else "are", done, privately)


def drawer(prompt: Prompt) -> str | None:
    """Who rolls or gets the card, if that is certain."""
    seats = prompt.receivers or prompt.seen_by or ()
    return player_in(prompt.facts) or (next(iter(seats)) if len(seats) == 1 else None)


def _privately(looks: Looks, prompt: Prompt) -> str:
    return ", in private" if leaves_out(prompt.seen_by, max(looks.model.game.players, 2)) else ""
