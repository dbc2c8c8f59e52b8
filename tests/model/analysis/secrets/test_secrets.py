"""What goes face down is unseen however it gets there, and a game that shows a secret undeclared is caught."""

import json
import re

import pytest
from making import line_of, write_game

import rulewright
from rulewright import Play
from rulewright.build.site import SiteRequest, gather
from rulewright.generators.player import narration
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.secrets.check import check_secrets
from rulewright.model.analysis.secrets.gate import leak_in, leak_on_site
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.loading.folder import shipped_games
from rulewright.model.runtime.records import Record


def cause_of(model):
    secrecy = check_secrets(model, 1_500, proving=1_500)
    return secrecy.leak.cause if secrecy and secrecy.leak else ""


def assert_leak(model, said):
    cause = cause_of(model)
    assert said in cause if said else cause == ""


CARDS = """
from rulewright import *
game = Game(players=2)
RANK = {{"jack": 1, "queen": 2, "king": 3}}

class Seat(Player):
    card = Maybe(RANK, private=True)
    hand = Bag(list(RANK), capacity=3, private=True)
    stack = Row(RANK, private=True)
    worth = Number(0, 12, private=True)
    royal = Flag(private=True)
    held = Map(RANK, Number(0, 2), private=True)
    spread = Bag(list(RANK), capacity=3{spread})
    points = Number(0, 9)

@game.table
class Table(State[Seat]):
    deck = Bag({deck}, hidden={hidden})
    aside = Maybe(RANK, hidden=True)
    queue = Row(RANK, hidden=True)
    up = Maybe(RANK)
    discards = Bag(list(RANK), capacity=3)

@game.phase(start=True)
def deal(table):
    a, b = table.players
    {deal}

@game.phase()
def give(table, card, who):
    who.card = card
    return bet()

@game.phase()
def bet(table):
    a, b = table.players
    confirm(a, "fold")
    confirm(b, "fold")
    return win(b)
"""


@pytest.fixture
def cards(tmp_path):
    def load(deal, deck="dict.fromkeys(RANK, 1)", spread="", hidden=True):
        body = (deal if deal.splitlines()[-1].startswith("return ") else f"{deal}\nreturn bet()").replace(
            "\n", "\n    "
        )
        code = CARDS.format(deal=body, deck=deck, spread=spread, hidden=hidden)
        return rulewright.load(write_game(tmp_path / "cards", "", game_py=code))

    return load


def heard(play, seat):
    """Each line that the seat is told, cut down to the card that it names, if any."""
    lines = narration.lines(read_looks(play.model), play.view(seat).events(play.events))
    return [" ".join(re.findall("jack|queen|king", line["text"])) or line["text"] for line in lines]


DRAW = 'draw("deal", table.deck)'
KING = ["king"]


@pytest.mark.parametrize(
    ("deal", "first", "second"),
    [
        (f"b.card = {DRAW}", [], KING),
        (f"b.hand.add({DRAW})", [], KING),
        (f"b.stack.append({DRAW})", [], KING),
        (f"b.card = str({DRAW}).lower()", [], KING),
        (f"return give({DRAW}, b)", [], KING),
        (f"table.aside = {DRAW}", [], []),
        (f"table.queue.append({DRAW})", [], []),
        (f"b.worth = RANK[{DRAW}]", [], []),
        (f"b.held[{DRAW}] += 1", [], []),
        (f'b.royal = {DRAW} == "queen"', [], []),
        (f'if {DRAW} == "queen":\n    b.royal = True', [], []),
        (f'b.card = "king"\nb.card = {DRAW}', [], []),
        (f'b.hand.add("king")\nnew = {DRAW}\ntable.discards.add(b.hand.remove("king"))\nb.hand.add(new)', [], KING),
        (f"table.up = {DRAW}", KING, KING),
        (f"table.up = {DRAW}\nb.worth = RANK[table.up]", KING, KING),
        (f"b.points = RANK[{DRAW}]\nb.worth += 1", KING, KING),
        (f"table.deck.add({DRAW})", KING, KING),
        (f"{DRAW}\nb.worth += 1", KING, KING),
        ('b.card = draw("deal", table.deck, seen_by=table.players)', KING, KING),
    ],
)
def test_a_draw_is_seen_by_those_who_can_see_where_it_goes(cards, deal, first, second):
    model = cards(deal)
    play = Play(model).answer("king")
    assert (heard(play, "seat-1"), heard(play, "seat-2")) == (first, second)
    assert (heard(play.answer("no"), "seat-1")[:-1], cause_of(model)) == (first, "")


@pytest.mark.parametrize("keep", ["who.card = card", 'who.royal = card == "king"'])
@pytest.mark.parametrize("dealt", [("king", "jack"), ("jack", "king")])
def test_a_whole_deck_that_is_drawn_first_and_handed_out_afterwards_stays_unseen(cards, keep, dealt):
    deal = f"drawn = [{DRAW} for _ in table.players]\nfor who, card in zip(table.players, drawn):\n    {keep}"
    play = Play(cards(deal, deck='{"jack": 1, "king": 1}')).answer(dealt[0])
    assert heard(play, "seat-2") == []
    assert heard(play.answer(dealt[1]), "seat-1") == [dealt[0]] * ("who.card" in keep)


def test_a_table_that_is_set_by_hand_keeps_an_earlier_deal_unseen(cards):
    play = Play(cards(f"b.card = {DRAW}")).answer("king")
    with play.arrange("bet") as table:
        table.up = "jack"
    assert heard(play, "seat-1") == []


TO_B = 'card = draw("deal", table.deck, into=b.hand)\n'
SHOW = 'rule("first", seen_by={}, card=card)\n'
ROLLS = 'b.worth = sum(roll("die", [1, 2, 3], seen_by=b) for _ in range(2))\n'


@pytest.mark.parametrize(
    ("deal", "said"),
    [
        (TO_B + 'choose(a, "take", b.hand.kinds(), secret=True)  # here', "the options of the prompt 'take'"),
        (TO_B + SHOW.format("a") + 'choose(a, "take", b.hand.kinds())', None),
        (TO_B + SHOW.format("b") + 'choose(a, "take", b.hand.kinds())  # here', "the options of the prompt 'take'"),
        (TO_B + 'choose(a, "name", RANK, only={"first": lambda it: it != card})  # here', "the options of"),
        (TO_B + 'choose(a, "name", RANK, facts={"has": b.hand.count})  # here', "the facts about each option"),
        (TO_B + 'choose(b, "lead", b.hand.kinds())', None),
        (TO_B + 'if card == "king":\n    confirm(b, "crown")  # here', "whether the prompt 'crown' comes up"),
        (TO_B + 'if card == "king":\n    rule("first")  # here', "whether the rule 'first' comes up"),
        (TO_B + 'if card == "king":\n    rule("first", seen_by=table.players)\n    confirm(b, "crown")', None),
        (TO_B + 'confirm(b if card == "king" else a, "crown")  # here', "who is asked at the prompt 'crown'"),
        (TO_B + 'roll("die", range(RANK[card] + 1))  # here', "the options of the prompt 'die'"),
        (TO_B + 'confirm(a, "go")\nconfirm(b, "go")\nrule("first", high=RANK[card] > 1)  # here', "the fact 'high'"),
        (TO_B + 'b.points = int(card == "king")\nrule("first", points=b.points)', None),
        (ROLLS + 'rule("first", total=b.worth)  # here', "the fact 'total' of the rule 'first'"),
        (ROLLS + 'rule("first", total=b.worth, seen_by=b)', None),
        (ROLLS.replace("worth", "points").replace("\n", "  # here"), "shows in the public field 'points'"),
        ('b.worth = roll("die", [1, 2, 3])  # here', "Everybody sees the roll 'die'"),
        ('b.hand.add(roll("die", list(RANK)))  # here', "Everybody sees the roll 'die'"),
        ('b.hand.add(roll("die", list(RANK)))\nrule("first", seen_by=table.players)', None),
        ('b.royal = choose(b, "side", [0, 1]) == 1  # here', "Everybody hears the answer to 'side'"),
        ('b.royal = choose(b, "side", [0, 1], secret=False) == 1', None),
        ('b.worth += 1 + choose(b, "take", [1, 2])', None),
        ('b.hand.add(choose(b, "goods", RANK))', None),
        (f'b.worth = RANK[(card := {DRAW})]\nrule("first", card=card)  # here', "'deal' is taken to be face down"),
        ('b.worth = 3 + roll("income", [1, 2, 3])', None),
        (f'table.aside = {DRAW}\nrule("first", card=table.aside)  # here', "the fact 'card' of the rule 'first'"),
        (f'card = {DRAW}  # here\nif confirm(b, "keep"):\n    b.hand.add(card)', "only later put face down"),
        (f'card = {DRAW}\nif confirm(b, "keep"):\n    b.spread.add(card)', None),
        ('draw("deal", table.deck, into=b.spread)  # here', "a player's 'spread', where everybody sees them"),
        (f"b.spread.add({DRAW})  # here", "a player's 'spread', where everybody sees them"),
        ('b.spread.add(draw("deal", table.deck, seen_by=b))  # here', "a player's 'spread', where everybody sees"),
        (f"card = {DRAW}\nb.spread.add(card)\nb.points = RANK[card]", None),
        ('draw("deal", table.deck, into=b.spread, seen_by=table.players)', None),
        ('b.spread.add(table.deck.remove(choose(b, "fetch", RANK)))', None),
    ],
)
def test_a_leak_is_found_at_its_line_and_its_declared_twin_passes(cards, deal, said):
    model = cards(deal)
    found = verify(model, "auto", Budget(states=5_000, games=50))["properties"]
    [found] = (each for each in found if each["name"] == "keeps-secrets")
    assert found["verdict"] == ("violated" if said else "proved"), found["detail"]
    if said:
        assert said in found["detail"]
        Play(model).replay(Record.from_data(found["witness"]).answers)
        code = model.contents.folder / "game.py"
        assert leak_in(model).place == (code, line_of(code, "# here"))


@pytest.mark.parametrize("private", [True, False])
def test_the_author_says_once_whether_a_hand_is_open(cards, private):
    model = cards('draw("deal", table.deck, into=b.spread)', spread=f", private={private}")
    assert (cause_of(model), heard(Play(model).answer("king"), "seat-1")) == ("", [] if private else KING)


@pytest.mark.parametrize("deal", [TO_B, f"a.card = {DRAW}\nb.card = {DRAW}"])
def test_a_deal_from_a_deck_that_is_not_hidden_shows_in_the_deck(cards, deal):
    assert_leak(cards(deal, hidden=False), "The secret answer to 'deal' shows in the public field 'deck'")


RARE = """
for _ in range(4):
    if choose(a, "digit", range(4)):
        return bet()
rule("first", card=card)
return bet()"""


def test_a_leak_too_rare_to_be_sampled_is_found_by_the_proof(cards):
    model = cards(TO_B + RARE)
    assert check_secrets(model, 20)[:2] == (None, False)
    assert "the fact 'card'" in check_secrets(model, 20, proving=5_000).leak.cause


def test_a_game_with_no_secret_has_no_such_property():
    for game in ("pig", "beanstalk"):
        result = verify(rulewright.load(game), "sampled", Budget(games=2))
        assert "keeps-secrets" not in [each["name"] for each in result["properties"]]


def test_a_game_that_leaks_gets_a_witness_and_no_free_play(cards, run, tmp_path):
    cards(TO_B + 'rule("first", card=card)  # here')
    where = f"game.py:{line_of(tmp_path / 'cards/game.py', '# here')}"
    verified, played = run("verify", "cards", "-o", "out"), run("play", "cards", "--seat", 1, typed="quit\n")
    assert (verified.status, where in verified.out, played.status, played.out) == (1, True, 2, "")
    assert where in played.err and "seen_by=table.players" in played.err
    assert json.loads((tmp_path / "out/keeps-secrets.json").read_text())["answers"][0][0] == "deal"
    site = gather(SiteRequest(["cards"]))
    assert where in site.files["cards/play.md"] and any(where in str(each) for each in site.warnings)
    assert not {"cards/game.zip", "cards/play-data.js"} & site.files.keys()
    cards(TO_B + 'rule("first", card=card, seen_by=table.players)')
    assert run("play", "cards", "--seat", 1, typed="quit\n").status == 0
    assert "cards/game.zip" in gather(SiteRequest(["cards"])).files


@pytest.mark.parametrize("when", ["game.players == 3", 'reading("doubt", "that")'])
def test_free_play_is_checked_in_every_set_up_and_reading_that_it_offers(tiny, when):
    deal = f'card = draw("deal", table.deck, into=me.hand)\nif {when}:\n    rule("first", card=card)\nreturn finish()'
    model = tiny(deal, players=2 if "reading" in when else None)
    assert (leak_in(model), "the fact 'card'" in leak_on_site(model, []).cause) == (None, True)


def test_odds_do_not_pretend_that_a_card_dealt_face_down_is_known(cards, run):
    cards(f"b.card = {DRAW}")
    ran = run("odds", "cards")
    assert (ran.status, "Exact odds need open information" in ran.err) == (2, True)


@pytest.mark.slow(in_ci=True)
@pytest.mark.full
@pytest.mark.parametrize("game", shipped_games())
def test_the_shipped_games_keep_their_secrets(game, full):
    model = rulewright.load(game)
    for players in model.game.counts if full else model.game.counts[:1]:
        secrecy = check_secrets(rulewright.load(game, players=players), 20_000 if full else 1_000)
        assert (secrecy is not None, secrecy and secrecy.leak) == (game == "magic-kingdom", None)


@pytest.mark.slow(in_ci=True)
@pytest.mark.parametrize(
    ("name", "edits", "said"),
    [
        ("masks", (), None),
        ("bids", (), None),
        ("bids", ("seen_by=table.players, ", ""), "the fact 'cards' of the rule 'reveal'"),
        ("bids", ("secret=True", "secret=False"), None),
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
def test_a_secret_that_is_told_as_it_is_hidden_is_a_leak(recipe, name, edits, said):
    assert_leak(rulewright.load(recipe(name, *edits)), said)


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
def test_a_secret_answer_in_a_public_field_is_a_leak_and_its_reveal_is_not(tmp_path, pick, private):
    folder = write_game(tmp_path / "morra", "", game_py=MORRA.format(private=private, pick=pick))
    said = "The secret answer to 'fingers' shows in the public field 'fingers' before others choose."
    assert cause_of(rulewright.load(folder)) == ("" if private else said)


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
    assert_leak(rulewright.load(folder), said)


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
    ("to", "seen_by", "named", "leaks"),
    [
        ("table.players[1].hand", "", "None", True),
        ("table.deck", "", "None", True),
        ("table.players[1].hand", ", seen_by=table.players[:2]", "None", False),
        ("table.players[1].hand", ", seen_by=table.players", "None", False),
        ("table.players[1].hand", "", "card", True),
        ("table.pile", "", "None", False),
    ],
)
def test_naming_a_card_that_is_passed_on_face_down_leaks_unless_it_is_declared(tiny, to, seen_by, named, leaks):
    deal = f'card = draw("deal", table.deck, into=me.hand)\nreturn pass_on({named})'
    model = tiny(deal, PASS_ON.format(to=to, seen_by=seen_by), players=3)
    assert_leak(model, leaks and "the fact 'card' of the rule 'first'")


@pytest.mark.parametrize(("kept", "field"), [("table.pile", "pile"), ("me.hand", "")])
def test_a_roll_under_a_cup_that_is_left_in_view_is_a_leak(tiny, kept, field):
    start = f'{kept}.add(roll("die", ["ace", "king"], seen_by=me))\nconfirm(table.players[1], "believe")\nreturn win()'
    assert_leak(tiny(start), field and f"The secret answer to 'die' shows in the public field '{field}'")


@pytest.mark.parametrize(
    ("word", "then", "leaks"), [("", "finish", True), (", seen_by=table.players", "finish", False), ("", "win", False)]
)
def test_a_showdown_must_be_declared_unless_it_ends_the_game(tiny, word, then, leaks):
    deal = 'for each in table.players:\n    draw("deal", table.deck, into=each.hand)\nreturn showdown()'
    showdown = """
    @game.phase()
    def showdown(table):
        rule("first", cards=[card for each in table.players for card in each.hand]{})
        for each in table.players:
            each.hand.pour_into(table.deck)
        return {}()
    """
    assert_leak(tiny(deal, showdown.format(word, then)), leaks and "the fact 'cards' of the rule 'first'")


def test_a_card_that_is_picked_from_a_market_in_the_open_is_no_leak(tiny):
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
    assert_leak(tiny(start, more), None)


def test_a_round_of_open_picks_that_are_kept_face_down_is_a_leak_though_the_last_is_shown_at_once(tmp_path):
    pick = IN_ONE_PHASE.replace(", secret=True", "") + "\n    return show()\n@game.phase()\ndef show(table):"
    folder = write_game(tmp_path / "morra", "", game_py=MORRA.format(private=", private=True", pick=pick))
    assert_leak(rulewright.load(folder), "Everybody hears the answer to 'fingers'")
