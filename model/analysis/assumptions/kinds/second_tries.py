"""A player whose move is cancelled gets to choose again, where no rule says so."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from rulewright.model.analysis.assumptions.book import Book, cues
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.survey import Offer, SurveyedGame
from rulewright.model.authoring.tape import CHANCE

_CANCELS = cues(r"cancel\w*|counter(?:s|ed)?|veto\w*|block(?:s|ed)?|negat\w+|stop(?:s|ped)?|prevent\w*|foil\w*|void")
TOPIC = cues(r"again|another|instead|still|different|continu\w+|(?:carr\w+|go\w*) on|refund\w*|repeat\w*")


class _Interruption(NamedTuple):
    # The id of the choice that came just before the offer, and that of the offer.
    prompts: tuple[str, str]
    # If that player's next prompt is the same choice, how many answers have been given once they have made it.
    asked_again: int | None


class SecondTries:
    def __init__(self, book: Book, games: Iterable[SurveyedGame]) -> None:
        self._book = book
        passed = (_interruption(game, each) for game in games for each in game.offers if not each.is_taken)
        seen = Counter((each.prompts, each.asked_again is not None) for each in passed if each)
        # A choice that mostly comes up again even when nobody steps in is no second try.
        self._once = {prompts for prompts, _ in seen if seen[prompts, True] < seen[prompts, False] / 2}

    def in_game(self, game: SurveyedGame) -> Iterator[tuple[Doubt, int]]:
        """Each with how many of the game's answers show it."""
        book = self._book
        for offer in (each for each in game.offers if each.is_taken):
            seen = _interruption(game, offer)
            if seen and seen.asked_again and seen.prompts in self._once:
                cited, earlier = game.phases[offer.phase].cited, game.phases[max(offer.phase - 1, 0)].cited
                stopped = book.likeliest([*earlier, *cited[: offer.cited]][::-1])[:1]
                stopping = book.likeliest(cited[offer.cited :])[:1]
                if stopped and stopping and not _is_settled(book, stopping[0]):
                    yield _doubt(book, stopped[0], stopping[0]), seen.asked_again


def _interruption(game: SurveyedGame, offer: Offer) -> _Interruption | None:
    choice, offered = game.answers[offer.answer - 1], game.answers[offer.answer]
    if not offer.answer or choice.actor == CHANCE:
        return None
    # Whoever steps in may have a choice of their own to make first.
    later = ((at, each) for at, each in enumerate(game.answers[offer.answer + 1 :], offer.answer + 2))
    at, following = next((each for each in later if each[1].actor != offered.name), (0, offered))
    return _Interruption((choice.prompt, offered.prompt), at if following[:2] == choice[:2] else None)


def _is_settled(book: Book, stopping: str) -> bool:
    about = (
        it for it in map(book.text, book.rules) if _CANCELS.search(it) or book.refers_to(it, stopping, rarely=True)
    )
    return any(map(TOPIC.search, [book.text(stopping), *about]))


def _doubt(book: Book, stopped: str, stopping: str) -> Doubt:
    ask = f"When {book.name(stopping)} stops {book.name(stopped)}, may that player try again, or do something else?"
    texts = "Yes. They choose again.", "No. The chance is lost."
    return Doubt(f"second-try-{stopped}", "clash", (stopped, stopping), ask, *texts, TOPIC, runs=False)
