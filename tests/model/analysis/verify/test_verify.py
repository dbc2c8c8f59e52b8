"""Each check fails on a planted fault, with a witness that replays, and passes on a sound game."""

import pytest

import rulewright
from rulewright import Play
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.parallel.pool import Pool
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.runtime.records import Record

SOUND = """
if roll("die", [1, 2]) == 1:
    me.score += 1
if me.score == 3:
    return win(me)
table.pass_turn()
return start()
"""
AGAIN = '\nreturn start() if confirm(me, "again") else win()'
COUNTED = """
@game.invariant()
def no_card_is_lost(table):
    return len(table.deck) + len(table.pile) == 3
"""
TRAP = '@game.phase()\ndef trap(table):\n    roll("die", [1, 2])\n    return trap()'
DEEPER = """
@game.phase()
def deeper(table):
    return deeper().then(deeper()) if roll("die", [0] + [1] * 9) else resume()
"""
FAULTS = {
    "never-draws-from-empty": ('draw("card", table.pile)' + AGAIN, ""),
    "never-takes-what-is-missing": ("table.row.pop()" + AGAIN, ""),
    "never-overflows": ('draw("card", table.deck, into=table.pile)' + AGAIN, ""),
    "numbers-stay-in-range": ("me.score += 2" + AGAIN, ""),
    "always-has-an-option": ('table.row.remove(choose(me, "pick", table.row))' + AGAIN, ""),
    "hand-overs-stay-bounded": ("return deeper().then(finish())", DEEPER),
    "no-card-is-lost": (
        'if not me.hand and confirm(me, "keep"):\n    draw("card", table.deck, into=me.hand)' + AGAIN,
        COUNTED,
    ),
    "can-always-end": ('return trap() if confirm(me, "enter") else win()', TRAP),
}


def verdicts(result):
    return {each["name"]: each["verdict"] for each in result["properties"]}


@pytest.mark.parametrize("engine", ["explicit", "symbolic", "sampled"])
@pytest.mark.parametrize("name", FAULTS)
def test_a_planted_fault_is_found_and_nothing_else(tiny, engine, name):
    model = tiny(*FAULTS[name])
    [found] = [each for each in verify(model, engine, Budget(states=500, games=40))["properties"] if each["witness"]]
    assert (found["name"], found["verdict"]) == (name, "violated")
    play = Play(model).replay(Record.from_data(found["witness"]).answers)
    if name == "can-always-end":
        assert (play.phase, len(play.answers)) == ("trap", 1)
    else:
        assert play.gap.violates == name


@pytest.mark.parametrize("engine", ["explicit", "symbolic"])
@pytest.mark.parametrize("name", [name for name in FAULTS if name != "can-always-end"])
def test_a_game_that_stops_at_a_fault_is_not_proved_to_end(tiny, engine, name):
    result = verify(tiny(*FAULTS[name]), engine, Budget(states=5_000))
    ending = result["properties"][-1]
    assert (result["complete"], ending["name"], ending["verdict"]) == (True, "can-always-end", "bounded")
    assert f"Play stops where '{name}' fails" in ending["detail"]


def test_a_finished_search_proves_and_counts_each_position_once(tiny):
    result = verify(tiny(SOUND), "auto", Budget(states=1000, games=10))
    # Scores of 0 to 2 for each player and either turn, and then six ways to have won.
    assert (result["engine"], result["complete"], result["states"]) == ("explicit", True, 3 * 3 * 2 + 6)
    assert set(verdicts(result).values()) == {"proved"}
    assert result["never_fired"] == ["first", "second"]


@pytest.mark.parametrize(("engine", "verdict"), [("explicit", "bounded"), ("auto", "sampled"), ("sampled", "sampled")])
def test_an_unfinished_search_proves_nothing_and_sees_no_soft_lock_at_its_edge(tiny, engine, verdict):
    result = verify(tiny(SOUND), engine, Budget(states=4, games=10))
    found = verdicts(result)
    assert (result["complete"], found.pop("keeps-secrets"), set(found.values())) == (False, "sampled", {verdict})


def test_the_explicit_witness_is_the_shortest(tiny):
    result = verify(tiny('me.score += choose(me, "add", [0, 1, 3])\nreturn start()'), "explicit", Budget(states=99))
    [witness] = [each["witness"] for each in result["properties"] if each["name"] == "numbers-stay-in-range"]
    assert len(witness["answers"]) == 2


def test_a_game_that_cannot_be_won_is_a_note_and_no_violation(tiny):
    doomed = '@game.phase()\ndef doomed(table):\n    confirm("team", "on")\n    return lose()'
    model = tiny('table.pass_turn()\nreturn win() if confirm(me, "wise") else doomed()', doomed)
    result = verify(model, "explicit", Budget(states=99))
    assert [(note["name"], note["witness"]["answers"]) for note in result["notes"]] == [
        ("unwinnable", [("wise", "seat-1", "no")])
    ]
    assert set(verdicts(result).values()) == {"proved"}


def test_the_number_of_jobs_changes_nothing():
    model = rulewright.load("orchard", set={"fruit": 2})
    one, two = (verify(model, "sampled", Budget(games=100, seed=3, pool=Pool(jobs))) for jobs in (1, 2))
    assert one == two
    assert one != verify(model, "sampled", Budget(games=100, seed=4)) | {"seed": 3}


def test_a_search_is_stretched_only_if_it_may_then_finish(tiny, monkeypatch):
    monkeypatch.setattr("rulewright.model.analysis.search.size_estimate.PHASES", 2_000)
    assert verify(tiny(SOUND), "explicit", Budget(states=4, exact_states=100))["complete"]
    assert verify(rulewright.load("four-in-a-row"), "explicit", Budget(states=4, exact_states=5_000))["states"] == 8
