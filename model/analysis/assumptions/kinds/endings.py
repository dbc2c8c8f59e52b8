"""An ending that the text names, and that no game reaches."""

from collections.abc import Iterator
from dataclasses import replace

from rulewright.common.wording import counted
from rulewright.model.analysis.assumptions.book import Book, cues
from rulewright.model.analysis.assumptions.doubts import Doubt
from rulewright.model.analysis.assumptions.survey import Survey
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.coverage.cases import witnesses_of
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.results import CoverageData
from rulewright.model.runtime.model import Model
from rulewright.model.source.citations import calls_of, read_citations

_THE_END = (
    r"(?: the game)?(?: at once| immediately| instantly| outright| together| too| on the spot| anyway)?"
    r"(?=[.,;:!]| if| when| as soon|$)"
)
_ENDING = cues(
    rf"(?:wins?|loses?|(?:have|has|is) (?:won|lost)){_THE_END}",
    r"the game (?:ends|is over|is lost|is won|is drawn)|(?:is|it's|in) a draw|(?:is|are) the winners?",
)
_ALL_LOSE = cues(r"(?:you all|everybody|everyone|all players|you both|both players|the team) loses?" + _THE_END)
TOPIC = cues(r"ever|never|win|lose|ends?")


def is_an_ending(book: Book, rule: str) -> bool:
    return bool(_ENDING.search(book.text(rule)) or {"win", "lose", "tie"} & set(book.fields.get(rule, ())))


def unreached(
    book: Book, model: Model, survey: Survey, budget: Budget, cases: CoverageData | None
) -> Iterator[tuple[Doubt, str | None, int | None]]:
    """Each with the place that cites its rule, if any does. A directed search has looked for each.

    `cases` are those of the generated tests, which may hold a game that is too rare for that search.
    """
    named = [name for name, rule in book.rules.items() if rule.runs and is_an_ending(book, name)]
    citations = read_citations(model.contents)
    cited = citations.applied
    # A gap stops play, so what lies beyond it cannot be judged until it is mended.
    missing = [each for each in named if each not in survey.fired and each in cited and not survey.gaps]
    if missing:
        known = witnesses_of(cases) if cases else None
        found = cover(model, replace(budget, games=2 * budget.games), transitions=False, known=known, only=missing)
        for rule in (each for each in missing if not any(it.subject == each for it in found.cases)):
            place, games = cited[rule], counted(len(survey.games) + found.games, "game")
            played = f"It happened in none of {games}, though some were steered towards it."
            yield _doubt(book, rule, played), model.contents.snapshot.name_of(place.file), place.line
    # A rule that is never cited may still be played, so it counts only if the rest of the rules are tied to the code.
    uncited = [name for name, rule in book.rules.items() if rule.runs and name not in citations.rules]
    lacking = [each for each in named if uncited == [each]]
    lacking += [each for each in named if _ALL_LOSE.search(book.text(each)) and not calls_of(model.contents, "lose")]
    for rule in dict.fromkeys(lacking):
        yield _doubt(book, rule, "The game has no such ending."), None, None


def _doubt(book: Book, rule: str, played: str) -> Doubt:
    ask = f"{book.name(rule)} says how a game can end, but no game was seen to end so. Can it happen?"
    other = "It can happen, so a rule or a number elsewhere must change."
    return Doubt(f"ending-{rule}", "text-mismatch", (rule,), ask, played, other, TOPIC, runs=False)
