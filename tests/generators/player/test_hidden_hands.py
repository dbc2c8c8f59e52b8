"""Old Maid and Goofspiel in small: what waits for a tap, who is told what, and lessons on games like these."""

import re

import pytest
from making import edit, line_of, write_game

import rulewright
from rulewright import Mistake, Play
from rulewright.generators.player.shared_screen import SharedScreen
from rulewright.generators.teaching.course_pages import walkthrough
from rulewright.generators.view.dead_keys import dead_keys
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.teaching.course import read_course

# Each player takes a card from the next, and the last to do so ends the game.
TAKE = """
@game.phase()
def take(table):
    me = table.current
    rival = choose(me, "rival", table.others(me)[:1])
    card = draw("take", rival.hand, into=me.hand)
    rule("first", who=me, rival=rival)
    rule("first", seen_by=[me, rival], card=card)
    table.pass_turn()
    return take() if table.turn else win(me)
"""
DEAL = """
for who in table.players:
    draw("deal", table.deck, into=who.hand)
return take()
"""
WORDS = """
prompts: {take: {text: Take a card., button: Take one}}
events: {first: "{who} takes a card from {rival}."}
secrets: {first: "It is the {card}."}
"""
# Two rounds. A prize is turned up, all bid in secret, and the highest bids win.
BID = """
class Bidder(Player):
    bid = Maybe([2, 3], private=True)

@game.table
class Table(State[Bidder]):
    prizes = Bag({"1": 1, "2": 1}, hidden=True)

@game.phase(start=True)
def turn_up(table):
    rule("first", prize=draw("prize", table.prizes))
    choose("team", "lead", table.players[:1])
    return bid()

@game.phase()
def bid(table):
    table.current.bid = choose(table.current, "bid", [2, 3], secret=True)
    table.pass_turn()
    if table.turn:
        return bid()
    bids = [who.bid for who in table.players]
    rule("second", seen_by=table.players, bids=bids)
    return turn_up() if table.prizes else win(*(who for who in table.players if who.bid == max(bids)))
"""


@pytest.fixture
def bids(tmp_path):
    return write_game(tmp_path / "bids", "", game_py="from rulewright import *\ngame = Game(players=[2, 3])\n" + BID)


def told(table):
    return [line["text"] for line in table.frame()["lines"]]


def lesson_of(folder, text):
    (folder / "lessons").mkdir()
    (folder / "lessons/one.yaml").write_text(f"title: One\n{text}\n")
    looks = read_looks(rulewright.load(folder))
    return read_course(looks.model, dict, pytest.fail, looks.pace).lessons[0]


def test_taking_from_a_hand_waits_on_the_views_button_and_a_deal_does_not(tiny):
    table = SharedScreen(read_looks(tiny(DEAL, TAKE, view_yaml=WORDS)), 0)
    assert [answer.prompt for answer in table.play.answers] == ["deal", "deal"]
    ask = table.frame()["ask"]
    assert (ask["text"], ask["button"], ask["options"]) == ("Take a card.", "Take one", [])
    with pytest.raises(Mistake, match=r"^A draw is left to chance.$"):
        table.answer("ace")


def test_a_view_can_make_any_draw_wait(tiny):
    table = SharedScreen(read_looks(tiny(DEAL, TAKE, view_yaml="prompts: {deal: {wait: true}}")), 0)
    assert (table.play.answers, table.frame()["ask"]["button"]) == ((), "Draw")


def test_a_game_that_plays_itself_is_warned_of(tiny, run):
    warnings = []
    walkthrough(read_looks(tiny(DEAL, TAKE, view_yaml="prompts: {take: {wait: false}}")), warnings.append)
    assert "give `wait: true` to the draw" in str(*warnings)
    assert str(*warnings) in run("play", "tiny", "--players", 2).err


def test_the_taker_looks_before_passing_and_only_the_two_learn_the_card(tiny):
    table = SharedScreen(read_looks(tiny(DEAL, TAKE, players=3, view_yaml=WORDS)), 0)
    table.answer(None)
    first = ["Player 1 takes a card from Player 2.", f"It is the {table.play.answers[-1].name}."]
    assert (table.viewer, told(table), table.frame()["ask"]["button"]) == ("seat-1", first, "Done")
    assert [line["text"] for line in table.public_lines()] == first[:1]
    table.answer(None)
    dealt = f"Drawn in private: {table.play.answers[1].name}."
    assert (table.viewer, told(table), len(table.play.answers)) == ("seat-2", [dealt, *first], 4)


LAST_ACT = """
card = choose(me, "go", ["ace", "king"])
{}
table.pass_turn()
return start() if table.turn else finish()
"""


def test_a_card_that_is_drawn_as_a_turns_last_act_is_shown_to_its_drawer_alone(tiny, run):
    draws = 'for _ in range(2):\n    draw("fish", table.deck, into=me.hand)'
    table = SharedScreen(read_looks(tiny(LAST_ACT.format(draws), view_yaml=WORDS)), 0)
    table.answer("ace")
    said = "Drawn in private: {} and {}.".format(*(answer.name for answer in table.play.answers[1:]))
    assert (table.viewer, told(table), table.frame()["ask"]["button"]) == ("seat-1", [said], "Done")
    table.answer(None)
    assert (table.viewer, told(table), table.public_lines()) == ("seat-2", [], [])
    assert said in run("play", "tiny", "--players", 2, "--seat", 1, "--seed", 0, typed="ace\n").out
    assert "Drawn" not in run("play", "tiny", "--players", 2, "--seat", 2, "--seed", 0).out


@pytest.mark.parametrize(
    ("act", "viewer"),
    [
        ('me.hand.add(table.deck.remove("king"))', "seat-1"),
        ("me.hand.add(table.deck.remove(card))", "seat-2"),
        ('table.pile.add(table.deck.remove("king"))', "seat-2"),
    ],
)
def test_a_card_that_comes_to_a_hand_unpicked_keeps_the_screen(tiny, act, viewer):
    table = SharedScreen(read_looks(tiny(LAST_ACT.format(act), view_yaml=WORDS)), 0)
    table.answer("ace")
    assert table.viewer == viewer


def test_undo_ends_a_look_and_a_lone_person_needs_none(tiny):
    looks = read_looks(tiny(DEAL, TAKE, view_yaml=WORDS))
    shared, alone = SharedScreen(looks, 0), SharedScreen(looks, 0, (), [1])
    before = shared.frame()
    shared.answer(None)
    shared.undo()
    alone.answer(None)
    assert (shared.frame(), alone.computers_move) == (before, True)


def test_what_was_shown_to_somebody_out_of_turn_is_told_when_the_phone_comes_to_them(tiny):
    start = """
    confirm(me, "go")
    if table.turn == 0:
        rule("first", seen_by=table.players[2], card="ace")
    table.pass_turn()
    return start() if table.turn else finish()
    """
    table, heard = SharedScreen(read_looks(tiny(start, players=3, view_yaml=WORDS)), 0), []
    for _ in range(3):
        table.answer("yes")
        heard.append((table.viewer, told(table)))
    assert heard == [("seat-2", []), ("seat-3", ["It is the ace."]), ("team", [])]


def test_a_secret_is_kept_in_a_game_with_no_private_field(tmp_path):
    code = "from rulewright import *\ngame = Game(players=[2])\n" + BID.replace("private=True", "hidden=True")
    table = SharedScreen(read_looks(rulewright.load(write_game(tmp_path / "bids", "", game_py=code))), 0)
    table.answer("2")
    assert (table.viewer, table.needs_privacy) == ("seat-2", True)


def test_with_no_view_a_hand_is_drawn_as_backs_and_a_deck_is_counted(tiny):
    zones = {zone["id"]: zone for zone in SharedScreen(read_looks(tiny(DEAL, TAKE)), 0).frame()["zones"]}
    [mine], [theirs], [deck] = (zones[f"{path}/"]["slots"] for path in ("seat-1.hand", "seat-2.hand", "deck"))
    assert (mine.get("faceDown"), theirs["faceDown"], theirs["token"]["label"]) == (None, True, "face down")
    assert (zones["seat-2.hand/"]["widget"], deck["count"]) == ("hand", 1)
    assert deck["printed"] == {"label": "deck", "short": ""}


CUPS = """
for who in table.players:
    who.hand.add(roll("die", ["ace", "king"], seen_by=who))
    rule("first")
return finish()
"""


def test_a_roll_in_private_is_told_to_its_owner_alone(tiny):
    model = tiny(CUPS, view_yaml="events: {}")
    table = SharedScreen(read_looks(model), 0, computers=[1])
    [mine], shown = table.play.view("seat-1").fields()["seat-1.hand"], table.frame()
    assert (told(table), shown["roll"], shown["ask"]["id"]) == ([f"Rolled in private: {mine}."], None, "finish")
    assert table.public_lines() == []
    assert verify(model, "symbolic", Budget())["states"] == verify(model, "explicit", Budget(states=99))["states"]


def test_a_roll_in_private_can_wait_for_a_tap(tiny):
    looks = read_looks(tiny(CUPS, view_yaml="prompts: {die: {wait: true}}"))
    table = SharedScreen(looks, 0)
    assert (table.frame()["ask"]["button"], list(dead_keys(looks))) == ("Roll", [])
    table.answer(None)
    assert table.frame()["roll"] is None


def test_minus_one_takes_the_singular(tiny):
    start = 'for gain in (-2, -1, 1):\n    rule("first", gain=gain)\nreturn finish()'
    table = SharedScreen(read_looks(tiny(start, view_yaml='events: {first: "{gain|point|points}."}')), 0)
    assert told(table) == ["-2 points.", "-1 point.", "1 point."]


def test_a_flag_that_is_not_set_says_so(tiny, run):
    view = "zones: [{title: Middle, widget: counter, fields: [{path: token}, {path: backwards}]}]"
    folder = tiny("return finish()").contents.folder
    edit(folder / "game.py", "    holder =", "    backwards = Flag()\n    holder =")
    (folder / "view.yaml").write_text(view, encoding="utf-8")
    [zone] = SharedScreen(read_looks(rulewright.load(folder)), 0).frame()["zones"]
    assert [slot.get("off") for slot in zone["slots"]] == [None, True]
    assert "backwards: no" in run("play", folder, typed="1\n").out


def test_a_concealed_value_looks_the_same_full_or_empty(bids):
    looks = read_looks(rulewright.load(bids))
    table = SharedScreen(looks, 0)
    empty = table.frame()["zones"][1]["slots"]
    table.answer("2")
    full = table.frame()["zones"][0]["slots"]
    assert empty == [full[0] | {"id": "seat-2.bid"}]
    assert full[0]["faceDown"]


def test_the_keyboard_is_passed_and_numbers_are_not_numbered(run, bids):
    out = run("play", bids, typed="\n2\n\n3\n").out
    first, second, third = out.split("Pass the keyboard to ")[1:]
    assert first.startswith("Player 1, then press Enter.")
    assert "Player 1, how much do you bid?\n  - 2\n  - 3\n" in first
    assert "Player 1, Bid: not shown\n  | Player 2, Bid: -\n  | Table, Prizes: 1\n" in second
    assert "Second: the bids are 2 and 3." in second
    assert third.strip() == "Player 1, then press Enter."


def test_the_terminal_counts_backs_and_does_not_repeat_a_name(run, tiny):
    tiny('draw("deal", table.deck, into=table.players[1].hand)\nchoose(me, "name", ["ace", me])\nreturn win()')
    out = run("play", "tiny", "--players", 2, "--seat", 1).out
    assert "Player 2, Hand: 1 face down\n" in out
    assert "  1. Ace\n  2. Player 1 [seat-1]\n" in out


@pytest.mark.parametrize(
    ("flags", "bidders"),
    [(["--auto"], []), (["--auto", "--seat", 2], ["2", "2"]), (["--seat", 2], ["2", "2"])],
)
def test_the_terminal_keeps_to_one_point_of_view(run, bids, flags, bidders):
    out = run("play", bids, *flags, typed="2\n3\n").out
    assert (re.findall(r"Player (\d) bids ", out), "Pass the" in out, "won!" in out) == (bidders, False, True)


def test_a_seat_must_be_at_the_table(run, bids):
    assert "There is no seat 3. Give one from 1 to 2" in run("play", bids, "--seat", 3).err


def test_a_lesson_waits_at_a_draw_and_fixes_its_result(tiny, tmp_path):
    tiny(DEAL, TAKE)
    text = """
players: 2
start: {chance: {deal: [ace, king]}}
steps: [{say: A, rules: [first], chance: {take: [king]}, goal: {table: {seat-1.hand: [ace, king]}}}]"""
    [step] = lesson_of(tmp_path / "tiny", text).steps
    assert [moment.play.answers[-1].prompt for moment in step.start.own_line()] == ["deal", "take"]


STEP = "{say: A, rules: [first, second], "
LAST_BID = "start: {play: [2, 2, 3]}\nsteps:\n- " + STEP


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("steps:\n- " + STEP + "chance: {prize: [2]}}", "put `chance: {prize: [2]}` under `start`."),
        (
            "steps:\n- " + STEP + "play: [2, 2]}\n- {say: B, chance: {prize: [1]}}",
            "put `chance: {prize: [1]}` in the step that leads to it.",
        ),
        ("start: {chance: {prise: [1]}}\nsteps: [{say: A}]", "'prise' comes up here. Did you mean 'prize'?"),
        ("start: {chance: {prize: [7]}}\nsteps: [{say: A}]", "never gives '7' here. Use one of: 1, 2."),
        ("start: {chance: {prize: [1, 2]}}\nsteps: [{say: A}]", "does not come up often enough here to give '2'."),
        ("start: {play: [seat-1]}\nsteps: [{say: A}]", "the one option of 'lead', which answered itself"),
        (LAST_BID + "goal: {outcome: seat-2}}", "The win is shared. Write `outcome: seat-1+seat-2`"),
        (LAST_BID + "goal: {outcome: draw}}", "After 2, the game is over, and the outcome is seat-1, not draw."),
        (LAST_BID + "goal: {table: {seat-1.bid: 2}}}", "and 'seat-1.bid' is 3, not 2."),
        (LAST_BID + "goal: {refused: first}}", "and 'first' forbids nothing."),
        (LAST_BID + "goal: {asked: bid}, decisions: 0}", "0 decisions. As it begins, no decision is left"),
        ("steps:\n- " + STEP + "goal: {asked: lead}}", "'lead' has one legal option, seat-1, so it answers itself."),
        ("steps:\n- " + STEP + "goal: {applied: [first]}}", "'first' has applied before the learner can act. 'lead'"),
        ("steps:\n- " + STEP + "goal: {applied: [second]}}", "the turn has passed, and 'second' has not applied."),
        ("start: {play: [2, 2, 3, 3]}\nsteps:\n- " + STEP + "goal: {outcome: win}}", "As it begins, the game is over."),
        ("steps:\n- " + STEP + "play: [2, 2, 3, 3], goal: {outcome: win}}", "to `replies` on the step before"),
    ],
)
def test_a_lesson_that_cannot_play_is_told_the_cause(bids, text, said):
    with pytest.raises(Mistake, match=re.escape(said)):
        lesson_of(bids, text)


@pytest.mark.parametrize(
    ("step", "where"),
    [("goal: {outcome: win}}", "After 4,"), ("play: [4], goal: {outcome: win}}", "As it begins,")],
)
def test_a_lesson_that_runs_into_a_gap_is_told_the_line_of_the_model(tmp_path, step, where):
    start = 'me.score += choose(me, "points", [1, 4])  # here\nreturn win() if me.score > 1 else lose()'
    with pytest.raises(Mistake) as raised:
        lesson_of(write_game(tmp_path / "tiny", start), "steps:\n- " + STEP + step)
    assert f"{where} the game is stuck ('seat-1.score' would be 4, outside 0 to 3)." in raised.value.cause
    assert f"game.py:{line_of(tmp_path / 'tiny/game.py', '# here')}." in raised.value.fix


def test_a_roll_is_put_away_once_play_has_gone_round_without_another(tiny):
    trick = """
    @game.phase()
    def trick(table):
        confirm(table.current, "follow")
        table.pass_turn()
        return trick()
    """
    screen = SharedScreen(read_looks(tiny('roll("trumps", ["hearts", "clubs"])\nreturn trick()', trick, players=3)), 0)
    shown = []
    for answer in ("hearts", "yes", "yes", "yes"):
        screen.answer(answer)
        shown.append(bool(screen.frame()["roll"]))
    assert shown == [True, True, True, False]


def test_the_last_frame_is_headed_by_a_winner(tiny):
    screen = SharedScreen(read_looks(tiny('confirm(me, "resign")\nreturn win(table.players[1])')), 0)
    screen.answer("yes")
    assert screen.frame()["turn"]["label"] == "Player 2"


def test_a_draw_that_waits_is_not_fixed_in_start(tiny, tmp_path):
    tiny(DEAL, TAKE)
    with pytest.raises(Mistake, match=r"'take' waits for the learner.* the step that asks it"):
        lesson_of(tmp_path / "tiny", "players: 2\nstart: {chance: {take: [ace]}}\nsteps: [{say: A}]")


@pytest.mark.parametrize(
    ("value", "fix"),
    [
        (3, "Write answer('3')."),
        (True, "Write answer('yes')."),
        (None, "Write answer('none')."),
        (("ace", "king"), "Write answer('ace,king')."),
        (["2", "3"], "Write answer(*names)"),
        (1.5, "Give one of play.prompt.options."),
    ],
)
def test_an_answer_given_as_a_value_is_told_its_name(tiny, value, fix):
    with pytest.raises(Mistake, match=re.escape(f"not as {value!r}. {fix}")):
        Play(tiny("return finish()")).answer(value)
