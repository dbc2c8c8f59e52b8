"""Who sees what is part of a game, in every comparison of two readings or two versions."""

import pytest
from making import write_game

import rulewright
from rulewright.generators.audit.witnesses import example
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.audit.audit import full_audit
from rulewright.model.analysis.audit.witnesses import find_witnesses, still_diverges
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.compare.divergence import Baseline
from rulewright.model.analysis.compare.equivalence import check_equivalence
from rulewright.model.analysis.compare.versions import compare_versions
from rulewright.model.analysis.search.players import following
from rulewright.model.analysis.symbolic.equivalence import compare_symbolically
from rulewright.model.analysis.symbolic.reachability import StateSpace

THAT = 'reading("doubt", "that")'
DEALT = 'card = draw("deal", table.deck, into=me.hand)\n'
CUP = 'die = roll("die", range(3), seen_by=me)\n'
LATER = f"""
@game.phase()
def later(table, pick):
    confirm("team", "ready")
    rule("first", pick=pick if {THAT} else "")
    return finish()
"""
# Each shows the second seat something under the reading `that` alone.
SHOWING = {
    "a choice": f'choose(me, "pick", "ab", secret=not {THAT})',
    "a roll": f'roll("die", range(3), seen_by=None if {THAT} else me)',
    "a draw": f'draw("deal", table.deck, into=me.hand, seen_by=table.players if {THAT} else me)',
    "a draw with no audience": f'me.hand.add(draw("deal", table.deck, seen_by=table.players if {THAT} else None))',
    "a rule's audience": DEALT + f'rule("first", card=card, seen_by=None if {THAT} else me)',
    "a rule in private": DEALT + f'if {THAT}:\n    rule("first", card=card, seen_by=table.others(me))',
    "a rule in the open": DEALT + f'if {THAT}:\n    rule("first", card=card)',
    "a fact": DEALT + f'rule("first", **({{"card": card}} if {THAT} else {{}}))',
    "a derived fact": CUP + f'rule("first", high=die > 1 and {THAT})',
    "which rule applies": DEALT + f'if {THAT} and card == "king":\n    rule("first")',
    "a prompt's fact": DEALT + f'confirm("team", "ready", facts={{"card": card if {THAT} else ""}})',
    "a fact that the ending gives away anyway": DEALT
    + f'guess = choose(table.players[1], "guess", ["ace", "king"], facts={{"card": card if {THAT} else ""}})\n'
    "if guess:\n    return win() if guess == card else lose()",
    "a fact about an option": DEALT
    + f'choose("team", "way", "ab", facts={{"tip": lambda _: {THAT} and card}})\n{THAT}',
    "an argument": 'return later(choose(me, "pick", "ab", secret=True))',
    "one die of a known sum": CUP + 'more = roll("more", range(3), seen_by=me)\n'
    f'rule("first", total=die + more, first=die if {THAT} else 0)',
}
ALIKE = {
    "an audience of everybody": f'roll("die", range(3), seen_by=table.players if {THAT} else None)',
    "a rule for everybody": DEALT + f'rule("first", card=card, seen_by=table.players if {THAT} else None)',
    "an audience in another order": f'roll("die", range(3), seen_by=table.players[:2][:: -1 if {THAT} else 1])',
    "narration": DEALT + f'rule("first" if {THAT} else "second", who=me)',
    "a public roll": DEALT + f'die = roll("die", range(3))\nif {THAT}:\n    rule("first", die=die)',
    "a secret told to its owner": DEALT + f'if {THAT}:\n    rule("first", card=card, seen_by=me)',
    "a secret told by another rule": DEALT + f'rule("first" if {THAT} else "second", card=card)',
    "a card that is laid face up": DEALT
    + f'table.pile.add(me.hand.remove(card))\nif {THAT}:\n    rule("first", card=card)',
    "another way to draw": f'if {THAT}:\n    {DEALT}else:\n    me.hand.add(draw("deal", table.deck))',
}


def game(tiny, body):
    return tiny(f"{body}\nreturn finish()", LATER if "later(" in body else "")


def symbolically(model):
    (space := StateSpace(model, Budget())).explore()
    return compare_symbolically(space, "doubt", "that")


@pytest.mark.parametrize("body", SHOWING.values(), ids=SHOWING)
def test_readings_diverge_where_a_seat_is_shown_something_else(tiny, body):
    model = game(tiny, body)
    result = find_witnesses(model, Budget(games=30))
    [found] = result["questions"]
    assert found["verdict"] == "diverges"
    assert ("that", ["seat-2"]) in [(each["reading"], each["seats"]) for each in found["partings"][0]["shown"]]
    assert still_diverges(model, result)


@pytest.mark.parametrize("body", SHOWING.values(), ids=SHOWING)
def test_both_exhaustive_searches_find_that(tiny, body):
    model = game(tiny, body)
    for found in (check_equivalence(model, "doubt", "that", 1_000), symbolically(model)):
        assert Baseline(model, following(found.divergence)).divergence(model.reading({"doubt": "that"})) is not None


@pytest.mark.parametrize("body", ALIKE.values(), ids=ALIKE)
def test_narration_that_tells_no_secret_is_harmless(tiny, body):
    model = game(tiny, body)
    assert find_witnesses(model, Budget(games=30))["questions"][0]["verdict"] == "harmless"
    assert symbolically(model).divergence is None


def test_narration_that_cannot_be_judged_is_not_called_harmless(tiny):
    model = game(tiny, 'return later(choose(me, "pick", "ab"))')
    assert find_witnesses(model, Budget(games=30))["questions"][0]["verdict"] == "no-difference-seen"


@pytest.mark.parametrize(("case", "share"), [("a choice", 1), ("a fact", 1), ("which rule applies", 1 / 3)])
def test_paired_games_count_it_as_arising(tiny, case, share):
    [found] = full_audit(game(tiny, SHOWING[case]), Budget(games=30, within=10))["questions"]
    assert found["impacts"][0]["arises"] == pytest.approx(share, abs=0.1)


def test_the_page_and_the_terminal_say_who_is_shown_what(tiny, run):
    model = game(tiny, SHOWING["a choice"])
    [parting] = find_witnesses(model, Budget(games=30))["questions"][0]["partings"]
    drawn = example(read_looks(model), "doubt", parting)
    assert [side["picture"]["notes"] for side in drawn.sides] == [
        ["Player 2 is not shown the answer to “pick”."],
        ["Player 2 is shown the answer to “pick”."],
    ]
    assert "Player 2 is shown the answer to “pick”." in run("audit", "tiny", "--players", 2).out


def versions(tmp_path, body):
    bodies = (f"{body}\nreturn finish()".replace(THAT, str(is_new)) for is_new in (False, True))
    return [rulewright.load(write_game(tmp_path / str(n), each), players=2) for n, each in enumerate(bodies)]


@pytest.mark.parametrize("case", ["a choice", "a roll", "a draw", "a rule's audience", "a derived fact"])
def test_two_versions_diverge_in_the_same_way(tmp_path, case):
    found = compare_versions(*versions(tmp_path, SHOWING[case]), Budget(games=20))
    assert found["verdict"] == "diverges"
    assert all("see" in each["what"] for each in found["differences"])


def test_two_versions_diverge_if_a_hand_is_no_longer_private_and_not_for_narration(tmp_path):
    old, new = versions(tmp_path, ALIKE["narration"])
    assert compare_versions(old, new, Budget(games=20))["verdict"] == "no-difference-seen"
    code = tmp_path / "1/game.py"
    code.write_text(code.read_text().replace("private=True", "private=False"))
    found = compare_versions(old, rulewright.load(code.parent, players=2), Budget(games=20))
    assert {"what": "who sees seat-1.hand", "old": "seat-1", "new": "everybody"} in found["differences"]


@pytest.mark.parametrize(("looping", "condition"), [("old", f"not {THAT}"), ("new", THAT)])
def test_two_versions_diverge_if_only_one_loops_with_nobody_asked(tmp_path, looping, condition):
    found = compare_versions(*versions(tmp_path, f"if {condition}:\n    return start()"), Budget(games=1))
    [difference] = found["differences"]
    assert difference["what"] == "what happens next"
    assert difference[looping] == "play goes round with nobody asked anything"
