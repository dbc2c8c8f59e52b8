"""Shortens a game while it still shows what was found in it."""

from collections.abc import Callable

from rulewright.model.analysis.search.players import following
from rulewright.model.runtime.playout import Decide, Playout

# Plays a game by some answers. If it shows what is sought, returns that game, cut where it does.
Attempt = Callable[[Decide], Playout | None]
MOST_ATTEMPTS = 400


def shrink(game: Playout, attempt: Attempt, most: int = MOST_ATTEMPTS) -> Playout:
    """Drop ever shorter stretches of answers while the game still shows its point. The result is not the shortest."""
    left = most
    size = max(len(game.answers) // 2, 1)
    while size and left:
        start = 0
        while start + size <= len(game.answers) and left:
            left -= 1
            tried = attempt(following(game.answers[:start] + game.answers[start + size :]))
            if tried and len(tried.answers) < len(game.answers):
                game = tried
            else:
                start += max(size // 2, 1)
        size = size * 2 // 3
    return game
