"""A map that grows: its geometry, and that every engine takes it or says why not."""

import json
from random import Random

import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

import rulewright
from rulewright import Gap, Mistake, Play, Refused, Tile, Tiling
from rulewright.model.analysis.budget import Budget
from rulewright.model.analysis.verify.verify import verify
from rulewright.model.authoring.state import Layout
from rulewright.model.runtime.playout import play_out, policy_player
from rulewright.model.runtime.records import Record
from rulewright.model.teaching.arranging import arranged, check_can_hold
from rulewright.model.teaching.goals import meets

SQUARES = {"bend": "rrff", "straight": "rfrf", "cross": "rrrr"}
HEXES = {"bend": "rfrfff", "straight": "rffrff", "cross": "rfrfrf"}


def empty(shape="square", **more):
    edges = SQUARES if shape == "square" else HEXES
    layout = Layout(cells := [], players=2, path="land")
    tiles = Tiling([*edges, "plain"], shape=shape, edges=edges, pieces=["sheep"], **more).lay_out(layout).get()
    cells += [cell.start for cell in layout.plan]
    return tiles, cells


def test_the_free_places_are_those_round_the_edge():
    land, _ = empty()
    assert land.free() == ["0/0"]
    land.lay("plain", "0/0")
    land.lay("plain", "1/0")
    assert land.free() == ["0/-1", "1/-1", "-1/0", "2/0", "0/1", "1/1"]
    assert empty("hex", start="plain")[0].free() == ["0/-1", "1/-1", "-1/0", "1/0", "-1/1", "0/1"]


def test_a_turn_is_clockwise_and_turns_that_look_alike_are_one():
    land, _ = empty()
    assert land.edges(land.lay("bend", "0/0", 1)) == ("f", "r", "r", "f")
    assert [len(land.ways(name)) // 4 for name in ("bend", "straight", "cross", "plain")] == [4, 2, 1, 1]
    assert land.lay("straight", "9/9", 3) == Tile("straight", "9/9", 1)
    assert land.facing(Tile("straight", "1/0", 0)) == [("f", "r")]
    assert [way.turn for way in land.ways("bend") if way.place == "1/0" and land.fits(way)] == [2, 3]


@given(st.sampled_from(["square", "hex"]), st.randoms(use_true_random=False))
def test_groups_and_distances_agree_with_a_graph_made_from_the_drawing(shape, random):
    land, _ = empty(shape)
    for _ in range(12):
        land.lay(*random.choice(land.ways(*SQUARES)))

    def centre(place):
        x, y = land.coordinates(place)
        return complex(x, y) if shape == "square" else complex(x + y / 2, y * 3**0.5 / 2)

    # With y downwards, multiplying by this turns a direction one side clockwise.
    first, step = (-1j, 1j) if shape == "square" else (complex(0.5, -(3**0.5) / 2), complex(0.5, 3**0.5 / 2))

    def has_road(tile, towards):
        ways = [
            first * step ** (side + tile.turn) for side, it in enumerate(land.printed_edges[tile.name]) if it == "r"
        ]
        return any(abs(centre(tile.place) + way - centre(towards.place)) < 0.01 for way in ways)

    roads = nx.Graph((a, b) for a in land for b in land if has_road(a, b) and has_road(b, a))
    roads.add_nodes_from(land)
    assert sorted(map(sorted, land.groups(by="r"))) == sorted(map(sorted, nx.connected_components(roads)))
    touching = nx.Graph((a, b) for a in land for b in land if abs(centre(a.place) - centre(b.place)) < 1.01)
    bends = [tile for tile in land if tile.name == "bend"]
    found = nx.connected_components(touching.subgraph(bends))
    assert sorted(map(sorted, land.groups(among=bends))) == sorted(map(sorted, found))
    for tile in land:
        away = [land.distance("0/0", there) for there in land.around(tile.place)]
        assert tile.place == "0/0" or min(away) == land.distance("0/0", tile.place) - 1


def test_the_same_map_is_the_same_position_in_whatever_order_it_was_made():
    (one, first), (other, second) = empty(), empty()
    for land, places, pieces in (
        (one, ["0/0", "-7/3"], ["sheep", "seat-2"]),
        (other, ["-7/3", "0/0"], ["seat-2", "sheep"]),
    ):
        for place in places:
            land.lay("bend", place)
        for piece in pieces:
            land.put(piece, "0/0")
    assert first == second and len(first) == 1
    assert (one.take("sheep", "0/0"), one.pieces("0/0"), one.lift("0/0")) == ("sheep", ["seat-2"], "bend")
    assert (list(one), one.under("seat-2")) == ([Tile("bend", "-7/3")], [])


@pytest.mark.parametrize(
    ("do", "error", "said"),
    [
        (lambda land: land.lay("bend", "0/0"), Gap, "has a tile at 0/0 already"),
        (lambda land: land["1/0"], Gap, "has no tile at 1/0"),
        (lambda land: land.take("sheep", "0/0"), Gap, "which has none"),
        (lambda land: land.lay("bend", (1, 0)), Mistake, "not a place"),
        (lambda land: land.lay("bend", "01/0"), Mistake, "not a place"),
        (lambda land: land.ways("bent"), Mistake, "no tile called 'bent'"),
        (lambda land: land.put("goat", "0/0"), Mistake, "no piece called 'goat'"),
        (lambda land: land.groups(by="road"), Mistake, "has the edge 'road'"),
        (lambda land: land.fits(Tile("plain", "1/0")), Mistake, "has no edges"),
        (lambda _: Tiling(["a"], shape="hex", edges={"a": "rrff"}), Mistake, "needs 6 edges"),
        (lambda _: Tiling(["a"], shape="hexes"), Mistake, "shape cannot be"),
    ],
)
def test_faults(do, error, said):
    with pytest.raises(error, match=said):
        do(empty(start="bend")[0])


def test_answers_name_the_tile_its_place_and_its_turn(recipe):
    play = Play(rulewright.load(recipe("lanes"))).answer("bend")
    assert play.prompt.refusals["bend,0/-1,0"] == ("match",)
    with pytest.raises(Refused):
        play.answer("bend,0/-2,1")
    assert play.answer("bend,0/-1,1").changes["land"] == {"0/-1": ["bend", 1, "seat-1"], "0/0": ["straight", 0]}
    assert Tile.named("bend,0/-1,1") == Tile("bend", "0/-1", 1)
    with pytest.raises(Mistake, match="does not name a tile"):
        Tile.named("a,b,1")


def test_a_record_replays(recipe):
    model = rulewright.load(recipe("lanes"))
    game = play_out(model, policy_player(model, Random(1)))
    record = Record.from_data(json.loads(Record.of(model, game.answers, ()).to_json()))
    assert Play(model).replay(record.answers).ending == game.ending


def violated(folder, engine="explicit"):
    result = verify(rulewright.load(folder), engine, Budget(states=5_000, games=20))
    return [each["name"] for each in result["properties"] if each["witness"]]


@pytest.mark.parametrize("engine", ["explicit", "sampled"])
@pytest.mark.parametrize(
    ("fault", "broken"),
    [
        ("pass", []),
        ("land.lay(way.name, f'9/{len(land)}')", ["never-duplicates-a-component"]),
        ("way.turn == 1 and land.lift('0/0') and land.lay('straight', '0/0')", []),
    ],
)
def test_tiles_on_the_map_are_counted(recipe, engine, fault, broken):
    assert violated(recipe("lanes", "table.pass_turn()", f"{fault}; table.pass_turn()"), engine) == broken


def test_a_tile_that_is_drawn_and_never_laid_is_lost(recipe):
    edits = "land.lay(*way)", "way.turn == 1 or land.lay(*way)", "way.place)", "'0/0')"
    assert violated(recipe("lanes", *edits)) == ["never-loses-a-component"]


def test_the_symbolic_search_declines_and_says_why(run, recipe):
    ran = run("verify", recipe("lanes", '"bend": 1', '"bend": 3'), "--engine", "symbolic")
    assert "the map 'land' can grow in too many ways" in " ".join((ran.out + ran.err).split())
    assert ran.status == 0


def test_a_lesson_sets_the_map_from_the_stack_and_has_tiles_as_its_goal(recipe):
    start = Play(rulewright.load(recipe("lanes")))
    play = arranged(start, {"land": {"0/0": "straight", "0/1": ["bend", 3, "seat-2"]}}, "lay")
    assert (list(play.table.stack), play.table.land.under("seat-2")) == (["straight"], [Tile("bend", "0/1", 3)])
    wanted = ["bend", ["bend", 3], ["bend", 3, "seat-2"], "straight", ["bend", 0], ["bend", 3, "seat-1"]]
    assert [meets({"table": {"land": {"0/1": it}}}, play, start) for it in wanted] == [True] * 3 + [False] * 3
    for bad in ({"0/0": "bent"}, {"0,0": "bend"}, ["bend"], {"0/0": ["bend", "left"]}):
        with pytest.raises(Mistake):
            check_can_hold(start.model, "land", bad)
