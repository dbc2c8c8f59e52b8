"""Enough English to make a sentence of a prompt's id or a rule's title, where that begins with a verb."""

import re

from rulewright.generators.view.looks import Looks, in_words

_GOING = "advance climb drive fly go hop jump march move retreat ride run sail slide step travel walk"
_DOING = """
accept activate add ask attack bank bet bid block build buy call cancel capture challenge choose claim collect
complete cover deal declare defend destroy discard double doubt draft draw drop earn eat exchange feed fight flip fold
gain gather give guess harvest hide hire hit hold keep lay lead lose offer open pass pay peek pick place plant play
pull push put raise recruit remove reroll reserve rest return reveal roll score sell send shoot show spend spin split
stand stay steal stop swap take throw trade trash upgrade use visit vote win
"""
# The verbs whose object is a place.
MOVES = frozenset(_GOING.split())
VERBS = MOVES.union(_DOING.split())


def verb_phrase(name: str) -> tuple[str, str] | None:
    """The verb with which a name begins, and the words after it."""
    verb, _, rest = in_words(name).partition(" ")
    return (verb.lower(), rest) if verb.lower() in VERBS else None


def third_person(verb: str) -> str:
    if re.search(r"[^aeiou]y$", verb):
        return f"{verb[:-1]}ies"
    return verb + ("es" if re.search(r"(s|sh|ch|x|o)$", verb) else "s")


def with_article(looks: Looks, value: object) -> str:
    """A card or token is "a 6" or "an ace". A label that the designer wrote is left as it is."""
    label = looks.label(value)
    if not isinstance(value, str) or value not in looks.held_things or label != in_words(value):
        return label
    return f"{'an' if re.match(r'[aeio]|u(?!ni|s)|8|1[18]$', label.lower()) else 'a'} {label}"


def sentence(*words: str) -> str:
    text = " ".join(filter(None, words)).replace(" ,", ",")
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "!", "?")) else ".")
