"""A small game with a card list and a field of each sort, for tests of what lies beside the board."""

from making import write_game

import rulewright
from rulewright.generators.player.frames import frame
from rulewright.generators.view.view_file import read_looks

CARDS = """\
id,Title,copies,Cost,Gold,Type,Quick,Effect,notes
hut,Mud hut,20,0,1,house,,,not printed
mill,,3,2 wood; 1 stone,2,works,yes,Take 2 gold and a [wood].,
fort,Hill fort,1,5,0,house,no,Attack: each rival drops a card.,
"""
COMPONENTS = """\
components:
  cards: {printed: Ours, file: cards.csv}
  rents: {printed: Ours, value: [1, 3]}
  rooms: {printed: Ours, value: {attic: {of: hut, wide: 2}, cellar: {of: hut, wide: 1}, moat: {of: fort, wide: 1}}}
"""
CODE = """\
from rulewright import *

game = Game(players=[2])
KINDS = ["hut", "mill", "fort"]

class Builder(Player):
    hand = Bag({{"hut": 2, "mill": 1, "fort": 0}}, capacity=30, private=True)
    score = Map(["roofs", "walls"], Number(0, 9, start=2))
    plans = Bag({{"attic": 1, "cellar": 0, "moat": 1}})
    sites = Bag({{"hut": 1}})
    wish = Number(0, 5, private=True)

@game.table
class Table(State[Builder]):
    supply = Bag({{"hut": 20, "mill": 3, "fort": 1}})
    deck = Bag({{"hut": 9, "fort": 9}}, hidden=True)
    market = Row(KINDS, start=["hut", "mill", "fort", "hut"], capacity=4)
    taxed = Bag({{"mill": 1}})
    reeve = Maybe(KINDS)
    year = Number(0, 4, start=3)

@game.phase()
def offer_up(table, lot, high=0):
    choose(table.current, "buy", table.supply.kinds())
    return win()

@game.phase(start=True)
def start(table):
    me = table.current
    {body}
{more}
"""
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"><circle cx="4" cy="4" r="3"/></svg>'


def write_cards(folder, view="", body='return offer_up("mill")', more="", cards=CARDS):
    code = CODE.format(body=body.replace("\n", "\n    "), more=more)
    write_game(folder, "", game_py=code, components_yaml=COMPONENTS, cards_csv=cards, view_yaml=view)
    (folder / "icons").mkdir(exist_ok=True)
    (folder / "icons/log.svg").write_text(ICON, encoding="utf-8")
    return folder


def looks_of(folder, *args, **kwargs):
    return read_looks(rulewright.load(write_cards(folder / "cards", *args, **kwargs)))


def frame_after(looks, *answers, viewer="seat-1"):
    play = rulewright.Play(looks.model)
    for answer in answers:
        play.answer(answer)
    return frame(looks, play, viewer=viewer)


def slots_of(shown):
    return {slot["id"]: slot for zone in shown["zones"] for slot in zone["slots"]}
