"""Shortens a game while it still shows what was found in it."""

from collections.abc import Callable, Sequence

from rulewright.model.analysis.search.players import following
from rulewright.model.authoring.tape import Answer
from rulewright.model.runtime.playout import Decide

# Plays a game with a player. If the game shows what is sought, returns its answers up to there.
Attempt = Callable[[Decide], list[Answer] | None]
MOST_ATTEMPTS = 400


def shrink(game: Sequence[Answer], attempt: Attempt, most: int = MOST_ATTEMPTS) -> list[Answer]:
    """Drop ever shorter runs of answers, in `most` attempts. The result need not be the shortest."""
    return shrink_answers(game, lambda answers: attempt(following(answers)), most)


def shrink_answers(
    game: Sequence[Answer], attempt: Callable[[list[Answer]], list[Answer] | None], most: int
) -> list[Answer]:
    """The same, for an attempt that is given the answers to follow."""
    answers, left = list(game), most
    size = max(len(answers) // 2, 1)
    while size and left:
        start = 0
        while start + size <= len(answers) and left:
            left -= 1
            tried = attempt(answers[:start] + answers[start + size :])
            if tried is not None and len(tried) < len(answers):
                answers = tried
            else:
                start += max(size // 2, 1)
        size = size * 2 // 3
    return answers
