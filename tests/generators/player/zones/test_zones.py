"""What each widget puts in a frame, and what a game with no view gets."""

import pytest
from card_game import frame_after, looks_of, slots_of
from making import ROOT

import rulewright
from rulewright.generators.player.terminal import frame_text, table_text
from rulewright.generators.view.looks import Looks
from rulewright.generators.view.view_file import read_looks


def drawn(tmp_path, zone, **game):
    return frame_after(looks_of(tmp_path, f"zones: [{{title: Here, {zone}}}]", **game))["zones"]


def counts(slots):
    return [(slot.get("thing", slot.get("awaits")), slot.get("count")) for slot in slots]


def test_with_no_view_bags_are_piles_and_each_players_things_lie_together(tmp_path):
    looks = looks_of(tmp_path)
    shown = frame_after(looks)
    zones = {zone["id"]: zone for zone in shown["zones"]}
    assert counts(zones["supply/"]["slots"]) == [("hut", 20), ("mill", 3), ("fort", 1)]
    assert counts(zones["deck/"]["slots"]) == [(None, 18)]
    assert counts(zones["seat-1.hand/"]["slots"]) == [("hut", None), ("hut", None), ("mill", None)]
    assert zones["reeve/"]["slots"] == [{"id": "reeve", "caption": "reeve"}]
    assert {zone["group"] for zone in zones.values() if zone.get("seat") == "seat-2"} == {"Player 2"}
    assert [side["total"] for side in zones["seat-1.score.roofs/"]["sheet"]["sides"]] == [4, 4]
    assert "Table, Supply: 20 Mud hut, 3 mill, 1 Hill fort" in table_text(looks, shown)


@pytest.mark.parametrize("keys", ["backs: true", "stack: true", "places: held", "pile: true", "pale: true"])
@pytest.mark.parametrize("widget", ["hand", "piles"])
def test_no_key_shows_what_the_viewer_may_not_see(tmp_path, widget, keys):
    def seen(card):
        body = f'table.players[1].hand.add("{card}")\nreturn offer_up(0)'
        return drawn(tmp_path / card, f"widget: {widget}, fields: [{{path: seat-2.hand, {keys}}}]", body=body)

    assert seen("hut") == seen("fort")
    assert sum(slot.get("count", 1) for slot in seen("hut")[0]["slots"]) == 4


def test_a_pile_that_has_run_out_keeps_its_place(tmp_path):
    body = 'table.supply.remove("fort")\nreturn offer_up(0)'
    [zone] = drawn(tmp_path, "widget: piles, fields: [{path: supply}]", body=body)
    assert (counts(zone["slots"]), "token" in zone["slots"][2]) == ([("hut", 20), ("mill", 3), ("fort", 0)], False)


def test_a_face_up_pile_lists_what_it_holds(tmp_path):
    [zone] = drawn(tmp_path, "fields: [{path: taxed, pile: true}, {path: deck, pile: true}]")
    assert [slot["printed"].get("text") for slot in zone["slots"]] == ["It holds 1 mill.", None]


@pytest.mark.parametrize(
    ("keys", "prices"),
    [
        ("widget: row, prices: [4, 5, 6]", [4, 5, 6, None]),
        ("widget: grid, prices: rents", [1, 1, 3, 3]),
        ("columns: 2, prices: rents, upwards: true", [3, 3, 1, 1]),
    ],
)
def test_prices(tmp_path, keys, prices):
    [zone] = drawn(tmp_path, f"{keys}, fields: [{{path: market}}]")
    assert [slot.get("price") for slot in zone["slots"]] == prices


def test_a_badge_lies_on_the_thing_or_the_place_that_it_names(tmp_path):
    badges = ", ".join(f"{{path: {path}, badge: true}}" for path in ("taxed", "year", "reeve"))
    [zone] = drawn(tmp_path, f"widget: row, fields: [{{path: market}}, {badges}]")
    assert [(slot["id"], slot["over"]) for slot in zone["slots"][4:]] == [("taxed:0", "market:1"), ("year", "market:2")]


@pytest.mark.parametrize(("places", "filled", "empty"), [("held", "attic", "cellar"), ("missing", "cellar", "attic")])
def test_a_board_has_the_sections_of_its_things(tmp_path, places, filled, empty):
    fields = f"[{{path: seat-1.plans, places: {places}, under: of}}, {{path: seat-1.sites, pale: true}}]"
    [zone] = drawn(tmp_path, f"widget: board, fields: {fields}")
    # The moat belongs to the fort, which this player has not got.
    assert {slot["section"] for slot in zone["slots"]} == {"hut"}
    assert [slot["thing"] for slot in zone["slots"] if "token" in slot] == [filled]
    assert [slot["awaits"] for slot in zone["slots"] if "token" not in slot] == [empty, "hut"]


def test_a_sheet_gives_no_total_that_has_a_secret_in_it(tmp_path):
    body = "table.players[0].wish, table.players[1].wish = 1, 5\nreturn offer_up(0)"
    [zone] = drawn(tmp_path, 'widget: sheet, fields: [{path: "*.score.*"}, {path: "*.wish"}]', body=body)
    assert [each["label"] for each in zone["sheet"]["categories"]] == ["roofs", "walls", "wish"]
    assert [side.get("total") for side in zone["sheet"]["sides"]] == [5, None]
    assert [slot.get("count") for slot in zone["slots"] if slot["cell"][1] == 1] == [2, 2, None]


def test_an_ending_with_scores_leads_with_its_sheet(tmp_path):
    body = 'return win(scores=Scores({p: {"roofs": 3 + p.seat, "walls": 1} for p in table.players}))'
    looks = looks_of(tmp_path, body=body)
    shown = frame_after(looks)
    zone = shown["zones"][0]
    assert [(side["total"], side["won"]) for side in zone["sheet"]["sides"]] == [(4, False), (5, True)]
    assert [(slot["cell"], slot["count"]) for slot in zone["slots"]][1:3] == [([1, 0], 1), ([0, 1], 4)]
    assert frame_text(looks, shown).count("roofs 4") == 1


@pytest.mark.parametrize("widget", ["piles", "counter"])
def test_the_deck_builder_has_a_pile_for_each_card(widget):
    looks = read_looks(rulewright.load(ROOT / "tests/sketches/deck"))
    looks = Looks(looks.model, {"zones": [{"title": "Supply", "widget": widget, "fields": [{"path": "supply"}]}]})
    slots = slots_of(frame_after(looks))
    assert (len(slots), slots["supply:penny"]["count"]) == (15, 46)
    assert slots["supply:ditch"]["token"]["face"]["text"] == "Blocks attacks"


@pytest.mark.parametrize(
    ("view", "zones"),
    [("", ["seat-1.hand/"]), ('prompts: {buy: {see: [year, "{actor}.score"]}}', ["year/", "seat-1.score.roofs/"])],
)
def test_a_prompt_says_what_else_to_keep_in_view(tmp_path, view, zones):
    assert frame_after(looks_of(tmp_path, view))["ask"]["see"] == zones
