"""What newcomers get wrong in card games is said plainly, and what they get right draws no complaint."""

import pytest
from making import CITES_BOTH, QUESTIONS, RACE, RULES, edit

import rulewright
from rulewright import Mistake, Play
from rulewright.build.site import SiteRequest, gather
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.conservation.inventory import LOST
from rulewright.model.analysis.verify.verify import verify


@pytest.mark.parametrize(
    ("start", "more", "said"),
    [
        ("return win(table.players)", "", "Write win(*players)."),
        ("return win(each for each in table.players)", "", "Write win(*players)."),
        ("return win(table.turn)", "", "`win` takes players, and was given 0."),
        ("return win(me, 'seat-2')", "", "was given 'seat-2'."),
        ("return win(table.player_named('seat-3'))", "", "No player is called 'seat-3'. Use one of: seat-1, seat-2."),
        ("table.pile = []", "", "clear() empties a bag or row, and add()"),
        ("pass", "Bag({'ace': {'points': 11}})", "Bag(dict.fromkeys(cards, 1))"),
        ("pass", "Bag({'ace': -1}, capacity=2)", "how many of 'ace' it starts with, and not -1."),
        ("pass", "Bag({7: 4})", '7 is not text. Write "7".'),
        ("pass", "Bag(52, capacity=52)", "needs the names of what it can hold, and not 52."),
        ("pass", "Row([{'points': 11}])", "Keep what is printed on them in a dict, by name."),
        ("pass", "Map('xy', 0)", "needs a field for each key, and not 0."),
        ("pass", "Map('xy', Pawn)", "Map(keys, Nested(House))"),
    ],
)
def test_a_wrong_argument_is_told_the_right_call_at_its_line(tiny, start, more, said):
    with pytest.raises(Mistake) as caught:
        Play(tiny(start, more))
    file, line = caught.value.place
    assert said in str(caught.value)
    assert file.read_text("utf-8").splitlines()[line - 1].strip() == (more or start)


def test_a_bag_and_a_row_can_be_emptied(tiny):
    table = Play(tiny("table.deck.clear()\ntable.row.clear()\nreturn finish()")).table
    assert (len(table.deck), table.deck.kinds(), list(table.row)) == (0, [], [])


def test_a_policy_can_turn_an_option_into_its_player(tiny):
    policy = """
    def decide(table, me, choice):
        return max(choice.options, key=lambda name: table.player_named(name).score)
    """
    start = "table.players[1].score = 2\nreturn win(choose(me, 'rival', table.players))"
    assert Play(tiny(start, players=3, policy_py=policy)).hint() == "seat-2"


# The prize goes to its taker's winnings, in the phase that discards bids of the same names.
WINNINGS = (
    "    points =", "    won = Bag(CARDS, capacity=3)\n    points =",
    "            taker.points +=", "            taker.won.add(table.prize)\n            taker.points +=",
    "    table.prize = None", "    else:\n        table.spare.add(table.prize)\n    table.prize = None",
    "    prize = Maybe", "    spare = Bag(CARDS, capacity=3)\n    prize = Maybe",
)  # fmt: skip
IN_A_POT = (
    "prize = Maybe(CARDS)", "pot = Bag(CARDS, capacity=1)",
    'table.prize = draw("prize", table.prizes)', 'prize = draw("prize", table.prizes, into=table.pot)',
    "points=table.prize", "points=prize",
    "    laid = [", "    [prize] = table.pot\n    laid = [",
    "add(table.prize)", "add(prize)", "add(table.prize)", "add(prize)", "int(table.prize)", "int(prize)",
    "table.prize = None", "table.pot.clear()",
)  # fmt: skip


def loss(folder, engine="explicit"):
    (folder / "policy.py").unlink()
    result = verify(rulewright.load(folder), engine, Budget(states=9_999, symbolic_seconds=60))
    return next(each for each in result["properties"] if each["name"] == LOST)


@pytest.mark.parametrize("engine", ["explicit", "symbolic"])
@pytest.mark.parametrize("edits", [WINNINGS, WINNINGS + IN_A_POT], ids=["in a field", "in a pot"])
def test_a_prize_that_is_handed_on_is_not_blamed_for_a_discarded_bid(recipe, edits, engine):
    found = loss(recipe("bids", *edits), engine)
    assert found["verdict"] == "proved"
    assert "'seat-1.laid'" in found["detail"] and "'pot'" not in found["detail"]


def test_a_prize_that_is_dropped_is_blamed_on_the_pot(recipe):
    found = loss(recipe("bids", *WINNINGS, *IN_A_POT, "table.spare.add(prize)", "pass"))
    assert found["verdict"] == "violated"
    assert "leaves 'pot', and arrives nowhere" in found["detail"]


def test_a_bid_that_is_dropped_on_one_path_is_blamed_on_its_field(recipe):
    edits = (
        "    spare =", "    spent = Bag(CARDS, capacity=6)\n    spare =",
        "        bidder.laid = None",
        "        if bidder.laid != prize or bidder.seat:\n            table.spent.add(bidder.laid)\n"
        "        bidder.laid = None",
    )  # fmt: skip
    found = loss(recipe("bids", *WINNINGS, *IN_A_POT, *edits))
    assert found["verdict"] == "violated"
    assert "'seat-1.laid'" in found["detail"] and "'pot'" not in found["detail"]


def test_the_audit_and_its_pages_warn_of_a_policy_that_always_ties(run, recipe):
    asks = "import Bag,", "import reading, Bag,", "if table.prizes:", 'if table.prizes and reading("doubt", "this"):'
    folder = recipe("bids", *asks)
    (folder / "questions.yaml").write_text(QUESTIONS.replace("first", "score"), "utf-8")
    warned = run("audit", "bids", "--games", 10, "--save").err
    site = gather(SiteRequest(["bids"]))
    assert all("were all ties" in text for text in (warned, site.files["bids/audit.md"], site.files["bids/report.md"]))
    (folder / "policy.py").write_text(
        "def decide(table, me, choice):\n    return choice.options[-(me.seat % 2)]", "utf-8"
    )
    assert "policy.py" not in run("audit", "bids", "--games", 10).err


def test_the_audit_page_folds_its_method_and_speaks_of_a_policy_only_if_there_is_one(tiny, run, tmp_path):
    def page():
        run("audit", "tiny", "--games", 5, "--within", 30, "--jobs", 1, "--save")
        return gather(SiteRequest(["tiny"])).files["tiny/audit.md"]

    tiny(RACE)
    method = page().partition("<summary>How the examples and figures were made</summary>")[2].partition("</details>")[0]
    assert ("playing itself" in method, "made for our rulings" in method) == (True, False)
    (tmp_path / "tiny/policy.py").write_text("def decide(table, me, choice):\n    return choice.options[0]", "utf-8")
    assert "made for our rulings" in page()


@pytest.mark.parametrize(("mark", "daggers"), [("", 0), (" .inferred", 2)])
def test_the_reference_sheet_explains_its_dagger_only_if_it_has_one(tiny, tmp_path, mark, daggers):
    tiny(CITES_BOTH, rules_md=RULES.replace("#first", f"#first{mark}"))
    assert gather(SiteRequest([str(tmp_path / "tiny")])).files["tiny/reference.md"].count("†") == daggers


def test_new_and_trace_say_to_rename_an_id_in_the_trace_too(run, tmp_path):
    (tmp_path / "draft.md").write_text("# Cheat\n\n## Play\n\nLay one or two cards on the pile.\n")
    assert "trace.tsv        The rule that each sentence became" in run("new", "mine", "--from", "draft.md").out
    assert "rename it" not in run("trace", "mine", "--source", "draft.md").out
    edit(tmp_path / "mine/rules.md", "{#lay", "{#put")
    edit(tmp_path / "mine/game.py", "lay", "put")
    assert "rename it in trace.tsv too" in run("trace", "mine", "--source", "draft.md").out
