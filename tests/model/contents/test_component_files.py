"""Boards and card lists, from CSV and GraphML files as they are really saved."""

import json
import re
from dataclasses import dataclass
from typing import Literal, NamedTuple, NotRequired, TypedDict

import networkx as nx
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from making import write_game
from manual import DOCS

import rulewright
from rulewright import Board, Mistake, Model
from rulewright.generators.diagrams.diagrams import diagrams
from rulewright.generators.site.pages import GamePages
from rulewright.generators.view.view_file import read_looks
from rulewright.model.analysis.evidence.keys import InputParts
from rulewright.model.contents.contents import Contents, Settings
from rulewright.model.loading.folder import read_contents
from rulewright.model.runtime.machine import read_machine


@pytest.fixture
def folder(tmp_path):
    return write_game(tmp_path / "tiny", "return finish()")


@pytest.fixture
def read(folder):
    """Saves a file, and reads it as a component. What the browser would get must be the same."""

    def read(content, shape, name="it.csv", entry=None, **settings):
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        (folder / "components.yaml").write_text(f"components:\n  it:\n    printed: Box\n    file: {entry or name}\n")
        model = rulewright.load(folder, **settings)
        value = model.game.component("it", shape)
        sent = Model(Contents.from_json(model.contents.to_json(), folder), model.given).game.component("it", shape)
        assert plain(sent) == plain(value)
        return value

    return read


def plain(value):
    if not isinstance(value, Board):
        return value
    return dict(value.graph.nodes(data=True)), sorted(value.graph.edges(data="kind"))


def refused(read, *arguments, **more):
    with pytest.raises(Mistake) as raised:
        read(*arguments, **more)
    assert raised.value.fix
    return f"{raised.value.place.file.name}:{raised.value.place.line}: {raised.value.cause} {raised.value.fix}"


LINKS = 'from,to,kind,one-way\nhome,Café,,\nCafé,"Cork, East",ferry,yes\n'
SAVED = {
    "as typed": LINKS,
    "byte-order mark": LINKS.encode("utf-8-sig"),
    "Windows": LINKS.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": "from\tto\tkind\tone-way\r\nhome\tCafé\r\nCafé\tCork, East\tferry\tTRUE\r\n".encode("utf-16"),
    "semicolons": "from;to;kind;one-way\nhome;Café;;\nCafé;Cork, East;ferry;WAHR\n",
    "sep line": "sep=|\nfrom|to|kind|one-way\nhome|Café||\nCafé|Cork, East|ferry|x",
    "all quoted": '"from";"to";"kind";"one-way"\n"home";"Café";"";""\n"Café";"Cork, East";"ferry";"1"\n',
    "stray spaces": ' From , TO,Kind, One Way\nhome , Café\xa0,,\nCafé, "Cork, East" , ferry, Yes \n',
    "title and blank rows": f"The map,,,\n,,,\n\n{LINKS},,,\n\n",
    "comment": f"# Draft 2, from Tuesday\n{LINKS}",
    "empty columns": "".join(f",{line},,\n" for line in LINKS.splitlines()),
    "both ways listed": f"{LINKS}Café,home,,\n",
    "header again": f"{LINKS}from,to,kind,one-way\n",
    "accents apart": LINKS.replace("é", "e\u0301", 1),
    "code fence": f"```csv\n{LINKS}```\n",
    "Gephi": 'Source,Target,Type,kind\nhome,Café,Undirected,\nCafé,"Cork, East",Directed,ferry\n',
}


@pytest.mark.parametrize("saved", SAVED)
def test_a_sheet_of_links_is_the_same_board_however_it_was_saved(read, saved):
    spaces, links = plain(read(SAVED[saved], Board))
    assert list(spaces) == ["home", "Café", "Cork, East"]
    assert links == [("Café", "Cork, East", "ferry"), ("Café", "home", "path"), ("home", "Café", "path")]


def test_a_second_sheet_says_what_is_on_each_space(read, folder):
    (folder / "spaces.csv").write_text("Name;Kind;X;Y;Toll;Code\n1;inn;0;1,5;1 200;7\nSt. Malo;;;;0,5;007\n")
    board = read("from,to\n1,St. Malo", Board, entry="{links: it.csv, spaces: spaces.csv}")
    assert board["1"] == {"kind": "inn", "position": (0, 1.5), "toll": 1200, "code": "7"}
    assert board["St. Malo"] == {"kind": "space", "label": "St. Malo", "toll": 0.5, "code": "007"}
    said = refused(read, "from,to\n1,St. Malo\n1,St Malo", Board, entry="{links: it.csv, spaces: spaces.csv}")
    assert said == "it.csv:3: There is no space 'St Malo'. Did you mean 'St. Malo'?"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        ("", "it.csv:1: This sheet has no rows."),
        ("\na,b\nb,c\n", "it.csv:2: The links have no columns 'from' and 'to'."),
        ("from,to,From\na,b,c", "it.csv:1: There are two columns called 'from'."),
        ("from,to\na,b\n\nb,\n", "it.csv:4: This row has no 'to'."),
        ("from,to\na,Cork, East\n", "it.csv:2: 'East' is in a column with no name."),
        ('from,to,note\na,b,"two\nlines"\nb,"c,\nc,d,\n', "it.csv:4: A quoted cell in this row does not end properly."),
        ("from,to\na,b\nB,c\n", "it.csv:3: 'B' was spelt 'b' before."),
        ("from,to,kind\na,b,rail\nb,c,Rail.\n", "it.csv:3: 'Rail.' was spelt 'rail' before."),
        ("from,to,one-way\na,b,maybe\n", "it.csv:2: 'one-way': expected yes or no, got 'maybe'."),
        ("from,to,oneway\na,b,yes\n", "it.csv:1: There is no column 'one-way', but there is 'oneway'."),
        ('from,to,toll\na,b,"1,200"\n', "it.csv:2: 'toll': '1,200' means one number in English and another"),
        ("from;to;toll\na;b;0,5\nb;c;1.200\n", "it.csv:3: '1.200' means one number in English and another"),
        ("from,to,toll\na,b,1\nTotal,,1\n", "it.csv:3: This looks like a row of totals."),
        (b"from,to\na,\0\n", "it.csv:2: This is not a text file."),
    ],
)
def test_a_fault_in_a_sheet_is_named_with_its_line(read, sheet, said):
    assert refused(read, sheet, Board).startswith(said)


class Card(TypedDict):
    victory_points: int
    rank: int | str
    suit: Literal["cups", "coins"]
    cost: list[str]
    weight: float | None
    rare: NotRequired[bool]


CARDS = """\
Notes,Name,Victory Points,Rank,Suit,Cost,Weight,Rare
check,007,\N{MINUS SIGN}2,7,Cups,"wood, ore","1,200.5",
,no,3.0,J,coins,,,yes
"""


def test_cells_are_read_as_the_types_that_the_game_asks_for(read):
    assert read(CARDS, dict[str, Card]) == {
        "007": {"victory_points": -2, "rank": 7, "suit": "cups", "cost": ["wood", "ore"], "weight": 1200.5},
        "no": {"victory_points": 3, "rank": "J", "suit": "coins", "cost": [], "weight": None, "rare": True},
    }
    assert read(CARDS, list[str]) == ["007", "no"]
    assert read("card,copies\n1.10,2\nace,4", dict[str, int]) == {"1.10": 2, "ace": 4}
    assert read("card\nCork\n7\n", list[str]) == ["Cork", "7"]


def test_a_row_can_be_a_dataclass_or_a_named_tuple(read):
    @dataclass
    class Prize:
        name: str
        rare: bool = False

    class Ranked(NamedTuple):
        rank: str

    assert read(CARDS, list[Prize]) == [Prize("007"), Prize("no", rare=True)]
    assert read(CARDS, tuple[Ranked, ...]) == (Ranked("7"), Ranked("J"))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("3.0", "#DIV/0!", "it.csv:3: 'victory_points': expected a number, got '#DIV/0!'."),
        ("3.0", "", "it.csv:3: 'victory_points': expected a number, got an empty cell."),
        ("3.0", "2.5", "it.csv:3: 'victory_points': expected a whole number, got a number."),
        ("3.0", "1.000", "it.csv:3: 'victory_points': '1.000' means one number in English and another"),
        ('"1,200.5"', "NaN", "it.csv:2: 'weight': expected a number, got 'NaN'."),
        ("coins", "coin", "it.csv:3: There is no suit 'coin'. Did you mean 'coins'?"),
        ("Rare", "Rares", "it.csv:1: There is no column 'rare', but there is 'rares'."),
        ("Suit", "Family", "it.csv:1: There is no column 'suit'."),
        (",no,", ",007,", "it.csv:3: An earlier row is also called '007'."),
    ],
)
def test_a_fault_in_a_card_list_is_named_with_its_line(read, old, new, said):
    assert refused(read, CARDS.replace(old, new), dict[str, Card]).startswith(said)


def test_which_column_is_meant_is_not_guessed(read):
    assert "there are 7 other columns" in refused(read, CARDS, dict[str, int])


@settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from([*'a1,,;"\n\n\t #.-', "from,to,via\n", "name,x,y\n", "(1,2)"]), max_size=14))
def test_any_sheet_gives_a_value_or_a_mistake(read, pieces):
    for shape in (Board, dict[str, float]):
        try:
            assert read("".join(pieces), shape) is not None
        except Mistake as mistake:
            assert (mistake.place.file.name, bool(mistake.fix)) == ("it.csv", True)


def test_graphml_from_networkx_keeps_its_types(read):
    graph = nx.MultiDiGraph()
    graph.add_node("a", kind="inn", x=1.5, y=2, safe=True, code="7")
    graph.add_edges_from([("a", "b", {"kind": "rail", "toll": 3}), ("a", "b", {}), ("b", "a", {})])
    board = read("\n".join(nx.generate_graphml(graph)), Board, "it.graphml")
    assert board["a"] == {"kind": "inn", "position": (1.5, 2), "safe": True, "code": "7"}
    assert plain(board)[1] == [("a", "b", "path"), ("a", "b", "rail"), ("b", "a", "path")]
    assert board.graph["a"]["b"][0]["toll"] == 3


def test_the_graphml_of_a_diagram_reads_back_as_its_board(read):
    model = rulewright.load("orchard")
    saved = diagrams(read_looks(model), read_machine(model))[0].files()["board.graphml"]
    board, before = read(saved, Board, "it.graphml"), model.game.board
    assert plain(board)[1] == plain(before)[1]
    assert [board[space]["position"] for space in board] == [tuple(before[space]["position"]) for space in before]


def yed_node(name, label, x):
    return f"""<node id="{name}"><data key="d5"/><data key="d6"><y:ShapeNode>
      <y:Geometry height="30.0" width="30.0" x="{x}" y="-15.0"/>
      <y:NodeLabel>{label}<y:LabelModel><y:SmartNodeLabelModel distance="4.0"/></y:LabelModel></y:NodeLabel>
    </y:ShapeNode></data></node>"""


def yed_edge(source, target, tail, head):
    return f"""<edge source="{source}" target="{target}"><data key="d10"><y:PolyLineEdge>
      <y:Path sx="0.0" sy="0.0"><y:Point x="1.0" y="2.0"/><y:Point x="3.0" y="4.0"/></y:Path>
      <y:Arrows source="{tail}" target="{head}"/>
    </y:PolyLineEdge></data></edge>"""


YED = f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<graphml xmlns="http://graphml.graphdrawing.org/xmlns" xmlns:y="http://www.yworks.com/xml/graphml">
  <key attr.name="description" attr.type="string" for="node" id="d5"/>
  <key for="node" id="d6" yfiles.type="nodegraphics"/>
  <key for="edge" id="d10" yfiles.type="edgegraphics"/>
  <graph edgedefault="directed" id="G">
    {yed_node("n0", "Old Mill", -15)}
    <node id="n1" yfiles.foldertype="group"><graph edgedefault="directed" id="n1:">
      {yed_node("n1::n0", "Ford", 85)} {yed_node("n1::n1", "", 185)}
    </graph></node>
    {yed_edge("n0", "n1::n0", "none", "none")} {yed_edge("n1::n0", "n1::n1", "standard", "none")}
  </graph>
</graphml>"""
GEPHI = """<?xml version="1.0" encoding="UTF-8"?><graphml xmlns="http://graphml.graphdrawing.org/xmlns">
<key attr.name="label" attr.type="string" for="node" id="label"/>
<key attr.name="kind" attr.type="string" for="node" id="kind"><default>field</default></key>
<key attr.name="r" attr.type="int" for="node" id="r"/><key attr.name="g" attr.type="int" for="node" id="g"/>
<key attr.name="b" attr.type="int" for="node" id="b"/><key attr.name="size" attr.type="float" for="node" id="size"/>
<key attr.name="x" attr.type="float" for="node" id="x"/><key attr.name="y" attr.type="float" for="node" id="y"/>
<graph edgedefault="undirected">
<node id="0"><data key="label">Café</data><data key="size">10.0</data><data key="x">-5.5</data><data key="y">80.0</data>
<data key="r">9</data><data key="g">9</data><data key="b">9</data></node>
<node id="1"/>
<edge source="0" target="1"/>
</graph></graphml>"""


def test_graphml_from_yed_is_what_the_designer_saw(read):
    board = read(YED, Board, "it.graphml")
    assert {space: board[space]["position"] for space in board} == {
        "Old Mill": (0, 0),
        "Ford": (200, 0),
        "n1::n1": (400, 0),
    }
    assert sorted(board.graph.edges()) == [("Ford", "Old Mill"), ("Old Mill", "Ford"), ("n1::n1", "Ford")]
    assert board.graph["n1::n1"]["Ford"][0]["via"] == [(6, 8), (2, 4)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_graphml_from_gephi_is_the_right_way_up(read, encoding):
    board = read(f"\n{GEPHI}".replace("\n", "\r\n").encode(encoding), Board, "it.graphml")
    assert board["0"] == {"label": "Café", "kind": "field", "position": (-5.5, -80)}
    assert board.neighbours("1") == ["0"]


LAUGHS = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10 if n else "ha"}">' for n in range(12))


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("?>", f"?>\n<!DOCTYPE graphml [{LAUGHS}]>", "2: This file declares entities"),
        ("?>", '?><!DOCTYPE graphml [<!ENTITY e SYSTEM "rules.md">]>', "1: This file declares entities"),
        ('<node id="1"/>', "<node>" * 5000, "10: This is nested more than 40 deep."),
        ("Café", "Fish & Chips", "8: This is not valid XML"),
        ('<node id="1"/>', '<node id="0"/>', "10: There are two nodes called '0'."),
        ('<node id="1"/>', "<node/>", "10: This <node> has no id."),
        ('target="1"', 'target="2"', "11: This edge ends at '2', which is no space."),
        ('key="size"', 'key="sise"', "8: There is no <key> 'sise'. Did you mean 'size'?"),
        ("-5.5", "NaN", "8: 'NaN' is not a number."),
        ('<data key="x">-5.5</data>', "", "8: '0' has only one of x and y."),
        ('<edge source="0" target="1"/>', "<hyperedge/>", "11: A link joins two spaces"),
    ],
    ids=lambda each: each[:30],
)
def test_a_fault_in_graphml_is_named_with_its_line(read, old, new, said):
    assert refused(read, GEPHI.replace(old, new), Board, "it.graphml").startswith(f"it.graphml:{said}")


def test_only_a_file_in_the_folder_is_read(read, folder):
    outside = folder.parent / "outside.csv"
    outside.write_text(LINKS)
    (folder / "link.csv").symlink_to(outside)
    for name in ("../outside.csv", "..\\outside.csv", outside, "link.csv", "C:\\map.csv"):
        assert f"components.yaml:4: '{name}' is outside the game's folder." in refused(read, LINKS, Board, entry=name)
    assert "no file 'its.csv'. Did you mean 'it.csv'?" in refused(read, LINKS, Board, entry="its.csv")
    assert "is not a CSV or GraphML file" in refused(read, LINKS, Board, entry="it.xlsx")
    assert "must have one value" in refused(read, LINKS, Board, entry="it.csv\n    value: 1")


def test_an_edit_to_the_file_is_seen_and_makes_the_evidence_stale(read, folder):
    def key(contents):
        return InputParts(contents).digests("verify", {"players": 2, "scope": None, "set": {}, "readings": {}})

    (folder / "game.py").write_text((folder / "game.py").read_text() + 'board = game.component("it", Board)\n')
    read(LINKS, Board)
    before = read_contents(folder)
    assert read_contents(folder) is before
    read(SAVED["Windows"], Board)
    assert key(read_contents(folder)) == key(before)
    assert "Reef" in read(f"{LINKS}home,Reef\n", Board)
    assert key(read_contents(folder)) != key(before)


def test_a_scope_names_another_file_and_its_board_is_a_stand_in(read, folder):
    (folder / "toy.csv").write_text("from,to\na,b\n")
    entry = "it.csv\nscopes:\n  toy: {set: {it: toy.csv}}"
    printed, toy = read(LINKS, Board, entry=entry), read(LINKS, Board, entry=entry, scope="toy")
    assert (printed.stand_in, toy.stand_in, list(toy)) == (False, True, ["a", "b"])
    assert json.loads(read_contents(folder).to_json())["scopes"]["toy"]["set"]["it"] == [{"from": "a", "to": "b"}]
    given = Model(read_contents(folder), Settings(set={"it": [{"from": 1, "to": 2}]})).game.component("it", Board)
    assert given.neighbours("1") == ["2"]


def test_the_manuals_examples_read_as_it_says(folder):
    page = (DOCS / "files.md").read_text(encoding="utf-8")
    blocks = re.findall(
        r"```(\w+)\n(.*?)```", page[page.index("can name a `file`") : page.index("## view.yaml")], re.DOTALL
    )
    files = (text for language, text in blocks if language != "python")
    for name, text in zip(("components.yaml", "cards.csv", "roads.csv", "towns.csv"), files, strict=True):
        (folder / name).write_text(text, encoding="utf-8")
    code = "".join(text for language, text in blocks if language == "python")
    write_game(
        folder, "return finish()", f"from dataclasses import dataclass\n{code}game.things['mill'] = vars(CARDS['Mill'])"
    )
    game = rulewright.load(folder).game
    assert game.things["mill"] == {"copies": 3, "cost": ["wood", "stone"], "rare": False}
    assert (game.board["Ford"]["toll"], game.board.neighbours("Harbour")) == (2, [])


def test_the_page_of_components_shows_a_sheet_as_a_table(read, folder):
    read("Name,Text\nace,<b>{{ 1 }}\n", list[str])
    pages = GamePages(read_contents(folder), {}, [])
    pages.add_page("components", components=[{"name": "it", **pages.contents.components["it"]}])
    assert "<th>Name</th><th>Text</th>" in pages.files["components.md"]
    assert "<td>ace</td><td>&lt;b&gt;" in pages.files["components.md"]
