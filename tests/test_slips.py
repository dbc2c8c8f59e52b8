"""What newcomers get wrong in card games is said plainly, and what they get right draws no complaint."""

import pytest
from making import CITES_BOTH, QUESTIONS, RACE, RULES, edit, write_game
from manual import File, examples, write

import rulewright
from rulewright import Mistake, Play
from rulewright.gathering import Order, gather
from rulewright.model.analysis.secrecy import secrecy_slips
from rulewright.model.analysis.stock import LOST
from rulewright.model.analysis.verify import verify


@pytest.fixture
def recipe(tmp_path):
    """Writes a game of the manual's, with each `old` of its code replaced by the `new` after it."""

    def changed(name, *edits):
        for example in examples("modelling.md"):
            if isinstance(example, File) and example.path.startswith(f"{name}/"):
                write(example, tmp_path)
        code = (tmp_path / name / "game.py").read_text("utf-8")
        for old, new in zip(edits[::2], edits[1::2], strict=True):
            assert old in code
            code = code.replace(old, new, 1)
        (tmp_path / name / "game.py").write_text(code, "utf-8")
        return tmp_path / name

    return changed


@pytest.mark.parametrize(
    ("start", "more", "said"),
    [
        ("return win(table.players)", "", "Write win(*players)."),
        ("return win(each for each in table.players)", "", "Write win(*players)."),
        ("return win(table.turn)", "", "`win` takes players, and was given 0."),
        ("return win(me, 'seat-2')", "", "was given 'seat-2'."),
        ("return win(table.player_named('seat-3'))", "", "No player is called 'seat-3'. Use one of: seat-1, seat-2."),
        ("table.pile = []", "", "clear() empties a bag or row."),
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
    result = verify(rulewright.load(folder), engine, states=9_999, games=0, proving=60)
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


@pytest.mark.parametrize(
    ("name", "edits", "said"),
    [
        ("masks", (), None),
        ("bids", (), None),
        ("bids", (", secret=True", ""), "Everybody hears the answer to 'bid'"),
        ("bids", ("Maybe(CARDS, private=True)", "Maybe(CARDS)"), "shows in the public field 'laid'"),
        ("bids", ("1), private=True)", "1))"), "shows in the public field 'hand'"),
        ("masks", (", secret=True", ""), "Everybody hears the answer to 'put-back'"),
        ("bids", ('"bid", who=me', '"bid", who=me, card=me.laid'), "the fact 'card' of the rule 'bid'"),
        ("bids", ('"bid", who=me', '"bid", who=me, card=int(me.laid)'), "the fact 'card' of the rule 'bid'"),
        ("bids", ('"bid", who=me', '"bid", who=me, card=me.laid, seen_by=table.players'), None),
        ("bids", ('"bid", who=me', '"bid", who=me, prize=table.prize, left=len(me.hand)'), None),
        (
            "masks",
            ("import Bag,", "import confirm, Bag,", 'draw("deal", table.deck, into=guest.hand)',
             'confirm(guest, "ready", facts={"mask": draw("deal", table.deck, into=guest.hand)})'),
            "the fact 'mask' of the prompt 'ready'",
        ),
    ],
)  # fmt: skip
def test_a_secret_that_is_told_as_it_is_hidden_is_a_slip(recipe, name, edits, said):
    slips = secrecy_slips(rulewright.load(recipe(name, *edits)))
    assert [said in slip.cause for slip in slips] == ([True] if said else [])


MORRA = """
from rulewright import *
game = Game(players=[2, 3])

class Hand(Player):
    fingers = Maybe([1, 2]{private})
    last = Maybe([1, 2])

@game.table
class Table(State[Hand]):
    pass

@game.phase(start=True)
def pick(table):
{pick}
    for who in table.players:
        who.last, who.fingers = who.fingers, None
    return pick() if roll("again", [0, 1, 2]) else win()
"""
IN_TURN = """
    table.current.fingers = choose(table.current, "fingers", [1, 2], secret=True)
    table.pass_turn()
    if table.turn:
        return pick()"""
IN_ONE_PHASE = """
    for who in table.players:
        who.fingers = choose(who, "fingers", [1, 2], secret=True)"""


@pytest.mark.parametrize("pick", [IN_TURN, IN_ONE_PHASE])
@pytest.mark.parametrize("private", ["", ", private=True"])
def test_a_secret_answer_in_a_public_field_is_a_slip_and_its_reveal_is_not(tmp_path, pick, private):
    folder = write_game(tmp_path / "morra", "", game_py=MORRA.format(private=private, pick=pick))
    said = "The secret answer to 'fingers' shows in the public field 'fingers' before others choose."
    assert [slip.cause for slip in secrecy_slips(rulewright.load(folder))] == ([] if private else [said])


TROOPS = """
from rulewright import *
game = Game(players=[2, 3])

class Colonel(Player):
    plan = {plan}

@game.table
class Table(State[Colonel]):
    pass

@game.phase(start=True)
def deploy(table):
    to = choose(table.current, "deploy", table.current.plan, secret=True)
    table.current.plan[to] += 1
    rule("first"{facts})
    if sum(table.current.plan.values()) < 2:
        return deploy()
    table.pass_turn()
    return deploy() if table.turn else regroup()

@game.phase()
def regroup(table):
    for colonel in table.players:
        for field in colonel.plan:
            colonel.plan[field] = 0
    return deploy() if roll("again", [0, 1, 2]) else win()
"""


@pytest.mark.parametrize("field", ["Map(['ford', 'hill'], Number(0, 2){})", "Grid(2, 2, Number(0, 2){})"])
@pytest.mark.parametrize(
    ("private", "facts", "said"),
    [
        (", private=True", "", None),
        ("", "", "shows in the public field 'plan' before"),
        (", private=True", ", to=to", "the fact 'to' of the rule 'first'"),
    ],
)
def test_a_secret_that_is_kept_as_a_count_is_watched_too(tmp_path, field, private, facts, said):
    folder = write_game(tmp_path / "troops", "", game_py=TROOPS.format(plan=field.format(private), facts=facts))
    assert [said in slip.cause for slip in secrecy_slips(rulewright.load(folder))] == ([True] if said else [])


@pytest.mark.parametrize(("kept", "seen_by"), [("private", ["seat-1"]), ("hidden", [])])
def test_a_map_is_concealed_as_a_whole(tmp_path, kept, seen_by):
    code = TROOPS.format(plan=f"Map(['ford', 'hill'], Number(0, 1), {kept}=True)", facts="")
    play = rulewright.Play(rulewright.load(write_game(tmp_path / "troops", "", game_py=code)))
    assert [seat for seat in ("seat-1", "seat-2", "team") if "seat-1.plan.ford" in play.view(seat).fields()] == seen_by


PASS_ON = """
@game.phase()
def pass_on(table, named):
    [card] = table.current.hand
    {to}.add(table.current.hand.remove(card))
    rule("first", card=card{seen_by})
    return finish()
"""


@pytest.mark.parametrize(
    ("to", "seen_by", "named", "warns"),
    [
        ("table.players[1].hand", "", "None", True),
        ("table.deck", "", "None", True),
        ("table.players[1].hand", ", seen_by=table.players[:2]", "None", False),
        ("table.players[1].hand", ", seen_by=table.players", "None", False),
        ("table.players[1].hand", "", "card", False),
        ("table.pile", "", "None", False),
    ],
)
def test_naming_a_card_that_is_passed_on_face_down_is_a_slip_unless_it_was_known(tiny, to, seen_by, named, warns):
    deal = f'card = draw("deal", table.deck, into=me.hand)\nreturn pass_on({named})'
    slips = secrecy_slips(tiny(deal, PASS_ON.format(to=to, seen_by=seen_by), players=3))
    assert ["the fact 'card' of the rule 'first'" in slip.cause for slip in slips] == [True] * warns


@pytest.mark.parametrize(("kept", "field"), [("table.pile", "pile"), ("me.hand", "")])
def test_a_roll_under_a_cup_that_is_left_in_view_is_a_slip(tiny, kept, field):
    start = f'{kept}.add(roll("die", ["ace", "king"], seen_by=me))\nconfirm(table.players[1], "believe")\nreturn win()'
    causes = [slip.cause for slip in secrecy_slips(tiny(start, players=2))]
    assert causes == [f"The secret answer to 'die' shows in the public field '{field}' before others choose."] * bool(
        field
    )


def test_hands_that_are_shown_and_shuffled_back_are_no_slip(tiny):
    deal = 'for each in table.players:\n    draw("deal", table.deck, into=each.hand)\nreturn showdown()'
    showdown = """
    @game.phase()
    def showdown(table):
        rule("first", cards=[card for each in table.players for card in each.hand])
        for each in table.players:
            each.hand.pour_into(table.deck)
        return finish()
    """
    assert secrecy_slips(tiny(deal, showdown)) == []


def test_a_card_that_is_picked_from_a_market_in_the_open_is_no_slip(tiny):
    start = """
    table.deck.remove("ace")
    table.pile.add("ace")
    table.pile.add(table.deck.remove("king"))
    return pick()
    """
    more = """
    @game.phase()
    def pick(table):
        table.current.hand.add(table.pile.remove(choose(table.current, "pick", table.pile.kinds())))
        return finish()
    """
    assert secrecy_slips(tiny(start, more)) == []


def test_the_audit_and_its_pages_warn_of_a_policy_that_always_ties_and_of_a_slip(run, recipe):
    asks = "import Bag,", "import reading, Bag,", "if table.prizes:", 'if table.prizes and reading("doubt", "this"):'
    folder = recipe("bids", *asks, '"bid", who=me', '"bid", who=me, card=me.laid')
    (folder / "questions.yaml").write_text(QUESTIONS.replace("first", "score"), "utf-8")
    warned = run("audit", "bids", "--games", 10, "--save").err
    site = gather(Order(["bids"]))
    assert all("were all ties" in text for text in (warned, site.files["bids/audit.md"], site.files["bids/report.md"]))
    assert all("the fact 'card'" in text for text in (warned, str(site.warnings)))
    (folder / "policy.py").write_text(
        "def decide(table, me, choice):\n    return choice.options[-(me.seat % 2)]", "utf-8"
    )
    assert "policy.py" not in run("audit", "bids", "--games", 10).err


def test_the_audit_page_folds_its_method_and_speaks_of_a_policy_only_if_there_is_one(tiny, run, tmp_path):
    def page():
        run("audit", "tiny", "--games", 5, "--within", 30, "--jobs", 1, "--save")
        return gather(Order(["tiny"])).files["tiny/audit.md"]

    tiny(RACE)
    method = page().partition("<summary>How this was found</summary>")[2].partition("</details>")[0]
    assert ("chose at random" in method, "made for our rulings" in method) == (True, False)
    (tmp_path / "tiny/policy.py").write_text("def decide(table, me, choice):\n    return choice.options[0]", "utf-8")
    assert "made for our rulings" in page()


@pytest.mark.parametrize(("mark", "daggers"), [("", 0), (" .inferred", 2)])
def test_the_reference_sheet_explains_its_dagger_only_if_it_has_one(tiny, tmp_path, mark, daggers):
    tiny(CITES_BOTH, rules_md=RULES.replace("#first", f"#first{mark}"))
    assert gather(Order([str(tmp_path / "tiny")])).files["tiny/reference.md"].count("†") == daggers


def test_new_and_trace_say_to_rename_an_id_in_the_trace_too(run, tmp_path):
    (tmp_path / "draft.md").write_text("# Cheat\n\n## Play\n\nLay one or two cards on the pile.\n")
    assert "trace.tsv        The rule that each sentence became" in run("new", "mine", "--from", "draft.md").out
    assert "rename it" not in run("trace", "mine", "--source", "draft.md").out
    edit(tmp_path / "mine/rules.md", "{#lay", "{#put")
    edit(tmp_path / "mine/game.py", "lay", "put")
    assert "rename it in trace.tsv too" in run("trace", "mine", "--source", "draft.md").out
