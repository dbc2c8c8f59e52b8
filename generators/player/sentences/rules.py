"""A rule that applies as a statement, made of its title and its facts."""

import re

from rulewright.common.wording import series
from rulewright.generators.player.sentences.grammar import MOVES, sentence, third_person, verb_phrase, with_article
from rulewright.generators.player.sentences.prompts import listed, player_in
from rulewright.generators.view.looks import Looks, in_words
from rulewright.model.authoring.tape import Applied, leaves_out

PREPOSITIONS = frozenset({"at", "by", "for", "from", "into", "on", "onto", "to", "with"})
# A rule's first sentence is told with its title only if it is this short.
LONGEST_TEXT = 80


def applied(looks: Looks, event: Applied) -> str:
    """Every fact is told, since a card that is shown and put away is nowhere on the table."""
    rule, who = looks.model.rules[event.rule], player_in(event.facts)
    title = rule.title.rstrip(".") or in_words(event.rule)
    privately = ", in private" if leaves_out(event.seen_by, looks.model.game.players) else ""
    facts = dict(event.facts)
    if who:
        del facts[next(key for key, fact in facts.items() if fact == who)]
    # "Deal" is done to the player.
    if who and (phrase := verb_phrase(title)) and phrase[0] != "deal":
        verb, rest = phrase
        direct = None if rest else next((key for key in facts if key not in PREPOSITIONS), None)
        words = [_object(looks, direct, facts.pop(direct), verb)] if direct else [rest]
        words += [f"{key} {looks.label(facts.pop(key))}" for key in list(facts) if key in PREPOSITIONS]
        more = f"({series(_clause(looks, *each) for each in facts.items())})" if facts else ""
        return sentence(looks.label(who), third_person(verb), *words, more, privately)
    heading = f"{title} for {looks.label(who)}{privately}" if who else title + privately
    if facts:
        return sentence(f"{heading}:", series(_clause(looks, *each) for each in facts.items()))
    first = re.split(r"(?<=[.!?])\s", rule.text.strip())[0]
    if who or len(first) > LONGEST_TEXT:
        return sentence(heading)
    return first if first.lower().startswith(f"{heading.lower()} ") else f"{sentence(heading)} {first}".strip()


def _object(looks: Looks, key: str, fact: object, verb: str) -> str:
    if type(fact) is int:
        return f"{fact} {in_words(key).removesuffix('s' * (fact == 1))}" if key.endswith("s") else str(fact)
    board = looks.model.game.board
    is_space = isinstance(fact, str) and board and fact in board
    return f"to {looks.label(fact)}" if verb in MOVES and is_space else _things(looks, fact)


def _clause(looks: Looks, key: str, fact: object) -> str:
    name = in_words(key)
    if key in PREPOSITIONS:
        return f"{key} {looks.label(fact)}"
    if key == "who":
        return looks.label(fact)
    if type(fact) is int and key.endswith("s"):
        return _object(looks, key, fact, "")
    is_plural = name.endswith("s") and not name.endswith(("ss", "us"))
    return f"the {name} {'are' if is_plural else 'is'} {_things(looks, fact)}"


def _things(looks: Looks, fact: object) -> str:
    are_things = isinstance(fact, list) and fact and all(isinstance(each, str) for each in fact)
    return listed(looks, fact) if isinstance(fact, list) and are_things else with_article(looks, fact)
