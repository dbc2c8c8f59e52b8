"""Fields that partners see, or all but their owner: who is shown what, and that a leak of either is caught."""

import pytest

import rulewright
from rulewright import Mistake, Play
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.secrets.check import check_secrets
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.authoring.tape import Answered

SEATS = ["seat-1", "seat-2", "seat-3", "seat-4"]
DEAL = ["red", "blue", "red", "blue", "green", "green", "red", "blue"]
AS_A_ROW = (
    *("Maybe, Player", "Row, Player"),
    *("Maybe(CARDS, seen", "Row(CARDS, seen"),
    *('me.brow = draw("brow", table.deck)', 'draw("brow", table.deck, into=me.brow)'),
    *("== me.brow", "== me.brow[0]"),
)


def test_each_seat_sees_its_partners_hand_and_every_brow_but_its_own(recipe):
    play = Play(rulewright.load(recipe("brows"))).answer(*DEAL)
    seen = play.view("seat-1").fields()
    assert [seen[f"{seat}.hand"] for seat in SEATS] == [["red"], [None], ["green"], [None]]
    assert [seen.get(f"{seat}.brow") for seat in SEATS] == [None, "blue", "green", "blue"]
    assert not {"red", "green", "blue"} & set(str(play.view().fields()).split("'"))


@pytest.mark.parametrize("edits", [(), AS_A_ROW])
def test_a_draw_is_told_to_those_who_see_where_it_goes(recipe, edits):
    play = Play(rulewright.load(recipe("brows", *edits))).answer(*DEAL)
    told = [[it.name for it in play.view(seat).events(play.events) if isinstance(it, Answered)][:2] for seat in SEATS]
    assert told == [["red", "?"], ["?", "blue"], ["red", "blue"], ["?", "blue"]]
    draws = [event.prompt for event in play.events if isinstance(event, Answered)]
    assert [prompt.receivers for prompt in draws[:4]] == [{"seat-1"}, {"seat-1"}, {"seat-2"}, {"seat-2"}]


def test_a_team_can_have_a_field_of_the_tables(recipe):
    pile = '    pile = Bag({"red": 1}, seen_by="moon")\n    deck ='
    play = Play(rulewright.load(recipe("brows", "    deck =", pile)))
    assert [play.view(seat).fields()["pile"] for seat in SEATS] == [[None], ["red"]] * 2


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"partners"', '"partner"', "cannot be seen by 'partner'"),
        ("hidden=True", 'seen_by="others"', "belongs to no player"),
        ('"others"', '"others", private=True', "already says who sees"),
    ],
)
def test_mistakes(recipe, old, new, said):
    with pytest.raises(Mistake, match=said):
        rulewright.load(recipe("brows", old, new))


@pytest.mark.parametrize(("read", "allowed"), [("me.partners[0].hand.kinds()", True), ("me.brow", False)])
def test_a_policy_sees_what_its_seat_does(recipe, read, allowed):
    folder = recipe("brows")
    (folder / "policy.py").write_text(f"def decide(table, me, choice):\n    {read}\n    return 'red'\n")
    play = Play(rulewright.load(folder)).answer(*DEAL)
    if allowed:
        assert play.hint() == "red"
    else:
        with pytest.raises(Mistake, match="cannot be seen from here"):
            play.hint()


def test_a_shared_screen_is_passed_on_and_shows_nobody_their_own_brow(recipe):
    screen = SharedScreen(read_looks(rulewright.load(recipe("brows", *AS_A_ROW))), seed=1)
    for seat, name in enumerate(SEATS[:2]):
        assert (screen.viewer, screen.needs_privacy) == (name, True)
        slots = [slot for zone in screen.frame()["zones"] for slot in zone["slots"] if ".brow" in slot["id"]]
        assert [slot["id"].partition(".")[0] for slot in slots if slot.get("faceDown")] == [name]
        [own] = screen.play.table.players[seat].brow
        screen.answer("red" if own != "red" else "blue")


def test_a_draw_that_waits_is_made_by_whoever_gets_the_card(recipe):
    folder = recipe(
        "brows", *AS_A_ROW, "game.team(", "(lambda *_, **__: 0)(", "game.team(", "(lambda *_, **__: 0)(", "=4", "=2"
    )
    (folder / "view.yaml").write_text("prompts: {brow: {wait: true}}\n")
    assert SharedScreen(read_looks(rulewright.load(folder)), seed=1).viewer == "seat-1"


@pytest.mark.parametrize(
    ("old", "new", "victims", "said"),
    [
        ("CARDS", "CARDS", None, None),
        ('rule("deal", who=me)', 'rule("deal", card=me.brow, seen_by=table.others(me))', None, None),
        ('rule("deal", who=me)', 'rule("deal", card=me.hand, seen_by=[me, *me.partners])', None, None),
        ('rule("deal", who=me)', 'rule("deal", card=None if me.seat else me.brow)', ["seat-1"], "the fact 'card'"),
        ('rule("deal", who=me)', 'rule("deal", card=None if me.seat else me.hand)', SEATS[1::2], "the fact 'card'"),
        ('"guess", CARDS)', '"guess", CARDS if me.seat else [me.brow, "pass"])', ["seat-1"], "the options"),
        ('"guess", CARDS)', '"guess", CARDS if me.seat else table.others(me)[0].hand)', ["seat-1"], "the options"),
        ('"guess", CARDS)', '"guess", [*me.partners[0].hand, table.others(me)[0].brow, "pass"])', None, None),
    ],
)
def test_a_leak_is_caught_and_blamed_on_a_seat_that_should_not_know(recipe, old, new, victims, said):
    leak = check_secrets(rulewright.load(recipe("brows", old, new)), 500).leak
    if victims:
        assert said in leak.cause and leak.cause.split()[1] in victims
    else:
        assert leak is None


def test_both_searches_count_the_same_positions(recipe):
    model = rulewright.load(recipe("brows", ', "green"]', "]", "CARDS, 3", "CARDS, 4"))
    one, other = (verify(model, engine, Budget(states=5_000)) for engine in ("explicit", "symbolic"))
    assert one["complete"] and other["complete"] and other["engine"] == "symbolic"
    assert other.get("reached", other["states"]) == one["states"]
