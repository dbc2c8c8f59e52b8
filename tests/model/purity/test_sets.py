"""A game gives one answer whatever Python's hashes are: its sets are sorted, and so are those of its libraries."""

import json
import os
import subprocess
import sys
import types

import pytest
from making import line_of, write_game

import rulewright
from rulewright import Mistake, Play

HEAD = """\
from __future__ import annotations
import ast, collections, copy, dataclasses, enum, functools, operator, pickle, typing
from rulewright import Bag, Board, Game, Nested, Part, Player, State, choose, rule, win
import networkx as nx
game = Game(players=3)
class House(Part):
    food = Bag(["nut"], capacity=1)
@game.table
class Table(State[Player]):
    west, east = Nested(House), Nested(House)
class Suit(enum.Enum):
    SPADES, CLUBS, HEARTS = "s", "c", "h"
@dataclasses.dataclass(frozen=True)
class Card:
    name: str
class Token:
    def __init__(self, name):
        self.name = name
class Printed(typing.TypedDict):
    tags: set[str]
W = "hgfedcba"
D = dict.fromkeys(W)
LOADED = set(W)
G = nx.path_graph(W)
board = Board(nx.path_graph([*W, *map(str, range(20))]))
def changed(value, how):
    how(value)
    return value
def less(keys):
    keys -= {"z"}
    return keys
def matched(value):
    match value:
        case set():
            return value
"""
COMPONENTS = """\
components:
  letters: {printed: The box., value: [h, g, f, e, d, c, b, a]}
  card: {printed: The box., value: {tags: [h, g, f, e, d, c, b, a]}}
"""
# Each of these comes to the letters a to h.
SORTED = [
    "ast.literal_eval(repr(set(W)))",
    "eval(repr(set(W)))",
    "pickle.loads(pickle.dumps({'suits': [set.__base__(W)]}))['suits'][0]",
    "{'h', 'g', 'f', 'e', 'd', 'c', 'b', 'a'}",
    "(each for each in {'h', 'g', 'f', 'e', 'd', 'c', 'b', 'a'})",
    "{*W}",
    "{each for each in W}",
    "LOADED",
    "frozenset(W)",
    "set[str](W)",
    "next(map(set, [W]))",
    "changed(collections.defaultdict(set), lambda d: d[0].update(W))[0]",
    "set('hgfe') | {*'dcba'}",
    "frozenset(W + 'z') - {'z'}",
    "{*W, 'z'} & {*W}",
    "set(W + 'z') ^ {'z'}",
    "set().union(W)",
    "set.intersection({*W}, W)",
    "LOADED.copy()",
    "copy.deepcopy(LOADED)",
    "frozenset(W).difference('z')",
    "D.keys() & W",
    "W | D.keys()",
    "D.keys() - {'z'}",
    "(key for key, _ in D.items() ^ set())",
    "less(D.keys())",
    "functools.reduce(operator.or_, [D.keys(), D.keys()])",
    "collections.ChainMap(D).keys() - []",
    "dict.fromkeys(LOADED)",
    "[left.pop() for left in [set(W)] for _ in W]",
    "filter(str.isalpha, str(LOADED))",
    "filter(str.isalpha, f'{[frozenset(W)]}'[10:])",
    "matched({*W})",
    "(each for _, each in {(None, each) for each in W})",
    "(each for [each] in {frozenset(each) for each in W})",
    "(card.name for card in set(map(Card, W)))",
    "(token.name for token in set(map(Token, W)))",
    "game.component('letters', set[str])",
    "game.component('letters', typing.FrozenSet[str])",
    "game.component('card', Printed)['tags']",
    "next(nx.connected_components(G))",
    "nx.node_connected_component(G, 'a')",
    "nx.descendants(nx.path_graph('z' + W, nx.DiGraph), 'z')",
    "nx.classes.common_neighbors(nx.complete_graph('yz' + W), 'y', 'z')",
    "G.nodes & W",
    "board.graph.subgraph(W)",
]
OTHERS = {
    "[each.name for each in set(Suit)]": ["SPADES", "CLUBS", "HEARTS"],
    "list({100, 8, -1, 2**40, 0.5})": [-1, 0.5, 8, 100, 2**40],
    "list({'a', None, 2, ('b', 1), ('b', None)})": [None, 2, "a", ["b", None], ["b", 1]],
    "list(set(reversed(table.players)))": ["seat-1", "seat-2", "seat-3"],
    "[each.food.path for each in {table.west, table.east}]": ["east.food", "west.food"],
    "[isinstance(each, set) for each in ({1}, D.keys().__or__(W), frozenset())]": [True, True, False],
    "[type({1}) is set, set.__name__, id(G) == id(G), len({id(G), id(G), id(D)})]": [True, "set", True, 2],
    "list(map(functools.cache(lambda each: str(each)), [1.0, True]))": ["1.0", "True"],
    "[hash(7), hash('a') == hash('a'), hash('a') == hash('b')]": [7, True, False],
}
# No order is right for these, but it must be the same one each time.
STEADY = [
    "hash(('a', None))",
    "list(nx.find_cliques(nx.wheel_graph(W)))",
    "nx.dominating_set(G)",
    "nx.max_weight_matching(nx.complete_graph(W))",
    "nx.greedy_color(G, 'independent_set')",
    "nx.minimum_node_cut(nx.cycle_graph(W))",
    "nx.community.greedy_modularity_communities(G)",
]
SHOW = """
import json, sys, rulewright
print(json.dumps(rulewright.Play(rulewright.load(sys.argv[1])).events[0].facts["values"]))
"""


def showing(folder, expressions, more=""):
    start = (
        f"@game.phase(start=True)\ndef start(table):\n    rule('first', values=[{', '.join(expressions)}])  # here\n"
    )
    return write_game(folder, "pass", game_py=f"{HEAD}{more}\n{start}    return win()\n", components_yaml=COMPONENTS)


def under_hash_seed(seed, *arguments):
    ran = subprocess.run([sys.executable, *arguments], env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True)
    assert ran.returncode == 0, ran.stderr.decode()
    return json.loads(ran.stdout)


@pytest.fixture(scope="module")
def values(tmp_path_factory):
    """What each expression comes to under each of two hash seeds."""
    written = {each: f"''.join({each})" for each in SORTED} | {each: each for each in (*OTHERS, *STEADY)}
    folder = showing(tmp_path_factory.mktemp("sets"), written.values())
    return dict(
        zip(written, zip(*(under_hash_seed(seed, "-c", SHOW, folder) for seed in "12"), strict=True), strict=True)
    )


@pytest.mark.parametrize("expression", [*SORTED, *OTHERS])
def test_a_set_is_sorted(values, expression):
    assert values[expression] == (OTHERS.get(expression, "abcdefgh"),) * 2


@pytest.mark.parametrize("expression", STEADY)
def test_the_hash_seed_changes_nothing(values, expression):
    one, other = values[expression]
    assert one == other


def test_those_seeds_do_change_pythons_own_sets():
    script = "import json, networkx as nx; print(json.dumps([*nx.find_cliques(nx.wheel_graph('hgfedcba'))]))"
    assert under_hash_seed("1", "-c", script) != under_hash_seed("2", "-c", script)


TRUMPS = """
table.deck.add("king")
cards = [draw("card", table.deck, into=table.pile) for _ in range(2)]
rule("first"), rule("second")
return win() if max(set(cards), key=cards.count) == "ace" else lose()
"""


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize("seed", "12")
def test_odds_that_hang_on_a_tie(tmp_path, seed):
    folder = write_game(tmp_path / "tiny", TRUMPS, "Table.deck.capacity = 4")
    odds = under_hash_seed(seed, "-m", "rulewright", "odds", folder, "--format", "json")
    assert odds["outcomes"]["win"] == pytest.approx(5 / 6)


def test_a_set_of_candidates(tiny):
    assert Play(tiny('choose(me, "pick", {*"hgfedcba"})\nreturn finish()')).prompt.options == tuple("abcdefgh")


def test_a_set_from_another_library(tmp_path, monkeypatch):
    library = types.ModuleType("letters")
    vars(library).update(LETTERS={*"hgfedcba"}, split=lambda word: [{*word}])
    monkeypatch.setitem(sys.modules, "letters", library)
    more = "import letters\nfrom letters import LETTERS, split"
    folder = showing(tmp_path, ["letters.LETTERS", "LETTERS", "split(W)[0]"], more)
    assert Play(rulewright.load(folder)).events[0].facts["values"] == [list("abcdefgh")] * 3


def test_a_class_may_hash_as_its_name_does(tmp_path):
    more = "Token.__eq__ = lambda self, other: self.name == other\ndef __hash__(self):\n    return hash(self.name)"
    folder = showing(tmp_path, ["'a' in {Token('a')}"], more + "\nToken.__hash__ = __hash__")
    assert Play(rulewright.load(folder)).events[0].facts["values"] == [True]


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("next(iter({Token('a'), Token('a')}))", "This set has no fixed order"),
        ("sorted(W, key=id)", "The number that id() gives"),
        ("W[id(G) % 8]", "The number that id() gives"),
        ("nx.gnp_random_graph(5, 0.5)", "`gnp_random_graph` has no seed"),
    ],
)
def test_what_has_no_fixed_order_is_refused_at_its_line(tmp_path, expression, cause):
    folder = showing(tmp_path, [expression])
    with pytest.raises(Mistake) as raised:
        Play(rulewright.load(folder))
    assert raised.value.cause.startswith(cause)
    assert raised.value.place == (folder / "game.py", line_of(folder / "game.py", "# here"))


@pytest.mark.parametrize(
    "use",
    [
        "random.shuffle",
        "random.Random().shuffle",
        "secrets.choice",
        "numpy.random.shuffle",
        "numpy.random.default_rng().shuffle",
    ],
)
def test_a_shuffle_with_no_seed_is_refused_while_loading_too(tiny, tmp_path, use):
    with pytest.raises(Mistake, match="` has no seed") as raised:
        tiny("return finish()", f"import numpy, random, secrets\n{use}([1, 2, 3])  # here")
    assert raised.value.place.line == line_of(tmp_path / "tiny" / "game.py", "# here")


def test_numpy_with_a_seed_is_no_fault(tmp_path):
    more = "import numpy\nnumpy.random.seed(1)\nN = [numpy.random.randint(1), numpy.random.default_rng(1).integers(1)]"
    assert Play(rulewright.load(showing(tmp_path, ["map(int, N)"], more))).events[0].facts["values"] == [[0, 0]]


def test_a_seeded_shuffle_is_pythons_own(tmp_path):
    more = "import random\nrandom.seed(1)\nONE, OTHER = random.sample(W, 3), random.Random(1).sample(W, 3)"
    assert Play(rulewright.load(showing(tmp_path, ["ONE", "OTHER"], more))).events[0].facts["values"] == [[*"fdh"]] * 2


def test_a_board_gets_sorted_sets_though_the_game_never_imports_networkx():
    """In a new process, since this one's networkx has been prepared by other tests."""
    code = "import rulewright, sys; rulewright.Board; print(sys.modules['networkx.classes.filters'].set.__module__)"
    ran = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=False)
    assert ran.stdout.strip() == "rulewright.model.purity.sorted_sets"
