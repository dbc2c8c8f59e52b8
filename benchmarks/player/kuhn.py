"""How often the player bets with each card in Kuhn's poker, and what a player who knew that would win."""

from itertools import permutations, product

from rulewright.model.runtime.model import Model
from rulewright.model.runtime.play import Play
from rulewright.model.runtime.players.guide import Guide, Skill

CARDS = ("jack", "queen", "king")
# Each choice, by the answers that lead to it. The first player makes `open` and `see`.
CHOICES = {"open": (), "call": ("yes",), "raise": ("no",), "see": ("no", "yes")}
# The chance of a yes, by choice and card.
Strategy = dict[tuple[str, str], float]


def strategy_of(model: Model, skill: Skill) -> Strategy:
    guide, strategy = Guide(model, skill.costs, skill.learned), {}
    for (choice, before), card in product(CHOICES.items(), CARDS):
        other = next(each for each in CARDS if each != card)
        play = Play(model).answer(*((card, other) if choice in ("open", "see") else (other, card)), *before)
        assert play.prompt
        yes, no = guide.earnest_odds(play.prompt)
        strategy[choice, card] = yes / (yes + no)
    return strategy


def chips_lost(strategy: Strategy) -> float:
    """In a hand, over both seats, to the best reply. That is 0 for perfect play, and 0.46 for random play."""
    replies = [dict(zip(strategy, each, strict=True)) for each in product((0.0, 1.0), repeat=len(strategy))]
    return (max(_chips(each, strategy) for each in replies) - min(_chips(strategy, each) for each in replies)) / 2


def _chips(first: Strategy, second: Strategy) -> float:
    """What the first player wins in a hand, on average."""
    total = 0.0
    for own, other in permutations(CARDS, 2):
        showdown = 1 if CARDS.index(own) > CARDS.index(other) else -1
        opens, calls, raises, sees = (
            first["open", own],
            second["call", other],
            second["raise", other],
            first["see", own],
        )
        total += opens * (calls * 2 * showdown + 1 - calls)
        total += (1 - opens) * (raises * (sees * 2 * showdown - (1 - sees)) + (1 - raises) * showdown)
    return total / 6
