"""Cards' faces, from a card list and from the view."""

import base64
import io
import json

import pytest
from card_game import CARDS, frame_after, looks_of, slots_of, write_cards
from PIL import Image

import rulewright
from rulewright.generators.player.stage import stage
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_file import read_looks
from rulewright.model.contents.contents import Settings


def said(symbols):
    return [f"{each.get('amount', '')} {each['label']}".strip() for each in symbols]


@pytest.mark.parametrize("cards", [CARDS, "\ufeff" + CARDS.upper().lower().replace("\n", "\r\n")])
def test_with_no_view_the_columns_are_found_by_their_headings(tmp_path, cards):
    looks = looks_of(tmp_path, cards=cards)
    hut, mill, fort = map(looks.face, ("hut", "mill", "fort"))
    assert [looks.label(name).lower() for name in ("hut", "mill")] == ["mud hut", "mill"]
    assert [said(each["cost"]) for each in (hut, mill, fort)] == [["0"], ["2 wood", "1 stone"], ["5"]]
    # The mill's text already says "2 gold".
    assert [said(each["shows"]) for each in (hut, mill, fort)] == [["1 gold", "house"], ["works", "quick"], ["house"]]
    assert (mill["text"].lower(), "text" in hut) == ("take 2 gold and a [wood].", False)
    assert hut["colour"] == fort["colour"] != mill["colour"]


def test_the_view_says_what_a_face_shows(tmp_path):
    view = """
    faces: {cards: {cost: gold, shows: [], text: "{effect} A {type}."}}
    things: {wood: {label: timber, icon: log}, fort: {cost: [3, wood], rule: first}}
    """
    looks = looks_of(tmp_path, view)
    mill, fort = looks.face("mill"), looks.face("fort")
    assert (said(mill["cost"]), said(fort["cost"]), fort["rule"]) == (["2 gold"], ["3", "timber"], "first")
    assert (mill["text"], "shows" in mill) == ("Take 2 gold and a timber. A works.", False)
    assert mill["words"] == ["Take 2 gold and a ", {"label": "timber", "icon": "log"}, ". A works."]


def test_a_face_is_in_the_stage_and_in_no_frame(tmp_path):
    looks = looks_of(tmp_path)
    shown = frame_after(looks)
    assert "each rival" not in json.dumps(shown)
    assert "each rival" in stage(looks)["faces"][slots_of(shown)["supply:fort"]["token"]["face"]]["text"]


def test_a_face_that_the_stage_lacks_goes_with_its_look(tmp_path):
    looks = looks_of(tmp_path)
    rooms = {"attic": {"of": "fort", "wide": 7}, "moat": {"of": "fort", "wide": 1}}
    other = looks.of_model(looks.model.set_up(Settings(set={"rooms": rooms})))
    assert ("7 wide" in said(other.of("attic")["face"]["shows"]), other.of("moat")["face"]) == (True, "moat")
    # Free play does not know the stage.
    assert Looks(looks.model, {}).of("fort")["face"] == looks.face("fort")


@pytest.mark.parametrize(("file", "kind"), [("Hut.PNG", "PNG"), ("Hut.jpg", "JPEG")])
def test_a_designers_art_is_made_small(tmp_path, file, kind):
    folder = write_cards(tmp_path / "cards", cards=f"name,Image\nhut,art/{file}\n")
    Image.new("RGB", (750, 1050), "teal").save(folder / "icons" / file, kind)
    staged = stage(read_looks(rulewright.load(folder)))
    picture = base64.b64decode(staged["icons"][staged["faces"]["hut"]["art"]].partition(",")[2])
    assert Image.open(io.BytesIO(picture)).size == (343, 480)
