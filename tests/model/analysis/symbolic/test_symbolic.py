"""The symbolic search finds what the explicit one does, and stops cleanly where it cannot."""

import gc
import json
import signal
import weakref
from contextlib import suppress
from dataclasses import replace
from itertools import count

import pytest
from making import edit, line_of, write_game
from random_games import random_game

import rulewright
from rulewright import Play
from rulewright.generators.audit.verdicts import search_in_words
from rulewright.model.analysis.audit.witnesses import find_witnesses, still_diverges
from rulewright.model.analysis.budget import Budget, Stopped
from rulewright.model.analysis.compare.divergence import Baseline
from rulewright.model.analysis.compare.equivalence import check_equivalence
from rulewright.model.analysis.conservation.inventory import DUPLICATED, LOST, Inventory
from rulewright.model.analysis.coverage.coverage import cover
from rulewright.model.analysis.search.explicit import ExplicitSearch
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.symbolic import patience, proof
from rulewright.model.analysis.symbolic.equivalence import compare_symbolically
from rulewright.model.analysis.symbolic.proof import Proof
from rulewright.model.analysis.symbolic.reachability import StateSpace
from rulewright.model.analysis.verify import strategy
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.contents.contents import Settings
from rulewright.model.loading.folder import read_contents, shipped_games
from rulewright.model.results import Obligation
from rulewright.model.runtime.executor import starting
from rulewright.model.runtime.model import Model
from rulewright.model.runtime.opening import opened
from rulewright.model.runtime.records import Record

# One stepping stone, with the booths out of reach behind six landmarks, so that no Autograph is ever won.
FAR = [f"far-{number}" for number in range(6)]
SMALL_PARK = {
    "opening": ["ride-0", "ride-1", 1, 6],
    "set": {
        "attraction-cards": 5,
        "card-colours": 1,
        "event-cards": 2,
        "white-die": [1, 6],
        "starred-faces": [],
        "events": {card: {"label": card, "copies": 1} for card in ("fast-pass", "railroad-pass")},
        "spaces": {
            "stone": {"kind": "stone"},
            "entrance": {"kind": "entrance", "beside": "stone"},
            "parade": {"kind": "parade", "number": 32, "beside": "booth-1"},
            **{f"booth-{number}": {"kind": "booth"} for number in (1, 2, 3)},
            **{
                f"{at}-station": {"kind": "station", "beside": "stone"}
                for at in ("main-street", "frontierland", "toontown")
            },
            **{f"ride-{n}": {"kind": "attraction", "number": n, "colour": "red", "beside": "stone"} for n in range(5)},
            **{name: {"kind": "landmark", "number": 10 + number} for number, name in enumerate(FAR)},
        },
        "paths": [["stone", *FAR, "booth-1", "booth-2", "booth-3"]],
    },
}
SMALL = {
    "animated": {"scope": "last-turn"},
    "beanstalk": {"scope": "toy", "set": {"food": {"square": {"bread": 1}}, "houses": [["wild"]], "lock-box-spots": 2}},
    "four-in-a-row": {"set": {"width": 4, "height": 2}},
    "goose": {},
    "magic-kingdom": {"scope": "small"},
    "orchard": {"set": {"fruit": 2}},
    "pig": {"set": {"goal": 10}},
}
# Each is too slow for every run, in one search or the other.
SLOW = {"animated", "goose", "magic-kingdom"}
pytestmark = pytest.mark.usefixtures("time_for_notes")


def gist(result):
    verdicts = {each["name"]: each["verdict"] for each in result["properties"]}
    details = {each["name"]: each["detail"] for each in result["properties"] if not each["witness"]}
    notes = [note["name"] for note in result["notes"]]
    return result["complete"], result["states"], verdicts, details, notes, result["never_fired"]


def check_agreement(model):
    """On counts, verdicts, notes and rules, and on each single position: whether it is reached, and whether stuck."""
    explicit, symbolic = (verify(model, engine, Budget(states=10**6)) for engine in ("explicit", "symbolic"))
    assert symbolic["engine"] == "symbolic"
    mine, theirs = gist(symbolic), gist(explicit)
    if any(each["witness"] for each in explicit["properties"]):
        # A position that may lead to a gap is never said to be one in which players can stall.
        mine, theirs = ((*each[:4], set(each[4]) - {"stallable"}, each[5]) for each in (mine, theirs))
    assert mine == theirs
    later, _ = opened(model)
    search = ExplicitSearch(later, starting(later), 10**6)
    proof = Proof(later, Inventory(later), Budget())
    encoding, stuck = (
        proof.space.encoding,
        search.graph.cannot_reach(search.graph.degrees == 0)[: len(search.positions)],
    )
    assert encoding.count(proof.stuck) == stuck.sum()
    for number in range(0, len(search.positions), 1 + len(search.positions) // 300):
        assert encoding.includes(proof.space.reached, search.positions[number])
        assert encoding.includes(proof.stuck, search.positions[number]) == stuck[number]
    for each in symbolic["properties"]:
        if each["witness"] and each["name"] not in ("can-always-end", LOST, DUPLICATED):
            play = Play(model).replay(Record.from_data(each["witness"]).answers)
            assert each["name"] == ("keeps-secrets" if "event" in each or not play.gap else play.gap.violates)
    return symbolic


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("game", sorted({*shipped_games()} - {"heronmere"}))
def test_the_searches_agree_on_every_shipped_game(game, full):
    """The symbolic search declines Heronmere, for its tiling."""
    if game in SLOW and not full:
        pytest.skip("Only in `make full`.")
    contents = read_contents(game)
    contents = replace(contents, scopes={"small": SMALL_PARK} if game == "magic-kingdom" else contents.scopes)
    assert check_agreement(Model(contents, Settings(**SMALL[game])))["complete"]


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
def test_the_searches_agree_on_games_made_up_at_random(tmp_path, full):
    seen = set()
    for seed in range(400 if full else 12):
        model = rulewright.load(write_game(tmp_path / str(seed), "pass", game_py=random_game(seed)))
        result = check_agreement(model)
        seen |= {each["name"] for each in result["properties"] + result["notes"] if each["witness"]}
    assert len(seen) >= (10 if full else 4), "The games should have faults of many kinds."


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
def test_the_searches_agree_on_whether_the_readings_of_random_games_part(tmp_path, full):
    outcomes = set()
    for seed in range(400 if full else 20):
        model = rulewright.load(write_game(tmp_path / str(seed), "pass", game_py=random_game(seed)))
        (space := StateSpace(model, Budget())).explore()
        with suppress(Stopped):
            mine, theirs = (
                compare_symbolically(space, "doubt", "that"),
                check_equivalence(model, "doubt", "that", 10**6),
            )
            assert (mine.complete, mine.consulted) == (theirs.complete, theirs.consulted)
            if not mine.complete:
                baseline = Baseline(model, following(mine.divergence))
                assert baseline.divergence(model.reading({"doubt": "that"}), with_secrets=False) is not None
            outcomes.add((mine.complete, mine.consulted))
    assert outcomes >= {(True, False), (False, True)}


# Twelve lamps give 4,096 tables, and the rule that is doubted applies only when they are all lit.
LAMPS = """
from rulewright import *

game = Game(players=1)

@game.table
class Table(State[Player]):
    lamps = Map(range(12), Flag())
    prize = Number(0, 2)

@game.phase(start=True)
def light(table):
    lamp = choose(table.current, "lamp", range(12), only={"first": lambda lamp: lamp != 0 or not table.lamps[1]})
    table.lamps[lamp] = not table.lamps[lamp]
    if roll("fuse", [0, 0, 0, 1]) == 0:
        return lose()
    return claim() if all(table.lamps[lamp] for lamp in range(12)) else light()

@game.phase()
def claim(table):
    pass
    return win()

@game.phase()
def award(table):
    table.prize += 1
    return win()
"""
THAT = 'reading("doubt", "that")'


def lamps(tmp_path, claim="pass"):
    return write_game(tmp_path / "lamps", "pass", game_py=LAMPS.replace("    pass", f"    {claim}"))


@pytest.mark.parametrize(
    ("claim", "verdict"),
    [
        (f"if {THAT}:\n        return award()\n    table.prize = 1", "harmless"),
        (f"if {THAT}:\n        return award()\n    table.prize = 2", "diverges"),
        (f'roll("die", [1, 2] if {THAT} else [2, 2, 1, 1])', "harmless"),
        (f'roll("die", [1, 2] if {THAT} else [2, 2, 1])', "diverges"),
    ],
    ids=["by another phase", "another prize", "the same odds", "other odds"],
)
def test_a_question_is_settled_in_a_game_too_large_to_compare_one_position_at_a_time(tmp_path, claim, verdict):
    model = rulewright.load(lamps(tmp_path, claim))
    result = find_witnesses(model, Budget(games=100))
    assert (result["questions"][0]["verdict"], result["questions"][0]["consulted"]) == (verdict, 0)
    assert still_diverges(model, result)


def test_obligations_are_witnessed_or_proved_unreachable_in_such_a_game(tmp_path):
    model = rulewright.load(lamps(tmp_path, 'if not table.lamps[3]:\n        rule("second")'))
    found = cover(model, Budget(games=80))
    assert (list(found.unreachable), found.open) == ([Obligation("applies", "second")], {})
    assert "none of the 8,193 positions" in found.unreachable[Obligation("applies", "second")]
    assert Obligation("ending", "end-win") in found.cases


@pytest.mark.slow
def test_auto_proves_a_game_symbolically_only_if_it_is_not_small(tmp_path, run):
    small, large = (
        json.loads(run("verify", *game, "--format=json").out) for game in (["orchard"], ["beanstalk", "--scope=toy"])
    )
    assert (small["engine"], small["complete"]) == ("explicit", True)
    assert (large["engine"], large["complete"], large["states"]) == ("symbolic", True, 238_521)


def test_auto_gives_up_on_the_symbolic_search_where_it_spares_no_runs(monkeypatch):
    monkeypatch.setattr("rulewright.model.analysis.symbolic.patience.TRIAL_RUNS", 300)
    model = rulewright.load("four-in-a-row")
    result = verify(model, "auto", Budget(states=50, games=2, symbolic_seconds=600))
    assert (result["engine"], result["complete"]) == ("sampled", False)
    assert "The phase 'drop' is too costly to learn" in result["stopped"][0]


@pytest.mark.parametrize(("states", "engine", "tries"), [(9_999, "explicit", 1), (100, "symbolic", 2)])
def test_a_symbolic_search_that_starts_badly_waits_for_the_explicit_one(monkeypatch, states, engine, tries):
    monkeypatch.setattr(patience, "TRIAL_WORK", 1_000)
    monkeypatch.setattr(patience, "TRIAL_SHARE", 0)
    monkeypatch.setattr(strategy, "SMALL_GAME", 20)
    begun, prove = [], proof.Proof
    monkeypatch.setattr(proof, "Proof", lambda *given, **named: begun.append(1) or prove(*given, **named))
    model = rulewright.load("four-in-a-row", set={"width": 4, "height": 2})
    result = verify(model, "auto", Budget(states=states, games=2, symbolic_seconds=600))
    assert (result["engine"], result["complete"], len(begun)) == (engine, True, tries)


@pytest.mark.parametrize(("work", "share"), [(20_000, 1), (10**9, 0.00002)])
def test_auto_stops_a_symbolic_search_by_its_work_and_not_by_the_clock(monkeypatch, work, share):
    monkeypatch.setattr(patience, "EXACT_SHARE", share)
    budget = Budget(states=50, games=2, symbolic_seconds=600, symbolic_work=work)
    result = verify(rulewright.load("pig"), "auto", budget)
    assert not result["complete"]
    assert patience.USED_UP in result["stopped"][0]


def test_a_phase_that_is_too_costly_is_named_with_the_line_that_reads_too_much(tmp_path):
    folder = lamps(tmp_path)
    edit(folder / "game.py", "all(table.lamps[lamp] for lamp in range(12))", "sum(table.lamps.values()) == 12")
    result = verify(rulewright.load(folder), "symbolic", Budget(runs=1_000))
    [said] = result["stopped"]
    assert "The phase 'light' is too costly" in said and "reading 'lamps'" in said and "Split it" in said
    assert f"game.py:{line_of(folder / 'game.py', 'sum(')}." in said
    assert (result["complete"], {each["verdict"] for each in result["properties"]}) == (False, {"bounded"})
    assert verify(rulewright.load(lamps(tmp_path)), "symbolic", Budget(runs=1_000))["complete"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("flags", "why"),
    [
        (["--engine=symbolic", "--seconds=0.1"], "The symbolic search stopped. Its time ran out."),
        (["--engine=symbolic", "--memory=0.01"], "The symbolic search stopped. It needs more than 0.01 GB."),
        (["--engine=explicit", "--states=9999999", "--seconds=0.1"], "The explicit search stopped. Its time ran out."),
        (["--engine=explicit", "--states=9999999", "--memory=0.01"], "The explicit search stopped. It needs more"),
    ],
)
def test_a_search_stops_at_its_limit_and_claims_no_proof(run, flags, why):
    ran = run("verify", "beanstalk", *flags)
    assert (ran.status, why in ran.out, "This is not a proof." in ran.out) == (0, True, True)
    assert "bounded   can-always-end" in ran.out and "proved " not in ran.out


def test_a_search_that_is_stopped_on_its_way_back_has_proved_all_but_that_the_game_can_end(tmp_path, monkeypatch):
    def out_of_time(_):
        raise Stopped("Its time ran out.")

    monkeypatch.setattr("rulewright.model.analysis.symbolic.proof.stuck", out_of_time)
    result = verify(rulewright.load(lamps(tmp_path)), "symbolic", Budget())
    unproved = {each["name"]: each["verdict"] for each in result["properties"] if each["verdict"] != "proved"}
    assert (result["complete"], result["states"], unproved) == (False, 8_193, {"can-always-end": "bounded"})
    assert "was stopped before it showed that each can end" in search_in_words(result)


def test_a_finished_search_lets_go_of_its_diagrams(tmp_path, monkeypatch):
    # The watchdog keeps the frames that it last saw until its next look.
    monkeypatch.setattr("rulewright.model.purity.watchdog._stacks", dict)
    (space := StateSpace(rulewright.load(lamps(tmp_path)), Budget())).explore()
    encoding = weakref.ref(space.encoding)
    del space
    gc.collect()
    assert encoding() is None


def test_sampling_stops_when_its_time_is_up_and_counts_only_the_games_that_it_played(run):
    result = json.loads(
        run("verify", "pig", "--engine=sampled", "--games=999999", "--seconds=0.1", "--jobs=1", "--format=json").out
    )
    assert 0 < result["games"] < 999_999 and "Sampling stopped" in result["stopped"][0]


def test_ctrl_c_keeps_the_faults_that_were_found_by_then(tmp_path):
    folder = lamps(tmp_path)
    edit(
        folder / "game.py",
        "    table.lamps[lamp] = not",
        "    table.prize += 3 * (lamp == 5)\n    table.lamps[lamp] = not",
    )
    checks = count()

    def progress(*_):
        if next(checks) == 3:
            signal.raise_signal(signal.SIGINT)

    model, budget = rulewright.load(folder), Budget(progress=progress)
    with budget.stopping_at_ctrl_c():
        proof = Proof(model, Inventory(model), budget)
    assert (proof.stopped, list(proof.faults)) == ("It was interrupted.", ["numbers-stay-in-range"])


@pytest.mark.parametrize("shadow", ["", "def any(things):\n    return list(things) == [2]"])
def test_code_that_is_rewritten_to_read_less_means_the_same(tiny, shadow):
    start = """
    me.score = roll("die", range(4))
    return check()
    """
    check = f"""
{shadow}
def bump(me):
    me.score = 1
    return 2

@game.phase()
def check(table):
    me = table.current
    if any(me.score for _ in "x") and table.token is None:
        return win()
    if me.score == bump(me) or me.score in (each for each in [3]):
        return tie()
    return lose() if me.score > 0 and "x"[0] in table.row and [table.token][0:1] == [None] else win(me)
"""
    check_agreement(tiny(start, check))
