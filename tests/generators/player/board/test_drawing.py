"""What the board draws, from the game alone and from its view."""

import base64
import io

import pytest
from board_games import AREAS, NOUGHTS, OWN_TILINGS, TILING, board_game, paint, walk_on
from boards import SKETCHES, looks_of, played
from making import line_of
from PIL import Image

from rulewright.common.errors import Mistake
from rulewright.generators.audit.pictures import Moment, compared
from rulewright.generators.player.board.pieces import on_board
from rulewright.generators.player.board.spaces import space_at, tile_look
from rulewright.generators.player.frames import frame
from rulewright.generators.player.stage import stage
from rulewright.generators.view.dead_keys import dead_keys


@pytest.fixture
def make(tmp_path):
    return lambda code, view=None: looks_of(board_game(tmp_path / "game", code, view))


@pytest.fixture
def sketch(tmp_path):
    def without_its_view(name, view=None):
        for file in ("game.py", "rules.md"):
            (tmp_path / file).write_bytes((SKETCHES / name / file).read_bytes())
        if view:
            (tmp_path / "view.yaml").write_text(view)
        return looks_of(tmp_path)

    return without_its_view


def pieces_of(looks, answers=0, viewer=None):
    return {each["id"]: each for each in frame(looks, played(looks, answers), viewer=viewer)["pieces"]}


def slots_of(looks, answers=0):
    return {slot["id"] for zone in frame(looks, played(looks, answers))["zones"] for slot in zone["slots"]}


@pytest.mark.parametrize(
    "view", [None, 'board: {pieces: [{field: "*.armies.*"}, {field: "*.ships"}, {field: "*.heroes.*"}]}']
)
def test_numbers_bags_and_figures_are_drawn_in_their_owners_colours_and_not_again_in_a_zone(sketch, view):
    looks = sketch("hexes", view)
    pieces = pieces_of(looks)
    army, ship, king = (pieces[f"seat-2.{each}"] for each in ("armies.c3", "ships:e1", "heroes.king"))
    assert (army["space"], army["count"], ship["space"], king["short"]) == ("c3", 3, "e1", "K")
    assert army["colour"] == ship["colour"] == king["colour"] != pieces["seat-1.armies.c3"]["colour"]
    assert army["shape"] != ship["shape"]
    assert len(pieces) == 15
    assert not [each for each in slots_of(looks) if any(name in each for name in ("armies", "ships", "heroes"))]


def test_a_hex_lattice_is_recognised_and_its_regions_have_borders(sketch):
    board = stage(sketch("hexes"))["board"]
    assert (len(board["outline"]), board["links"], board["walls"]) == (6, [], [])
    # 30 sides round the edge, 10 round the forest, and 4 of the one sea that are inland.
    assert len(board["borders"]) == 30 + 10 + 4
    assert {each["label"] for each in board["key"]} >= {"armies", "ships", "forest", "hill", "sea"}


@pytest.mark.parametrize(
    ("graph", "view", "corners"),
    [
        ("nx.grid_2d_graph(4, 5)", None, 4),
        ("nx.triangular_lattice_graph(4, 8)", None, 6),
        ("nx.grid_2d_graph(4, 5)", "board: {spaces: round}", 0),
        ("nx.grid_2d_graph(4, 5)", "things: {space: {size: [0.5, 0.5]}}", 0),
        ("nx.path_graph(20)", None, 0),
        ("nx.path_graph(20)", "board: {spaces: squares}", 4),
        ("nx.hexagonal_lattice_graph(2, 3)", None, 0),
    ],
)
def test_only_a_field_of_cells_is_drawn_as_one(make, graph, view, corners):
    assert len(stage(make(walk_on(graph), view))["board"].get("outline", [])) == corners


def test_areas_have_walls_where_they_touch_unlinked_and_links_where_they_do_not_touch(make):
    board = stage(make(AREAS))["board"]
    assert [{link["from"], link["to"]} for link in board["links"]] == [{"middle", "isle"}]
    assert [sorted(wall) for wall in board["walls"]] == [[[30, 110], [140, 130]]]
    assert [[150, 0], [210, 60]] not in map(sorted, board["borders"])
    assert [[140, 130], [210, 60]] in map(sorted, board["borders"])


def test_an_outline_is_read_from_a_sheet_and_a_crescent_has_its_middle_inside(tmp_path):
    code = walk_on("None").replace("Board(graph)", 'game.component("map", Board)')
    folder = board_game(tmp_path, code)
    (folder / "components.yaml").write_text("components: {map: {printed: Map, file: {links: a.csv, spaces: b.csv}}}")
    (folder / "a.csv").write_text("from,to\nbay,isle\n")
    crescent = "(0, 0) (200, 0) (200, 20) (20, 20) (20, 180) (200, 180) (200, 200) (0, 200)"
    (folder / "b.csv").write_text(f'name,outline\nbay,"{crescent}"\nisle,"(90, 90) (150, 90) (120, 140)"\n')
    bay = stage(looks_of(folder))["board"]["spaces"][0]
    assert (bay["x"], bay["y"], len(bay["outline"])) == (10, 100, 8)


def test_each_kind_of_entry_is_a_piece(make):
    pieces = pieces_of(make(AREAS))
    assert pieces["seat-1.towns.north"]["label"] == "Player 1's village"
    assert pieces["ruler.middle"]["colour"] == pieces["seat-2.at"]["colour"]
    assert (pieces["goods.cape:wool"]["count"], "count" in pieces["goods.cape:salt"]) == (2, False)
    kinds = [
        "seat-1.towns.north",
        "seat-2.towns.cape",
        "ruler.middle",
        "goods.cape:wool",
        "goods.cape:salt",
        "flooded.bay",
    ]
    assert len({pieces[each]["shape"] for each in kinds}) == len(kinds)


def test_a_figure_that_is_off_the_board_is_in_a_default_zone(make):
    code = walk_on("nx.path_graph('abc')").replace("Symbol(land)", "Symbol(['home', *land])")
    slots = slots_of(make(code, 'board: {pieces: [{field: "*.at"}]}'), answers=1)
    assert ("seat-1.at" in slots, "seat-2.at" in slots) == (False, True)


@pytest.mark.parametrize(
    ("viewer", "expected"), [("seat-1", {"bay", "isle"}), ("seat-2", {"middle", "north"}), ("team", set())]
)
def test_nobody_sees_anothers_private_pieces_or_marks(make, viewer, expected):
    pieces = pieces_of(make(AREAS, 'board: {marks: [{field: "*.orders"}]}'), viewer=viewer)
    assert {each["space"] for name, each in pieces.items() if "spies" in name or "orders" in name} == expected


def test_an_open_field_is_marked_only_for_its_owner(make):
    pieces = pieces_of(make(AREAS, 'board: {marks: [{field: "*.at"}]}'), viewer="seat-2")
    assert [each["space"] for each in pieces.values() if each.get("mark")] == ["isle"]


@pytest.mark.parametrize("view", [None, "zones: [{title: The land, columns: 21, fields: [{path: land.*}]}]"])
def test_a_large_grid_of_turned_tiles_is_a_map_that_grows(sketch, view):
    looks = sketch("tiles", view)
    assert stage(looks)["board"]["maps"] == [{"path": "land", "sides": 4}]
    [first] = pieces_of(looks).values()
    assert (first["space"], first["tile"]["edges"]) == ("land.10.10", list("crfr"))
    assert not [each for each in slots_of(looks) if each.startswith("land")]
    assert space_at(looks, ["10", "9", "crfr"], 0, "seat-1") == ("land.10.9", 2)
    assert space_at(looks, ["10", "21", "crfr"], 0, "seat-1") is None
    assert on_board(looks, [first], "land") == [first["id"]]


def test_a_turning_of_a_tile_has_its_art_turned(sketch, tmp_path):
    paint(tmp_path / "icons" / "gate.png")
    looks = sketch("tiles", "things: {crfr: {icon: gate}}\nboard: {maps: [{field: land, art: true}]}")
    # The city, which was at the top, is at the right.
    assert (looks.of("rcrf")["icon"], looks.of("rcrf")["tile"]["turn"]) == ("gate", 1)


def test_a_small_grid_is_drawn_whole_unless_a_zone_has_it(make):
    assert len(stage(make(NOUGHTS))["board"]["maps"][0]["places"]) == 9
    assert stage(make(NOUGHTS, "zones: [{title: Grid, columns: 3, fields: [{path: grid.*}]}]"))["board"] is None


def test_laid_tiles_are_drawn_as_the_model_has_turned_them(make):
    looks = make(TILING)
    sides = {each["space"]: each["tile"]["edges"] for each in pieces_of(looks, 12).values() if "tile" in each}
    steps = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)]
    facing = [
        (edges[side], sides[other][(side + 3) % 6])
        for space, edges in sides.items()
        for side, (x, y) in enumerate(steps)
        if (other := f"land.{int(space.split('.')[1]) + x}.{int(space.split('.')[2]) + y}") in sides
    ]
    assert len(facing) >= 24
    assert all(one == other for one, other in facing)
    assert tile_look(looks, "pond", 1)["tile"]["edges"][:3] == ["grass", "lake", "lake"]


def test_a_place_is_on_the_map_of_whoever_answers(make):
    looks = make(OWN_TILINGS)
    assert space_at(looks, ["bend", "1/-1", "2"], 1, "seat-2") == ("seat-2.land.1.-1", 1)
    assert [each["optional"] for each in stage(looks)["board"]["maps"]] == [False, False, True]


def test_the_audit_tells_a_stack_that_differs_only_in_its_count(sketch):
    looks = sketch("hexes")
    fields = played(looks, 0).view().fields()
    other = fields | {"seat-1.armies.c3": 4, "seat-2.armies.c3": 0}
    captions = compared(looks, Moment(other), Moment(fields))["captions"]
    assert captions == ["Player 1's armies on c3: 4.", "Player 2's armies on c3: none."]


def test_art_keeps_the_designers_size_and_loses_the_cameras_notes(make, tmp_path):
    notes = Image.Exif()
    notes[0x010E] = "my kitchen table"
    (tmp_path / "game").mkdir()
    paint(tmp_path / "game" / "icons" / "map.JPG", (2000, 100), exif=notes)
    staged = stage(make(AREAS, "board: {art: {icon: map, left: -10}}"))
    assert staged["board"]["art"] == {"icon": "map", "x": 990, "y": 50, "width": 2000, "height": 100}
    published = base64.b64decode(staged["icons"]["map"].partition(",")[2])
    assert b"kitchen" not in published
    assert Image.open(io.BytesIO(published)).width == 1600


def test_a_damaged_picture_is_named(make, tmp_path):
    (tmp_path / "game" / "icons").mkdir(parents=True)
    (tmp_path / "game" / "icons" / "map.png").write_text("<html>")
    with pytest.raises(Mistake, match=r"map\.png.*cannot be shown"):
        stage(make(AREAS, "board: {art: {icon: map}}"))


@pytest.mark.parametrize(
    ("code", "key", "cause"),
    [
        (AREAS, "pieces: [{field: gold}]", "neither holds spaces"),
        (AREAS, "pieces: [{field: '*.town'}]", "no field"),
        (AREAS, "pieces: [{field: '*.at', facing: true}]", "no space has a post"),
        (AREAS, "marks: [{field: gold}]", "neither holds spaces"),
        (AREAS, "links: {paht: red}", "Did you mean 'path'"),
        (AREAS, "regions: continent", "No space has the attribute"),
        (AREAS, "art: {icon: map}", "no file in icons/"),
        (AREAS, "maps: [{field: goods}]", "not a Tiling"),
        (walk_on("nx.star_graph(7)"), "spaces: hexes", "do not lie side by side"),
        (NOUGHTS, "pieces: [{field: grid}]", "has no board"),
        (NOUGHTS, "maps: [{field: grid, edges: name}]", "no list of 4 sides"),
        (TILING, "maps: [{field: land, roads: [rivers]}]", "Did you mean 'river'"),
        (TILING, "maps: [{field: land, shape: square}]", "another shape"),
    ],
    ids=lambda each: each[:24].strip(),
)
def test_a_key_that_cannot_be_drawn_is_an_error_at_its_line(make, tmp_path, code, key, cause):
    with pytest.raises(Mistake, match=cause) as caught:
        stage(make(code, f"about: A game.\nboard:\n  background: tan\n  {key}\n"))
    assert caught.value.place == (file := tmp_path / "game" / "view.yaml", line_of(file, key))
    assert caught.value.fix


def test_a_key_for_another_set_ups_board_is_no_error(make):
    graph = "nx.Graph([('a', 'b', {'kind': 'ferry' if game.players == 3 else 'path'})])"
    assert stage(make(walk_on(graph), "board: {links: {ferry: blue}}"))["board"]["links"]


def test_an_undrawn_kind_of_link_is_left_off_the_table_and_must_exist(make):
    assert {link["kind"] for link in stage(looks_of("beanstalk"))["board"]["links"]} == {"path", "climb", "slide"}
    with pytest.raises(Mistake, match="No link of the board has the kind 'pth'"):
        make(AREAS, "board:\n  undrawn: [pth]\n")


def test_a_line_for_no_kind_of_link_is_only_a_warning(make):
    looks = make(AREAS, "board:\n  lines: {path: dotted, pth: dashed}\n")
    assert [each.cause for each in dead_keys(looks)] == ["No link of the board has the kind 'pth'."]


@pytest.mark.parametrize(
    ("game", "prompt", "piece"), [("magic-kingdom", "monorail", "monorail"), ("beanstalk", "giant-edge", "giant")]
)
def test_a_question_names_the_piece_that_is_to_be_moved(game, prompt, piece):
    looks = looks_of(game)
    assert frame(looks, played(looks, 0, prompt), 0)["ask"]["pieces"] == [piece]
