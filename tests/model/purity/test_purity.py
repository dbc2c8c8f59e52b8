"""A phase that loops for ever, gets luck from Python or keeps state outside the table is caught and named."""

import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
from making import line_of, write_game

from rulewright import Play
from rulewright.common.errors import Mistake
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.sampled import sample
from rulewright.model.authoring import tape
from rulewright.model.purity import watchdog
from rulewright.model.runtime.executor import branches, starting
from rulewright.model.runtime.playout import play_out, policy_player

ASK = 'choose(me, "pick", "ab")\n'
END = "\nreturn finish()"


def search(model):
    return ExplicitSearch(model, starting(model), 10_000)


def by_hand(model):
    play = Play(model)
    while play.prompt:
        play.answer(play.prompt.options[-1])


def caught(tmp_path, job):
    """What the mistake says. It must be at the line that is marked."""
    with pytest.raises(Mistake) as raised:
        job()
    file = tmp_path / "tiny" / "game.py"
    assert raised.value.place == (file, line_of(file, "# here"))
    assert raised.value.fix
    # Dask, once imported, has an error's cause pickled with it.
    assert raised.value.__cause__ is not raised.value
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)
    return raised.value.cause


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(watchdog, "MOST_ITERATIONS", 5_000_000)
    monkeypatch.setattr(watchdog, "SECONDS_BETWEEN_SAMPLES", 0.01)


SPIN = "def spin(table):\n    for _ in iter(int, 1):  # here\n        len(table.deck)"
LOOPS = {
    "bare": ("while True:  # here\n    pass", ""),
    "in a helper": ("spin(table)", SPIN),
    "in a guard": ('choose(me, "pick", "ab", only={"first": lambda _: spin(table)})', SPIN),
    "with choices that make themselves": ('while True: choose(me, "pick", "a")  # here', ""),
    "that swallows errors": ("while True:  # here\n    try:\n        1 / 0\n    except Exception:\n        pass", ""),
}


@pytest.mark.parametrize(("start", "more"), LOOPS.values(), ids=LOOPS)
def test_an_endless_loop(tiny, tmp_path, impatient, start, more):
    model = tiny(start + END, more)
    assert caught(tmp_path, lambda: Play(model)) == "The phase 'start' loops for ever."


def test_an_endless_loop_off_the_main_thread(tiny, tmp_path, impatient):
    with ThreadPoolExecutor() as threads:
        job = threads.submit(lambda: search(tiny("spin(table)" + END, SPIN)))
        assert caught(tmp_path, job.result) == "The phase 'start' loops for ever."


def test_an_endless_loop_in_an_invariant(tiny, tmp_path, impatient):
    model = tiny(END, f"@game.invariant()\n{SPIN}")
    assert caught(tmp_path, lambda: search(model)) == "The function 'spin' loops for ever."


@pytest.mark.full
@pytest.mark.usefixtures("only_full")
def test_an_endless_loop_in_a_worker_process(tiny, tmp_path):
    model = tiny("spin(table)" + END, SPIN)
    assert (
        caught(tmp_path, lambda: sample(model, Budget(games=100, pool=Pool(2)))) == "The phase 'start' loops for ever."
    )


def test_time_spent_on_an_answer_is_not_the_phases(tiny, impatient):
    def ponder(prompt):
        until = time.process_time() + 4 * watchdog.MOST_ITERATIONS * watchdog._seconds_per_iteration()
        while prompt.id == "pick" and time.process_time() < until:
            pass
        return prompt.options[0]

    assert play_out(tiny(ASK + END), ponder).ending


def test_a_phase_that_is_held_up_is_not_looping(tiny, impatient):
    assert Play(tiny("threading.Event().wait(0.5)" + END, "import threading")).phase == "finish"


def test_a_game_runs_where_no_thread_can_start(tiny, monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(watchdog, "NAME", "another")
    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert Play(tiny(END)).phase == "finish"


@pytest.mark.parametrize("test", ['roll("die", range(6)) != 0', 'roll("die", range(6)) != 5', "confirm(me, 'die')"])
def test_a_loop_that_answers_can_keep_going(tiny, tmp_path, monkeypatch, test):
    monkeypatch.setattr(tape, "MOST_ANSWERS", 5)
    model = tiny(f"while {test}:  # here\n    pass" + END)
    said = caught(tmp_path, lambda: search(model))
    assert said == "The phase 'start' can loop for ever: it asks 'die' after 5 other answers."


@pytest.mark.parametrize(
    ("more", "use", "name"),
    [
        ("import random", "random.random()", "random.random"),
        ("from random import shuffle as mix", "mix([])", "random.shuffle"),
        ("from random import random", "random()", "random.random"),
        ("from random import Random", "Random().random()", "random.Random"),
        ("import random\nDICE = random.SystemRandom()", "DICE.randint(1, 6)", "random.randint"),
        ("", "import random", "random"),
        ("", "from os import urandom", "os.urandom"),
        ("import secrets", "secrets.randbelow(6)", "secrets.randbelow"),
        ("import os", "os.urandom(1)", "os.urandom"),
        ("import time as clock", "clock.time()", "time.time"),
        ("from time import monotonic", "monotonic()", "time.monotonic"),
        ("from datetime import datetime", "datetime.now()", "datetime.datetime.now"),
        ("import numpy as np", "np.random.rand()", "numpy.random.rand"),
    ],
)
def test_luck_from_python_is_refused_on_a_line_that_never_runs(tiny, tmp_path, more, use, name):
    said = caught(tmp_path, lambda: tiny(f"if me.score == 99:\n    {use}  # here" + END, more))
    assert said == f"The phase 'start' uses `{name}`, so a game could not be replayed."


@pytest.mark.parametrize(
    ("more", "start"),
    [
        ("def luck():\n    return random.random()  # here", "luck()"),
        ("EFFECTS = {'a': [lambda: random.random()]}  # here", "EFFECTS['a'][0]()"),
        ("class Die:\n    def __init__(self):\n        self.pips = random.random()  # here", "Die()"),
        ("class Die:\n    @property\n    def pips(self):\n        return random.random()  # here", "Die().pips"),
        ("def luck(dice=random.Random()):\n    return dice.random()  # here", "luck()"),
        ("def make(dice):\n    return lambda: dice.random()  # here\nluck = make(random.Random())", "luck()"),
    ],
)
def test_luck_is_traced_through_helpers(tiny, tmp_path, more, start):
    assert "The phase 'start' uses `random.random`" in caught(
        tmp_path, lambda: tiny(start + END, f"import random\n{more}")
    )


COUNTER = "def make():\n    n = 0\n    def count():\n        nonlocal n\n        n += 1  # here\n    return count"
KEPT = {
    "global": ("TURNS = 0", "global TURNS\nTURNS += 1  # here", "TURNS"),
    "new global": ("", "global LAST\nLAST = me.seat  # here", "LAST"),
    "list": ("SEEN = []", "len(SEEN)\nSEEN.append(1)  # here", "SEEN"),
    "nested": ("CARDS = {'ace': ({'used': 0},)}", "CARDS['ace'][0]['used'] += 1  # here", "CARDS"),
    "class attribute": ("", "Table.rounds = 1  # here", "rounds"),
    "class's list": ("Table.log = []", "table.log.append(1)  # here", "log"),
    "class's dice": ("import random\nTable.dice = random.Random(1)", "table.dice.random()  # here", "dice"),
    "object": ("class Bank:\n    coins = 0\nBANK = Bank()", "BANK.coins += 1  # here", "coins"),
    "closure": (f"{COUNTER}\ncount = make()", "count()", "n"),
    "default argument": ("def note(seen=[]):\n    seen.append(1)  # here", "note()", "seen"),
    "function attribute": ("def note():\n    note.calls = 1  # here", "note()", "calls"),
    "defaultdict": ("import collections\nN = collections.defaultdict(int)", "N[1] += 1  # here", "N"),
    "board": ("board = Board(nx.path_graph('ab'))", "board['a']['owner'] = 1  # here", "board"),
}


@pytest.mark.parametrize("job", [search, by_hand, lambda model: sample(model, Budget(games=1))])
@pytest.mark.parametrize(("more", "start", "name"), KEPT.values(), ids=KEPT)
def test_state_outside_the_table(tiny, tmp_path, more, start, name, job):
    model = tiny(start + END, more)
    assert caught(tmp_path, lambda: job(model)) == f"The phase 'start' changes '{name}', which is not on the table."


def test_an_iterator_is_state_too(tiny, tmp_path):
    said = caught(
        tmp_path, lambda: tiny("next(ORDER)  # here" + END, "import itertools\nORDER = itertools.cycle('ab')")
    )
    assert said == "The phase 'start' uses up the iterator 'ORDER', which is not on the table."


def test_a_late_change_is_laid_at_the_right_phase_before_anything_is_proved(tiny, tmp_path):
    more = """
        SEEN = set()
        @game.phase()
        def count(table, n):
            if n == 40:
                SEEN.add(n)  # here
            return count(n + 1) if n < 41 else finish()
    """
    model = tiny("return count(0)", more)
    assert "The phase 'count' changes 'SEEN'" in caught(tmp_path, lambda: search(model))


def test_caches_and_luck_while_loading_are_no_fault(tiny):
    more = """
        import collections, functools, os, random, time
        def shuffled(cards):
            return random.Random(1).sample(cards, len(cards))
        ORDER, row = shuffled("abc"), iter("abc")
        NEAR = collections.defaultdict(list)
        board = Board(nx.path_graph("abc"))
        class Card:
            time = 3
            @functools.cached_property
            def worth(self):
                return 2
        CARD = Card()
        @functools.cache
        def far(space):
            return board.distance("a", space)
    """
    start = "random = far(choose(me, 'to', ORDER))\nassert CARD.worth + CARD.time + len(NEAR[random]) + len(table.row)"
    policy = "import functools\n@functools.cache\ndef best(options):\n    return min(options)\n"
    policy += "def decide(table, me, choice):\n    return best(choice.options)"
    model = tiny(f"{start}\nos.path.join('a')" + END, more, policy_py=policy)
    assert search(model).complete
    assert play_out(model, policy_player(model, Random(0))).ending


DECIDE = "def decide(table, me, choice):\n    "
FICKLE = {
    "luck": (f"import random\n{DECIDE}return random.choice(choice.options)  # here", "uses `random.choice`"),
    "luck in a helper": (
        f"from random import choice as any_of\ndef pick(among):\n    return any_of(among)  # here\n"
        f"{DECIDE}return pick(choice.options)",
        "uses `random.choice`",
    ),
    "luck behind a partial": (
        "import functools, random\ndef play(bold, table, me, choice):\n"
        "    return random.choice(choice.options)  # here\ndecide = functools.partial(play, True)",
        "uses `random.choice`",
    ),
    "iterator": (f"import itertools\nORDER = itertools.cycle('ab')\n{DECIDE}return next(ORDER)  # here", "uses up"),
    "memory": (f"SEEN = []\n{DECIDE}SEEN.append(1)  # here\n    return 'ab'[len(SEEN) % 2]", "changes 'SEEN'"),
}


@pytest.mark.parametrize("command", [["odds", "--policy"], ["play", "--auto"]], ids=["odds", "play"])
@pytest.mark.parametrize(("policy", "deed"), FICKLE.values(), ids=FICKLE)
def test_a_policy_that_may_answer_otherwise_next_time_is_refused(run, tmp_path, policy, deed, command):
    folder = write_game(tmp_path / "tiny", ASK + 'rule("first")\nrule("second")\nreturn win()', policy_py=policy)
    ran = run(*command, "tiny")
    assert ran.status == 2
    assert f"policy.py:{line_of(folder / 'policy.py', '# here')}: The policy {deed}" in ran.err
    assert "remove policy.py" in ran.err


# State that is kept where nothing looks for it.
HIDDEN = "import types\nLIBRARY = types.ModuleType('library')\nLIBRARY.runs = []\ndef runs():\n    return LIBRARY.runs"


@pytest.mark.parametrize("job", [search, by_hand, lambda model: list(branches(model, starting(model)))])
@pytest.mark.parametrize(
    "start",
    [
        'choose(me, "pick", "ab" if runs() else "abc", facts={"n": runs().append(1)})  # here',
        'roll("die", {"a": 1 + len(runs()), "b": 1}, facts={"n": runs().append(1)})  # here',
        'runs() or confirm(me, "sure", facts={"n": runs().append(1)})',
    ],
    ids=["fewer options", "other odds", "no question"],
)
def test_a_phase_that_goes_another_way_when_run_again(tiny, tmp_path, start, job):
    model = tiny(start + END, HIDDEN)
    if "# here" not in start:
        file = tmp_path / "tiny" / "game.py"
        file.write_text(file.read_text().replace("(start=True)", "(start=True)  # here"))
    said = caught(tmp_path, lambda: job(model))
    assert said == "The phase 'start' went another way when it was run again with the same table and answers."


FAULTS = {
    "loop": ("while True:  # here\n    pass", ""),
    "luck": ("random.random()  # here", "import random"),
    "state": ("SEEN.append(1)  # here", "SEEN = []"),
}


@pytest.mark.parametrize("command", ["verify", "audit", "tests", "build", "play", "odds"])
@pytest.mark.parametrize(("start", "more"), FAULTS.values(), ids=FAULTS)
def test_every_command_names_the_phase(run, tmp_path, impatient, command, start, more):
    folder = write_game(
        tmp_path / "tiny", f'reading("doubt", "this")\nrule("first")\nrule("second")\n{start}{END}', more
    )
    ran = run(command, "tiny")
    assert ran.status == 2
    assert f"game.py:{line_of(folder / 'game.py', '# here')}: The phase 'start' " in ran.err
