"""Small games made up at random, in every style that a symbolic search treats specially. Most have gaps."""

from random import Random

HEAD = """\
from rulewright import *

game = Game(players=2, depth=2)
KINDS = ["red", "blue"]

class Pawn(Player):
    at = Symbol(["home", "field", "well"])
    score = Number(0, 2)
    hand = Bag(KINDS, capacity={hand}, private=True)

@game.table
class Table(State[Pawn]):
    deck = Bag({{"red": {red}, "blue": 1}}, hidden=True)
    heap = Bag(KINDS, capacity=2)
    shown = Map([1, 2], Maybe(KINDS))
    row = Row(KINDS, capacity=2)
    lit = Flag()
    boss = Somebody[Pawn]()

@game.invariant()
def the_invariant(table):
    me = table.current
    return not ({broken})
"""
TESTS = [
    "table.lit",
    "not table.deck",
    "me.hand.full",
    "'red' in me.hand",
    "len(table.deck) > 1",
    "me.hand.count('blue') == 0",
    "me.at == 'well'",
    "me.at in ('home', 'well')",
    "me.at != other.at",
    "me.score < other.score",
    "1 <= me.score < 2",
    "table.shown[1] is None",
    "table.shown[1] == table.shown[2]",
    "any(table.shown[place] for place in (1, 2))",
    "table.boss == me",
    "'blue' in table.row",
    "sorted(me.hand) == ['red']",
    "n == 1",
    "confirm(me, 'sure')",
    "roll('coin', [0, 1])",
    "reading('doubt', 'this')",
]
DEEDS = [
    "table.lit = not table.lit",
    "me.score = (me.score + 1) % 3",
    "me.score += 1",
    "table.pass_turn()",
    "table.turn = 0",
    "table.boss = offer('lead', table.players, only={'first': lambda who: who.at != 'well'})",
    "me.at = choose(me, 'go', ['home', 'field', 'well'], only={'first': lambda to: to != other.at})",
    "me.at = choose(me, 'go', ['home', 'well'], only={'first': lambda to: to != me.at, 'second': lambda to: {test}})",
    "me.at = roll('spin', {'field': 2, 'well': 1})",
    "draw('card', table.deck, into=me.hand)",
    "if table.deck and not me.hand.full: draw('card', table.deck, into=me.hand)",
    "if card := choose(me, 'play', me.hand, optional=True): table.heap.add(me.hand.remove(card))",
    "if me.hand: table.deck.add(me.hand.remove(choose(me, 'return', Those(KINDS, me.hand.count))))",
    "if table.deck and not table.shown[1]: table.shown[1] = draw('show', table.deck)",
    "if table.shown[1]: table.deck.add(table.shown[1]); table.shown[1] = None",
    "table.shown[1], table.shown[2] = table.shown[2], table.shown[1]",
    "table.heap.pour_into(table.deck)",
    "if table.heap and not table.row.full: table.row.append(draw('line', table.heap))",
    "if table.row: table.deck.add(table.row.pop(0))",
    "if 'red' in me.hand: me.hand.remove('red')",
    "if not table.heap: table.heap.add('blue')",
    "[table.heap.add(me.hand.remove(each)) for each in choose_many(me, 'pay', Selection(me.hand, [0, 1]))]",
    "rule('second')",
]
PHASES = ["one", "two", "three"]


def random_game(seed):
    """The text of a game.py, for the rules and the question of `write_game`."""
    random = Random(seed)

    def test(silent=False):
        tests = TESTS[:-4] if silent else TESTS
        return random.choice(["{}", "{}", "not ({})", "{} and {}", "{} or {}"]).format(*random.sample(tests, 2))

    def onward():
        return f"{random.choice(PHASES)}({random.choice(['', '1', 'me.score % 2'])})"

    broken = f"({test(True)}) and ({test(True)}) and me.score == 2" if random.random() < 0.3 else "False"
    head = HEAD.format(hand=random.randint(1, 2), red=random.randint(1, 2), broken=broken)
    lines = [head.replace("    return not", "    other = table.others(me)[0]\n    return not")]
    for phase in [*PHASES, "aside"]:
        lines += [f"@game.phase(start={phase == 'one'})", f"def {phase}(table, n=0):"]
        body = ["me, other = table.current, table.others(table.current)[0]"]
        for deed in random.sample(DEEDS, random.randint(1, 3)):
            deed = deed.replace("{test}", test(True))
            body += [f"if {test()}:", f"    {deed}"] if random.random() < 0.5 else [deed]
        if phase == "aside":
            body += ["return resume()"]
        else:
            ending = random.choice(["win()", "lose()", "lose()", "win(me)", f"aside().then({onward()})"])
            body += [f"if {test()}:", f"    if {test()}:", f"        return {ending}", f"    return {onward()}"]
            body += [f"return {PHASES[(PHASES.index(phase) + 1) % 3]}()"]
        lines += [f"    {line}" for line in body]
    return "\n".join(lines) + "\n"
