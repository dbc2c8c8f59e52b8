"""A memo of something read from the table changes no result, and a cache of a pure function still spares work."""

import json
import sys
import types
from random import Random

import pytest
from making import RULES, line_of, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.odds.odds import odds
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.playout import play_out, policy_player

GAME = """\
import collections, dataclasses, functools, weakref
from functools import cache, cached_property, lru_cache as remember
from rulewright import *
game = Game(players=1)
class Cup(Part):
    spots = Number(0, 6)
    {cup}
class Pawn(Player):
    die = Number(0, 6)
    hand = Bag(["card"], capacity=6)
    {pawn}
@game.table
class Table(State[Pawn]):
    deck = Bag(dict(card={cards}))
    cup = Nested(Cup)
    tally = Bag(["pip"], capacity=6)
    line = Row(["pip"], capacity=6)
    dice = Map("a", Number(0, 6))
    {table}
{more}
@game.phase(start=True)
def throw(table):
    rule("first"), rule("second")
    table.current.die = table.cup.spots = table.dice["a"] = pips = roll("die", range(1, 7))
    for _ in range(pips):
        table.tally.add("pip"), table.line.append("pip")
    return take()
@game.phase()
def take(table):
    me = table.current
    {first}
    for _ in range({pips}):
        draw("card", table.deck, into=me.hand)
    return win() if len(me.hand) > 2 else lose()
"""


def drawing(tmp_path, pips, cards=6, policy=None, **parts):
    """Roll a die and draw that many cards. Three or more win."""
    parts = {name: parts.get(name, "pass") for name in ("cup", "pawn", "table", "first", "more")}
    parts = {name: text if name == "more" else text.replace("\n", "\n    ") for name, text in parts.items()}
    files = {"game_py": GAME.format(pips=pips, cards=cards, **parts)} | ({"policy_py": policy} if policy else {})
    return rulewright.load(write_game(tmp_path / "tiny", "pass", rules_md=RULES, **files))


def verdicts(model, engine):
    return {
        each["name"]: each["verdict"] for each in verify(model, engine, Budget(states=1000, games=60))["properties"]
    }


def cached(argument, read, decorator="@cache"):
    return {"more": f"{decorator}\ndef pips(x):\n    return {read}", "pips": f"pips({argument})"}


HOLDER = "@dataclasses.dataclass(frozen=True)\nclass Holder:\n    who: object\n"
LOOSE = "@dataclasses.dataclass(frozen=True)\nclass Loose:\n    n: int = dataclasses.field(compare=False)\n"
MEMOS = {
    "player": cached("me", "x.die"),
    "table": cached("table", "x.current.die", "@functools.cache"),
    "part": cached("table.cup", "x.spots", "@remember"),
    "bag": cached("table.tally", "len(x)", "@remember(maxsize=None)"),
    "row": cached("table.line", "len(x)", "@functools.lru_cache(8, typed=True)"),
    "keyword": cached("x=me", "x.die"),
    "tuple": cached("(1, (me,))", "x[1][0].die"),
    "frozenset": cached("frozenset([me])", "min(x, key=str).die"),
    "bound method": cached("table.tally.count", "x('pip')"),
    "closure": cached("lambda: table.dice['a']", "x()"),
    "those": cached("Those(range(6), lambda n: n < me.die)", "len(list(x))"),
    "dataclass": cached("Holder(me)", "x.who.die", HOLDER + "@cache"),
    "field that is not compared": cached("Loose(me.die)", "x.n", LOOSE + "@cache"),
    "applied by hand": {"more": "pips = functools.lru_cache(None)(lambda who: who.die)", "pips": "pips(me)"},
    "imported within": {"first": "from functools import cache as keep", "pips": "keep(lambda: me.die)()"},
    "one within another": cached("me", "inner(x)", "inner = cache(lambda who: who.die)\n@cache"),
    "recursive": {
        "more": "f = cache(lambda x, n: x.die if n < 2 else max(f(x, n - 1), f(x, n - 2)))",
        "pips": "f(me, 60)",
    },
    "generator": {"more": "@cache\ndef six():\n    yield from range(6)", "pips": "sum(n < me.die for n in six())"},
    "method": {"pawn": "@cache\ndef pips(self):\n    return self.die", "pips": "me.pips()"},
    "property": {"pawn": "@property\n@cache\ndef pips(self):\n    return self.die", "pips": "me.pips"},
    "player's property": {"pawn": "@cached_property\ndef pips(self):\n    return self.die", "pips": "me.pips"},
    "part's property": {"cup": "shown = functools.cached_property(lambda self: self.spots)", "pips": "table.cup.shown"},
    "table's property": {"table": "pips = cached_property(lambda self: self.cup.spots)", "pips": "table.pips"},
    "within one phase": {
        "first": "f = cache(lambda: me.die)\nme.die = 0\nf()\nme.die = table.cup.spots",
        "pips": "f()",
    },
    "helper's property": {
        "more": HOLDER + "    pips = cached_property(lambda self: self.who.die)",
        "first": "held = Holder(me)\nme.die = 0\nheld.pips\nme.die = table.cup.spots",
        "pips": "held.pips",
    },
}


@pytest.mark.slow(but="part")
@pytest.mark.parametrize("memo", MEMOS.values(), ids=MEMOS)
def test_a_cache_of_the_table_gives_the_true_result(tmp_path, memo):
    assert odds(drawing(tmp_path, **memo), Budget(states=1000))["outcomes"]["win"] == pytest.approx(4 / 6)
    model = drawing(tmp_path, cards=4, **memo)
    assert Play(model).answer("1", "card").ending.outcome == "loss"
    for engine in ("explicit", "symbolic", "sampled"):
        assert verdicts(model, engine)["never-draws-from-empty"] == "violated", engine


def test_pythons_own_cache_would_give_a_false_proof(tmp_path, monkeypatch):
    monkeypatch.setattr("rulewright.model.purity.libraries.Libraries.patched", lambda _, module: module)
    monkeypatch.setattr("rulewright.model.purity.external_state.ExternalState.check", lambda *_: None)
    assert verdicts(drawing(tmp_path, cards=4, **MEMOS["player"]), "explicit")["never-draws-from-empty"] == "proved"


def test_a_cached_roll_is_rolled_each_time(tmp_path):
    model = drawing(tmp_path, "again()", more="@cache\ndef again():\n    return roll('again', [2, 3])")
    assert odds(model, Budget(states=1000))["outcomes"]["win"] == pytest.approx(1 / 2)


def test_a_cached_rule_applies_each_time(tiny):
    model = tiny("cite()\nreturn finish()", "import functools\ncite = functools.cache(lambda: rule('first'))")
    assert [Play(model).applied for _ in range(2)] == [["first"], ["first"]]


READS = {
    "function": ("goal = functools.cache(lambda: reading('doubt', 'this'))", "goal()"),
    "within another": ("f = functools.cache(lambda: reading('doubt', 'this'))\ng = functools.cache(f)", "g()"),
    "property": (
        "class C:\n    goal = functools.cached_property(lambda _: reading('doubt', 'this'))\nc = C()",
        "c.goal",
    ),
}


@pytest.mark.parametrize(("more", "goal"), READS.values(), ids=READS)
def test_a_cached_reading_is_not_harmless(run, tmp_path, more, goal):
    start = f'rule("first"), rule("second")\nreturn win() if {goal} else lose()'
    write_game(tmp_path / "tiny", start, f"import functools\n{more}")
    [finding] = json.loads(run("audit", "tiny", "--games", "20", "--format", "json").out)["questions"]
    assert finding["verdict"] == "diverges"


def test_a_cache_in_an_invariant(tmp_path):
    more = "@game.invariant()\n@cache\ndef low(table):\n    return table.current.die < 6"
    assert verdicts(drawing(tmp_path, "me.die", more=more), "explicit")["low"] == "violated"


def test_a_cache_in_the_policy(tmp_path):
    policy = "import functools\npips = functools.cache(lambda who: who.die)\n"
    policy += "def decide(table, me, choice):\n    return pips(me)"
    model = drawing(tmp_path, "choose(me, 'cards', range(1, 7))", policy=policy)
    assert odds(model, Budget(states=1000), by_policy=True)["outcomes"]["win"] == pytest.approx(4 / 6)


def test_a_cached_helper_can_say_where_play_goes(run, tmp_path):
    more = "import functools\n@functools.cache\ndef onward():\n    return finish()"
    write_game(tmp_path / "tiny", 'rule("first"), rule("second"), reading("doubt", "this")\nreturn onward()', more)
    assert run("verify", "tiny").status == 0


@pytest.fixture
def library(monkeypatch):
    """Somebody's memoizers, and a place in which to count calls."""
    module = types.ModuleType("memoizers")
    exec(LIBRARY, vars(module))
    monkeypatch.setitem(sys.modules, "memoizers", module)
    return module


LIBRARY = """
import collections, functools
calls = []
count = calls.append
real = functools.cache
def closure(f):
    kept = collections.UserDict()
    return lambda x: kept.setdefault(x, f(x))
class Memoize:
    def __init__(self, f):
        self.f, self.kept = f, {}
    def __call__(self, x):
        return self.kept.setdefault(x, self.f(x))
class lazy:
    def __init__(self, f):
        self.f = f
    def __get__(self, owner, _):
        return vars(owner).setdefault(self.f.__name__, self.f(owner))
"""
PURE = {
    "text": "'a'",
    "nested": "(1, frozenset('ab'), None)",
    "dataclass": "Holder('a')",
    "object": "CARD",
    "board": "BOARD",
}


@pytest.mark.parametrize("argument", PURE.values(), ids=PURE)
def test_a_pure_function_runs_once(tmp_path, library, argument):
    more = (
        f"import memoizers, networkx\n{HOLDER}class Card: pass\nCARD, BOARD = Card(), Board(networkx.path_graph(2))\n"
    )
    more += "@cache\ndef none(x):\n    memoizers.count(1)\n    return [0]"
    model = drawing(tmp_path, f"me.die + none({argument})[0]", more=more)
    assert odds(model, Budget(states=1000))["outcomes"]["win"] == pytest.approx(4 / 6)
    assert library.calls == [1]


def test_a_helper_object_keeps_what_did_not_come_from_the_table(tmp_path):
    more = HOLDER + "    seen = cached_property(lambda self: [])"
    model = drawing(tmp_path, "held.seen[0]", more=more, first="held = Holder(me)\nheld.seen.append(me.die)")
    assert odds(model, Budget(states=1000))["outcomes"]["win"] == pytest.approx(4 / 6)


def by_hand(store, body):
    return {"more": f"{store}\ndef pips(x):\n    {body}", "pips": "pips(me)"}


KEEP = "return MEMO.setdefault(x, x.die)  # here"
IF_NEW = "if 0 not in MEMO:\n        MEMO[0] = x.die - 1  # here\n    return MEMO[0] + 1"
MISSING = "class Memo(dict):\n    def __missing__(self, x):\n        return self.setdefault(x, x.die)\nMEMO = Memo()"
SLOTS = "class Box:\n    __slots__ = ('n',)\nBOX = Box()\nBOX.n = 0"
HAND_WRITTEN = {
    "dict": by_hand("MEMO = {}", KEEP),
    "weak keys": by_hand("MEMO = weakref.WeakKeyDictionary()", KEEP),
    "user dict": by_hand("MEMO = collections.UserDict()", KEEP),
    "defaultdict": by_hand("MEMO = collections.defaultdict(int)", IF_NEW),
    "counter": by_hand("MEMO = collections.Counter()", IF_NEW),
    "defaultdict's size": by_hand("MEMO = collections.defaultdict(int)", "return MEMO[x.die] + len(MEMO)  # here"),
    "__missing__": by_hand(MISSING, "return MEMO[x]  # here"),
    "default argument": {"more": f"def pips(x, MEMO={{}}):\n    {KEEP}", "pips": "pips(me)"},
    "function attribute": by_hand("", "pips.n = getattr(pips, 'n', x.die)  # here\n    return pips.n"),
    "phase's attribute": by_hand("", "take.n = getattr(take, 'n', x.die)  # here\n    return take.n"),
    "slot": by_hand(SLOTS, "BOX.n = BOX.n or x.die  # here\n    return BOX.n"),
    "array": by_hand("import numpy\nA = numpy.zeros(1, int)", "A[0] = A[0] or x.die  # here\n    return A[0]"),
    "graph": by_hand("import networkx\nG = networkx.Graph()", "return G.graph.setdefault(0, x.die)  # here"),
    "vars": by_hand("", "return vars(x).setdefault('memo', x.die)  # here"),
    "on a bag": by_hand("", "x.hand.memo = getattr(x.hand, 'memo', x.die)  # here\n    return x.hand.memo"),
    "made by __init__": {
        "pawn": "def __init__(self, layout):\n    super().__init__(layout)\n    vars(self).update(memo={})",
        "pips": "me.memo.setdefault(0, me.die)",
        "line": "me.memo",
    },
    "library's closure": cached("me", "x.die", "import memoizers\n@memoizers.closure") | {"line": "pips(me)"},
    "library's class": cached("me", "x.die", "import memoizers\n@memoizers.Memoize") | {"line": "pips(me)"},
    "library's lru_cache": cached("me", "x.die", "import memoizers\n@memoizers.real") | {"line": "pips(me)"},
    "library's property": {
        "pawn": "import memoizers\n@memoizers.lazy\ndef pips(self):\n    return self.die",
        "pips": "me.pips",
        "line": "me.pips",
    },
    "cached list": by_hand(
        "cards = cache(lambda: [])", "mine = cards()\n    mine.append(x.die)  # here\n    return mine[0]"
    ),
    "within a cached tuple": by_hand("f = cache(lambda: ({},))", "return f()[0].setdefault(0, x.die)  # here"),
    "cached property's list": by_hand(
        "class C:\n    seen = cached_property(lambda _: [])\nc = C()",
        "c.seen.append(x.die)  # here\n    return c.seen[0]",
    ),
}


@pytest.mark.parametrize("engine", ["explicit", "symbolic", "sampled"])
@pytest.mark.parametrize("memo", HAND_WRITTEN.values(), ids=HAND_WRITTEN)
def test_any_other_memo_is_refused_at_its_line(tmp_path, library, memo, engine):
    with pytest.raises(Mistake) as raised:
        verdicts(drawing(tmp_path, **memo), engine)
    file = tmp_path / "tiny" / "game.py"
    assert raised.value.place == (file, line_of(file, memo.get("line", "# here")))
    assert raised.value.cause.startswith(("The phase 'take' changes", "The phase 'take' keeps"))


def test_a_memo_on_the_policys_view_is_refused(tmp_path):
    policy = "def decide(table, me, choice):\n    return me.__dict__.setdefault('memo', me.die)"
    model = drawing(tmp_path, "choose(me, 'cards', range(1, 7))", policy=policy)
    with pytest.raises(Mistake, match="The policy keeps 'memo'") as raised:
        play_out(model, policy_player(model, Random(0)))
    assert raised.value.place == (tmp_path / "tiny" / "policy.py", 2)


def test_a_memo_that_is_soon_cleared_is_refused_too(tiny):
    more = """
        MEMO, BALLAST = {}, list(range(5000))
        @game.phase()
        def count(table, n):
            if n == 40:
                MEMO[0] = table.current.score
            if n == 41:
                MEMO.clear()
            return count(n + 1) if n < 42 else finish()
    """
    with pytest.raises(Mistake, match="changes 'MEMO'"):
        verdicts(tiny("return count(0)", more), "explicit")


def test_a_librarys_decorator_that_keeps_no_result_is_no_fault(tmp_path):
    more = "@functools.singledispatch\ndef pips(x):\n    return x.die"
    assert odds(drawing(tmp_path, "pips(me)", more=more), Budget(states=1000))["outcomes"]["win"] == pytest.approx(
        4 / 6
    )
